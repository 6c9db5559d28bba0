import { defineArray, defineSchema, type Field } from "../../core/schema.ts";
import type { Label } from "../../core/terms.ts";
import type { ScaleValues } from "./amount.ts";
import { createRuleModifier, type Modifier } from "./modifier.ts";
import { SCOPE_FIELDS, type VariantDefinition } from "./outcome-definition.ts";
import { OUTCOME_DEFINITIONS, OUTCOMES, type RuleOutcome } from "./outcomes.ts";
import { defineRuleFields, type Recipient, type RuleFields } from "./rule-fields.ts";

const KIND_DEFINITIONS = {
  modify: { fields: ["when", "stat", "amount", ...SCOPE_FIELDS], restrictedTo: "talent" },
  replace: { fields: ["when", "stat", "tags"], stats: ["step", "str"] },
  react: { fields: ["amount", "tags"] },
  follow: { fields: ["when", "on", "tags"], restrictedTo: "talent" },
} as const satisfies Record<Exclude<RuleFields["kind"], "result">, VariantDefinition>;

type Definitions = typeof KIND_DEFINITIONS & typeof OUTCOME_DEFINITIONS;

/** The `outcome` of a `result` rule, or the `kind` of any other. */
export type RuleVariant = keyof Definitions;

export const VARIANT_DEFINITIONS: Record<RuleVariant, VariantDefinition> = {
  ...KIND_DEFINITIONS,
  ...OUTCOME_DEFINITIONS,
};

/** One automation rule: a union by `kind` and `outcome`, in which each variant has only the fields that it declares. */
export type Rule<Variant extends RuleVariant = RuleVariant> = {
  [Key in Variant]: (Key extends RuleOutcome ? { kind: "result"; outcome: Key } : { kind: Key }) &
    Pick<RuleFields, Definitions[Key]["fields"][number]>;
}[Variant];

/** A rule as items, chat cards and effect flags store it: a flat row with the fields of every variant. */
export type RuleSource = RuleFields<RuleOutcome>;

// `Rule` and `RuleSource` are two types of the same objects, so these conversions copy nothing.
export const narrowRules = (sources: RuleSource[]) => sources as Rule[];
export const toRuleSources = (rules: readonly Rule[]) => rules as RuleSource[];
export const RULES_FIELD = defineArray(defineSchema(defineRuleFields(OUTCOMES))) as Field<Rule[], RuleSource[]>;

export const getRuleVariant = (rule: Rule | RuleSource): RuleVariant =>
  rule.kind === "result" ? rule.outcome : rule.kind;

export const getRuleDefinition = (rule: Rule | RuleSource): VariantDefinition =>
  VARIANT_DEFINITIONS[getRuleVariant(rule)];

/** Returns the stored value of the field `name`, or undefined if the rule's variant does not have that field. */
function getRuleField<Name extends keyof RuleSource>(
  rule: Rule | RuleSource,
  name: Name,
): RuleSource[Name] | undefined {
  return getRuleDefinition(rule).fields.includes(name) ? (rule as RuleSource)[name] : undefined;
}

export const getRuleRecipient = (rule: Rule | RuleSource): Recipient =>
  getRuleField(rule, "recipient") ?? getRuleDefinition(rule).recipient ?? "self";

/** Returns the condition that must be selected for a `result` rule to trigger, or "". */
export const getRequiredCondition = (rule: Rule | RuleSource): string =>
  rule.kind === "result" && !getRuleDefinition(rule).defersCondition ? (getRuleField(rule, "condition") ?? "") : "";

export const isEffectTestRule = (rule: Rule): boolean => getRuleField(rule, "from") === "effect";

/** Returns the modifiers of the `modify` rules whose activation mode is `when`. */
export function getRuleModifiers(
  rules: readonly Rule[],
  when: RuleFields["when"],
  source: Label,
  scales: ScaleValues,
): Modifier[] {
  return rules
    .filter((rule): rule is Rule<"modify"> => rule.kind === "modify" && rule.when === when)
    .map((rule) => createRuleModifier(rule, source, scales));
}
