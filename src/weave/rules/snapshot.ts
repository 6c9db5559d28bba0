import type { StoredHealthState } from "../../core/health-state.ts";
import type { OperationLog } from "../../core/operation-log.ts";
import type { WeavePool } from "./pool.ts";
import {
  type CoreSkill,
  type DieKind,
  type WEAVE_ITEM_KINDS,
  type HitLocation,
  HIT_LOCATIONS,
  type PowerQuality,
  type WeaveStat,
  type Tradition,
  type ITEM_USAGE_KINDS,
} from "./constants.ts";

/** Plain snapshots of casters and mobs, which the weave rules read. */

export const WEAVE_DAMAGE_KINDS = ["shock", "killing"] as const;
export type WeaveDamageKind = (typeof WEAVE_DAMAGE_KINDS)[number];
/** For each damage kind, the amount to add to the set's width, or null for no damage of that kind. */
export type WeaveDamageBonus = Record<WeaveDamageKind, number | null>;

export const WEAVE_COUNTERS = [
  "points",
  "experience",
  "members",
  ...HIT_LOCATIONS.flatMap((location) => WEAVE_DAMAGE_KINDS.map((kind) => `${location}_${kind}` as const)),
] as const;
export type WeaveCounter = (typeof WEAVE_COUNTERS)[number];

/** A spell, or the power of a magic item. Prices are per normal die. */
export interface WeavePower {
  dice: WeavePool;
  price: number;
  qualities: PowerQuality[];
  /** `dice` is the number of dice that the extra covers, or null for all. */
  extras: { name: string; price: number; dice: number | null }[];
  flaws: { name: string; price: number }[];
  school: string;
  domain: string;
  harm: WeaveDamageBonus;
  /** Whether `harm` is healed instead of dealt. */
  heals: boolean;
}

interface BaseItemSnapshot {
  id: string;
  name: string;
  img: string;
  power: WeavePower;
}

export interface WeaveSpellSnapshot extends BaseItemSnapshot {
  /** Whether the spell has been named, after which it cannot be edited. */
  fixed: boolean;
  rank: number;
  /** The experience paid for its ranks beyond the normal price of a skill. */
  premium: number;
}

export interface WeaveItemSnapshot extends BaseItemSnapshot {
  kind: (typeof WEAVE_ITEM_KINDS)[number];
  plus: number;
  equipped: boolean;
  /** The name of the skill used with a weapon. Empty means Fight. */
  wielded: string;
  harm: WeaveDamageBonus;
  armorRating: number;
  covers: HitLocation[];
  /** Whether +5 armor has the form with more health boxes. */
  hardy: boolean;
  uses: (typeof ITEM_USAGE_KINDS)[number];
  charges: number;
  used: number;
}

export const POWER_USES = ["useful", "attack", "defend", "heal"] as const;
export type PowerUse = (typeof POWER_USES)[number];

/** An active freeform effect. It starts in world clock round `from` and lasts `rounds` rounds. */
export interface FreeformEffect {
  id: string;
  name: string;
  dice: WeavePool;
  use: PowerUse;
  from: number;
  rounds: number;
}

export interface Specialty {
  school: string;
  barred: string[];
}

export interface WeaveActorState extends Record<WeaveCounter, number>, OperationLog<WeaveChange> {
  shaped: FreeformEffect[];
  specialty: Specialty | null;
  healthState?: StoredHealthState;
}

export interface WeaveSkill {
  rank: number;
  /** The kind of one of its dice. */
  die: DieKind;
}

interface BaseActorSnapshot {
  name: string;
  play: WeaveActorState;
  spells: WeaveSpellSnapshot[];
  items: WeaveItemSnapshot[];
}

export interface CasterSnapshot extends BaseActorSnapshot {
  kind: "caster";
  tradition: Tradition;
  /** The maximum of its weave points, if it has one. */
  weave?: { max: number };
  stats: Record<WeaveStat, number>;
  core: Record<CoreSkill, WeaveSkill>;
  skills: (WeaveSkill & { name: string; withStat: WeaveStat })[];
  /** A cleric's favoured domains, as free text. */
  domains: string;
}

/** Unworthy opponents, who roll one die each. */
export interface MobSnapshot extends BaseActorSnapshot {
  kind: "mob";
  threat: number;
  harm: WeaveDamageBonus;
}

export type WeaveActorSnapshot = CasterSnapshot | MobSnapshot;

/** The current `round` of the world clock, and whether a combat is advancing it (`fighting`). */
export interface WeaveClock {
  round: number;
  fighting: boolean;
}

export const getRemainingRounds = ({ from, rounds }: FreeformEffect, { round }: WeaveClock): number =>
  Math.max(0, Math.min(rounds, from + rounds - round));

export const getRemainingItemUses = ({ uses, charges, used }: WeaveItemSnapshot): number =>
  uses === "none" ? 0 : Math.max(0, (uses === "once" ? 1 : charges) - used);

export const ITEM_COUNTERS = ["rank", "premium", "used"] as const;

export type ItemCounters = Partial<Record<(typeof ITEM_COUNTERS)[number], number>>;

/** The change that an operation makes. Numbers are deltas, so it can be undone after later changes. */
export interface WeaveChange {
  deltas: Partial<Record<WeaveCounter, number>>;
  /** Item counter deltas, keyed by item id. */
  tallies?: Record<string, ItemCounters>;
  began?: FreeformEffect[];
  ended?: FreeformEffect[];
  /** Rounds added to freeform effects, keyed by effect id. */
  rounds?: Record<string, number>;
  specialty?: Specialty | null;
  /** The id of the operation that this one corrects. */
  on?: string;
}
