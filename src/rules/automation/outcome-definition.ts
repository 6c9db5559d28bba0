import type { Label } from "../../core/terms.ts";
import type { Stat, Status } from "../constants.ts";
import { LIMITS } from "../limits.ts";
import { type AmountFormula, evaluateAmount, type ScaleValues } from "./amount.ts";
import type { Modifier } from "./modifier.ts";
import type { Recipient, RuleFields } from "./rule-fields.ts";

export type RuleFieldName = keyof RuleFields;

/** The properties that every variant of a rule declares: each outcome, and each kind other than `result`. */
export interface VariantDefinition {
  /** The fields that the variant has, in the order of the editor. Its `Rule` type has no others. */
  fields: readonly RuleFieldName[];
  /** The choices that the editor offers for `stat`, if not all of them. */
  stats?: readonly Stat[];
  /** Set if it works only on spells, or only on talents and skills. */
  restrictedTo?: "spell" | "talent";
  /** Whether `talent` may also be the content id of a spell. */
  acceptsSpellId?: boolean;
  /** The recipient, if `fields` has no `recipient`. The default is "self". */
  recipient?: Recipient;
  /** Whether `condition` is selected when the effect is used, instead of when the rule triggers. */
  defersCondition?: boolean;
  /** Whether it gives an actor another test to roll, which the forecast does not simulate. */
  offersTest?: boolean;
  /** Whether it changes no actor's statistics. */
  isDisplayOnly?: boolean;
}

export interface OutcomeContext {
  /** The label of the talent or spell. */
  label: Label;
  scales: ScaleValues;
  /** Id of the weapon being forged, or empty. */
  weaponId: string;
}

/** What one rule adds to a timed effect. Rules with the same trigger, recipient and ending share one effect. */
export interface EffectPart {
  modifier?: Modifier;
  status?: Status;
  stacks?: boolean;
  /** The step of a granted ability, which has the item's `replace` and `react` rules. */
  grantedStep?: number;
}

/**
 * The handlers of an outcome. One with both `createIntents` and `createEffectPart` is timed if its rule has a duration.
 */
export interface OutcomeHandlers<OutcomeRule, NewIntent> {
  /** Returns the intents for the recipient. */
  createIntents?: (rule: OutcomeRule, context: OutcomeContext) => readonly NewIntent[];
  /** Returns the rule's part of a timed effect on the recipient. */
  createEffectPart?: (rule: OutcomeRule, context: OutcomeContext) => EffectPart;
  /** Returns further intents for the user, once for each target. */
  createUserIntents?: (rule: OutcomeRule, context: OutcomeContext) => readonly NewIntent[];
  /** Returns intents that must be paid before the test. A rule that has any is not triggered again as a result. */
  createCosts?: (rule: OutcomeRule) => readonly NewIntent[];
  /** Returns a labelled value for the chat card, or null. */
  getDisplayValue?: (rule: OutcomeRule, scales: ScaleValues) => { text: string; value: number } | null;
}

type OutcomeDefinition<Name extends RuleFieldName> = Omit<VariantDefinition, "fields"> &
  OutcomeHandlers<Pick<RuleFields, Name>, { kind: string }> &
  ({ createIntents: unknown } | { createEffectPart: unknown });

/**
 * Defines an outcome whose rules have `fields`. An intent can contain rules, so importing `Intent` here would form a
 * cycle. Handlers therefore return their intents `as const`, and checks/result-rules.ts checks them against `Intent`.
 */
export function defineOutcome<const Name extends RuleFieldName, const Definition extends OutcomeDefinition<Name>>(
  fields: readonly Name[],
  definition: Definition,
): Definition & { fields: readonly Name[] } {
  return { ...definition, fields };
}

export const TRIGGER_FIELDS = ["from", "on"] as const;
export const DURATION_FIELDS = ["duration", "unit", "ending"] as const;
export const SCOPE_FIELDS = ["tags", "talent", "condition"] as const;

/** Evaluates `amount`, capped at the most points that an intent accepts. */
export const evaluatePoints = (amount: AmountFormula, scales: ScaleValues): number =>
  Math.min(evaluateAmount(amount, scales), LIMITS.points.max);
