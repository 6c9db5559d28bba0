import { defineBoolean, defineChoice, defineInteger, defineSchema } from "../../core/schema.ts";
import { LIMITS } from "../limits.ts";
import { PHYSICAL_ITEM_FIELDS, PHYSICAL_ITEM_PATHS, UNSIGNED_MODIFIER_BOUNDS } from "./common-fields.ts";
import { getNestedPaths, type ItemTypeDefinition } from "./definition.ts";

export const GEAR = {
  fields: {
    ...PHYSICAL_ITEM_FIELDS,
    category: defineChoice("GearCategory", ["gear", "ammunition", "healing"]),
    /** The quantity to which `weight` and `cost` refer. */
    bundle: defineInteger(1, { ...LIMITS.points, min: 1 }),
    /** Suggested for every new character. */
    starting: defineBoolean(),
    aid: defineSchema({
      recoverySteps: defineInteger(0, UNSIGNED_MODIFIER_BOUNDS),
      wounds: defineInteger(0, UNSIGNED_MODIFIER_BOUNDS),
      freeStep: defineInteger(0, UNSIGNED_MODIFIER_BOUNDS),
      revives: defineBoolean(),
    }),
  },
  pack: "equipment",
  icon: { tint: "brown", name: "knapsack" },
  sheetSections: {
    figures: ["category", "bundle", ...PHYSICAL_ITEM_PATHS, "starting"],
    aid: getNestedPaths("aid", ["recoverySteps", "wounds", "freeStep", "revives"]),
  },
} satisfies ItemTypeDefinition;
