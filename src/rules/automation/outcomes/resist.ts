import { defineOutcome, TRIGGER_FIELDS } from "../outcome-definition.ts";

/** Gives the target a test against `amount` that ends the item's effects on it. `getResistance` creates the test. */
export const resistOutcome = defineOutcome([...TRIGGER_FIELDS, "attribute", "talent", "amount", "needs"], {
  recipient: "target",
  offersTest: true,
  createIntents: () => [],
});
