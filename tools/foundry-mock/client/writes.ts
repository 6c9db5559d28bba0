import { cloneThroughJson } from "../shared/json.ts";
import { type Json, OWNERSHIP, type StoredDocument, type Write } from "../shared/protocol.ts";
import { findStoredDocument, getWriteUuid } from "../shared/store.ts";
import { cleanChanges, replaceTopLevelKeys } from "./changes.ts";
import { sendRequest } from "./connection.ts";
import type { DocumentContext, Document } from "./document.ts";
import { getDocumentClass, session, getWorldCollection } from "./environment.ts";
import { Hooks } from "./hooks.ts";
import { migrateChanges } from "./migrate-data.ts";
import { cloneChanges, encodeOperators } from "./operators.ts";
import { packs } from "./packs.ts";
import { sanitizeHtmlFields } from "./sanitize.ts";
import { expandObject, randomID } from "./utils.ts";

/**
 * The steps of a write on the requesting client, before it is sent. `replica.ts` has the steps after the response.
 * Evidence: the typings, common/abstract/document for the lifecycle methods and common/abstract/_types for the options.
 */

export type WriteOptions = Write["options"] &
  DocumentContext & { keepId?: boolean; diff?: boolean; recursive?: boolean; noHook?: boolean };

function assertWritable(name: string, { parent, pack: packId = parent?.pack }: WriteOptions): void {
  if (!packId) return;
  const pack = packs.get(packId);
  if (!pack) throw new Error(`The compendium "${packId}" does not exist.`);
  if (pack.locked) throw new Error(`The compendium "${packId}" is locked.`);
  if (!parent && name !== pack.documentName) throw new Error(`The mock cannot write a ${name} to "${packId}".`);
}

/** `noHook` blocks only the `pre…` hooks. No source confirms that it blocks the later ones, so they still fire. */
const callPreHook = (hook: string, options: WriteOptions, ...args: unknown[]): boolean =>
  options.noHook === true || Hooks.call(hook, ...args, options, session.user.id);

/** Returns the document that a write addresses by `id`, even if it failed validation. */
export function getTarget(name: string, id: string, { parent, pack }: WriteOptions): Document | undefined {
  if (pack && !parent) return packs.get(pack)?.getStoredDocument(id);
  return (parent?.getChildCollection(name) ?? getWorldCollection(name)).get(id, { invalid: true });
}

async function sendWrite(
  name: string,
  action: Write["action"],
  documents: Document[],
  data: StoredDocument[],
  operation: WriteOptions,
): Promise<Document[]> {
  if (!data.length) return [];
  const method = (
    { create: "_preCreateOperation", update: "_preUpdateOperation", delete: "_preDeleteOperation" } as const
  )[action];
  if ((await getDocumentClass(name)[method](documents, operation, session.user)) === false) return [];
  const { parent, pack, ...options } = operation;
  const write = cloneThroughJson({
    action,
    name,
    parent: parent?.uuid ?? (pack ? `Compendium.${pack}` : ""),
    data,
    options,
  });
  for (const source of write.data)
    sanitizeHtmlFields(
      name,
      source,
      source.type ?? findStoredDocument(session.world, getWriteUuid(write, source._id))?.type,
    );
  return (await sendRequest({ kind: "write", write })) as Document[];
}

export async function createDocuments(name: string, sources: Json[], options: WriteOptions): Promise<Document[]> {
  assertWritable(name, options);
  const acceptedDocuments: Document[] = [];
  for (const data of expandObject(cloneThroughJson(sources))) {
    const document = new (getDocumentClass(name))(
      { ...data, _id: (options.keepId && data._id) || randomID() },
      options,
    );
    if ((await document._preCreate(data, options, session.user)) === false) continue;
    if (!callPreHook(`preCreate${name}`, options, document, data)) continue;
    // The creating user gets OWNER permission on a top-level document.
    if ("ownership" in document._source && !options.parent)
      document._source.ownership = { ...(document._source.ownership as Json), [session.user._id]: OWNERSHIP.OWNER };
    acceptedDocuments.push(document);
  }
  const data = acceptedDocuments.map((document) => document.toObject());
  return sendWrite(name, "create", acceptedDocuments, data, options);
}

/**
 * A document that would not change, or whose update is cancelled, is left out of the result.
 * `_preUpdate` and the hook receive the candidate changes before diffing, and may modify them.
 */
export async function updateDocuments(
  name: string,
  updates: [Document | undefined, Json][],
  requestedOptions: WriteOptions,
): Promise<Document[]> {
  assertWritable(name, requestedOptions);
  const options = { diff: true, recursive: true, render: true, ...requestedOptions };
  const acceptedDocuments: Document[] = [];
  const data: StoredDocument[] = [];
  for (const [document, requestedChanges] of updates) {
    if (!document) throw new Error(`${name} ${String(requestedChanges._id)} does not exist.`);
    const candidate = migrateChanges(document, { ...expandObject(cloneChanges(requestedChanges)), _id: document._id });
    if ((await document._preUpdate(candidate, options, session.user)) === false) continue;
    if (!callPreHook(`preUpdate${name}`, options, document, candidate)) continue;
    const { _id, ...encoded } = expandObject(encodeOperators(candidate));
    const changes = cleanChanges(document, options.recursive ? encoded : replaceTopLevelKeys(encoded), options.diff);
    if (!Object.keys(changes).length) continue;
    acceptedDocuments.push(document);
    data.push({ ...changes, _id: document._id });
  }
  return sendWrite(name, "update", acceptedDocuments, data, options);
}

export async function deleteDocuments(name: string, ids: string[], options: WriteOptions): Promise<Document[]> {
  assertWritable(name, options);
  if (options.deleteAll) throw new Error('The mock has no option "deleteAll" for a deletion.');
  const acceptedDocuments: Document[] = [];
  for (const id of ids) {
    const document = getTarget(name, id, options);
    if (!document) throw new Error(`${name} ${id} does not exist.`);
    if ((await document._preDelete(options, session.user)) === false) continue;
    if (callPreHook(`preDelete${name}`, options, document)) acceptedDocuments.push(document);
  }
  const data = acceptedDocuments.map(({ _id }) => ({ _id }));
  return sendWrite(name, "delete", acceptedDocuments, data, options);
}
