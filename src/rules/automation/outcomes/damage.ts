import { defineOutcome, evaluatePoints, TRIGGER_FIELDS } from "../outcome-definition.ts";

/** Deals `amount` damage against `armor`. */
export const damageOutcome = defineOutcome([...TRIGGER_FIELDS, "recipient", "amount", "armor", "condition"], {
  createIntents(rule, { scales }) {
    const amount = evaluatePoints(rule.amount, scales);
    return amount > 0 ? [{ kind: "harm", harm: { amount, armor: rule.armor } } as const] : [];
  },
});
