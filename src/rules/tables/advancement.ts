/** Every Legend price list is a slice of this series. */
const PRICE_SERIES = [
  100, 200, 300, 500, 800, 1300, 2100, 3400, 5500, 8900, 14_400, 23_300, 37_700, 61_000, 98_700, 159_700, 258_400,
  418_100,
];

/** Legend for each rank of a talent of Circles 1-4, 5-8, 9-12 and 13-15. Confidence: one source. */
export const TALENT_PRICES = [0, 1, 2, 3].map((tier) => PRICE_SERIES.slice(tier, tier + 15));
export const CIRCLES_PER_TIER = 4;

/** Legend for each skill rank, the training time (one week per rank sought) and the wage. Confidence: one source. */
export const SKILL_PRICES = PRICE_SERIES.slice(1, 11);
export const SILVER_PER_WEEK_AND_TRAINER_RANK = 25;

/** Legend for each successive increase of one attribute. Confidence: one source. */
export const ATTRIBUTE_PRICES = PRICE_SERIES.slice(4, 9);

/** Rank 1 of a second, third or later Discipline's talents, by the lowest Circle held. Confidence: a later edition. */
export const NEW_DISCIPLINE_PRICES = [1, 2, 3].map((offset) => PRICE_SERIES.slice(offset, offset + 5).reverse());
export const STUDY_HOURS_PER_TALENT = 40;

/** Total Legend for each level of Legendary Status. Confidence: recalled. */
export const LEGENDARY_STATUS_THRESHOLDS = [10_000, 40_000, 160_000, 640_000, 2_560_000];

/** The constants from here on are from the rulebook. The next two are for Circles 2 to 15. */
export const CIRCLE_MINIMUM_RANKS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 11, 12, 12, 13];
export const INSTRUCTOR_FEES = [200, 300, 500, 800, 1000, 1500, 2000, 2500, 3500, 5000, 7500, 10_000, 15_000, 20_000];
/** Circle N requires N plus this many talents. */
export const CIRCLE_EXTRA_TALENTS = 3;

export const TRAINING_RULES = { hours: 40, days: 21 };
export const COIN_GRACE_DAYS = 7;
export const GHOST_MASTER_RULES = { circle: 5, nights: 3, portalFrom: 5 };
