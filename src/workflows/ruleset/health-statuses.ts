import { createLocalizedLabel } from "../../core/terms.ts";
import { getItemSnapshot } from "../../data/item/snapshot.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { deleteStaleStatusEffects, saveHealthState } from "../../operations/health-statuses.ts";
import { createLocalSender, createOperation, runInActorQueue, writeOperation } from "../../operations/writer.ts";
import { getHealthState, inferReconciledState, type RatingsDeriver } from "../../rules/changes/health-statuses.ts";
import type { ItemSnapshot } from "../../rules/item-snapshot.ts";
import { requireActorModel } from "../actors.ts";

export const createRatingsDeriver =
  (actor: AnyActor): RatingsDeriver =>
  ({ snapshot, effects, otherChanges: { levels = {}, lost = [], gained = [], growth } }) => {
    const keptItems = snapshot.items
      .filter(({ id }) => !lost.some((item) => item.id === id))
      .map((item) => {
        const level = levels[item.id]?.to;
        const levelField = item.type === "discipline" ? "circle" : "rank";
        return level === undefined ? item : ({ ...item, data: { ...item.data, [levelField]: level } } as ItemSnapshot);
      });
    const gainedItems = gained.flatMap(
      ({ stored }) => getItemSnapshot(new CONFIG.Item.documentClass(structuredClone(stored) as Item.CreateData)) ?? [],
    );
    return requireActorModel(actor).createSnapshotDeriver()({
      ...snapshot,
      effects,
      items: [...keptItems, ...gainedItems],
      growth: { ...snapshot.growth, ...growth?.to },
    }).ratings;
  };

/** Reconciles the statuses with changes that were made outside a commit. A commit reconciles its own. */
export async function reconcileStatuses(actor: AnyActor): Promise<void> {
  const getSnapshot = () => requireActorModel(actor).snapshot;
  const hasStateChanged = await runInActorQueue(actor, async () => {
    if (!getSnapshot().play.healthState) await saveHealthState(actor, inferReconciledState(getSnapshot()));
    const healthState = getHealthState(getSnapshot());
    if (healthState !== getSnapshot().play.healthState) return true;
    await deleteStaleStatusEffects(actor, healthState);
    return false;
  });
  if (!hasStateChanged) return;
  // Undoing it alone would change nothing, because the numbers stay.
  const intents = [{ kind: "restrictUndo", to: "nobody" } as const];
  const job = { operation: createOperation(actor), title: createLocalizedLabel("Title.healthState"), intents };
  await writeOperation(actor, job, createLocalSender());
}
