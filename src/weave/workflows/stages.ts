import { getCardId } from "../../data/message/card.ts";
import type { WeaveCardModel } from "../data/card.ts";
import { createStableId } from "../../core/ids.ts";
import { getOperationState, type OperationState } from "../../operations/operation-state.ts";

/**
 * The operations that follow from a One-Roll card: one per action and target, and one for the round that resolves the
 * card.
 */

/** Up to three actions, plus a spell's own dice. */
const ACTION_INDEXES = [0, 1, 2, 3];

const getWeaveStageId = (card: WeaveCardModel, stage: number | "round") => createStableId(getCardId(card), stage);
export const getWeaveStageIds = (card: WeaveCardModel): string[] =>
  [...ACTION_INDEXES, "round" as const].map((stage) => getWeaveStageId(card, stage));

export function getWeaveStageOperation(
  card: WeaveCardModel,
  stage: number | "round",
  uuid = card.actor,
): OperationState | null {
  const since = card.targets.find((target) => target.uuid === uuid)?.since ?? card.since;
  return getOperationState(uuid, { id: getWeaveStageId(card, stage), since });
}

/**
 * Returns the applied action operations of `card`, newest first. Includes those on the roller, who may be the target of
 * healing.
 */
export function getAppliedWeaveOperations(card: WeaveCardModel): OperationState[] {
  const uuids = [...new Set([card.actor, ...card.targets.map(({ uuid }) => uuid)])];
  return ACTION_INDEXES.toReversed()
    .flatMap((actionIndex) => uuids.flatMap((uuid) => getWeaveStageOperation(card, actionIndex, uuid) ?? []))
    .filter((stage) => stage.status === "applied");
}

export const isWeaveCardResolved = (card: WeaveCardModel): boolean =>
  getWeaveStageOperation(card, "round")?.status === "applied";
