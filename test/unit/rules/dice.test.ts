import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseStepCommand } from "../../../src/rules/dice/command.ts";
import { getStepPool } from "../../../src/rules/dice/steps.ts";
import { getRollLevel } from "../../../src/rules/dice/success.ts";
import { odds, stepDice, successLevel } from "../../../src/rules/package.ts";
import { SUCCESS_LEVELS } from "../../../src/rules/constants.ts";

fc.configureGlobal({ seed: 1, numRuns: 200 });

const getStepMean = (step) =>
  getStepPool(step).dice.reduce(
    (sum, { count, faces }) => sum + (count * faces * (faces + 1)) / (2 * (faces - 1)),
    getStepPool(step).modifier,
  );

describe("step dice", () => {
  test.each([
    [1, "1d4-2"],
    [2, "1d4-1"],
    [8, "2d6"],
    [9, "1d8+1d6"],
    [10, "1d10+1d6"],
    [14, "1d20+1d4"],
    [32, "1d20+2d10+1d8+1d6"],
    [100, "4d20+6d10+4d8"],
    [101, "4d20+6d10+4d8+1d4-2"],
    [113, "4d20+1d12+7d10+4d8"],
    [200, "8d20+12d10+8d8"],
    [0, "1d4-2"],
    [-5, "1d4-2"],
  ])("step %i is %s", (step, formula) => expect(stepDice(step)).toBe(formula));

  test("each step's mean is slightly above the step number and above the previous step's mean", () => {
    for (let step = 1; step <= 100; step++) {
      expect(getStepMean(step) - step).toBeGreaterThan(0);
      expect(getStepMean(step) - step).toBeLessThan(step <= 40 ? 0.72 : 1.64);
      expect(getStepMean(step + 1)).toBeGreaterThan(getStepMean(step));
    }
  });

  test.each([2.5, NaN, Infinity, 1001, "many", undefined])("rejects step %s", (step) =>
    expect(() => stepDice(step)).toThrow(/^Step /),
  );
});

describe("success levels", () => {
  test.each([
    [4, "poor"],
    [5, "failure"],
    [8, "failure"],
    [9, "average"],
    [13, "average"],
    [14, "good"],
    [18, "excellent"],
    [22, "extraordinary"],
  ])("%i against 9 is %s", (result, level) => expect(successLevel(result, 9)).toBe(level));

  test("difficulties beyond the table use the last row's offsets", () => {
    expect([38, 39, 50, 62, 70, 80].map((result) => successLevel(result, 50))).toEqual(SUCCESS_LEVELS);
  });

  test("the level is non-decreasing in the result and non-increasing in the difficulty", async () => {
    const getLevelIndex = (result, difficulty) => SUCCESS_LEVELS.indexOf(successLevel(result, difficulty));
    await fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 120 }),
        fc.integer({ min: 1, max: 80 }),
        (result, difficulty) =>
          getLevelIndex(result + 1, difficulty) >= getLevelIndex(result, difficulty) &&
          getLevelIndex(result, difficulty + 1) <= getLevelIndex(result, difficulty),
      ),
    );
  });

  test("the Rule of One turns a success into a failure, and leaves a Poor result Poor", () => {
    expect(getRollLevel({ total: 3, allOnes: true }, 2)).toBe("failure");
    expect(getRollLevel({ total: 3, allOnes: false }, 2)).toBe("average");
    expect(getRollLevel({ total: 2, allOnes: true }, 9)).toBe("poor");
  });
});

describe("odds", () => {
  /**
   * Returns the probability of each success level by enumerating every roll. Totals above 60 count as Extraordinary,
   * which ends the recursion.
   */
  function enumerateOdds(steps, difficulty) {
    const pools = steps.filter(Boolean).map(getStepPool);
    const dieSizes = pools.flatMap(({ dice }) => dice.flatMap(({ count, faces }) => Array(count).fill(faces)));
    const levels = Object.fromEntries(SUCCESS_LEVELS.map((level) => [level, 0]));
    const visitRolls = (index, total, allOnes, probability) => {
      if (total > 60) levels.extraordinary += probability;
      else if (index === dieSizes.length)
        levels[getRollLevel({ total: Math.max(1, total), allOnes }, difficulty)] += probability;
      else
        for (let face = 1; face <= dieSizes[index]; face++) {
          visitRolls(
            face === dieSizes[index] ? index : index + 1,
            total + face,
            allOnes && face === 1,
            probability / dieSizes[index],
          );
        }
    };
    visitRolls(
      0,
      pools.reduce((sum, { modifier }) => sum + modifier, 0),
      true,
      1,
    );
    return levels;
  }

  test("match an exhaustive enumeration of rolls", async () => {
    await fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 18 }),
        fc.constantFrom(0, 3, 4, 6),
        fc.integer({ min: 1, max: 25 }),
        (step, karmaStep, difficulty) => {
          const expected = enumerateOdds([step, karmaStep], difficulty);
          const { levels } = odds({ step, karmaStep, difficulty });
          for (const level of SUCCESS_LEVELS) expect(levels[level]).toBeCloseTo(expected[level], 10);
        },
      ),
      { numRuns: 60 },
    );
  });

  test("match hand-calculated values", () => {
    expect(odds({ step: 4, difficulty: 4 }).success).toBeCloseTo(1 / 2, 12);
    expect(odds({ step: 4, difficulty: 7 }).success).toBeCloseTo(1 / 6, 12);
    expect(odds({ step: 8, difficulty: 2 }).success).toBeCloseTo(35 / 36, 12);
    expect(odds({ step: 1, difficulty: 1 }).success).toBeCloseTo(3 / 4, 12);
  });

  test("are probabilities that sum to 1, and Karma never lowers the success probability", async () => {
    await fc.assert(
      fc.property(fc.integer({ min: 1, max: 1000 }), fc.integer({ min: 1, max: 1000 }), (step, difficulty) => {
        const { success, levels } = odds({ step, difficulty });
        expect(Object.values(levels).every((probability) => probability >= 0 && probability <= 1 + 1e-12)).toBe(true);
        expect(Object.values(levels).reduce((a, b) => a + b)).toBeCloseTo(1, 9);
        expect(odds({ step, difficulty, karmaStep: 4 }).success).toBeGreaterThanOrEqual(success - 1e-9);
      }),
      { numRuns: 40 },
    );
  });

  test("reject a missing difficulty with an error that names it", () =>
    expect(() => odds({ step: 8 })).toThrow("Difficulty is empty."));
});

describe("parseStepCommand", () => {
  test.each([
    ["12", [12, false, null]],
    ["12 karma", [12, true, null]],
    ["12 vs 9", [12, false, 9]],
    ["12 VS. 9 Karma", [12, true, 9]],
    ["12 + karma vs 9", [12, true, 9]],
    ["\u00a0１２,  with karma,\tagainst 9\u200b", [12, true, 9]],
    ["12vs9", [12, false, 9]],
    ["12k", [12, true, null]],
  ])("parses %j", (text, [step, karma, difficulty]) =>
    expect(parseStepCommand(text)).toMatchObject({ step, karma, difficulty }),
  );

  test("parses an explicit Karma die", () =>
    expect(parseStepCommand("7 karma D8 vs 5")).toEqual({ step: 7, karma: true, karmaStep: 5, difficulty: 5 }));

  test.each([
    ["", /Type a step/],
    ["twelve", /Type a step/],
    ["12 vs", /Type a step/],
    ["12 13", /Type a step/],
    ["0", /from 1 to 1000/],
    ["2.5", /whole number/],
    ["12 vs -1", /^Difficulty/],
  ])("rejects %j", (text, message) => expect(() => parseStepCommand(text)).toThrow(message));
});
