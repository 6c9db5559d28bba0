import { MINIMUM_RESULT, getStepPool } from "../rules/dice/steps.ts";
import type { RollResult } from "../rules/dice/success.ts";
import type { RollRequest } from "../rules/checks/perform.ts";

/** The only source of randomness in a forecast. */
export interface RandomSource {
  roll: (request: RollRequest) => RollResult;
  /** Returns an integer from 0 up to, but not including, `count`. */
  pick: (count: number) => number;
}

/**
 * Creates step dice that depend only on `seed`. The generator is Chris Doty-Humphrey's SFC32, which is in the public
 * domain.
 */
export function createSeededDice(seed: number): RandomSource {
  const state = Int32Array.of(0, seed, 0x9e3779b9, 1);
  const pickIndex = (count: number) => {
    const b = state[1] as number;
    const c = state[2] as number;
    const output = ((state[0] as number) + b + (state[3] as number)++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + output;
    return (((output >>> 0) / 2 ** 32) * count) | 0;
  };
  // Discard the first outputs, which are similar for adjacent seeds.
  for (let iteration = 0; iteration < 15; iteration++) pickIndex(1);

  const addStepRoll = (rolled: RollResult, step: number) => {
    const { dice, modifier } = getStepPool(step);
    rolled.total += modifier;
    for (const { count, faces } of dice) {
      for (let remaining = count; remaining > 0;) {
        const face = pickIndex(faces) + 1;
        rolled.total += face;
        if (face > 1) rolled.allOnes = false;
        if (face < faces) remaining--;
        else rolled.bonusDie = true;
      }
    }
  };
  const rollRequest = ({ step, karmaStep }: RollRequest) => {
    const rolled: RollResult = { total: 0, allOnes: true, bonusDie: undefined };
    if (step) addStepRoll(rolled, step);
    if (karmaStep) addStepRoll(rolled, karmaStep);
    rolled.total = Math.max(MINIMUM_RESULT, rolled.total);
    return rolled;
  };
  return { roll: rollRequest, pick: pickIndex };
}
