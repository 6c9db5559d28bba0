import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { planAttackTest } from "../../../src/rules/combat/attack.ts";
import { planDamageTest } from "../../../src/rules/combat/damage.ts";
import { getAttackAbilities } from "../../../src/rules/combat/weapons.ts";
import { validateChoices } from "../../../src/rules/creation/validation.ts";
import { buildAdventureRecord } from "../../../tools/build/adventures.ts";
import { buildContentCatalog, buildCharacterRecords, toCreationChoices } from "../../../tools/build/characters.ts";
import { composePacks, readYamlEntries } from "../../../tools/build/pack-composition.ts";
import { buildGuideRecords } from "../../../tools/build/guides.ts";
import { buildMacroRecord } from "../../../tools/build/macros.ts";
import { readManifest } from "../../../tools/manifest.ts";
import { getProjectPath } from "../../../tools/paths.ts";
import { createAdept, createCreature, packSources } from "../../support/actors.ts";
import { createTempDirectory } from "../../support/temp-directory.ts";

/** Tests the content for a first session: pregenerated characters, creatures, the adventure, guides and macros. */

const packs = await composePacks(getProjectPath());
const characters = await readYamlEntries(getProjectPath("packs/characters"));
const catalog = buildContentCatalog(packSources);
const getSourcesByType = (type) => packSources.filter((source) => source.type === type);
const getSourceIds = (type) => new Set(getSourcesByType(type).map(({ id }) => id));
const findCharacterRecord = (name) => packs.characters.find((record) => record.name === name);
const [adventure] = packs.adventures;

function rollAttackAndDamage(actor, weapon) {
  const attackTest = actor.performTest(planAttackTest(actor.snapshot, weapon, getAttackAbilities(actor.snapshot, weapon).usual, {}));
  return actor.performTest(planDamageTest(actor.snapshot, attackTest.attack, null));
}

describe("pregenerated characters", () => {
  test("include each Discipline exactly once and every race", () => {
    expect(new Set(characters.map(({ discipline }) => discipline))).toEqual(getSourceIds("discipline"));
    expect(new Set(characters.map(({ race }) => race))).toEqual(getSourceIds("race"));
    expect([characters.length, getSourceIds("discipline").size, getSourceIds("race").size]).toEqual([13, 13, 8]);
  });

  test.each(characters)("$name passes validation, matches its pack record, has every matrix attuned and can attack", (character) => {
    const { problems, remaining, snapshot } = validateChoices(toCreationChoices(character, catalog), catalog);
    expect(problems).toEqual([]);
    expect(remaining).toMatchObject({ talents: 0, spells: 0, skills: 0 });

    const { items, system, prototypeToken } = findCharacterRecord(character.name);
    expect(items.map((item) => item.system)).toEqual(snapshot.items.map(({ data }) => data));
    expect(system.description).toContain("written for this game system");
    expect(prototypeToken).toMatchObject({ actorLink: true, disposition: 1 });

    const matrixIds = items.filter((item) => item.system.contentId === "spell-matrix").map(({ _id }) => _id);
    expect(system.magic.attuned.map(({ matrix }) => matrix).sort()).toEqual(matrixIds.sort());
    const actor = createAdept({ race: null, attributes: system.attributes, items: [...snapshot.items], karma: system.play.karma });
    for (const weapon of actor.snapshot.weapons) expect(rollAttackAndDamage(actor, weapon).step, weapon.name).toBeGreaterThan(0);
  });

  test.each([
    [{ talents: { "melee-weapons": 3, "wood-skin": 3, "air-dance": 3 } }, /orrum-greyshelf: .*8/],
    [{ talents: { spellcasting: 1 } }, /"spellcasting" is not available/],
    [{ gear: ["batle-axe"] }, /"batle-axe" is not available/],
    [{ attuned: ["mind-dagger"] }, /attuned spell "mind-dagger" is not among/],
    [{ backgruond: "" }, /"backgruond" is not a known key/],
  ])("buildCharacterRecords throws for a character with %j", (overrides, expectedMessage) => {
    const warrior = characters.find(({ discipline }) => discipline === "warrior");
    expect(() => buildCharacterRecords([{ ...warrior, ...overrides }], packSources)).toThrow(expectedMessage);
  });
});

describe("original creatures", () => {
  const originalCreatures = getSourcesByType("creature").filter(({ system }) => system.confidence === "own");

  test("number at least 20 and include the Vermin and Horrors folders", () => {
    expect(originalCreatures.length).toBeGreaterThanOrEqual(20);
    expect(originalCreatures.map(({ folder }) => folder)).toEqual(expect.arrayContaining(["Vermin", "Horrors and their works"]));
  });

  test.each(originalCreatures)("$name rolls its listed damage steps, has an Unconsciousness Rating below its Death Rating and awards Legend", ({ id, system }) => {
    const actor = createCreature(id);
    const damageSteps = actor.snapshot.weapons.map((weapon) => rollAttackAndDamage(actor, weapon).step);
    expect(damageSteps).toEqual(system.attacks.map(({ damage }) => damage));
    expect(system.ratings.unconsciousness ?? 0).toBeLessThan(system.ratings.deathRating);
    expect(system.legendAward).toBeGreaterThan(0);
  });
});

describe("the adventure", () => {
  test("grants players no ownership, in the pack or after import", () => {
    expect(readManifest(getProjectPath()).packs.find(({ name }) => name === "adventures").ownership.PLAYER).toBe("NONE");
    expect(JSON.stringify(adventure)).not.toMatch(/"ownership":(?!null)/);
  });

  test("states the correct Legend total and its attribution", () => {
    const markdown = readFileSync(getProjectPath("packs/adventures/wardens-lamp/journal.md"), "utf8");
    const awards = [...markdown.matchAll(/\[\[\/legend (\d+)/g)].map(([, amount]) => Number(amount));
    expect(markdown).toContain(`${awards.slice(0, -1).reduce((a, b) => a + b)} Legend Points each`);
    expect(adventure.description).toContain("written for this game system");
  });

  const adventureSource = { name: "Trial", icon: "teal/run", caption: "A", description: "B" };
  const createScenesWithTokenAt = (...positions) => [{ id: "map", name: "Map", squares: [2, 2], tokens: [{ creature: "bog-gob", at: positions }] }];

  test.each([
    ["[a gob](creature:bog-gobb)", createScenesWithTokenAt([0, 0]), 'link target "creature:bog-gobb" does not exist'],
    ["[[/test climing 5]]", createScenesWithTokenAt([0, 0]), 'unknown attribute, talent or skill "climing"'],
    ["[[/damage step 5 plate]]", createScenesWithTokenAt([0, 0]), "[[/damage step 5 plate]]"],
    ["", createScenesWithTokenAt([2, 0]), 'token "Bog Gob" at [2, 0] is outside the 2×2 grid'],
  ])("buildAdventureRecord rejects an invalid link or token position: %s %#", async (markdown, scenes, expectedMessage) => {
    const packsDirectory = createTempDirectory({
      "adventures/trial/adventure.yml": stringify({ ...adventureSource, scenes }),
      "adventures/trial/entries.yml": "entries: []",
      "adventures/trial/journal.md": `# Start\n\n${markdown}`,
      "adventures/trial/map.svg": "",
    });
    await expect(buildAdventureRecord(packsDirectory, "trial", packSources, [])).rejects.toThrow(expectedMessage);
  });
});

describe("the guides", () => {
  const guide = { id: "g", name: "G", main: "a", appendices: ["b"] };
  const buildPages = (files) => buildGuideRecords([guide], createTempDirectory(files))[0].pages;

  test("have one page per level-2 heading of the main file, and links resolve to those pages", () => {
    const mainMarkdown = "# A\n\n## One\n\n```sh\n## no heading\n```\n\n## Two\n\n### Deep\n\nText";
    const appendixMarkdown = "# B\n\n## Links\n\n[x](a.md) [y](a.md#two) [z](a.md#deep)";
    const [firstPage, secondPage, appendixPage, ...extraPages] = buildPages({ "a.md": mainMarkdown, "b.md": appendixMarkdown });
    expect([firstPage.name, secondPage.name, appendixPage.name, extraPages]).toEqual(["One", "Two", "B", []]);
    expect(firstPage.text.content).toContain("## no heading");
    expect(secondPage.text.content).toContain("<h2>Deep</h2>");
    expect(appendixPage.text.content.match(/(?<=JournalEntryPage\.)[^\]]+/g)).toEqual([firstPage._id, secondPage._id, `${secondPage._id}#deep`]);
  });

  test("convert Markdown links to content links, and do not enrich code examples", () => {
    const mainMarkdown = "# A\n\nSee [the end](b.md#the-end) and [the code](c.md). Type `[[/step 8]]`.";
    const [mainPage, appendixPage] = buildPages({ "a.md": mainMarkdown, "b.md": "# B\n\n## The end", "c.md": "" });
    expect(mainPage.text.content).toContain(`.JournalEntryPage.${appendixPage._id}#the-end]{the end} and the code.`);
    expect(mainPage.text.content).not.toContain("[[");
  });

  test.each([
    ["[x](d.md)", 'docs/a.md: linked file "d.md" does not exist'],
    ["[x](b.md#gone)", 'b.md has no heading "gone"'],
  ])("fail to build with the broken link %s", (link, expectedMessage) => {
    expect(() => buildPages({ "a.md": `# A\n\n${link}`, "b.md": "# B" })).toThrow(expectedMessage);
  });

  test("do not mention the weave ruleset, nor do the macros and adventures", () => {
    const packsJson = JSON.stringify([packs.guides, packs.macros, packs.adventures]);
    expect(packsJson.match(/.{0,40}(weave (magic|point|spell|item|rules)|[./]weave\b|ruleset).{0,40}/gi)).toBeNull();
  });
});

test("macros have a valid author id, and scenes have the fields that v14 migrates", () => {
  for (const { author } of packs.macros) expect(author).toMatch(/^[A-Za-z0-9]{16}$/);
  const scenes = packs.adventures.flatMap((adventure) => adventure.scenes);
  expect(scenes).toHaveLength(3);
  for (const scene of scenes)
    expect(scene).toMatchObject({ background: { scaleX: 1 }, fog: { overlay: null }, foreground: null, templates: [] });
});

test("buildMacroRecord throws for a script with a syntax error", () => {
  expect(() => buildMacroRecord({ id: "m", name: "M", icon: "teal/run", about: "A", script: "await (" })).toThrow("macro m:");
});
