import { type OperationRef, getCards } from "../../data/message/card.ts";
import { WeaveCardModel, type WeaveStepData } from "../data/card.ts";
import { getWeaveActorSnapshot } from "../data/snapshots.ts";
import { KeyedQueue } from "../../core/keyed-queue.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel, type Label } from "../../core/terms.ts";
import { applyWeaveChange, invertWeaveChange } from "../rules/change.ts";
import type { WeaveAction } from "../rules/actions.ts";
import type { WeaveActorSnapshot } from "../rules/snapshot.ts";
import type { WeaveIntent } from "../rules/intents.ts";
import {
  getCastingCorrections,
  type DeclaredRoll,
  createHitOrHealIntent,
  getRolledActions,
  resolveWeaveRound,
  getActionRecipients,
  type RoundStep,
} from "../rules/round.ts";
import { commitIntents } from "../../operations/commit.ts";
import type { OperationState } from "../../operations/operation-state.ts";
import { isCardUnsaved } from "../../workflows/chat/optimistic-commit.ts";
import { getAudience, postCard } from "../../workflows/chat/messages.ts";
import { getPlayerVisibleName } from "../../operations/visibility.ts";
import { findAnyActor } from "../../operations/actors.ts";
import { requireGM } from "../../operations/permissions.ts";
import { undoOperations } from "../../operations/undo.ts";
import { isWeaveCardUndone } from "./roll.ts";
import { getAppliedWeaveOperations, getWeaveStageOperation } from "./stages.ts";

/**
 * Applies One-Roll cards, either one action at a time or as a whole round in order. Both use the same operation ids, so
 * no action is applied twice.
 */

type DeclaredCardRoll = DeclaredRoll & { card: WeaveCardModel };

const RECENT_MESSAGE_COUNT = 100;
const roundQueues = new KeyedQueue();

export function getDeclaredRolls(card: WeaveCardModel): DeclaredCardRoll[] {
  const { actor, facts, targets } = card;
  return facts ? [{ card, actor, facts, targets: targets.map(({ uuid }) => uuid) }] : [];
}

export const isAwaitingRound = (card: WeaveCardModel): boolean =>
  card.facts !== null && getWeaveStageOperation(card, "round")?.status === "pending" && !isWeaveCardUndone(card);

/** Returns the recent roll cards that no round has resolved, oldest first. */
export function getUnresolvedWeaveCards(): WeaveCardModel[] {
  const messages = game.messages.contents
    .slice(-RECENT_MESSAGE_COUNT)
    .filter(({ isContentVisible }) => isContentVisible);
  return getCards(WeaveCardModel, messages).filter((card) => isAwaitingRound(card) && !isCardUnsaved(card));
}

/** Commits `intents` as the operation of `stage`. Returns its reference, or `[]` if it was already committed. */
async function commitStage(
  stage: OperationState | null,
  title: Label,
  intents: WeaveIntent[],
): Promise<OperationRef[]> {
  if (!stage) return [];
  const { isNew, entry } = await commitIntents(stage.actor, title, intents, stage.operation);
  return isNew ? [entry] : [];
}

/** Returns an action's title for the target's history. An action on a whispered card gets a generic title. */
const getActionHistoryTitle = ({ parent }: WeaveCardModel, { title }: WeaveAction): Label =>
  parent.whisper.length ? createLocalizedLabel("Weave.unseen") : title;

export async function applyWeaveAction(card: WeaveCardModel, actionIndex: number, targetUuid: string): Promise<void> {
  const [declaredRoll] = getDeclaredRolls(card);
  const rolledAction =
    declaredRoll && isAwaitingRound(card) ? getRolledActions(declaredRoll.facts)[actionIndex] : undefined;
  if (!declaredRoll || !rolledAction?.set || !getActionRecipients(rolledAction.deed, declaredRoll).includes(targetUuid))
    throw new ActionError("nothingToApply");
  await commitStage(
    getWeaveStageOperation(card, actionIndex, targetUuid),
    getActionHistoryTitle(card, rolledAction.deed),
    [createHitOrHealIntent(rolledAction.deed, rolledAction.set)],
  );
}

/**
 * Computes the round that `cards` would produce, starting from snapshots in which their individually applied hits are
 * reverted.
 */
export function previewRoundSteps(cards: WeaveCardModel[]): RoundStep<DeclaredCardRoll>[] {
  const declaredRolls = cards.flatMap(getDeclaredRolls);
  const snapshotsByUuid = new Map<string, WeaveActorSnapshot>();
  for (const uuid of declaredRolls.flatMap(({ actor, targets }) => [actor, ...targets])) {
    const actor = findAnyActor(uuid);
    if (actor) snapshotsByUuid.set(uuid, getWeaveActorSnapshot(actor));
  }
  for (const appliedOperation of cards.toReversed().flatMap(getAppliedWeaveOperations)) {
    const snapshot = snapshotsByUuid.get(appliedOperation.actor.uuid);
    const record = snapshot?.play.records.find(({ id }) => id === appliedOperation.operation.id);
    if (snapshot && record)
      snapshotsByUuid.set(appliedOperation.actor.uuid, applyWeaveChange(snapshot, invertWeaveChange(snapshot, record)));
  }
  return resolveWeaveRound(declaredRolls, snapshotsByUuid);
}

export function getVisibleNameByUuid(uuid: string): string {
  const actor = findAnyActor(uuid);
  return actor ? getPlayerVisibleName(actor) : "";
}

/** A round step whose effects also carry their `intent`, which has the damage before armor. */
export interface WeaveStepReport extends WeaveStepData {
  effects: (WeaveStepData["effects"][number] & { intent?: WeaveIntent | null })[];
}

export const createStepReport = ({
  roll,
  deed,
  set,
  from,
  outcome,
  effects,
}: RoundStep<DeclaredCardRoll>): WeaveStepReport => ({
  name: roll.card.parent.speaker.alias ?? getVisibleNameByUuid(roll.actor),
  title: deed.title,
  set,
  from,
  outcome,
  effects: effects.map(({ target, intent }) => ({
    name: getVisibleNameByUuid(target),
    stopped: !intent,
    intent,
    entry: null,
  })),
});

/**
 * Resolves a round from `selectedCards` and posts its card. If a commit fails, the card still reports the successful
 * ones.
 */
export function commitWeaveRound(selectedCards: WeaveCardModel[]): Promise<void> {
  requireGM();
  return roundQueues.add("", async () => {
    const cards = selectedCards.filter(isAwaitingRound);
    if (!cards.length) throw new ActionError("weave.noRolls");
    // Undo individually applied hits first, because the round may cancel them or reduce their width.
    await undoOperations(cards.toReversed().flatMap(getAppliedWeaveOperations));
    const roundSteps = previewRoundSteps(cards);
    const entries: OperationRef[] = [];
    const steps: WeaveStepData[] = [];
    try {
      for (const step of roundSteps) {
        const { roll, index, deed, effects } = step;
        const stepReport = createStepReport(step);
        steps.push(stepReport);
        for (const [effectIndex, { target, intent }] of effects.entries()) {
          const effectOperations = intent
            ? await commitStage(
                getWeaveStageOperation(roll.card, index, target),
                getActionHistoryTitle(roll.card, deed),
                [intent],
              )
            : [];
          entries.push(...effectOperations);
          Object.assign(stepReport.effects[effectIndex] ?? {}, { entry: effectOperations[0] ?? null });
        }
        const restIntents = roll.card.entries.map(({ id }): WeaveIntent => ({ kind: "rest", on: id }));
        const roundOperations = index
          ? []
          : await commitStage(getWeaveStageOperation(roll.card, "round"), deed.title, [
              ...restIntents,
              ...getCastingCorrections(step),
            ]);
        entries.push(...roundOperations);
        for (const entry of roundOperations.filter(({ summary }) => summary.length))
          stepReport.effects.push({ name: stepReport.name, stopped: false, entry });
      }
    } finally {
      // The round card is GM-only if any roll was whispered or any target is hidden.
      const isSecret = cards.some(({ parent, targets }) => parent.whisper.length || targets.some(({ name }) => !name));
      const audience = getAudience(isSecret ? "gm" : "public");
      if (entries.length) await postCard({ type: "weave", system: { steps, entries }, audience });
    }
  });
}
