import { ActionError } from "../../core/action-error.ts";
import { createLiteralLabel } from "../../core/terms.ts";
import type { ActorSnapshot } from "../actor-snapshot.ts";
import { type ItemSnapshot, filterByType } from "../item-snapshot.ts";
import { getArmorViolations, getRace } from "./equipment.ts";
import { findDisciplineWithoutWeaving } from "./disciplines.ts";
import { enforceRestrictions, type Violation } from "../restrictions.ts";
import { isFieldConfirmed } from "../items/confidence.ts";

/** How adding an item affects the actor's existing items. */
export interface Acquisition {
  /** An existing stack and its new quantity, used instead of creating an item. */
  stack?: { id: string; quantity: number };
  /** Ids of the items to delete. */
  remove: string[];
  /** Whether new armor is equipped immediately. */
  wear?: boolean;
  /** For Thread Weaving, the content id of the Discipline to assign it to. */
  weaves?: string;
}

export function planAcquisition({ items, name, values }: ActorSnapshot, item: ItemSnapshot): Acquisition {
  const errorData = { name: createLiteralLabel(name), item: createLiteralLabel(item.name) };
  const existing = items.find(({ type, contentId }) => type === item.type && contentId === item.contentId);
  if (!values && (item.type === "race" || item.type === "discipline"))
    throw new ActionError("notForCreatures", errorData);

  switch (item.type) {
    case "armor":
    case "shield":
      return {
        remove: [],
        wear:
          !getArmorViolations(items, item).length && !filterByType(items, item.type).some(({ data }) => data.equipped),
      };
    case "weapon":
    case "gear": {
      const isStackable = item.type === "gear" || item.data.kind === "thrown";
      if (!isStackable || existing?.name !== item.name || !("quantity" in existing.data)) return { remove: [] };
      return { remove: [], stack: { id: existing.id, quantity: existing.data.quantity + item.data.quantity } };
    }
    case "grimoire":
    case "threadItem":
      return { remove: [] };
    default:
      if (item.type === "talent" && item.data.role === "threadWeaving" && findDisciplineWithoutWeaving(items))
        return { remove: [], weaves: findDisciplineWithoutWeaving(items) };
      if (existing && !(item.type === "talent" && item.data.role === "matrix"))
        throw new ActionError("alreadyHas", errorData);
      return { remove: item.type === "race" ? getRacialItemIds(items) : [] };
  }
}

/** Returns the ids of the race item and of its racial talents that are still at rank 0. */
export function getRacialItemIds(items: readonly ItemSnapshot[]): string[] {
  const granted = getRace(items)?.data.talents ?? [];
  const untrained = filterByType(items, "talent").filter(
    (talent) => granted.includes(talent.contentId) && !talent.data.rank,
  );
  return [...filterByType(items, "race"), ...untrained].map(({ id }) => id);
}

/** Returns the violation if `discipline` is closed to the race in `items`. */
export function getDisciplineViolations(
  items: readonly ItemSnapshot[],
  { name, data }: ItemSnapshot<"discipline">,
): Violation[] {
  const race = getRace(items);
  if (!race || !data.forbiddenRaces.includes(race.contentId)) return [];
  return [
    {
      reason: "closedDiscipline",
      details: { item: createLiteralLabel(name), race: createLiteralLabel(race.name) },
      isConfirmed: isFieldConfirmed(data, "forbiddenRaces"),
    },
  ];
}

/**
 * Whether character creation can still build on `items`: they are at most a race with its untrained talents, one
 * Discipline at First Circle, and equipment.
 */
export function canCreateCharacter(items: readonly ItemSnapshot[]): boolean {
  const racialIds = getRacialItemIds(items);
  const [first, ...others] = items.filter(({ id, data }) => !racialIds.includes(id) && !("quantity" in data));
  return !first || (!others.length && first.type === "discipline" && first.data.circle === 1);
}

/** Returns the character's first Discipline that its race may not follow. */
export const findForbiddenDiscipline = (items: readonly ItemSnapshot[]): ItemSnapshot<"discipline"> | undefined =>
  filterByType(items, "discipline").find((discipline) => getDisciplineViolations(items, discipline).length);

/** Returns the updates that equip or unequip item `id`. At most one suit of armor and one shield are equipped. */
export function getEquipUpdates(
  { items, name }: ActorSnapshot,
  id: string,
  equipped: boolean,
): { id: string; equipped: boolean }[] {
  const item = items.find((candidate) => candidate.id === id);
  if (!equipped || (item?.type !== "armor" && item?.type !== "shield")) return [{ id, equipped }];
  enforceRestrictions(getArmorViolations(items, item, name));
  return filterByType(items, item.type).map((other) => ({ id: other.id, equipped: other.id === id }));
}
