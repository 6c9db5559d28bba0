import { RATINGS } from "../../constants.ts";
import { evaluateAmount } from "../amount.ts";
import { defineOutcome, DURATION_FIELDS, TRIGGER_FIELDS } from "../outcome-definition.ts";

/** Sets the rating `stat` to `amount` for a duration. */
export const setOutcome = defineOutcome([...TRIGGER_FIELDS, "recipient", "stat", "amount", ...DURATION_FIELDS], {
  stats: RATINGS,
  createEffectPart: ({ stat, amount }, { label, scales }) => ({
    modifier: { ...label, stat, tags: [], value: evaluateAmount(amount, scales), sets: "value" },
  }),
});
