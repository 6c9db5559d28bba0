import type { OperationRef } from "../data/message/card.ts";
import { createStableId } from "../core/ids.ts";
import type { Operation, OperationStatus } from "../core/operation-log.ts";
import type { Term } from "../core/terms.ts";
import { isRecordStale } from "./rollback.ts";
import { findOperationRecord } from "./rulesets.ts";
import { type AnyActor, findAnyActor } from "./actors.ts";
import { createOperation, getActorOperationStatus } from "./writer.ts";

/** An operation on an actor, with its current status. */
export interface OperationState {
  actor: AnyActor;
  operation: Operation;
  status: OperationStatus;
  summary: Term[];
}

/** Returns the current state of `operation` on the actor `actorUuid`, or null if that actor has been deleted. */
export function getOperationState(
  actorUuid: string,
  operation: (Operation | { id: string; since?: number }) & { request?: string; undoneAttempt?: number },
): OperationState | null {
  const actor = findAnyActor(actorUuid);
  if (!actor) return null;
  const { id, attempt, since } =
    "attempt" in operation ? operation : createOperation(actor, operation.id, operation.since);
  const resolvedOperation = { id, attempt, since };
  const record = findOperationRecord(actor, id);
  // If `record.request` differs from `operation.request`, a concurrent request committed this attempt, so report it as
  // pending. Records rebuilt from the ledger have an empty `request` and skip this check.
  const isSuperseded =
    operation.request && record?.request && record.attempt === attempt && record.request !== operation.request;
  const isStale = record && !record.undone && isRecordStale(actor, record);
  const status = isSuperseded || isStale ? "pending" : getActorOperationStatus(actor, resolvedOperation);
  return {
    actor,
    operation: resolvedOperation,
    status: !record && operation.undoneAttempt === attempt ? "undone" : status,
    summary: record?.summary ?? [],
  };
}

/** Returns the current states of `operationRefs` in reverse order, which is the order in which to undo them. */
export const getOperationStates = (operationRefs: readonly OperationRef[]): (OperationState | null)[] =>
  operationRefs.toReversed().map((operationRef) => getOperationState(operationRef.actor, operationRef));

/**
 * Returns the id of the operation by which the GM applies a blind test's deferred intents. "held" is hashed into stored
 * ids, and must not change.
 */
export const getDeferredOperationId = (rollerOperationId: string): string => createStableId(rollerOperationId, "held");
