import { requireWritable } from "../data/format.ts";
import {
  getCurrentAttempt,
  type Operation,
  getLatestSerial,
  type OperationStatus,
  getOperationStatus,
} from "../core/operation-log.ts";
import { ActionError } from "../core/action-error.ts";
import { type Label, createLiteralLabel } from "../core/terms.ts";
import type { GameTime } from "../core/game-time.ts";
import type { RequestSender } from "./socket.ts";
import { type OperationResult, findOperationRecord, getRuleset, getOperationLog } from "./rulesets.ts";
import type { AnyIntent } from "../data/actor/ruleset-config.ts";
import { getPlayerVisibleName } from "./visibility.ts";
import type { AnyActor } from "./actors.ts";
import { runAndNotifyErrors } from "../platform/notifications.ts";
import { deleteLeftoverDocuments, hasLeftoverDocuments } from "./embedded-documents.ts";
import { runExclusively } from "./fencing.ts";
import { getGameTime } from "./game-time.ts";

/**
 * The writer's side of the commit path. Foundry has no atomic increment, so each actor's operations run sequentially on
 * one page.
 */

export interface WriteJob {
  operation: Operation;
  title: Label;
  /** A function is called when the job is dequeued, and may throw an `ActionError`. */
  intents: AnyIntent[] | (() => AnyIntent[]);
  gameTime?: GameTime;
}

export interface CommitResult extends OperationResult {
  /** False if a different request had already committed the operation. */
  isNew: boolean;
}

/** Rolls back the stale writes to `actor`, and completes or rolls back an interrupted commit. */
export const recoverActor = (actor: AnyActor): Promise<void> =>
  runExclusively(actor, () => deleteLeftoverDocuments(actor));

/** Runs `job` between the operations of `actor`, once it has been recovered. See `runExclusively`. */
export async function runInActorQueue<Result>(
  actor: AnyActor,
  job: () => Promise<Result>,
  sender?: RequestSender,
): Promise<Result> {
  try {
    return await runExclusively(actor, () => deleteLeftoverDocuments(actor).then(job), sender);
  } catch (error) {
    if (hasLeftoverDocuments(actor)) void runAndNotifyErrors(() => recoverActor(actor));
    throw error;
  }
}

export const getActorOperationStatus = (actor: AnyActor, operation: Operation): OperationStatus =>
  getOperationStatus(findOperationRecord(actor, operation.id), operation, getOperationLog(actor).horizon);

/**
 * Returns the operation `id` with its applied attempt number, or else the next one. The default `id` is random, so no
 * other request can match it.
 */
export function createOperation(
  actor: AnyActor,
  id = foundry.utils.randomID(),
  since = getLatestSerial(getOperationLog(actor)),
): Operation {
  return { id, attempt: getCurrentAttempt(findOperationRecord(actor, id)), since };
}

/** Returns the status and the record of `operation`. Throws if it has expired from the operation log. */
function lookupOperation(actor: AnyActor, operation: Operation) {
  requireWritable(actor);
  const status = getActorOperationStatus(actor, operation);
  if (status === "expired") throw new ActionError("tooOld", { name: createLiteralLabel(getPlayerVisibleName(actor)) });
  return { status, record: findOperationRecord(actor, operation.id) };
}

async function executeJob(actor: AnyActor, job: WriteJob, { user, request }: RequestSender): Promise<CommitResult> {
  const { operation, title, intents, gameTime = getGameTime(actor) } = job;
  const ruleset = getRuleset(actor);
  const { status, record } = lookupOperation(actor, operation);
  if (status !== "pending") {
    const isResend = status === "applied" && record?.request === request;
    return { isNew: isResend, summary: record?.summary ?? [] };
  }
  const { id, attempt } = operation;
  const header = { id, attempt, undone: false, user: user.id ?? "", request, title };
  const resolvedIntents = typeof intents === "function" ? intents() : intents;
  return { isNew: true, ...(await ruleset.applyIntents(actor, resolvedIntents, header, gameTime)) };
}

/** Commits `job` at most once. The caller must have checked the permission of `sender`. */
export async function writeOperation(actor: AnyActor, job: WriteJob, sender: RequestSender): Promise<CommitResult> {
  const commitResult = await runInActorQueue(actor, () => executeJob(actor, job, sender), sender);
  const record = commitResult.isNew && findOperationRecord(actor, job.operation.id);
  if (record) await getRuleset(actor).afterCommit?.(actor, record, sender);
  return commitResult;
}

/** Reverts `operation` if it is applied. The caller must have checked the sender's permission. */
export async function revertOperation(actor: AnyActor, operation: Operation, sender?: RequestSender): Promise<void> {
  const revertedRecord = await runInActorQueue(
    actor,
    async () => {
      const { status, record } = lookupOperation(actor, operation);
      if (status !== "applied" || !record) return null;
      await getRuleset(actor).prepareUndo(actor, record)();
      return record;
    },
    sender,
  );
  if (revertedRecord) await getRuleset(actor).afterUndo?.(actor, revertedRecord);
}

/** Creates the sender for a job that this client starts itself. */
export const createLocalSender = (): RequestSender => ({ user: game.user, request: foundry.utils.randomID() });
