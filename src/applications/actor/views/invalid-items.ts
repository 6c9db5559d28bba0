import { type AnyActor, getInvalidItems } from "../../../operations/actors.ts";
import { getActorSnapshot } from "../../../workflows/actors.ts";
import { ActionError } from "../../../core/action-error.ts";
import { t } from "../../../core/i18n.ts";
import type { ActorSnapshot } from "../../../rules/actor-snapshot.ts";
import type { ItemSnapshot } from "../../../rules/item-snapshot.ts";
import { preparePortraitView } from "./common.ts";
import type { PartViews } from "../../shared/incremental-sheet-mixin.ts";

/** Keeps a sheet usable when an item's stored data is invalid. */

function filterSnapshotItems(snapshot: ActorSnapshot, items: ItemSnapshot[]): ActorSnapshot {
  const excludedIds = new Set(snapshot.items.filter((item) => !items.includes(item)).map(({ id }) => id));
  const omitExcluded = <Element extends { id: string }>(list: Element[]) =>
    list.filter(({ id }) => !excludedIds.has(id));
  return { ...snapshot, items, abilities: omitExcluded(snapshot.abilities), weapons: omitExcluded(snapshot.weapons) };
}

function prepareViewsSkippingInvalidItems(
  snapshot: ActorSnapshot,
  prepareViews: (snapshot: ActorSnapshot) => PartViews,
): { views: PartViews; invalidItems: ItemSnapshot[] } {
  try {
    return { views: prepareViews(snapshot), invalidItems: [] };
  } catch {
    // The error recurs below: for the item that causes it, or in the last call if no item does.
    const errorsByItem = new Map<ItemSnapshot, unknown>();
    for (const item of snapshot.items) {
      try {
        prepareViews(filterSnapshotItems(snapshot, [item]));
      } catch (error) {
        if (!(error instanceof ActionError)) errorsByItem.set(item, error);
      }
    }
    const validItems = snapshot.items.filter((item) => !errorsByItem.has(item));
    const views = prepareViews(filterSnapshotItems(snapshot, validItems));
    for (const [{ id, name }, error] of errorsByItem)
      console.error(`The sheet of ${snapshot.uuid} omits the item "${name}" (${id}).`, error);
    return { views, invalidItems: [...errorsByItem.keys()] };
  }
}

/**
 * Calls `prepareViews` without the items that make it throw, and adds a notice for each. If it still throws, returns a
 * plain list of the actor's items. The errors are logged.
 */
export function prepareViewsWithFallback(
  actor: AnyActor,
  editable: boolean,
  prepareViews: (snapshot: ActorSnapshot) => PartViews,
): PartViews {
  const createNotices = (invalidItems: ItemSnapshot[]) =>
    [...getInvalidItems(actor), ...invalidItems].map(({ id, name }) => ({ id, name }));
  try {
    const { views, invalidItems } = prepareViewsSkippingInvalidItems(getActorSnapshot(actor), prepareViews);
    return { ...views, body: { ...views.body, invalidItems: createNotices(invalidItems) } };
  } catch (error) {
    console.error(`The sheet of ${actor.uuid} could not be prepared, and lists only the items.`, error);
    const rows = actor.items.map(({ id, name, img }) => ({ itemId: id, name, img, removable: true }));
    const errorMessage = t("Sheet.unreadable", { message: String(error) });
    const lists = [{ title: t("Sheet.allItems"), rows }];
    return {
      header: preparePortraitView(actor, editable),
      body: { editable, errorMessage, lists, invalidItems: createNotices([]), partial: "ed-rows" },
    };
  }
}
