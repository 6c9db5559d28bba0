import { ActionError } from "../../core/action-error.ts";
import { localizeLabel } from "../../core/i18n.ts";
import type { OperationRecord } from "../../core/operation-log.ts";
import { slugify } from "../../core/parsing.ts";
import type { ActorSnapshot } from "../actor-snapshot.ts";
import {
  type AdvancementState,
  findUnmetPrerequisites,
  getPurchases,
  hasItemRef,
} from "../advancement/prerequisites.ts";
import type { ItemRef, ItemSnapshot } from "../item-snapshot.ts";
import type { ActorChange } from "./actor-change.ts";

/** Refuses an undo on which a later purchase depends, and names that purchase. */

type ActorRecord = OperationRecord<ActorChange>;

function throwIfDependent({ name }: ActorSnapshot, dependentTitle: string | undefined): void {
  if (dependentTitle !== undefined) throw new ActionError("hasDependent", { name, what: dependentTitle });
}

/** Throws if a later change has raised, lowered or removed what `record` bought, or bought what it removed. */
export function requireNoLaterChange(snapshot: ActorSnapshot, { id, change }: ActorRecord): void {
  const itemIds = [...Object.keys(change.levels ?? {}), ...(change.gained ?? []).map((itemRef) => itemRef.id)];
  const removesItem = ({ lost }: ActorChange) => itemIds.some((itemId) => hasItemRef(lost, itemId));
  const purchases = getPurchases(snapshot);
  const laterPurchases = change.line ? purchases.slice(purchases.findIndex((purchase) => purchase.id === id) + 1) : [];
  const laterPurchase = laterPurchases.findLast(
    ({ change: later }) =>
      removesItem(later) ||
      itemIds.some((itemId) => later.levels?.[itemId]) ||
      later.gained?.some(({ name }) => change.lost?.some((itemRef) => itemRef.name === name)) ||
      (later.growth?.to.increases && change.growth?.to.increases),
  );
  const removal = snapshot.play.records.find((record) => !record.undone && removesItem(record.change));
  throwIfDependent(snapshot, laterPurchase?.reason ?? (removal && localizeLabel(removal.title)));
}

/** Returns the snapshot of the item that an undo recreates from `stored`, its document data. */
function toRestoredItem({ id, name, stored }: ItemRef): ItemSnapshot[] {
  if (!stored) return [];
  const { type, system: data } = stored as { type: string; system: { contentId?: string } };
  return [{ type, id, name, img: "", contentId: slugify(data.contentId || name), data } as ItemSnapshot];
}

/** Returns `snapshot` as it is once `inverse` has undone the operation `operationId`. */
function getStateAfterUndo(snapshot: ActorSnapshot, operationId: string, inverse: ActorChange): AdvancementState {
  const items = [...snapshot.items, ...(inverse.gained ?? []).flatMap(toRestoredItem)]
    .filter(({ id }) => !hasItemRef(inverse.lost, id))
    .map((item) => {
      const level = inverse.levels?.[item.id];
      const field = item.type === "discipline" ? "circle" : "rank";
      return level ? ({ ...item, data: { ...item.data, [field]: level.to } } as ItemSnapshot) : item;
    });
  const { [operationId]: _line, ...ledger } = snapshot.ledger;
  return { items, ledger, growth: { ...snapshot.growth, ...inverse.growth?.to }, play: snapshot.play };
}

/** Throws if undoing `record` with `inverse` would leave a purchase without a prerequisite that it has now. */
export function requirePrerequisitesKept(snapshot: ActorSnapshot, record: ActorRecord, inverse: ActorChange): void {
  if (!inverse.levels && !inverse.lost) return;
  const unmetKeys = findUnmetPrerequisites(snapshot).map(({ key }) => key);
  const unmetPrerequisites = findUnmetPrerequisites(getStateAfterUndo(snapshot, record.id, inverse));
  const title = unmetPrerequisites.find(({ key }) => !unmetKeys.includes(key))?.title;
  // Undoing a pledge breach restores purchases, whose prerequisites may have been refunded in the meantime.
  if (title !== undefined && inverse.gained)
    throw new ActionError("notRestorable", { name: snapshot.name, what: title });
  throwIfDependent(snapshot, title);
}
