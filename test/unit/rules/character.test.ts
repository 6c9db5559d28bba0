import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sumValues } from "../../../src/core/terms.ts";
import { planAcquisition, getEquipUpdates, findForbiddenDiscipline } from "../../../src/rules/character/inventory.ts";
import { getCarriedWeight } from "../../../src/rules/character/equipment.ts";
import { getSilverValue } from "../../../src/rules/character/currency.ts";
import { ATTRIBUTE_TABLE } from "../../../src/rules/tables/attributes.ts";
import { createAdept, createCreature, createItem, packSources } from "../../support/actors.ts";

const getRatings = (actor, ...names) => names.map((name) => actor.getRating(name));

describe("characteristics", () => {
  test("are derived from the attribute table", () => {
    const character = createAdept({ attributes: { dex: 16, str: 12, tou: 15, per: 13, wil: 17, cha: 8 } });
    expect(character.snapshot.steps).toEqual({ dex: 7, str: 5, tou: 6, per: 6, wil: 7, cha: 4 });
    expect(getRatings(character, "physicalDefense", "spellDefense", "socialDefense", "mysticArmor")).toEqual([
      9, 7, 5, 3,
    ]);
    expect(getRatings(character, "deathRating", "unconsciousness", "woundThreshold", "recoveryTests")).toEqual([
      38, 29, 10, 3,
    ]);
    expect(getRatings(character, "fullMove", "combatMove", "carry", "lift")).toEqual([75, 38, 90, 185]);
  });

  test("every column of ATTRIBUTE_TABLE is non-decreasing", () => {
    for (const column of Object.values(ATTRIBUTE_TABLE)) expect(column).toEqual(column.toSorted((a, b) => a - b));
  });

  test("a windling with Dexterity 13 flies as with Dexterity 15, and has +2 Physical Defense", () => {
    const windling = createAdept({ race: "windling", attributes: { dex: 12, str: 11 } });
    expect([windling.snapshot.values.dex.value, windling.snapshot.values.str.value]).toEqual([13, 7]);
    expect(windling.snapshot.flight).toEqual({ combat: 35, full: 70 });
    expect(getRatings(windling, "physicalDefense", "fullMove", "karmaStep", "karmaMax")).toEqual([9, 35, 6, 60]);
  });

  test("an obsidiman has natural armor and a higher Wound Threshold, and only living armor adds to it", () => {
    expect(
      getRatings(createAdept({ race: "obsidiman", items: ["armor chain-mail"] }), "physicalArmor", "woundThreshold"),
    ).toEqual([3, 13]);
    expect(
      createAdept({ race: "obsidiman", items: ["armor fernweave", "shield buckler"] }).getRating("physicalArmor"),
    ).toBe(6);
  });

  test("Durability adds the Discipline's two increments per rank, and nothing without a Discipline", () => {
    expect(
      getRatings(createAdept({ discipline: "warrior", talents: { durability: 3 } }), "deathRating", "unconsciousness"),
    ).toEqual([58, 43]);
    expect(getRatings(createAdept({ talents: { durability: 3 } }), "deathRating", "unconsciousness")).toEqual([31, 22]);
  });

  test("armor counts only while worn", () => {
    const character = createAdept({ items: ["armor hide", "shield body-shield", createItem("armor", "plate-mail")] });
    expect(getRatings(character, "physicalArmor", "mysticArmor")).toEqual([10, 1]);
    expect(sumValues(character.snapshot.armorPenalty)).toBe(-3);
  });

  test("confirmed Circle bonuses apply, and those from a later edition do not until accepted", () => {
    expect(getRatings(createAdept({ discipline: "warrior", circle: 8 }), "spellDefense", "physicalDefense")).toEqual([
      8, 7,
    ]);
    const wizard = createAdept({ discipline: "wizard", circle: 6 });
    expect([wizard.getRating("spellDefense"), wizard.snapshot.karmaTags]).toEqual([6, []]);
  });

  test("every rating and attribute value equals the sum of its terms", async () => {
    const createIdArbitrary = (type) =>
      fc.constantFrom(...packSources.filter((source) => source.type === type).map(({ id }) => id));
    const attributes = fc.record(
      Object.fromEntries(
        ["dex", "str", "tou", "per", "wil", "cha"].map((name) => [name, fc.integer({ min: 1, max: 60 })]),
      ),
    );
    await fc.assert(
      fc.property(
        createIdArbitrary("race"),
        createIdArbitrary("discipline"),
        createIdArbitrary("armor"),
        attributes,
        fc.integer({ min: 1, max: 15 }),
        (race, discipline, armor, values, circle) => {
          const { snapshot } = createAdept({
            race,
            discipline,
            circle,
            attributes: values,
            talents: { durability: circle },
            items: [`armor ${armor}`],
            statuses: ["knockedDown"],
          });
          for (const { value, parts: terms } of [
            ...Object.values(snapshot.ratings),
            ...Object.values(snapshot.values),
          ]) {
            expect(sumValues(terms)).toBe(value);
            expect(value).toBeGreaterThanOrEqual(0);
          }
        },
      ),
      { seed: 2 },
    );
  });

  test("a creature's missing rating is null, not 0", () => {
    expect(getRatings(createCreature("spectral-dancer"), "unconsciousness", "physicalArmor")).toEqual([null, 0]);
  });
});

describe("item acquisition", () => {
  test("a duplicate talent is rejected, except Spell Matrix or a skill of the same name", () => {
    const { snapshot } = createAdept({ talents: { climbing: 1, "spell-matrix": 1 } });
    expect(() => planAcquisition(snapshot, createItem("talent", "climbing"))).toThrow("Tester already has Climbing.");
    expect(planAcquisition(snapshot, createItem("talent", "spell-matrix"))).toEqual({ remove: [] });
    expect(planAcquisition(snapshot, createItem("skill", "climbing"))).toEqual({ remove: [] });
  });

  test("a new race replaces the old one and its untrained talent", () => {
    const { snapshot } = createAdept({ talents: { versatility: 0 } });
    expect(planAcquisition(snapshot, createItem("race", "elf")).remove).toEqual(snapshot.items.map(({ id }) => id));
    expect(
      planAcquisition(createAdept({ talents: { versatility: 1 } }).snapshot, createItem("race", "elf")).remove,
    ).toHaveLength(1);
  });

  test("gear stacks, and armor is equipped only if none is worn", () => {
    const { snapshot } = createAdept({ items: ["gear 20-longbow-arrows", "armor leather"] });
    expect(planAcquisition(snapshot, createItem("gear", "20-longbow-arrows")).stack.quantity).toBe(40);
    expect([
      planAcquisition(snapshot, createItem("armor", "hide")).wear,
      planAcquisition(snapshot, createItem("shield", "buckler")).wear,
    ]).toEqual([false, true]);
  });

  test("equipping armor unequips the other armor, and an obsidiman can wear only living armor", () => {
    const hide = createItem("armor", "hide");
    expect(
      getEquipUpdates(createAdept({ items: ["armor leather", hide] }).snapshot, hide.id, true).map(
        ({ equipped }) => equipped,
      ),
    ).toEqual([false, true]);
    expect(() => getEquipUpdates(createAdept({ race: "obsidiman", items: [hide] }).snapshot, hide.id, true)).toThrow(
      /only living armor/,
    );
  });

  test("a race is rejected for a creature, and findForbiddenDiscipline detects a Discipline closed to the race", () => {
    expect(() => planAcquisition(createCreature("espagra").snapshot, createItem("race", "elf"))).toThrow(
      /is a creature/,
    );
    expect(findForbiddenDiscipline(createAdept({ race: "troll", discipline: "thief" }).snapshot.items).name).toBe(
      "Thief",
    );
  });
});

test("getCarriedWeight accounts for bundles and racial armor weight, and getSilverValue sums the purse", () => {
  const items = ["armor leather", createItem("gear", "20-longbow-arrows", { quantity: 10 })];
  expect(
    ["human", "troll", "windling"].map((race) => getCarriedWeight(createAdept({ race, items }).snapshot.items).value),
  ).toEqual([18.5, 22.3, 6.5]);
  expect(getSilverValue({ copper: 5, silver: 3, gold: 2, earth: 1, water: 0, air: 0, fire: 0, orichalcum: 1 })).toBe(
    10_123.5,
  );
});
