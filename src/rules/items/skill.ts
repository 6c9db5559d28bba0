import { defineChoice } from "../../core/schema.ts";
import { ABILITY_FIELDS, ABILITY_PATHS, USAGE_PATHS } from "./ability-fields.ts";
import { CONTENT_FIELDS } from "./common-fields.ts";
import type { ItemTypeDefinition } from "./definition.ts";

export const SKILL = {
  fields: {
    ...CONTENT_FIELDS,
    ...ABILITY_FIELDS,
    category: defineChoice("SkillCategory", ["general", "knowledge", "artisan", "talent"]),
  },
  pack: "skills",
  icon: { tint: "slate", name: "skills" },
  sheetSections: { figures: [...ABILITY_PATHS, "category"], use: USAGE_PATHS },
} satisfies ItemTypeDefinition;
