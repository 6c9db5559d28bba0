import { defineBoolean, defineInteger, defineNullableInteger } from "../../core/schema.ts";
import { PHYSICAL_ITEM_FIELDS, PHYSICAL_ITEM_PATHS, UNSIGNED_MODIFIER_BOUNDS } from "./common-fields.ts";
import type { ItemTypeDefinition } from "./definition.ts";

export const ARMOR = {
  fields: {
    ...PHYSICAL_ITEM_FIELDS,
    armor: defineInteger(0, UNSIGNED_MODIFIER_BOUNDS),
    mysticArmor: defineInteger(0, UNSIGNED_MODIFIER_BOUNDS),
    initiativePenalty: defineInteger(0, UNSIGNED_MODIFIER_BOUNDS),
    living: defineBoolean(),
    bloodDamage: defineNullableInteger(UNSIGNED_MODIFIER_BOUNDS),
    equipped: defineBoolean(),
  },
  pack: "equipment",
  icon: { tint: "slate", name: "leather-armor" },
  sheetSections: {
    figures: ["armor", "mysticArmor", "initiativePenalty", "bloodDamage", ...PHYSICAL_ITEM_PATHS, "living"],
  },
} satisfies ItemTypeDefinition;
