import { BY_MIGRATION, staleDocuments } from "../data/format.ts";
import type { Source } from "../migrations/step.ts";

/** The members that saving uses, which all document types share. */
interface SavableDocument {
  id: string;
  uuid: string;
  parent: object | null;
  pack: string | null;
  toObject(): Source;
  constructor: { updateDocuments(updates: Source[], options: object): Promise<unknown> };
}

function createUpdate(document: SavableDocument): Source {
  const source = document.toObject();
  const fields = staleDocuments.get(document.uuid)?.changedFields.filter((field) => field in source) ?? [];
  return { _id: document.id, ...Object.fromEntries(fields.map((field) => [field, source[field]])) };
}

/**
 * Writes the migrated fields of stale documents that share one collection, in one request. The values are absolute,
 * so a repeated write changes nothing. `diff: false` sends data that equals what is in memory, and `recursive: false`
 * replaces each field, which removes its old keys.
 */
export async function saveDocuments(batch: readonly object[]): Promise<void> {
  const documents = batch as SavableDocument[];
  const [first] = documents;
  if (!first) return;
  const { parent, pack } = first;
  const options = { parent, pack, diff: false, recursive: false, render: false, [BY_MIGRATION]: true };
  await first.constructor.updateDocuments(documents.map(createUpdate), options);
}
