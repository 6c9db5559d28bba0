import { parseInteger } from "../../core/parsing.ts";
import { LIMITS } from "../limits.ts";
import { getTableRow } from "../tables/lookup.ts";
import { STEP_TABLE } from "../tables/steps.ts";

export interface DicePool {
  /** Largest die first. */
  dice: { count: number; faces: number }[];
  /** Added to the total once, after any bonus dice. Zero or negative. */
  modifier: number;
}

export const MINIMUM_RESULT = 1;
const STEP_INPUT_BOUNDS = { min: -LIMITS.step.max, max: LIMITS.step.max };
const poolCache = new Map<number, DicePool>();

/** For a step beyond `STEP_TABLE`, adds the dice of the table's last step to those of the remainder. */
function buildPool(step: number): DicePool {
  const countByFaces = new Map<number, number>();
  let modifier = 0;
  for (let remainingSteps = step; remainingSteps > 0; remainingSteps -= STEP_TABLE.length) {
    for (const [, count, faces, penalty] of getTableRow(STEP_TABLE, remainingSteps).matchAll(/(\d+)d(\d+)(-\d)?/g)) {
      countByFaces.set(Number(faces), (countByFaces.get(Number(faces)) ?? 0) + Number(count));
      modifier += Number(penalty ?? 0);
    }
  }
  const dice = [...countByFaces].map(([faces, count]) => ({ count, faces })).sort((a, b) => b.faces - a.faces);
  return { dice, modifier };
}

/** Returns the dice of `step`. A step below 1 rolls as step 1. */
export function getStepPool(step: number): DicePool {
  const clampedStep = Math.max(LIMITS.step.min, parseInteger(step, "Word.step", STEP_INPUT_BOUNDS));
  let pool = poolCache.get(clampedStep);
  if (!pool) poolCache.set(clampedStep, (pool = buildPool(clampedStep)));
  return pool;
}

/** Returns the dice of `step` as a formula, such as "1d20+1d4". */
export function getStepFormula(step: number): string {
  const { dice, modifier } = getStepPool(step);
  return dice.map(({ count, faces }) => `${count}d${faces}`).join("+") + (modifier || "");
}
