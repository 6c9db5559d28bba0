import { rerenderDependentCards, rerenderExpiredCards } from "../../applications/chat/card-renderer.ts";
import { BY_MIGRATION } from "../../data/format.ts";
import { getCard } from "../../data/message/card.ts";
import { RoundCardModel } from "../../data/message/round-card.ts";
import { getActorModel } from "../../data/actor/earthdawn-actor.ts";
import { findAnyActor } from "../../operations/actors.ts";
import { isLeaderPage, isWriterPage } from "../../operations/writer-page.ts";
import { runAndNotifyErrors } from "../../platform/notifications.ts";
import { copyAgedUndoToCards, expireReplacedLogs } from "../../workflows/chat/inert-cards.ts";

/** Keeps the buttons of cards in step with the actors and combats that they refer to. */

/** The maximum number of cards re-rendered for a change that only recent cards offer a button for. */
const MAX_RECENT_CARDS = 12;

function handleReplacement(actors: ({ uuid: string } | null)[]): void {
  rerenderExpiredCards();
  if (isLeaderPage()) void runAndNotifyErrors(() => expireReplacedLogs(actors.flatMap((actor) => actor?.uuid ?? [])));
}

const handleSceneReplacement = (scene: Scene.Implementation) =>
  handleReplacement(scene.tokens.map((token) => (token.actorLink ? null : token.actor)));

function handleTokenReplacement(token: TokenDocument.Implementation): void {
  handleReplacement(token.actorLink ? [] : [token.actor]);
}

function handleActorUpdate(actor: Actor.Implementation): void {
  if (!findAnyActor(actor.uuid)) return;
  rerenderExpiredCards(actor.uuid);
  if (isWriterPage(actor)) void runAndNotifyErrors(() => copyAgedUndoToCards(actor));
  // A use of a limited talent, or its undo, decides whether other cards offer that talent.
  const record = getActorModel(actor)?.snapshot.play.records.at(-1);
  if (record?.undone || record?.change.marked?.some((usageRecord) => !usageRecord.startsWith("action@")))
    rerenderDependentCards(`usage/${actor.uuid}`, MAX_RECENT_CARDS);
}

function rerenderRoundCards(combatId: string | null, round: number): void {
  rerenderDependentCards("round/", MAX_RECENT_CARDS);
  for (const offset of [-1, 0, 1]) rerenderDependentCards(`round/${combatId}.${round + offset}`);
}

export function registerCardHooks(): void {
  // An import replaces a document by creating it with its old id, or by an update that is not recursive. The
  // migration's updates are not recursive either, but they keep every operation record.
  Hooks.on("createActor", (actor) => handleReplacement([actor]));
  Hooks.on("createScene", handleSceneReplacement);
  Hooks.on("createToken", handleTokenReplacement);
  Hooks.on("updateActor", (actor, _changes, options) => {
    if (BY_MIGRATION in options) return;
    if (options.recursive === false) handleReplacement([actor]);
    else handleActorUpdate(actor);
  });
  Hooks.on("updateScene", (scene, _changes, options) => {
    if (options.recursive === false && !(BY_MIGRATION in options)) handleSceneReplacement(scene);
  });
  Hooks.on("updateToken", (token, changes) => {
    if ("actorLink" in changes || "actorId" in changes) handleTokenReplacement(token);
  });
  for (const hook of ["deleteActor", "deleteToken", "deleteScene"] as const)
    Hooks.on(hook, () => rerenderExpiredCards());

  Hooks.on("updateCombat", ({ id, round }, changes) => {
    if ("round" in changes) rerenderRoundCards(id, round);
  });
  Hooks.on("deleteCombat", ({ id, round }) => rerenderRoundCards(id, round));
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
    Hooks.on(hook, (message: ChatMessage.Implementation) => {
      const card = getCard(message);
      if (card instanceof RoundCardModel && !card.opens) rerenderRoundCards(card.combat, card.round);
    });
}
