import { getItemSnapshot } from "../../data/item/snapshot.ts";
import { slugify } from "../../core/parsing.ts";
import { KeyedQueue } from "../../core/keyed-queue.ts";
import { createLocalizedLabel } from "../../core/terms.ts";
import { type ItemSnapshot, filterByType, type ItemGrant } from "../../rules/item-snapshot.ts";
import type { ItemType } from "../../rules/items/item-types.ts";
import { quoteAdvancement } from "../../rules/advancement/apply.ts";
import type { AdvancementRequest, PurchaseRequest } from "../../rules/advancement/requests.ts";
import { commitAndPostChange } from "../chat/change-cards.ts";
import { copyItemData, findContent } from "../compendium/content.ts";
import type { Message } from "../chat/messages.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { getActorSnapshot } from "../actors.ts";
import { requireGM, requireOwner } from "../../operations/permissions.ts";
import { findDisciplineWithoutWeaving } from "../../rules/character/disciplines.ts";
import { isFieldConfirmed } from "../../rules/items/confidence.ts";

export const getAdvancementQuote = (actor: AnyActor, order: AdvancementRequest, free: boolean) =>
  quoteAdvancement({ snapshot: getActorSnapshot(actor), now: game.time.worldTime, free }, order);

/**
 * Commits a purchase or a training step. The writer recomputes the price before it is paid. `free` waives costs, and
 * requires a GM.
 */
export async function purchaseAdvancement(actor: AnyActor, order: AdvancementRequest, free = false): Promise<Message> {
  requireOwner(actor);
  if (free) requireGM();
  const { time } = getAdvancementQuote(actor, order, free);
  return commitAndPostChange(
    actor,
    createLocalizedLabel("Title.advance"),
    [{ kind: "order", order, free, at: Date.now() }],
    free ? "" : time,
  );
}

/** Prepares the content `contentId` to be added to `actor` at rank or Circle 1, sorted after its other items. */
export async function createItemGrant(
  actor: AnyActor,
  type: ItemType,
  contentId: string,
  systemOverrides: object = {},
  weaves = findDisciplineWithoutWeaving(getActorSnapshot(actor).items),
): Promise<ItemGrant> {
  const item = await findContent(type, contentId);
  const sort = Math.max(0, ...actor.items.map((ownedItem) => ownedItem.sort)) + CONST.SORT_INTEGER_DENSITY;
  const itemSnapshot = getItemSnapshot(item);
  const weavingFields = itemSnapshot?.type === "talent" &&
    itemSnapshot.data.role === "threadWeaving" &&
    weaves && { weaves };
  const stored = {
    ...copyItemData(item, { [type === "discipline" ? "circle" : "rank"]: 1, ...weavingFields, ...systemOverrides }),
    sort,
  };
  return { id: foundry.utils.randomID(), contentId: slugify(contentId), name: item.name, stored };
}

export async function createDisciplinePurchase(actor: AnyActor, contentId: string): Promise<PurchaseRequest> {
  const { data } = getItemSnapshot(await findContent("discipline", contentId)) as ItemSnapshot<"discipline">;
  const talents = await Promise.all(
    (data.circles[0]?.talents ?? []).map(({ id }) => createItemGrant(actor, "talent", id, {}, contentId)),
  );
  const forbiddenRaces = isFieldConfirmed(data, "forbiddenRaces") ? data.forbiddenRaces : [];
  return {
    what: "discipline",
    discipline: { ...(await createItemGrant(actor, "discipline", contentId)), forbiddenRaces },
    talents,
  };
}

const actorQueues = new KeyedQueue();

/**
 * Buys the next rank of the talent `id`. If several talents match, raises the lowest. If none does, buys rank 1 of an
 * available talent.
 */
export function raiseTalent(actor: AnyActor, id: string): Promise<Message> {
  return actorQueues.add(actor.uuid, async () => {
    const matchingTalents = filterByType(getActorSnapshot(actor).items, "talent").filter(
      (talent) => talent.id === id || talent.contentId === slugify(id),
    );
    const [lowestTalent] = matchingTalents.sort((a, b) => a.data.rank - b.data.rank);
    const order: PurchaseRequest = lowestTalent
      ? { what: "rank", item: lowestTalent.id, rank: lowestTalent.data.rank + 1 }
      : { what: "talent", talent: await createItemGrant(actor, "talent", id) };
    return purchaseAdvancement(actor, order);
  });
}
