/**
 * Public exports of `earthdawn1e/weave` and `game.system.api.weave`. The names are documented in docs/weave.md and must
 * not change.
 */
export { getWeavePointCost as weavePointCost } from "./casting-cost.ts";
export { findSets as sets } from "./sets.ts";
