import { createRuleModifier } from "../modifier.ts";
import { defineOutcome, DURATION_FIELDS, SCOPE_FIELDS, TRIGGER_FIELDS } from "../outcome-definition.ts";

/** Adds `amount` to `stat` for a duration. */
export const bonusOutcome = defineOutcome(
  [...TRIGGER_FIELDS, "recipient", "stat", "amount", ...DURATION_FIELDS, "stacks", ...SCOPE_FIELDS],
  {
    defersCondition: true,
    createEffectPart: (rule, { label, scales }) => ({
      modifier: createRuleModifier(rule, label, scales),
      stacks: rule.stacks,
    }),
  },
);
