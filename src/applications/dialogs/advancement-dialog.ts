import { purchaseAdvancement, getAdvancementQuote } from "../../workflows/advancement/purchases.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { getActorSnapshot } from "../../workflows/actors.ts";
import { t } from "../../core/i18n.ts";
import type { AdvancementRequest } from "../../rules/advancement/requests.ts";
import type { ControlView } from "../shared/form-controls.ts";
import { formatNumber } from "../shared/format.ts";
import { openPrompt, type FormValues } from "./prompt.ts";

export interface AdvancementDialogConfig {
  title: string;
  /** Translation key of the submit button's label. */
  buttonLabelKey: string;
  text?: string;
  controls?: ControlView[];
  /** Builds the advancement request from the form's values. */
  buildRequest: (values: FormValues) => AdvancementRequest | Promise<AdvancementRequest>;
  /** Returns localized messages about unconfirmed prices and restrictions, shown below the cost preview. */
  getWarnings?: (values: FormValues) => string[];
  /** Runs after the request has been validated and before it is submitted. */
  beforeSubmit?: (values: FormValues) => Promise<unknown>;
  /**
   * "only": the request is always a free grant by the GM. "never": the GM gets no Grant button. Both hide the cost
   * preview.
   */
  grant?: "only" | "never";
}

/**
 * Opens a dialog that previews an advancement's cost and submits it. The GM has a second button that grants it for
 * free.
 */
export function openAdvancementDialog(actor: AnyActor, config: AdvancementDialogConfig): Promise<void> {
  const { title, text, controls, grant } = config;
  const renderPreview = async (values: FormValues) => {
    const {
      title: quoteTitle,
      legend,
      silver,
      time,
    } = getAdvancementQuote(actor, await config.buildRequest(values), true);
    const currentLegend = formatNumber(getActorSnapshot(actor).legend.current);
    const costs = [
      legend && t("Advance.legendPrice", { points: formatNumber(legend), current: currentLegend }),
      silver && t("Advance.silverPrice", { silver: formatNumber(silver) }),
      time,
    ];
    const lines = costs.flatMap((line) => (line ? `<span>${foundry.utils.escapeHTML(line)}</span>` : []));
    const notes = (config.getWarnings?.(values) ?? []).map(
      (warning) => `<small>${foundry.utils.escapeHTML(warning)}</small>`,
    );
    return `<b>${foundry.utils.escapeHTML(quoteTitle)}</b>${lines.join("")}${notes.join("")}`;
  };
  return openPrompt({
    title,
    text,
    controls,
    preview: grant ? undefined : renderPreview,
    buttons: [
      { label: t(config.buttonLabelKey) },
      ...(game.user.isGM && !grant ? [{ label: t("Advance.grant"), value: "free", karma: true }] : []),
    ],
    async submit(values, button) {
      const request = await config.buildRequest(values);
      const free = button === "free" || grant === "only";
      getAdvancementQuote(actor, request, free);
      await config.beforeSubmit?.(values);
      return purchaseAdvancement(actor, request, free);
    },
  });
}
