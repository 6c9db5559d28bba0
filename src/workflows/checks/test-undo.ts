import { getCards, getCardId } from "../../data/message/card.ts";
import { canUndoOperations } from "../../operations/undo.ts";
import { TestCardModel } from "../../data/message/test-card.ts";
import {
  getDamageRollOperation,
  getFirstRoll,
  isRollUndone,
  isTestCardUndone,
  getRollerOperation,
  getCardTargets,
  getTargetState,
} from "./exchange.ts";
import { canUndoCostlessCard, undoRollCard } from "../chat/costless-undo.ts";
import { getOperationState, type OperationState } from "../../operations/operation-state.ts";
import { hasSecondRoll, isSecondRoll } from "../../rules/checks/test-data.ts";

/** Returns the cards that follow from `card`, newest first. */
const getFollowUpCards = (card: TestCardModel): TestCardModel[] =>
  getCards(TestCardModel)
    .filter(({ source }) => source === getCardId(card))
    .toReversed();

/**
 * Returns the operations of `card`, newest first: follow-up cards, applications to targets, the damage roll, reactions,
 * and the test itself.
 */
export function collectTestOperations(card: TestCardModel): (OperationState | null)[] {
  if (isTestCardUndone(card)) return [getRollerOperation(card)];
  const targetStates = getCardTargets(card).map((target) => getTargetState(card, target));
  const applications = targetStates.map(({ application }) => application);
  if (isSecondRoll(card.facts)) return [...applications, getRollerOperation(card)];
  return [
    ...getFollowUpCards(card).flatMap(collectTestOperations),
    ...applications,
    hasSecondRoll(card.facts) ? getDamageRollOperation(card) : null,
    ...targetStates.map(({ reaction }) => reaction),
    getRollerOperation(card),
  ];
}

/** Whether the current user may undo the test, its applications to targets and their reactions. */
export function canUndoTest(card: TestCardModel): boolean {
  // Only a raw casting is worth a search of the chat log: its Warping Test is the GM's to undo.
  if (card.facts.spell?.raw) return canUndoOperations([getRollerOperation(card)], collectTestOperations(card));
  const targetStates = getCardTargets(card).map((target) => getTargetState(card, target));
  const applications = targetStates.map(({ application }) => application);
  const reactions = isSecondRoll(card.facts) ? [] : targetStates.map(({ reaction }) => reaction);
  const dependents = [...applications, ...reactions];
  return card.entry ? canUndoOperations([getRollerOperation(card)], dependents) : canUndoCostlessCard(card, dependents);
}

/** Undoes `card` and all that followed from it. */
export const undoTest = (card: TestCardModel): Promise<void> => undoRollCard(card, collectTestOperations(card));

export const isCardAmendable = (card: TestCardModel): boolean =>
  card.facts.rolled !== null &&
  !["knockdown", "recovery", "sense"].includes(card.facts.purpose) &&
  !isTestCardUndone(card);

/** Whether `card` is an undone Damage or Effect Test whose first roll still stands and has no other. */
export function canReuseRoll(card: TestCardModel): boolean {
  const { entry } = card;
  const firstRoll = getFirstRoll(card);
  if (!entry || !firstRoll || isRollUndone(firstRoll) || getRollerOperation(card)?.status !== "undone") return false;
  return getOperationState(entry.actor, { id: entry.id, since: entry.since })?.status === "pending";
}
