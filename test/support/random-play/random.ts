/** Returns random-choice functions that all draw from `getRandom`, which returns a number in [0, 1). */
export function createRandom(getRandom) {
  const pickElement = (list) => list[Math.floor(getRandom() * list.length)];
  return {
    getRandom,
    pickElement,
    rollChance: (probability) => getRandom() < probability,
    /** Returns an integer from 1 to `max`. */
    rollInteger: (max) => 1 + Math.floor(getRandom() * max),
    shuffleList: (list) =>
      list
        .map((element) => [getRandom(), element])
        .sort(([a], [b]) => a - b)
        .map(([, element]) => element),
  };
}

/** Returns `createRandom` for a linear congruential generator. */
export const createSeededRandom = (seed) =>
  createRandom(() => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32);
