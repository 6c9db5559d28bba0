import { slugify } from "../../core/parsing.ts";
import type { ItemSnapshot } from "../../rules/item-snapshot.ts";
import type { ItemType } from "../../rules/items/item-types.ts";
import { ITEM_MODELS, type ItemModel } from "./models.ts";

/** An item snapshot whose `data` is the data model itself. */
export type StoredItemSnapshot<Type extends ItemType = ItemType> = {
  [Member in Type]: Omit<ItemSnapshot<Member>, "data"> & { data: ItemModel<Member> };
}[Type];

/** Returns the snapshot of `item` that the rules read, or null if its type is not in `ITEM_MODELS`. */
export function getItemSnapshot(item: Item.Implementation): StoredItemSnapshot | null {
  if (!(item.type in ITEM_MODELS)) return null;
  const data = item.system as ItemModel<ItemType>;
  const contentId = slugify(data.contentId || item.name);
  return {
    type: item.type,
    id: item.id ?? "",
    contentId,
    name: item.name,
    img: item.img ?? "",
    data,
  } as StoredItemSnapshot;
}
