import { defineOutcome, DURATION_FIELDS, TRIGGER_FIELDS } from "../outcome-definition.ts";

/** Adds `status`, as part of a timed effect if the rule has a duration. */
export const statusOutcome = defineOutcome([...TRIGGER_FIELDS, "recipient", "status", ...DURATION_FIELDS], {
  createIntents: ({ status }) => [{ kind: "status", status, active: true }] as const,
  createEffectPart: ({ status }) => ({ status }),
});
