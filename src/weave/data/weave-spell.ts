import { WEAVE_BOUNDS } from "../rules/constants.ts";
import { createBooleanField, UNSIGNED_BOUNDS, createIntegerField } from "../../data/fields.ts";
import { createContentFields } from "../../data/shared-fields.ts";
import { createPowerField } from "./fields.ts";
import { getIconPath } from "../../platform/icons.ts";
import type { TypeMetadata } from "../../data/type-metadata.ts";

const defineWeaveSpellSchema = () => ({
  ...createContentFields(),
  power: createPowerField(),
  fixed: createBooleanField(),
  rank: createIntegerField(0, WEAVE_BOUNDS.rank),
  premium: createIntegerField(0, { min: -UNSIGNED_BOUNDS.max, max: UNSIGNED_BOUNDS.max }),
});

export class WeaveSpellModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof defineWeaveSpellSchema>,
  Item.Implementation
> {
  static readonly metadata: TypeMetadata = { icon: getIconPath("violet", "magic-swirl"), requiredSetting: "weave" };
  static override defineSchema = defineWeaveSpellSchema;
}
