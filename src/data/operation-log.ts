import { type SerializedLog, type SlotCache, deserializeLog } from "../core/log-serialization.ts";
import type { OperationLog } from "../core/operation-log.ts";
import { createObjectField, UNSIGNED_BOUNDS, createIntegerField } from "./fields.ts";

/** Creates the fields of `system.play` that store an actor's operation log. */
export const createOperationLogFields = () => ({
  slots: createObjectField<SerializedLog["slots"]>(),
  serial: createIntegerField(0, UNSIGNED_BOUNDS),
  horizon: createIntegerField(0, UNSIGNED_BOUNDS),
});

/** Parsed slots, by actor. Data preparation reruns after every update, which usually changes only one slot. */
const slotCaches = new WeakMap<object, SlotCache<unknown>>();

/** Returns `storedState` as the rules read it, with its slots deserialized into an ordered operation log. */
export function readActorState<Change, StoredState extends SerializedLog>(
  actor: object,
  storedState: StoredState,
): Omit<StoredState, keyof SerializedLog> & OperationLog<Change> {
  const { slots: _slots, serial: _serial, horizon: _horizon, ...otherFields } = storedState;
  const slotCache = slotCaches.get(actor) ?? {};
  slotCaches.set(actor, slotCache);
  return { ...otherFields, ...deserializeLog(storedState, slotCache as SlotCache<Change>) };
}
