import { evaluateAmount } from "../amount.ts";
import { defineOutcome, DURATION_FIELDS, TRIGGER_FIELDS } from "../outcome-definition.ts";

/** Grants an ability whose step is `amount` for a duration. */
export const grantOutcome = defineOutcome([...TRIGGER_FIELDS, "recipient", "amount", ...DURATION_FIELDS], {
  offersTest: true,
  createEffectPart: ({ amount }, { scales }) => ({ grantedStep: evaluateAmount(amount, scales) }),
});
