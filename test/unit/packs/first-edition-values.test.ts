import { expect, test } from "vitest";
import { createEmptyChoices } from "../../../src/rules/creation/choices.ts";
import { suggestChoices } from "../../../src/rules/creation/suggestions.ts";
import { CREATION_PAGES, requireValidBuild } from "../../../src/rules/creation/validation.ts";
import { isFieldConfirmed } from "../../../src/rules/items/confidence.ts";
import { catalog, getPackSource, packSources } from "../../support/actors.ts";

/** Returns `field` of each weapon in `expected`, or "unconfirmed" if its mark does not confirm it. */
const getConfirmedWeaponValues = (field, expected) =>
  Object.fromEntries(
    Object.keys(expected).map((id) => {
      const { system } = getPackSource("weapon", id);
      return [id, isFieldConfirmed(system, field) ? system[field] : "unconfirmed"];
    }),
  );

test("weapons have their confirmed minimum Strengths", () => {
  const expected = {
    "pole-axe": 15,
    "pole-arm": 15,
    sap: 2,
    lance: 15,
    broadsword: 9,
    "short-sword": 5,
    knife: 4,
    dagger: 5,
    "hand-axe": 10,
    spear: 11,
    blowgun: 1,
    sling: 7,
    "troll-sling": 15,
    shortbow: 10,
    longbow: 13,
    "elven-warbow": 13,
    "medium-crossbow": 13,
  };
  expect(getConfirmedWeaponValues("minStrength", expected)).toEqual(expected);
});

test("weapons have their confirmed damage steps", () => {
  const expected = { "pole-arm": 8, lance: 5, "medium-crossbow": 5, "light-crossbow": 4 };
  expect(getConfirmedWeaponValues("damage", expected)).toEqual(expected);
});

test("no thrown weapon has a confirmed minimum Strength", () => {
  const weapons = packSources.filter(({ system }) => system.kind === "thrown" && system.minStrength !== null);
  expect(weapons.length).toBeGreaterThan(0);
  expect(weapons.filter(({ system }) => isFieldConfirmed(system, "minStrength"))).toEqual([]);
});

const createSuggestedBuild = (race, discipline) =>
  requireValidBuild(suggestChoices({ ...createEmptyChoices("A"), race, discipline }, catalog, CREATION_PAGES), catalog);

test.each([
  ["ork", "wizard"],
  ["tskrang", "cavalryman"],
])("the race %s can follow the Discipline %s", (race, discipline) => {
  const { items } = createSuggestedBuild(race, discipline);
  expect(items.slice(0, 2).map(({ sourceItem }) => sourceItem.contentId)).toEqual([race, discipline]);
});

test("an obsidiman cannot be a Cavalryman", () => {
  expect(() => createSuggestedBuild("obsidiman", "cavalryman")).toThrow(
    "The Cavalryman Discipline is closed to the Obsidiman race.",
  );
});

test.each([
  ["spirit-servant", { against: "difficulty", castingDifficulty: 9 }],
  ["dispel-magic", { against: "difficulty", castingDifficulty: 2 }],
  ["putrefy", { against: "difficulty", castingDifficulty: 2 }],
  ["displace-image", { against: "spellDefense" }],
  ["relax", { effect: { base: "willforce", bonus: 2 } }],
  ["dodge-boost", { range: "self", rules: [{ recipient: "self" }] }],
  ["levitate", { duration: "rank+5 minutes", rules: [{ duration: { base: 5, times: 1 } }] }],
])("%s has its first-edition values", (spellId, expected) => {
  expect(getPackSource("spell", spellId).system).toMatchObject(expected);
});
