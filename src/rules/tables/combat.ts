import type { Confidence, CombatOption, Stat, Status, TestTag } from "../constants.ts";

export interface TableModifier {
  stat: Stat;
  value: number;
  tags?: TestTag[];
  except?: TestTag;
}

interface ModifierRow {
  confidence: Confidence;
  modifiers: TableModifier[];
}

interface OptionRow extends ModifierRow {
  /** The option takes a number, which multiplies its modifiers. */
  counted?: true;
  /** When the option costs Strain: with each close attack, or at the start of each round. */
  strain?: "attack" | "round";
}

export const ROUND_SECONDS = 10;
export const CLOSE_ATTACK_TAGS: TestTag[] = ["meleeAttack", "unarmedAttack"];
const CLOSE_DAMAGE_TAGS: TestTag[] = ["meleeDamage", "unarmedDamage"];

export const OPTION_TABLE: Record<CombatOption, OptionRow> = {
  aggressiveAttack: {
    confidence: "two-sources",
    strain: "attack",
    modifiers: [
      { stat: "declaredStep", value: 3, tags: [...CLOSE_ATTACK_TAGS, ...CLOSE_DAMAGE_TAGS] },
      { stat: "incomingStep", value: 3 },
    ],
  },
  defensiveStance: {
    confidence: "two-sources",
    modifiers: [
      { stat: "physicalDefense", value: 3 },
      { stat: "step", value: -3 },
    ],
  },
  calledShot: { confidence: "two-sources", modifiers: [{ stat: "declaredStep", value: -3, tags: ["attack"] }] },
  attackToKnockDown: { confidence: "two-sources", modifiers: [] },
  attackToStun: { confidence: "two-sources", modifiers: [] },
  splittingMovement: { confidence: "two-sources", modifiers: [{ stat: "physicalDefense", value: -2 }] },
  givingGround: {
    confidence: "one-source",
    counted: true,
    strain: "round",
    modifiers: [{ stat: "physicalDefense", value: 1 }],
  },
  goingInsideShield: {
    confidence: "two-sources",
    counted: true,
    modifiers: [{ stat: "step", value: -1, tags: ["initiative"] }],
  },
  setAgainstCharge: {
    confidence: "one-source",
    counted: true,
    modifiers: [{ stat: "declaredStep", value: 1, tags: ["meleeDamage"] }],
  },
};

/** The attack step modifier for Going Inside a Shield after losing the initiative. */
export const OUTSIDE_SHIELD_STEPS = -2;
export const BLINDSIDE_STEPS = 2;

const OFF_GUARD_MODIFIERS: TableModifier[] = [
  { stat: "physicalDefense", value: -3 },
  { stat: "spellDefense", value: -3 },
];

/**
 * Modifiers of statuses. In addition, full cover (recalled) prevents attacks on the actor, and surprise prevents it
 * from acting.
 */
export const STATUS_TABLE: Partial<Record<Status, ModifierRow>> = {
  knockedDown: { confidence: "two-sources", modifiers: [{ stat: "step", value: -3 }, ...OFF_GUARD_MODIFIERS] },
  surprised: { confidence: "one-source", modifiers: OFF_GUARD_MODIFIERS },
  harried: { confidence: "one-source", modifiers: [{ stat: "step", value: -2 }] },
  darkness: { confidence: "two-sources", modifiers: [{ stat: "step", value: -3, except: "knockdown" }] },
  perfectDarkness: { confidence: "one-source", modifiers: [{ stat: "step", value: -5 }] },
  partialCover: { confidence: "one-source", modifiers: [{ stat: "incomingStep", value: -2 }] },
};

/** Step modifiers for attack and damage, by range band. Confidence: a later edition. */
export const RANGE_STEPS = { short: 0, medium: -2, long: -3 };

/**
 * Added to the damage in excess of the Wound Threshold to give the Knockdown Test's difficulty. Confidence: one source.
 */
export const KNOCKDOWN_OFFSET = 3;

/** The difficulty of dispelling, by a spell's Circle or a talent's rank from 1 to 15. Confidence: two sources. */
export const DISPEL_TABLE = [7, 9, 10, 12, 13, 14, 15, 17, 18, 20, 21, 22, 24, 25, 26];
