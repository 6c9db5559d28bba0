import {
  defineArray,
  defineBoolean,
  defineChoice,
  defineInteger,
  defineString,
  type InferData,
} from "../../core/schema.ts";
import { MATRIX_KINDS } from "../constants.ts";
import { LIMITS } from "../limits.ts";
import { ABILITY_FIELDS, ABILITY_PATHS, USAGE_PATHS } from "./ability-fields.ts";
import { CONTENT_FIELDS } from "./common-fields.ts";
import type { ItemTypeDefinition } from "./definition.ts";

export const ALL_DISCIPLINES = "all";

export const TALENT = {
  fields: {
    ...CONTENT_FIELDS,
    ...ABILITY_FIELDS,
    requiresKarma: defineBoolean(),
    /** Whether Karma is added one point at a time, up to the rank, until the test succeeds. */
    karmaUntilSuccess: defineBoolean(),
    skillUse: defineChoice("Known", ["no", "yes", "unknown"]),
    /** The Disciplines for which it is a Discipline talent, or `ALL_DISCIPLINES`. */
    disciplines: defineArray(defineString()),
    /** Whether a character without the talent may roll the attribute instead. */
    defaults: defineBoolean(),
    matrixKind: defineChoice("MatrixKind", MATRIX_KINDS),
    /** For Thread Weaving, the content id of its Discipline. Empty means the first Discipline. */
    weaves: defineString(),
    /** The Circle that sets its price when none of the character's Disciplines has it. */
    circle: defineInteger(1, LIMITS.circle),
  },
  pack: "talents",
  icon: { tint: "teal", name: "star-swirl" },
  sheetSections: {
    figures: [...ABILITY_PATHS, "skillUse", "requiresKarma", "defaults", "disciplines"],
    use: [...USAGE_PATHS, "karmaUntilSuccess", "circle", "matrixKind", "weaves"],
  },
} satisfies ItemTypeDefinition;

export type TalentData = InferData<typeof TALENT.fields>;
