import {
  defineBoolean,
  defineChoice,
  defineInteger,
  defineNullableInteger,
  defineSchema,
  defineString,
  type InferData,
} from "../../core/schema.ts";
import { WEAPON_KINDS } from "../constants.ts";
import { LIMITS } from "../limits.ts";
import {
  PHYSICAL_ITEM_FIELDS,
  PHYSICAL_ITEM_PATHS,
  UNSIGNED_MODIFIER_BOUNDS,
  WEAPON_SIZE_BOUNDS,
} from "./common-fields.ts";
import { getNestedPaths, type ItemTypeDefinition } from "./definition.ts";

export const WEAPON = {
  fields: {
    ...PHYSICAL_ITEM_FIELDS,
    kind: defineChoice("WeaponKind", WEAPON_KINDS),
    damage: defineNullableInteger(LIMITS.modifier),
    minStrength: defineNullableInteger(LIMITS.attribute),
    size: defineNullableInteger(WEAPON_SIZE_BOUNDS),
    range: defineSchema({
      short: defineNullableInteger(LIMITS.points),
      medium: defineNullableInteger(LIMITS.points),
      long: defineNullableInteger(LIMITS.points),
    }),
    /** Content id of its ammunition, or empty if ammunition is not tracked. */
    ammunition: defineString(),
    /** The steps that forging has added to the damage. */
    forged: defineInteger(0, UNSIGNED_MODIFIER_BOUNDS),
    /** The number of forging attempts, including failures. */
    forgings: defineInteger(0, UNSIGNED_MODIFIER_BOUNDS),
    equipped: defineBoolean(true),
  },
  pack: "equipment",
  icon: { tint: "slate", name: "broadsword" },
  sheetSections: {
    figures: [
      "kind",
      "damage",
      "minStrength",
      "size",
      ...getNestedPaths("range", ["short", "medium", "long"]),
      "ammunition",
      "forged",
      "forgings",
      ...PHYSICAL_ITEM_PATHS,
    ],
  },
} satisfies ItemTypeDefinition;

export type WeaponData = InferData<typeof WEAPON.fields>;
export type ForgingData = Pick<WeaponData, "forged" | "forgings">;
