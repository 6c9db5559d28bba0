import { defineOutcome, evaluatePoints, TRIGGER_FIELDS } from "../outcome-definition.ts";

/** Spends a Recovery Test, with `amount` as its result. */
export const recoverOutcome = defineOutcome([...TRIGGER_FIELDS, "recipient", "amount"], {
  createIntents: ({ amount }, { scales }) =>
    [{ kind: "recoveryTest" }, { kind: "recover", result: evaluatePoints(amount, scales) }] as const,
});
