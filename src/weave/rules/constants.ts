/** Constants of weave magic. The base rules are Reign's; docs/weave.md gives the evidence for each. */

export const DIE_FACE_COUNT = 10;
export const MAX_POOL_SIZE = 10;
export const MIN_SET_WIDTH = 2;

export const DIE_KINDS = ["normal", "expert", "master"] as const;
export type DieKind = (typeof DIE_KINDS)[number];

export const WEAVE_STATS = ["body", "coordination", "sense", "knowledge", "command", "charm"] as const;
export type WeaveStat = (typeof WEAVE_STATS)[number];

export const TRADITIONS = ["wizard", "cleric", "sorcerer"] as const;
export type Tradition = (typeof TRADITIONS)[number];
export const CASTING_STAT: Record<Tradition, WeaveStat> = {
  wizard: "knowledge",
  cleric: "knowledge",
  sorcerer: "command",
};

/** The skills that the rules refer to. `student` is a specialist's Student skill for their school. */
export const CORE_SKILLS = ["casting", "fight", "parry", "dodge", "student"] as const;
export type CoreSkill = (typeof CORE_SKILLS)[number];

export const HIT_LOCATIONS = ["head", "torso", "rightArm", "leftArm", "rightLeg", "leftLeg"] as const;
export type HitLocation = (typeof HIT_LOCATIONS)[number];
/**
 * For each location, the range of set heights that hit it (`from` to `to`, inclusive) and its number of health boxes.
 */
export const HIT_LOCATION_TABLE: Record<HitLocation, { from: number; to: number; boxes: number }> = {
  head: { from: 10, to: 10, boxes: 4 },
  torso: { from: 7, to: 9, boxes: 10 },
  rightArm: { from: 5, to: 6, boxes: 5 },
  leftArm: { from: 3, to: 4, boxes: 5 },
  rightLeg: { from: 2, to: 2, boxes: 5 },
  leftLeg: { from: 1, to: 1, boxes: 5 },
};

export const WEAVE_POINTS_PER_DIE: Record<DieKind, number> = { normal: 1, expert: 2, master: 5 };
export const BUILD_FACTOR: Record<DieKind, number> = { normal: 1, expert: 2, master: 4 };
export const CASTING_COST = { activation: 1, failure: 2, minimum: 1 };
export const CASTING_DISCOUNT = { sorcerer: 1, shown: 1, favoured: 2, specialist: 2 };
/** Casting limits, as multiples of the casting skill's rank. */
export const LIMIT_MULTIPLIER = { intensity: 2, sacrifice: 3, build: 5 };
/** Weave points that Arcane Blood gives per health box. */
export const BLOOD_POINTS_PER_BOX = { shock: 1, killing: 2, sacrifice: 3 };
export const LEARNING_COST = { skill: 1, belowIntensity: 2, minimum: 1 };

export const POWER_QUALITIES = ["attack", "defend", "useful", "robust"] as const;
export type PowerQuality = (typeof POWER_QUALITIES)[number];
/** The amount that each quality adds to the price of a die. This is our interpretation of the rules. */
export const QUALITY_PRICE = 1;

export const HOLY_SYMBOLS = ["none", "shown", "favoured"] as const;
export type HolySymbol = (typeof HOLY_SYMBOLS)[number];

export const WEAVE_ITEM_KINDS = [
  "wondrous",
  "weapon",
  "armor",
  "shield",
  "potion",
  "oil",
  "ring",
  "rod",
  "scroll",
  "book",
  "staff",
  "wand",
] as const;
export const ITEM_USAGE_KINDS = ["none", "once", "charges", "daily"] as const;

/** Bonus dice, indexed by enchantment level from +0. */
export const WEAPON_BONUS: Partial<Record<DieKind, number>>[] = [
  {},
  { normal: 1 },
  { expert: 1 },
  { normal: 2 },
  { master: 1 },
  { normal: 3 },
];
export const ARMOR_BONUS = [
  { rating: 0, boxes: 0 },
  { rating: 1, boxes: 0 },
  { rating: 2, boxes: 0 },
  { rating: 2, boxes: 1 },
  { rating: 3, boxes: 1 },
  { rating: 5, boxes: 0 },
];
/** The alternative form of +5 armor. */
export const HARDY_ARMOR = { rating: 3, boxes: 2 };

export const WEAVE_BOUNDS = {
  face: { min: 1, max: DIE_FACE_COUNT },
  rank: { min: 0, max: 20 },
  dice: { min: 0, max: 100 },
  modifier: { min: -20, max: 20 },
  actions: { min: 1, max: 5 },
  plus: { min: 0, max: 5 },
  points: { min: 0, max: 100_000 },
};
export const MAX_WEAVE_NAME_LENGTH = 200;
