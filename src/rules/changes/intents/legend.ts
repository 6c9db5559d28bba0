import { ActionError } from "../../../core/action-error.ts";
import { parseInteger } from "../../../core/parsing.ts";
import { createLiteralLabel } from "../../../core/terms.ts";
import { LIMITS } from "../../limits.ts";
import type { IntentHandler } from "../intent-handler.ts";

/** Awards Legend Points, or spends them if `amount` is negative. */
export interface LegendIntent {
  kind: "legend";
  amount: number;
  reason: string;
  /** Real time in milliseconds. */
  at: number;
}

export const legendHandler: IntentHandler<LegendIntent> = {
  canTarget: false,
  // Negated, so that a value that is not a number also requires a GM.
  requiresGM: ({ amount }) => !(amount < 0),
  apply(draft, { amount, reason, at }) {
    const { current } = draft.snapshot.legend;
    const magnitude = parseInteger(Math.abs(amount), "Word.amount", LIMITS.legend);
    if (current + amount < 0)
      throw new ActionError("tooLittleLegend", {
        name: createLiteralLabel(draft.snapshot.name),
        needed: magnitude,
        current,
      });
    draft.otherChanges.line = { amount, reason, at, undone: false };
    draft.addSummary("legend", amount);
  },
};
