import { runProcedureSync } from "../core/procedure.ts";
import { getRollLevel, type RollResult, isSuccess } from "../rules/dice/success.ts";
import type { RollProcedure, RollRequest } from "../rules/checks/perform.ts";
import type { RandomSource } from "./seeded-dice.ts";

/**
 * A node in the trie of a procedure's observed runs: the next roll `request` with its `children` by roll key, or the
 * `outcome` if the procedure needs no roll.
 */
export class RollTrieNode<Outcome> {
  request: RollRequest | null = null;
  children: (RollTrieNode<Outcome> | Outcome | undefined)[] | null = null;
  outcome: Outcome | undefined = undefined;
}

/** Maps a roll to an integer key that captures everything the procedure reads from it. */
export type RollKeyFunction = (rolled: RollResult, request: RollRequest) => number;

/** A roll of all ones has only one possible total, so it takes the unused key 0. */
export const getTotalKey: RollKeyFunction = ({ total, allOnes }) => (allOnes ? 0 : total);
export const getTotalAndBonusDieKey: RollKeyFunction = (rolled, request) =>
  2 * getTotalKey(rolled, request) + (rolled.bonusDie ? 1 : 0);
export const getSuccessKey: RollKeyFunction = (rolled, { difficulty }) =>
  Number(isSuccess(getRollLevel(rolled, difficulty ?? 1)));

/**
 * Memoizes pure rule functions. Stores at most `capacity` results and never evicts; later misses are recomputed.
 * `capacity = 0` disables the cache and gives identical results.
 */
export class MemoCache {
  #remainingCapacity: number;
  readonly #dice: RandomSource;
  readonly #rolls: RollResult[] = [];
  #rollCount = 0;

  constructor(capacity: number, dice: RandomSource) {
    this.#remainingCapacity = capacity;
    this.#dice = dice;
  }

  /**
   * Stores `value` if there is capacity, and returns it, for `map.get(key) ?? cache.storeValue(map, key, compute())`.
   */
  storeValue<Key, Value>(map: Map<Key, Value>, key: Key, value: Value): Value {
    if (this.reserveEntry()) map.set(key, value);
    return value;
  }

  getOrCompute<Key, Value>(map: Map<Key, Value>, key: Key, compute: () => Value): Value {
    return map.get(key) ?? this.storeValue(map, key, compute());
  }

  /** Takes one unit of capacity. Returns false if the cache is full. */
  reserveEntry(): boolean {
    if (!this.#remainingCapacity) return false;
    this.#remainingCapacity -= 1;
    return true;
  }

  /**
   * Rolls dice along the trie from `root` and returns the cached outcome. Returns undefined on a miss, after which
   * `extendTrie` must be called.
   */
  traverseTrie<Outcome>(root: RollTrieNode<Outcome>, getRollKey: RollKeyFunction): Outcome | undefined {
    let node: RollTrieNode<Outcome> | Outcome | undefined = root;
    this.#rollCount = 0;
    while (node instanceof RollTrieNode) {
      if (!node.request) return node.outcome;
      const rolled: RollResult = (this.#rolls[this.#rollCount++] = this.#dice.roll(node.request));
      node = node.children?.[getRollKey(rolled, node.request)];
    }
    return node;
  }

  /** Runs `procedure` with the rolls that `traverseTrie` has just made, then with new ones, and caches the path. */
  extendTrie<Outcome>(
    root: RollTrieNode<Outcome>,
    getRollKey: RollKeyFunction,
    procedure: RollProcedure<Outcome>,
  ): Outcome {
    let node = root;
    let rollKey = 0;
    let rollCount = 0;
    const addChild = <Child extends RollTrieNode<Outcome> | Outcome>(child: Child) =>
      this.reserveEntry() ? ((node.children ??= [])[rollKey] = child) : child;
    const outcome = runProcedureSync(procedure, (request) => {
      if (rollCount)
        node = (node.children?.[rollKey] as RollTrieNode<Outcome> | undefined) ?? addChild(new RollTrieNode<Outcome>());
      node.request ??= request;
      const rolled =
        rollCount++ < this.#rollCount ? (this.#rolls[rollCount - 1] as RollResult) : this.#dice.roll(request);
      rollKey = getRollKey(rolled, request);
      return rolled;
    });
    return rollCount ? addChild(outcome) : (node.outcome = outcome);
  }
}
