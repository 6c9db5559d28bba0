import { copyFirstRoll, type TestCardModel } from "../../data/message/test-card.ts";
import { isBlank, parseChoice, parseOptionalInteger, parseInteger } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLiteralLabel } from "../../core/terms.ts";
import { LIMITS } from "../../rules/limits.ts";
import { getDeferredIntents, getImmediateIntents } from "../../rules/checks/blind.ts";
import type { TestData } from "../../rules/checks/test-data.ts";
import { isSameTargetList, retargetSecondRoll, retargetTest } from "../../rules/checks/retargeting.ts";
import { ARMOR_TYPES } from "../../rules/constants.ts";
import { previewCosts } from "../../rules/changes/resolve.ts";
import { getGameTime } from "../../operations/game-time.ts";
import { commitIntents } from "../../operations/commit.ts";
import {
  getCardTargets,
  getDeferredOperation,
  getFirstRoll,
  getFirstRollData,
  getRollerOperation,
  getSecondRollCards,
  getSourceAttackCard,
  getTargetState,
  isTestCardUndone,
} from "./exchange.ts";
import { getTargetSnapshot } from "../redaction.ts";
import type { AnyActor } from "../../operations/actors.ts";
import type { AnyToken } from "../../operations/visibility.ts";
import { findActorSnapshot, getActorSnapshot, requireActor } from "../actors.ts";
import { requireGM } from "../../operations/permissions.ts";
import { undoOperations } from "../../operations/undo.ts";
import { createOperation } from "../../operations/writer.ts";
import { postKnockdownCard, getDefaultAudience } from "../chat/messages.ts";
import { canReuseRoll, isCardAmendable } from "./test-undo.ts";

/**
 * The GM's edits to a rolled test card, as unvalidated input. An omitted field is left as it is. An attack and its
 * damage roll have the same targets, so editing either card updates both.
 */
export interface Amendment {
  /** Blank restores each target's Defense as the difficulty. */
  difficulty?: unknown;
  /** On a Damage or Effect Test's card, the `difficulty` of the test that it follows from. */
  firstRollDifficulty?: unknown;
  targets?: { actor: AnyActor; token?: AnyToken | null }[];
  amount?: unknown;
  /** Blank uses the armor type that the attack determines. */
  armor?: unknown;
}

const parseDifficulty = (input: unknown) =>
  input === undefined ? undefined : parseOptionalInteger(input, "Word.difficulty", LIMITS.difficulty);

function amendDamage(testData: TestData, { amount, armor }: Amendment): TestData {
  const { harm } = testData;
  if (!harm) return testData;
  const ruling =
    armor === undefined ? harm.ruling : isBlank(armor) ? null : parseChoice(armor, "Word.armor", ARMOR_TYPES);
  return {
    ...testData,
    harm: { ...harm, amount: parseInteger(amount ?? harm.amount, "Word.amount", LIMITS.points), ruling },
  };
}

/** Throws if `card` has been applied to a target, or if that is no longer known. */
function requireUnapplied(card: TestCardModel): void {
  for (const target of getCardTargets(card)) {
    const status = getTargetState(card, target).application?.status;
    if (status === "applied") throw new ActionError("alreadyApplied");
    if (status === "expired") throw new ActionError("tooOld", { name: createLiteralLabel(target.name) });
  }
}

/**
 * Commits the roller's intents for `facts` in place of those of `card`, and returns the card's new `entry`. A new
 * success level can change them, as when a failed dodge becomes a success.
 */
async function recommitRollerIntents(card: TestCardModel, facts: TestData): Promise<TestCardModel["entry"]> {
  const hasChangedIntents = (getIntents: typeof getDeferredIntents) =>
    JSON.stringify(getIntents(facts)) !== JSON.stringify(getIntents(card.facts));
  const deferredOperation = getDeferredOperation(card);
  if (deferredOperation?.status === "applied" && hasChangedIntents(getDeferredIntents))
    await undoOperations([deferredOperation]);
  const isReused = canReuseRoll(card);
  if (!isReused && !hasChangedIntents(getImmediateIntents)) return card.entry;

  const actor = requireActor(card.actor);
  const previousOperation = getRollerOperation(card);
  if (previousOperation && !isReused) await undoOperations([previousOperation]);
  // Foundry merges the new `entry` into the stored one, which keeps its `request` id, so the commit reuses that id.
  const commitResult = await commitIntents(
    actor,
    facts.title,
    getImmediateIntents(facts),
    createOperation(actor, card.entry?.id),
    card.entry?.request,
  );
  await postKnockdownCard(actor, commitResult, commitResult.entry, getDefaultAudience(actor, card));
  return commitResult.entry;
}

/** Returns the data of the exchange's first roll, and of each card that follows from it, after `amendment`. */
function amendExchange(card: TestCardModel, amendment: Amendment) {
  const roller = findActorSnapshot(card.actor);
  const previousTargets = getCardTargets(card);
  const snapshots = (
    amendment.targets ?? previousTargets.map(({ uuid }) => ({ actor: requireActor(uuid), token: null }))
  ).map(({ actor, token }) => getTargetSnapshot(actor, token));
  const isRetargeted = !isSameTargetList(snapshots, previousTargets);
  const amendOwnData = (testData: TestData) =>
    amendDamage(retargetTest(testData, roller, snapshots, parseDifficulty(amendment.difficulty)), amendment);
  const followTargets = (secondRoll: TestData, firstRoll: TestData) =>
    isRetargeted ? retargetSecondRoll(secondRoll, firstRoll, roller, snapshots) : secondRoll;

  const previousFirstRoll = getFirstRollData(card);
  if (!previousFirstRoll) {
    const firstRoll = amendOwnData(card.facts);
    const secondRolls = getSecondRollCards(card).map(
      (secondCard) => [secondCard, followTargets(secondCard.facts, firstRoll)] as const,
    );
    return { firstCard: card, firstRoll, secondRolls };
  }
  const firstRoll = retargetTest(previousFirstRoll, roller, snapshots, parseDifficulty(amendment.firstRollDifficulty));
  const secondRoll = followTargets(amendOwnData(card.facts), firstRoll);
  return { firstCard: getSourceAttackCard(card), firstRoll, secondRolls: [[card, secondRoll] as const] };
}

/** Saves `amendment`. On an undone Damage or Effect Test's card, it also restores the roll and pays its costs again. */
export async function amendCard(card: TestCardModel, amendment: Amendment): Promise<void> {
  requireGM();
  if (!isCardAmendable(card) && !canReuseRoll(card)) throw new ActionError("notAmendable");
  for (const exchangeCard of [card, ...getSecondRollCards(card)]) requireUnapplied(exchangeCard);
  const { firstCard, firstRoll, secondRolls } = amendExchange(card, amendment);

  if (canReuseRoll(card)) {
    const roller = requireActor(card.actor);
    previewCosts(getActorSnapshot(roller), getImmediateIntents(card.facts), getGameTime(roller));
  }

  const firstRollCopy = {
    ...copyFirstRoll(getFirstRoll(card) ?? card),
    facts: firstRoll,
    ...(firstCard && { entry: await recommitRollerIntents(firstCard, firstRoll) }),
  };
  const secondUpdates = [];
  for (const [secondCard, facts] of secondRolls) {
    const staysUndone = secondCard !== card && isTestCardUndone(secondCard);
    const entry = staysUndone ? secondCard.entry : await recommitRollerIntents(secondCard, facts);
    secondUpdates.push({ _id: secondCard.parent.id, system: { facts, entry, firstRoll: firstRollCopy } });
  }
  await ChatMessage.updateDocuments([
    ...(firstCard ? [{ _id: firstCard.parent.id, system: firstRollCopy }] : []),
    ...secondUpdates,
  ]);
}
