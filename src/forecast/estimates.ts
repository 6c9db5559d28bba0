/** A value estimated from a sample, with its 95% confidence interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const Z_SCORE_95 = 1.96;

/** Estimates a probability with the Wilson score interval, which stays accurate when `count` is near 0 or `trials`. */
export function estimateProportion(count: number, trials: number): Estimate {
  const spread = Z_SCORE_95 * Math.sqrt((count * (trials - count)) / trials + Z_SCORE_95 ** 2 / 4);
  const [low = 0, high = 1] = [-spread, spread].map(
    (offset) => (count + Z_SCORE_95 ** 2 / 2 + offset) / (trials + Z_SCORE_95 ** 2),
  );
  return { value: count / trials, low: count ? low : 0, high: count < trials ? high : 1 };
}

/** Estimates the mean of the values 1, 2, 3…, where `counts[i]` is the frequency of `i + 1`. */
export function estimateMean(counts: readonly number[]): Estimate {
  const sumWeighted = (getTerm: (value: number) => number) =>
    counts.reduce((total, count, index) => total + count * getTerm(index + 1), 0);
  const trials = sumWeighted(() => 1);
  const value = sumWeighted((sample) => sample) / trials;
  const margin =
    Z_SCORE_95 * Math.sqrt(sumWeighted((sample) => (sample - value) ** 2) / Math.max(1, trials - 1) / trials);
  return { value, low: value - margin, high: value + margin };
}
