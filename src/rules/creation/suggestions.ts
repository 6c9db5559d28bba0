import { hasCommonTag } from "../automation/modifier.ts";
import { getArmorViolations, getEquippedWeapons } from "../character/equipment.ts";
import { getWieldingViolations } from "../combat/weapons.ts";
import { type ItemSnapshot, filterByType } from "../item-snapshot.ts";
import { CREATION_RULES } from "../tables/creation.ts";
import { type Attribute, ATTRIBUTES, isConfirmed, mapFromKeys, type TestTag } from "../constants.ts";
import {
  CUSTOM_SKILL_ID,
  getArtisanSkills,
  type ContentCatalog,
  type CreationChoices,
  findCatalogItem,
  getOtherLanguages,
  getStartingTalentSlots,
  sumAttributeCosts,
  getEquipmentPrice,
  getSkillsByCategory,
  getDisciplineSpells,
  getAttributeBounds,
  type EquipmentItem,
  getPurchasableEquipment,
} from "./choices.ts";
import { type CreationPage, type CreationValidation, validateChoices } from "./validation.ts";

/** Valid default choices for each page, given those of the previous pages. The heuristics are not from the rulebook. */

type PageSuggester = (
  validation: CreationValidation,
  choices: CreationChoices,
  catalog: ContentCatalog,
) => Partial<CreationChoices>;

const DEFAULT_ATTRIBUTE_VALUES = [16, 15, 13, 12, 10, 9];
const FALLBACK_ORDER: Attribute[] = ["dex", "tou", "str", "per", "wil", "cha"];
const SUGGESTED_TALENT_COUNT = 6;
const WEAPON_BUDGET_FRACTION = 0.65;

const suggestAttributes: PageSuggester = ({ race, discipline }, { rolled }) => {
  const order = [...new Set([...(discipline?.data.importantAttributes ?? []), ...FALLBACK_ORDER])];
  const bounds = mapFromKeys(ATTRIBUTES, (attribute) => getAttributeBounds(race, attribute));
  if (rolled) {
    // Attributes with racial limits are assigned first: the highest values for a minimum, and the lowest for a maximum.
    const getPriority = (attribute: Attribute) =>
      bounds[attribute].max < CREATION_RULES.values.max ? -1 : bounds[attribute].min;
    const byPriority = order.toSorted((a, b) => getPriority(b) - getPriority(a));
    const descendingValues = rolled.toSorted((a, b) => b - a);
    return { attributes: mapFromKeys(ATTRIBUTES, (attribute) => descendingValues[byPriority.indexOf(attribute)] ?? 0) };
  }
  const values = mapFromKeys(ATTRIBUTES, (attribute) =>
    Math.min(
      Math.max(DEFAULT_ATTRIBUTE_VALUES[order.indexOf(attribute)] ?? 0, bounds[attribute].min),
      bounds[attribute].max,
    ),
  );
  const getReducibleAttributes = () =>
    order.toReversed().filter((attribute) => values[attribute] > bounds[attribute].min);
  while (sumAttributeCosts(values) > CREATION_RULES.points && getReducibleAttributes().length) {
    for (const attribute of getReducibleAttributes())
      if (sumAttributeCosts(values) > CREATION_RULES.points) values[attribute]--;
  }
  for (const attribute of [...order, ...order].toReversed()) {
    if (
      values[attribute] < bounds[attribute].max &&
      sumAttributeCosts({ ...values, [attribute]: values[attribute] + 1 }) <= CREATION_RULES.points
    )
      values[attribute]++;
  }
  return { attributes: values };
};

const isAttackTalentFor = ({ data }: ItemSnapshot<"talent">, tags: TestTag[]) =>
  data.rules.some((rule) => rule.kind === "replace" && rule.when === "always" && hasCommonTag(rule.tags, tags));

const suggestTalents: PageSuggester = ({ race, discipline, remaining }, choices, catalog) => {
  const ROLE_SCORES: Partial<Record<string, number>> = { spellcasting: 5, threadWeaving: 4, matrix: 3, karmaRitual: 3 };
  const getScore = (talent: ItemSnapshot<"talent">) =>
    isAttackTalentFor(talent, ["meleeAttack", "missileAttack", "unarmedAttack"])
      ? 5
      : (ROLE_SCORES[talent.data.role] ?? (talent.data.disciplines.includes(discipline?.contentId ?? "") ? 2.5 : 0));
  const disciplineSlots = getStartingTalentSlots(catalog, race, discipline).filter(
    ({ origin }) => origin === "discipline",
  );
  const topSlots = disciplineSlots
    .sort((a, b) => getScore(b.talent) - getScore(a.talent))
    .slice(0, SUGGESTED_TALENT_COUNT);
  const ranks = { ...choices.talents };
  let remainingRanks = remaining.talents;
  for (let rank = 1; rank <= CREATION_RULES.maxRank; rank++) {
    for (const { key } of topSlots) {
      if (remainingRanks <= 0 || (ranks[key] ?? 0) >= rank) continue;
      ranks[key] = rank;
      remainingRanks--;
    }
  }
  return { talents: ranks };
};

/** Returns the spells of `circle`, automated ones first, and then confirmed ones before unconfirmed. */
export function getRankedSpells(catalog: ContentCatalog, discipline: string, circle: number): ItemSnapshot<"spell">[] {
  const getScore = ({ data }: ItemSnapshot<"spell">) =>
    2 * Number(data.use !== "unknown") + Number(isConfirmed(data.confidence));
  return getDisciplineSpells(catalog, discipline, circle)
    .filter(({ data }) => data.circle === circle)
    .sort((a, b) => getScore(b) - getScore(a));
}

const suggestSpells: PageSuggester = ({ remaining }, choices, catalog) => {
  const spells = { ...choices.spells };
  let remainingPoints = remaining.spells;
  for (let circle = 1; circle <= CREATION_RULES.spellCircles; circle++) {
    for (const { contentId } of getRankedSpells(catalog, choices.discipline, circle)) {
      if (remainingPoints < circle || spells[contentId]) continue;
      spells[contentId] = 1;
      remainingPoints -= circle;
    }
  }
  return { spells };
};

const suggestSkills: PageSuggester = ({ race, discipline, remaining }, choices, catalog) => {
  const knowledgeSkills = getSkillsByCategory(catalog, "knowledge").filter(({ data }) => isConfirmed(data.confidence));
  // The id lengths only vary the selection, so that party members get different skills.
  const startIndex = (race?.contentId.length ?? 0) + (discipline?.contentId.length ?? 0);
  const selected = [...knowledgeSkills, ...knowledgeSkills]
    .slice(startIndex % knowledgeSkills.length)
    .filter(({ contentId }) => !choices.knowledge[contentId])
    .slice(0, Math.max(0, remaining.skills));
  const artisanIds = getArtisanSkills(catalog, discipline).map(({ contentId }) => contentId);
  return {
    knowledge: { ...choices.knowledge, ...Object.fromEntries(selected.map(({ contentId }) => [contentId, 1])) },
    artisan: [...artisanIds, CUSTOM_SKILL_ID].includes(choices.artisan) ? choices.artisan : (artisanIds[0] ?? ""),
    language: choices.language || (getOtherLanguages(catalog)[0] ?? ""),
  };
};

/** Scores a weapon by its damage, with a bonus for a known minimum Strength and a known range. */
const getWeaponScore = ({ data }: ItemSnapshot<"weapon">) =>
  (data.damage ?? 0) + 2 * Number(data.minStrength !== null) + 2 * Number(data.range.long !== null);

const suggestGear: PageSuggester = ({ snapshot, race, discipline }, _choices, catalog) => {
  const equipment = getPurchasableEquipment(catalog);
  const quantities: CreationChoices["gear"] = {};
  let remainingSilver: number = CREATION_RULES.silver;
  const withAmmunition = (item: EquipmentItem) => [
    item,
    ...equipment.filter(({ contentId }) => item.type === "weapon" && contentId === item.data.ammunition),
  ];
  const getTotalPrice = (item: EquipmentItem) =>
    withAmmunition(item).reduce((total, included) => total + getEquipmentPrice(included, race), 0);
  const buyBest = (options: EquipmentItem[], getScore: (item: EquipmentItem) => number, budgetFraction = 1) => {
    const [best] = options
      .filter((item) => getTotalPrice(item) <= remainingSilver * budgetFraction)
      .sort((a, b) => getScore(b) - getScore(a) || getTotalPrice(a) - getTotalPrice(b));
    for (const { contentId } of best ? withAmmunition(best) : []) quantities[contentId] = 1;
    remainingSilver -= best ? getTotalPrice(best) : 0;
  };

  for (const item of filterByType(equipment, "gear").filter(({ data }) => data.starting)) buyBest([item], () => 0);
  const hasMissileTalent = filterByType(snapshot.items, "talent").some((talent) =>
    isAttackTalentFor(talent, ["missileAttack"]),
  );
  const wieldableWeapons = filterByType(equipment, "weapon").filter((item) =>
    getEquippedWeapons([item]).every((weapon) => !getWieldingViolations(snapshot, weapon).length),
  );
  for (const kind of hasMissileTalent ? ["missile", "melee"] : ["melee"]) {
    const budgetFraction =
      kind === "melee" && (hasMissileTalent || discipline?.data.magician) ? 0.1 : WEAPON_BUDGET_FRACTION;
    buyBest(
      wieldableWeapons.filter(({ data }) => data.kind === kind),
      (item) => (item.type === "weapon" ? getWeaponScore(item) : 0),
      budgetFraction,
    );
  }
  const armor = filterByType(equipment, "armor").filter((item) => !getArmorViolations(snapshot.items, item).length);
  buyBest(armor, (item) => (item.type === "armor" ? item.data.armor - item.data.initiativePenalty : 0));
  return { gear: quantities };
};

const PAGE_SUGGESTERS: Partial<Record<CreationPage, PageSuggester>> = {
  attributes: suggestAttributes,
  talents: suggestTalents,
  spells: suggestSpells,
  skills: suggestSkills,
  gear: suggestGear,
};

/** Pages whose suggestion replaces their choices. On the other pages it spends only what is left. */
export const PREFILLED_PAGES: readonly CreationPage[] = ["attributes", "gear"];

/** Returns `choices` with a compatible race and Discipline where it has none. `sample` is in [0, 1) and selects them. */
export function suggestOrigin(choices: CreationChoices, catalog: ContentCatalog, sample: number): CreationChoices {
  const getCandidates = <Type extends "race" | "discipline">(type: Type) => {
    const selected = findCatalogItem(catalog, type, choices[type]);
    return selected ? [selected] : filterByType(catalog, type);
  };
  const origins = getCandidates("discipline").flatMap(({ contentId: discipline, data }) =>
    getCandidates("race").flatMap(({ contentId: race }) =>
      data.forbiddenRaces.includes(race) ? [] : { race, discipline },
    ),
  );
  return { ...choices, ...origins[Math.floor(sample * origins.length)] };
}

/** Returns `choices` with the suggestions for `pages` applied. */
export function suggestChoices(
  choices: CreationChoices,
  catalog: ContentCatalog,
  pages: readonly CreationPage[],
): CreationChoices {
  return pages.reduce(
    (accumulated, page) => ({
      ...accumulated,
      ...PAGE_SUGGESTERS[page]?.(validateChoices(accumulated, catalog), accumulated, catalog),
    }),
    choices,
  );
}
