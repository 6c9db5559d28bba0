import { getTableRow } from "../tables/lookup.ts";

/** The minimum and maximum Legend per award for each adept, by Circle. Confidence: a later edition. */
const AWARD_TABLE = [
  [25, 75],
  [100, 300],
  [200, 500],
  [250, 700],
  [500, 1500],
  [900, 2700],
  [1650, 4900],
  [2350, 7000],
  [4800, 14_200],
  [8600, 25_800],
  [15_450, 46_350],
  [22_950, 68_850],
  [42_500, 127_500],
  [77_500, 232_500],
  [120_000, 360_000],
] as const;

/** Returns a small, a medium and a large award for the average of `circles`. Circle 0 (no Discipline) is excluded. */
export function suggestAwardsByCircle(circles: readonly number[]) {
  const adeptCircles = circles.filter((circle) => circle > 0);
  const total = adeptCircles.reduce((sum, circle) => sum + circle, 0);
  const circle = Math.round(total / adeptCircles.length) || 1;
  const [minAward, maxAward] = getTableRow(AWARD_TABLE, circle);
  return { total, count: adeptCircles.length, circle, amounts: [minAward, (minAward + maxAward) / 2, maxAward] };
}
