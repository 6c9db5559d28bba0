import { defineOutcome, DURATION_FIELDS } from "../outcome-definition.ts";

/** Creates a timed effect during which the caster may cast again without threads. See `canRepeatSpellTest`. */
export const recastOutcome = defineOutcome(["on", ...DURATION_FIELDS], {
  restrictedTo: "spell",
  createEffectPart: () => ({}),
});
