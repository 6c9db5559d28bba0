import type { OperationRecord } from "../../core/operation-log.ts";
import { type WeaveChange, WEAVE_COUNTERS, type WeaveActorState } from "./snapshot.ts";

/**
 * Returns the operation records after an undo. If `deltas` would take a counter below 0, because part was healed or
 * spent since, the records that lowered the counter are reduced by the shortfall, newest first. Undoing those records
 * then restores no more than was there.
 */
export function reconcileWeaveRecordsAfterUndo(
  state: WeaveActorState,
  { deltas }: WeaveChange,
): OperationRecord<WeaveChange>[] {
  const records = state.records.map((record) => ({
    ...record,
    change: { ...record.change, deltas: { ...record.change.deltas } },
  }));
  for (const counter of WEAVE_COUNTERS) {
    let shortfall = -state[counter] - (deltas[counter] ?? 0);
    for (const { change } of records.toReversed()) {
      const delta = change.deltas[counter] ?? 0;
      const absorbed = Math.min(shortfall, -delta);
      if (absorbed <= 0) continue;
      change.deltas[counter] = delta + absorbed;
      shortfall -= absorbed;
    }
  }
  return records;
}
