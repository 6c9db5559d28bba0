import { describe, expect, test } from "vitest";
import { getEquipUpdates } from "../../../src/rules/character/inventory.ts";
import { planAttackTest } from "../../../src/rules/combat/attack.ts";
import { findAttackRule } from "../../../src/rules/combat/weapons.ts";
import { createEmptyChoices } from "../../../src/rules/creation/choices.ts";
import { suggestChoices } from "../../../src/rules/creation/suggestions.ts";
import { CREATION_PAGES, validateChoices } from "../../../src/rules/creation/validation.ts";
import { catalog, createAdept, createItem } from "../../support/actors.ts";

const SUFFIX = " That is not confirmed for first edition, so it is allowed: check your rulebook.";
const markField = (field, confidence) => ({ marks: [{ field, confidence }] });

describe("an attack", () => {
  const planAttack = ({ race = ["human"], weapon, strength = 15, distance }) => {
    const items = [createItem("race", ...race), createItem("weapon", ...weapon)];
    const { snapshot } = createAdept({ race: null, attributes: { str: strength }, items });
    return planAttackTest(snapshot, snapshot.weapons[0], null, { distance });
  };

  test.each([
    [
      "Broadsword needs Strength 9, and Tester has 8.",
      (level) => ({ weapon: ["broadsword", markField("minStrength", level)], strength: 8 }),
    ],
    [
      "Dagger is size 1, and Tester can use sizes 2 to 6.",
      (level) => ({ race: ["troll"], weapon: ["dagger", markField("size", level)] }),
    ],
    [
      "Club is size 2, and Tester can use sizes 3 to 6.",
      (level) => ({
        race: ["troll", { weaponSize: { min: 3, twoHands: 6 }, ...markField("weaponSize", level) }],
        weapon: ["club"],
      }),
    ],
    [
      "The target is 101 yards away, and Sling reaches 100.",
      (level) => ({ weapon: ["sling", markField("range", level)], distance: 101 }),
    ],
  ])("is rejected by a confirmed value, and gets a warning from an unconfirmed one: %s", (message, createOptions) => {
    for (const level of ["rulebook", "one-source", "own"])
      expect(() => planAttack(createOptions(level))).toThrow(message);
    for (const level of ["other-edition", "recalled"])
      expect(planAttack(createOptions(level)).warnings).toEqual([message + SUFFIX]);
  });

  test("has no warning within the limits", () => {
    expect(planAttack({ weapon: ["throwing-axe"], strength: 7, distance: 40 }).warnings).toEqual([]);
  });

  test("beyond an unconfirmed range has the long range penalty", () => {
    const { parts } = planAttack({ weapon: ["sling", markField("range", "recalled")], distance: 101 });
    expect(parts).toContainEqual(expect.objectContaining({ key: "Band.long", value: -3 }));
  });

  test("is rejected by a confirmed size even if the minimum Strength is unconfirmed", () => {
    expect(() => planAttack({ race: ["windling"], weapon: ["throwing-axe"], strength: 5 })).toThrow("is size 3");
  });

  test.each([
    ["one-source", false],
    ["recalled", true],
  ])("with a second weapon of equal size marked %s is available: %s", (level, expected) => {
    const items = ["weapon broadsword", createItem("weapon", "mace", markField("size", level))];
    const adept = createAdept({ talents: { "second-weapon": 1 }, items });
    const { snapshot } = adept;
    expect(Boolean(findAttackRule(snapshot, adept.getAbility("second-weapon"), snapshot.weapons[1]))).toBe(expected);
  });
});

test("an obsidiman can wear armor that is not confirmed to be non-living", () => {
  const [cloak, mail] = ["espagra-scale-cloak", "ring-mail"].map((id) => createItem("armor", id));
  const { snapshot } = createAdept({ race: "obsidiman", items: [cloak, mail] });
  expect(getEquipUpdates(snapshot, cloak.id, true)).toContainEqual({ id: cloak.id, equipped: true });
  expect(() => getEquipUpdates(snapshot, mail.id, true)).toThrow("can wear only living armor");
});

test.each([
  ["thief", "forbiddenRaces", { race: "troll", discipline: "thief" }, {}],
  [
    "troll",
    "limits",
    { race: "troll", discipline: "warrior" },
    { attributes: { dex: 10, str: 10, tou: 11, per: 10, wil: 10, cha: 10 }, gear: {} },
  ],
  ["troll-sling", "minStrength", { race: "elf", discipline: "wizard" }, { gear: { "troll-sling": 1 } }],
  ["leather", "living", { race: "obsidiman", discipline: "warrior" }, { gear: { leather: 1 } }],
])(
  "in character creation, %s's %s is a problem if confirmed and a warning if not",
  (contentId, field, origin, changes) => {
    const choices = {
      ...suggestChoices({ ...createEmptyChoices("A"), ...origin }, catalog, CREATION_PAGES),
      ...changes,
    };
    const [confirmed, unconfirmed] = ["one-source", "recalled"].map((level) =>
      validateChoices(
        choices,
        catalog.map((item) =>
          item.contentId === contentId ? { ...item, data: { ...item.data, ...markField(field, level) } } : item,
        ),
      ),
    );
    expect([confirmed.problems.length, confirmed.warnings, unconfirmed.problems]).toEqual([1, [], []]);
    expect(unconfirmed.warnings).toEqual([{ ...confirmed.problems[0], text: confirmed.problems[0].text + SUFFIX }]);
  },
);
