import { toActiveEffectData } from "../../data/effects.ts";
import { serializeLogUpdate } from "../../core/log-serialization.ts";
import { type OperationRecord, appendOperationRecord } from "../../core/operation-log.ts";
import type { ActorSnapshot } from "../../rules/actor-snapshot.ts";
import { applyPurseDelta } from "../../rules/character/currency.ts";
import type { ActorChange } from "../../rules/changes/actor-change.ts";
import { toStoredChange, getLedgerLine, getStateAfterChange } from "../../rules/changes/draft.ts";
import { createCommitDocuments, saveCommit } from "../../operations/embedded-documents.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { getItemUpdateData } from "../../operations/item-update.ts";

/** Persists changes to characters and creatures. No other code writes their `system.play`. */

/** Returns `change` with the source data of each effect and item that it removes, so that undo can recreate them. */
export function attachRemovedDocuments(actor: AnyActor, change: ActorChange): ActorChange {
  const removed = change.removed?.map((effect) => ({ ...effect, stored: actor.effects.get(effect.id)?.toObject() }));
  const lost = change.lost?.map((item) => ({ ...item, stored: actor.items.get(item.id)?.toObject() }));
  return { ...change, ...(removed && { removed }), ...(lost && { lost }) };
}

function buildItemUpdates(actor: AnyActor, { supplies = {}, levels = {}, forged = {} }: ActorChange): object[] {
  return Object.keys({ ...supplies, ...levels, ...forged }).flatMap((id) => {
    const item = getItemUpdateData(actor, id);
    if (!item) return [];
    const system: Record<string, unknown> = { ...item.system, ...forged[id]?.to };
    const levelChange = levels[id];
    if (levelChange) system[item.type === "discipline" ? "circle" : "rank"] = levelChange.to;
    else system.quantity = Math.max(0, Number(system.quantity) + (supplies[id] ?? 0));
    return { ...item, system };
  });
}

async function createAddedDocuments(actor: AnyActor, { added = [], gained = [] }: ActorChange): Promise<void> {
  const effects: NonNullable<ActorChange["removed"]> = added.filter(({ id }) => !actor.effects.has(id));
  const effectSources = effects.map((effect) => effect.stored ?? toActiveEffectData(effect));
  await createCommitDocuments(actor, "ActiveEffect", effectSources);
  const itemSources = gained.filter(({ id }) => !actor.items.has(id)).map(({ id, stored }) => ({ ...stored, _id: id }));
  await createCommitDocuments(actor, "Item", itemSources);
}

const getDeletedIds = ({ removed = [], added = [], lost = [] }: ActorChange): string[] =>
  [...removed, ...lost].map(({ id }) => id).filter((id) => !added.some((effect) => effect.id === id));

/**
 * Saves `change` and its operation `record`. Creates documents first, then writes the counters and the record in one
 * update, and deletes documents last. An interruption therefore never leaves a record of a change that did not happen,
 * and the next writer deletes what it left over.
 */
export async function saveChange(
  actor: AnyActor,
  snapshot: ActorSnapshot,
  change: ActorChange,
  record: Omit<OperationRecord<ActorChange>, "serial">,
): Promise<void> {
  await createAddedDocuments(actor, change);

  const { coins, growth, magic, healthState = snapshot.play.healthState } = change;
  const ledgerLine = getLedgerLine(change);
  const deletedIds = getDeletedIds(change);
  const operationLog = appendOperationRecord(snapshot.play, {
    ...record,
    change: toStoredChange(record.change),
    deletedIds: deletedIds.length ? deletedIds : undefined,
  });
  const system = {
    play: { ...getStateAfterChange(snapshot, change), healthState, ...serializeLogUpdate(snapshot.play, operationLog) },
    ...(ledgerLine && { ledger: { [record.id]: ledgerLine } }),
    ...(coins && { purse: applyPurseDelta(snapshot.purse, coins) }),
    ...(growth && { growth: growth.to }),
    ...(magic && { magic: magic.to }),
  };
  const items = buildItemUpdates(actor, change);
  await saveCommit(actor, { system, ...(items.length && { items }) });
}
