import { deepClone, isObject, mergeDeep } from "./json.ts";
import { applyChanges } from "./operators.ts";
import type { Json, StoredDocument, World, Write } from "./protocol.ts";

/** The world as plain data. The server and every client keep a copy, and apply the same writes to it. */

export const EMBEDDED_COLLECTIONS: Record<string, string> = {
  Item: "items",
  ActiveEffect: "effects",
  Token: "tokens",
  Combatant: "combatants",
  JournalEntryPage: "pages",
};
const EMBEDDED_FIELDS = new Set(Object.values(EMBEDDED_COLLECTIONS));

const ensureCollection = (parent: Json, field: string) => (parent[field] ??= []) as StoredDocument[];
const findById = (collection: StoredDocument[], id: string | undefined) => collection.find(({ _id }) => _id === id);

/** Merges `token.delta` into a copy of the actor `base`. An embedded document in the delta replaces its original. */
export function applyDelta(base: StoredDocument, token: StoredDocument): StoredDocument {
  const {
    items = [],
    effects = [],
    _id,
    ...delta
  } = (token.delta ?? {}) as Json & { items?: StoredDocument[]; effects?: StoredDocument[] };
  const mergeCollection = (field: string, deltaChildren: StoredDocument[]) =>
    [...ensureCollection(base, field).filter(({ _id }) => !findById(deltaChildren, _id)), ...deltaChildren].filter(
      (source) => !source._tombstone,
    );
  // An exported delta has its own `_id`, and null for each field that it inherits (Crucible, _source/playtest).
  const overrides = Object.fromEntries(Object.entries(delta).filter(([, value]) => value !== null));
  return {
    ...mergeDeep(deepClone(base), overrides),
    items: mergeCollection("items", items),
    effects: mergeCollection("effects", effects),
  };
}

function buildSyntheticActor(world: World, token: StoredDocument): StoredDocument | undefined {
  const base = findById(world.Actor, String(token.actorId));
  return base && applyDelta(base, token);
}

export function findStoredDocument(world: World, uuid: string): StoredDocument | undefined {
  const segments = uuid.split(".");
  let collection = world[segments[0] as "Actor"] as StoredDocument[] | undefined;
  if (segments[0] === "Compendium") {
    const pack = findById(world.Compendium ?? [], segments.splice(0, 3).slice(1).join("."));
    if (!pack || !segments.length) return pack;
    collection = ensureCollection(pack, "documents");
  }
  let document = findById(collection ?? [], segments[1]);
  for (let index = 2; document && index < segments.length; index += 2) {
    const name = segments[index] ?? "";
    document =
      name === "Actor"
        ? buildSyntheticActor(world, document)
        : findById(ensureCollection(document, EMBEDDED_COLLECTIONS[name] ?? ""), segments[index + 1]);
  }
  return document;
}

/**
 * Applies `changes` to `target` in place. Embedded documents are matched by id, and merged unless `replaceChildren`.
 */
export function applyUpdate(target: Json, changes: Json, replaceChildren = false): void {
  for (const [key, value] of Object.entries(changes)) {
    if (key === "delta" && isObject(value)) applyUpdate((target.delta ??= {}) as Json, value);
    else if (!EMBEDDED_FIELDS.has(key)) applyChanges(target, { [key]: value });
    else
      for (const child of value as StoredDocument[]) {
        const collection = ensureCollection(target, key);
        const existing = findById(collection, child._id);
        if (existing && !replaceChildren) applyUpdate(existing, child);
        else
          collection.splice(
            existing ? collection.indexOf(existing) : collection.length,
            1,
            applyChanges({ _id: child._id }, child),
          );
      }
  }
}

function writeCollection(collection: StoredDocument[], { action, data }: Write): void {
  for (const source of data) {
    const index = collection.findIndex(({ _id }) => _id === source._id);
    if (action === "create") collection.push(deepClone(source));
    else if (action === "delete") collection.splice(index, 1);
    else applyUpdate(collection[index] as StoredDocument, source);
  }
}

/**
 * Stores a write to a synthetic actor in its token's delta, which gets a full copy of each affected embedded document.
 */
function writeDelta(world: World, tokenUuid: string, write: Write): void {
  const delta = ((findStoredDocument(world, tokenUuid) as StoredDocument).delta ??= {}) as Json;
  if (write.name === "Actor") {
    const base = findById(world.Actor, write.data[0]?._id) ?? {};
    for (const { _id, ...changes } of write.data) {
      applyUpdate(delta, changes, true);
      // A replaced collection must also hide the base actor's documents that it omits.
      for (const field of EMBEDDED_FIELDS) {
        if (!(`==${field}` in changes)) continue;
        const omitted = ensureCollection(base, field).filter(
          (child) => !findById(ensureCollection(delta, field), child._id),
        );
        ensureCollection(delta, field).push(...omitted.map((child) => ({ _id: child._id, _tombstone: true })));
      }
    }
    return;
  }
  const [, actorId, childName = write.name, childId] = write.parent.slice(tokenUuid.length + 1).split(".");
  const field = EMBEDDED_COLLECTIONS[childName] ?? "";
  const merged = deepClone(
    ensureCollection(findStoredDocument(world, `${tokenUuid}.Actor.${actorId}`) as StoredDocument, field),
  );
  writeCollection(
    childId
      ? ensureCollection(findById(merged, childId) as StoredDocument, EMBEDDED_COLLECTIONS[write.name] ?? "")
      : merged,
    write,
  );
  const affectedIds = childId ? [childId] : write.data.map(({ _id }) => _id);
  applyUpdate(delta, { [field]: affectedIds.map((_id) => findById(merged, _id) ?? { _id, _tombstone: true }) }, true);
}

export const getWriteUuid = (write: Write, id: string): string =>
  [write.parent, write.name, id].filter(Boolean).join(".");

export function applyWrite(world: World, write: Write): void {
  const tokenUuid = /^(?:.+\.)?Scene\.\w+\.Token\.\w+/.exec(write.parent)?.[0];
  if (tokenUuid) writeDelta(world, tokenUuid, write);
  else if (/^Compendium\.[^.]+\.[^.]+$/.test(write.parent))
    writeCollection(ensureCollection(findStoredDocument(world, write.parent) as StoredDocument, "documents"), write);
  else if (write.parent)
    writeCollection(
      ensureCollection(
        findStoredDocument(world, write.parent) as StoredDocument,
        EMBEDDED_COLLECTIONS[write.name] ?? "",
      ),
      write,
    );
  else writeCollection((world[write.name as "Item"] ??= []), write);
  world.time += write.options.worldTime?.delta ?? 0;
}
