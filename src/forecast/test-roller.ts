import { getAttackLevel, canHit } from "../rules/combat/damage.ts";
import type { Intent } from "../rules/changes/intents.ts";
import { getRollerIntents, type TestData } from "../rules/checks/test-data.ts";
import { type RollProcedure, rollTestDice } from "../rules/checks/perform.ts";
import { type IntentBatch, createIntentBatch, type SimulatedCombatant } from "./combatant.ts";
import {
  getTotalKey,
  getTotalAndBonusDieKey,
  type MemoCache,
  type RollKeyFunction,
  RollTrieNode,
} from "./memo-cache.ts";
import type { SimulatedTest } from "./test-setup.ts";

/** A test that is ready to roll, with a trie of its cached results. */
export interface CachedTest {
  test: SimulatedTest;
  /** Null for a test that spends Karma until it succeeds, whose result depends on the Karma left. */
  trie: RollTrieNode<SimulatedTestResult> | null;
  getRollKey: RollKeyFunction;
}

/** A rolled test. The fields that the simulator reads repeatedly are precomputed from `facts`. */
export interface SimulatedTestResult {
  facts: TestData;
  total: number;
  /** The intents for the roller, if any. */
  rollerBatch: IntentBatch | null;
  /** The weapon's id, or else the test's purpose. */
  attackKey: string;
  isAttack: boolean;
  /** Whether a thread was woven well enough to be a free action. */
  isFreeAction: boolean;
  avoidsHit: boolean;
  /**
   * For an attack or a spell that hit: the cache key for its damage, usually just the success level. Otherwise falsy.
   */
  hitKey: unknown;
  /** For a Damage or Effect Test: the target's batch, by the `hitKey` of the preceding hit. */
  damageBatches: Map<unknown, IntentBatch | null> | null;
}

export const retargetTestData = (facts: TestData, uuid: string): TestData => ({
  ...facts,
  targets: facts.targets.map((target) => ({ ...target, uuid, name: "", since: 0 })),
});

/** Rolls tests. Equal tests share their cached results, and equal intents share a batch, across all combatants. */
export class TestRoller {
  readonly #cache: MemoCache;
  readonly #batches = new Map<string, IntentBatch | null>();
  readonly #cachedTests = new Map<string, CachedTest>();
  #nextBatchKey = 0;

  constructor(cache: MemoCache) {
    this.#cache = cache;
  }

  getBatch(intents: readonly Intent[]): IntentBatch | null {
    return this.#cache.getOrCompute(this.#batches, JSON.stringify(intents), () => {
      const batch = createIntentBatch(intents, this.#nextBatchKey);
      this.#nextBatchKey += (batch?.karma ?? 0) + 2;
      return batch;
    });
  }

  /**
   * The target is removed from the cache key, unless the test can grant a bonus against it. `retargetTestData` restores
   * it.
   */
  getCachedTest({ plan, setup: targetedSetup, finish }: SimulatedTest): CachedTest {
    const finishData = (facts: TestData) => finish?.(facts) ?? facts;
    const hasResults = finishData(targetedSetup.facts).results !== null;
    const setup = hasResults ? targetedSetup : { ...targetedSetup, facts: retargetTestData(targetedSetup.facts, "") };
    const key = JSON.stringify([plan.karmaLimit, { ...setup, facts: finishData(setup.facts) }]);
    return this.#cache.getOrCompute(this.#cachedTests, key, () => ({
      test: { plan, setup, finish },
      trie: plan.karmaLimit > 1 ? null : new RollTrieNode(),
      // Some results depend on whether a bonus die was rolled.
      getRollKey: hasResults ? getTotalAndBonusDieKey : getTotalKey,
    }));
  }

  rollTest(combatant: SimulatedCombatant, { test, trie, getRollKey }: CachedTest): SimulatedTestResult {
    const root = trie ?? new RollTrieNode<SimulatedTestResult>();
    return (
      this.#cache.traverseTrie(root, getRollKey) ??
      this.#cache.extendTrie(root, getRollKey, this.#runTest(combatant, test))
    );
  }

  *#runTest(combatant: SimulatedCombatant, { plan, setup, finish }: SimulatedTest): RollProcedure<SimulatedTestResult> {
    const rolled = yield* rollTestDice(combatant.snapshot, plan, setup);
    const facts = finish?.(rolled) ?? rolled;
    const { attack, spell, purpose } = facts;
    const rollerIntents = getRollerIntents(facts);
    const uuid = facts.targets[0]?.uuid ?? null;
    const dependsOnLevelOnly = !facts.results && !facts.consequences.some(({ recipient }) => recipient === "target");
    return {
      facts,
      total: facts.rolled?.total ?? 0,
      rollerBatch: this.getBatch(rollerIntents),
      attackKey: (purpose === "attack" && attack?.weaponId) || purpose,
      isAttack: attack !== null,
      isFreeAction: facts.finding !== undefined,
      avoidsHit: rollerIntents.some(({ kind }) => kind === "avoid"),
      hitKey:
        (attack ?? spell) && canHit(facts, uuid) && ((dependsOnLevelOnly && getAttackLevel(facts, uuid)) || facts),
      damageBatches: null,
    };
  }
}
