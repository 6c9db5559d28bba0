import { RATINGS } from "../../constants.ts";
import { defineOutcome, DURATION_FIELDS, TRIGGER_FIELDS } from "../outcome-definition.ts";

/** Halves the rating `stat` for a duration. */
export const halveOutcome = defineOutcome([...TRIGGER_FIELDS, "recipient", "stat", ...DURATION_FIELDS], {
  stats: RATINGS,
  createEffectPart: ({ stat }, { label }) => ({ modifier: { ...label, stat, tags: [], value: 0, sets: "half" } }),
});
