import { getWeaveActorSnapshot } from "../data/snapshots.ts";
import { serializeLogUpdate } from "../../core/log-serialization.ts";
import { type OperationRecord, appendOperationRecord } from "../../core/operation-log.ts";
import type { Term } from "../../core/terms.ts";
import { reconcileWeaveStatuses } from "./health-statuses.ts";
import { applyWeaveChange, applyItemDeltas } from "../rules/change.ts";
import type { WeaveChange, ItemCounters } from "../rules/snapshot.ts";
import { type WeaveIntent, resolveWeaveIntents } from "../rules/intents.ts";
import { reconcileWeaveRecordsAfterUndo } from "../rules/undo.ts";
import { saveCommit } from "../../operations/embedded-documents.ts";
import { getItemUpdateData } from "../../operations/item-update.ts";
import type { AnyActor } from "../../operations/actors.ts";
import type { RecordHeader } from "../../operations/rulesets.ts";

/**
 * Saves `change` and its operation `record` on a caster or a mob in one update, then updates the actor's status
 * effects.
 */
export async function saveWeaveChange(
  actor: AnyActor,
  change: WeaveChange,
  record: Omit<OperationRecord<WeaveChange>, "serial">,
): Promise<void> {
  const snapshot = getWeaveActorSnapshot(actor);
  const nextSnapshot = applyWeaveChange(snapshot, change);
  const items = Object.entries(change.tallies ?? {}).flatMap(([itemId, deltas]) => {
    const item = getItemUpdateData(actor, itemId);
    return item ? { ...item, system: applyItemDeltas(item.system as ItemCounters, deltas) } : [];
  });
  const { records: _records, ...play } = nextSnapshot.play;
  const operationLog = appendOperationRecord(
    { ...snapshot.play, records: reconcileWeaveRecordsAfterUndo(snapshot.play, change) },
    record,
  );
  const update = {
    system: { play: { ...play, ...serializeLogUpdate(snapshot.play, operationLog) } },
    ...(items.length && { items }),
  };
  await saveCommit(actor, update);
  await reconcileWeaveStatuses(actor);
}

export async function applyWeaveIntents(
  actor: AnyActor,
  intents: WeaveIntent[],
  header: RecordHeader,
): Promise<{ summary: Term[] }> {
  const { change, summary } = resolveWeaveIntents(getWeaveActorSnapshot(actor), intents);
  await saveWeaveChange(actor, change, { ...header, summary, change });
  return { summary };
}
