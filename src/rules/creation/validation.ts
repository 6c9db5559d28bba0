import { slugify } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel } from "../../core/terms.ts";
import { type TranslationData, t } from "../../core/i18n.ts";
import { getAttributeStep } from "../character/character.ts";
import { getArmorViolations } from "../character/equipment.ts";
import { getWieldingViolations } from "../combat/weapons.ts";
import type { ItemSnapshot } from "../item-snapshot.ts";
import { CREATION_RULES } from "../tables/creation.ts";
import { ATTRIBUTES } from "../constants.ts";
import {
  getArtisanSkills,
  type ContentCatalog,
  type CreationChoices,
  getCommonLanguage,
  findLiteracySkill,
  findCatalogItem,
  getOtherLanguages,
  CUSTOM_SKILL_ID,
  getStartingTalentSlots,
  sumAttributeCosts,
  getEquipmentPrice,
  getSkillsByCategory,
  getDisciplineSpells,
  getAttributeBounds,
  getPurchasableEquipment,
} from "./choices.ts";
import { type BuildItem, previewBuild, type CharacterBuild } from "./character-build.ts";
import { isFieldConfirmed } from "../items/confidence.ts";
import { formatUnconfirmedWarning, formatViolation } from "../restrictions.ts";

export const CREATION_PAGES = ["origin", "attributes", "talents", "spells", "skills", "gear"] as const;
export type CreationPage = (typeof CREATION_PAGES)[number];

export interface CreationProblem {
  page: CreationPage;
  /** The key of the invalid choice, or empty if no single choice is at fault. */
  key: string;
  text: string;
  /** Whether a choice is missing rather than invalid. */
  pending: boolean;
}

interface ValidationContext {
  choices: CreationChoices;
  catalog: ContentCatalog;
  race: ItemSnapshot<"race"> | undefined;
  discipline: ItemSnapshot<"discipline"> | undefined;
  /** Adds a problem, or only a warning if `isConfirmed` is false. */
  addViolation: (key: string, rule: string, details?: TranslationData, isConfirmed?: boolean) => void;
  addPending: (rule: string, details?: TranslationData) => void;
}

/** The items that one page adds to the character, and its remaining budget. */
type PageResult = { items: BuildItem[]; remaining: number };

const sumRanks = (items: readonly BuildItem[]) => items.reduce((total, { changes }) => total + (changes.rank ?? 0), 0);

function validateOrigin({ choices, race, discipline, addViolation, addPending }: ValidationContext): PageResult {
  if (!choices.name.trim()) addPending("name");
  if (!race) addPending("race");
  if (!discipline) addPending("discipline");
  if (race && discipline?.data.forbiddenRaces.includes(race.contentId))
    addViolation(
      discipline.contentId,
      "closed",
      { race: race.name, discipline: discipline.name },
      isFieldConfirmed(discipline.data, "forbiddenRaces"),
    );
  return {
    items: [race, discipline].flatMap((sourceItem) => (sourceItem ? { sourceItem, changes: {} } : [])),
    remaining: 0,
  };
}

function validateAttributes({ choices, race, addViolation }: ValidationContext): PageResult {
  for (const attribute of ATTRIBUTES) {
    const { min, max } = getAttributeBounds(race, attribute);
    const value = choices.attributes[attribute];
    const isOutsideGeneralBounds = value < CREATION_RULES.values.min || value > CREATION_RULES.values.max;
    const isConfirmed = isOutsideGeneralBounds || !race || isFieldConfirmed(race.data, "limits");
    if (value < min || value > max)
      addViolation(
        attribute,
        "bounds",
        { what: createLocalizedLabel(`Attribute.${attribute}`), min, max },
        isConfirmed,
      );
  }
  const toSortedKey = (values: number[]) => values.toSorted((a, b) => a - b).join();
  if (choices.rolled && toSortedKey(choices.rolled) !== toSortedKey(Object.values(choices.attributes)))
    addViolation("", "notRolled");
  const remaining = choices.rolled ? 0 : CREATION_RULES.points - sumAttributeCosts(choices.attributes);
  if (remaining < 0) addViolation("", "points", { over: -remaining, max: CREATION_RULES.points });
  return { items: [], remaining };
}

function validateTalents({
  choices,
  catalog,
  race,
  discipline,
  addViolation,
  addPending,
}: ValidationContext): PageResult {
  const slots = getStartingTalentSlots(catalog, race, discipline).map((slot) => ({
    ...slot,
    rank: choices.talents[slot.key] ?? 0,
  }));
  // Only racial talents are included at rank 0.
  const selectedSlots = slots.filter((slot) => slot.rank > 0 || slot.origin === "race");
  const versatilityRank = selectedSlots.find(({ talent }) => talent.data.role === "versatility")?.rank ?? 0;
  for (const { key, rank } of selectedSlots)
    if (rank > CREATION_RULES.maxRank) addViolation(key, "rank", { max: CREATION_RULES.maxRank });
  for (const { key } of selectedSlots.filter((slot) => slot.origin === "borrowed").slice(versatilityRank))
    addViolation(key, "borrowed", { count: versatilityRank });

  const items = selectedSlots.map(({ talent, rank, origin }) => ({
    sourceItem: talent,
    changes: { rank, ...(origin === "borrowed" && { circle: 1 }) },
  }));
  const remaining = CREATION_RULES.rankPoints - sumRanks(items);
  if (remaining < 0) addViolation("", "ranks", { over: -remaining, max: CREATION_RULES.rankPoints });
  if (remaining > 0) addPending("ranks", { left: remaining });
  return { items, remaining };
}

function validateSpells({
  choices,
  catalog,
  race,
  discipline,
  addViolation,
  addPending,
}: ValidationContext): PageResult {
  if (!discipline?.data.magician) return { items: [], remaining: 0 };
  const max = getAttributeStep(choices.attributes.per + (race?.data.attributes.per ?? 0));
  const spells = getDisciplineSpells(catalog, discipline.contentId, CREATION_RULES.spellCircles);
  const selectedSpells = spells.filter(({ contentId }) => choices.spells[contentId]);
  const remaining = selectedSpells.reduce((points, { data }) => points - data.circle, max);
  if (remaining < 0) addViolation("", "spells", { over: -remaining, max });
  if (spells.some(({ contentId, data }) => !choices.spells[contentId] && data.circle <= remaining))
    addPending("spells", { left: remaining });
  return { items: selectedSpells.map((sourceItem) => ({ sourceItem, changes: {} })), remaining };
}

function validateSkills({
  choices,
  catalog,
  race,
  discipline,
  addViolation,
  addPending,
}: ValidationContext): PageResult {
  const createSkillItems = (category: string, id: string, rank: number, customName: string): BuildItem[] => {
    const availableSkills =
      category === "artisan" ? getArtisanSkills(catalog, discipline) : getSkillsByCategory(catalog, category);
    const name = customName.trim();
    const sourceItem =
      id === CUSTOM_SKILL_ID
        ? getSkillsByCategory(catalog, category)[0]
        : availableSkills.find(({ contentId }) => contentId === id);
    if (!sourceItem || !rank) return [];
    if (id !== CUSTOM_SKILL_ID) return [{ sourceItem, changes: { rank } }];
    if (!name) addViolation(category, "ownName");
    return [{ sourceItem, name, changes: { rank, contentId: slugify(name) } }];
  };
  const knowledge = Object.entries(choices.knowledge).flatMap(([id, rank]) =>
    createSkillItems("knowledge", id, rank, choices.ownKnowledge),
  );
  const artisan = createSkillItems("artisan", choices.artisan, 1, choices.ownArtisan);
  const literacy = findLiteracySkill(catalog);
  const extraLiteracyRanks = choices.knowledge[literacy?.contentId ?? ""] ?? 0;

  const remaining = CREATION_RULES.knowledgeRanks - sumRanks(knowledge) - extraLiteracyRanks;
  if (remaining < 0) addViolation("", "knowledge", { max: CREATION_RULES.knowledgeRanks });
  if (remaining > 0) addPending("knowledge", { left: remaining });
  if (!artisan.length) addPending("artisan");
  if (race?.data.commonTongue && !getOtherLanguages(catalog).includes(choices.language)) addPending("language");
  return {
    items: [
      ...knowledge,
      ...artisan,
      ...(literacy ? [{ sourceItem: literacy, changes: { rank: 1 + extraLiteracyRanks } }] : []),
    ],
    remaining,
  };
}

function validateGear({ choices, catalog, race, addViolation }: ValidationContext): PageResult {
  const purchases = getPurchasableEquipment(catalog)
    .map((sourceItem) => ({ sourceItem, count: choices.gear[sourceItem.contentId] ?? 0 }))
    .filter(({ count }) => count > 0);
  const cost = purchases.reduce(
    (total, { sourceItem, count }) => total + getEquipmentPrice(sourceItem, race) * count,
    0,
  );
  const remaining = Math.round((CREATION_RULES.silver - cost) * 10) / 10;
  if (remaining < 0) addViolation("", "silver", { over: -remaining, max: CREATION_RULES.silver });

  const items = purchases.map(({ sourceItem, count }, index) => {
    for (const { isConfirmed } of getArmorViolations(race ? [race] : [], sourceItem))
      addViolation(sourceItem.contentId, "living", {}, isConfirmed);
    const equippedChange = (sourceItem.type === "armor" || sourceItem.type === "shield") && {
      equipped: purchases.findIndex((purchase) => purchase.sourceItem.type === sourceItem.type) === index,
    };
    return { sourceItem, changes: { quantity: sourceItem.data.quantity * count, ...equippedChange } };
  });
  return { items, remaining };
}

const PAGE_VALIDATORS = {
  origin: validateOrigin,
  attributes: validateAttributes,
  talents: validateTalents,
  spells: validateSpells,
  skills: validateSkills,
  gear: validateGear,
};

/**
 * Validates `choices` against every creation rule, and returns the problems and the resulting character. `warnings` are
 * violations of unconfirmed restrictions, which do not prevent finishing.
 */
export function validateChoices(choices: CreationChoices, catalog: ContentCatalog) {
  const race = findCatalogItem(catalog, "race", choices.race);
  const discipline = findCatalogItem(catalog, "discipline", choices.discipline);
  const problems: CreationProblem[] = [];
  const warnings: CreationProblem[] = [];
  const remaining = {} as Record<CreationPage, number>;
  const items = CREATION_PAGES.flatMap((page) => {
    const pageResult = PAGE_VALIDATORS[page]({
      choices,
      catalog,
      race,
      discipline,
      addViolation(key, rule, details, isConfirmed = true) {
        const text = t(`Broken.${rule}`, details);
        if (isConfirmed) problems.push({ page, key, text, pending: false });
        else warnings.push({ page, key, text: formatUnconfirmedWarning(text), pending: false });
      },
      addPending: (rule, details) =>
        problems.push({ page, key: "", text: t(`Pending.${rule}`, details), pending: true }),
    });
    remaining[page] = pageResult.remaining;
    return pageResult.items;
  });

  const { starting = 0, max = 0 } = race?.data.karma ?? {};
  const build: CharacterBuild = {
    items,
    name: choices.name.trim(),
    attributes: choices.attributes,
    // Unspent attribute points become Karma.
    karma: Math.min(max, starting + Math.max(0, remaining.attributes)),
    silver: Math.max(0, remaining.gear),
    languages: [
      getCommonLanguage(catalog),
      race?.data.commonTongue ? choices.language : (race?.data.language ?? ""),
    ].filter(Boolean),
    legend: 0,
  };
  const snapshot = previewBuild(build);
  for (const weapon of snapshot.weapons) {
    const key = items[Number(weapon.id)]?.sourceItem.contentId ?? "";
    for (const violation of getWieldingViolations(snapshot, weapon))
      (violation.isConfirmed ? problems : warnings).push({
        page: "gear",
        key,
        text: formatViolation(violation),
        pending: false,
      });
  }
  return { race, discipline, problems, warnings, remaining, build, snapshot };
}

export type CreationValidation = ReturnType<typeof validateChoices>;

/** Returns the build for `choices`, or throws an `ActionError` that names the first problem. */
export function requireValidBuild(choices: CreationChoices, catalog: ContentCatalog): CharacterBuild {
  const { problems, build } = validateChoices(choices, catalog);
  if (problems[0]) throw new ActionError("illegal", { problem: problems[0].text });
  return build;
}
