import { type Card, type OperationRef, getCard } from "../../data/message/card.ts";
import type { Operation } from "../../core/operation-log.ts";
import { ActionError } from "../../core/action-error.ts";
import type { Label, Term } from "../../core/terms.ts";
import { commitIntents, createOperationRef } from "../../operations/commit.ts";
import { getOperationState } from "../../operations/operation-state.ts";
import type { Message } from "./messages.ts";
import type { AnyIntent } from "../../data/actor/ruleset-config.ts";
import type { AnyActor } from "../../operations/actors.ts";

/**
 * Posts a roll's card concurrently with its commit. A player's commit goes through the GM's client, which would delay
 * the dice by three more server round trips. Until its operation record arrives, the card shows as unsaved and allows
 * no follow-up.
 */

interface PendingCommit {
  actor: AnyActor;
  title: Label;
  intents: AnyIntent[];
  operation: Operation;
  /** The summary of `intents` as predicted from this client's snapshot. */
  summary: Term[];
}

/**
 * Calls `postMessage` and commits `intents` concurrently. Deletes the message if the commit is rejected or
 * cancelled. If the committed summary differs from `summary`, updates the message with `buildCardUpdate(entry)`.
 */
export async function postCardWithCommit(
  { actor, title, intents, operation, summary }: PendingCommit,
  postMessage: (entry: OperationRef) => Promise<Message>,
  buildCardUpdate: (entry: OperationRef) => object,
): Promise<Message> {
  const request = foundry.utils.randomID();
  const entry = { ...createOperationRef(actor, operation, { summary }), request };
  const [postOutcome, commitOutcome] = await Promise.allSettled([
    postMessage(entry),
    commitIntents(actor, title, intents, operation, request),
  ]);
  if (postOutcome.status === "rejected") throw postOutcome.reason;
  const message = game.messages.get(postOutcome.value.id ?? "");

  if (commitOutcome.status === "rejected" || !commitOutcome.value.isNew) {
    const error: unknown =
      commitOutcome.status === "rejected" ? commitOutcome.reason : new ActionError("alreadyRolled");
    // After "noAnswer", a record of this request is stale, and is about to be rolled back.
    if (
      error instanceof ActionError &&
      (error.reason === "noAnswer" || getOperationState(entry.actor, entry)?.status !== "applied")
    )
      await message?.delete();
    throw error;
  }
  if (JSON.stringify(commitOutcome.value.summary) !== JSON.stringify(summary))
    await message?.update({ system: buildCardUpdate({ ...entry, summary: commitOutcome.value.summary }) });
  return postOutcome.value;
}

/** Whether `card` was posted before its commit, and the operation record has not arrived yet. */
export function isCardUnsaved({ operationRefs: [operationRef] }: Card): boolean {
  return (
    operationRef?.request !== undefined && getOperationState(operationRef.actor, operationRef)?.status === "pending"
  );
}

const SAVE_TIMEOUT_MS = 2000;

/** The hooks after which an unsaved card may be saved or deleted, or its actor deleted. */
const SAVE_HOOKS = ["updateActor", "deleteActor", "deleteToken", "deleteChatMessage"] as const;

/** Resolves when `predicate` is true after one of `SAVE_HOOKS`, or else after `SAVE_TIMEOUT_MS`. */
async function waitForSaveHook(predicate: () => boolean): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<void>();
  const handleHook = () => {
    if (predicate()) resolve();
  };
  const timeoutId = setTimeout(resolve, SAVE_TIMEOUT_MS);
  for (const hook of SAVE_HOOKS) Hooks.on(hook, handleHook);
  await promise;
  clearTimeout(timeoutId);
  for (const hook of SAVE_HOOKS) Hooks.off(hook, handleHook);
}

/**
 * Returns the card of `messageId` once it is saved, or throws after `SAVE_TIMEOUT_MS`. A keyboard shortcut or a macro
 * can act before then.
 */
export async function waitForSavedCard(messageId: string): Promise<Card> {
  const findCard = () => getCard(game.messages.get(messageId));
  const isSavedOrDeleted = () => {
    const card = findCard();
    return !card || !isCardUnsaved(card);
  };
  if (!isSavedOrDeleted()) await waitForSaveHook(isSavedOrDeleted);
  const card = findCard();
  if (!card) throw new ActionError("missing.card", { id: messageId });
  if (isCardUnsaved(card)) throw new ActionError("unsaved");
  return card;
}
