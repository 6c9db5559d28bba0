import { getCard } from "../../data/message/card.ts";
import { isAnswerCard, RequestCardModel } from "../../data/message/request-card.ts";
import { watchActorChanges } from "../../operations/actor-observer.ts";
import { getOperationStates } from "../../operations/operation-state.ts";
import { filterOperationsToUndo, requireUndoable, undoOperations } from "../../operations/undo.ts";
import { requireGM } from "../../operations/permissions.ts";
import { collectTestOperations } from "../../workflows/checks/test-undo.ts";
import { rerenderDependentCards } from "./card-renderer.ts";
import { animatingAnswerIds, unansweredRequestRows } from "./unanswered-requests.ts";

const importRequestCardView = () => import("./request-card-view.ts");

export class RequestCard extends RequestCardModel {
  get template(): string {
    return "chat/request";
  }

  async prepareView(): Promise<object> {
    return (await importRequestCardView()).prepareRequestCardView(this);
  }

  async handleAction(action: string, button: HTMLElement, event: MouseEvent): Promise<unknown> {
    return (await importRequestCardView()).REQUEST_CARD_ACTIONS[action]?.(this, button, event);
  }

  canUndo(): boolean {
    return game.user.isGM && !this.undone;
  }

  /** Withdraws the request and undoes its answers, including those whose cards have been deleted. */
  async undo(): Promise<void> {
    requireGM();
    const operations = filterOperationsToUndo([
      ...this.answers.flatMap(({ answer }) => (answer ? collectTestOperations(answer) : [])),
      ...getOperationStates(this.operationRefs),
    ]);
    requireUndoable(operations);
    await this.parent.update({ system: { undone: true } });
    await undoOperations(operations);
  }
}

/** Re-renders a request card when one of its answers changes, or when an actor who has not answered changes. */
export function registerRequestCardHooks(): void {
  const handleMessageChange = (message: ChatMessage.Implementation) => {
    const card = getCard(message);
    if (isAnswerCard(card) && card.entry) rerenderDependentCards(card.entry.id);
  };
  Hooks.on("createChatMessage", async (message) => {
    if (!game.dice3d || !isAnswerCard(getCard(message))) return;
    animatingAnswerIds.add(message.id);
    try {
      // The module starts its animation in its own handler of this hook.
      await Promise.resolve();
      await game.dice3d.waitFor3DAnimationByMessageID(message.id);
    } finally {
      animatingAnswerIds.delete(message.id);
      handleMessageChange(message);
    }
  });
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
    Hooks.on(hook, handleMessageChange);
  watchActorChanges((uuid) => {
    for (const [operationId, actorUuid] of unansweredRequestRows)
      if (actorUuid === uuid) rerenderDependentCards(operationId);
  });
}
