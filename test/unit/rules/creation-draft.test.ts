import { expect, test } from "vitest";
import { completeDraft, createCreationDraft, switchAttributeMethod } from "../../../src/rules/creation/draft.ts";
import { raiseBuild } from "../../../src/rules/creation/quick-build.ts";
import { validateChoices } from "../../../src/rules/creation/validation.ts";
import { catalog } from "../../support/actors.ts";

function completeChoices(choices, editedPages = [], sample = 0) {
  const draft = { ...createCreationDraft(), editedPages };
  Object.assign(draft.choices, { name: "A" }, structuredClone(choices));
  completeDraft(draft, catalog, sample);
  return draft.choices;
}

const secondCircleSpell = catalog.find(
  ({ type, data }) => type === "spell" && data.discipline === "wizard" && data.circle === 2,
);
const PARTIAL_CHOICES = {
  race: "human",
  discipline: "wizard",
  rolled: [17, 15, 12, 12, 9, 8],
  attributes: { dex: 8, str: 17, tou: 12, per: 15, wil: 9, cha: 12 },
  talents: { versatility: 1, climbing: 2 },
  spells: { [secondCircleSpell.contentId]: 1 },
  knowledge: { "creature-lore": 1 },
  artisan: "own",
  ownArtisan: "Knots",
  language: "Troll",
  gear: { torch: 3 },
};

test("completeDraft keeps every choice and spends what is left", () => {
  const choices = completeChoices(PARTIAL_CHOICES, ["attributes", "gear"]);
  const { problems, remaining } = validateChoices(choices, catalog);
  expect(choices).toMatchObject(PARTIAL_CHOICES);
  expect(problems).toEqual([]);
  expect(remaining).toMatchObject({ talents: 0, spells: 0, skills: 0 });
});

test.each([0, 0.5, 0.999])("completeDraft picks a Discipline that is open to the race, with sample %d", (sample) => {
  const choices = completeChoices({ race: "troll" }, [], sample);
  expect([choices.race, validateChoices(choices, catalog).problems]).toEqual(["troll", []]);
});

test("raiseBuild keeps racial and borrowed talents, and adds no spell twice", () => {
  const { build } = validateChoices(completeChoices(PARTIAL_CHOICES, ["attributes"]), catalog);
  const contentIds = raiseBuild(build, 3, catalog).items.map(({ sourceItem }) => sourceItem.contentId);
  for (const expectedId of ["versatility", "climbing", secondCircleSpell.contentId])
    expect(contentIds.filter((id) => id === expectedId)).toHaveLength(1);
});

test("a magician with unspent spell points has a pending choice", () => {
  const choices = { ...completeChoices({ race: "elf", discipline: "wizard" }), spells: {} };
  expect(validateChoices(choices, catalog).problems).toMatchObject([{ page: "spells", pending: true }]);
});

test("switching between points and dice keeps the values of both", () => {
  const draft = { ...createCreationDraft(), editedPages: ["attributes"] };
  draft.choices.attributes.dex = 18;
  switchAttributeMethod(draft, PARTIAL_CHOICES.rolled);
  draft.choices.attributes = PARTIAL_CHOICES.attributes;
  switchAttributeMethod(draft);
  expect(draft).toMatchObject({ choices: { rolled: null, attributes: { dex: 18 } }, editedPages: ["attributes"] });
  switchAttributeMethod(draft);
  expect(draft.choices).toMatchObject({ rolled: PARTIAL_CHOICES.rolled, attributes: PARTIAL_CHOICES.attributes });
});
