import { getDeferredOperationId, getOperationState, type OperationState } from "../../operations/operation-state.ts";
import { getCardId, getCards } from "../../data/message/card.ts";
import { type FirstRoll, TestCardModel, findTestCard } from "../../data/message/test-card.ts";
import { createStableId } from "../../core/ids.ts";
import { getSecondRollIntents } from "../../rules/combat/damage.ts";
import type { Intent } from "../../rules/changes/intents.ts";
import { findActorOperationRecord } from "../../rules/changes/undo.ts";
import {
  getRecipientIntents,
  isSecondRoll,
  getLevelAgainst,
  type TargetData,
  type TestData,
  hasSecondRoll,
  withAddedTargets,
  isAwaitingSecondRoll,
} from "../../rules/checks/test-data.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { getActorSnapshot, findActor } from "../actors.ts";
import { getGameTime } from "../../operations/game-time.ts";
import { type ActorSnapshot, hasHorrorMarkOn } from "../../rules/actor-snapshot.ts";

/**
 * An exchange is a test and its follow-ups: each target's reaction, the damage roll, and its application to each
 * target. Each is an operation whose id derives from the first card, so the state of an exchange is read from the
 * actors' operation logs and none is kept in memory.
 */

/** These strings are hashed into stored operation ids, and must not change. */
export const EXCHANGE_STAGES = ["react", "damage", "apply", "warp", "extra", "receive"] as const;
export type ExchangeStage = (typeof EXCHANGE_STAGES)[number];

/** Whether a card continues the exchange of its source card. A repeated Effect Test starts a new exchange. */
export const isExchangeContinuation = ({ facts }: { facts: TestData }): boolean => isSecondRoll(facts) && !facts.repeat;

export const getSourceAttackCard = (card: TestCardModel): TestCardModel | null =>
  isExchangeContinuation(card) ? findTestCard(card.source) : null;

/** Returns the test that a Damage or Effect Test follows from: its card, or the copy of it if that has been deleted. */
export const getFirstRoll = (card: TestCardModel): FirstRoll | null => getSourceAttackCard(card) ?? card.firstRoll;

/** Returns the data of that test, with a difficulty for each target of `card`. */
export function getFirstRollData(card: TestCardModel): TestData | null {
  const firstRoll = getFirstRoll(card);
  return firstRoll && withAddedTargets(firstRoll.facts, card.facts);
}

/** Returns the Damage or Effect Tests that follow from `card`, including undone ones. */
export const getSecondRollCards = (card: TestCardModel): TestCardModel[] =>
  hasSecondRoll(card.facts)
    ? getCards(TestCardModel).filter((other) => other.source === getCardId(card) && isExchangeContinuation(other))
    : [];

export function getStageOperationId(card: TestCardModel, stage: ExchangeStage): string {
  return createStableId(isExchangeContinuation(card) && card.source ? card.source : getCardId(card), stage);
}

/**
 * Returns the operation id for an action on `card` that `actor` may take once per combat round. Outside combat the id
 * is random, so the action is unlimited. `actionKey` is hashed into the stored id.
 */
export const getPerRoundOperationId = (card: TestCardModel, actionKey: string, actor: AnyActor): string =>
  createStableId(getCardId(card), actionKey, getGameTime(actor).round || foundry.utils.randomID());

export const getRollerOperation = ({ entry }: FirstRoll): OperationState | null =>
  entry && getOperationState(entry.actor, entry);

export function getDeferredOperation({ entry, facts }: TestCardModel): OperationState | null {
  return entry && facts.certain
    ? getOperationState(entry.actor, { id: getDeferredOperationId(entry.id), since: entry.since })
    : null;
}

export const getDamageRollOperation = (attackCard: TestCardModel): OperationState | null =>
  getOperationState(attackCard.actor, {
    id: getStageOperationId(attackCard, "damage"),
    since: attackCard.entry?.since,
  });

export const isRollUndone = (roll: FirstRoll | null): boolean =>
  roll !== null && (roll.undone || getRollerOperation(roll)?.status === "undone");

/** Whether `card`, or the attack that it follows from, has been undone. */
export const isTestCardUndone = (card: TestCardModel): boolean => [card, getFirstRoll(card)].some(isRollUndone);

/** Returns the targets of `card`. A damage card with none of its own uses those of its attack. */
export function getCardTargets(card: TestCardModel): TargetData[] {
  return card.facts.targets.length ? card.facts.targets : (getFirstRoll(card)?.facts.targets ?? []);
}

export interface TargetState {
  target: TargetData;
  /** Null if the target has been deleted. */
  reaction: OperationState | null;
  application: OperationState | null;
  avoided: boolean;
  /** The intents that applying the card would commit. Empty if there is nothing to apply. */
  intents: Intent[];
}

export function getTargetState(card: TestCardModel, target: TargetData): TargetState {
  const { uuid, since } = target;
  const { facts } = card;
  const reaction = getOperationState(uuid, { id: getStageOperationId(card, "react"), since });
  const hasAvoided = (snapshot: ActorSnapshot, operationId: string) =>
    findActorOperationRecord(snapshot, operationId)?.change.avoided === true;
  const avoided =
    reaction?.status === "applied" &&
    [reaction.operation.id, getDeferredOperationId(reaction.operation.id)].some((operationId) =>
      hasAvoided(getActorSnapshot(reaction.actor), operationId),
    );

  let intents: Intent[] = [];
  if (isSecondRoll(facts)) {
    const roller = findActor(card.actor);
    intents = getSecondRollIntents(
      facts,
      getFirstRollData(card),
      uuid,
      roller !== null && hasHorrorMarkOn(getActorSnapshot(roller), uuid),
    );
  } else if (!isAwaitingSecondRoll(facts))
    intents = getRecipientIntents(facts, "target", getLevelAgainst(facts, target.difficulty), target.difficulty);
  return {
    target,
    reaction,
    avoided,
    application: getOperationState(uuid, { id: getStageOperationId(card, "apply"), since }),
    intents: avoided || isTestCardUndone(card) ? [] : intents,
  };
}
