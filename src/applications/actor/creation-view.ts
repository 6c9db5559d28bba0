import { t } from "../../core/i18n.ts";
import { getRating } from "../../rules/actor-snapshot.ts";
import { type ItemSnapshot, filterByType } from "../../rules/item-snapshot.ts";
import {
  getArtisanSkills,
  type ContentCatalog,
  type CreationChoices,
  findLiteracySkill,
  getOtherLanguages,
  CUSTOM_SKILL_ID,
  getStartingTalentSlots,
  getEquipmentPrice,
  getSkillsByCategory,
  getDisciplineSpells,
  getAttributeValueCost,
  type EquipmentItem,
  getPurchasableEquipment,
} from "../../rules/creation/choices.ts";
import {
  type CreationPage,
  CREATION_PAGES,
  type CreationValidation,
  validateChoices,
} from "../../rules/creation/validation.ts";
import { type CharacterBuild, previewBuild } from "../../rules/creation/character-build.ts";
import type { CreationDraft } from "../../rules/creation/draft.ts";
import { raiseBuild } from "../../rules/creation/quick-build.ts";
import { PREFILLED_PAGES } from "../../rules/creation/suggestions.ts";
import { prepareReviewPage } from "./creation-review.ts";
import { CREATION_RULES } from "../../rules/tables/creation.ts";
import { ATTRIBUTES, DEFENSES } from "../../rules/constants.ts";
import { createTextInput } from "../shared/form-controls.ts";
import { formatStepDice, formatNumber, renderSumTooltip } from "../shared/format.ts";
import { isFieldConfirmed } from "../../rules/items/confidence.ts";

/** Creates a button that sets the choice at `path` to `value`. */
const createChoiceButton = (
  path: string,
  value: string | number,
  label: string,
  isSelected: boolean,
  extraFields: object = {},
) => ({
  path,
  value: JSON.stringify(value),
  label,
  selected: isSelected,
  ...extraFields,
});

interface CreationContext {
  choices: CreationChoices;
  catalog: ContentCatalog;
  validation: CreationValidation;
  /** Returns the validation message for the choice `key`, if it breaks a rule. */
  getProblem: (key: string) => string | undefined;
}

const getItemSummary = ({ data }: ItemSnapshot) => ("summary" in data ? String(data.summary) : "");

/** Creates a row of rank buttons. Clicking `currentRank` resets the rank to 0. */
function createRankRow(
  { getProblem }: CreationContext,
  group: "talents" | "knowledge",
  key: string,
  currentRank: number,
  maxRank: number,
  row: object,
) {
  const ranks = Array.from({ length: maxRank }, (_, index) => index + 1);
  const buttons = ranks.map((rank) =>
    createChoiceButton(`${group}.${key}`, currentRank === rank ? 0 : rank, String(rank), currentRank === rank, {
      title: t("Creation.rank", { rank }),
    }),
  );
  return { ...row, buttons, problem: getProblem(key) };
}

function prepareOriginPage({ choices, catalog, validation }: CreationContext) {
  const getForbiddenNote = ({ data }: ItemSnapshot<"discipline">) =>
    data.forbiddenRaces.includes(choices.race) &&
    t(isFieldConfirmed(data, "forbiddenRaces") ? "Creation.closed" : "Creation.possiblyClosed");
  const createTile = (path: "race" | "discipline", { contentId, name, img }: ItemSnapshot, note?: string | false) =>
    createChoiceButton(path, contentId, name, choices[path] === contentId, { img, note });
  return [
    { controls: [createTextInput("name", "Word.name", { value: choices.name })] },
    {
      title: t("Type.race"),
      tiles: filterByType(catalog, "race").map((race) => createTile("race", race)),
      text: validation.race && getItemSummary(validation.race),
    },
    {
      title: t("Type.discipline"),
      tiles: filterByType(catalog, "discipline").map((discipline) =>
        createTile("discipline", discipline, getForbiddenNote(discipline)),
      ),
    },
  ];
}

function prepareAttributesPage({ choices, validation, getProblem }: CreationContext) {
  const { rolled } = choices;
  const rows = ATTRIBUTES.map((name) => {
    const value = choices.attributes[name];
    const label = t(`Attribute.${name}`);
    const valueText = t("Creation.valueFact", {
      value: validation.snapshot.values?.[name].value ?? value,
      step: validation.snapshot.steps[name] ?? 0,
    });
    return {
      name: label,
      isFavored: validation.discipline?.data.importantAttributes.includes(name),
      details: rolled
        ? valueText
        : `${valueText} · ${t("Creation.pointsFact", { points: formatNumber(getAttributeValueCost(value)) })}`,
      problem: getProblem(name),
      swapButtons:
        rolled &&
        [...new Set(rolled)]
          .sort((a, b) => b - a)
          .map((rolledValue) => ({ name, value: rolledValue, selected: rolledValue === value })),
      stepper: !rolled && { path: `attributes.${name}`, value, ...CREATION_RULES.values },
    };
  });
  return [
    { methods: { rolled: rolled !== null }, text: rolled && t("Creation.diceHint") },
    { title: t("Creation.values"), rows },
  ];
}

function prepareTalentsPage(context: CreationContext) {
  const { choices, catalog, validation } = context;
  const talentSlots = getStartingTalentSlots(catalog, validation.race, validation.discipline);
  const createRows = (isBorrowed: boolean) =>
    talentSlots
      .filter(({ origin }) => (origin === "borrowed") === isBorrowed)
      .map(({ key, talent }) =>
        createRankRow(context, "talents", key, choices.talents[key] ?? 0, CREATION_RULES.maxRank, {
          name: talent.name,
          img: talent.img,
          details: getItemSummary(talent),
          isFavored: talent.data.disciplines.includes(choices.discipline),
        }),
      );
  const canBorrowTalents = talentSlots.some(({ key, origin }) => origin !== "discipline" && choices.talents[key]);
  return [
    { title: t("Creation.ownTalents"), rows: createRows(false) },
    ...(canBorrowTalents ? [{ title: t("Creation.borrowed"), rows: createRows(true) }] : []),
  ];
}

function prepareSpellsPage({ choices, catalog }: CreationContext) {
  const availableSpells = getDisciplineSpells(catalog, choices.discipline, CREATION_RULES.spellCircles);
  return [...new Set(availableSpells.map(({ data }) => data.circle))].map((circle) => ({
    title: `${t("Fact.circle", { circle })} · ${t("Creation.pointsFact", { points: circle })}`,
    tiles: availableSpells
      .filter(({ data }) => data.circle === circle)
      .map(({ contentId, name, img }) =>
        createChoiceButton(
          `spells.${contentId}`,
          Number(!choices.spells[contentId]),
          name,
          Boolean(choices.spells[contentId]),
          {
            img,
          },
        ),
      ),
  }));
}

function prepareSkillsPage(context: CreationContext) {
  const { choices, catalog, validation } = context;
  const customSkill = { contentId: CUSTOM_SKILL_ID, name: t("Creation.own") };
  const literacy = findLiteracySkill(catalog);
  const knowledgeSkills = [...(literacy ? [literacy] : []), ...getSkillsByCategory(catalog, "knowledge"), customSkill];
  const disciplineSkillIds = validation.discipline?.data.artisanSkills ?? [];
  const artisanSkills = [...getArtisanSkills(catalog, validation.discipline), customSkill];
  const createCustomNameInputs = (name: "ownKnowledge" | "ownArtisan", isSelected: unknown) =>
    isSelected ? [createTextInput(name, `Creation.${name}`, { value: choices[name] })] : [];
  return [
    {
      title: t("Creation.knowledge"),
      columns: true,
      rows: knowledgeSkills.map(({ contentId, name }) =>
        createRankRow(
          context,
          "knowledge",
          contentId,
          choices.knowledge[contentId] ?? 0,
          CREATION_RULES.knowledgeRanks,
          { name },
        ),
      ),
      controls: createCustomNameInputs("ownKnowledge", choices.knowledge[CUSTOM_SKILL_ID]),
    },
    {
      title: t("Creation.artisan"),
      chips: artisanSkills.map(({ contentId, name }) =>
        createChoiceButton("artisan", contentId, name, choices.artisan === contentId, {
          isFavored: disciplineSkillIds.includes(contentId),
        }),
      ),
      controls: createCustomNameInputs("ownArtisan", choices.artisan === CUSTOM_SKILL_ID),
    },
    {
      title: t("Field.languages"),
      chips:
        validation.race?.data.commonTongue &&
        getOtherLanguages(catalog).map((language) =>
          createChoiceButton("language", language, language, choices.language === language),
        ),
      text: t("Creation.speaks", { languages: new Intl.ListFormat(game.i18n.lang).format(validation.build.languages) }),
    },
  ];
}

const MAX_ITEM_QUANTITY = 99;

function prepareGearPage({ choices, catalog, validation, getProblem }: CreationContext) {
  const equipment = getPurchasableEquipment(catalog).filter(
    (item) => getEquipmentPrice(item, validation.race) <= CREATION_RULES.silver,
  );
  const createRow = (item: EquipmentItem) => ({
    name: item.name,
    img: item.img,
    details: [
      t("Creation.silver", { silver: formatNumber(getEquipmentPrice(item, validation.race)) }),
      item.type === "weapon" && item.data.damage !== null && t("Fact.damageStep", { step: item.data.damage }),
      "armor" in item.data && t("Fact.armor", { physical: item.data.armor, mystic: item.data.mysticArmor }),
    ]
      .filter(Boolean)
      .join(" · "),
    problem: getProblem(item.contentId),
    stepper: {
      path: `gear.${item.contentId}`,
      value: choices.gear[item.contentId] ?? 0,
      min: 0,
      max: MAX_ITEM_QUANTITY,
    },
  });
  const categories: [string, EquipmentItem["type"][]][] = [
    ["Sheet.weapons", ["weapon"]],
    ["Sheet.armor", ["armor", "shield"]],
    ["Tab.gear", ["gear"]],
  ];
  return categories.map(([titleKey, types]) => ({
    title: t(titleKey),
    rows: filterByType(equipment, ...types).map(createRow),
  }));
}

const PAGE_BUILDERS = {
  origin: prepareOriginPage,
  attributes: prepareAttributesPage,
  talents: prepareTalentsPage,
  spells: prepareSpellsPage,
  skills: prepareSkillsPage,
  gear: prepareGearPage,
};

/** Returns the pages that apply to the chosen Discipline. Only magicians have the spells page. */
export const getApplicablePages = ({ discipline }: CreationValidation): CreationPage[] =>
  CREATION_PAGES.filter((page) => page !== "spells" || discipline?.data.magician);

function prepareSummaryView({ race, discipline }: CreationValidation, build: CharacterBuild, circle: number) {
  const snapshot = previewBuild(build);
  const ratingNames = [
    ...DEFENSES,
    "physicalArmor",
    "mysticArmor",
    "unconsciousness",
    "deathRating",
    "woundThreshold",
    "recoveryTests",
    "combatMove",
  ] as const;
  const karmaStep = getRating(snapshot, "karmaStep");
  return {
    origin: [race?.name, discipline?.name, circle > 1 && `· ${t("Fact.circle", { circle })}`].filter(Boolean).join(" "),
    stats: [
      ...ATTRIBUTES.map((name) => ({
        label: t(`Attribute.${name}`),
        value: `${snapshot.values?.[name].value} · ${formatStepDice(snapshot.steps[name] ?? 1)}`,
      })),
      ...ratingNames.map((name) => ({
        label: t(`Stat.${name}`),
        value: getRating(snapshot, name),
        tooltip: renderSumTooltip(t(`Stat.${name}`), snapshot.ratings[name] ?? { value: 0, parts: [] }),
      })),
      { label: t("Counter.karma"), value: karmaStep ? `${build.karma} · ${formatStepDice(karmaStep)}` : "–" },
    ],
    purchasedItems: build.items
      .filter(({ changes }) => changes.quantity)
      .map(({ sourceItem }) => sourceItem.name)
      .join(", "),
  };
}

export function prepareCreationView(
  { choices, circle, page, hasReview }: CreationDraft,
  catalog: ContentCatalog,
  hasAttemptedFinish: boolean,
) {
  const validation = validateChoices(choices, catalog);
  const build = raiseBuild(validation.build, circle, catalog);
  const pages = [...getApplicablePages(validation), ...(hasReview ? (["review"] as const) : [])];
  const index = pages.indexOf(page);
  const pageProblems = [...validation.problems, ...validation.warnings].filter((problem) => problem.page === page);
  const getProblem = (key: string) => pageProblems.find((problem) => problem.key === key)?.text;
  const isPrefilled = PREFILLED_PAGES.some((prefilledPage) => prefilledPage === page);
  const hasBudget = page !== "origin" && page !== "review" && !(page === "attributes" && choices.rolled);
  return {
    page,
    tabs: pages.map((id) => ({
      id,
      label: t(`Creation.page.${id}`),
      active: id === page,
      hasProblems: validation.problems.some(
        (problem) => problem.page === id && (hasAttemptedFinish || !problem.pending),
      ),
    })),
    sections:
      page === "review" ? prepareReviewPage(build) : PAGE_BUILDERS[page]({ choices, catalog, validation, getProblem }),
    summary: prepareSummaryView(validation, build, circle),
    suggestLabel: isPrefilled
      ? t("Creation.reset")
      : page !== "origin" && pageProblems.some(({ pending }) => pending) && t("Creation.suggest"),
    remainingText: hasBudget && t(`Creation.left.${page}`, { left: formatNumber(validation.remaining[page]) }),
    problems: pageProblems.filter((problem) => hasAttemptedFinish || !problem.pending).map(({ text }) => text),
    quickBuild: page === "origin" && { canChooseCircle: game.user.isGM, circle },
    previousPage: pages[index - 1],
    nextPage: pages[index + 1],
  };
}
