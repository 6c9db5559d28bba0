import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { planAstralSight, withAstralImprints } from "../../../src/rules/character/astral-sight.ts";
import { filterByType } from "../../../src/rules/item-snapshot.ts";
import { createEmptyChoices, sumAttributeCosts, toAttributeValues } from "../../../src/rules/creation/choices.ts";
import { raiseBuild } from "../../../src/rules/creation/quick-build.ts";
import { previewBuild } from "../../../src/rules/creation/character-build.ts";
import { CREATION_PAGES, requireValidBuild, validateChoices } from "../../../src/rules/creation/validation.ts";
import { suggestChoices } from "../../../src/rules/creation/suggestions.ts";
import { getNextCircleProgress } from "../../../src/rules/advancement/circles.ts";
import { createAdept, catalog, createCreature } from "../../support/actors.ts";

const createChoices = (race, discipline, changes = {}) => ({
  ...suggestChoices({ ...createEmptyChoices("A"), race, discipline }, catalog, CREATION_PAGES),
  ...changes,
});
const getProblems = (choices) =>
  validateChoices(choices, catalog).problems.map(({ page, key, text }) => `${page}/${key}: ${text}`);
const getRanks = (choices, type) =>
  Object.fromEntries(
    validateChoices(choices, catalog)
      .build.items.filter(({ sourceItem }) => sourceItem.type === type)
      .map(({ sourceItem, changes, name }) => [name ?? sourceItem.contentId, changes.rank]),
  );
const createAttributes = (dex, str, tou, per, wil, cha) => ({ dex, str, tou, per, wil, cha });

test("validateChoices accepts the example of Jill's windling Beastmaster", () => {
  const talents = {
    "animal-bond": 1,
    "dominate-beast": 1,
    "karma-ritual": 1,
    "unarmed-combat": 1,
    "claw-shape": 2,
    tracking: 2,
  };
  const jill = createChoices("windling", "beastmaster", {
    talents,
    knowledge: { "obsidiman-lore": 1, "creature-lore": 1 },
    artisan: "storytelling",
  });
  expect(getProblems(jill)).toEqual([]);
  expect(getRanks(jill, "talent")).toEqual(talents);
  expect(getRanks(jill, "skill")).toEqual({
    "obsidiman-lore": 1,
    "creature-lore": 1,
    storytelling: 1,
    "read-and-write-language": 1,
  });
  expect(validateChoices(jill, catalog).build.languages).toEqual(["Dwarven", "Windling"]);
});

describe("attributes", () => {
  test("cost at most 66 points, and unspent points become Karma", () => {
    expect(sumAttributeCosts(createAttributes(18, 2, 10, 12, 14, 16))).toBe(65);
    expect(
      validateChoices(
        createChoices("human", "wizard", { attributes: createAttributes(10, 10, 10, 18, 16, 8) }),
        catalog,
      ).build.karma,
    ).toBe(16);
    expect(
      getProblems(
        createChoices("human", "thief", { attributes: createAttributes(18, 18, 18, 5, 5, 5), spells: {}, gear: {} }),
      ),
    ).toEqual(["attributes/: That is 3 over the 66 attribute points."]);
  });

  test.each([
    ["windling", "str", 12, "2 to 11"],
    ["obsidiman", "str", 14, "15 to 18"],
    ["troll", "str", 10, "11 to 18"],
    ["troll", "tou", 10, "11 to 18"],
  ])("a %s may not have %s %i before racial modifiers", (race, name, value, bounds) => {
    const choices = createChoices(race, "warrior", {
      attributes: { ...createAttributes(10, race === "windling" ? 11 : 15, 11, 10, 10, 10), [name]: value },
      gear: {},
    });
    expect(getProblems(choices)).toEqual([
      expect.stringMatching(new RegExp(`^attributes/${name}: .* from ${bounds} before`)),
    ]);
  });

  test("toAttributeValues sums the best three of four dice, and each rolled value must be used once", () => {
    const rolledValues = toAttributeValues([1, 2, 3, 4, 6, 6, 6, 1, 1, 1, 1, 1, 5, 5, 2, 2, 3, 3, 3, 3, 6, 5, 4, 3]);
    expect(rolledValues).toEqual([9, 18, 3, 12, 9, 15]);
    const choices = suggestChoices(
      createChoices("obsidiman", "wizard", { rolled: rolledValues }),
      catalog,
      CREATION_PAGES,
    );
    expect([choices.attributes.str, getProblems(choices)]).toEqual([18, []]);
    expect(getProblems({ ...choices, attributes: { ...choices.attributes, cha: 18 } })).toEqual([
      "attributes/: Use each rolled value once.",
    ]);
  });
});

describe("talents", () => {
  const createWarriorChoices = (talents, race = "human") => createChoices(race, "warrior", { talents, gear: {} });

  test("take exactly 8 Rank Points, at most 3 each, from the First Circle", () => {
    expect(getProblems(createWarriorChoices({ "melee-weapons": 4, "air-dance": 3, "wood-skin": 2 }))).toEqual([
      expect.stringMatching(/^talents\/melee-weapons.*at most 3/),
      expect.stringMatching(/1 over the 8/),
    ]);
    expect(getProblems(createWarriorChoices({ "melee-weapons": 3, "air-dance": 3, durability: 2 }))).toEqual([
      "talents/: Rank Points to assign: 2",
    ]);
  });

  test("only a human's Versatility is included at rank 0", () => {
    const talents = { "melee-weapons": 3, "air-dance": 3, "wood-skin": 2, "karma-ritual": 0 };
    expect(Object.keys(getRanks(createWarriorChoices(talents, "elf"), "talent"))).toHaveLength(3);
    expect(getRanks(createWarriorChoices(talents), "talent").versatility).toBe(0);
  });

  test("each rank of Versatility allows one talent of another Discipline, paid from the same 8 Rank Points", () => {
    expect(getProblems(createWarriorChoices({ "melee-weapons": 3, versatility: 2, taunt: 2, climbing: 1 }))).toEqual(
      [],
    );
    expect(getProblems(createWarriorChoices({ "melee-weapons": 3, versatility: 1, taunt: 2, climbing: 2 }))).toEqual([
      expect.stringMatching(/^talents\/taunt: Each rank of Versatility/),
    ]);
    expect(getRanks(createWarriorChoices({ versatility: 1, "avoid-blow": 1 }), "talent")).toEqual({ versatility: 1 });
  });

  test("each Spell Matrix is a separate talent item", () => {
    const matrices = validateChoices(createChoices("elf", "wizard"), catalog).build.items.filter(
      ({ sourceItem }) => sourceItem.data.role === "matrix",
    );
    expect(matrices.map(({ changes }) => changes.rank)).toEqual([1, 1]);
  });
});

test("spell points equal the Perception step, and a spell costs its Circle", () => {
  const getWizardSpells = (circle, count) =>
    filterByType(catalog, "spell")
      .filter(({ data }) => data.discipline === "wizard" && data.circle === circle)
      .slice(0, count);
  const spells = Object.fromEntries(
    [...getWizardSpells(1, 1), ...getWizardSpells(2, 3), ...getWizardSpells(3, 1)].map(({ contentId }) => [
      contentId,
      1,
    ]),
  );
  const createWizardChoices = (per) =>
    createChoices("human", "wizard", { spells, attributes: createAttributes(10, 10, 10, per, 10, 10), gear: {} });
  expect([
    getProblems(createWizardChoices(16)),
    validateChoices(createWizardChoices(16), catalog).remaining.spells,
  ]).toEqual([[], 0]);
  expect(getProblems(createWizardChoices(8))).toEqual([expect.stringMatching(/3 over the 4 spell points/)]);
});

test("Knowledge ranks can go to Read and Write Language or a custom skill, and a dwarf must choose a second language", () => {
  expect(
    getRanks(createChoices("elf", "thief", { knowledge: { "read-and-write-language": 2 } }), "skill")[
      "read-and-write-language"
    ],
  ).toBe(3);
  expect(
    getRanks(createChoices("elf", "thief", { knowledge: { own: 2 }, ownKnowledge: " Theran Law " }), "skill")[
      "Theran Law"
    ],
  ).toBe(2);
  expect(getProblems(createChoices("dwarf", "thief", { language: "" }))).toEqual([
    "skills/: Choose a second language.",
  ]);
});

test("gear is limited to 120 silver at racial prices, and must be usable by the character", () => {
  expect(
    validateChoices(createChoices("troll", "warrior", { gear: { leather: 1, torch: 3 } }), catalog).build.silver,
  ).toBe(107.5);
  expect(getProblems(createChoices("elf", "wizard", { gear: { "chain-mail": 1 } }))).toEqual([
    expect.stringMatching(/60 over the 120/),
  ]);
  expect(getProblems(createChoices("obsidiman", "warrior", { gear: { leather: 1, dagger: 1 } }))).toEqual([
    expect.stringMatching(/^gear\/leather/),
    expect.stringMatching(/^gear\/dagger/),
  ]);
});

describe("raiseBuild of the suggested choices", () => {
  const createQuickBuild = ({ race, discipline }, circle) =>
    raiseBuild(requireValidBuild(createChoices(race, discipline), catalog), circle, catalog);
  const pairs = filterByType(catalog, "discipline").flatMap(({ contentId: discipline, data }) =>
    filterByType(catalog, "race")
      .filter(({ contentId }) => !data.forbiddenRaces.includes(contentId))
      .map(({ contentId: race }) => ({ name: "A", race, discipline })),
  );

  test("returns a valid, armed build with no attribute below 5 for every allowed race and Discipline", () => {
    expect(pairs.length).toBeGreaterThan(85);
    for (const pair of pairs) {
      const build = createQuickBuild(pair, 1);
      const { weapons } = previewBuild(build);
      expect(
        weapons.some(({ kind }) => kind !== "unarmed"),
        JSON.stringify(pair),
      ).toBe(true);
      expect(sumAttributeCosts(build.attributes)).toBeGreaterThan(62);
      expect(Math.min(...Object.values(build.attributes))).toBeGreaterThan(4);
    }
  });

  test("meets the requirements of every lower Circle and has positive Legend, at any Circle", async () => {
    await fc.assert(
      fc.property(fc.constantFrom(...pairs), fc.integer({ min: 2, max: 15 }), (pair, circle) => {
        const build = createQuickBuild(pair, circle);
        const snapshot = previewBuild(build);
        const [discipline] = filterByType(snapshot.items, "discipline");
        for (let earlierCircle = 1; earlierCircle < circle; earlierCircle++)
          expect(
            getNextCircleProgress(snapshot.items, {
              ...discipline,
              data: { ...discipline.data, circle: earlierCircle },
            }).met,
          ).toBe(true);
        expect([snapshot.circle, build.legend > 0 && Number.isFinite(build.legend)]).toEqual([circle, true]);
      }),
      { seed: 6, numRuns: 150 },
    );
  });

  test("rejects a Discipline that is closed to the race", () => {
    expect(() => createQuickBuild({ name: "A", race: "troll", discipline: "thief" }, 1)).toThrow(
      "The Thief Discipline is closed to the Troll race.",
    );
  });
});

describe("astral-sensitive sight", () => {
  const nearby = ["riding-horse", "bog-gob", "espagra"].map((id) => createCreature(id).snapshot);
  const rollAstralSight = (faces) => {
    const windling = createAdept({ race: "windling", attributes: { per: 12 } });
    const { finding } = windling.performTest(planAstralSight(windling.snapshot), {
      faces,
      finish: (testData) => withAstralImprints(testData, nearby),
    });
    return [finding.name, windling.play.damage];
  };

  test("reveals creatures whose Spell Defense is at most the result", () =>
    expect(rollAstralSight([8])).toEqual(["Riding Horse, Bog Gob", 0]));
  test("costs 1 Strain on the lowest possible roll only", () =>
    expect([rollAstralSight([1]), rollAstralSight([2])]).toEqual([
      ["", 1],
      ["", 0],
    ]));
  test("is rejected for a character who is not a windling", () =>
    expect(() => planAstralSight(createAdept().snapshot)).toThrow(/no astral-sensitive sight/));
});
