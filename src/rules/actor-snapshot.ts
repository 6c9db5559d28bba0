import type { StoredHealthState } from "../core/health-state.ts";
import type { OperationLog } from "../core/operation-log.ts";
import { ActionError } from "../core/action-error.ts";
import { createLocalizedLabel, type Label, createLiteralLabel, type Term, type Sum, sumValues } from "../core/terms.ts";
import type { EffectSnapshot } from "./effect-snapshot.ts";
import type { Modifier } from "./automation/modifier.ts";
import type { AbilityData } from "./items/ability-fields.ts";
import type { ItemSnapshot } from "./item-snapshot.ts";
import type { WeaponData } from "./items/weapon.ts";
import type { Purse } from "./character/currency.ts";
import type { AdvancementData } from "./advancement/advancement-data.ts";
import type { Ledger, LegendTotals } from "./advancement/ledger.ts";
import type { ActorChange } from "./changes/actor-change.ts";
import type {
  DifficultySource,
  ArmorType,
  Attribute,
  CombatOption,
  Counter,
  Rating,
  Status,
  TestTag,
} from "./constants.ts";
import type { MagicState } from "./magic/state.ts";

export type KarmaUse = "no" | "optional" | "required";

/** A talent, a skill, or an attribute used by default in place of a talent. */
export interface Ability {
  id: string;
  contentId: string;
  name: string;
  img: string;
  /** `granted` abilities come from a timed effect. */
  source: "talent" | "skill" | "default" | "granted";
  data: AbilityData;
  isDisciplineTalent: boolean;
  karma: KarmaUse;
  /** Maximum Karma Points per test. */
  karmaLimit: number;
  /** Attribute step, rank and bonus, before situational modifiers. Null if the ability has no test. */
  base: Term[] | null;
}

/** A means of attack: a weapon item, an unarmed or tail attack, or an attack in a creature's stat block. */
export interface Weapon extends Pick<WeaponData, "kind" | "damage" | "minStrength" | "size" | "range" | "ammunition"> {
  id: string;
  label: Label;
  img: string;
  /** A stat block's attack step. If set, `damage` is the full damage step and Strength is not added. */
  step: number | null;
  against: DifficultySource;
  armor: ArmorType;
  /** Whether each attack consumes one. */
  thrown: boolean;
  /** The restricting fields whose values are not confirmed for first edition. */
  unconfirmedFields: readonly ("minStrength" | "size" | "range")[];
}

export interface CreaturePower {
  name: string;
  step: number | null;
  against: DifficultySource;
}

/** An actor's counters, usage records and operation log, read from `system.play`. */
export interface ActorState extends Record<Counter, number>, OperationLog<ActorChange> {
  /** Usage records of limited abilities, each formatted as "key@period". */
  marks: string[];
  /** Absent for an actor that is not stored, whose statuses count as reconciled. */
  healthState?: StoredHealthState;
}

/** Values derived from an actor's items and entered stats. */
export interface ActorDerivedData {
  /** Attribute values. Null for a creature, which has only steps. */
  values: Record<Attribute, Sum> | null;
  steps: Record<Attribute, number | null>;
  /** Null for a rating that a creature lacks, such as the Unconsciousness Rating of one that cannot be knocked out. */
  ratings: Record<Rating, Sum | null>;
  flight: { combat: number; full: number } | null;
  /** The initiative and knockdown steps, before talents. Null if the actor cannot make that test. */
  initiative: Term[] | null;
  knockdown: Term[] | null;
  armorPenalty: Term[];
  shieldArmor: number;
  circle: number;
  legend: LegendTotals;
  /** A creature's Spellcasting step. */
  spellcasting: number | null;
  karmaTags: readonly TestTag[];
  modifiers: Modifier[];
  abilities: Ability[];
  weapons: Weapon[];
  powers: CreaturePower[];
}

/** The stored data that all actor types share. */
export interface ActorSourceData {
  uuid: string;
  name: string;
  items: ItemSnapshot[];
  effects: EffectSnapshot[];
  statuses: string[];
  /** Combat options: 0 if not declared, otherwise 1, or the declared number for an option that takes one. */
  options: Record<CombatOption, number>;
  /** The values that Active Effects have written to the documented `system.bonuses` keys. */
  bonuses: Record<string, number>;
  play: ActorState;
  ledger: Ledger;
  growth: AdvancementData;
  magic: MagicState;
  purse: Purse;
}

/** A plain snapshot of a character or creature. Procedures read no other actor data. */
export interface ActorSnapshot extends ActorSourceData, ActorDerivedData {}

export const hasStatus = (snapshot: ActorSnapshot, status: Status): boolean => snapshot.statuses.includes(status);
export const getRating = (snapshot: ActorSnapshot, ratingName: Rating): number =>
  snapshot.ratings[ratingName]?.value ?? 0;

/** Throws an `ActionError` if the actor has any of `blockingStatuses`. */
export function requireCanAct(
  snapshot: ActorSnapshot,
  blockingStatuses: Status[] = ["dead", "unconscious", "surprised"],
): void {
  const status = blockingStatuses.find((candidate) => hasStatus(snapshot, candidate));
  if (status)
    throw new ActionError("cannotAct", {
      name: createLiteralLabel(snapshot.name),
      status: createLocalizedLabel(`Status.${status}`),
    });
}

/** Returns a rating without armor or magic: its base value plus race and Circle modifiers. */
export function getNaturalRating({ ratings, modifiers }: ActorSnapshot, ratingName: Rating): number {
  return (
    (ratings[ratingName]?.parts[0]?.value ?? 0) +
    sumValues(modifiers.filter(({ stat, innate }) => innate && stat === ratingName))
  );
}

/** Returns whether the actor has a Horror Mark on `victimUuid`, which lets it ignore the victim's magical defenses. */
export const hasHorrorMarkOn = ({ effects }: ActorSnapshot, victimUuid: string): boolean =>
  effects.some(({ timed }) => timed?.victim === victimUuid);
