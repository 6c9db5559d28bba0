import { getItemSnapshot, type StoredItemSnapshot } from "../../data/item/snapshot.ts";
import { KeyedQueue } from "../../core/keyed-queue.ts";
import { ActionError } from "../../core/action-error.ts";
import { t } from "../../core/i18n.ts";
import { createLiteralLabel } from "../../core/terms.ts";
import { getRating } from "../../rules/actor-snapshot.ts";
import {
  planAcquisition,
  getEquipUpdates,
  getRacialItemIds,
  findForbiddenDiscipline,
} from "../../rules/character/inventory.ts";
import { getArmorViolations, getRace } from "../../rules/character/equipment.ts";
import { commitIntents } from "../../operations/commit.ts";
import { copyItemData, findContent } from "../compendium/content.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { getActorSnapshot, resolveEarthdawnActor } from "../actors.ts";
import { getActorSight } from "./token-sight.ts";
import { formatViolation } from "../../rules/restrictions.ts";
import { getRacialViolations } from "../../rules/character/racial-limits.ts";
import { notifyWarning } from "../../platform/notifications.ts";

const actorQueues = new KeyedQueue();

/** Returns creation data, at rank 0, for each of `talentIds` that is not in `existingIds`. */
export async function createRacialTalents(
  talentIds: readonly string[],
  existingIds: readonly string[],
): Promise<Item.CreateData[]> {
  const missingIds = talentIds.filter((id) => !existingIds.includes(id));
  return Promise.all(missingIds.map(async (id) => copyItemData(await findContent("talent", id), { rank: 0 })));
}

/** An actor's first race sets its starting Karma. A later race only clamps Karma to the new maximum. */
async function applyRacialKarma(
  actor: AnyActor,
  race: StoredItemSnapshot<"race">,
  isFirstRace: boolean,
): Promise<void> {
  const snapshot = getActorSnapshot(actor);
  const value = Math.min(
    isFirstRace && !snapshot.play.karma ? race.data.karma.starting : snapshot.play.karma,
    getRating(snapshot, "karmaMax"),
  );
  if (value !== snapshot.play.karma && !actor.pack)
    await commitIntents(actor, createLiteralLabel(race.name), [{ kind: "set", counter: "karma", value }]);
}

async function acquireItem(actor: AnyActor, item: Item.Implementation): Promise<Item.Implementation | null> {
  const itemSnapshot = getItemSnapshot(item);
  if (!itemSnapshot)
    throw new ActionError("cannotHold", { name: createLiteralLabel(actor.name), item: createLiteralLabel(item.name) });
  const snapshot = getActorSnapshot(actor);
  const { stack, remove, wear, weaves } = planAcquisition(snapshot, itemSnapshot);
  if (stack) return (await actor.items.get(stack.id)?.update({ system: { quantity: stack.quantity } })) ?? null;

  const retainedTalentIds = snapshot.items
    .filter(({ id, type }) => type === "talent" && !remove.includes(id))
    .map(({ contentId }) => contentId);
  const racialTalents =
    itemSnapshot.type === "race" ? await createRacialTalents(itemSnapshot.data.talents, retainedTalentIds) : [];
  const systemOverrides = {
    ...(weaves && { weaves }),
    ...(wear !== undefined && { equipped: wear }),
    ...("switched" in itemSnapshot.data && { switched: "off" }),
  };
  const sort = Math.max(0, ...actor.items.map((ownedItem) => ownedItem.sort)) + CONST.SORT_INTEGER_DENSITY;
  const createdItems = await actor.createEmbeddedDocuments("Item", [
    { ...copyItemData(item, systemOverrides), sort },
    ...racialTalents,
  ]);
  // Delete the previous race only after the new one has been created.
  if (createdItems.length && remove.length) await actor.deleteEmbeddedDocuments("Item", remove);
  const forbiddenDiscipline =
    /race|discipline/.test(item.type) && findForbiddenDiscipline(getActorSnapshot(actor).items);
  if (forbiddenDiscipline) notifyWarning(t("Sheet.forbiddenDiscipline", { name: forbiddenDiscipline.name }));
  if (createdItems.length && itemSnapshot.type === "race") {
    await actor.update({ prototypeToken: { sight: getActorSight(actor) } });
    await applyRacialKarma(actor, itemSnapshot, !getRace(snapshot.items));
  }
  const previousWarnings = getRacialViolations(snapshot).map(({ message }) => message);
  for (const { message } of getRacialViolations(getActorSnapshot(actor)))
    if (!previousWarnings.includes(message)) notifyWarning(message);
  return createdItems[0] ?? null;
}

/**
 * Adds a copy of `item` to `actor`, as a drop does. Additions are queued per actor, so two quick drops cannot duplicate
 * a talent.
 */
export const addItem = (actor: AnyActor, item: Item.Implementation) =>
  actorQueues.add(actor.uuid, () => acquireItem(actor, item));

/** Deletes the item `itemId`. A race takes its untrained talents and its token vision with it. */
export async function removeItem(actor: AnyActor, itemId: string): Promise<void> {
  const isRace = actor.items.get(itemId)?.type === "race";
  await actor.deleteEmbeddedDocuments("Item", isRace ? getRacialItemIds(getActorSnapshot(actor).items) : [itemId]);
  if (isRace) await actor.update({ prototypeToken: { sight: getActorSight(actor) } });
}

export async function equipItem(actor: AnyActor, itemId: string, shouldEquip: boolean): Promise<void> {
  const snapshot = getActorSnapshot(actor);
  const updates = getEquipUpdates(snapshot, itemId, shouldEquip).map((itemState) => ({
    _id: itemState.id,
    system: { equipped: itemState.equipped },
  }));
  await actor.updateEmbeddedDocuments("Item", updates);
  const item = shouldEquip && snapshot.items.find(({ id }) => id === itemId);
  for (const violation of item ? getArmorViolations(snapshot.items, item, snapshot.name) : [])
    notifyWarning(formatViolation(violation));
}

/** If `item` is equipped armor or an equipped shield, unequips the others of its type. */
export async function unequipReplacedArmor(item: Item.Implementation): Promise<void> {
  const actor = resolveEarthdawnActor(item.parent);
  if (!actor || (item.type !== "armor" && item.type !== "shield")) return;
  await actorQueues.add(actor.uuid, async () => {
    const equippedItems = actor.items.filter(
      ({ type, system }) => type === item.type && "equipped" in system && !!system.equipped,
    );
    if (equippedItems.length > 1 && equippedItems.some(({ id }) => id === item.id))
      await equipItem(actor, item.id ?? "", true);
  });
}
