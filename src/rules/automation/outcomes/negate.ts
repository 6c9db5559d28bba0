import { slugify } from "../../../core/parsing.ts";
import { defineOutcome, TRIGGER_FIELDS } from "../outcome-definition.ts";

/** Ends every effect of the talent or spell `talent`, or removes `status` if `talent` is empty. */
export const negateOutcome = defineOutcome([...TRIGGER_FIELDS, "recipient", "status", "talent"], {
  acceptsSpellId: true,
  createIntents: ({ talent, status }) => [
    talent
      ? ({ kind: "negate", origin: slugify(talent) } as const)
      : ({ kind: "status", status, active: false } as const),
  ],
});
