import { defineOutcome, DURATION_FIELDS } from "../outcome-definition.ts";

/** Creates a timed effect during which the caster may repeat the Effect Test. See `canRepeatSpellTest`. */
export const repeatOutcome = defineOutcome(["on", ...DURATION_FIELDS], {
  restrictedTo: "spell",
  createEffectPart: () => ({}),
});
