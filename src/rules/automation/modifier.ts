import { slugify } from "../../core/parsing.ts";
import { createTerm, type Label, sumValues, type Term } from "../../core/terms.ts";
import type { Stat, TestTag } from "../constants.ts";
import type { TableModifier } from "../tables/combat.ts";
import { evaluateAmount, type ScaleValues } from "./amount.ts";
import type { RuleFields } from "./rule-fields.ts";

/** A change to a stat, labelled with its source. The same list supplies a sum and its tooltip. */
export interface Modifier extends TableModifier, Label {
  /** Id of the effect to end when this modifier is used. */
  spends?: string;
  /** Whether it comes from race or Circle. */
  innate?: boolean;
  talent?: string;
  condition?: string;
  /** UUID of the only opponent against whom it applies. */
  versus?: string;
  /** Present only before commit: sets the rating to `value`, or to half its current value. */
  sets?: "value" | "half";
}

export function createRuleModifier(
  rule: Pick<RuleFields, "stat" | "amount" | "tags" | "talent" | "condition">,
  source: Label,
  scales: ScaleValues,
): Modifier {
  const modifier: Modifier = {
    ...source,
    stat: rule.stat,
    tags: [...rule.tags],
    value: evaluateAmount(rule.amount, scales),
  };
  if (rule.talent) modifier.talent = slugify(rule.talent);
  if (rule.condition) modifier.condition = rule.condition;
  return modifier;
}

export const hasCommonTag = (tags: readonly TestTag[], otherTags: readonly TestTag[]): boolean =>
  tags.some((tag) => otherTags.includes(tag));

/** Returns whether `modifier` applies to a test with `tags` that uses the talent `talentId`. */
export function isModifierApplicable(modifier: Modifier, tags: readonly TestTag[], talentId = ""): boolean {
  if (modifier.except && tags.includes(modifier.except)) return false;
  if (modifier.talent && modifier.talent !== talentId) return false;
  if (modifier.tags?.length) return hasCommonTag(modifier.tags, tags);
  return Boolean(modifier.talent) || !tags.includes("recovery");
}

/** Returns the modifiers of `stat` that apply to a test, excluding those that depend on a target or a condition. */
export function filterModifiers(
  modifiers: readonly Modifier[],
  stat: Stat,
  tags: readonly TestTag[] = [],
  talentId = "",
): Modifier[] {
  return modifiers.filter(
    (modifier) =>
      modifier.stat === stat &&
      !modifier.condition &&
      !modifier.versus &&
      isModifierApplicable(modifier, tags, talentId),
  );
}

/** Sums the modifiers of `stat` whose condition is in `conditions`. */
export function sumConditionalModifiers(
  modifiers: readonly Modifier[],
  stat: Stat,
  conditions: readonly string[],
): number {
  return sumValues(
    modifiers.filter(
      (modifier) => modifier.stat === stat && modifier.condition && conditions.includes(modifier.condition),
    ),
  );
}

export const toTerms = (modifiers: readonly Modifier[]): Term[] =>
  modifiers.map((modifier) => createTerm(modifier, modifier.value));
