import { ActionError } from "../core/action-error.ts";
import { KeyedQueue } from "../core/keyed-queue.ts";
import { runAndNotifyErrors } from "../platform/notifications.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import type { AnyActor } from "./actors.ts";
import { getItemUpdateData } from "./item-update.ts";
import {
  buildRollbackUpdate,
  discardRollback,
  type EmbeddedName,
  type FencedDocument,
  getRollback,
  getRollbacks,
  recordChildChange,
  recordUpdate,
} from "./rollback.ts";
import {
  ensureLeaseClaimed,
  getFencingToken,
  isLeaderPage,
  isLeaseChange,
  isWriterPage,
  onBecomeWriter,
} from "./writer-page.ts";

/**
 * Runs the jobs that write an actor or a combat, and fences their writes. A write is stale if, before the server
 * stores it, a new lease is claimed or its request is cancelled. Every page reaches the same verdict, and the writer
 * rolls a stale write back.
 */

/** The option that carries a write's `Fence`. It also marks a document that a commit has created. */
export const COMMIT_OPTION_KEY = `${SYSTEM_ID}Commit`;

const MAX_JOB_ATTEMPTS = 5;

export interface RequestSender {
  user: User.Implementation;
  /** The request id, which is the same for every resend. */
  request: string;
}

interface Fence {
  /** Identifies one attempt of a job. */
  id: string;
  token: string;
  /** The key of the request that this write fulfils. */
  request?: string;
  /** The paths that this write restores, if it is a rollback. */
  restores?: string[];
}

const queues = new KeyedQueue();
/** By document uuid. `isStale` is set when one of the job's writes turns out to be stale. */
const runningJobs = new Map<string, { fence: Fence; isStale?: boolean }>();
/** By request key. Whichever of a request's valid write and its cancellation the server orders first is final. */
const requestOutcomes = new Map<string, "written" | "cancelled">();

const getRequestKey = ({ user, request }: RequestSender) => `${user.id}/${request}`;

export const isRequestWritten = (sender: RequestSender): boolean =>
  requestOutcomes.get(getRequestKey(sender)) === "written";

const isCancelled = ({ request = "" }: Fence) => requestOutcomes.get(request) === "cancelled";

const canWrite = (document: FencedDocument) => (document instanceof Actor ? isWriterPage(document) : isLeaderPage());

/** Whether the running job of `document` has lost its right to write, or has read data that is no longer valid. */
export function isJobInterrupted(document: FencedDocument, isRollback = false): boolean {
  const job = runningJobs.get(document.uuid);
  if (!job || job.isStale || job.fence.token !== getFencingToken(game.user) || !canWrite(document)) return true;
  return !isRollback && (isCancelled(job.fence) || !!getRollback(document));
}

/**
 * Calls `write` with the options that fence it, and throws if it is stale. Call this inside `runExclusively`. The
 * job's request counts as fulfilled once a write with `isCommitPoint` is stored.
 */
export async function writeFenced<Result>(
  document: FencedDocument,
  write: (options: object) => Promise<Result>,
  { isCommitPoint = false, restores }: { isCommitPoint?: boolean } & Pick<Fence, "restores"> = {},
): Promise<Result> {
  const job = runningJobs.get(document.uuid);
  if (!job || isJobInterrupted(document, !!restores)) throw new ActionError("writerChanged");
  const fence: Fence = { ...job.fence, request: isCommitPoint ? job.fence.request : undefined, restores };
  const result = await write({ [COMMIT_OPTION_KEY]: fence });
  if (job.isStale) throw new ActionError("writerChanged");
  return result;
}

async function restoreChildren(actor: AnyActor, children: Map<string, object | null>): Promise<void> {
  for (const [key, source] of children) {
    const [name, id] = key.split(".") as [EmbeddedName, string];
    const write = (options: object): Promise<unknown> =>
      source
        ? actor.createEmbeddedDocuments(name, [source as never], { ...options, keepId: true })
        : actor.deleteEmbeddedDocuments(name, [id], options);
    await writeFenced(actor, write, { restores: [] });
  }
}

async function rollBackStaleWrites(document: FencedDocument): Promise<void> {
  const rollback = getRollback(document);
  if (!rollback) return;
  const isActor = document instanceof Actor;
  if (isActor) await restoreChildren(document, new Map(rollback.children));
  const { fields, timeDelta } = rollback;
  if (!fields.size && !timeDelta) return;
  const update = isActor
    ? buildRollbackUpdate(fields, (id) => getItemUpdateData(document, id))
    : {
        round: document.round,
        ...buildRollbackUpdate(fields, (_id) => ({ _id })),
      };
  const combatOptions = isActor ? {} : { turnEvents: false, worldTime: { delta: -timeDelta } };
  const write = (options: object): Promise<unknown> =>
    document.update(update as never, { ...options, ...combatOptions, diff: false });
  await writeFenced(document, write, { restores: [...fields.keys()] });
}

/**
 * Runs `job` after the earlier jobs of `document`, on valid data. If it is interrupted it runs again, so it must be
 * idempotent. Throws "writerChanged" unless this page is the writer.
 */
export function runExclusively<Result>(
  document: FencedDocument,
  job: () => Promise<Result>,
  sender?: RequestSender,
): Promise<Result> {
  return queues.add(document.uuid, async () => {
    await ensureLeaseClaimed();
    for (let attemptIndex = 0; canWrite(document); attemptIndex++) {
      const request = sender && getRequestKey(sender);
      const fence = { id: foundry.utils.randomID(), token: getFencingToken(game.user), request };
      runningJobs.set(document.uuid, { fence });
      try {
        await rollBackStaleWrites(document);
        return await job();
      } catch (error) {
        if (isCancelled(fence)) throw new ActionError("noAnswer");
        if (!isJobInterrupted(document)) throw error;
        if (attemptIndex === MAX_JOB_ATTEMPTS) throw new ActionError("notSaved");
      } finally {
        runningJobs.delete(document.uuid);
      }
    }
    throw new ActionError("writerChanged");
  });
}

/** Records a write to `document` that the server has stored. Returns its fence, and whether it is stale. */
function judgeWrite(document: FencedDocument, options: object, userId: string) {
  const fence = Reflect.get(options, COMMIT_OPTION_KEY) as Fence | undefined;
  const user = game.users.get(userId);
  const isStale = !!fence && !!user && (fence.token !== getFencingToken(user) || isCancelled(fence));
  const job = runningJobs.get(document.uuid);
  if (isStale && job?.fence.id === fence.id) job.isStale = true;
  if (!isStale && fence?.request) {
    requestOutcomes.set(fence.request, "written");
    // The writer loaded the world after the stale write, and has built on it. A rollback would now mix two histories.
    if (getRollback(document)?.isInherited) discardRollback(document.uuid);
  }
  return { fence, isStale };
}

/**
 * Judges every write as it arrives. `recover` runs on the writer after a stale write to `actor` has been rolled back.
 * Call this before other hooks are registered, so that they see the verdict.
 */
export function registerFencingHooks(recover: (actor: AnyActor) => Promise<void>): void {
  const scheduleRollback = (document: FencedDocument) => {
    if (!canWrite(document)) return;
    void runAndNotifyErrors(() =>
      document instanceof Actor ? recover(document) : runExclusively(document, async () => {}),
    );
  };
  const handleUpdate = (document: FencedDocument, changes: object, options: object, userId: string) => {
    const { fence, isStale } = judgeWrite(document, options, userId);
    const isWritten = (path: string) =>
      fence?.restores?.includes(path) ??
      (foundry.utils.getProperty(changes, path) !== undefined ||
        ["items", "combatants"].some((collection) =>
          (Reflect.get(changes, collection) as { _id: string }[] | undefined)?.some(
            ({ _id }) => path === `${collection}.${_id}`,
          ),
        ));
    const timeDelta = isStale || fence?.restores ? Number(foundry.utils.getProperty(options, "worldTime.delta")) : 0;
    recordUpdate(document, isStale, isWritten, timeDelta || 0);
    if (isStale) scheduleRollback(document);
  };
  Hooks.on("updateActor", handleUpdate);
  Hooks.on("updateCombat", handleUpdate);

  for (const action of ["create", "update", "delete"])
    for (const name of ["ActiveEffect", "Item", "Combatant"])
      Hooks.on(`${action}${name}` as "createItem", (child, options, userId) => {
        const parent = child.parent as FencedDocument | null;
        if (!parent || parent instanceof Item) return;
        recordUpdate(parent);
        if (action === "update" || !(parent instanceof Actor)) return;
        const { isStale } = judgeWrite(parent, options, userId);
        recordChildChange(parent, `${name}.${child.id}`, action === "delete" ? child.toObject() : null, isStale);
        if (isStale) scheduleRollback(parent);
      });
  Hooks.on("updateToken", (token, changes) => {
    if ("delta" in changes && token.actor) recordUpdate(token.actor);
  });
  for (const hook of ["deleteActor", "deleteToken", "deleteCombat", "deleteScene"])
    Hooks.on(hook as "deleteActor", ({ uuid }) => {
      for (const { document } of getRollbacks()) if (document.uuid.startsWith(uuid)) discardRollback(document.uuid);
    });

  Hooks.on("updateUser", (user, changes) => {
    if (isLeaseChange(changes)) for (const rollback of getRollbacks()) rollback.isInherited = true;
    const request = foundry.utils.getProperty(changes, `flags.${SYSTEM_ID}.cancelledRequest`);
    if (typeof request === "string" && !isRequestWritten({ user, request }))
      requestOutcomes.set(getRequestKey({ user, request }), "cancelled");
  });
  // A dropped connection loses the response to a running job's write, and the job would block its queue forever.
  Hooks.once("ready", () => game.socket.on("connect", () => runningJobs.size && foundry.utils.debouncedReload()));
  onBecomeWriter(() => getRollbacks().forEach(({ document }) => scheduleRollback(document)));
}
