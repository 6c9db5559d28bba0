import { createLiteralLabel, type Term, createTerm } from "../../core/terms.ts";
import { isInputModifierRule } from "../character/abilities.ts";
import { isModifierApplicable, type Modifier } from "../automation/modifier.ts";
import { evaluateAmount } from "../automation/amount.ts";
import { getRequiredCondition } from "../automation/rule.ts";
import type { ActorSnapshot } from "../actor-snapshot.ts";
import { mapFromKeys, type Stat, TEST_STATS } from "../constants.ts";
import { getAbilityModifiers, type TestPlan } from "./plan.ts";
import { getDefensesFor } from "./targets.ts";

/**
 * Modifiers that a plan excludes, because they depend on the target, a selected condition or a number that the player
 * enters.
 */

type TestStat = (typeof TEST_STATS)[number];
/** Terms by stat. `spent` holds the ids of the effects that the test consumes. */
export type SituationalModifiers = Record<TestStat, Term[]> & { spent: string[] };

const isTestStat = (stat: Stat): stat is TestStat => (TEST_STATS as readonly Stat[]).includes(stat);
const isSituational = ({ stat, condition, versus }: Modifier) =>
  stat === "step" ? Boolean(condition ?? versus) : isTestStat(stat);

function getCandidateModifiers(snapshot: ActorSnapshot, plan: TestPlan, targets: readonly ActorSnapshot[]): Modifier[] {
  const { ability, tags, carried } = plan;
  const modifiers = snapshot.modifiers.filter(isSituational);
  if (ability?.data.rules.some(({ kind }) => kind === "modify"))
    modifiers.push(...getAbilityModifiers(snapshot, ability, "chosen").filter(isSituational));
  if (carried) modifiers.push(...carried);
  // An attack's plan already includes its target's modifiers. Other tests take only `incomingStep` modifiers that have
  // tags.
  if (targets.length === 1 && plan.purpose !== "attack") {
    for (const modifier of targets[0]?.modifiers ?? [])
      if (modifier.stat === "incomingStep" && modifier.tags?.length)
        modifiers.push({ ...modifier, stat: "step", spends: undefined });
  }
  if (!modifiers.length) return modifiers;
  const matchesTargets = ({ versus }: Modifier) =>
    !versus || (targets.length > 0 && targets.every(({ uuid }) => uuid === versus));
  return modifiers.filter(
    (modifier) => matchesTargets(modifier) && isModifierApplicable(modifier, tags, ability?.contentId),
  );
}

/** Returns null in the common case that there are no candidate modifiers and `asked` is 0. */
export function getSituationalModifiers(
  snapshot: ActorSnapshot,
  plan: TestPlan,
  targets: readonly ActorSnapshot[],
  conditions: readonly string[],
  asked: number,
): SituationalModifiers | null {
  const modifiers = plan.parts ? getCandidateModifiers(snapshot, plan, targets) : [];
  if (!modifiers.length && !asked) return null;
  const situational: SituationalModifiers = { ...mapFromKeys(TEST_STATS, (): Term[] => []), spent: [] };
  for (const modifier of modifiers) {
    const { stat, condition, spends, value } = modifier;
    if (!isTestStat(stat) || (condition && !conditions.includes(condition))) continue;
    situational[stat].push(createTerm(modifier, value));
    if (spends) situational.spent.push(spends);
  }
  for (const { stat, amount } of plan.ability?.data.rules.filter(isInputModifierRule) ?? []) {
    if (isTestStat(stat))
      situational[stat].push(
        createTerm(
          createLiteralLabel(plan.ability?.data.asks ?? ""),
          evaluateAmount({ ...amount, base: 0 }, { asked }),
        ),
      );
  }
  return situational;
}

/**
 * Returns the conditions that could affect a test: those of its `result` rules, the roller's modifiers, and the
 * targets' Defenses and armor.
 */
export function getAvailableConditions(
  snapshot: ActorSnapshot,
  plan: TestPlan,
  targets: readonly ActorSnapshot[],
): string[] {
  const ruleConditions = (plan.rules ?? plan.ability?.data.rules ?? []).flatMap(
    (rule) => getRequiredCondition(rule) || [],
  );
  if (!plan.parts) return [...new Set(ruleConditions)];
  const defensiveStats: Stat[] = [
    ...getDefensesFor(plan.against),
    ...(plan.strikes ? [`${plan.strikes}Armor` as const] : []),
  ];
  const targetModifiers = targets.flatMap(({ modifiers }) =>
    modifiers.filter(({ stat }) => defensiveStats.includes(stat)),
  );
  const modifierConditions = [...getCandidateModifiers(snapshot, plan, targets), ...targetModifiers].flatMap(
    ({ condition }) => condition ?? [],
  );
  return [...new Set([...ruleConditions, ...modifierConditions])];
}
