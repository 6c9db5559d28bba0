import { canUndoOperation, requestUndo, requireUndoPermission } from "./commit.ts";
import { ActionError } from "../core/action-error.ts";
import { createLiteralLabel } from "../core/terms.ts";
import { getDeferredOperationId, getOperationState, type OperationState } from "./operation-state.ts";
import { findOperationRecord, getRuleset } from "./rulesets.ts";
import { getPlayerVisibleName } from "./visibility.ts";
import { getWriter } from "./writer-page.ts";

/** Returns the deferred operation of a blind roll, if the GM has applied it. It is undone whenever the roll is. */
function getAppliedDeferredOperations({ actor, operation }: OperationState): OperationState[] {
  const deferredOperation = getOperationState(actor.uuid, { id: getDeferredOperationId(operation.id) });
  return deferredOperation?.status === "applied" ? [deferredOperation] : [];
}

/** Throws unless all `operations` can be undone, so that a card is never partly undone. */
export function requireUndoable(operations: readonly OperationState[]): void {
  for (const operationState of operations) {
    // A roll's undo cannot be validated while its deferred operation is applied, so validate that operation instead.
    const { actor, operation, status } = getAppliedDeferredOperations(operationState)[0] ?? operationState;
    requireUndoPermission(actor, operation.id);
    const record = findOperationRecord(actor, operation.id);
    if (status === "expired" || operationState.status === "expired" || !record)
      throw new ActionError("tooOld", { name: createLiteralLabel(getPlayerVisibleName(actor)) });
    if (!getWriter(actor)) throw new ActionError("noGM");
    getRuleset(actor).prepareUndo(actor, record);
  }
}

/** Undoes `operations` in order, or throws before changing anything if one of them cannot be undone. */
export async function undoOperations(operations: readonly OperationState[]): Promise<void> {
  requireUndoable(operations);
  for (const { actor, operation } of operations.flatMap((operationState) => [
    ...getAppliedDeferredOperations(operationState),
    operationState,
  ]))
    await requestUndo({ actor: actor.uuid, operation });
}

/** Returns those of `operations` that an undo has to revert: the applied ones, and the expired ones, which make it fail. */
export const filterOperationsToUndo = (operations: readonly (OperationState | null)[]): OperationState[] =>
  operations
    .filter((operationState) => operationState !== null)
    .filter(({ status }) => status === "applied" || status === "expired");

/**
 * Whether one of `operations` is applied, none has expired, and the current user may undo every applied one of them and of
 * `dependentOperations`.
 */
export function canUndoOperations(
  operations: readonly (OperationState | null)[],
  dependentOperations: readonly (OperationState | null)[] = [],
): boolean {
  const isApplied = (operationState: OperationState | null): operationState is OperationState =>
    operationState?.status === "applied";
  return (
    operations.some(isApplied) &&
    !operations.some((operationState) => operationState?.status === "expired") &&
    [...operations, ...dependentOperations]
      .filter(isApplied)
      .every(({ actor, operation }) => canUndoOperation(actor, operation.id))
  );
}
