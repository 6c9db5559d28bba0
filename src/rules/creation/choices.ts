import { type ItemSnapshot, filterByType } from "../item-snapshot.ts";
import type { ItemType } from "../items/item-types.ts";
import { isTalentInDisciplines } from "../advancement/purchases.ts";
import { CREATION_RULES, DICE_PER_ATTRIBUTE, ATTRIBUTE_VALUE_COSTS } from "../tables/creation.ts";
import { getTableRow } from "../tables/lookup.ts";
import { type Attribute, ATTRIBUTES, mapFromKeys } from "../constants.ts";

/** All the items from which a character can be built. */
export type ContentCatalog = readonly ItemSnapshot[];
export type EquipmentItem = ItemSnapshot<"weapon" | "armor" | "shield" | "gear">;

/** The id that selects a custom skill. */
export const CUSTOM_SKILL_ID = "own";

/** A player's character creation choices. Items are identified by content id. */
export interface CreationChoices {
  name: string;
  race: string;
  discipline: string;
  /** Before racial modifiers. */
  attributes: Record<Attribute, number>;
  /** The six rolled attribute values, or null for point buy. */
  rolled: number[] | null;
  /** Ranks by `StartingTalentSlot.key`. */
  talents: Record<string, number>;
  /** 1 for each spell chosen. */
  spells: Record<string, number>;
  /** Knowledge ranks by skill. Ranks assigned to the literacy skill add to its free rank. */
  knowledge: Record<string, number>;
  artisan: string;
  ownKnowledge: string;
  ownArtisan: string;
  /** A second language, for a race whose own is the common language. */
  language: string;
  gear: Record<string, number>;
}

export const createEmptyChoices = (name: string): CreationChoices => ({
  name,
  race: "",
  discipline: "",
  attributes: mapFromKeys(ATTRIBUTES, () => 10),
  rolled: null,
  talents: {},
  spells: {},
  knowledge: {},
  artisan: "",
  ownKnowledge: "",
  ownArtisan: "",
  language: "",
  gear: {},
});

export function findCatalogItem<Type extends ItemType>(
  catalog: ContentCatalog,
  type: Type,
  contentId: string,
): ItemSnapshot<Type> | undefined {
  return catalog.find((item) => item.type === type && item.contentId === contentId) as ItemSnapshot<Type> | undefined;
}

export const getAttributeValueCost = (value: number): number =>
  getTableRow(ATTRIBUTE_VALUE_COSTS, value - CREATION_RULES.values.min + 1);
export const sumAttributeCosts = (values: CreationChoices["attributes"]): number =>
  ATTRIBUTES.reduce((total, attribute) => total + getAttributeValueCost(values[attribute]), 0);

export const ATTRIBUTE_DICE_COUNT = ATTRIBUTES.length * DICE_PER_ATTRIBUTE;

/** Converts the faces of `ATTRIBUTE_DICE_COUNT` D6 to six attribute values: the highest three of each four. */
export function toAttributeValues(faces: readonly number[]): number[] {
  return ATTRIBUTES.map((_, index) => {
    const dice = faces.slice(index * DICE_PER_ATTRIBUTE, (index + 1) * DICE_PER_ATTRIBUTE);
    return dice.reduce((total, face) => total + face, 0) - Math.min(...dice);
  });
}

/** Returns the range of values that `race` allows for `attribute`, before racial modifiers. */
export function getAttributeBounds(
  race: ItemSnapshot<"race"> | undefined,
  attribute: Attribute,
): { min: number; max: number } {
  const { minStr = null, maxStr = null, minTou = null } = race?.data.limits ?? {};
  const { min, max } = CREATION_RULES.values;
  return {
    min: (attribute === "str" ? minStr : attribute === "tou" ? minTou : null) ?? min,
    max: (attribute === "str" ? maxStr : null) ?? max,
  };
}

/** A talent that can be given starting ranks. Each spell matrix has its own slot. */
export interface StartingTalentSlot {
  key: string;
  talent: ItemSnapshot<"talent">;
  origin: "discipline" | "race" | "borrowed";
}

export function getStartingTalentSlots(
  catalog: ContentCatalog,
  race?: ItemSnapshot<"race">,
  discipline?: ItemSnapshot<"discipline">,
): StartingTalentSlot[] {
  const getFirstCircleTalentIds = ({ data }: ItemSnapshot<"discipline">) =>
    data.circles[0]?.talents.map(({ id }) => id) ?? [];
  const createSlots = (ids: string[], origin: StartingTalentSlot["origin"]) =>
    ids.flatMap((id, index) => {
      const talent = findCatalogItem(catalog, "talent", id);
      return talent ? { key: ids.indexOf(id) === index ? id : `${id}/${index}`, talent, origin } : [];
    });
  if (!discipline) return [];
  const racialSlots = createSlots(race?.data.talents ?? [], "race");
  const versatilityTalentIds = racialSlots.some(({ talent }) => talent.data.role === "versatility")
    ? filterByType(catalog, "discipline").flatMap(getFirstCircleTalentIds)
    : [];
  const borrowableIds = [...new Set(versatilityTalentIds)]
    .filter((id) => !isTalentInDisciplines([discipline], id))
    .sort();
  return [
    ...createSlots(getFirstCircleTalentIds(discipline), "discipline"),
    ...racialSlots,
    ...createSlots(borrowableIds, "borrowed"),
  ];
}

export const getDisciplineSpells = (
  catalog: ContentCatalog,
  discipline: string,
  maxCircle: number,
): ItemSnapshot<"spell">[] =>
  filterByType(catalog, "spell")
    .filter(({ data }) => data.discipline === discipline && data.circle <= maxCircle)
    .sort((a, b) => a.data.circle - b.data.circle);

export const getSkillsByCategory = (catalog: ContentCatalog, category: string): ItemSnapshot<"skill">[] =>
  filterByType(catalog, "skill").filter(({ data }) => data.category === category);
/**
 * Returns the artisan skills, with those typical of `discipline` first. Some of those are general skills, such as
 * Acting.
 */
export function getArtisanSkills(
  catalog: ContentCatalog,
  discipline?: ItemSnapshot<"discipline">,
): ItemSnapshot<"skill">[] {
  const disciplineSkills = (discipline?.data.artisanSkills ?? []).flatMap(
    (id) => findCatalogItem(catalog, "skill", id) ?? [],
  );
  return [...new Set([...disciplineSkills, ...getSkillsByCategory(catalog, "artisan")])];
}

export const findLiteracySkill = (catalog: ContentCatalog): ItemSnapshot<"skill"> | undefined =>
  filterByType(catalog, "skill").find(({ data }) => data.role === "literacy");

export const getCommonLanguage = (catalog: ContentCatalog): string =>
  filterByType(catalog, "race").find(({ data }) => data.commonTongue)?.data.language ?? "";
export const getOtherLanguages = (catalog: ContentCatalog): string[] =>
  filterByType(catalog, "race").flatMap(({ data }) => (data.commonTongue ? [] : data.language));

export const getPurchasableEquipment = (catalog: ContentCatalog): EquipmentItem[] =>
  filterByType(catalog, "weapon", "armor", "shield", "gear").filter(({ data }) => data.cost !== null);

/** Returns the price in silver. Armor and shield prices scale with `race`. */
export function getEquipmentPrice({ type, data }: EquipmentItem, race?: ItemSnapshot<"race">): number {
  const raceMultiplier = type === "armor" || type === "shield" ? (race?.data.armorCost ?? 1) : 1;
  return Math.round((data.cost ?? 0) * raceMultiplier * 10) / 10;
}
