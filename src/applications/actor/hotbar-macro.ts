import { useItem } from "../../workflows/inventory/item-use.ts";
import { createCastingTests } from "../../workflows/magic/spellcasting.ts";
import { resolveActor, type AnyActor, findAnyActor } from "../../operations/actors.ts";
import { getActorSnapshot, getDistinctActors } from "../../workflows/actors.ts";
import { createAbilityTests, createAttackTests } from "../../workflows/checks/actor-tests.ts";
import { startTest } from "../dialogs/roll-dialog.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLiteralLabel } from "../../core/terms.ts";
import { runAndNotifyErrors } from "../../platform/notifications.ts";
import type { ItemSnapshot } from "../../rules/item-snapshot.ts";
import { getMatrices } from "../../rules/magic/matrices.ts";
import { isRepeatClick } from "../shared/dom.ts";
import { startPurchase } from "./sheet-actions.ts";

import { handlersByItemType, type ItemShortcut } from "./hotbar.ts";

/** Runs the macro that dropping an item on the hotbar creates. */

/**
 * Returns the owned actors that the macro may act for, by priority. Selected tokens come first, so one macro works for
 * every token of a kind.
 */
function getCandidateActors({ actor: uuid }: ItemShortcut): AnyActor[] {
  const selectedActors = canvas.tokens?.controlled.map(resolveActor) ?? [];
  const sourceActor = findAnyActor(uuid);
  const candidates = [
    selectedActors.find((actor) => actor === sourceActor),
    ...selectedActors,
    sourceActor,
    game.user.character,
  ];
  return candidates.flatMap((actor) => (actor?.isOwner ? actor : []));
}

function resolveShortcut(shortcut: ItemShortcut): [AnyActor, ItemSnapshot] {
  const { id, type, contentId, name } = shortcut;
  for (const actor of getDistinctActors(getCandidateActors(shortcut))) {
    const { items } = getActorSnapshot(actor);
    const itemSnapshot =
      items.find((item) => item.id === id) ?? items.find((item) => item.type === type && item.contentId === contentId);
    if (itemSnapshot) return [actor, itemSnapshot];
  }
  throw new ActionError("notHeld", { item: createLiteralLabel(name) });
}

function activateItem(actor: AnyActor, itemSnapshot: ItemSnapshot, event?: MouseEvent): Promise<unknown> {
  const snapshot = getActorSnapshot(actor);
  const { id, name } = itemSnapshot;
  const spell =
    itemSnapshot.type === "spell" ? itemSnapshot : getMatrices(snapshot).find((matrix) => matrix.id === id)?.spells[0];
  if (spell) {
    const { casting } = snapshot.magic;
    const method = casting?.spell === spell.contentId ? casting.method : "matrix";
    return startTest(createCastingTests(actor, spell.contentId, method), event);
  }
  if (itemSnapshot.type === "gear") return useItem(actor, id);
  if (itemSnapshot.type === "talent" && itemSnapshot.data.role === "karmaRitual") return startPurchase(actor, "karma");
  if (itemSnapshot.type !== "weapon") return startTest(createAbilityTests(actor, id), event);
  if (!snapshot.weapons.some((weapon) => weapon.id === id))
    throw new ActionError("notReady", { item: createLiteralLabel(name) });
  return startTest(createAttackTests(actor, id), event);
}

/** Performs the same action as a click on the item's button on the actor sheet. */
export async function clickItem(shortcut: ItemShortcut, event?: MouseEvent): Promise<unknown> {
  if (event && isRepeatClick(event)) return null;
  const handler = handlersByItemType.get(shortcut.type);
  return runAndNotifyErrors(() =>
    handler
      ? handler(shortcut, getCandidateActors(shortcut), event)
      : activateItem(...resolveShortcut(shortcut), event),
  );
}
