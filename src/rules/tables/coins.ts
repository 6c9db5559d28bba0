/** Each coin's value in copper. Confidence: one source. */
export const COIN_TABLE = {
  copper: 1,
  silver: 10,
  gold: 100,
  earth: 1000,
  water: 1000,
  air: 10_000,
  fire: 10_000,
  orichalcum: 100_000,
};
