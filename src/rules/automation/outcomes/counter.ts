import { defineOutcome } from "../outcome-definition.ts";

/** Lets a reaction strike back with its own result. combat/reactions.ts creates the attack. */
export const counterOutcome = defineOutcome(["on"], {
  restrictedTo: "talent",
  createIntents: () => [],
});
