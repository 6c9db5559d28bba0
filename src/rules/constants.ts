/** Enumerations shared by content, chat cards and rules. */

export const ATTRIBUTES = ["dex", "str", "tou", "per", "wil", "cha"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const DEFENSES = ["physicalDefense", "spellDefense", "socialDefense"] as const;
export type Defense = (typeof DEFENSES)[number];

export const RATINGS = [
  ...DEFENSES,
  "physicalArmor",
  "mysticArmor",
  "deathRating",
  "unconsciousness",
  "woundThreshold",
  "recoveryTests",
  "combatMove",
  "fullMove",
  "carry",
  "lift",
  "karmaMax",
  "karmaStep",
] as const;
export type Rating = (typeof RATINGS)[number];

/**
 * Stats that modify the actor's own tests: the step, the result, an extra die (given as a step), or a fixed difficulty.
 */
export const TEST_STATS = ["step", "result", "extraDie", "extraDieBurn", "difficulty"] as const;
/**
 * Stats that content can modify. `incomingStep` applies to tests that target the actor, and `range` offsets range
 * penalties.
 */
export const STATS = [
  ...TEST_STATS,
  "incomingStep",
  "knockdownDifficulty",
  "range",
  ...ATTRIBUTES,
  ...RATINGS,
] as const;
/**
 * `declaredStep` is a combat option's step modifier. Its value for the Damage Test is fixed when the attack is rolled.
 */
export type Stat = (typeof STATS)[number] | "declaredStep";

export const WEAPON_KINDS = ["melee", "missile", "thrown", "unarmed"] as const;
export type WeaponKind = (typeof WEAPON_KINDS)[number];

/**
 * Test categories. `soleInitiative` is an Initiative Test that ignores armor and excludes other initiative talents,
 * `offHandAttack` is made with a second, smaller weapon, and `revival` is a test that a dead actor may make.
 */
export const TEST_TAGS = [
  ...ATTRIBUTES,
  "attack",
  "meleeAttack",
  "missileAttack",
  "thrownAttack",
  "unarmedAttack",
  "offHandAttack",
  "damage",
  "meleeDamage",
  "missileDamage",
  "thrownDamage",
  "unarmedDamage",
  "mountDamage",
  "initiative",
  "soleInitiative",
  "knockdown",
  "recovery",
  "revival",
  "social",
  "spellcasting",
  "threadWeaving",
  "spellEffect",
  "allySocialAction",
] as const;
export type TestTag = (typeof TEST_TAGS)[number];

export const SUCCESS_LEVELS = ["poor", "failure", "average", "good", "excellent", "extraordinary"] as const;
export type SuccessLevel = (typeof SUCCESS_LEVELS)[number];

export const ARMOR_TYPES = ["physical", "mystic", "none"] as const;
export type ArmorType = (typeof ARMOR_TYPES)[number];

/**
 * The source of a talent's difficulty. Defenses and steps are read from the target; `askedDice` rolls as many D6 as the
 * player enters.
 */
export const DIFFICULTY_SOURCES = [
  "unknown",
  "none",
  ...DEFENSES,
  "higherOfSocialAndSpellDefense",
  "willpowerStep",
  "toughnessStep",
  "strengthStep",
  "difficulty",
  "askedDice",
  "opposingResult",
  "poisonStep",
  "weaponDamageStep",
  "weavingDifficulty",
] as const;
export type DifficultySource = (typeof DIFFICULTY_SOURCES)[number];

/** The possible sources of an Effect Test's difficulty. */
export const EFFECT_DIFFICULTY_SOURCES = [
  "none",
  ...DEFENSES,
  "willpowerStep",
  "toughnessStep",
  "strengthStep",
] as const;

export const STATUSES = [
  "dead",
  "unconscious",
  "knockedDown",
  "surprised",
  "harried",
  "blindsided",
  "partialCover",
  "fullCover",
  "darkness",
  "perfectDarkness",
  "blind",
  "invisible",
  "fly",
] as const;
export type Status = (typeof STATUSES)[number];

export const COUNTERS = ["damage", "stun", "dazed", "wounds", "karma", "recoveries", "days"] as const;
/**
 * `stun` is the non-lethal portion of `damage`, and `dazed` is 1 from stun damage until the next Recovery Test.
 * `recoveries` counts the Recovery Tests used today, and `days` the new days started.
 */
export type Counter = (typeof COUNTERS)[number];

export const COMBAT_OPTIONS = [
  "aggressiveAttack",
  "defensiveStance",
  "calledShot",
  "attackToKnockDown",
  "attackToStun",
  "splittingMovement",
  "givingGround",
  "goingInsideShield",
  "setAgainstCharge",
] as const;
export type CombatOption = (typeof COMBAT_OPTIONS)[number];

/** How well a value is confirmed for first edition. `own` marks homebrew content. */
export const CONFIDENCE_LEVELS = ["rulebook", "two-sources", "one-source", "other-edition", "recalled", "own"] as const;
export type Confidence = (typeof CONFIDENCE_LEVELS)[number];
export const isConfirmed = (confidence: string): boolean => confidence !== "other-edition" && confidence !== "recalled";

/** Roles by which procedures look up talents. */
export const TALENT_ROLES = [
  "none",
  "durability",
  "matrix",
  "spellcasting",
  "threadWeaving",
  "karmaRitual",
  "versatility",
  "ghostMaster",
  "literacy",
  "readMagic",
  "holdThread",
] as const;
export type TalentRole = (typeof TALENT_ROLES)[number];

export const MATRIX_KINDS = ["basic", "enhanced", "armored", "shared"] as const;
export type MatrixKind = (typeof MATRIX_KINDS)[number];

/** Degrees of Horror corruption of astral space. */
export const ASTRAL_REGIONS = ["safe", "open", "tainted", "corrupt"] as const;
export type AstralRegion = (typeof ASTRAL_REGIONS)[number];

/** What a spell's Effect Test does. */
export const SPELL_USES = ["unknown", "damage", "healing", "dispel", "other"] as const;

export { mapFromKeys } from "../core/objects.ts";
