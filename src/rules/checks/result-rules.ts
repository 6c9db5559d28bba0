import type { Label } from "../../core/terms.ts";
import { evaluateAmount, type ScaleValues } from "../automation/amount.ts";
import type { OutcomeContext, OutcomeHandlers } from "../automation/outcome-definition.ts";
import { OUTCOME_DEFINITIONS, type RuleOutcome } from "../automation/outcomes.ts";
import { getRuleRecipient, type Rule, type RuleSource, toRuleSources } from "../automation/rule.ts";
import { SECONDS_PER_UNIT, type Trigger } from "../automation/rule-fields.ts";
import type { Intent } from "../changes/intents.ts";
import type { SuccessLevel } from "../constants.ts";
import { meetsLevel, isSuccess } from "../dice/success.ts";
import type { TimedEffectData, UsageCost } from "../effect-snapshot.ts";

/** The annotation checks that every intent that an outcome creates is a valid `Intent`. */
export const OUTCOME_HANDLERS: Record<RuleOutcome, OutcomeHandlers<RuleSource, Intent>> = OUTCOME_DEFINITIONS;

/**
 * A talent's or spell's rules as stored on a card. They become intents only when a success level is known, because each
 * target has its own level and the GM may change a difficulty later.
 */
export interface ResultRules {
  origin: string;
  label: Label;
  img: string;
  user: string;
  dispelledAs: number;
  scales: ScaleValues;
  rules: RuleSource[];
  /** Id of the weapon being forged, or empty. */
  weapon: string;
  terms?: UsageCost;
}

export function matchesTrigger(trigger: Trigger, level: SuccessLevel | null): boolean {
  if (trigger === "use" || trigger === "unresisted" || trigger === "resisted" || level === null)
    return trigger === "use";
  if (trigger === "failure") return !isSuccess(level);
  if (trigger === "average") return level === trigger;
  return meetsLevel(level, trigger === "success" || trigger === "plain" ? "average" : trigger);
}

export const hasResultRules = (rules: readonly Rule[]): boolean => rules.some(({ kind }) => kind === "result");

/** Returns whether any `result` rule needs a target. */
export const hasTargetedResults = (rules: readonly (Rule | RuleSource)[]): boolean =>
  rules.some(
    (rule) =>
      rule.kind === "result" && rule.on !== "unresisted" && ["target", "versus"].includes(getRuleRecipient(rule)),
  );

const hasDuration = ({ duration }: RuleSource) => duration.base !== 0 || duration.times !== 0;
const isSameEffectGroup = (a: RuleSource, b: RuleSource) => a.on === b.on && a.ending === b.ending;

function isTimedRule(rule: RuleSource): boolean {
  const { createEffectPart, createIntents } = OUTCOME_HANDLERS[rule.outcome];
  return createEffectPart !== undefined && (!createIntents || hasDuration(rule));
}

function createOutcomeContext({ label, weapon }: ResultRules, scales: ScaleValues): OutcomeContext {
  return { label, scales, weaponId: weapon };
}

/**
 * Combines timed `rules` into one effect with the duration of `firstRule`. A duration that evaluates to less than a
 * round becomes one round.
 */
function createEffectIntent(
  results: ResultRules,
  firstRule: RuleSource,
  rules: RuleSource[],
  scales: ScaleValues,
  opponent?: Opponent,
  marginOver?: string,
): Intent {
  const { label, img, user, origin } = results;
  const context = createOutcomeContext(results, scales);
  const parts = rules.flatMap((rule) => OUTCOME_HANDLERS[rule.outcome].createEffectPart?.(rule, context) ?? []);
  const timed: TimedEffectData = {
    modifiers: parts.flatMap(({ modifier }) =>
      modifier ? { ...modifier, ...(opponent && { versus: opponent.uuid }) } : [],
    ),
    expires: null,
    ending: firstRule.ending,
    user,
    group: [
      origin,
      firstRule.on,
      firstRule.ending,
      getRuleRecipient(firstRule),
      firstRule.from,
      opponent?.uuid ?? "",
    ].join("/"),
    rank: results.dispelledAs,
    ...(parts.some(({ stacks }) => stacks) && { stacks: true }),
    ...(marginOver && firstRule.duration.per === "margin" && { marginOver }),
  };
  const [step] = parts.flatMap(({ grantedStep }) => grantedStep ?? []);
  if (step !== undefined) {
    const grantedRules = results.rules.filter(({ kind }) => kind === "replace" || kind === "react");
    timed.grant = { step, rules: grantedRules, ...(results.terms && { terms: results.terms }) };
  }
  const seconds = Math.max(
    SECONDS_PER_UNIT.rounds,
    evaluateAmount(firstRule.duration, scales) * SECONDS_PER_UNIT[firstRule.unit],
  );
  const statuses = parts.flatMap(({ status }) => status ?? []);
  return {
    kind: "effect",
    effect: {
      label: opponent?.name ? { ...label, name: `${label.name} (${opponent.name})` } : label,
      img,
      statuses,
      timed,
    },
    seconds: hasDuration(firstRule) ? seconds : null,
  };
}

interface Opponent {
  uuid: string;
  name: string;
}

/**
 * Converts `result` rules that share one recipient into intents. `marginOver` is the UUID of the actor whose Defense
 * `scales.margin` is measured from.
 */
export function createResultIntents(
  results: ResultRules,
  rules: RuleSource[],
  scales: ScaleValues,
  opponent?: Opponent,
  marginOver?: string,
): Intent[] {
  return rules.flatMap((rule) => {
    if (!isTimedRule(rule))
      return OUTCOME_HANDLERS[rule.outcome].createIntents?.(rule, createOutcomeContext(results, scales)) ?? [];
    const groupRules = rules.filter((other) => isTimedRule(other) && isSameEffectGroup(other, rule));
    return groupRules[0] === rule ? createEffectIntent(results, rule, groupRules, scales, opponent, marginOver) : [];
  });
}

/** Returns the intents that `result` rules give their user for one target. */
export const createUserIntents = (results: ResultRules, rules: RuleSource[], scales: ScaleValues): Intent[] =>
  rules.flatMap(
    (rule) => OUTCOME_HANDLERS[rule.outcome].createUserIntents?.(rule, createOutcomeContext(results, scales)) ?? [],
  );

const createCosts = (rule: RuleSource): readonly Intent[] =>
  (rule.kind === "result" && OUTCOME_HANDLERS[rule.outcome].createCosts?.(rule)) || [];

/** Returns whether `rule` is a cost, so that the test is rejected if it cannot be paid. */
export const isCostRule = (rule: RuleSource): boolean => createCosts(rule).length > 0;

export const getRuleCosts = (rules: readonly Rule[]): Intent[] => toRuleSources(rules).flatMap(createCosts);
