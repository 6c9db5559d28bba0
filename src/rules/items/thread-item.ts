import {
  defineArray,
  defineBoolean,
  defineChoice,
  defineInteger,
  defineSchema,
  defineString,
} from "../../core/schema.ts";
import { TAGS_FIELD } from "../automation/rule-fields.ts";
import { STATS } from "../constants.ts";
import { LIMITS } from "../limits.ts";
import { PHYSICAL_ITEM_FIELDS, PHYSICAL_ITEM_PATHS } from "./common-fields.ts";
import type { ItemTypeDefinition } from "./definition.ts";

export const THREAD_ITEM = {
  fields: {
    ...PHYSICAL_ITEM_FIELDS,
    /** The rank of the thread woven to it. */
    rank: defineInteger(0, LIMITS.rank),
    equipped: defineBoolean(true),
    /** Whether it is a spell matrix object, which holds Circles up to its thread rank plus `capacityShift`. */
    matrix: defineBoolean(),
    capacityShift: defineInteger(-1, LIMITS.modifier),
    ranks: defineArray(
      defineSchema({
        legend: defineInteger(100, { ...LIMITS.legend, min: 0 }),
        knowledge: defineString(),
        deed: defineString(),
        /** Description of the rank's effect. */
        text: defineString(),
        /** Whether the player may read it. */
        revealed: defineBoolean(),
        /** Whether its Key Knowledge has been learned and its Deed performed. */
        met: defineBoolean(),
        stat: defineChoice("Stat", STATS),
        bonus: defineInteger(0, LIMITS.modifier),
        tags: TAGS_FIELD,
      }),
    ),
  },
  pack: "equipment",
  icon: { tint: "violet", name: "sewing-string" },
  sheetSections: { figures: PHYSICAL_ITEM_PATHS },
} satisfies ItemTypeDefinition;
