import type { OperationRef } from "../data/message/card.ts";
import type { Operation } from "../core/operation-log.ts";
import { ActionError, isAllowed } from "../core/action-error.ts";
import type { Label } from "../core/terms.ts";
import { getSetting } from "../platform/settings.ts";
import { registerService } from "./socket.ts";
import { findOperationRecord, getOperationLog, getRuleset } from "./rulesets.ts";
import type { AnyIntent } from "../data/actor/ruleset-config.ts";
import { getPlayerVisibleName } from "./visibility.ts";
import { type AnyActor, requireAnyActor } from "./actors.ts";
import { requireGM, requireOwner } from "./permissions.ts";
import { type CommitResult, createOperation, revertOperation, writeOperation } from "./writer.ts";
import { getWriter } from "./writer-page.ts";

/** Socket services that ask an actor's writer to commit or undo an operation. */

interface OperationPayload {
  actor: string;
  operation: Operation;
}

/** Returns the writer of the actor whose uuid a socket request names. */
export const getRequestWriter = ({ actor }: { actor: string }) => getWriter(requireAnyActor(actor));

/** Returns the result of the commit that `request` made to the actor whose uuid it names. */
export const recoverCommitResult = ({ actor }: { actor: string }, request: string): CommitResult => ({
  isNew: true,
  summary: getOperationLog(requireAnyActor(actor)).records.find((record) => record.request === request)?.summary ?? [],
});

const requestCommit = registerService("commit", {
  getHandlerUser: getRequestWriter,
  recoverResult: recoverCommitResult,
  async handle({ actor: uuid, ...job }: OperationPayload & { title: Label; intents: AnyIntent[] }, sender) {
    const actor = requireAnyActor(uuid);
    requireOwner(actor, sender.user);
    if (job.intents.some((intent) => getRuleset(actor).isGMOnlyIntent(intent))) requireGM(sender.user);
    return writeOperation(actor, { operation: job.operation, title: job.title, intents: job.intents }, sender);
  },
});

export function createOperationRef(
  actor: AnyActor,
  operation: Operation,
  { summary }: Pick<CommitResult, "summary">,
): OperationRef {
  return { ...operation, actor: actor.uuid, name: getPlayerVisibleName(actor), summary };
}

/** Commits `intents` to `actor` through its writer. The current user must own `actor`. */
export async function commitIntents(
  actor: AnyActor,
  title: Label,
  intents: AnyIntent[],
  operation = createOperation(actor),
  requestId?: string,
): Promise<CommitResult & { entry: OperationRef }> {
  requireOwner(actor);
  const commitResult = await requestCommit({ actor: actor.uuid, operation, title, intents }, requestId);
  return { ...commitResult, entry: createOperationRef(actor, operation, commitResult) };
}

/**
 * Throws unless `user` may undo the operation. Owners may undo anything that the ruleset does not reserve for a GM.
 * With the `attackersApply` setting, the user who applied a hit may also undo it.
 */
export function requireUndoPermission(
  actor: AnyActor,
  operationId: string,
  user: User.Implementation = game.user,
): void {
  const record = findOperationRecord(actor, operationId);
  const undoRole = record && getRuleset(actor).getUndoRole(actor, record.change);
  if (undoRole === "nobody") throw new ActionError("notUndoable");
  if (undoRole === "gm") requireGM(user);
  else if (!(record?.user === user.id && getSetting("attackersApply"))) requireOwner(actor, user);
}

export const canUndoOperation = (actor: AnyActor, operationId: string): boolean =>
  isAllowed(() => requireUndoPermission(actor, operationId));

export const requestUndo = registerService("undo", {
  getHandlerUser: getRequestWriter,
  async handle({ actor: uuid, operation }: OperationPayload, sender) {
    const actor = requireAnyActor(uuid);
    requireUndoPermission(actor, operation.id, sender.user);
    await revertOperation(actor, operation, sender);
  },
});
