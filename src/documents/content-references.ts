import { getItemSnapshot } from "../data/item/snapshot.ts";

const containsValue = (data: unknown, value: string): boolean =>
  data && typeof data === "object" ? Object.values(data).some((child) => containsValue(child, value)) : data === value;

/**
 * Returns the content id that `item` derives from its name, if its actor's matrices, training, effects or other items
 * refer to that id. A rename must then store the id.
 */
export function findReferencedContentId(item: Item.Implementation): string | undefined {
  const snapshot = getItemSnapshot(item);
  if (!item.actor || !snapshot || snapshot.data.contentId) return undefined;
  const { contentId } = snapshot;
  const otherItems = item.actor.items.filter(({ id }) => id !== item.id);
  // If another item of this type has the id, the references stay with that item.
  if (otherItems.some((other) => other.type === item.type && getItemSnapshot(other)?.contentId === contentId))
    return undefined;
  const { magic, growth } = item.actor._source.system as { magic?: object; growth?: object };
  const referrers = [
    magic,
    growth,
    item.actor.effects.map(({ flags }) => flags),
    otherItems.map(({ _source }) => _source.system),
  ];
  return containsValue(referrers, contentId) ? contentId : undefined;
}
