import {
  defineArray,
  defineChoice,
  defineHtml,
  defineInteger,
  defineNullableNumber,
  defineSchema,
  defineString,
  UNSIGNED_BOUNDS,
} from "../../core/schema.ts";
import { RULES_FIELD } from "../automation/rule.ts";
import { CONFIDENCE_LEVELS } from "../constants.ts";
import { LIMITS } from "../limits.ts";

export const UNSIGNED_MODIFIER_BOUNDS = { ...LIMITS.modifier, min: 0 };
export const WEAPON_SIZE_BOUNDS = { min: 1, max: 10 };

export const CONFIDENCE_FIELD = defineChoice("Confidence", CONFIDENCE_LEVELS, "own");

/**
 * How much of an item's behavior is automated. `manual` needs the GM's judgment, and `unknown` means that no
 * description is available.
 */
export const AUTOMATION_FIELD = defineChoice("Automation", ["manual", "partial", "full", "unknown"]);

/** The fields of all content: its id, its text, and the confidence in its values. */
export const CONTENT_FIELDS = {
  /** Stable across renaming and translation. If blank, it is derived from the name. */
  contentId: defineString(),
  confidence: CONFIDENCE_FIELD,
  /** Fields whose confidence differs from the document's `confidence`. */
  marks: defineArray(defineSchema({ field: defineString(), confidence: CONFIDENCE_FIELD })),
  note: defineString(),
  /** The system's own summary. A refresh replaces it, unless the user has edited it. */
  summary: defineString(),
  /** The user's own text, entered or pasted. A refresh never changes it. */
  description: defineHtml(),
};

export const PHYSICAL_ITEM_FIELDS = {
  ...CONTENT_FIELDS,
  quantity: defineInteger(1, LIMITS.points),
  /** `weight` is in pounds and `cost` in silver pieces. Null means unknown. */
  weight: defineNullableNumber(UNSIGNED_BOUNDS),
  cost: defineNullableNumber(UNSIGNED_BOUNDS),
  rules: RULES_FIELD,
};

export const PHYSICAL_ITEM_PATHS = ["quantity", "weight", "cost"];
