import { calculatePayment, toCoins } from "../../character/currency.ts";
import type { IntentHandler } from "../intent-handler.ts";

/** Silver received, or paid if negative. Tenths are copper. */
export interface SilverIntent {
  kind: "silver";
  amount: number;
}

export const silverHandler: IntentHandler<SilverIntent> = {
  canTarget: false,
  apply(draft, { amount }) {
    draft.otherChanges.coins = amount < 0 ? calculatePayment(draft.snapshot, -amount) : toCoins(amount);
    draft.addSummary("silver", amount);
  },
};
