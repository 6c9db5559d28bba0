import type { AnyActor } from "../../operations/actors.ts";
import { getItemSnapshot } from "../../data/item/snapshot.ts";
import { ActionError } from "../../core/action-error.ts";
import { runAndNotifyErrors } from "../../platform/notifications.ts";

/** Hotbar macros for talents, skills, weapons, spells, potions and the item types of registered handlers. */

/**
 * The item reference saved in a macro's command, so its keys must not change. `contentId` finds the item on another
 * actor, or after it has been replaced.
 */
export type ItemShortcut = Record<"actor" | "id" | "type" | "contentId" | "name", string>;

type HotbarHandler = (shortcut: ItemShortcut, candidateActors: AnyActor[], event?: MouseEvent) => Promise<unknown>;

export const handlersByItemType = new Map<string, HotbarHandler>();

/** Lets users drop items of `itemTypes` on the hotbar. Their macros call `handler`. */
export function registerHotbarHandler(itemTypes: string[], handler: HotbarHandler): void {
  for (const type of itemTypes) handlersByItemType.set(type, handler);
}

async function assignItemMacro(shortcut: ItemShortcut, img: string, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) throw new ActionError("noScripts");
  const command = `game.system.api.clickItem(${JSON.stringify(shortcut)}, event);`;
  const macro =
    game.macros.find((candidate) => candidate.isAuthor && candidate.command === command) ??
    (await Macro.create({ name: shortcut.name, type: "script", img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/**
 * Handler of the `hotbarDrop` hook. It must return `false` synchronously to stop Foundry from creating its default
 * macro.
 */
export function handleHotbarDrop(dropData: object, slot: number): false | undefined {
  const item = "uuid" in dropData && fromUuidSync(String(dropData.uuid), { strict: false });
  if (!(item instanceof Item) || !item.parent || item.pack) return undefined;
  const itemSnapshot = getItemSnapshot(item as Item.Implementation);
  const { id, type, name, img } = item as Item.Implementation;
  const isUsable =
    itemSnapshot?.type === "gear"
      ? itemSnapshot.data.category === "healing"
      : ["talent", "skill", "weapon", "spell"].includes(type) || handlersByItemType.has(type);
  if (!isUsable) return undefined;
  const shortcut = { actor: item.parent.uuid, id: id ?? "", type, contentId: itemSnapshot?.contentId ?? "", name };
  void runAndNotifyErrors(() => assignItemMacro(shortcut, img ?? "", slot));
  return false;
}
