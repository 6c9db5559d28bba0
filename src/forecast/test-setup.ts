import { ActionError } from "../core/action-error.ts";
import { sumValues } from "../core/terms.ts";
import { type Ability, type ActorSnapshot, getRating, type Weapon } from "../rules/actor-snapshot.ts";
import { compareAbilities } from "../rules/character/abilities.ts";
import { planAttackTest } from "../rules/combat/attack.ts";
import { planDamageTest, getDamageTalents, isDamageStepKnown, withDamageData } from "../rules/combat/damage.ts";
import { planReactionTest, getAvailableReactions } from "../rules/combat/reactions.ts";
import { getAttackAbilities } from "../rules/combat/weapons.ts";
import type { Spell } from "../rules/items/spell.ts";
import { prepareCastingTest } from "../rules/magic/casting.ts";
import { prepareEffectTest } from "../rules/magic/effect-test.ts";
import type { TestData } from "../rules/checks/test-data.ts";
import { type PreparedTest, type TestSetup, createTestSetup } from "../rules/checks/perform.ts";
import type { TestPlan } from "../rules/checks/plan.ts";

/** Sets up the tests of a simulated fight. Karma is spent wherever it is allowed, until none is left. */

/** A test that is ready to roll. It can be reused while its roller and its target are in the same state. */
export interface SimulatedTest {
  plan: TestPlan;
  setup: TestSetup;
  finish: PreparedTest["finish"];
}

/** A weapon or a damage spell. */
export type AttackMethod = { weapon: Weapon } | { spell: Spell };

/** Returns the result of `callback`, or null if it throws an `ActionError`. */
export function tryOrNull<Result>(callback: () => Result): Result | null {
  try {
    return callback();
  } catch (error) {
    if (error instanceof ActionError) return null;
    throw error;
  }
}

export function createSimulatedTest(snapshot: ActorSnapshot, { plan, choices, finish }: PreparedTest): SimulatedTest {
  const hasKarma = snapshot.play.karma > 0 && getRating(snapshot, "karmaStep") > 0;
  const karma = choices?.karma ?? (hasKarma && plan.karma !== "no");
  return { plan, finish, setup: createTestSetup(snapshot, plan, { ...choices, karma }) };
}

/** Approximates the average result by the sum of the steps rolled. */
export const estimateTestResult = ({ setup }: SimulatedTest): number =>
  setup.facts.step + setup.karmaStep + sumValues(setup.extraDice);

const compareByEstimatedResult = (a: SimulatedTest, b: SimulatedTest) => estimateTestResult(b) - estimateTestResult(a);

const filterPermittedAbilities = (abilities: Ability[], excludedIds: readonly string[]) =>
  abilities.filter(({ contentId, source }) => source !== "default" && !excludedIds.includes(contentId));

/**
 * Creates an attack test, or the next test of a casting. `actsFirst` is whether the attacker has the higher initiative.
 */
export function createAttackMethodTest(
  snapshot: ActorSnapshot,
  method: AttackMethod,
  target: ActorSnapshot,
  actsFirst?: boolean,
): SimulatedTest | null {
  return tryOrNull(() => {
    if ("spell" in method)
      return createSimulatedTest(
        snapshot,
        prepareCastingTest(snapshot, method.spell.contentId, "matrix", {}, [target]),
      );
    const { weapon } = method;
    const plan = planAttackTest(snapshot, weapon, getAttackAbilities(snapshot, weapon).usual, {
      target,
      first: actsFirst,
    });
    return createSimulatedTest(snapshot, { plan, choices: { targets: [target] } });
  });
}

/**
 * Creates the possible Damage or Effect Tests for `hit`, best first. On a tie, the plain test comes before a talent.
 */
export function createDamageTests(
  snapshot: ActorSnapshot,
  hit: TestData,
  target: ActorSnapshot,
  excludedIds: readonly string[],
): SimulatedTest[] {
  const { attack } = hit;
  const prepareWithAbility = (ability: Ability | null): PreparedTest => {
    if (!attack) return prepareEffectTest(snapshot, hit, [target]);
    const plan = planDamageTest(snapshot, attack, ability);
    const finish = (facts: TestData) => withDamageData(snapshot, plan, attack, facts);
    return { plan, choices: { difficulty: null, targets: [target] }, finish };
  };
  const talents = attack ? filterPermittedAbilities(getDamageTalents(snapshot, attack), excludedIds) : [];
  const tests = [null, ...talents]
    .filter((ability) => !attack || isDamageStepKnown(attack, ability))
    .flatMap((ability) => tryOrNull(() => createSimulatedTest(snapshot, prepareWithAbility(ability))) ?? [])
    .sort(compareByEstimatedResult);
  if (tests.length || attack) return tests;
  // A caster who cannot pay for Willforce uses Willpower.
  return [createSimulatedTest(snapshot, prepareEffectTest({ ...snapshot, abilities: [] }, hit, [target]))];
}

/** A reaction test. `margin` is its difficulty minus the attack's result. */
export interface SimulatedReaction extends SimulatedTest {
  margin: number;
}

/** Creates the possible reactions to `hit`, best first. */
export function createReactionTests(
  snapshot: ActorSnapshot,
  hit: TestData,
  attacker: ActorSnapshot,
  excludedIds: readonly string[],
): SimulatedReaction[] {
  return filterPermittedAbilities(getAvailableReactions(snapshot, hit), excludedIds)
    .sort(compareAbilities)
    .flatMap((ability) => {
      const { plan, difficulty } = planReactionTest(snapshot, ability, hit, attacker.uuid);
      const test = tryOrNull(() => createSimulatedTest(snapshot, { plan, choices: { targets: [attacker] } }));
      return test ? { ...test, margin: difficulty - (hit.rolled?.total ?? 0) } : [];
    });
}
