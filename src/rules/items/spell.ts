import {
  defineArray,
  defineBoolean,
  defineChoice,
  defineInteger,
  defineNullableInteger,
  defineSchema,
  defineString,
  type InferData,
  type InferSource,
} from "../../core/schema.ts";
import { RULES_FIELD } from "../automation/rule.ts";
import { ARMOR_TYPES, EFFECT_DIFFICULTY_SOURCES, SPELL_USES } from "../constants.ts";
import { LIMITS } from "../limits.ts";
import { AUTOMATION_FIELD, CONTENT_FIELDS, UNSIGNED_MODIFIER_BOUNDS } from "./common-fields.ts";
import type { ItemTypeDefinition } from "./definition.ts";

export const SPELL = {
  fields: {
    ...CONTENT_FIELDS,
    discipline: defineString(),
    circle: defineInteger(1, LIMITS.circle),
    /** Null if the number of threads varies. */
    threads: defineNullableInteger(UNSIGNED_MODIFIER_BOUNDS, 0),
    weaving: defineNullableInteger(LIMITS.difficulty),
    reattunement: defineNullableInteger(LIMITS.difficulty),
    /** The fixed difficulty, used if `against` is "difficulty". */
    castingDifficulty: defineNullableInteger(LIMITS.difficulty),
    /** With `highestSpellDefense`, all targets share the highest Spell Defense among them. */
    against: defineChoice("Against", ["spellDefense", "highestSpellDefense", "difficulty", "unknown"]),
    /** Whether it affects only one target. Otherwise it is cast on all of the user's targets. */
    singleTarget: defineBoolean(),
    requiresKarma: defineBoolean(),
    range: defineString(),
    duration: defineString(),
    effect: defineSchema({
      base: defineChoice("EffectBase", ["none", "willforce", "strength", "step"]),
      bonus: defineInteger(0, LIMITS.modifier),
    }),
    armor: defineChoice("Armor", ["unknown", ...ARMOR_TYPES]),
    effectAgainst: defineChoice("Against", EFFECT_DIFFICULTY_SOURCES),
    use: defineChoice("SpellUse", SPELL_USES),
    /** Whether it is a pure illusion, whose damage is non-lethal. */
    illusion: defineBoolean(),
    /** Whether casting triggers no immediate Effect Test. A `repeat` outcome then provides one on demand. */
    delayed: defineBoolean(),
    automation: AUTOMATION_FIELD,
    rules: RULES_FIELD,
    /** Other values in the spell's description, which are not automated. */
    figures: defineArray(defineSchema({ name: defineString(), value: defineString() })),
  },
  pack: "spells",
  icon: { tint: "violet", name: "magic-swirl" },
  sheetSections: {
    figures: [
      "discipline",
      "circle",
      "threads",
      "weaving",
      "reattunement",
      "against",
      "castingDifficulty",
      "range",
      "duration",
      "effect.base",
      "effect.bonus",
      "effectAgainst",
      "use",
      "singleTarget",
      "illusion",
      "delayed",
      "requiresKarma",
      "armor",
    ],
  },
} satisfies ItemTypeDefinition;

type UnreadField = Exclude<keyof typeof CONTENT_FIELDS, "confidence"> | "duration" | "automation" | "figures";
/** The fields that casting reads. */
export type SpellData = Omit<InferData<typeof SPELL.fields>, UnreadField>;

/** A spell that the actor knows or that is stored in a grimoire. */
export interface Spell<Data = SpellData> {
  contentId: string;
  name: string;
  img: string;
  data: Data;
}

/** A spell as a grimoire stores it. */
export type SpellSource = Spell<Omit<InferSource<typeof SPELL.fields>, UnreadField>>;
