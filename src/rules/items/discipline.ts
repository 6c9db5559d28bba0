import {
  defineArray,
  defineBoolean,
  defineChoice,
  defineInteger,
  defineSchema,
  defineString,
  type InferData,
} from "../../core/schema.ts";
import { mapFromKeys } from "../../core/objects.ts";
import { TAGS_FIELD } from "../automation/rule-fields.ts";
import { RULES_FIELD } from "../automation/rule.ts";
import { ATTRIBUTES } from "../constants.ts";
import { LIMITS } from "../limits.ts";
import { CONFIDENCE_FIELD, CONTENT_FIELDS, UNSIGNED_MODIFIER_BOUNDS } from "./common-fields.ts";
import { getNestedPaths, type ItemTypeDefinition } from "./definition.ts";

export const CIRCLE_BONUSES = [
  "physicalDefense",
  "spellDefense",
  "socialDefense",
  "recoveryTests",
  "initiative",
  "karmaMax",
] as const;

export const DISCIPLINE = {
  fields: {
    ...CONTENT_FIELDS,
    circle: defineInteger(1, LIMITS.circle),
    magician: defineBoolean(),
    threadWeaving: defineString(),
    durability: defineSchema({
      death: defineInteger(6, UNSIGNED_MODIFIER_BOUNDS),
      unconsciousness: defineInteger(5, UNSIGNED_MODIFIER_BOUNDS),
    }),
    importantAttributes: defineArray(defineChoice("Attribute", ATTRIBUTES)),
    forbiddenRaces: defineArray(defineString()),
    artisanSkills: defineArray(defineString()),
    /** Discipline talents whose Circle is not known. */
    unplacedTalents: defineArray(defineString()),
    circles: defineArray(
      defineSchema({
        talents: defineArray(
          defineSchema({
            id: defineString(),
            discipline: defineBoolean(),
            confidence: CONFIDENCE_FIELD,
          }),
        ),
        /** Tags of the tests on which this Circle newly allows Karma. */
        karma: TAGS_FIELD,
        bonuses: defineSchema(mapFromKeys(CIRCLE_BONUSES, () => defineInteger(0, LIMITS.modifier))),
        confidence: CONFIDENCE_FIELD,
        /** Whether `karma` and `bonuses` apply. Values from a later edition are inactive until a user accepts them. */
        accepted: defineBoolean(true),
      }),
    ),
    /** These rules use the Discipline's Circle as their rank. */
    rules: RULES_FIELD,
  },
  pack: "disciplines",
  icon: { tint: "gold", name: "laurels" },
  sheetSections: {
    figures: [
      "circle",
      ...getNestedPaths("durability", ["death", "unconsciousness"]),
      "threadWeaving",
      "magician",
      "importantAttributes",
      "forbiddenRaces",
      "artisanSkills",
      "unplacedTalents",
    ],
  },
} satisfies ItemTypeDefinition;

export type DisciplineData = InferData<typeof DISCIPLINE.fields>;
export type CircleData = DisciplineData["circles"][number];
export type CircleGrants = Pick<CircleData, "karma" | "bonuses">;
