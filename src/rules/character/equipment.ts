import {
  createLocalizedLabel,
  createLiteralLabel,
  createTerm,
  type Sum,
  createSum,
  sumValues,
} from "../../core/terms.ts";
import type { ActorDerivedData, Weapon } from "../actor-snapshot.ts";
import { PHYSICAL_ITEM_TYPES, type PhysicalItem, type ItemSnapshot, filterByType } from "../item-snapshot.ts";
import { isFieldConfirmed } from "../items/confidence.ts";
import type { Violation } from "../restrictions.ts";

export const getRace = (items: readonly ItemSnapshot[]): ItemSnapshot<"race"> | undefined =>
  filterByType(items, "race")[0];

/** Returns the violation if `item` is non-living armor and the race in `items` wears only living armor. */
export function getArmorViolations(items: readonly ItemSnapshot[], item: ItemSnapshot, actorName = ""): Violation[] {
  if (item.type !== "armor" || item.data.living) return [];
  const race = getRace(items);
  if (!race?.data.livingArmorOnly) return [];
  return [
    {
      reason: "livingArmorOnly",
      details: { name: createLiteralLabel(actorName), item: createLiteralLabel(item.name) },
      isConfirmed: isFieldConfirmed(item.data, "living") && isFieldConfirmed(race.data, "livingArmorOnly"),
    },
  ];
}

const canWear = (items: readonly ItemSnapshot[], item: ItemSnapshot): boolean =>
  !getArmorViolations(items, item).some(({ isConfirmed }) => isConfirmed);

/** Returns `items` with only the first wearable suit of armor and the first shield equipped. */
export function unequipExtraArmor(items: readonly ItemSnapshot[]): ItemSnapshot[] {
  const extraItems: ItemSnapshot[] = (["armor", "shield"] as const).flatMap((type) =>
    filterByType(items, type)
      .filter((item) => item.data.equipped && canWear(items, item))
      .slice(1),
  );
  return items.map((item) =>
    extraItems.includes(item) ? ({ ...item, data: { ...item.data, equipped: false } } as ItemSnapshot) : item,
  );
}

/** Returns the armor and initiative penalty terms of the equipped armor and shield. */
export function getArmorTotals(items: readonly ItemSnapshot[]) {
  const worn = filterByType(items, "armor", "shield").filter((item) => item.data.equipped && canWear(items, item));
  const getTerms = (field: "armor" | "mysticArmor" | "initiativePenalty", sign = 1) =>
    worn
      .filter(({ data }) => data[field])
      .map(({ name, data }) => createTerm(createLiteralLabel(name), sign * data[field]));
  return {
    physicalArmor: getTerms("armor"),
    mysticArmor: getTerms("mysticArmor"),
    armorPenalty: getTerms("initiativePenalty", -1),
    shieldArmor: sumValues(filterByType(worn, "shield").map(({ data }) => ({ value: data.armor }))),
  };
}

export const WEAPON_DEFAULTS: Omit<Weapon, "id" | "label"> = {
  img: "",
  kind: "unarmed",
  damage: 0,
  step: null,
  minStrength: null,
  size: null,
  range: { short: null, medium: null, long: null },
  ammunition: "",
  against: "physicalDefense",
  armor: "physical",
  thrown: false,
  unconfirmedFields: [],
};

const RESTRICTING_FIELDS = ["minStrength", "size", "range"] as const;

export function getEquippedWeapons(items: readonly ItemSnapshot[]): Weapon[] {
  return filterByType(items, "weapon")
    .filter(({ data }) => data.equipped)
    .map(({ id, name, img, data, data: { kind, damage, forged, minStrength, size, range, ammunition } }) => ({
      ...WEAPON_DEFAULTS,
      id,
      img,
      kind,
      damage: damage === null ? null : damage + forged,
      minStrength,
      size,
      range,
      ammunition,
      label: createLiteralLabel(name),
      thrown: kind === "thrown",
      unconfirmedFields: RESTRICTING_FIELDS.filter((field) => !isFieldConfirmed(data, field)),
    }));
}

export function getNaturalWeapons(items: readonly ItemSnapshot[]): ActorDerivedData["weapons"] {
  const tailDamage = getRace(items)?.data.tailDamage ?? null;
  const unarmed = { ...WEAPON_DEFAULTS, id: "unarmed", label: createLocalizedLabel("Weapon.unarmed") };
  return tailDamage === null
    ? [unarmed]
    : [unarmed, { ...WEAPON_DEFAULTS, id: "tail", label: createLocalizedLabel("Weapon.tail"), damage: tailDamage }];
}

const roundToTenths = (pounds: number) => Math.round(pounds * 10) / 10;

/** Returns the weight of a stack in pounds. Armor weight scales with `race`. An unknown weight counts as 0. */
export function getItemWeight({ type, data }: PhysicalItem, race?: ItemSnapshot<"race">): number {
  const raceMultiplier = type === "armor" || type === "shield" ? (race?.data.armorWeight ?? 1) : 1;
  return roundToTenths(((data.weight ?? 0) * raceMultiplier * data.quantity) / ("bundle" in data ? data.bundle : 1));
}

export function getCarriedWeight(items: readonly ItemSnapshot[]): Sum {
  const race = getRace(items);
  const weight = createSum(
    filterByType(items, ...PHYSICAL_ITEM_TYPES).map((item) =>
      createTerm(createLiteralLabel(item.name), getItemWeight(item, race)),
    ),
  );
  return { ...weight, value: roundToTenths(weight.value) };
}
