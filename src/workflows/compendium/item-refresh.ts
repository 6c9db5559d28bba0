import { getItemSnapshot } from "../../data/item/snapshot.ts";
import type { Spell } from "../../rules/items/spell.ts";
import { getContentKey } from "../../rules/compendium/correction.ts";
import { type FieldValues, type FieldDifference, findDifferences } from "../../rules/compendium/differences.ts";
import { hashTextFields } from "../../rules/compendium/text-hashes.ts";
import { getRefreshChanges } from "../../rules/compendium/refresh.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { createCompendiumDefaultFlags, loadContent } from "./content.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { requireOwner } from "../../operations/permissions.ts";

/** An owned item that differs from its source item. */
export interface StaleItem {
  item: Item.Implementation;
  system: FieldValues;
  changes: FieldDifference[];
  /** The item was renamed or has the confidence "own", so its differences may be intentional. */
  customised: boolean;
}

const getSystemFields = (item: Item.Implementation) => item.toObject().system as FieldValues;

export async function findStaleItems(actors: readonly AnyActor[]): Promise<StaleItem[]> {
  for (const actor of actors) requireOwner(actor);
  const itemsByKey = await loadContent();
  const findSourceItem = (contentRef: { type: string; contentId: string }) => {
    const source = itemsByKey.get(getContentKey(contentRef));
    return !source?.pack || game.packs.get(source.pack)?.visible ? source : undefined;
  };

  /** A grimoire stores copies of its spells, which also become stale. Returns `{}` if none has changed. */
  function refreshGrimoireSpells(spells: Spell[]): FieldValues {
    const refreshedSpells = spells.map((spell) => {
      const source = findSourceItem({ ...spell, type: "spell" });
      const changes = source
        ? getRefreshChanges("spell", { ...spell.data }, getSystemFields(source), hashTextFields(spell.data))
        : {};
      return { ...spell, data: { ...spell.data, ...changes } };
    });
    return findDifferences({ spells }, { spells: refreshedSpells }).length ? { spells: refreshedSpells } : {};
  }

  return actors
    .flatMap(({ items }) => items.contents)
    .flatMap((item) => {
      const itemSnapshot = getItemSnapshot(item);
      if (!itemSnapshot) return [];
      const ownedFields = getSystemFields(item);
      const matchingItem = findSourceItem(itemSnapshot);
      // A manually created item has no `contentId`, and must not match a pack item by name alone.
      const source = ownedFields.contentId || !matchingItem?.pack ? matchingItem : undefined;
      const system = {
        ...(source &&
          getRefreshChanges(itemSnapshot.type, ownedFields, getSystemFields(source), item.flags[SYSTEM_ID]?.given)),
        ...(itemSnapshot.type === "grimoire" && refreshGrimoireSpells(ownedFields.spells as Spell[])),
      };
      const customised =
        !!source && (source.name !== item.name || (ownedFields.confidence === "own" && "confidence" in system));
      const changes = findDifferences(ownedFields, system);
      return changes.length ? { item, system, changes, customised } : [];
    });
}

/**
 * Refreshes the items in `uuids`, recomputing their differences instead of reusing the preview. Returns the number of
 * items updated.
 */
export async function refreshItems(actors: readonly AnyActor[], uuids: readonly string[]): Promise<number> {
  const selectedItems = (await findStaleItems(actors)).filter(({ item }) => uuids.includes(item.uuid));
  for (const actor of actors) {
    const updates = selectedItems.flatMap(({ item, system }) =>
      item.parent === actor ? { _id: item.id, system, flags: createCompendiumDefaultFlags(system) } : [],
    );
    if (updates.length) await actor.updateEmbeddedDocuments("Item", updates);
  }
  return selectedItems.length;
}
