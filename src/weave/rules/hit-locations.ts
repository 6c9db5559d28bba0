import type { WeaveActorSnapshot, WeaveDamageKind, WeaveItemSnapshot } from "./snapshot.ts";
import { ARMOR_BONUS, HIT_LOCATION_TABLE, HARDY_ARMOR, type HitLocation, HIT_LOCATIONS } from "./constants.ts";

/** Hit locations, with their health boxes and armor. */

export type WeaveDamage = Record<WeaveDamageKind, number>;

export interface LocationState extends WeaveDamage {
  boxes: number;
  armor: number;
}

export type BodyState = Record<HitLocation, LocationState>;

export const getHitLocation = (height: number): HitLocation =>
  HIT_LOCATIONS.find((location) => height >= HIT_LOCATION_TABLE[location].from) ?? "leftLeg";

export function getArmorProtection({ armorRating, plus, hardy }: WeaveItemSnapshot): { rating: number; boxes: number } {
  const bonus = (hardy && plus === ARMOR_BONUS.length - 1 ? HARDY_ARMOR : ARMOR_BONUS[plus]) ?? { rating: 0, boxes: 0 };
  return { rating: armorRating + bonus.rating, boxes: bonus.boxes };
}

/**
 * Armor does not stack: each location uses the highest rating and the highest box bonus among the pieces that cover it.
 */
export function getBodyState({ items, play }: WeaveActorSnapshot): BodyState {
  const getLocationState = (location: HitLocation): LocationState => {
    const protections = items
      .filter(({ kind, equipped, covers }) => kind === "armor" && equipped && covers.includes(location))
      .map(getArmorProtection);
    const boxes =
      HIT_LOCATION_TABLE[location].boxes + Math.max(0, ...protections.map((protection) => protection.boxes));
    const killing = Math.min(boxes, play[`${location}_killing`]);
    const shock = Math.min(boxes - killing, play[`${location}_shock`]);
    return { boxes, killing, shock, armor: Math.max(0, ...protections.map(({ rating }) => rating)) };
  };
  return Object.fromEntries(HIT_LOCATIONS.map((location) => [location, getLocationState(location)])) as BodyState;
}

export const countEmptyBoxes = ({ boxes, shock, killing }: LocationState): number => boxes - shock - killing;
export const isLocationDestroyed = ({ boxes, killing }: LocationState): boolean => killing >= boxes;

/**
 * Marks `damage` at `location`, killing before shock, and mutates `body`. Overflow from a destroyed limb goes to the
 * torso.
 */
export function markDamage(body: BodyState, location: HitLocation, damage: WeaveDamage): void {
  const state = body[location];
  const killing = Math.min(damage.killing, state.boxes - state.killing);
  state.shock = Math.max(0, state.shock - killing);
  state.killing += killing;

  const filledCount = Math.min(damage.shock, countEmptyBoxes(state));
  const convertedCount = Math.min(damage.shock - filledCount, state.shock + filledCount);
  state.shock += filledCount - convertedCount;
  state.killing += convertedCount;

  if (location === "head" || location === "torso") return;
  markDamage(body, "torso", { killing: damage.killing - killing, shock: damage.shock - filledCount - convertedCount });
}

/** Clears `healing` boxes, starting with the head and torso, and mutates `body`. */
export function clearDamage(body: BodyState, healing: WeaveDamage): void {
  for (const kind of ["killing", "shock"] as const) {
    let remaining = healing[kind];
    for (const location of HIT_LOCATIONS) {
      const clearedCount = Math.min(remaining, body[location][kind]);
      body[location][kind] -= clearedCount;
      remaining -= clearedCount;
    }
  }
}

/** Returns null if the actor can act. A mob with no members counts as dead. */
export function getIncapacitatingStatus(snapshot: WeaveActorSnapshot): "dead" | "unconscious" | null {
  if (snapshot.kind === "mob") return snapshot.play.members ? null : "dead";
  const { head, torso } = getBodyState(snapshot);
  if (isLocationDestroyed(head) || isLocationDestroyed(torso)) return "dead";
  return countEmptyBoxes(head) ? null : "unconscious";
}
