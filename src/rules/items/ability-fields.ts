import {
  defineBoolean,
  defineChoice,
  defineInteger,
  defineNullableInteger,
  defineString,
  type InferData,
} from "../../core/schema.ts";
import { RULES_FIELD } from "../automation/rule.ts";
import { ATTRIBUTES, DIFFICULTY_SOURCES, TALENT_ROLES } from "../constants.ts";
import { LIMITS } from "../limits.ts";
import { AUTOMATION_FIELD, UNSIGNED_MODIFIER_BOUNDS } from "./common-fields.ts";

const ACTION_REQUIREMENTS = ["yes", "no", "na"] as const;
/** Usage limits: once a round, rank times a round, once a combat, once or rank times a day, or once per opponent. */
const USE_LIMITS = ["none", "round", "rank", "fight", "day", "rankDaily", "opponent"] as const;
/** The initiative that a talent requires: any, higher than the target's, or at least twice the target's. */
const INITIATIVE_REQUIREMENTS = ["any", "higher", "double"] as const;
export const TOGGLE_STATES = ["off", "on", "karma"] as const;

/** The fields that talents and skills share. */
export const ABILITY_FIELDS = {
  rank: defineInteger(1, LIMITS.rank),
  /** "none" means that the talent has no test of its own. */
  attribute: defineChoice("Attribute", [...ATTRIBUTES, "none"]),
  stepBonus: defineNullableInteger(LIMITS.modifier, 0),
  action: defineChoice("Action", ACTION_REQUIREMENTS),
  strain: defineInteger(0, UNSIGNED_MODIFIER_BOUNDS),
  against: defineChoice("Against", DIFFICULTY_SOURCES, "difficulty"),
  /** The difficulty used when there is no target and none is entered. */
  difficulty: defineNullableInteger(LIMITS.difficulty),
  /** Whether multiple targets share one difficulty: the highest Defense, plus 1 for each additional target. */
  group: defineBoolean(),
  /** Whether multiple targets share the highest Defense, with nothing added. */
  highest: defineBoolean(),
  limit: defineChoice("Limit", USE_LIMITS),
  usesRecovery: defineBoolean(),
  lead: defineChoice("Lead", INITIATIVE_REQUIREMENTS),
  /** Label of a number that the player enters on each use. Empty if the talent takes no input. */
  asks: defineString(),
  role: defineChoice("Role", TALENT_ROLES),
  automation: AUTOMATION_FIELD,
  /** For talents that the system rolls automatically: off, on, or on with Karma. */
  switched: defineChoice("Switch", TOGGLE_STATES),
  rules: RULES_FIELD,
};

export type AbilityData = Omit<InferData<typeof ABILITY_FIELDS>, "automation">;

export const ABILITY_PATHS = ["rank", "attribute", "stepBonus", "against", "difficulty", "action", "strain"];
export const USAGE_PATHS = ["limit", "lead", "role", "group", "highest", "usesRecovery", "asks"];
