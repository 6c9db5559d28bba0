import { mapFromKeys } from "../../core/objects.ts";
import { ITEM_DEFINITIONS, ITEM_TYPES, type ItemType } from "../../rules/items/item-types.ts";
import { createDataSchema, type DataSchemaOf } from "../descriptor-fields.ts";
import { createFormatField } from "../format.ts";
import { getIconPath } from "../../platform/icons.ts";
import type { TypeMetadata } from "../type-metadata.ts";

const { TypeDataModel } = foundry.abstract;
type DataSchema = foundry.data.fields.DataSchema;

type ItemSchema<Type extends ItemType> = ReturnType<typeof createFormatField> &
  DataSchemaOf<(typeof ITEM_DEFINITIONS)[Type]["fields"]>;

/** An interface, so that `Item.Implementation`, which depends on these models, is resolved lazily. */
interface ItemModelClass<Schema extends DataSchema> extends Omit<typeof TypeDataModel, "defineSchema"> {
  new (...args: unknown[]): foundry.abstract.TypeDataModel<Schema, Item.Implementation>;
  defineSchema(): Schema;
}

export type ItemModelClasses = { [Type in ItemType]: ItemModelClass<ItemSchema<Type>> };
export type ItemModel<Type extends ItemType> = InstanceType<ItemModelClasses[Type]>;

/** Creates the data model of `type`, which has the format number and the fields of the type's definition. */
const createItemModel = (type: ItemType): unknown =>
  class ItemDataModel extends TypeDataModel<DataSchema, Item.Implementation> {
    static readonly metadata: TypeMetadata = {
      icon: getIconPath(ITEM_DEFINITIONS[type].icon.tint, ITEM_DEFINITIONS[type].icon.name),
    };
    static override defineSchema = () => ({
      ...createFormatField(),
      ...createDataSchema(ITEM_DEFINITIONS[type].fields),
    });
  };

export const ITEM_MODELS = mapFromKeys(ITEM_TYPES, createItemModel) as ItemModelClasses;
