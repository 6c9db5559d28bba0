import {
  BY_MIGRATION,
  findDocumentBlock,
  findWriteBlock,
  getFormat,
  staleDocuments,
  type FormatCheckedDocument,
} from "../data/format.ts";
import { ActionError, type ActionErrorCode } from "../core/action-error.ts";
import {
  type ActorTypeLookup,
  containsFailure,
  migrateOwnFields,
  migrateSource,
} from "../migrations/migrate-source.ts";
import type { Source } from "../migrations/step.ts";
import { notifyWarning } from "../platform/notifications.ts";

interface ConstructionContext {
  parent?: { documentName: string } | null;
  pack?: string | null;
}

/** The members of a Foundry document that the mixin uses. The typings declare them for each document type apart. */
declare class MigratableDocument {
  static documentName: string;
  static migrateData(source: Source, ...rest: unknown[]): Source;
  documentName: string;
  _source: Source;
  uuid: string;
  pack: string | null;
  parent: FormatCheckedDocument | null;
  _initializeSource(data: Source, context?: ConstructionContext): Source;
  _preCreate(data: Source, options: object, user: unknown): Promise<boolean | void>;
  _preUpdate(changes: Source, options: object, user: unknown): Promise<boolean | void>;
  _onUpdate(changes: Source, options: object, userId: string): void;
}

/** Actors are loaded before scenes. */
const getActorType: ActorTypeLookup = (actorId) =>
  (game.actors as typeof game.actors | undefined)?.get(actorId, { invalid: true })?.type;

/** If there is a `errorCode`, shows its message and returns false, which cancels a write. */
export function allowUnless(errorCode: ActionErrorCode | undefined): boolean {
  if (errorCode) notifyWarning(new ActionError(errorCode).message);
  return !errorCode;
}

/** Scenes and tokens are mostly Foundry's data, so only their own format blocks a write to them. */
const isSceneData = ({ documentName }: FormatCheckedDocument) => documentName === "Scene" || documentName === "Token";

function findCreationBlock(document: MigratableDocument): ActionErrorCode | undefined {
  if (containsFailure(document.documentName, document._source)) return "migrationFailed";
  return document.parent && !isSceneData(document) ? findWriteBlock(document.parent) : undefined;
}

function findUpdateBlock(document: MigratableDocument, changes: Source): ActionErrorCode | undefined {
  if (containsFailure(document.documentName, changes)) return "migrationFailed";
  return isSceneData(document) ? findDocumentBlock(document) : findWriteBlock(document);
}

/**
 * Extends a document class so that its data is in the current format in memory, wherever the data came from, and so
 * that nothing is merged into stored data of another format. Hooks would not do, because an update can skip them.
 */
export function addMigration<DocumentClass>(BaseClass: DocumentClass): DocumentClass {
  const Base = BaseClass as typeof MigratableDocument;
  const { documentName } = Base;

  class MigratedDocument extends Base {
    /**
     * Unlike `migrateData`, this gets only whole documents, so here a missing number means format 1. dnd5e overrides
     * it for the same purpose, on items and tokens.
     */
    override _initializeSource(data: Source, context: ConstructionContext = {}): Source {
      const { parent, pack } = context;
      const source = data instanceof Base ? (data as unknown as { toObject(): Source }).toObject() : data;
      // A token's actor is merged from a base actor and a delta that have each been migrated.
      const results = parent?.documentName === "Token" ? [] : migrateSource(documentName, source, getActorType);
      // Once the game is ready, a world document is constructed only from data that a page has already migrated.
      if (!parent && (pack || !game.ready)) {
        const uuid = `${pack ? `Compendium.${pack}.` : ""}${documentName}.${source._id as string}`;
        // An invalid document is constructed again on each access. Its first error names the cause.
        for (const [suffix, result] of results)
          if (!staleDocuments.get(uuid + suffix)?.error) staleDocuments.set(uuid + suffix, result);
      }
      return super._initializeSource(source, context);
    }

    /** Migrates an update that names an older format, such as exported data that a macro writes back. */
    static override migrateData(source: Source, ...rest: unknown[]): Source {
      if (getFormat(documentName, source)) migrateOwnFields(documentName, source, getActorType);
      return super.migrateData(source, ...rest);
    }

    override async _preCreate(data: Source, options: object, user: unknown): Promise<boolean | void> {
      return allowUnless(findCreationBlock(this)) && super._preCreate(data, options, user);
    }

    override async _preUpdate(changes: Source, options: object, user: unknown): Promise<boolean | void> {
      if (BY_MIGRATION in options) return super._preUpdate(changes, options, user);
      if (!allowUnless(findUpdateBlock(this, changes))) return false;
      // The runner skips modules' compendiums, so their documents are saved before their first update.
      if (this.pack && staleDocuments.has(this.uuid)) await (await import("./save-migrated.ts")).saveDocuments([this]);
      return super._preUpdate(changes, options, user);
    }

    override _onUpdate(changes: Source, options: object, userId: string): void {
      if (BY_MIGRATION in options) staleDocuments.delete(this.uuid);
      super._onUpdate(changes, options, userId);
    }
  }
  return MigratedDocument as DocumentClass;
}
