import { WEAVE_BOUNDS, WEAVE_ITEM_KINDS, HIT_LOCATIONS, ITEM_USAGE_KINDS } from "../rules/constants.ts";
import {
  createChoiceField,
  createBooleanField,
  createArrayField,
  createStringField,
  createIntegerField,
} from "../../data/fields.ts";
import { createContentFields } from "../../data/shared-fields.ts";
import { createDamageField, createPowerField } from "./fields.ts";
import { getIconPath } from "../../platform/icons.ts";
import type { TypeMetadata } from "../../data/type-metadata.ts";

const defineWeaveItemSchema = () => ({
  ...createContentFields(),
  power: createPowerField(),
  kind: createChoiceField("Weave.Kind", WEAVE_ITEM_KINDS),
  plus: createIntegerField(0, WEAVE_BOUNDS.plus),
  equipped: createBooleanField(),
  wielded: createStringField(),
  harm: createDamageField(null),
  armorRating: createIntegerField(0, WEAVE_BOUNDS.rank),
  covers: createArrayField(createChoiceField("Weave.Location", HIT_LOCATIONS)),
  hardy: createBooleanField(),
  uses: createChoiceField("Weave.Uses", ITEM_USAGE_KINDS),
  charges: createIntegerField(1, WEAVE_BOUNDS.points),
  used: createIntegerField(0, WEAVE_BOUNDS.points),
});

export class WeaveItemModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof defineWeaveItemSchema>,
  Item.Implementation
> {
  static readonly metadata: TypeMetadata = { icon: getIconPath("violet", "crystal-wand"), requiredSetting: "weave" };
  static override defineSchema = defineWeaveItemSchema;
}
