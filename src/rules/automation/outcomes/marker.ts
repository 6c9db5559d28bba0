import { defineOutcome, DURATION_FIELDS, TRIGGER_FIELDS } from "../outcome-definition.ts";

/** Creates a timed effect that only counts down. */
export const markerOutcome = defineOutcome([...TRIGGER_FIELDS, "recipient", ...DURATION_FIELDS], {
  isDisplayOnly: true,
  createEffectPart: () => ({}),
});
