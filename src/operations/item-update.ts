import type { AnyActor } from "./actors.ts";

/**
 * Returns an item's complete source data for use in an actor update, because an unlinked token's items are replaced
 * rather than merged. Omits `ownership`, which the server rejects from a player.
 */
export function getItemUpdateData(actor: AnyActor, itemId: string): { type: string; system: object } | null {
  const item = actor.items.get(itemId)?.toObject();
  if (!item) return null;
  const { ownership: _ownership, _stats, ...itemData } = item;
  return itemData;
}
