import { ActionError } from "../core/action-error.ts";
import { getLatestSerial } from "../core/operation-log.ts";
import { findWriteBlock, withCurrentFormat } from "../data/format.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { type AnyActor, findAnyActor } from "./actors.ts";
import { COMMIT_OPTION_KEY, isJobInterrupted, writeFenced } from "./fencing.ts";
import type { EmbeddedName } from "./rollback.ts";
import { getOperationLog } from "./rulesets.ts";

/**
 * Creates and deletes the effects and items of a commit, which are separate writes. They are created before the
 * operation record is saved and deleted after it, and any writer can tell from stored data what an interruption left.
 */

type EmbeddedDocument = ActiveEffect.Implementation | Item.Implementation;

/** Identifies the latest operation record of `actor`, or the one that is `offset` records later. */
const getRecordTag = (actor: AnyActor, offset = 0) =>
  `${actor.uuid}/${getLatestSerial(getOperationLog(actor)) + offset}`;

/** Creates documents with their `_id`, tagged with the operation record that is about to be saved. */
export async function createCommitDocuments(actor: AnyActor, name: EmbeddedName, sources: object[]): Promise<void> {
  if (!sources.length) return;
  const record = getRecordTag(actor, 1);
  const taggedSources = sources.map(({ flags = {}, ...source }: { flags?: Record<string, object> }) => {
    const systemFlags = { ...flags[SYSTEM_ID], record };
    return {
      ...source,
      flags: { ...flags, [SYSTEM_ID]: name === "Item" ? systemFlags : withCurrentFormat(systemFlags) },
    };
  });
  const documents = await writeFenced(actor, (options) =>
    actor.createEmbeddedDocuments(name, taggedSources as never[], { ...options, keepId: true }),
  );
  if (name === "Item" && documents.length < sources.length) throw new ActionError("notSaved");
}

export async function deleteCommitDocuments(actor: AnyActor, name: EmbeddedName, ids: string[]): Promise<void> {
  if (ids.length) await writeFenced(actor, (options) => actor.deleteEmbeddedDocuments(name, ids, options));
}

const isDeletedByLatestRecord = (actor: AnyActor, id: string | null) =>
  getOperationLog(actor)
    .records.at(-1)
    ?.deletedIds?.includes(id ?? "") ?? false;

/** Whether `document` was created for a record that was never saved, or is due to be deleted by the latest record. */
function isLeftover(actor: AnyActor, document: EmbeddedDocument): boolean {
  const tag = foundry.utils.getProperty(document.flags, `${SYSTEM_ID}.record`);
  return tag === getRecordTag(actor, 1) || (tag !== getRecordTag(actor) && isDeletedByLatestRecord(actor, document.id));
}

const getLeftoverIds = (actor: AnyActor, name: EmbeddedName): string[] =>
  (name === "Item" ? actor.items : actor.effects).contents.flatMap((document) =>
    isLeftover(actor, document) ? (document.id ?? []) : [],
  );

export const hasLeftoverDocuments = (actor: AnyActor): boolean =>
  [...actor.effects, ...actor.items].some((document) => isLeftover(actor, document));

/** Completes the latest commit of `actor`, and rolls back one that was interrupted before its record was saved. */
export async function deleteLeftoverDocuments(actor: AnyActor): Promise<void> {
  // The operation log of an actor in another format may be misread, and no hook blocks a deletion.
  if (findWriteBlock(actor)) return;
  for (const name of ["ActiveEffect", "Item"] as const)
    await deleteCommitDocuments(actor, name, getLeftoverIds(actor, name));
}

/** Saves `update`, which holds an operation record, and then deletes the documents that the record lists. */
export async function saveCommit(actor: AnyActor, update: object): Promise<void> {
  const write = (options: object) => actor.update(update as Actor.UpdateData, { ...options, diff: false });
  if (!(await writeFenced(actor, write, { isCommitPoint: true }))) throw new ActionError("notSaved");
  try {
    await deleteLeftoverDocuments(actor);
  } catch (error) {
    // The commit stands, and the recovery that follows every interruption completes it.
    if (!isJobInterrupted(actor)) throw error;
  }
}

/** A drop keeps a document's id, so one that the latest record has deleted can return. It is then no leftover. */
export function registerEmbeddedDocumentHooks(): void {
  for (const hook of ["preCreateItem", "preCreateActiveEffect"])
    Hooks.on(hook as "preCreateItem", (document, _data, options) => {
      const actor = findAnyActor(document.parent?.uuid ?? "");
      if (actor && !(COMMIT_OPTION_KEY in options) && isDeletedByLatestRecord(actor, document.id))
        document.updateSource({ flags: { [SYSTEM_ID]: { record: getRecordTag(actor) } } });
    });
}
