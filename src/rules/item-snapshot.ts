import { ITEM_DEFINITIONS, ITEM_TYPES, type ItemData, type ItemType } from "./items/item-types.ts";

/** A plain snapshot of an item. */
export type ItemSnapshot<Type extends ItemType = ItemType> = {
  [Key in Type]: { type: Key; id: string; contentId: string; name: string; img: string; data: ItemData<Key> };
}[Type];

export function filterByType<Type extends ItemType>(
  items: readonly ItemSnapshot[],
  ...types: Type[]
): ItemSnapshot<Type>[] {
  return items.filter((item) => (types as ItemType[]).includes(item.type)) as ItemSnapshot<Type>[];
}

export const RANKED_ITEM_TYPES = ["talent", "skill", "discipline", "threadItem"] as const;
export type RankedItem = ItemSnapshot<(typeof RANKED_ITEM_TYPES)[number]>;

type PhysicalItemType = { [Type in ItemType]: "quantity" extends keyof ItemData<Type> ? Type : never }[ItemType];
export type PhysicalItem = ItemSnapshot<PhysicalItemType>;
/** The types that have a quantity, a weight and a cost. */
export const PHYSICAL_ITEM_TYPES = ITEM_TYPES.filter(
  (type): type is PhysicalItemType => "quantity" in ITEM_DEFINITIONS[type].fields,
);

export const getRankOrCircle = (item: RankedItem): number =>
  item.type === "discipline" ? item.data.circle : item.data.rank;

/** An added or removed item. `stored` is its document data, present when that is needed to create it. */
export interface ItemRef {
  id: string;
  name: string;
  stored?: object;
}

/** An item to add to the actor. */
export interface ItemGrant extends ItemRef {
  contentId: string;
}
