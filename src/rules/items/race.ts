import {
  defineArray,
  defineBoolean,
  defineChoice,
  defineInteger,
  defineNullableInteger,
  defineNumber,
  defineSchema,
  defineString,
} from "../../core/schema.ts";
import { mapFromKeys } from "../../core/objects.ts";
import { RULES_FIELD } from "../automation/rule.ts";
import { ATTRIBUTES } from "../constants.ts";
import { LIMITS } from "../limits.ts";
import { CONTENT_FIELDS, UNSIGNED_MODIFIER_BOUNDS, WEAPON_SIZE_BOUNDS } from "./common-fields.ts";
import { getNestedPaths, type ItemTypeDefinition } from "./definition.ts";

export const RACE = {
  fields: {
    ...CONTENT_FIELDS,
    attributes: defineSchema(mapFromKeys(ATTRIBUTES, () => defineInteger(0, LIMITS.modifier))),
    /** Added to the Dexterity value before movement is looked up. */
    movement: defineSchema({
      ground: defineInteger(0, LIMITS.modifier),
      flying: defineNullableInteger(LIMITS.modifier),
    }),
    karma: defineSchema({
      step: defineInteger(4, UNSIGNED_MODIFIER_BOUNDS),
      starting: defineInteger(5, LIMITS.points),
      max: defineInteger(25, LIMITS.points),
      price: defineInteger(10, LIMITS.points),
    }),
    /** Limits on attribute values before racial modifiers. */
    limits: defineSchema({
      minStr: defineNullableInteger(LIMITS.attribute),
      maxStr: defineNullableInteger(LIMITS.attribute),
      minTou: defineNullableInteger(LIMITS.attribute),
    }),
    sight: defineChoice("Sight", ["normal", "lowLight", "heat", "astral"]),
    sightRange: defineNullableInteger(LIMITS.points),
    language: defineString(),
    /** Whether every character speaks this race's language. */
    commonTongue: defineBoolean(),
    weaponSize: defineSchema({
      min: defineInteger(1, WEAPON_SIZE_BOUNDS),
      oneHand: defineInteger(3, WEAPON_SIZE_BOUNDS),
      twoHands: defineInteger(6, WEAPON_SIZE_BOUNDS),
      missile: defineInteger(6, WEAPON_SIZE_BOUNDS),
    }),
    livingArmorOnly: defineBoolean(),
    armorWeight: defineNumber(1, UNSIGNED_MODIFIER_BOUNDS),
    armorCost: defineNumber(1, UNSIGNED_MODIFIER_BOUNDS),
    tailDamage: defineNullableInteger(LIMITS.modifier),
    talents: defineArray(defineString()),
    rules: RULES_FIELD,
  },
  pack: "races",
  icon: { tint: "green", name: "person" },
  sheetSections: {
    attributes: getNestedPaths("attributes", ATTRIBUTES),
    karma: getNestedPaths("karma", ["step", "starting", "max", "price"]),
    traits: [
      ...getNestedPaths("movement", ["ground", "flying"]),
      "sight",
      "sightRange",
      "tailDamage",
      "language",
      "commonTongue",
      ...getNestedPaths("limits", ["minStr", "maxStr", "minTou"]),
      "talents",
    ],
    equipment: [
      ...getNestedPaths("weaponSize", ["min", "oneHand", "twoHands", "missile"]),
      "armorWeight",
      "armorCost",
      "livingArmorOnly",
    ],
  },
} satisfies ItemTypeDefinition;
