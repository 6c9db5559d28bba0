import type { OperationRecord } from "../../core/operation-log.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLiteralLabel } from "../../core/terms.ts";
import {
  WEAVE_COUNTERS,
  type WeaveActorSnapshot,
  type WeaveActorState,
  ITEM_COUNTERS,
  type ItemCounters,
  type WeaveChange,
} from "./snapshot.ts";

export function applyWeaveStateChange(
  state: WeaveActorState,
  { deltas, began = [], ended = [], rounds = {}, specialty }: WeaveChange,
): WeaveActorState {
  const next = { ...state, ...(specialty !== undefined && { specialty }) };
  for (const counter of WEAVE_COUNTERS) next[counter] = Math.max(0, state[counter] + (deltas[counter] ?? 0));
  next.shaped = [...state.shaped.filter(({ id }) => !ended.some((endedEffect) => endedEffect.id === id)), ...began]
    .map((effect) => ({ ...effect, rounds: effect.rounds + (rounds[effect.id] ?? 0) }))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  return next;
}

/** Returns `item` with `deltas` added to its counters. Only `premium` can become negative. */
export function applyItemDeltas<ItemData extends ItemCounters>(item: ItemData, deltas: ItemCounters = {}): ItemData {
  const changedEntries = ITEM_COUNTERS.filter((name) => deltas[name]).map((name) => [
    name,
    Math.max(name === "premium" ? -Infinity : 0, (item[name] ?? 0) + (deltas[name] ?? 0)),
  ]);
  return { ...item, ...(Object.fromEntries(changedEntries) as ItemCounters) };
}

export function applyWeaveChange<Snapshot extends WeaveActorSnapshot>(
  snapshot: Snapshot,
  change: WeaveChange,
): Snapshot {
  return {
    ...snapshot,
    play: applyWeaveStateChange(snapshot.play, change),
    spells: snapshot.spells.map((spell) => applyItemDeltas(spell, change.tallies?.[spell.id])),
    items: snapshot.items.map((item) => applyItemDeltas(item, change.tallies?.[item.id])),
  };
}

const mapValues = <From, To>(values: Partial<Record<string, From>>, transform: (value: From) => To) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, transform(value as From)]));
const negateValues = (values: Partial<Record<string, number>>) => mapValues(values, (value) => -value);

/**
 * Returns the change that undoes an operation record. Throws if its experience has been spent, its spell rank refunded
 * or its effect ended, or if a later operation corrects it.
 */
export function invertWeaveChange(
  { name, play, spells }: WeaveActorSnapshot,
  { id: operationId, change }: OperationRecord<WeaveChange>,
): WeaveChange {
  const { deltas, tallies = {}, began = [], ended = [], rounds = {}, specialty } = change;
  const isRefunded = spells.some(({ id, rank }) => rank < (tallies[id]?.rank ?? 0));
  const isCorrected = play.records.some(({ change: { on } }) => on && on === operationId);
  const hasEffectEnded = began.some((effect) => !play.shaped.some(({ id }) => id === effect.id));
  if (isRefunded || isCorrected || hasEffectEnded || play.experience < (deltas.experience ?? 0))
    throw new ActionError("builtUpon", { name: createLiteralLabel(name) });
  return {
    deltas: negateValues(deltas),
    tallies: mapValues(tallies, negateValues),
    began: ended,
    ended: began,
    rounds: negateValues(rounds),
    ...(specialty && { specialty: null }),
  };
}
