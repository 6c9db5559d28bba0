import { deepClone } from "../shared/json.ts";
import { getOwnershipLevel } from "../shared/permissions.ts";
import { type Json, OWNERSHIP, type StoredDocument } from "../shared/protocol.ts";
import { EMBEDDED_COLLECTIONS, findStoredDocument, applyUpdate } from "../shared/store.ts";
import { replaceTopLevelKeys } from "./changes.ts";
import { Collection } from "./collection.ts";
import type { User } from "./documents/user.ts";
import { CONFIG, getDocumentClass, session, testSetup, getWorldCollection } from "./environment.ts";
import type { DataField } from "./fields.ts";
import { migrateChanges, migrateSafely, migrateSystemData } from "./migrate-data.ts";
import { TypeDataModel } from "./data-model.ts";
import { cloneChanges, encodeOperators } from "./operators.ts";
import { packs } from "./packs.ts";
import { getSheet } from "./sheet-registry.ts";
import { cleanSource } from "./source.ts";
import { assertSupportedOptions, StrictObject } from "./strict.ts";
import { expandObject, getProperty, randomID } from "./utils.ts";
import {
  createDocuments,
  deleteDocuments,
  getTarget,
  updateDocuments,
  type WriteOptions as Options,
} from "./writes.ts";

export interface DocumentContext {
  parent?: Document | null;
  pack?: string | null;
  /** Skips cleaning and validation, for a stored document that failed validation. */
  skipValidation?: boolean;
}
export interface Renderable {
  render(options?: Json | boolean): Promise<unknown>;
  close(): Promise<unknown>;
}

function assertFlagScope(scope: string): void {
  if (!["core", "world", session.manifest.id, ...Object.keys(testSetup.modules ?? {})].includes(scope))
    throw new Error(`Flag scope "${scope}" is not valid.`);
}

/**
 * The base class of documents. Subclasses `declare` their fields, because this constructor assigns and prepares them.
 */
export class Document extends StrictObject {
  static documentName = "";
  static embedded: string[] = [];
  static defineSchema(): Record<string, DataField> {
    return {};
  }
  /** Receives whole source data, and also the partial data of an update. */
  static migrateData(data: Json): Json {
    migrateSystemData(this.documentName, data);
    return data;
  }
  static get implementation(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  declare _source: StoredDocument;
  declare _id: string;
  declare name: string;
  declare type: string;
  declare system: TypeDataModel | Json;
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  /** The rendered applications of this document, by application id. */
  declare readonly apps: Record<string, Renderable>;

  constructor(data: Json, { parent = null, pack = null, skipValidation = false }: DocumentContext = {}) {
    super();
    Object.assign(this, { parent, pack: pack ?? parent?.pack ?? null, apps: {} });
    for (const name of this.static.embedded)
      Object.assign(this, { [EMBEDDED_COLLECTIONS[name] ?? ""]: new Collection() });
    if (skipValidation) {
      const { _id, name, type, img, system = {}, flags = {} } = deepClone(data);
      Object.assign(this, { _source: deepClone(data), _id, name, type, img, system, flags });
      return;
    }
    this.load(data);
    this.initialize();
    if (!parent || this.documentName === "Actor") this.prepareData();
  }

  get static(): typeof Document {
    return this.constructor as typeof Document;
  }
  get documentName(): string {
    return this.static.documentName;
  }
  get id(): string | null {
    return this._source._id;
  }

  get uuid(): string {
    const parentUuid = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [parentUuid, this.documentName, String(this.id)].filter(Boolean).join(".");
  }

  private get folders(): Collection<Document> {
    return packs.get(this.pack ?? "")?.folders ?? getWorldCollection("Folder");
  }

  private get dataModel(): TypeDataModel | null {
    return "system" in this && this.system instanceof TypeDataModel ? this.system : null;
  }

  getChildCollection(name: string): Collection<Document> {
    return (this as unknown as Record<string, Collection<Document>>)[
      EMBEDDED_COLLECTIONS[name] ?? name
    ] as Collection<Document>;
  }

  /**
   * Receives a whole document's source data, before it is migrated and cleaned. It never receives an update.
   * Evidence: the typings, common/abstract/data; dnd5e overrides it in module/documents/item.mjs and token.mjs.
   */
  protected _initializeSource(data: Json, _context: DocumentContext): Json {
    return migrateSafely(this.static, data);
  }

  /** Replaces `_source`. Existing embedded documents keep their identity, and are reloaded only if `isStale(id)`. */
  load(source: Json, isStale: (id: string) => boolean = () => true): void {
    const data = this._initializeSource(deepClone(source), { parent: this.parent, pack: this.pack });
    this.assignSource(data, (child, childSource) => isStale(childSource._id) && child.load(childSource));
  }

  /** Like `load`, for data that this document already holds with an update applied, so it skips `_initializeSource`. */
  private loadUpdated(data: Json): void {
    this.assignSource(migrateSafely(this.static, data), (child, childSource) => child.loadUpdated(childSource));
  }

  private assignSource(data: Json, reloadChild: (child: Document, childSource: StoredDocument) => unknown): void {
    this._source = cleanSource(this.static, data);
    for (const name of this.static.embedded) {
      const collection = this.getChildCollection(name);
      Object.defineProperty(this._source, EMBEDDED_COLLECTIONS[name] ?? "", {
        get: () => [...collection, ...collection.invalid.values()].map((child) => child._source),
      });
      const previousChildren = new Map(collection.map((child) => [child._source._id, child] as const));
      collection.clear();
      collection.invalid.clear();
      for (const childData of (data[EMBEDDED_COLLECTIONS[name] ?? ""] ?? []) as StoredDocument[]) {
        const childSource = { ...childData, _id: (childData._id as string | null) ?? randomID() };
        try {
          const child = previousChildren.get(childSource._id);
          if (child) reloadChild(child, childSource);
          collection.set(childSource._id, child ?? new (getDocumentClass(name))(childSource, { parent: this }));
        } catch (error) {
          // An invalid embedded document is tolerated only if it is already stored.
          if (!findStoredDocument(session.world, `${this.uuid}.${name}.${childSource._id}`)) throw error;
          console.warn(`${this.uuid} has an invalid ${name}: ${(error as Error).message}`);
          collection.invalid.set(
            childSource._id,
            new (getDocumentClass(name))(childSource, { parent: this, skipValidation: true }),
          );
        }
      }
    }
  }

  /** Rebuilds prepared values from the source. */
  protected initialize(): void {
    const { system, ...fieldValues } = this._source;
    const model = CONFIG[this.documentName as "Item"].dataModels[String(fieldValues.type)];
    for (const [key, value] of Object.entries(fieldValues))
      Object.defineProperty(this, key, { value: deepClone(value), writable: true, configurable: true });
    if ("folder" in fieldValues)
      Object.defineProperty(this, "folder", { get: () => this.folders.get(String(fieldValues.folder)) ?? null });
    if (system) this.system = model ? new model(system as Json, { parent: this }) : deepClone(system as Json);
    for (const name of this.static.embedded) for (const child of this.getChildCollection(name)) child.initialize();
  }

  reset(): void {
    this.initialize();
    this.prepareData();
  }

  prepareData(): void {
    const model = this.dataModel;
    model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  prepareEmbeddedDocuments(): void {
    for (const name of this.static.embedded) for (const child of this.getChildCollection(name)) child.prepareData();
  }

  /** Returns a copy of the source data, which includes embedded documents that failed validation. */
  toObject(): StoredDocument {
    const data = deepClone(this._source);
    for (const name of this.static.embedded) {
      const collection = this.getChildCollection(name);
      data[EMBEDDED_COLLECTIONS[name] ?? ""] ??= [...collection, ...collection.invalid.values()].map((child) =>
        child.toObject(),
      );
    }
    return data;
  }

  toDragData(): Json {
    return { type: this.documentName, uuid: this.uuid };
  }

  updateSource(changes: Json, options: { recursive?: boolean } = {}): void {
    assertSupportedOptions("updateSource", options, ["recursive"]);
    const data = this.toObject();
    const encoded = encodeOperators(migrateChanges(this, expandObject(cloneChanges(changes))));
    applyUpdate(data, options.recursive === false ? replaceTopLevelKeys(encoded) : encoded);
    this.loadUpdated(data);
    this.reset();
  }

  getUserLevel(user: User): number {
    if (this.pack) return packs.get(this.pack)?.visible ? OWNERSHIP.OBSERVER : OWNERSHIP.NONE;
    return "ownership" in this._source && (!this.parent || this.documentName === "Actor")
      ? getOwnershipLevel(this._source.ownership, user._id)
      : (this.parent?.getUserLevel(user) ?? OWNERSHIP.NONE);
  }

  testUserPermission(user: User, level: keyof typeof OWNERSHIP): boolean {
    return user.isGM || this.getUserLevel(user) >= OWNERSHIP[level];
  }
  get isOwner(): boolean {
    return this.testUserPermission(session.user, "OWNER");
  }
  get visible(): boolean {
    return this.testUserPermission(session.user, "LIMITED");
  }
  get limited(): boolean {
    return this.visible && !this.testUserPermission(session.user, "OBSERVER");
  }
  get hasPlayerOwner(): boolean {
    return getWorldCollection<User>("User").some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get sheet(): Renderable | null {
    return getSheet(this);
  }

  // Each calls the data model's method of the same name. Evidence: the typings, common/abstract/type-data.
  async _preCreate(data: Json, options: Json, user: User): Promise<boolean | void> {
    return this.dataModel?._preCreate(data, options, user);
  }
  async _preUpdate(changes: Json, options: Json, user: User): Promise<boolean | void> {
    return this.dataModel?._preUpdate(changes, options, user);
  }
  async _preDelete(options: Json, user: User): Promise<boolean | void> {
    return this.dataModel?._preDelete(options, user);
  }
  _onCreate(data: Json, options: Json, userId: string): void {
    this.dataModel?._onCreate(data, options, userId);
  }
  _onUpdate(changes: Json, options: Json, userId: string): void {
    this.dataModel?._onUpdate(changes, options, userId);
  }
  _onDelete(options: Json, userId: string): void {
    this.dataModel?._onDelete(options, userId);
  }

  _preCreateDescendantDocuments(..._args: unknown[]): void {}
  _preUpdateDescendantDocuments(..._args: unknown[]): void {}
  _preDeleteDescendantDocuments(..._args: unknown[]): void {}
  _onCreateDescendantDocuments(..._args: unknown[]): void {}
  _onUpdateDescendantDocuments(..._args: unknown[]): void {}
  _onDeleteDescendantDocuments(..._args: unknown[]): void {}

  static async _preCreateOperation(..._args: unknown[]): Promise<boolean | void> {}
  static async _preUpdateOperation(..._args: unknown[]): Promise<boolean | void> {}
  static async _preDeleteOperation(..._args: unknown[]): Promise<boolean | void> {}
  static async _onCreateOperation(..._args: unknown[]): Promise<void> {}
  static async _onUpdateOperation(..._args: unknown[]): Promise<void> {}
  static async _onDeleteOperation(..._args: unknown[]): Promise<void> {}

  static createDocuments(sources: Json[], options: Options = {}): Promise<Document[]> {
    return createDocuments(this.documentName, sources, options);
  }

  static async create(data: Json, options: Options = {}): Promise<Document | undefined> {
    return (await this.createDocuments([data], options))[0];
  }

  async update(changes: Json, options: Options = {}): Promise<Document | undefined> {
    return (
      await updateDocuments(this.documentName, [[this, changes]], { ...options, parent: this.parent, pack: this.pack })
    )[0];
  }

  static updateDocuments(updates: StoredDocument[], options: Options = {}): Promise<Document[]> {
    return updateDocuments(
      this.documentName,
      updates.map((changes) => [getTarget(this.documentName, changes._id, options), changes]),
      options,
    );
  }

  static deleteDocuments(ids: string[], options: Options = {}): Promise<Document[]> {
    return deleteDocuments(this.documentName, ids, options);
  }

  async delete(options: Options = {}): Promise<Document | undefined> {
    return (await this.static.deleteDocuments([this._id], { ...options, parent: this.parent, pack: this.pack }))[0];
  }

  getFlag(scope: string, key: string): unknown {
    assertFlagScope(scope);
    return getProperty(this._source.flags, `${scope}.${key}`);
  }

  setFlag(scope: string, key: string, value: unknown): Promise<unknown> {
    assertFlagScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  unsetFlag(scope: string, key: string): Promise<unknown> {
    assertFlagScope(scope);
    return this.update({ [`flags.${scope}.${key}`.replace(/[^.]+$/, "-=$&")]: null });
  }

  /**
   * Replaces this document with the migrated `json`, by an update and not a creation. Evidence: the typings,
   * client/documents/abstract/client-document, and `preserveOnImport` in common/abstract/document.
   * No source confirms that the `preUpdate…` hook fires, so it does not.
   */
  async importFromJSON(json: string): Promise<this> {
    if (this.parent) throw new Error("Only a top-level document can be imported.");
    const data: Json = new this.static(JSON.parse(json) as Json).toObject();
    for (const key of ["_id", "sort", "ownership", "folder"]) delete data[key];
    await this.update(data, { diff: false, recursive: false, noHook: true });
    return this;
  }

  createEmbeddedDocuments(name: string, data: Json[], options: Options = {}): Promise<Document[]> {
    return getDocumentClass(name).createDocuments(data, { ...options, parent: this });
  }

  updateEmbeddedDocuments(name: string, updates: StoredDocument[], options: Options = {}): Promise<Document[]> {
    return getDocumentClass(name).updateDocuments(updates, { ...options, parent: this });
  }

  deleteEmbeddedDocuments(name: string, ids: string[], options: Options = {}): Promise<Document[]> {
    return getDocumentClass(name).deleteDocuments(ids, { ...options, parent: this });
  }
}
