import { ActionError } from "../../core/action-error.ts";
import type { Card } from "../../data/message/card.ts";
import type { OperationState } from "../../operations/operation-state.ts";
import { canUndoOperations, filterOperationsToUndo, undoOperations } from "../../operations/undo.ts";

/** A roll that cost nothing has no operation whose record could say that it is undone, so its card says so. */

type RollCard = Card & { undone: boolean };

const canUpdateCard = ({ parent }: Card) => game.user.isGM || (parent.isAuthor && !parent.blind);

/** Whether the current user may undo `card`, which has no operation of its own, and its `dependents`. */
export function canUndoCostlessCard(card: RollCard, dependents: readonly (OperationState | null)[]): boolean {
  const hasAppliedDependent = dependents.some((dependent) => dependent?.status === "applied");
  return !card.undone && canUpdateCard(card) && (!hasAppliedDependent || canUndoOperations(dependents));
}

/** Undoes `operations`, and marks `card` as undone if it has no operation of its own. */
export async function undoRollCard(card: RollCard, operations: readonly (OperationState | null)[]): Promise<void> {
  const needsMark = !card.operationRefs.length && !card.undone;
  if (needsMark && !canUpdateCard(card)) throw new ActionError("notAuthor");
  await undoOperations(filterOperationsToUndo(operations));
  if (needsMark) await card.parent.update({ system: { undone: true } });
}
