import { type ActorSnapshot, hasStatus, type ActorSourceData } from "../rules/actor-snapshot.ts";
import type { EffectSnapshot } from "../rules/effect-snapshot.ts";
import type { GameTime } from "../core/game-time.ts";
import type { ItemSnapshot } from "../rules/item-snapshot.ts";
import type { ActorChange } from "../rules/changes/actor-change.ts";
import { Draft, isEmptyChange, getStateAfterChange, subtractList } from "../rules/changes/draft.ts";
import { hasIncapacitatingStatus } from "../rules/changes/effects.ts";
import { isIncapacitated } from "../rules/changes/health-statuses.ts";
import { ROUND_SECONDS } from "../rules/tables/combat.ts";
import type { MemoCache } from "./memo-cache.ts";

/**
 * The simulated time is constant, and each round moves the combatants' timestamps back instead, so that states recur
 * across rounds.
 */
export const SIMULATION_TIME: GameTime = { now: 0, fight: "forecast", round: "forecast.2" };
const PREVIOUS_ROUND = "forecast.1";
const EARLIER_ROUND = "forecast.0";

/** The counters that have too many values to be part of a state's cache key. */
export interface CombatantCounters {
  damage: number;
  stun: number;
  karma: number;
}

/** A combatant's derived data under one set of effects. It is all that an opponent's plans can read. */
export interface SnapshotVariant {
  derived: ActorSnapshot;
  /** 0 (standing), 1 (unconscious) or 2 (dead), indexed by stun and then by damage. */
  healthLevels: number[][];
  plans: Map<string, PlanCache>;
}

/** Cached plans, keyed by the opponent's variant and then by subject. */
export type PlanCache = Map<SnapshotVariant | null, Map<unknown, unknown>>;

/** Cached combatant state. Excludes `damage`, `stun` and `karma`; the cache key includes only `karma > 0`. */
export interface CombatantState {
  snapshot: ActorSnapshot;
  variant: SnapshotVariant;
  isStanding: boolean;
  surprised: boolean;
  knockedDown: boolean;
  hasReaction: boolean;
  hasTimedEffect: boolean;
  /** Shared by the states that are equal in every field that a plan reads. */
  plans: PlanCache;
  /** Cached initiative tests, indexed by the Karma available for talents. */
  initiativeTests: unknown[];
  /** Cached transitions from this state, by batch key. */
  transitions: Map<number, unknown>;
  /** The distinct transitions that lead to this state. */
  incomingTransitions: Map<string, unknown>;
  nextRoundState: CombatantState | null;
}

/** Gives equal effects equal ids, regardless of their cause and expiry, so that states recur. */
function appendEffect(effects: EffectSnapshot[], effect: EffectSnapshot): EffectSnapshot[] {
  const { statuses, timed } = effect;
  let id = timed ? JSON.stringify([statuses, { ...timed, expires: 0 }]) : statuses.join();
  while (effects.some((existing) => existing.id === id)) id += "+";
  return [...effects, { ...effect, id }];
}

/** Subtracts `seconds` from each effect's expiry. An effect with more than `maxSeconds` left never expires. */
export function advanceEffectTime(
  effects: readonly EffectSnapshot[],
  seconds: number,
  maxSeconds = Infinity,
): EffectSnapshot[] {
  return effects.map((effect) => {
    const { timed } = effect;
    if (!timed || timed.expires === null) return effect;
    const expires = timed.expires - seconds;
    return { ...effect, timed: { ...timed, expires: expires > maxSeconds ? null : expires } };
  });
}

const getQuantity = ({ data }: ItemSnapshot) => ("quantity" in data ? data.quantity : 1);
const isPersistentUsageRecord = (usageRecord: string) => !usageRecord.endsWith(SIMULATION_TIME.round);

/** Interns the states of one combatant. */
export class CombatantStateCache {
  readonly #derive: (sourceData: ActorSourceData) => ActorSnapshot;
  readonly #cache: MemoCache;
  readonly #variants = new Map<string, SnapshotVariant>();
  readonly #states = new Map<string, CombatantState>();

  constructor(derive: (sourceData: ActorSourceData) => ActorSnapshot, cache: MemoCache) {
    this.#derive = derive;
    this.#cache = cache;
  }

  getState(sourceData: ActorSourceData): CombatantState {
    const cache = this.#cache;
    const { play, magic, effects, items } = sourceData;
    const { spell, method, woven, wovenIn } = magic.casting ?? {};
    const quantities = items.map(getQuantity);
    const variantKey = [
      effects.map(({ id }) => id),
      quantities.flatMap((quantity, index) => (quantity ? [] : index)),
    ].join("/");
    const planKeyParts = [
      play.wounds,
      play.recoveries,
      play.karma > 0,
      play.marks.filter(isPersistentUsageRecord),
      spell,
      method,
      woven,
    ];
    const stateKeyParts = [play.dazed, play.marks, wovenIn, quantities, effects.map(({ timed }) => timed?.expires)];

    return cache.getOrCompute(this.#states, [variantKey, ...planKeyParts, ...stateKeyParts].join("/"), () => {
      const variant = cache.getOrCompute(this.#variants, variantKey, () => ({
        derived: this.#derive({ ...sourceData, statuses: effects.flatMap(({ statuses }) => statuses) }),
        healthLevels: [],
        plans: new Map(),
      }));
      return {
        snapshot: { ...variant.derived, play, magic, effects, items },
        variant,
        isStanding: !hasIncapacitatingStatus(effects),
        surprised: hasStatus(variant.derived, "surprised"),
        knockedDown: hasStatus(variant.derived, "knockedDown"),
        hasReaction: variant.derived.abilities.some(({ data }) => data.rules.some(({ kind }) => kind === "react")),
        hasTimedEffect: effects.some(({ timed }) => timed),
        plans: cache.getOrCompute(variant.plans, planKeyParts.join("/"), () => new Map()),
        initiativeTests: [],
        transitions: new Map(),
        incomingTransitions: new Map(),
        nextRoundState: null,
      };
    });
  }

  /** Returns the state after `change`, as a writer would store it. `snapshot` must be in `state`. */
  applyChange(state: CombatantState, snapshot: ActorSnapshot, change: ActorChange): CombatantState {
    const { damage: _damage, stun: _stun, ...deltas } = change.deltas;
    if (isEmptyChange({ ...change, deltas })) return state;
    const { added = [], removed, supplies, magic } = change;
    const adjustQuantity = (item: ItemSnapshot, delta = 0) =>
      delta ? ({ ...item, data: { ...item.data, quantity: getQuantity(item) + delta } } as ItemSnapshot) : item;
    return this.getState({
      ...snapshot,
      play: { ...snapshot.play, ...getStateAfterChange(snapshot, change) },
      magic: magic ? { ...snapshot.magic, ...magic.to } : snapshot.magic,
      effects: added.reduce(appendEffect, subtractList(snapshot.effects, removed)),
      items: supplies ? snapshot.items.map((item) => adjustQuantity(item, supplies[item.id])) : snapshot.items,
    });
  }

  getNextRoundState(state: CombatantState): CombatantState {
    if (state.nextRoundState) return state.nextRoundState;
    const { snapshot } = state;
    const { play, magic, effects } = snapshot;
    const { casting } = magic;
    const wovenIn = casting?.wovenIn === SIMULATION_TIME.round ? PREVIOUS_ROUND : EARLIER_ROUND;
    const nextState = this.getState({
      ...snapshot,
      play: { ...play, marks: play.marks.filter(isPersistentUsageRecord) },
      magic: casting?.wovenIn.startsWith(SIMULATION_TIME.fight)
        ? { ...magic, casting: { ...casting, wovenIn } }
        : magic,
      effects: advanceEffectTime(effects, ROUND_SECONDS),
    });
    if (this.#cache.reserveEntry()) state.nextRoundState = nextState;
    return nextState;
  }

  /** Returns 0 (standing), 1 (unconscious) or 2 (dead) for a variant with `damage` and `stun`. */
  getHealthLevel({ derived, healthLevels }: SnapshotVariant, damage: number, stun: number): number {
    return ((healthLevels[stun] ??= [])[damage] ??= calculateHealthLevel({
      ...derived,
      play: { ...derived.play, damage, stun },
    }));
  }
}

function calculateHealthLevel(snapshot: ActorSnapshot): number {
  const withoutUnconsciousness = { ...snapshot, ratings: { ...snapshot.ratings, unconsciousness: null } };
  return Number(isIncapacitated(new Draft(snapshot))) + Number(isIncapacitated(new Draft(withoutUnconsciousness)));
}
