import { awardLegend } from "../../workflows/advancement/legend.ts";
import { getFightHistory } from "../../workflows/party/fight-history.ts";
import { type AnyActor, getActorName } from "../../operations/actors.ts";
import { getActorSnapshot, isCharacter, getPartyActors } from "../../workflows/actors.ts";
import { requireGM } from "../../operations/permissions.ts";
import { isBlank } from "../../core/parsing.ts";
import { t } from "../../core/i18n.ts";
import { divideAward } from "../../rules/advancement/award.ts";
import { suggestAwardsByCircle } from "../../rules/party/award-guidelines.ts";
import {
  type OpponentRecord,
  isLastCombatRewarded,
  getLastOpponents,
  sumLegendValues,
} from "../../rules/party/combat-history.ts";
import { isConfirmed } from "../../rules/constants.ts";
import { getTemplatePath } from "../../platform/system.ts";
import { createSelectOptions, createNumberInput, createSelect, createTextInput } from "../shared/form-controls.ts";
import { formatNumber } from "../shared/format.ts";
import { renderTemplate } from "../shared/templates.ts";
import { createActorChecklist } from "../dialogs/actor-checklist.ts";
import { openPrompt, type FormValues } from "../dialogs/prompt.ts";

/** Creates a button that fills the form with a suggested award. */
const createSuggestionButton = (amount: number, mode: "each" | "shared", reason: string) => ({
  label: t(`Suggest.${mode}`, { amount: formatNumber(amount) }),
  values: JSON.stringify({ amount, mode, reason }),
});

function suggestAwardByCircle(actors: AnyActor[], reason: string) {
  const { total, count, circle, amounts } = suggestAwardsByCircle(
    actors.map((actor) => getActorSnapshot(actor).circle),
  );
  return {
    title: t("Suggest.circle", { circle }),
    formula: count > 1 ? t("Suggest.average", { total, count }) : "",
    note: t("ConfidenceNote.other-edition"),
    buttons: amounts.map((amount) => createSuggestionButton(amount, "each", reason)),
  };
}

/** The suggested reason names no opponent, because the chat card is public and some opponents may have been hidden. */
function suggestAwardByCombat(opponents: OpponentRecord[], reason: string, isAlreadyRewarded: boolean) {
  const { total, terms } = sumLegendValues(opponents);
  const unconfirmedOpponent = opponents.find(
    ({ worth: legendValue, confidence }) => legendValue && !isConfirmed(confidence),
  );
  const formula = terms.map(({ worth: legendValue, count }) => `${count} × ${formatNumber(legendValue)}`).join(" + ");
  return {
    title: t(isAlreadyRewarded ? "Suggest.rewarded" : "Suggest.fight"),
    note: unconfirmedOpponent && t(`ConfidenceNote.${unconfirmedOpponent.confidence}`),
    formula: total ? `${formula} = ${formatNumber(total)}` : t("Suggest.nothing"),
    buttons: total ? [createSuggestionButton(total, "shared", reason || t("Suggest.reason"))] : [],
  };
}

export async function openAwardDialog(actors: AnyActor[], initialValues: { amount?: number | null; reason?: string }) {
  requireGM();
  const nonPlayerCharacters = game.actors.filter((actor) => isCharacter(actor) && !actor.hasPlayerOwner);
  const checklist = createActorChecklist(actors, [...getPartyActors(), ...nonPlayerCharacters]);
  const opponents = getLastOpponents(getFightHistory());
  const isAlreadyRewarded = isLastCombatRewarded(
    getFightHistory(),
    getPartyActors().map((actor) => getActorSnapshot(actor).ledger),
  );
  // Opponents use indexes -1, -2 and so on, so that they do not collide with the characters' indexes.
  const opponentOptions = opponents.map(({ name, img, worth: legendValue, defeated }, index) => ({
    img,
    index: -1 - index,
    name: `${name} · ${legendValue ? formatNumber(legendValue) : t("Suggest.worthless")}`,
    checked: defeated,
  }));
  const renderPreview = (values: FormValues) => {
    const selected = checklist.readSelection(values);
    const recipients = selected.map(({ actor, extra }) => ({ name: getActorName(actor), extra }));
    const { amount, mode, reason: enteredReason = "" } = values;
    // A suggestion keeps a reason that the GM entered, but replaces one that another suggestion filled in.
    const reason = enteredReason === t("Suggest.reason") ? "" : enteredReason;
    const amounts = isBlank(amount) ? [] : divideAward({ amount, shared: mode === "shared", recipients });
    const selectedOpponents = opponents.filter((_, index) => values[`selected-${-1 - index}`]);
    return renderTemplate("apps/award", {
      suggestions: [
        suggestAwardByCircle(
          selected.map(({ actor }) => actor),
          reason,
        ),
        ...(opponents.length ? [suggestAwardByCombat(selectedOpponents, reason, isAlreadyRewarded)] : []),
      ],
      shares: amounts.map((share, index) => `${recipients[index]?.name} +${formatNumber(share)}`).join(" · "),
    });
  };
  // Preload the preview template. Otherwise the dialog is briefly visible before it accepts input.
  await foundry.applications.handlebars.loadTemplates([getTemplatePath("apps/award")]);
  await openPrompt({
    title: t("Title.award"),
    controls: [
      createNumberInput("amount", "Word.amount", { value: initialValues.amount ?? "", autofocus: true }),
      createSelect("mode", "Award.mode", createSelectOptions("Award", ["each", "shared"], "each")),
      createTextInput("reason", "Award.reason", { value: initialValues.reason }),
    ],
    checklists: [
      { title: t("Award.present"), hasExtraInputs: true, options: checklist.selected },
      { title: t("Award.absent"), hasExtraInputs: true, options: checklist.unselected },
      { title: t("Suggest.foes"), options: opponentOptions },
    ],
    buttons: [{ label: t("Award.confirm") }],
    preview: renderPreview,
    submit: (values) =>
      awardLegend(checklist.readSelection(values), values.amount, values.reason, values.mode === "shared"),
  });
}
