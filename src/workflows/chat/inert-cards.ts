import { ActionError } from "../../core/action-error.ts";
import { getLatestSerial, MAX_OPERATION_RECORDS } from "../../core/operation-log.ts";
import { findWriteBlock } from "../../data/format.ts";
import { type Card, getCard, type LogRef } from "../../data/message/card.ts";
import { type AnyActor, findAnyActor } from "../../operations/actors.ts";
import { getOperationState } from "../../operations/operation-state.ts";
import { getOperationLog } from "../../operations/rulesets.ts";

/** A card reads its state from actors' operation logs. Once that state is lost, the card is inert: it does nothing. */

export type InertReason = "deleted" | "expired";

/** The age, in later changes, at which an undo is copied from the log to its card. */
const UNDO_COPY_AGE = MAX_OPERATION_RECORDS - 10;

const getAllCards = (): Card[] => game.messages.contents.flatMap((message) => getCard(message) ?? []);

/** Returns why the status of `logRef` can no longer be read, or null if it can. */
export function getLossReason(logRef: LogRef): InertReason | null {
  const status = getOperationState(logRef.actor, logRef)?.status ?? "deleted";
  return status === "deleted" || status === "expired" ? status : null;
}

/** Returns why `card` is inert, or null if it is not. */
export function getInertReason(card: Card): InertReason | null {
  const lossReasons = card.getOwnLogRefs().map(getLossReason);
  return lossReasons.includes(null) ? null : (lossReasons[0] ?? null);
}

export function requireActiveCard(card: Card): void {
  const inertReason = getInertReason(card);
  if (inertReason) throw new ActionError(`inertCard.${inertReason}`);
}

/**
 * Expires what existing cards know of the actors with `uuids`, whose logs have just been replaced. Otherwise a missing
 * record would read as an operation that is yet to be applied.
 */
export async function expireReplacedLogs(uuids: string[]): Promise<void> {
  const logRefs = getAllCards().flatMap((card) => [...card.getOwnLogRefs(), ...card.getOtherLogRefs()]);
  for (const uuid of uuids) {
    const serials = logRefs.flatMap(({ actor, since }) => (actor === uuid ? (since ?? []) : []));
    const actor = serials.length ? findAnyActor(uuid) : null;
    if (!actor || findWriteBlock(actor)) continue;
    const horizon = Math.max(...serials) + 1;
    if (horizon > getOperationLog(actor).horizon)
      await actor.update({ system: { play: { horizon } } } as Actor.UpdateData);
  }
}

/** Stores on its card that an operation of `actor` is undone, shortly before the log evicts the record. */
export async function copyAgedUndoToCards(actor: AnyActor): Promise<void> {
  const log = getOperationLog(actor);
  const record = log.records.find(({ serial }) => serial === getLatestSerial(log) - UNDO_COPY_AGE);
  if (!record || !(record.undone || record.attempt)) return;
  const isUndoneRef = (ref: LogRef) =>
    ref.id === record.id && ref.actor === actor.uuid && getOperationState(ref.actor, ref)?.status === "undone";
  for (const card of getAllCards()) {
    if (!card.operationRefs.some(isUndoneRef) || !(game.user.isGM || card.parent.isAuthor)) continue;
    const entries = card.operationRefs.map((ref) => (isUndoneRef(ref) ? { ...ref, undoneAttempt: ref.attempt } : ref));
    if ("entry" in card) await card.parent.update({ system: { entry: entries[0] } });
    else if ("entries" in card) await card.parent.update({ system: { entries } });
  }
}
