import type { WeavePool } from "./pool.ts";
import { assignSets } from "./sets.ts";
import { DIE_FACE_COUNT, MAX_POOL_SIZE, MIN_SET_WIDTH } from "./constants.ts";
import { acceptsSingleDie, getActionDifficulties, type PoolSetup } from "./roll.ts";

/** Exact odds. Face counts `c` occur in n! / Π c! of the 10ⁿ outcomes, so each face is weighted by 1 / c!. */

const FACTORIALS = [1];
for (let count = 1; count <= MAX_POOL_SIZE; count++) FACTORIALS.push(count * (FACTORIALS.at(-1) ?? 1));
const getInverseFactorial = (count: number) => 1 / (FACTORIALS[count] ?? 1);

/**
 * Returns the probability that no face at or above `difficulty` shows more than `maxWidth` times, expert dice included.
 */
function calculateCumulativeChance(
  diceCount: number,
  experts: readonly number[],
  difficulty: number,
  maxWidth: number,
): number {
  const ways = new Float64Array(diceCount + 1);
  ways[0] = 1;
  for (let face = 1; face <= DIE_FACE_COUNT; face++) {
    const maxCount = face < difficulty ? diceCount : maxWidth - Number(experts.includes(face));
    if (maxCount < 0) return 0;
    for (let used = diceCount; used > 0; used--) {
      let sum = 0;
      for (let count = Math.min(maxCount, used); count >= 0; count--)
        sum += (ways[used - count] ?? 0) * getInverseFactorial(count);
      ways[used] = sum;
    }
  }
  return (ways[diceCount] ?? 0) / getInverseFactorial(diceCount) / DIE_FACE_COUNT ** diceCount;
}

export interface PoolOdds {
  success: number;
  /** The probability of each width, from 2 up, for the widest set that meets the difficulty. */
  widths: { width: number; chance: number }[];
}

export function calculatePoolOdds({ normal, master }: WeavePool, experts: readonly number[], difficulty = 1): PoolOdds {
  const widths = [];
  let previousCumulative = 0;
  for (let maxWidth = 0; maxWidth <= normal + Math.min(1, experts.length); maxWidth++) {
    const cumulative = calculateCumulativeChance(normal, experts, difficulty, maxWidth);
    const chance = cumulative - previousCumulative;
    if (maxWidth + master >= MIN_SET_WIDTH && chance > 1e-12) widths.push({ width: maxWidth + master, chance });
    previousCumulative = cumulative;
  }
  const success = widths.reduce((total, { chance }) => total + chance, 0);
  return { success: success > 1 - 1e-12 ? 1 : success, widths };
}

/** Returns the odds of the first action in `setup`, including width 1 for a power of one die. */
export function calculateSetupOdds(setup: PoolSetup): PoolOdds {
  const { pool, experts } = setup;
  const [difficulty = 1] = getActionDifficulties(setup);
  const odds = calculatePoolOdds(pool, experts, difficulty);
  if (!acceptsSingleDie(setup)) return odds;
  const success = pool.master ? 1 : 1 - calculateCumulativeChance(pool.normal, experts, difficulty, 0);
  return { success, widths: [{ width: 1, chance: success - odds.success }, ...odds.widths] };
}

/** Returns the probability that every action gets a set. */
export function calculateAllActionsChance(
  { normal, master }: WeavePool,
  experts: readonly number[],
  difficulties: number[],
): number {
  // Rolls are equivalent if they have the same number of singles and pairs at each difficulty level. Each class keeps
  // one representative in `faces`.
  let rollClasses = [{ used: 0, ways: 1, faces: [] as number[], signature: [] as number[] }];
  for (let face = 1; face <= DIE_FACE_COUNT; face++) {
    const level = difficulties.filter((difficulty) => difficulty <= face).length;
    const nextClasses = new Map<string, (typeof rollClasses)[number]>();
    for (const rollClass of rollClasses) {
      for (let count = 0; rollClass.used + count <= normal; count++) {
        const cappedCount = Math.min(MIN_SET_WIDTH, count + Number(experts.includes(face)));
        const signature = cappedCount
          ? [...rollClass.signature, level * MIN_SET_WIDTH + cappedCount].sort((a, b) => a - b)
          : rollClass.signature;
        const used = rollClass.used + count;
        const key = `${used} ${signature.join()}`;
        const mergedClass = nextClasses.get(key) ?? {
          used,
          ways: 0,
          faces: [...rollClass.faces, ...Array<number>(cappedCount).fill(face)],
          signature,
        };
        mergedClass.ways += rollClass.ways * getInverseFactorial(count);
        nextClasses.set(key, mergedClass);
      }
    }
    rollClasses = [...nextClasses.values()];
  }
  const ways = rollClasses
    .filter(({ used, faces }) => used === normal && assignSets({ faces, masters: master }, difficulties).every(Boolean))
    .reduce((total, rollClass) => total + rollClass.ways, 0);
  return ways / getInverseFactorial(normal) / DIE_FACE_COUNT ** normal;
}
