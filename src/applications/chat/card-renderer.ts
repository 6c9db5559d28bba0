import { isCardUnsaved, waitForSavedCard } from "../../workflows/chat/optimistic-commit.ts";
import { type Card, getCard } from "../../data/message/card.ts";
import { t } from "../../core/i18n.ts";
import { CURRENT_FORMAT, FAILED_FORMAT } from "../../migrations/format.ts";
import { runAndNotifyErrors } from "../../platform/notifications.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { getDatasetValue, isRepeatClick, patchElement, bindKeyboardHandlers } from "../shared/dom.ts";
import { loadPartials, renderTemplate } from "../shared/templates.ts";
import { getInertReason, getLossReason, requireActiveCard } from "../../workflows/chat/inert-cards.ts";

/** Renders chat cards, and re-renders only those whose dependencies have changed. */

/** Rendered elements by message id. A message can have several: in the chat log, as a notification and in a popout. */
const mountedElements = new Map<string, WeakRef<HTMLElement>[]>();
/** Ids of the messages that depend on each key: an operation id, a message id or an effect's origin. */
const dependentMessageIds = new Map<string, Set<string>>();

/** Ids of the messages that read the operation log of each actor, by the actor's uuid. */
const messageIdsByActor = new Map<string, Set<string>>();
/** The result of `serializeLossReasons` at the latest render, by message id. */
const renderedLossReasons = new Map<string, string>();

const getLogRefs = (card: Card) => [...card.getOwnLogRefs(), ...card.getOtherLogRefs()];
const serializeLossReasons = (card: Card) => getLogRefs(card).map(getLossReason).join();

function registerLogRefs(messageId: string, card: Card): void {
  renderedLossReasons.set(messageId, serializeLossReasons(card));
  for (const logRef of getLogRefs(card)) {
    const messageIds = messageIdsByActor.get(logRef.actor) ?? new Set<string>();
    if (getLossReason(logRef)) messageIds.delete(messageId);
    else messageIdsByActor.set(logRef.actor, messageIds.add(messageId));
  }
}

/** Removes the controls of an inert card from `element`, and says why. A chip also shows a value, so it is disabled. */
function removeCardControls(element: HTMLElement, notice: string): void {
  for (const chip of element.querySelectorAll<HTMLButtonElement>("button.ed-chip")) chip.disabled = true;
  for (const control of element.querySelectorAll(".ed-buttons, [data-card-action]:not(.ed-chip), footer small"))
    control.remove();
  for (const footer of element.querySelectorAll("footer")) if (!footer.textContent.trim()) footer.remove();
  element
    .querySelector("article")
    ?.append(Object.assign(document.createElement("p"), { className: "ed-inert-notice", textContent: notice }));
}

async function renderCardHTML(message: ChatMessage.Implementation, card: Card): Promise<string> {
  const renderNotice = (key: string) => `<p class="ed-notice">${foundry.utils.escapeHTML(t(key))}</p>`;
  if (card.isHidden()) return '<p class="ed-hidden-card"></p>';
  // Every client receives a whispered roll, so the system must hide its content.
  if (!message.isContentVisible) return renderNotice("Card.private");
  if (card.format > CURRENT_FORMAT) return renderNotice("Refusal.newerFormat");
  if (card.format === FAILED_FORMAT) return renderNotice("Refusal.migrationFailed");
  await loadPartials("card");
  try {
    return await renderTemplate(card.template, { ...(await card.prepareView()), canUndo: card.canUndo() });
  } catch (error) {
    console.error(`Could not render the card of ${message.uuid}`, error);
    return renderNotice("Card.unreadable");
  }
}

async function createCardElement(message: ChatMessage.Implementation): Promise<HTMLElement> {
  const card = getCard(message);
  const element = document.createElement("div");
  element.className = `${SYSTEM_ID} ed ed-card`;
  if (!card) return element;
  if (isCardUnsaved(card)) element.ariaBusy = "true";
  element.innerHTML = await renderCardHTML(message, card);
  // The data of a card that shows only a notice may be unreadable.
  if (!element.querySelector("article")) return element;
  registerLogRefs(message.id ?? "", card);
  const inertReason = getInertReason(card);
  if (inertReason) removeCardControls(element, t(`Card.inert.${inertReason}`));
  return element;
}

function handleCardClick(messageId: string, event: MouseEvent): void {
  const button = (event.target as HTMLElement).closest<HTMLElement>("[data-card-action]");
  if (!button || isRepeatClick(event)) return;
  const action = getDatasetValue(button, "card-action");
  void runAndNotifyErrors(async () => {
    const card = await waitForSavedCard(messageId);
    requireActiveCard(card);
    return action === "undo" ? card.undo() : card.handleAction(action, button, event);
  });
}

function registerDependencies(messageId: string, card: Card): void {
  for (const dependencyKey of card.getDependencyKeys())
    if (dependencyKey)
      dependentMessageIds.set(
        dependencyKey,
        (dependentMessageIds.get(dependencyKey) ?? new Set<string>()).add(messageId),
      );
}

/** Renders the card of `message` into `container`, and registers it for re-rendering. */
export async function mountCard(message: ChatMessage.Implementation, container: HTMLElement): Promise<void> {
  const messageId = message.id ?? "";
  const card = getCard(message);
  if (card) registerDependencies(messageId, card);
  const element = await createCardElement(message);
  element.addEventListener("click", (event) => handleCardClick(messageId, event));
  bindKeyboardHandlers(element);
  container.replaceChildren(element);
  mountedElements.set(messageId, [
    ...(mountedElements.get(messageId) ?? []).filter((reference) => reference.deref()),
    new WeakRef(element),
  ]);
  // The operation record may have arrived while the template was loading.
  if (card && element.ariaBusy && !isCardUnsaved(card)) scheduleRerender([messageId]);
}

async function rerenderCard(messageId: string): Promise<void> {
  const message = game.messages.get(messageId);
  for (const element of (mountedElements.get(messageId) ?? []).flatMap((reference) => reference.deref() ?? [])) {
    if (message) patchElement(element, await createCardElement(message));
  }
}

const pendingMessageIds = new Set<string>();

/** Batches re-renders, because one update can affect a card through several dependencies. */
function scheduleRerender(messageIds: Iterable<string>): void {
  const isScheduled = pendingMessageIds.size > 0;
  for (const messageId of messageIds) pendingMessageIds.add(messageId);
  if (isScheduled || !pendingMessageIds.size) return;
  setTimeout(() => {
    for (const messageId of pendingMessageIds) void rerenderCard(messageId);
    pendingMessageIds.clear();
  });
}

/** Re-renders the cards that depend on `dependencyKey`, limited to the `maxCount` most recently registered. */
export function rerenderDependentCards(dependencyKey: string, maxCount = Infinity): void {
  scheduleRerender([...(dependentMessageIds.get(dependencyKey) ?? [])].slice(-maxCount));
}

/** Re-renders the cards that have lost the status of an operation on the actor `actorUuid`, or else on any actor. */
export function rerenderExpiredCards(actorUuid?: string): void {
  const messageIds = actorUuid ? (messageIdsByActor.get(actorUuid) ?? []) : renderedLossReasons.keys();
  scheduleRerender(
    [...messageIds].filter((messageId) => {
      const card = getCard(game.messages.get(messageId));
      return card && serializeLossReasons(card) !== renderedLossReasons.get(messageId);
    }),
  );
}

export function rerenderAllCards(): void {
  for (const messageId of mountedElements.keys()) void rerenderCard(messageId);
}

export function unmountCard(messageId: string): void {
  mountedElements.delete(messageId);
  renderedLossReasons.delete(messageId);
  rerenderDependentCards(messageId);
}
