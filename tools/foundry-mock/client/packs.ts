import { mergeDeep } from "../shared/json.ts";
import { INDEX_FIELDS, isFolderRecord } from "../shared/pack-index.ts";
import type { Json, Manifest, StoredDocument, StoredPack } from "../shared/protocol.ts";
import { EMBEDDED_COLLECTIONS } from "../shared/store.ts";
import { Collection } from "./collection.ts";
import { sendRequest, trackRequest } from "./connection.ts";
import type { Document } from "./document.ts";
import { getDocumentClass, session } from "./environment.ts";
import { fetchJson } from "./fetch-json.ts";
import { Hooks } from "./hooks.ts";
import { loadStoredDocument } from "./load-document.ts";
import { settings } from "./settings.ts";
import { assertSupportedOptions, StrictObject } from "./strict.ts";
import { deepClone, expandObject, getProperty, setProperty } from "./utils.ts";
import type { WriteOptions } from "./writes.ts";

/** Removes `_key`, which the pack compiler adds to embedded documents too and Foundry never exposes. */
function omitDatabaseKeys({ _key, ...record }: StoredDocument): StoredDocument {
  for (const field of Object.values(EMBEDDED_COLLECTIONS))
    if (field in record) record[field] = (record[field] as StoredDocument[]).map(omitDatabaseKeys);
  return record;
}

type PackMetadata = Manifest["packs"][number] & { id: string; packageName: string; packageType: string };

const findStoredPack = (id: string) => session.world.Compendium?.find(({ _id }) => _id === id);
const getPackConfiguration = () =>
  settings.get("core", "compendiumConfiguration") as Partial<Record<string, { locked?: boolean }>>;

/** `CompendiumCollection`. Evidence: the typings, client/documents/collections/compendium-collection. */
export class Pack extends StrictObject {
  readonly metadata: PackMetadata;
  readonly collection: string;
  readonly folders = new Collection<Document>();
  readonly index = new Collection<StoredDocument>();
  /** The documents that this page has loaded. */
  readonly documentCache = new Collection<Document>();
  #records = new Map<string, StoredDocument>();
  readonly #indexFields = new Set(INDEX_FIELDS);

  #recordsRequest: Promise<void> | undefined;

  /** `indexRecords` is the result of `buildPackIndex` for a system pack. A stored pack reads the world instead. */
  constructor(metadata: PackMetadata, indexRecords: StoredDocument[] = []) {
    super();
    this.collection = metadata.id;
    this.metadata = metadata;
    this.#receiveRecords(indexRecords);
    for (const { _key, ...record } of indexRecords.filter(isFolderRecord))
      this.folders.set(record._id, new (getDocumentClass("Folder"))(record, { pack: this.collection }));
  }

  #receiveRecords(records: StoredDocument[]): void {
    // A mock module may translate the records here, where Babele wraps Foundry's own loading.
    Hooks.callAll("preview.packRecords", this.collection, records);
    const documents = records.filter((record) => !isFolderRecord(record));
    this.#records = new Map(documents.map((record) => [record._id, omitDatabaseKeys(record)]));
    this.rebuildIndex();
  }

  /** Fetches a system pack's whole records, once, when a document or another index field is first requested. */
  async #loadRecords(): Promise<void> {
    if (this.metadata.packageType !== "system") return;
    await (this.#recordsRequest ??= trackRequest(
      fetchJson<StoredDocument[]>(`/packs/${this.metadata.name}`).then((records) => this.#receiveRecords(records)),
    ));
  }

  static async createCompendium(metadata: { type: string; label: string; name?: string }): Promise<Pack | undefined> {
    assertSupportedOptions("createCompendium", metadata, ["type", "label", "name"]);
    const { type, label, name = label.toLowerCase().replaceAll(/\W+/g, "-") } = metadata;
    if (!/^[\w-]+$/.test(name)) throw new Error(`The compendium name "${name}" is not a slug.`);
    const pack: StoredPack = { _id: `world.${name}`, label, type, documents: [] };
    await sendRequest({
      kind: "write",
      write: { action: "create", name: "Compendium", parent: "", data: [pack], options: {} },
    });
    return packs.get(pack._id);
  }

  async deleteCompendium(): Promise<this> {
    if (this.metadata.packageType !== "world") throw new Error(`"${this.collection}" is not a world compendium.`);
    const data = [{ _id: this.collection }];
    await sendRequest({
      kind: "write",
      write: { action: "delete", name: "Compendium", parent: "", data, options: {} },
    });
    return this;
  }

  /** Only the world's own packs are unlocked by default (https://foundryvtt.com/article/compendium/). */
  get locked(): boolean {
    return getPackConfiguration()[this.collection]?.locked ?? this.metadata.packageType !== "world";
  }

  async configure(configuration: { locked?: boolean } = {}): Promise<void> {
    assertSupportedOptions("configure", configuration, ["locked"]);
    if (this.metadata.packageType === "system") throw new Error("The mock cannot configure a system pack.");
    await settings.set("core", "compendiumConfiguration", {
      ...getPackConfiguration(),
      [this.collection]: { locked: this.locked, ...configuration },
    });
  }

  get documentClass(): typeof Document {
    return getDocumentClass(this.documentName);
  }
  get invalidDocumentIds(): Set<string> {
    return this.documentCache.invalidDocumentIds;
  }
  getInvalid(id: string, options?: { strict?: boolean }): Document | undefined {
    return this.documentCache.getInvalid(id, options);
  }
  get documentName(): string {
    return this.metadata.type;
  }
  get title(): string {
    return this.metadata.label;
  }
  get visible(): boolean {
    return session.user.isGM || this.metadata.ownership?.PLAYER !== "NONE";
  }

  /** Index values are source data. A field that a record lacks is omitted. */
  rebuildIndex(): void {
    const storedPack = findStoredPack(this.collection);
    if (storedPack) this.#records = new Map(storedPack.documents.map((record) => [record._id, record]));
    this.index.clear();
    for (const record of this.#records.values()) {
      const entry = { _id: record._id, uuid: `Compendium.${this.collection}.${this.documentName}.${record._id}` };
      for (const path of this.#indexFields) {
        const value = getProperty(record, path);
        if (value !== undefined) setProperty(entry, path, deepClone(value));
      }
      this.index.set(record._id, entry);
    }
  }

  async getIndex(options: { fields?: string[] } = {}): Promise<Collection<StoredDocument>> {
    assertSupportedOptions("getIndex", options, ["fields"]);
    const missingFields = (options.fields ?? []).filter((field) => !this.#indexFields.has(field));
    if (!missingFields.length) return this.index;
    await this.#loadRecords();
    for (const field of missingFields) this.#indexFields.add(field);
    this.rebuildIndex();
    return this.index;
  }

  /** Returns the document only if it is already loaded. */
  get(id: string): Document | undefined {
    return this.documentCache.get(id);
  }

  /** Constructs the document from a record that this page holds, and returns it even if it fails validation. */
  getStoredDocument(id: string): Document | undefined {
    const record = this.#records.get(id);
    if (record && !this.documentCache.get(id, { invalid: true }))
      loadStoredDocument(this.documentCache, this.documentName, record, this.collection);
    return this.documentCache.get(id, { invalid: true });
  }

  async getDocument(id: string): Promise<Document | undefined> {
    if (this.index.has(id)) await this.#loadRecords();
    this.getStoredDocument(id);
    return this.get(id) ?? this.folders.get(id);
  }

  async getDocuments(query: { type?: string; _id__in?: string[] } = {}): Promise<Document[]> {
    assertSupportedOptions("getDocuments", query, ["type", "_id__in"]);
    const matches = this.index.filter(
      ({ _id, type }) => (query.type ?? type) === type && (query._id__in?.includes(_id) ?? true),
    );
    const documents = await Promise.all(matches.map(({ _id }) => this.getDocument(_id)));
    return documents.filter((document) => document !== undefined);
  }

  render(_force: boolean): void {
    Hooks.callAll("preview.openPack", this);
  }
}

export const packs = new Collection<Pack>();

/** Adds and removes entries of `packs` to match `world.Compendium`. */
export function syncStoredPacks(): void {
  for (const { collection, metadata } of packs.contents)
    if (metadata.packageType !== "system" && !findStoredPack(collection)) packs.delete(collection);
  for (const { _id: id, label, type } of session.world.Compendium ?? []) {
    const [packageName = "", name = ""] = id.split(".");
    const packageType = packageName === "world" ? "world" : "module";
    if (!packs.has(id))
      packs.set(id, new Pack({ id, name, label, type, path: `packs/${name}`, packageName, packageType }));
  }
}

/** Returns the data to create `document` in the world. It keeps the pack's `folder` id unless `clearFolder` is set. */
export function fromCompendium(document: Document, options: { keepId?: boolean; clearFolder?: boolean } = {}): Json {
  assertSupportedOptions("fromCompendium", options, ["keepId", "clearFolder"]);
  const { _id, sort: _sort, ownership: _ownership, _stats, ...data } = document.toObject();
  return {
    ...data,
    ...(options.keepId && { _id }),
    ...(options.clearFolder && { folder: null }),
    _stats: { ...(_stats as Json), ...(document.pack && { compendiumSource: document.uuid }) },
  };
}

/** Creates a world document from a pack's. Evidence: the typings, client/documents/abstract/world-collection. */
export async function importFromCompendium(
  pack: Pack,
  id: string,
  updateData: Json = {},
  { clearFolder = false, ...options }: WriteOptions & { clearFolder?: boolean } = {},
): Promise<Document | undefined> {
  const document = await pack.getDocument(id);
  if (!document) throw new Error(`The compendium "${pack.collection}" has no document ${id}.`);
  const data = fromCompendium(document, { keepId: options.keepId ?? false, clearFolder });
  return document.static.create(mergeDeep(data, expandObject(updateData)), options);
}
