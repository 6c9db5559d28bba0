import type { Json, StoredDocument } from "../foundry-mock/shared/protocol.ts";
import { DOCUMENT_STATS } from "./records.ts";

/**
 * Validates record ids and adds LevelDB keys. The pack compiler accepts a malformed or duplicate id, and skips a record
 * without `_key`.
 */

const COLLECTION_BY_TYPE: Partial<Record<string, string>> = {
  Actor: "actors",
  Adventure: "adventures",
  Folder: "folders",
  Item: "items",
  JournalEntry: "journal",
  Macro: "macros",
};

/** The embedded collections of each collection's documents. */
const EMBEDDED_COLLECTIONS: Partial<Record<string, string[]>> = {
  actors: ["items", "effects"],
  adventures: ["actors", "items", "journal", "scenes", "folders"],
  items: ["effects"],
  journal: ["pages"],
  scenes: ["tokens"],
};

function validateRecords(collection: string, records: StoredDocument[]): void {
  const seenIds = new Set<string>();
  for (const record of records) {
    const { _id, name, _stats } = record;
    const createError = (problem: string) => new Error(`"${String(name)}" in ${collection} ${problem}`);
    if (!name) throw createError("has no name");
    if (!/^[A-Za-z0-9]{16}$/.test(_id)) throw createError(`has the malformed id "${_id}"`);
    if (seenIds.has(_id)) throw createError(`has the duplicate id "${_id}"`);
    // Token is the only document type without `_stats`.
    if (collection !== "tokens" && (_stats as Json | undefined)?.coreVersion !== DOCUMENT_STATS.coreVersion)
      throw createError("has a missing or incorrect _stats.coreVersion");
    seenIds.add(_id);
    for (const field of EMBEDDED_COLLECTIONS[collection] ?? [])
      validateRecords(field, record[field] as StoredDocument[]);
  }
}

/**
 * Adds `_key` to `record` and, recursively, to its embedded documents, which are stored as separate records. An
 * Adventure is stored as a single record.
 */
function addDatabaseKey(record: StoredDocument, collectionPath: string[], ancestorIds: string[]): StoredDocument {
  const ids = [...ancestorIds, record._id];
  const embeddedFields =
    collectionPath[0] === "adventures" ? [] : (EMBEDDED_COLLECTIONS[collectionPath.at(-1) ?? ""] ?? []);
  const embeddedEntries = embeddedFields.map((field) => [
    field,
    (record[field] as StoredDocument[]).map((child) => addDatabaseKey(child, [...collectionPath, field], ids)),
  ]);
  return {
    ...record,
    ...(Object.fromEntries(embeddedEntries) as Json),
    _key: `!${collectionPath.join(".")}!${ids.join(".")}`,
  };
}

/** Validates `records` and their embedded documents, and returns copies with database keys. */
export function withDatabaseKeys(documentType: string, records: StoredDocument[]): StoredDocument[] {
  const collection = COLLECTION_BY_TYPE[documentType];
  if (!collection) throw new Error(`unsupported pack document type "${documentType}"`);
  validateRecords(collection, records);
  return records.map((record) => addDatabaseKey(record, [collection], []));
}
