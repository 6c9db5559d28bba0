import type { Schema } from "../../core/schema.ts";

/** Everything particular to one item type. */
export interface ItemTypeDefinition {
  /** The fields of `system`. Both the rules' type and Foundry's data model derive from them. */
  fields: Schema;
  /** Name of the compendium pack that holds this type. */
  pack: string;
  /** The default image: a background tint, and the name of an icon in the game-icons set. */
  icon: { tint: string; name: string };
  /** Field paths that the item sheet shows, by section. Section names are suffixes of `Section.*` translation keys. */
  sheetSections: Record<string, readonly string[]>;
}

export const getNestedPaths = (prefix: string, names: readonly string[]) => names.map((name) => `${prefix}.${name}`);
