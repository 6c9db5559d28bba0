import { applyWrite, EMBEDDED_COLLECTIONS, findStoredDocument, getWriteUuid } from "../shared/store.ts";
import type { StoredDocument, Write } from "../shared/protocol.ts";
import type { Document } from "./document.ts";
import type { Scene, TokenDocument } from "./documents/scene.ts";
import type { User } from "./documents/user.ts";
import { getDocumentClass, session, getWorldCollection } from "./environment.ts";
import { Hooks } from "./hooks.ts";
import { loadStoredDocument } from "./load-document.ts";
import { decodeOperators } from "./operators.ts";
import { packs, syncStoredPacks } from "./packs.ts";
import { findWriteTarget } from "./uuid.ts";

/**
 * Applies a write that the server accepted to this page's documents, and calls the lifecycle methods and hooks.
 * Evidence for the lifecycle methods: the typings, client/documents/abstract/client-document.
 */

const EVENT_NAMES = { create: "Create", update: "Update", delete: "Delete" } as const;

const getStoredSource = (uuid: string) => findStoredDocument(session.world, uuid) as StoredDocument;

/**
 * Returns the document whose `prepareData` also prepares `document`: the nearest actor, or else the top-level document.
 */
const getPreparationRoot = (document: Document): Document =>
  document.documentName === "Actor" || !document.parent ? document : getPreparationRoot(document.parent);

const listAncestors = (parent: Document | null): Document[] =>
  parent ? [parent, ...listAncestors(parent.parent)] : [];

function reloadDocument(root: Document, write: Write): void {
  const embeddedKeys = Object.values(EMBEDDED_COLLECTIONS).flatMap((field) => [field, `==${field}`]);
  const affectedIds = JSON.stringify([
    write.parent,
    write.data.map((data) => [data._id, embeddedKeys.map((key) => data[key])]),
  ]).match(/\w{16}/g);
  const ids = new Set(affectedIds);
  // A write to a synthetic actor changes its token's delta, from which the actor is rebuilt.
  const ownerToken = root.documentName === "Actor" ? (root.parent as TokenDocument | null) : null;
  ownerToken?.load(getStoredSource(ownerToken.uuid));
  root.load(ownerToken?.buildActorSource() ?? getStoredSource(root.uuid), (id) => ids.has(id));
  root.reset();
  if (root.documentName === "Scene")
    for (const token of (root as Scene).tokens) if (ids.has(token._id)) token.refreshActor(false);
  if (root.documentName !== "Actor" || root.parent || root.pack) return;
  for (const scene of getWorldCollection<Scene>("Scene"))
    for (const token of scene.tokens) if (token.actorId === root.id) token.refreshActor(write.options.render !== false);
}

/** Updates the documents that `write` addresses, after `applyWrite` has changed the stored data. */
function reloadDocuments(write: Write, parent: Document | null, documents: Document[]): void {
  const pack = packs.get(write.parent.split(".").slice(1, 3).join("."));
  const collection = pack?.documentCache ?? getWorldCollection(write.name);
  const [syntheticActor] = parent && write.name === "Actor" ? documents : [];
  if (parent) reloadDocument(syntheticActor ?? getPreparationRoot(parent), write);
  else
    for (const [index, { _id }] of write.data.entries()) {
      const document = documents[index];
      if (write.action === "delete") collection.delete(_id);
      else if (document && collection.has(_id)) {
        try {
          reloadDocument(document, write);
        } catch {
          // Loading it again reports the error, and marks the document as invalid.
          loadStoredDocument(collection, write.name, getStoredSource(getWriteUuid(write, _id)), pack?.collection);
        }
      } else loadStoredDocument(collection, write.name, getStoredSource(getWriteUuid(write, _id)), pack?.collection);
    }
  pack?.rebuildIndex();
}

export function receiveWrite(write: Write, userId: string): Document[] {
  const { action, name, data, options } = write;
  if (name === "Compendium") {
    applyWrite(session.world, write);
    syncStoredPacks();
    Hooks.callAll("preview.worldChanged", write);
    return [];
  }
  const event = EVENT_NAMES[action];
  const findDocuments = () => data.flatMap(({ _id }) => findWriteTarget(getWriteUuid(write, _id)) ?? []);
  const parent = findWriteTarget(write.parent);
  const ancestors = listAncestors(parent);
  const payload = data.map((source) => (action === "update" ? decodeOperators(source) : source));
  const descendantData = action === "delete" ? data.map(({ _id }) => _id) : payload;
  for (const ancestor of ancestors)
    ancestor[`_pre${event}DescendantDocuments`](parent, EMBEDDED_COLLECTIONS[name], descendantData, options, userId);

  let documents = action === "create" ? [] : findDocuments();
  applyWrite(session.world, write);
  reloadDocuments(write, parent, documents);
  if (action !== "delete") documents = findDocuments();
  if (options.renderSheet && userId === session.user.id) for (const { sheet } of documents) void sheet?.render(true);

  const renderApps = ({ apps }: Document) => {
    if (options.render !== false) for (const app of Object.values(apps)) void app.render();
  };
  for (const [index, document] of documents.entries()) {
    const changes = payload[index] ?? {};
    if (event === "Delete") document._onDelete(options, userId);
    else document[`_on${event}`](changes, options, userId);
    Hooks.callAll(`${action}${name}`, document, ...(action === "update" ? [changes] : []), options, userId);
    if (action === "delete") for (const app of Object.values(document.apps)) void app.close();
    else renderApps(document);
    if (name === "Token" && action === "update" && ["delta", "==delta"].some((key) => key in (data[index] ?? {})))
      renderApps((document as TokenDocument).actor ?? document);
  }
  for (const ancestor of ancestors) {
    ancestor[`_on${event}DescendantDocuments`](
      parent,
      EMBEDDED_COLLECTIONS[name],
      documents,
      descendantData,
      options,
      userId,
    );
    renderApps(ancestor);
  }
  const user = getWorldCollection<User>("User").get(userId) as User;
  void getDocumentClass(name)[`_on${event}Operation`](documents, { ...options, parent }, user);
  if (options.worldTime?.delta)
    Hooks.callAll("updateWorldTime", session.world.time, options.worldTime.delta, {}, userId);
  Hooks.callAll("preview.worldChanged", write);
  return documents;
}
