import { resolveEarthdawnActor, getActorSnapshot } from "../../workflows/actors.ts";
import { isConcealed } from "../../operations/permissions.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { createElement } from "./dom.ts";
import { formatEffectLabel } from "./format.ts";

/** Renders each combatant's timed effects and their remaining time below its name in the combat tracker. */
export function renderTrackerEffects(combat: Combat.Implementation | null | undefined, tracker: HTMLElement): void {
  for (const row of tracker.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
    row.querySelector(".ed-effect-durations")?.remove();
    const actor = resolveEarthdawnActor(combat?.combatants.get(row.dataset.combatantId ?? ""));
    // Horror Marks (`timed.victim`) are hidden even from users who may see the Horror's statistics.
    const timedEffects =
      actor && !isConcealed(actor) ? getActorSnapshot(actor).effects.filter(({ timed }) => timed && !timed.victim) : [];
    const lines = timedEffects.map((effect) => createElement("small", {}, formatEffectLabel(effect)));
    if (lines.length)
      row
        .querySelector(".token-name")
        ?.append(createElement("div", { class: `${SYSTEM_ID} ed-effect-durations` }, ...lines));
  }
}
