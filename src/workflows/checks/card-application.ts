import { getCardId } from "../../data/message/card.ts";
import { type TestCardModel, findTestCard } from "../../data/message/test-card.ts";
import { KeyedQueue } from "../../core/keyed-queue.ts";
import { isAllowed, ActionError } from "../../core/action-error.ts";
import { createLiteralLabel, createLocalizedLabel } from "../../core/terms.ts";
import { isTargetIntent } from "../../rules/changes/intents.ts";
import { requireTargetCount } from "../../rules/magic/spell-targets.ts";
import { getSetting } from "../../platform/settings.ts";
import { getRequestWriter, createOperationRef, recoverCommitResult } from "../../operations/commit.ts";
import { getFirstRoll, isTestCardUndone, getStageOperationId, getCardTargets, getTargetState } from "./exchange.ts";
import { isCardUnsaved } from "../chat/optimistic-commit.ts";
import { postKnockdownCard, getDefaultAudience } from "../chat/messages.ts";
import { registerService } from "../../operations/socket.ts";
import { findSelectedToken, getPlacedTokens, isRowVisible } from "../../operations/visibility.ts";
import { getTargetSnapshot } from "../redaction.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { findActorSnapshot, getControlledActors, requireActor } from "../actors.ts";
import { requireOwner } from "../../operations/permissions.ts";
import { createOperation, writeOperation } from "../../operations/writer.ts";
import { isAwaitingSecondRoll, isSecondRoll } from "../../rules/checks/test-data.ts";
import { requireActiveCard } from "../chat/inert-cards.ts";

/** Applies a test card to its targets. The writer derives the intents from the stored card, never from the request. */

function requireTestCard(messageId: string): TestCardModel {
  const card = findTestCard(messageId);
  if (!card) throw new ActionError("missing.card", { id: messageId });
  return card;
}

function requireTarget(card: TestCardModel, uuid: string) {
  const target = getCardTargets(card).find((candidate) => candidate.uuid === uuid);
  if (!target) throw new ActionError("nothingToApply");
  return target;
}

function requireApplyPermission(card: TestCardModel, target: AnyActor, user: User.Implementation = game.user): void {
  const isAttackerApplying = getSetting("attackersApply") && card.parent.author?.id === user.id && !card.parent.blind;
  requireOwner(isAttackerApplying ? requireActor(card.actor) : target, user);
}

export const canApplyCard = (card: TestCardModel, target: AnyActor): boolean =>
  isAllowed(() => requireApplyPermission(card, target));

const requestApply = registerService("apply", {
  getHandlerUser: getRequestWriter,
  recoverResult: recoverCommitResult,
  async handle(request: { actor: string; card: string; attempt: number }, sender) {
    const card = requireTestCard(request.card);
    const actor = requireActor(request.actor);
    requireApplyPermission(card, actor, sender.user);
    requireActiveCard(card);
    if (isCardUnsaved(card)) throw new ActionError("unsaved");
    const operation = {
      id: getStageOperationId(card, "apply"),
      attempt: Number(request.attempt),
      since: requireTarget(card, actor.uuid).since,
    };
    const getIntents = () => {
      const currentCard = requireTestCard(request.card);
      const targetIntents = getTargetState(currentCard, requireTarget(currentCard, actor.uuid)).intents;
      // The card's author controls its data, so accept only intent kinds that may affect a target.
      if (!targetIntents.length || !targetIntents.every(isTargetIntent)) throw new ActionError("nothingToApply");
      return targetIntents;
    };
    // The title appears in the history on the target's sheet, so a whispered card gets a generic one.
    const title =
      card.parent.whisper.length && actor.hasPlayerOwner ? createLocalizedLabel("Title.private") : card.facts.title;
    return writeOperation(actor, { operation, title, intents: getIntents }, sender);
  },
});

export async function applyCard(card: TestCardModel, uuid: string): Promise<void> {
  const actor = requireActor(uuid);
  requireApplyPermission(card, actor);
  const operation = createOperation(actor, getStageOperationId(card, "apply"), requireTarget(card, uuid).since);
  const commitResult = await requestApply({ actor: uuid, card: getCardId(card), attempt: operation.attempt });
  await postKnockdownCard(
    actor,
    commitResult,
    createOperationRef(actor, operation, commitResult),
    getDefaultAudience(actor, card),
  );
}

/** Returns the uuids of the targets to which the current user can apply `card` now. */
export function getPendingTargetUuids(card: TestCardModel): string[] {
  return getCardTargets(card)
    .filter(isRowVisible)
    .map((target) => getTargetState(card, target))
    .filter(
      ({ intents, application }) =>
        intents.length && application?.status === "pending" && canApplyCard(card, application.actor),
    )
    .map(({ target }) => target.uuid);
}

export async function applyCardToTargets(card: TestCardModel, uuids = getPendingTargetUuids(card)): Promise<void> {
  for (const uuid of uuids) await applyCard(card, uuid);
}

/**
 * Applies `card` to every visible target that it affects and has not been applied to. Throws before applying anything
 * if one of them cannot be changed.
 */
export async function applyCardToAllTargets(card: TestCardModel): Promise<void> {
  const targets = getCardTargets(card).filter(isRowVisible);
  if (isTestCardUndone(card)) throw new ActionError("cardUndone");
  if (isAwaitingSecondRoll(card.facts)) throw new ActionError("secondRollFirst");
  if (!targets.length) throw new ActionError("noTargets");
  for (const target of targets) {
    const { intents, application } = getTargetState(card, target);
    if (!intents.length || application?.status === "applied") continue;
    requireApplyPermission(card, requireActor(target.uuid));
    if (application?.status === "expired") throw new ActionError("tooOld", { name: createLiteralLabel(target.name) });
  }
  await applyCardToTargets(card);
}

/**
 * Whether users may add their own actors as targets of `card`: it must be a second roll whose first roll had no target.
 */
export const canAddTargets = (card: TestCardModel): boolean =>
  isSecondRoll(card.facts) && !isTestCardUndone(card) && !getFirstRoll(card)?.facts.targets.length;

const cardQueues = new KeyedQueue();

/** Only a GM or the author may update a message, so one of their clients adds the targets. */
const requestAddTargets = registerService("target", {
  getHandlerUser: ({ card }: { card: string; actors: string[]; tokens?: Record<string, string | undefined> }) =>
    game.users.activeGM ?? game.users.find((user) => user.active && user === requireTestCard(card).parent.author),
  handle: ({ card: messageId, actors, tokens }, { user }) =>
    cardQueues.add(messageId, async () => {
      const { addSecondRollTargets } = await import("../../rules/checks/retargeting.ts");
      const card = requireTestCard(messageId);
      const { whisper, blind, author } = card.parent;
      const canReadCard =
        user.isGM || !whisper.length || (!blind && (author === user || (whisper as string[]).includes(user.id ?? "")));
      if (!canReadCard) throw new ActionError("onlyGM");
      const existingTargets = getCardTargets(card);
      const addedActors = actors
        .filter((uuid) => !existingTargets.some((target) => target.uuid === uuid))
        .map(requireActor);
      for (const actor of addedActors) requireOwner(actor, user);
      if (!canAddTargets(card) || !addedActors.length) return;
      requireTargetCount(
        getFirstRoll(card)?.facts.spell,
        card.facts.title,
        existingTargets.length + addedActors.length,
      );
      const facts = addSecondRollTargets(
        card.facts,
        getFirstRoll(card)?.facts ?? null,
        findActorSnapshot(card.actor),
        addedActors.map((actor) =>
          getTargetSnapshot(
            actor,
            getPlacedTokens(actor).find(({ uuid }) => uuid === tokens?.[actor.uuid]),
          ),
        ),
      );
      await card.parent.update({ system: { facts } });
    }),
});

/** Applies an untargeted damage card to the user's selected tokens, or else to the user's assigned character. */
export async function applyCardToControlledActors(card: TestCardModel): Promise<void> {
  const tokens = Object.fromEntries(getControlledActors().map((actor) => [actor.uuid, findSelectedToken(actor)?.uuid]));
  const actors = Object.keys(tokens);
  if (!actors.length) throw new ActionError("nobodySelected");
  await requestAddTargets({ card: getCardId(card), actors, tokens });
  const updatedCard = requireTestCard(getCardId(card));
  await applyCardToTargets(
    updatedCard,
    getPendingTargetUuids(updatedCard).filter((uuid) => actors.includes(uuid)),
  );
}
