import { isAllowed } from "../core/action-error.ts";
import { hasHorrorMarkOn } from "../rules/actor-snapshot.ts";
import { planInitiativeTest } from "../rules/combat/automatic-tests.ts";
import { getSecondRollIntents } from "../rules/combat/damage.ts";
import { getStandUpIntents } from "../rules/combat/effects.ts";
import { previewCosts } from "../rules/changes/resolve.ts";
import type { TestPlan } from "../rules/checks/plan.ts";
import { retargetTestData, type SimulatedTestResult, type TestRoller, type CachedTest } from "./test-roller.ts";
import type { IntentBatch, SimulatedCombatant } from "./combatant.ts";
import type { MemoCache } from "./memo-cache.ts";
import {
  type SimulatedTest,
  createSimulatedTest,
  createAttackMethodTest,
  createReactionTests,
  type AttackMethod,
  createDamageTests,
  estimateTestResult,
} from "./test-setup.ts";
import { SIMULATION_TIME } from "./state-cache.ts";

export interface CachedReaction {
  plan: TestPlan;
  step: number;
  margin: number;
  testsByDifficulty: Map<number, CachedTest>;
}

/**
 * Plans a combatant's tests once for each pair of its own and its opponent's states. False means that a test cannot be
 * made. These methods run for every test, so a cache hit allocates nothing, not even a closure.
 */
export class TestPlanner {
  readonly #roller: TestRoller;
  readonly #cache: MemoCache;

  constructor(roller: TestRoller, cache: MemoCache) {
    this.#roller = roller;
    this.#cache = cache;
  }

  #cacheTest(test: SimulatedTest | null): CachedTest | false {
    return test !== null && this.#roller.getCachedTest(test);
  }

  #cacheTests(tests: SimulatedTest[]): CachedTest[] {
    return tests.map((test) => this.#roller.getCachedTest(test));
  }

  getInitiativeTest(combatant: SimulatedCombatant): CachedTest | false {
    return ((combatant.state.initiativeTests as (CachedTest | false)[])[combatant.karma] ??=
      this.#planInitiative(combatant));
  }

  #planInitiative(combatant: SimulatedCombatant): CachedTest | false {
    return this.#cache.getOrCompute(combatant.getPlanCache<CachedTest | false>(null), combatant.karma, () => {
      const { snapshot } = combatant;
      const test = planInitiativeTest(snapshot, (costs) =>
        isAllowed(() => previewCosts(snapshot, costs, SIMULATION_TIME)),
      );
      return this.#cacheTest(
        test && createSimulatedTest(snapshot, { plan: test.plan, choices: { karma: test.karma } }),
      );
    });
  }

  getStandUpBatch(combatant: SimulatedCombatant): IntentBatch | null {
    const plans = combatant.getPlanCache<IntentBatch | null>(null);
    return (
      plans.get(getStandUpIntents) ??
      this.#cache.storeValue(plans, getStandUpIntents, this.#roller.getBatch(getStandUpIntents(combatant.snapshot)))
    );
  }

  getAttackTest(combatant: SimulatedCombatant, target: SimulatedCombatant, method: AttackMethod): CachedTest | false {
    const actsAfterTarget =
      combatant.goesInsideShield && (combatant.initiative ?? Infinity) <= (target.initiative ?? -Infinity);
    const key = actsAfterTarget && "weapon" in method ? method.weapon : method;
    const plans = combatant.getPlanCache<CachedTest | false>(target);
    return (
      plans.get(key) ??
      this.#cache.storeValue(
        plans,
        key,
        this.#cacheTest(createAttackMethodTest(combatant.snapshot, method, target.snapshot, !actsAfterTarget)),
      )
    );
  }

  /** Returns the possible Damage or Effect Tests for `hit`. `hitTest`, the test that made the hit, is the cache key. */
  getDamageTests(
    combatant: SimulatedCombatant,
    target: SimulatedCombatant,
    hitTest: object,
    hit: SimulatedTestResult,
  ): CachedTest[] {
    const plans = combatant.getPlanCache<CachedTest[]>(target);
    const cached = plans.get(hitTest);
    if (cached) return cached;
    const tests = createDamageTests(combatant.snapshot, hit.facts, target.snapshot, combatant.config.excludedIds);
    return this.#cache.storeValue(plans, hitTest, this.#cacheTests(tests));
  }

  getDamageBatch(
    { state }: SimulatedCombatant,
    { uuid }: SimulatedCombatant,
    hit: SimulatedTestResult,
    damageResult: SimulatedTestResult,
  ): IntentBatch | null {
    const isMarked = state.hasTimedEffect && hasHorrorMarkOn(state.snapshot, uuid);
    const plans = (damageResult.damageBatches ??= new Map<unknown, IntentBatch | null>());
    const cached = isMarked ? undefined : plans.get(hit.hitKey);
    if (cached !== undefined) return cached;
    const batch = this.#roller.getBatch(
      getSecondRollIntents(
        retargetTestData(damageResult.facts, uuid),
        retargetTestData(hit.facts, uuid),
        uuid,
        isMarked,
      ),
    );
    return isMarked ? batch : this.#cache.storeValue(plans, hit.hitKey, batch);
  }

  getReactions(
    combatant: SimulatedCombatant,
    attacker: SimulatedCombatant,
    hit: SimulatedTestResult,
  ): CachedReaction[] {
    const plans = combatant.getPlanCache<CachedReaction[]>(attacker);
    const cached = plans.get(hit.attackKey);
    if (cached) return cached;
    const tests = createReactionTests(
      combatant.snapshot,
      retargetTestData(hit.facts, combatant.uuid),
      attacker.snapshot,
      combatant.config.excludedIds,
    );
    const reactions = tests.map((test) => ({
      plan: test.plan,
      step: estimateTestResult(test),
      margin: test.margin,
      testsByDifficulty: new Map<number, CachedTest>(),
    }));
    return this.#cache.storeValue(plans, hit.attackKey, reactions);
  }

  getReactionTest(
    combatant: SimulatedCombatant,
    attacker: SimulatedCombatant,
    { plan, testsByDifficulty }: CachedReaction,
    difficulty: number,
  ): CachedTest {
    const cached = testsByDifficulty.get(difficulty);
    if (cached) return cached;
    const test = createSimulatedTest(combatant.snapshot, {
      plan,
      choices: { difficulty, targets: [attacker.snapshot] },
    });
    return this.#cache.storeValue(testsByDifficulty, difficulty, this.#roller.getCachedTest(test));
  }
}
