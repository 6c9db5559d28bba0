import { defineOutcome, evaluatePoints, TRIGGER_FIELDS } from "../outcome-definition.ts";

/** Heals `amount` damage. */
export const healOutcome = defineOutcome([...TRIGGER_FIELDS, "recipient", "amount", "condition"], {
  createIntents(rule, { scales }) {
    const amount = evaluatePoints(rule.amount, scales);
    return amount > 0 ? [{ kind: "heal", amount } as const] : [];
  },
});
