import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseOreCommand, planOreRoll } from "../../../src/weave/rules/ore-command.ts";
import { calculateAllActionsChance, calculatePoolOdds } from "../../../src/weave/rules/odds.ts";
import { combinePools, applyPoolModifier, parsePool, formatPool } from "../../../src/weave/rules/pool.ts";
import { getSelectableSets, reassignSets } from "../../../src/weave/rules/roll.ts";
import { assignSets, findSets, formatSet } from "../../../src/weave/rules/sets.ts";
import { getWeavePointCost } from "../../../src/weave/rules/casting-cost.ts";
import { rollScripted } from "../../support/weave-fixtures.ts";

const rollOreCommand = (text, ...scriptedFaces) =>
  rollScripted(null, planOreRoll(parseOreCommand(text)), ...scriptedFaces).facts.throws[0];
const formatSets = (picks) => picks.map((pick) => pick && formatSet(pick));

test("findSets sorts by width and then height, and throws for invalid faces", () => {
  expect(formatSets(findSets([2, 9, 4, 4, 9, 4, 2, 7]))).toEqual(["3×4", "2×9", "2×2"]);
  expect(findSets([])).toEqual([]);
  expect(() => findSets([1, 11])).toThrow("from 1 to 10, not “11”");
  expect(() => findSets("44")).toThrow("list of faces");
});

test.each([
  [{ dice: { normal: 2, expert: 1, master: 1 } }, 10],
  [{ dice: { normal: 6 }, holySymbol: "shown" }, 6],
  [{ dice: { normal: 6 }, holySymbol: "favoured" }, 5],
  [{ dice: { normal: 8 }, spellSkill: 2, sorcerer: true, specialist: true }, 4],
  [{ dice: { normal: 1 }, spellSkill: 9 }, 1],
])("getWeavePointCost(%j) returns %i", (input, expectedCost) => expect(getWeavePointCost(input)).toBe(expectedCost));

test.each([
  [undefined],
  [{}],
  [{ dice: { normal: -1 } }],
  [{ dice: { normal: 2.5 } }],
  [{ dice: { normal: 2 }, holySymbol: "x" }],
])("getWeavePointCost(%j) throws an ActionError", (input) =>
  expect(() => getWeavePointCost(input)).toThrow(expect.objectContaining({ name: "Refusal" })),
);

test.each([
  "6d+1ed",
  "6D + 1 ED",
  "6d10+ed",
  "6 + ED",
  "６d＋１ed",
  "1ed+6d",
  "6d 1ed",
  "3d+3d+ed",
  "6d,\u00a0ed\u200b",
])("the pool %s parses as 6d+1ED", (text) => expect(formatPool(parsePool(parseOreCommand(text).pool))).toBe("6d+1ED"));

test.each([
  "",
  "d",
  "6d6",
  "6d+",
  "-2d",
  "0d",
  "six",
  "101d",
  "6d vs 11",
  "6d x9",
  "2d x3",
  "2ed at 4 4",
  "6d at 7",
  `6d${" ".repeat(200)}vs 3`,
  "9".repeat(1e6),
])("invalid pool command %# throws an ActionError", (text) =>
  expect(() => planOreRoll(parseOreCommand(text))).toThrow(expect.objectContaining({ name: "Refusal" })),
);

test.each(["6d+ed, vs 3, x2, at 7.", "6d+ed difficulty: 3 actions: 2 @7"])(
  "parseOreCommand reads the pool and all options from %s",
  (text) => expect(parseOreCommand(text)).toEqual({ pool: "6d+ed", difficulty: "3", actions: "2", experts: "7" }),
);

test("a pool is capped at ten dice, and excess dice only offset penalties", () => {
  const formatModifiedPool = (text, modifier) => formatPool(applyPoolModifier(parsePool(text), modifier));
  expect([formatModifiedPool("12d+ed", 0), formatModifiedPool("12d+ed", -3), formatModifiedPool("12d+ed", -4)]).toEqual(
    ["9d+1ED", "9d+1ED", "9d"],
  );
  expect([formatModifiedPool("2d+ed+md", -3), formatModifiedPool("9d", 4)]).toEqual(["1MD", "10d"]);
  expect(formatPool(combinePools({ normal: 3 }, { normal: 1, expert: 1 }, { master: 1 }))).toBe("5d+1MD");
});

test("difficulty is the minimum height; an expert die is set before the roll and a master die after it", () => {
  expect(formatSets(rollOreCommand("6d vs 5", "444551").picks)).toEqual(["2×5"]);
  expect(formatSets(rollOreCommand("4d vs 5", "4441").picks)).toEqual([null]);
  expect(formatSets(rollOreCommand("3d+ed at 7", "127").picks)).toEqual(["2×7"]);
  const masterRoll = rollOreCommand("4d+md", "3381");
  expect(formatSets(masterRoll.picks)).toEqual(["3×3"]);
  expect(formatSets(getSelectableSets(masterRoll, 0))).toEqual(["2×8", "3×3", "2×1"]);
});

test("each extra action costs a die and needs its own set, and reassignSets updates the other actions", () => {
  const twoActionRoll = rollOreCommand("7d x2", "222995");
  expect(formatSets(twoActionRoll.picks)).toEqual(["3×2", "2×9"]);
  expect(formatSets(reassignSets(twoActionRoll, 0, 9))).toEqual(["2×9", "3×2"]);
  expect(reassignSets(twoActionRoll, 0, 5)).toBeNull();
  expect(formatSets(rollOreCommand("5d+md x2", "2279").picks)).toEqual(["2×2", "2×9"]);
});

test("calculatePoolOdds matches the known probabilities of rolling a set", () => {
  const getSuccessChance = (normal) => calculatePoolOdds({ normal, expert: 0, master: 0 }, []).success;
  expect(getSuccessChance(1)).toBe(0);
  for (const [diceCount, expectedChance] of [
    [2, 0.1],
    [4, 0.496],
    [6, 0.8488],
    [10, 1 - 3628800 / 1e10],
  ])
    expect(getSuccessChance(diceCount)).toBeCloseTo(expectedChance, 12);
});

test("calculated odds equal the frequencies over all possible rolls", async () => {
  const faceArbitrary = fc.integer({ min: 1, max: 10 });
  await fc.assert(
    fc.property(
      fc.nat(4),
      fc.uniqueArray(faceArbitrary, { maxLength: 2 }),
      fc.nat(2),
      faceArbitrary,
      (normal, experts, master, difficulty) => {
        const chanceByWidth = new Map();
        let bothActionsChance = 0;
        const rollCount = 10 ** normal;
        for (let rollIndex = 0; rollIndex < rollCount; rollIndex++) {
          const faces = [
            ...experts,
            ...Array.from({ length: normal }, (_, dieIndex) => (Math.floor(rollIndex / 10 ** dieIndex) % 10) + 1),
          ];
          const faceCounts = Array.from(
            { length: 11 - difficulty },
            (_, offset) => faces.filter((face) => face === 10 - offset).length,
          );
          const width = Math.max(...faceCounts) + master;
          if (width > 1) chanceByWidth.set(width, (chanceByWidth.get(width) ?? 0) + 1 / rollCount);
          if (assignSets({ faces, masters: master }, [difficulty, 1]).every(Boolean))
            bothActionsChance += 1 / rollCount;
        }
        const pool = { normal, expert: experts.length, master };
        const odds = calculatePoolOdds(pool, experts, difficulty);
        expect(odds.widths.length).toBe(chanceByWidth.size);
        for (const { width, chance } of odds.widths) expect(chance).toBeCloseTo(chanceByWidth.get(width), 10);
        expect(calculateAllActionsChance(pool, experts, [difficulty, 1])).toBeCloseTo(bothActionsChance, 10);
      },
    ),
    { seed: 6, numRuns: 60 },
  );
});
