import { planSilverSplit, commitSilverSplit } from "../../workflows/party/silver.ts";
import { type AnyActor, getActorName } from "../../operations/actors.ts";
import { getPartyActors, requireActor } from "../../workflows/actors.ts";
import { requireGM } from "../../operations/permissions.ts";
import { isBlank } from "../../core/parsing.ts";
import { t } from "../../core/i18n.ts";
import { createNumberInput, createSelect, createTextInput } from "../shared/form-controls.ts";
import { formatNumber, formatSigned } from "../shared/format.ts";
import { createActorChecklist, renderValueList } from "../dialogs/actor-checklist.ts";
import { openPrompt, type FormValues } from "../dialogs/prompt.ts";

export function openSilverDialog(actors: AnyActor[]): Promise<void> {
  requireGM();
  const checklist = createActorChecklist(actors, getPartyActors());
  const payerOptions = getPartyActors().map((actor) => ({ value: actor.uuid, label: getActorName(actor) }));
  const readSplitInput = (values: FormValues) => ({
    amount: values.amount,
    sharers: checklist.readSelection(values),
    payer: values.from ? requireActor(values.from) : null,
  });
  return openPrompt({
    title: t("Title.silver"),
    text: t("Silver.hint"),
    controls: [
      createNumberInput("amount", "Coin.silver", { autofocus: true }),
      createSelect("from", "Silver.from", [{ value: "", label: t("Silver.loot") }, ...payerOptions]),
      createTextInput("reason", "Award.reason"),
    ],
    checklists: [
      { title: t("Award.present"), hasExtraInputs: true, options: [...checklist.selected, ...checklist.unselected] },
    ],
    buttons: [{ label: t("Silver.split") }],
    async preview(values) {
      if (isBlank(values.amount)) return "";
      const { shared, shares, equalShare, remainder, gains } = planSilverSplit(readSplitInput(values));
      const caption = t("Silver.sum", {
        shared: formatNumber(shared),
        count: shares.length,
        each: formatNumber(equalShare),
      });
      return renderValueList(
        gains.map(([actor, gain]) => [getActorName(actor), formatSigned(gain)]),
        remainder ? `${caption} ${t("Silver.odd", { odd: remainder })}` : caption,
      );
    },
    submit: (values) => commitSilverSplit(readSplitInput(values), values.reason),
  });
}
