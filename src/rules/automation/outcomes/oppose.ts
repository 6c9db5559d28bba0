import { defineOutcome, TRIGGER_FIELDS } from "../outcome-definition.ts";

/** Gives any actor a test against `amount`. `getResistance` creates the test. */
export const opposeOutcome = defineOutcome([...TRIGGER_FIELDS, "attribute", "talent", "amount", "needs"], {
  offersTest: true,
  createIntents: () => [],
});
