import { parseOptionalInteger } from "../../core/parsing.ts";
import type { Procedure } from "../../core/procedure.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel, createLiteralLabel, type Term, createTerm, sumValues } from "../../core/terms.ts";
import { getBodyState, countEmptyBoxes, getIncapacitatingStatus } from "./hit-locations.ts";
import type { WeaveCastingPlan } from "./casting.ts";
import type { WeaveAction, AvailableWeaveAction } from "./actions.ts";
import type { WeaveActorSnapshot } from "./snapshot.ts";
import { chooseExpertFaces, applyPoolModifier, type WeavePool, getPoolSize } from "./pool.ts";
import { type WeaveIntent, resolveWeaveIntents } from "./intents.ts";
import { assignSets, compareSets, type DiceResult, type AssignedSet } from "./sets.ts";
import { WEAVE_BOUNDS, DIE_FACE_COUNT } from "./constants.ts";

/** Plans and performs one roll, from building its pool to assigning a set to each action. */

/** A pool that is ready to roll, with the actions that share it. */
export interface PoolSetup {
  deeds: WeaveAction[];
  pool: WeavePool;
  parts: Term[];
  experts: number[];
}

export interface RolledPool extends PoolSetup {
  rolled: number[];
  /** The set assigned to each action in `deeds`, or null. */
  picks: (AssignedSet | null)[];
}

export interface WeaveRollPlan {
  /** The main pool, followed by the spell's own dice if there are any. */
  setups: PoolSetup[];
  casting: Omit<WeaveCastingPlan, "deeds" | "effect" | "costs"> | null;
  costs: WeaveIntent[];
}

export interface WeaveRollData {
  throws: RolledPool[];
  casting: WeaveRollPlan["casting"];
  /**
   * A blind casting is paid for as a success and corrected when the round resolves, so the sheet does not reveal the
   * result.
   */
  blind?: boolean;
}

export interface WeaveRollOptions {
  modifier?: unknown;
  difficulty?: unknown;
  /** The faces for expert dice, as raw input. */
  experts?: string;
}

/** Multiple actions use the smallest of their pools, minus one die for each action after the first. */
function createPoolSetup(deeds: WeaveAction[], modifiers: Term[], experts?: string): PoolSetup {
  const smallest = deeds.reduce((smallestSoFar, action) =>
    getPoolSize(action.pool) < getPoolSize(smallestSoFar.pool) ? action : smallestSoFar,
  );
  const allModifiers = [...modifiers, createTerm("Weave.moreActions", 1 - deeds.length)].filter(({ value }) => value);
  const pool = applyPoolModifier(smallest.pool, sumValues(allModifiers));
  if (!getPoolSize(pool)) throw new ActionError("weave.noDice");
  const excess = getPoolSize(pool) - getPoolSize(smallest.pool) - sumValues(allModifiers);
  const parts = [...smallest.parts, ...allModifiers, ...(excess ? [createTerm("Weave.overTen", excess)] : [])];
  return { deeds, pool, parts, experts: chooseExpertFaces(pool.expert, experts) };
}

/**
 * Validates that a roll is allowed and affordable before any die is rolled. `snapshot` is null for a pool entered in
 * chat.
 */
export function planWeaveRoll(
  snapshot: WeaveActorSnapshot | null,
  castingPlan: WeaveCastingPlan | null,
  chosenActions: (WeaveAction & Partial<AvailableWeaveAction>)[],
  options: WeaveRollOptions = {},
): WeaveRollPlan {
  const status = snapshot && getIncapacitatingStatus(snapshot);
  if (status)
    throw new ActionError("cannotAct", {
      name: createLiteralLabel(snapshot.name),
      status: createLocalizedLabel(`Status.${status}`),
    });
  const difficulty = parseOptionalInteger(options.difficulty, "Word.difficulty", WEAVE_BOUNDS.face) ?? 1;
  const { deeds: castingActions = [], effect, costs: castingCosts = [], ...casting } = castingPlan ?? {};
  const deeds = [
    ...castingActions,
    ...chosenActions.map(({ id: _id, costs: _costs, ...action }) => ({ ...action, difficulty })),
  ];
  const isWinded = snapshot?.kind === "caster" && !countEmptyBoxes(getBodyState(snapshot).torso);
  const modifiers = [
    createTerm("Word.modifier", parseOptionalInteger(options.modifier, "Word.modifier", WEAVE_BOUNDS.modifier) ?? 0),
    createTerm("Weave.winded", -Number(isWinded)),
  ];
  const costs = [...castingCosts, ...chosenActions.flatMap((action) => action.costs ?? [])];
  if (snapshot) resolveWeaveIntents(snapshot, costs);
  return {
    setups: [
      createPoolSetup(deeds, modifiers, options.experts),
      ...(effect ? [createPoolSetup([effect], [], options.experts)] : []),
    ],
    casting: castingPlan && (casting as WeaveRollPlan["casting"]),
    costs,
  };
}

export const getDiceResult = ({ rolled, experts, pool }: Omit<RolledPool, "picks">): DiceResult => ({
  faces: [...rolled, ...experts],
  masters: pool.master,
});
export const getActionDifficulties = ({ deeds }: PoolSetup): number[] => deeds.map(({ difficulty }) => difficulty);

export const acceptsSingleDie = ({ deeds }: PoolSetup): boolean => deeds.length === 1 && deeds[0]?.singleDie === true;

/** Returns the highest die as a set of width 1, or null if the action needs a match or the die misses its difficulty. */
function getSingleDieSet(rolledPool: Omit<RolledPool, "picks">): AssignedSet | null {
  const { faces, masters } = getDiceResult(rolledPool);
  const height = masters ? DIE_FACE_COUNT : Math.max(...faces);
  const [difficulty = 1] = getActionDifficulties(rolledPool);
  return acceptsSingleDie(rolledPool) && height >= difficulty ? { width: 1, height, masters } : null;
}

/** Assigns each action its best set. For a single action, width above its `cap` is ignored when comparing sets. */
function assignBestSets(rolledPool: Omit<RolledPool, "picks">): RolledPool["picks"] {
  const picks = assignSets(getDiceResult(rolledPool), getActionDifficulties(rolledPool));
  const [{ cap } = { cap: 0 }, secondAction] = rolledPool.deeds;
  if (secondAction) return picks;
  const capWidth = ({ width, height }: AssignedSet) => ({ width: Math.min(width, cap), height });
  return [
    getSelectableSets({ ...rolledPool, picks }, 0).sort((a, b) => compareSets(capWidth(a), capWidth(b)))[0] ??
      getSingleDieSet(rolledPool),
  ];
}

/** Creates the intent that begins a casting's freeform effect, if it has one. */
export const createBeginEffectIntents = (
  { shapes }: NonNullable<WeaveRollPlan["casting"]>,
  rounds: number,
): WeaveIntent[] => (shapes ? [{ kind: "begin", effect: { ...shapes, rounds } }] : []);

/**
 * Yields each setup to have its normal dice rolled. Returns the card's data and the intents for the roller's costs and
 * gains.
 */
export function* rollWeavePlan(
  { setups, casting, costs }: WeaveRollPlan,
  blind = false,
): Procedure<PoolSetup, number[], { facts: WeaveRollData; intents: WeaveIntent[] }> {
  const throws: RolledPool[] = [];
  for (const setup of setups) {
    if (throws[0] && !throws[0].picks[0]) break;
    const rolledPool = { ...setup, rolled: yield setup };
    throws.push({ ...rolledPool, picks: assignBestSets(rolledPool) });
  }
  const castingSet = throws[0]?.picks[0];
  const intents = [...costs];
  if (casting) intents.push({ kind: "pay", points: casting.paid[castingSet || blind ? "success" : "failure"] });
  if (casting && castingSet && !blind) intents.push(...createBeginEffectIntents(casting, castingSet.width));
  return { facts: { throws, casting, ...(casting && blind && { blind }) }, intents };
}

/**
 * Returns the assignments after action `index` takes the set of `height`. Returns null if that set is unavailable, or
 * if taking it would change whether a casting succeeded.
 */
export function reassignSets(rolledPool: RolledPool, index: number, height: number): RolledPool["picks"] | null {
  const preferredHeights = rolledPool.picks.map((pick, actionIndex) => (actionIndex === index ? height : pick?.height));
  const picks = assignSets(getDiceResult(rolledPool), getActionDifficulties(rolledPool), preferredHeights, index);
  const changesCastingResult = rolledPool.deeds[0]?.use === "cast" && !picks[0] !== !rolledPool.picks[0];
  return picks[index]?.height === height && !changesCastingResult ? picks : null;
}

/** Returns every set that action `index` can take, highest first. */
export const getSelectableSets = (rolledPool: RolledPool, index: number): AssignedSet[] =>
  Array.from(
    { length: DIE_FACE_COUNT },
    (_, offset) => reassignSets(rolledPool, index, DIE_FACE_COUNT - offset)?.[index] ?? [],
  ).flat();
