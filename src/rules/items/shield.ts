import { ARMOR } from "./armor.ts";
import type { ItemTypeDefinition } from "./definition.ts";

export const SHIELD = { ...ARMOR, icon: { tint: "slate", name: "round-shield" } } satisfies ItemTypeDefinition;
