/** The public rules API: `earthdawn1e/rules` in Node, and `game.system.api.rules` in Foundry. */
export { calculateOdds as odds } from "./dice/odds.ts";
export { getStepFormula as stepDice } from "./dice/steps.ts";
export { getSuccessLevel as successLevel } from "./dice/success.ts";
