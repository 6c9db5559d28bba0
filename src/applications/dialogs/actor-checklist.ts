import { ActionError } from "../../core/action-error.ts";
import { isBlank } from "../../core/parsing.ts";
import { type AnyActor, getActorName } from "../../operations/actors.ts";
import type { ChecklistOption, FormValues } from "./prompt.ts";

/** Creates checklist options: `selectedActors` first and checked, then the remaining `availableActors` unchecked. */
export function createActorChecklist(selectedActors: readonly AnyActor[], availableActors: readonly AnyActor[]) {
  const actors = [
    ...selectedActors,
    ...availableActors.filter(({ uuid }) => !selectedActors.some((actor) => actor.uuid === uuid)),
  ];
  const options: ChecklistOption[] = actors.map((actor, index) => ({
    index,
    name: getActorName(actor),
    img: actor.img ?? "",
    checked: index < selectedActors.length,
  }));
  return {
    selected: options.slice(0, selectedActors.length),
    unselected: options.slice(selectedActors.length),
    readSelection: (values: FormValues) =>
      actors.flatMap((actor, index) => {
        const extra = values[`extra-${index}`];
        if (values[`selected-${index}`]) return { actor, extra };
        if (!isBlank(extra)) throw new ActionError("extraNotSelected", { name: getActorName(actor) });
        return [];
      }),
  };
}

/** Returns preview HTML that lists a value for each name, below an optional `caption`. */
export function renderValueList(entries: [name: string, displayValue: string][], caption = ""): string {
  const escapeHTML = foundry.utils.escapeHTML;
  const rows = entries.map(
    ([name, displayValue]) => `<li class="ed-stat">${escapeHTML(name)} <b>${escapeHTML(displayValue)}</b></li>`,
  );
  return `${caption && `<p>${escapeHTML(caption)}</p>`}<ul class="ed-totals" tabindex="0">${rows.join("")}</ul>`;
}
