import { memoizeImport } from "../core/memoize-import.ts";
import { StepRoll } from "../dice/step-roll.ts";
import * as rules from "../rules/index.ts";
import type { API_ACTIONS } from "./api-actions.ts";

type ApiActions = typeof API_ACTIONS;

const importActions = memoizeImport(() => import("./api-actions.ts"));

/** Returns a function that imports the implementation of `name` when it is first called. */
const createLazyAction = <Name extends keyof ApiActions>(name: Name) =>
  (async (...args: unknown[]) =>
    Reflect.apply((await importActions()).API_ACTIONS[name], undefined, args) as unknown) as ApiActions[Name];

const actions: ApiActions = {
  clickItem: createLazyAction("clickItem"),
  createCharacter: createLazyAction("createCharacter"),
  rollTalent: createLazyAction("rollTalent"),
  rollAttack: createLazyAction("rollAttack"),
  rollDamage: createLazyAction("rollDamage"),
  setTargets: createLazyAction("setTargets"),
  applyCard: createLazyAction("applyCard"),
  addItem: createLazyAction("addItem"),
  attune: createLazyAction("attune"),
  cast: createLazyAction("cast"),
  applyDamage: createLazyAction("applyDamage"),
  awardLegend: createLazyAction("awardLegend"),
  raiseTalent: createLazyAction("raiseTalent"),
  importStatBlock: createLazyAction("importStatBlock"),
  selfCheck: createLazyAction("selfCheck"),
  newDay: createLazyAction("newDay"),
  undo: createLazyAction("undo"),
};

/** `game.system.api`. Macros depend on these keys, which docs/macros.md documents. */
export const api = { rules: { ...rules }, StepRoll, ...actions };
