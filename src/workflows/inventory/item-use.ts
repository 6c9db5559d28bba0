import { ActionError } from "../../core/action-error.ts";
import { createLiteralLabel } from "../../core/terms.ts";
import { hasFurtherRevivalTest, planGearUse, planRevivalTest, withHealing } from "../../rules/combat/healing.ts";
import { filterByType, type ItemSnapshot } from "../../rules/item-snapshot.ts";
import type { Message } from "../chat/messages.ts";
import { rollPendingTest } from "../checks/roll.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { getActorSnapshot } from "../actors.ts";
import { commitAndPostChange } from "../chat/change-cards.ts";
import { createStableId } from "../../core/ids.ts";
import { findTestCard } from "../../data/message/test-card.ts";

/** Rolls the remaining Recovery Tests that `item` allows. Each follows the card before it, and is undone with it. */
async function rollFurtherRevivalTests(actor: AnyActor, item: ItemSnapshot<"gear">, previous: Message): Promise<void> {
  const card = findTestCard(previous.id ?? "");
  if (!card || !hasFurtherRevivalTest(getActorSnapshot(actor), item)) return;
  await rollPendingTest({
    actor,
    follows: { card, id: createStableId(previous.id ?? "", "revival"), since: card.entry?.since },
    commitsBeforePosting: true,
    prepare: (snapshot) => ({ plan: planRevivalTest(snapshot, item), finish: withHealing }),
    onPosted: (message) => rollFurtherRevivalTests(actor, item, message),
  });
}

export async function useItem(actor: AnyActor, itemId: string): Promise<Message> {
  const item = filterByType(getActorSnapshot(actor).items, "gear").find((gear) => gear.id === itemId);
  if (!item) throw new ActionError("missing.item", { id: itemId });
  const intentsOrPlan = planGearUse(getActorSnapshot(actor), item);
  return Array.isArray(intentsOrPlan)
    ? commitAndPostChange(actor, createLiteralLabel(item.name), intentsOrPlan)
    : rollPendingTest({
        actor,
        prepare: () => ({ plan: intentsOrPlan, finish: withHealing }),
        onPosted: (message) => rollFurtherRevivalTests(actor, item, message),
      });
}
