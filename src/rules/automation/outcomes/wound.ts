import { defineOutcome, TRIGGER_FIELDS } from "../outcome-definition.ts";

/** Causes a Wound, with damage equal to the Wound Threshold. */
export const woundOutcome = defineOutcome([...TRIGGER_FIELDS, "recipient"], {
  createIntents: () => [{ kind: "harm", harm: { amount: 0, armor: "none", wounding: true } }] as const,
});
