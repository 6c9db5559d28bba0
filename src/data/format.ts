import { ActionError } from "../core/action-error.ts";
import { CURRENT_FORMAT, FAILED_FORMAT, FIRST_FORMAT, readFormat } from "../migrations/format.ts";
import { type MigrationResult, NUMBERED_KINDS } from "../migrations/migrate-source.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { UNSIGNED_BOUNDS, createIntegerField } from "./fields.ts";

/** Which format the world and its documents are in, and whether they may be written. */

/** Stored data gets its number before it is cleaned, so `initial` applies only to data that is created without `system`. */
export const createFormatField = () => ({ format: createIntegerField(CURRENT_FORMAT, UNSIGNED_BOUNDS) });

/** Marks the `system` of a new document, or the flags of a new effect, as current. Unnumbered data would be migrated. */
export const withCurrentFormat = <Data extends object>(data: Data) => ({ ...data, format: CURRENT_FORMAT });

/** How far the migration runner has got. It is one setting, so that its keys are written atomically. */
export interface MigrationState {
  /** The format to which a run has last tried to migrate everything. Some documents may have failed. */
  attemptedFormat?: number;
  /** The format of the data settings, once `pendingSettings` has been copied to them. */
  settingsFormat?: number;
  /** The migrated values of the data settings, from before the first of them is written until after the last. */
  pendingSettings?: Record<string, unknown>;
  /** The id of the compendium that the runner has unlocked, and has to lock again. */
  unlockedPack?: string;
}

/** An option of the runner's own updates. */
export const BY_MIGRATION = `${SYSTEM_ID}Migration`;

/** By UUID, the documents that this page migrated as it loaded them, and that the database still holds in an older format. */
export const staleDocuments = new Map<string, MigrationResult>();

export const getMigrationState = (): MigrationState => game.settings.get(SYSTEM_ID, "migration");

/** The format that everything in the world has reached. */
export const getWorldFormat = (): number => Math.max(FIRST_FORMAT, game.settings.get(SYSTEM_ID, "format"));

export const getSettingsFormat = (): number => Math.max(getWorldFormat(), getMigrationState().settingsFormat ?? 0);

export const areSettingsStale = (): boolean =>
  getSettingsFormat() < CURRENT_FORMAT || !!getMigrationState().pendingSettings;

export const isNewerWorld = (): boolean => getSettingsFormat() > CURRENT_FORMAT;

/** Whether play has to wait for a GM's page to migrate the world. */
export const isMigrationPending = (): boolean =>
  Math.max(getWorldFormat(), getMigrationState().attemptedFormat ?? 0) < CURRENT_FORMAT;

/** The members of a Document that the format checks read. */
export interface FormatCheckedDocument {
  documentName: string;
  uuid: string | null;
  pack: string | null;
  parent: FormatCheckedDocument | null;
  items?: Iterable<FormatCheckedDocument>;
  effects?: Iterable<FormatCheckedDocument>;
  actorId?: string | null;
}

/** The format number in a document, or in an update to one. */
export function getFormat(documentName: string, data: object): number | undefined {
  const kind = NUMBERED_KINDS[documentName];
  return kind && readFormat(kind, data);
}

/** The `ActionErrorCode` with which a write is rejected. */
type WriteBlock = "newerFormat" | "migrationPending" | "migrationFailed";

function findOwnBlock(document: FormatCheckedDocument): WriteBlock | undefined {
  const format = getFormat(document.documentName, document) ?? FIRST_FORMAT;
  if (format > CURRENT_FORMAT) return "newerFormat";
  const result = staleDocuments.size ? staleDocuments.get(document.uuid ?? "") : undefined;
  if (format === FAILED_FORMAT || result?.error !== undefined) return "migrationFailed";
  // A compendium's document is saved in the current format just before its first update.
  return result && !document.pack ? "migrationPending" : undefined;
}

/** The first reason why `document` or a document embedded in it cannot be written. */
export function findDocumentBlock(document: FormatCheckedDocument): WriteBlock | undefined {
  const hasEffects = document.documentName === "Actor" || document.documentName === "Item";
  let block = findOwnBlock(document);
  for (const effect of hasEffects ? document.effects! : []) block ??= findOwnBlock(effect);
  if (document.documentName === "Actor") for (const item of document.items!) block ??= findDocumentBlock(item);
  return block;
}

export function findWorldBlock(): WriteBlock | undefined {
  if (isNewerWorld()) return "newerFormat";
  return isMigrationPending() ? "migrationPending" : undefined;
}

/** Why writing to this document could lose data, if it could. An actor and its embedded documents are judged as one. */
export function findWriteBlock(subject: object): WriteBlock | undefined {
  const document = subject as FormatCheckedDocument;
  const { parent } = document;
  if (parent?.documentName === "Actor" || parent?.documentName === "Item") return findWriteBlock(parent);
  const block = findWorldBlock() ?? findDocumentBlock(document);
  if (block || parent?.documentName !== "Token") return block;
  const baseActor = game.actors.get(parent.actorId ?? "");
  return findOwnBlock(parent) ?? (baseActor && findOwnBlock(baseActor as unknown as FormatCheckedDocument));
}

export function requireWritable(document: object): void {
  const block = findWriteBlock(document);
  if (block) throw new ActionError(block);
}
