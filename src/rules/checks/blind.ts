import { LIMITS } from "../limits.ts";
import { subtractList } from "../changes/draft.ts";
import type { Intent } from "../changes/intents.ts";
import { getRollerIntents, type TestData } from "./test-data.ts";
import type { TestPlan } from "./plan.ts";
import { isBurnConsequence } from "./extra-dice.ts";

/**
 * A blind test must not reveal its result on the roller's sheet, so intents that depend on the dice are deferred until
 * the GM applies them.
 */

const serializeIntents = (intents: readonly Intent[]) => intents.map((intent) => JSON.stringify(intent));

function subtractIntents(intents: readonly Intent[], removals: readonly Intent[]): Intent[] {
  return subtractList(serializeIntents(intents), serializeIntents(removals)).map((text) => JSON.parse(text) as Intent);
}

/**
 * Limits Karma to one point, because the roller cannot see the result and so cannot add Karma until the test succeeds.
 */
export const toBlindPlan = (plan: TestPlan): TestPlan => ({ ...plan, karmaLimit: 1 });

/**
 * Returns the data of a blind test, with `certain` set. `rolledData` is the test data before `finish`, which may derive
 * more from the result.
 */
export function finishBlindTest(rolledData: TestData, finish: (testData: TestData) => TestData): TestData {
  const testData = finish(rolledData);
  if (!rolledData.rolled) return testData;
  const { results } = rolledData;
  const getIntentsForTotal = (total: number) =>
    getRollerIntents(
      finish({
        ...rolledData,
        rolled: { total, allOnes: total === 1 },
        consequences: rolledData.consequences.filter((consequence) => !isBurnConsequence(consequence)),
        results: results && { ...results, scales: { ...results.scales, karma: total } },
      }),
    );
  const intersectIntents = (a: Intent[], b: Intent[]) => subtractIntents(a, subtractIntents(a, b));
  const unconditionalIntents = [getIntentsForTotal(1), getIntentsForTotal(LIMITS.points.max)].reduce(
    intersectIntents,
    getRollerIntents(testData),
  );
  // A cost that a high result would waive, such as the round's action, is still paid.
  return { ...testData, certain: [...rolledData.costs, ...subtractIntents(unconditionalIntents, rolledData.costs)] };
}

/** Returns the intents that apply to the roller as soon as the test is rolled. */
export const getImmediateIntents = (testData: TestData): Intent[] => testData.certain ?? getRollerIntents(testData);

/** Returns the intents of a blind test that wait for the GM, preceded by the roll's `unless` preconditions. */
export function getDeferredIntents(testData: TestData): Intent[] {
  const deferred = testData.certain ? subtractIntents(getRollerIntents(testData), testData.certain) : [];
  return deferred.length ? [...testData.costs.filter(({ kind }) => kind === "unless"), ...deferred] : deferred;
}
