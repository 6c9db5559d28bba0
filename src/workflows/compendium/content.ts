import { getItemSnapshot, type StoredItemSnapshot } from "../../data/item/snapshot.ts";
import { createStableId } from "../../core/ids.ts";
import { slugify } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel } from "../../core/terms.ts";
import type { ItemType } from "../../rules/items/item-types.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { PACK_NAME_BY_ITEM_TYPE } from "../../data/packs.ts";
import { getContentKey } from "../../rules/compendium/correction.ts";
import { hashTextFields } from "../../rules/compendium/text-hashes.ts";
import { getCircleOverrides } from "../advancement/circle-answers.ts";
import { getCorrectedItem, isSystemPack } from "./corrections.ts";

type ItemPack = foundry.documents.collections.CompendiumCollection<"Item">;

export const getItemPack = (type: ItemType) =>
  game.packs.get(`${SYSTEM_ID}.${PACK_NAME_BY_ITEM_TYPE[type]}`) as ItemPack | undefined;

function findWorldContent(type: ItemType, contentId: string): Item.Implementation | undefined {
  return game.items.find((item) => item.type === type && getItemSnapshot(item)?.contentId === contentId);
}

/**
 * Finds an item by content id in the system's packs, with corrections applied, or else among the world's items. Throws
 * if there is none.
 */
export async function findContent(type: ItemType, id: string): Promise<Item.Implementation> {
  const contentId = slugify(id);
  const pack = getItemPack(type);
  const documentId = createStableId(type, contentId);
  const item =
    (pack?.index.has(documentId) ? await pack.getDocument(documentId) : null) ?? findWorldContent(type, contentId);
  if (!item) throw new ActionError("unknownContent", { type: createLocalizedLabel(`Type.${type}`), id });
  return getCorrectedItem(item);
}

/** Returns the pack index entry or the world item for `contentId`, without loading a document. */
const findIndexEntry = (type: ItemType, contentId: string) =>
  getItemPack(type)?.index.get(createStableId(type, contentId)) ?? findWorldContent(type, contentId);

export const getContentName = (type: ItemType, contentId: string): string =>
  findIndexEntry(type, contentId)?.name ?? contentId;
export const getContentImage = (type: ItemType, contentId: string): string | undefined =>
  findIndexEntry(type, contentId)?.img ?? undefined;

/** Returns flags that record the summary and note in `system` as compendium defaults, which a refresh may replace. */
export const createCompendiumDefaultFlags = (system: object) => ({ [SYSTEM_ID]: { given: hashTextFields(system) } });

/** Returns the data to create `item` on an actor, with corrections, Circle answers and `systemOverrides` applied. */
export function copyItemData(item: Item.Implementation, systemOverrides: object = {}): Item.CreateData {
  const source = getCorrectedItem(item);
  const data = source.pack ? game.items.fromCompendium(source) : source.toObject();
  // Any other item is itself a copy, whose summary and note may have been edited.
  const isOriginal = !item.parent && (item.pack ? isSystemPack(item.pack) : !item._stats.compendiumSource);
  return {
    ...data,
    flags: { ...data.flags, ...(isOriginal && createCompendiumDefaultFlags(data.system)) },
    _id: null,
    folder: null,
    system: { ...data.system, ...getCircleOverrides(source), ...systemOverrides },
  } as Item.CreateData;
}

/** The talents that default to an attribute. Empty until `loadDefaultTalents` has resolved. */
export const defaultTalents: StoredItemSnapshot<"talent">[] = [];
let defaultTalentsPromise: Promise<void> | undefined;

export function loadDefaultTalents(forceReload = false): Promise<void> {
  const fetchTalents = async () => {
    const index = (await getItemPack("talent")?.getIndex({ fields: ["system.defaults" as "system"] })) ?? [];
    const defaultingEntries = [...index].filter((indexEntry) =>
      foundry.utils.getProperty(indexEntry, "system.defaults"),
    );
    const items = await Promise.all(defaultingEntries.map(async ({ _id }) => getItemPack("talent")?.getDocument(_id)));
    defaultTalents.length = 0;
    for (const item of items) {
      const itemSnapshot = item && getItemSnapshot(getCorrectedItem(item));
      if (itemSnapshot?.type === "talent") defaultTalents.push(itemSnapshot);
    }
  };
  return (defaultTalentsPromise = (!forceReload && defaultTalentsPromise) || fetchTalents());
}

/** Whether the current user has at least Observer permission on a world `document`. */
export const canObserveDocument = (document: Item.Implementation | Actor.Implementation): boolean =>
  document.testUserPermission(game.user, "OBSERVER");

/**
 * Loads all items by content key: the system's packs with corrections applied, then the readable world items that they
 * lack.
 */
export async function loadContent(): Promise<Map<string, Item.Implementation>> {
  const packs = new Set(Object.keys(PACK_NAME_BY_ITEM_TYPE).map((type) => getItemPack(type as ItemType)));
  const packItems = (await Promise.all([...packs].map(async (pack) => (await pack?.getDocuments()) ?? []))).flat();
  const itemsByKey = new Map<string, Item.Implementation>();
  for (const item of [...packItems, ...game.items.filter(canObserveDocument)]) {
    const itemSnapshot = getItemSnapshot(item);
    if (itemSnapshot && !itemsByKey.has(getContentKey(itemSnapshot)))
      itemsByKey.set(getContentKey(itemSnapshot), getCorrectedItem(item));
  }
  return itemsByKey;
}

export async function loadCatalog(): Promise<StoredItemSnapshot[]> {
  const itemSnapshots = [...(await loadContent()).values()].flatMap((item) => getItemSnapshot(item) ?? []);
  return itemSnapshots.sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}
