import { ActionError } from "../core/action-error.ts";
import type { ActorSnapshot, ActorSourceData } from "../rules/actor-snapshot.ts";
import type { Intent } from "../rules/changes/intents.ts";
import { type Resolution, resolveIntents } from "../rules/changes/resolve.ts";
import type { RollProcedure } from "../rules/checks/perform.ts";
import { getSuccessKey, type MemoCache, RollTrieNode } from "./memo-cache.ts";
import type { AttackMethod } from "./test-setup.ts";
import { type CombatantCounters, SIMULATION_TIME, type CombatantState, CombatantStateCache } from "./state-cache.ts";

/** A participant in a forecast, in its current state. Never mutated. */
export interface CombatantConfig {
  snapshot: ActorSnapshot;
  /** Derives a new snapshot from changed source data. */
  derive: (sourceData: ActorSourceData) => ActorSnapshot;
  /** The number of attacks per round. */
  attacks: number;
  /** The content ids of the talents and spells that it must not use. */
  excludedIds: readonly string[];
}

/** Intents that are committed together. */
export interface IntentBatch {
  intents: readonly Intent[];
  /**
   * The Karma that the intents spend, or null if their resolution cannot be cached. It can be if they only add fixed
   * amounts to the counters, since it then depends only on whether Karma runs out and whether damage crosses a
   * threshold.
   */
  karma: number | null;
  /**
   * The first of the batch's keys in a state's `transitions`. It has one key for each amount of Karma from 0 to `karma
   * + 1`.
   */
  key: number;
}

const CACHEABLE_INTENT_KINDS = new Set([
  "karma",
  "strain",
  "harm",
  "mark",
  "useUp",
  "avoid",
  "status",
  "effect",
  "end",
  "magic",
]);

/** Returns null if there is nothing to commit. */
export function createIntentBatch(allIntents: readonly Intent[], key: number): IntentBatch | null {
  // A usage record with no limit, such as the round's action, is only for display on the sheet.
  const intents = allIntents.filter((intent) => intent.kind !== "mark" || intent.limit !== undefined);
  const harmIntents = intents.filter((intent) => intent.kind === "harm");
  const damagingIntents = intents.filter(({ kind }) => kind === "harm" || kind === "strain");
  const isCacheable =
    intents.every(({ kind }) => CACHEABLE_INTENT_KINDS.has(kind)) &&
    harmIntents.every(({ harm }) => !harm.illusion && !damagingIntents[1]);
  const karma = intents.reduce((sum, intent) => sum + (intent.kind === "karma" ? intent.points : 0), 0);
  return intents.length ? { intents, karma: isCacheable ? karma : null, key } : null;
}

/** A resolution as the next `state` and the counter deltas. `state` is null if the rules rejected the batch. */
interface Transition extends CombatantCounters {
  state: CombatantState | null;
  rolledKnockdown: boolean;
  /** Whether it is valid whenever the damage crosses the same thresholds. */
  isCacheable: boolean;
}

/** The cached transitions of one batch from one state, for one `thresholdKey`. */
class TransitionTrie extends RollTrieNode<Transition> {
  damage = 0;
  stun = 0;
  thresholdKey = 0;
  /** The trie for the same batch with another `thresholdKey`, as a linked list. */
  nextVariant: TransitionTrie | undefined = undefined;
}

/**
 * A resolution is cacheable if any Knockdown Test has no cost and depends only on its dice, and no threshold changes.
 */
function isResolutionCacheable({ change: { added = [], removed = [] }, knockdown }: Resolution): boolean {
  const stats = [...added, ...removed].flatMap(({ timed }) => timed?.modifiers ?? []).map(({ stat }) => stat);
  const isSimpleKnockdown = !knockdown?.results && !knockdown?.costs.length && !knockdown?.bonus.length;
  return isSimpleKnockdown && !stats.includes("deathRating") && !stats.includes("unconsciousness");
}

const RESOLUTION_CONTEXT = { ...SIMULATION_TIME, cause: "" };

/** A combatant that is reused across simulated fights. It takes the place of an actor and its writer. */
export class SimulatedCombatant implements CombatantCounters {
  readonly config: CombatantConfig;
  readonly side: 0 | 1;
  readonly uuid: string;
  readonly attackMethods: readonly AttackMethod[];
  /** Whether it has declared Going Inside a Shield, the only attack that depends on initiative order. */
  readonly goesInsideShield: boolean;
  state: CombatantState;
  damage = 0;
  stun = 0;
  karma = 0;
  initiative: number | null = null;
  /** Breaks initiative ties, like a Foundry combatant's id. */
  id = "";
  target: SimulatedCombatant | null = null;
  /** The number of tests rolled in all fights. */
  testCount = 0;

  readonly #cache: MemoCache;
  readonly #stateCache: CombatantStateCache;
  readonly #initialState: CombatantState;

  /** With `sharedWith`, it has the same uuid as that combatant and shares its caches. */
  constructor(
    config: CombatantConfig,
    side: 0 | 1,
    attackMethods: readonly AttackMethod[],
    cache: MemoCache,
    sharedWith?: SimulatedCombatant,
  ) {
    this.config = config;
    this.side = side;
    this.uuid = sharedWith?.uuid ?? config.snapshot.uuid;
    this.attackMethods = sharedWith?.attackMethods ?? attackMethods;
    this.goesInsideShield = config.snapshot.options.goingInsideShield > 0;
    this.#cache = cache;
    this.#stateCache = sharedWith ? sharedWith.#stateCache : new CombatantStateCache(config.derive, cache);
    this.state = this.#initialState = sharedWith
      ? sharedWith.#initialState
      : this.#stateCache.getState(config.snapshot);
  }

  /** The complete snapshot. `state.snapshot` is cheaper, but its `damage`, `stun` and `karma` may be stale. */
  get snapshot(): ActorSnapshot {
    const { state, damage, stun, karma } = this;
    return { ...state.snapshot, play: { ...state.snapshot.play, damage, stun, karma } };
  }

  /** Restores the state from before the first fight. */
  resetState(): void {
    ({ damage: this.damage, stun: this.stun, karma: this.karma } = this.config.snapshot.play);
    this.state = this.#initialState;
    this.target = null;
  }

  advanceRound(): void {
    this.state = this.#stateCache.getNextRoundState(this.state);
  }

  /** Returns the plan cache, keyed by subject, for the current states of this combatant and `opponent`. */
  getPlanCache<Plan>(opponent: SimulatedCombatant | null): Map<unknown, Plan> {
    const { plans } = this.state;
    const opponentVariant = opponent && opponent.state.variant;
    return (plans.get(opponentVariant) ?? this.#cache.storeValue(plans, opponentVariant, new Map())) as Map<
      unknown,
      Plan
    >;
  }

  /** Resolves and applies `batch`. Returns false, with no change, if the rules reject it. */
  commitBatch(batch: IntentBatch): boolean {
    const transitions = this.state.transitions as Map<number, TransitionTrie>;
    const key = batch.karma === null ? -1 : batch.key + Math.min(this.karma, batch.karma + 1);
    const firstVariant = transitions.get(key);
    let cachedTrie = firstVariant;
    const thresholdKey = firstVariant && this.#getThresholdKey(firstVariant);
    while (cachedTrie && cachedTrie.thresholdKey !== thresholdKey) cachedTrie = cachedTrie.nextVariant;
    const trie = cachedTrie ?? new TransitionTrie();
    const transition =
      this.#cache.traverseTrie(trie, getSuccessKey) ??
      this.#cache.extendTrie(trie, getSuccessKey, this.#resolveTransition(batch.intents));
    // Success alone determines a Knockdown Test's outcome only if the test is a single roll.
    if (
      !cachedTrie &&
      key >= 0 &&
      transition.isCacheable &&
      !trie.children?.some((child) => child instanceof RollTrieNode)
    ) {
      const { damage, stun } = transition;
      this.#cache.storeValue(
        transitions,
        key,
        Object.assign(trie, {
          damage,
          stun,
          nextVariant: firstVariant,
          thresholdKey: this.#getThresholdKey(transition),
        }),
      );
    }

    if (!transition.state) return false;
    this.state = transition.state;
    this.damage += transition.damage;
    this.stun += transition.stun;
    this.karma += transition.karma;
    if (transition.rolledKnockdown) this.testCount += 1;
    return true;
  }

  /** Encodes the health levels before and after `delta` as one number. */
  #getThresholdKey(delta: Omit<CombatantCounters, "karma">): number {
    const { state, damage, stun } = this;
    const before = this.#stateCache.getHealthLevel(state.variant, damage, stun);
    return before * 3 + this.#stateCache.getHealthLevel(state.variant, damage + delta.damage, stun + delta.stun);
  }

  *#resolveTransition(intents: readonly Intent[]): RollProcedure<Transition> {
    const { snapshot } = this;
    try {
      const resolution = yield* resolveIntents(snapshot, intents, RESOLUTION_CONTEXT);
      const { change, knockdown } = resolution;
      const { damage = 0, stun = 0, karma = 0 } = change.deltas;
      const state = this.#stateCache.applyChange(this.state, snapshot, change);
      const transition = {
        state,
        damage,
        stun,
        karma,
        rolledKnockdown: knockdown !== null,
        isCacheable: isResolutionCacheable(resolution),
      };
      // Many roll sequences give the same transition, so share one object to limit memory use.
      const key = [damage, stun, karma, transition.rolledKnockdown, transition.isCacheable].join();
      return this.#cache.getOrCompute(state.incomingTransitions as Map<string, Transition>, key, () => transition);
    } catch (error) {
      if (!(error instanceof ActionError)) throw error;
      return { state: null, damage: 0, stun: 0, karma: 0, rolledKnockdown: false, isCacheable: true };
    }
  }
}
