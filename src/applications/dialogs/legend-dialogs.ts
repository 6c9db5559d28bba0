import { spendLegend } from "../../workflows/advancement/legend.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { isCharacter, getPartyActors, getSelectedActors } from "../../workflows/actors.ts";
import { t } from "../../core/i18n.ts";
import { createNumberInput, createTextInput } from "../shared/form-controls.ts";
import { openPrompt } from "./prompt.ts";

/** Returns the selected characters, or all player characters if none is selected. */
export function getSelectedCharactersOrParty(): AnyActor[] {
  const selected = getSelectedActors().filter(isCharacter);
  return selected.length ? selected : getPartyActors();
}

/** Imports the award dialog on demand and opens it, by default for the selected characters or the party. */
export async function startLegendAward(
  initialValues: { amount?: number | null; reason?: string; actors?: AnyActor[] } = {},
): Promise<void> {
  const actors = initialValues.actors ?? getSelectedCharactersOrParty();
  return (await import("../gm/award-dialog.ts")).openAwardDialog(actors, initialValues);
}

export function openSpendLegendDialog(actor: AnyActor): Promise<void> {
  return openPrompt({
    title: t("Title.spend"),
    controls: [
      createNumberInput("amount", "Word.amount", { autofocus: true }),
      createTextInput("reason", "Award.reason"),
    ],
    buttons: [{ label: t("Sheet.spend") }],
    submit: ({ amount, reason }) => spendLegend(actor, amount, reason),
  });
}
