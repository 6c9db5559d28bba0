import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel, createLiteralLabel } from "../../core/terms.ts";
import type { Ability, ActorSnapshot, Weapon } from "../actor-snapshot.ts";
import { getRace } from "../character/equipment.ts";
import { type ItemSnapshot, filterByType } from "../item-snapshot.ts";
import type { Intent } from "../changes/intents.ts";
import { RANGE_STEPS } from "../tables/combat.ts";
import { findAbilityRule } from "../checks/plan.ts";
import type { TestTag } from "../constants.ts";
import { compareAbilities } from "../character/abilities.ts";
import type { Rule } from "../automation/rule.ts";
import { isFieldConfirmed } from "../items/confidence.ts";
import type { Violation } from "../restrictions.ts";

export type RangeBand = keyof typeof RANGE_STEPS;
export const RANGE_BANDS = Object.keys(RANGE_STEPS) as RangeBand[];

const OFF_HAND_TAGS: TestTag[] = ["offHandAttack"];

export const isRanged = ({ kind }: Weapon): boolean => kind === "missile" || kind === "thrown";
export const getAttackTags = ({ kind }: Weapon): TestTag[] => ["attack", `${kind}Attack`];

/** Returns a violation if `weapon` is too heavy for the actor, and one if it is too large or too small. */
export function getWieldingViolations(snapshot: ActorSnapshot, weapon: Weapon): Violation[] {
  const { minStrength, size, unconfirmedFields } = weapon;
  const violations: Violation[] = [];
  const names = { name: createLiteralLabel(snapshot.name), weapon: weapon.label };
  const strength = snapshot.values?.str.value ?? Infinity;
  if (minStrength !== null && strength < minStrength)
    violations.push({
      reason: "tooWeak",
      details: { ...names, needed: minStrength, strength },
      isConfirmed: !unconfirmedFields.includes("minStrength"),
    });
  const race = getRace(snapshot.items);
  if (!race || size === null) return violations;
  const { min, missile, twoHands } = race.data.weaponSize;
  const max = weapon.kind === "missile" ? missile : twoHands;
  if (size < min || size > max)
    violations.push({
      reason: "wrongSize",
      details: { ...names, size, min, max },
      isConfirmed: !unconfirmedFields.includes("size") && isFieldConfirmed(race.data, "weaponSize"),
    });
  return violations;
}

export function needsTwoHands(snapshot: ActorSnapshot, { size, kind }: Weapon): boolean {
  return kind === "melee" && (size ?? 0) > (getRace(snapshot.items)?.data.weaponSize.oneHand ?? Infinity);
}

/** Returns the item stacks that an attack with `weapon` consumes, or null if it consumes nothing. */
export function getAmmunitionStacks(
  { items }: ActorSnapshot,
  weapon: Weapon,
): ItemSnapshot<"gear" | "weapon">[] | null {
  if (weapon.thrown) return filterByType(items, "weapon").filter(({ id }) => id === weapon.id);
  return weapon.ammunition
    ? filterByType(items, "gear").filter(({ contentId }) => contentId === weapon.ammunition)
    : null;
}

export function getAmmunitionCosts(snapshot: ActorSnapshot, weapon: Weapon): Intent[] {
  const stacks = getAmmunitionStacks(snapshot, weapon);
  if (!stacks) return [];
  const stack = stacks.find(({ data }) => data.quantity > 0);
  if (!stack)
    throw new ActionError(weapon.thrown ? "noneLeft" : "noAmmunition", {
      name: createLiteralLabel(snapshot.name),
      item: weapon.label,
    });
  return [{ kind: "useUp", item: stack.id, label: createLiteralLabel(stack.name) }];
}

/**
 * Returns the range band for `distance` in yards: "short" if the distance or the weapon's range is unknown, and "long"
 * beyond the weapon's range.
 */
export function getRangeBand(weapon: Weapon, distance: number | null): RangeBand {
  if (distance === null || weapon.range.long === null) return "short";
  return RANGE_BANDS.find((candidate) => distance <= (weapon.range[candidate] ?? 0)) ?? "long";
}

/** Returns a violation if `distance` in yards exceeds the weapon's long range. */
export function getRangeViolations({ label, range, unconfirmedFields }: Weapon, distance: number | null): Violation[] {
  if (distance === null || range.long === null || distance <= range.long) return [];
  return [
    {
      reason: "outOfRange",
      details: { weapon: label, distance: Math.ceil(distance), range: range.long },
      isConfirmed: !unconfirmedFields.includes("range"),
    },
  ];
}

const getConfirmedSize = ({ size, unconfirmedFields }: Weapon) => (unconfirmedFields.includes("size") ? null : size);

/**
 * Returns whether `weapon` can be a second weapon: a larger one-handed melee weapon must also be equipped. An unknown or
 * unconfirmed size satisfies both conditions.
 */
function isOffHand(snapshot: ActorSnapshot, weapon: Weapon): boolean {
  const canBeMainWeapon = (other: Weapon) => {
    const size = getConfirmedSize(other);
    return size === null || (!needsTwoHands(snapshot, other) && size > (getConfirmedSize(weapon) ?? 0));
  };
  return (
    weapon.kind === "melee" &&
    snapshot.weapons.some((other) => other !== weapon && other.kind === "melee" && canBeMainWeapon(other))
  );
}

/** Returns the rule by which `ability` attacks with `weapon`. */
export function findAttackRule(snapshot: ActorSnapshot, ability: Ability, weapon: Weapon): Rule<"replace"> | undefined {
  const offHandRule = findAbilityRule(ability, "replace", OFF_HAND_TAGS);
  if (offHandRule) return isOffHand(snapshot, weapon) ? offHandRule : undefined;
  return findAbilityRule(ability, "replace", getAttackTags(weapon));
}

/**
 * Returns the abilities that attack with `weapon`: `usual` is the best default (null for Dexterity alone), and `others`
 * are those that a player may choose.
 */
export function getAttackAbilities(
  snapshot: ActorSnapshot,
  weapon: Weapon,
): { usual: Ability | null; others: Ability[] } {
  const filterByActivation = (when: string) =>
    snapshot.abilities.filter((ability) => findAttackRule(snapshot, ability, weapon)?.when === when);
  const defaultCandidates = weapon.step === null ? filterByActivation("always") : [];

  return { usual: defaultCandidates.sort(compareAbilities)[0] ?? null, others: filterByActivation("chosen") };
}

/**
 * Throws an `ActionError` if Giving Ground's `yards` exceeds the rank of the character's default melee talent or skill.
 */
export function validateGivingGround(snapshot: ActorSnapshot, yards: number): void {
  const ranks = snapshot.abilities
    .filter((ability) => findAbilityRule(ability, "replace", ["meleeAttack"])?.when === "always")
    .map(({ data }) => data.rank);
  const max = Math.max(0, ...ranks);
  if (snapshot.values && yards > max)
    throw new ActionError("tooMuchGround", { what: createLocalizedLabel("Option.givingGround"), max });
}
