import { type SuccessLevel, SUCCESS_LEVELS, mapFromKeys } from "../constants.ts";
import { MINIMUM_RESULT, getStepPool } from "./steps.ts";
import { getRollLevel, getSuccessLevel, getSuccessThresholds } from "./success.ts";

export interface Odds {
  success: number;
  levels: Record<SuccessLevel, number>;
}

/** Adds one exploding die to `distribution`, which holds the probability of each sum. */
function addExplodingDie(distribution: number[], faces: number): number[] {
  const nextDistribution = [0];
  let windowSum = 0;
  for (let sum = 1; sum < distribution.length; sum++) {
    // A sliding window sums the non-exploding faces; the highest face continues from an earlier sum in
    // `nextDistribution`.
    windowSum += (distribution[sum - 1] ?? 0) - (sum < faces ? 0 : (distribution[sum - faces] ?? 0));
    nextDistribution.push(Math.max(0, windowSum + (sum < faces ? 0 : (nextDistribution[sum - faces] ?? 0))) / faces);
  }
  return nextDistribution;
}

/**
 * Returns the exact probability of each success level, including bonus dice and the Rule of One. Only sums below the
 * Extraordinary threshold are computed; the remaining probability is the unbounded tail.
 */
export function calculateOdds(test: {
  step: number;
  karmaStep?: number | null;
  difficulty: number;
  /** Added to the result. */
  bonus?: number;
  extraSteps?: readonly number[];
}): Odds {
  const pools = [test.step, ...(test.karmaStep ? [test.karmaStep] : []), ...(test.extraSteps ?? [])].map((step) =>
    getStepPool(step),
  );
  const modifier = pools.reduce((total, pool) => total + pool.modifier, test.bonus ?? 0);
  const thresholds = getSuccessThresholds(test.difficulty);

  let distribution = [1];
  while (distribution.length < Math.max(...thresholds) - modifier) distribution.push(0);
  let diceCount = 0;
  let allOnesProbability = 1;
  for (const { count, faces } of pools.flatMap((pool) => pool.dice)) {
    for (let dieIndex = 0; dieIndex < count; dieIndex++) distribution = addExplodingDie(distribution, faces);
    diceCount += count;
    allOnesProbability /= faces ** count;
  }

  const levels = mapFromKeys(SUCCESS_LEVELS, () => 0);
  let remaining = 1;
  let sum = 0;
  for (const [index, level] of SUCCESS_LEVELS.entries()) {
    const nextThreshold = thresholds[index];
    if (nextThreshold === undefined) levels[level] = Math.max(0, remaining);
    else
      for (; Math.max(MINIMUM_RESULT, sum + modifier) < nextThreshold; sum++) levels[level] += distribution[sum] ?? 0;
    remaining -= levels[level];
  }

  const total = Math.max(MINIMUM_RESULT, diceCount + modifier);
  const levelWithoutRuleOfOne = getSuccessLevel(total, test.difficulty);
  levels[levelWithoutRuleOfOne] = Math.max(0, levels[levelWithoutRuleOfOne] - allOnesProbability);
  levels[getRollLevel({ total, allOnes: true }, test.difficulty)] += allOnesProbability;
  return { success: Math.min(1, levels.average + levels.good + levels.excellent + levels.extraordinary), levels };
}
