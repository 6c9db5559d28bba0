import type { OperationRecord, UndoRole } from "../../core/operation-log.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel, createLiteralLabel, createTerm } from "../../core/terms.ts";
import { type ActorSnapshot, getRating } from "../actor-snapshot.ts";
import { COUNTERS } from "../constants.ts";
import { calculateRefund } from "../character/currency.ts";
import { RANKED_ITEM_TYPES, getRankOrCircle, filterByType } from "../item-snapshot.ts";

import type { ActorChange } from "./actor-change.ts";
import { Draft, subtractList } from "./draft.ts";
import { type RatingsDeriver, reconcileHealthStatusesAfterUndo } from "./health-statuses.ts";
import { requireNoLaterChange, requirePrerequisitesKept } from "./dependents.ts";
import { getRemainingCoinDays } from "../advancement/training.ts";

/**
 * Returns the record of `operationId`. If it was evicted, rebuilds it from the operation's ledger line, which is
 * permanent.
 */
export function findActorOperationRecord(
  { play, ledger }: ActorSnapshot,
  operationId: string,
): OperationRecord<ActorChange> | undefined {
  const storedRecord = play.records.find((record) => record.id === operationId);
  const line = ledger[operationId];
  if (storedRecord || !line) return storedRecord;
  const summary = [createTerm("Change.legend", line.amount)];
  const change = { deltas: {}, ...line.change, line: { ...line, undone: false } };
  return {
    id: operationId,
    attempt: 0,
    serial: 0,
    undone: line.undone,
    user: "",
    request: "",
    title: createLocalizedLabel("Word.legend"),
    summary,
    change,
  };
}

/** Returns who may undo `change` at the world time `now`. */
export function getUndoRole(snapshot: ActorSnapshot, { undoableBy, line, growth }: ActorChange, now: number): UndoRole {
  const losesCoinForGood = growth?.to.pledges?.some(
    (pledge, index) =>
      growth.from.pledges?.[index]?.coin === "held" && (getRemainingCoinDays(snapshot, pledge, now) ?? 0) < 0,
  );
  const isAwardOrGrant = line && (line.amount > 0 || line.granted);
  return undoableBy ?? (isAwardOrGrant || losesCoinForGood ? "gm" : "owner");
}

/**
 * Reverts changes to ranks, items, coins, training and spells. Throws if a later change depends on them and must be
 * undone first.
 */
function invertItemAndProgressChanges(
  draft: Draft,
  { levels = {}, forged = {}, gained, lost, coins, growth, magic }: ActorChange,
): void {
  const { snapshot, otherChanges } = draft;
  const throwDependencyError = (): never => {
    throw new ActionError("builtUpon", { name: snapshot.name });
  };
  const rankedItems = filterByType(snapshot.items, ...RANKED_ITEM_TYPES);
  for (const [id, { from, to }] of Object.entries(levels)) {
    const item = rankedItems.find((candidate) => candidate.id === id);
    if (item) draft.setRankOrCircle(item, getRankOrCircle(item) === to ? from : throwDependencyError());
  }
  for (const [id, { from, to }] of Object.entries(forged)) {
    const weapon = filterByType(snapshot.items, "weapon").find((candidate) => candidate.id === id);
    if (weapon)
      otherChanges.forged = {
        [id]: { from: weapon.data.forgings === to.forgings ? to : throwDependencyError(), to: from },
      };
  }
  const ownedGains = (gained ?? []).filter(({ id }) => snapshot.items.some((item) => item.id === id));
  if (rankedItems.some((item) => getRankOrCircle(item) > 1 && ownedGains.some(({ id }) => id === item.id)))
    throwDependencyError();
  if (ownedGains.length) draft.removeItems(ownedGains);
  if (lost) draft.addItems(lost.filter(({ id }) => !snapshot.items.some((item) => item.id === id)));
  if (coins) otherChanges.coins = calculateRefund(snapshot, coins);
  if (
    !isDeepEqual({ ...snapshot.growth, ...growth?.to }, snapshot.growth) ||
    !isDeepEqual(omitWovenAt({ ...snapshot.magic, ...magic?.to }), omitWovenAt(snapshot.magic))
  )
    throwDependencyError();
  if (growth) draft.updateGrowth(growth.from);
  if (magic) draft.updateMagic(magic.from);
}

/** A format 1 record has no `wovenAt`, and Foundry's merge keeps that key when a later thread is undone. */
const omitWovenAt = (magic: ActorSnapshot["magic"]) => ({
  ...magic,
  casting: magic.casting && { ...magic.casting, wovenAt: undefined },
});

/** Compares JSON values, ignoring key order. */
function isDeepEqual(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => isDeepEqual(Reflect.get(a, key), Reflect.get(b, key)));
}

/** Returns the change that reverts `record`, given the actor's current state. */
export function invertChange(
  snapshot: ActorSnapshot,
  record: OperationRecord<ActorChange>,
  deriveRatings?: RatingsDeriver,
): ActorChange {
  const { deltas, marked, unmarked = [], added = [], removed = [], supplies, line } = record.change;
  const name = createLiteralLabel(snapshot.name);
  const draft = new Draft(snapshot);
  const { counters } = draft;

  if (counters.karma < (deltas.karma ?? 0)) throw new ActionError("karmaSpent", { name });
  for (const counter of COUNTERS) counters[counter] = Math.max(0, counters[counter] - (deltas[counter] ?? 0));
  counters.dazed = Math.min(1, counters.dazed);

  draft.marks = [...subtractList(draft.marks, marked), ...unmarked];
  draft.effects = draft.effects.filter(({ id }) => !added.some((effect) => effect.id === id));
  draft.effects.push(...removed.filter(({ id }) => !draft.effects.some((effect) => effect.id === id)));

  if (supplies)
    draft.otherChanges.supplies = Object.fromEntries(Object.entries(supplies).map(([id, delta]) => [id, -delta]));
  requireNoLaterChange(snapshot, record);
  invertItemAndProgressChanges(draft, record.change);
  if (line) {
    const { current } = snapshot.legend;
    if (current < line.amount) throw new ActionError("legendSpent", { name, amount: line.amount, current });
    draft.otherChanges.line = { ...line, undone: true };
  }

  // In reverse order, the inverse is exact. Out of order, later changes may have moved the actor past a limit.
  const isLatest = !snapshot.play.records.some(({ serial, undone }) => serial > record.serial && !undone);
  if (!isLatest)
    counters.karma = Math.min(counters.karma, Math.max(getRating(snapshot, "karmaMax"), snapshot.play.karma));
  reconcileHealthStatusesAfterUndo(draft, record.change, isLatest, deriveRatings);
  const inverse = draft.toChange();
  requirePrerequisitesKept(snapshot, record, inverse);
  return inverse;
}
