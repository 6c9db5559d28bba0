/** Input limits. Each is well above the values of normal play; input outside it throws an `ActionError`. */
export const LIMITS = {
  step: { min: 1, max: 1000 },
  modifier: { min: -100, max: 100 },
  difficulty: { min: 1, max: 1000 },
  attribute: { min: 1, max: 60 },
  rank: { min: 0, max: 15 },
  circle: { min: 1, max: 15 },
  points: { min: 0, max: 10_000 },
  legend: { min: 1, max: 100_000_000 },
  targets: 200,
  text: 200,
};
