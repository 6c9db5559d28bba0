import { defineArray, defineObject } from "../../core/schema.ts";
import { PHYSICAL_ITEM_FIELDS, PHYSICAL_ITEM_PATHS } from "./common-fields.ts";
import type { ItemTypeDefinition } from "./definition.ts";
import type { Spell, SpellSource } from "./spell.ts";

export const GRIMOIRE = {
  fields: {
    ...PHYSICAL_ITEM_FIELDS,
    spells: defineArray(defineObject<Spell, SpellSource>()),
  },
  pack: "equipment",
  icon: { tint: "violet", name: "spell-book" },
  sheetSections: { figures: PHYSICAL_ITEM_PATHS },
} satisfies ItemTypeDefinition;
