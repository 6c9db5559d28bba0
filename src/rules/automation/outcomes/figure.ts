import { evaluateExactAmount } from "../amount.ts";
import { defineOutcome, TRIGGER_FIELDS } from "../outcome-definition.ts";

/** Shows `amount` on the chat card, labelled `text`. */
export const figureOutcome = defineOutcome([...TRIGGER_FIELDS, "amount", "text", "condition"], {
  isDisplayOnly: true,
  createIntents: () => [],
  getDisplayValue({ text, amount }, scales) {
    if (amount.per === "asked" && !scales.asked && !amount.base) return null;
    return { text, value: Math.round(evaluateExactAmount(amount, scales) * 100) / 100 };
  },
});
