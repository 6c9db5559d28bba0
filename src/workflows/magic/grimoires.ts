import { getItemSnapshot } from "../../data/item/snapshot.ts";
import { KeyedQueue } from "../../core/keyed-queue.ts";
import { ActionError } from "../../core/action-error.ts";
import type { Spell } from "../../rules/items/spell.ts";
import { prepareSpellLearningTest } from "../../rules/magic/casting.ts";
import { requireSpell } from "../../rules/magic/spells.ts";
import { getCorrectedItem } from "../compendium/corrections.ts";
import { createCompendiumDefaultFlags } from "../compendium/content.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { getActorSnapshot } from "../actors.ts";
import type { PendingTests } from "../checks/actor-tests.ts";

const grimoireQueues = new KeyedQueue();

function updateGrimoireSpells(
  grimoire: Item.Implementation,
  transformSpells: (spells: readonly Spell[]) => Spell[],
): Promise<unknown> {
  return grimoireQueues.add(grimoire.uuid, async () => {
    const itemSnapshot = getItemSnapshot(grimoire);
    if (itemSnapshot?.type !== "grimoire") throw new ActionError("missing.grimoire", { id: grimoire.uuid });
    return grimoire.update({ system: { spells: transformSpells(itemSnapshot.data.spells) } });
  });
}

/**
 * Adds the spell `item` to `grimoire`. A grimoire stores its own copy, so it stays complete when it moves to another
 * actor.
 */
export function addGrimoireSpell(grimoire: Item.Implementation, item: Item.Implementation): Promise<unknown> {
  return updateGrimoireSpells(grimoire, (spells) => {
    const itemSnapshot = getItemSnapshot(item);
    const errorDetails = { name: grimoire.name, item: item.name };
    if (itemSnapshot?.type !== "spell") throw new ActionError("cannotHold", errorDetails);
    const { type, contentId, name, img } = itemSnapshot;
    if (spells.some((spell) => spell.contentId === contentId)) throw new ActionError("alreadyHas", errorDetails);
    return [
      ...spells,
      { type, id: contentId, contentId, name, img, data: getCorrectedItem(item).toObject().system as Spell["data"] },
    ];
  });
}

export const removeGrimoireSpell = (grimoire: Item.Implementation, contentId: string): Promise<unknown> =>
  updateGrimoireSpells(grimoire, (spells) => spells.filter((spell) => spell.contentId !== contentId));

export function createLearningTests(actor: AnyActor, contentId: string): PendingTests {
  const { name, img, data } = requireSpell(getActorSnapshot(actor), contentId, true);
  const itemGrant = {
    id: foundry.utils.randomID(),
    contentId,
    name,
    stored: { type: "spell", name, img, system: data, flags: createCompendiumDefaultFlags(data) },
  };
  return [{ actor, prepare: (snapshot) => prepareSpellLearningTest(snapshot, itemGrant) }];
}
