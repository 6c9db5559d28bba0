/**
 * Confidence: the rulebook, except the 66 `points` and the attribute value costs (two sources), and `silver` (one
 * source).
 */
export const CREATION_RULES = {
  points: 66,
  values: { min: 2, max: 18 },
  rankPoints: 8,
  maxRank: 3,
  knowledgeRanks: 2,
  spellCircles: 2,
  silver: 120,
};

/** The point cost of each attribute value from 2 to 18. */
export const ATTRIBUTE_VALUE_COSTS = [-3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 8, 10, 13, 16, 19, 21, 23];

/** Number of D6 rolled per attribute value, of which the lowest is dropped. Confidence: one source. */
export const DICE_PER_ATTRIBUTE = 4;
