import { parseInteger } from "../../core/parsing.ts";
import { LIMITS } from "../limits.ts";
import { getTableRow } from "../tables/lookup.ts";
import { SUCCESS_TABLE } from "../tables/success.ts";
import { type SuccessLevel, SUCCESS_LEVELS } from "../constants.ts";

/** The result of a step roll. */
export interface RollResult {
  total: number;
  /** Whether every die, including the Karma die, rolled 1. */
  allOnes: boolean;
  /** Set if any die rolled its highest face. */
  bonusDie?: true;
}

const RESULT_BOUNDS = { min: -1e9, max: 1e9 };

/** Returns the minimum result of each level above Poor. Beyond `SUCCESS_TABLE`, the offsets of its last row apply. */
export function getSuccessThresholds(difficulty: number): number[] {
  const average = parseInteger(difficulty, "Word.difficulty", LIMITS.difficulty);
  const offset = Math.max(0, average - SUCCESS_TABLE.length);
  const [poorMax, good, excellent, extraordinary] = getTableRow(SUCCESS_TABLE, average);
  return [poorMax + offset + 1, average, good + offset, excellent + offset, extraordinary + offset];
}

export function getSuccessLevel(result: number, difficulty: number): SuccessLevel {
  const value = parseInteger(result, "Word.result", RESULT_BOUNDS);
  return getTableRow(
    SUCCESS_LEVELS,
    getSuccessThresholds(difficulty).filter((threshold) => value >= threshold).length + 1,
  );
}

export const meetsLevel = (level: SuccessLevel, requiredLevel: SuccessLevel): boolean =>
  SUCCESS_LEVELS.indexOf(level) >= SUCCESS_LEVELS.indexOf(requiredLevel);
export const isSuccess = (level: SuccessLevel): boolean => meetsLevel(level, "average");

/** Returns the success level of a roll under the Rule of One: all ones is a failure, regardless of the total. */
export function getRollLevel({ total, allOnes }: RollResult, difficulty: number): SuccessLevel {
  const level = getSuccessLevel(total, difficulty);
  return allOnes && isSuccess(level) ? "failure" : level;
}
