/**
 * Calculates the exact odds of a duel by propagating the probability of every state through each round. It implements
 * the rules as the manual states them and imports nothing, so it is an independent check of the forecast.
 */

/** The die sizes and the modifier of steps 1 to 9. */
const STEP_DICE = [
  [[4], -2],
  [[4], -1],
  [[4], 0],
  [[6], 0],
  [[8], 0],
  [[10], 0],
  [[12], 0],
  [[6, 6], 0],
  [[8, 6], 0],
];
/** The minimum Excellent result against difficulties 1 to 7. */
const EXCELLENT_THRESHOLDS = [4, 6, 8, 10, 11, 13, 15];

const addProbability = (distribution, key, chance) => distribution.set(key, (distribution.get(key) ?? 0) + chance);

const distributionCache = new Map();

/** Returns each possible result of rolling `steps` together, with its probability. */
export function getRollDistribution(...steps) {
  const pools = steps.map((step) => STEP_DICE[Math.max(1, step) - 1]);
  if (distributionCache.has(String(pools))) return distributionCache.get(String(pools));
  const dice = pools.flatMap(([faces]) => faces);
  let sums = new Map([[0, 1]]);
  for (const faces of dice) {
    const nextSums = new Map();
    for (const [sum, chance] of sums)
      for (let value = 1; value < 60; value++)
        if (value % faces) addProbability(nextSums, sum + value, chance / faces ** Math.ceil(value / faces));
    sums = nextSums;
  }
  const modifier = pools.reduce((sum, [, poolModifier]) => sum + poolModifier, 0);
  const outcomes = [...sums].map(([sum, chance]) => ({
    total: Math.max(1, sum + modifier),
    allOnes: sum === dice.length,
    chance,
  }));
  distributionCache.set(
    String(pools),
    outcomes.filter(({ chance }) => chance > 1e-9),
  );
  return distributionCache.get(String(pools));
}

export const getSuccessProbability = (step, difficulty) =>
  getRollDistribution(step).reduce(
    (sum, { total, allOnes, chance }) => sum + (total >= difficulty && !allOnes ? chance : 0),
    0,
  );

const getStepPenalty = ({ wounds, down }) => Math.max(0, wounds - 1) + (down ? 3 : 0);
const isUnconscious = (stats, { damage }) => damage >= stats.unconscious;

/**
 * Calls `visit` with each state that a hit at damage `step` can produce from `state`, and its probability multiplied by
 * `weight`.
 */
function visitDamageOutcomes(stats, state, step, armor, weight, visit) {
  for (const { total, chance } of getRollDistribution(step)) {
    const netDamage = Math.max(0, total - armor);
    const causesWound = netDamage >= stats.threshold;
    const damagedState = {
      ...state,
      damage: Math.min(stats.death, state.damage + netDamage),
      wounds: state.wounds + causesWound,
    };
    const needsKnockdownTest = causesWound && !damagedState.down && !isUnconscious(stats, damagedState);
    const standingProbability = needsKnockdownTest
      ? getSuccessProbability(stats.knockdown - getStepPenalty(damagedState), netDamage - stats.threshold + 3)
      : 1;
    visit(damagedState, weight * chance * standingProbability);
    if (needsKnockdownTest) visit({ ...damagedState, down: true }, weight * chance * (1 - standingProbability));
  }
}

/**
 * Calls `visit` with each pair of attacker and defender states that the turn of `attacker` can produce, and its
 * probability.
 */
function visitTurnOutcomes(attacker, attackerState, defender, defenderState, visit) {
  if (attackerState.down) return visit({ ...attackerState, down: false }, defenderState, 1);
  const stateAfterAttack = { ...attackerState, karma: Math.max(0, attackerState.karma - 1) };
  const defense = defender.defense - (defenderState.down ? 3 : 0);
  const visitDefenderState = (state, chance) => visit(stateAfterAttack, state, chance);
  for (const { total, allOnes, chance } of getRollDistribution(
    attacker.attack - getStepPenalty(attackerState),
    ...(attackerState.karma ? [attacker.karmaStep] : []),
  )) {
    const resolveHit = (state, weight) =>
      visitDamageOutcomes(
        defender,
        state,
        attacker.damage - getStepPenalty(attackerState),
        total >= EXCELLENT_THRESHOLDS[defense - 1] ? 0 : defender.armor,
        weight,
        visitDefenderState,
      );
    const avoidStep = defender.avoid ? Math.max(1, defender.avoid - getStepPenalty(defenderState)) : 0;
    if (allOnes || total < defense) visitDefenderState(defenderState, chance);
    else if (avoidStep < total) resolveHit(defenderState, chance);
    else {
      const strainedState = { ...defenderState, damage: defenderState.damage + 1 };
      visitDefenderState(strainedState, chance * getSuccessProbability(avoidStep, total));
      resolveHit({ ...strainedState, down: true }, chance * (1 - getSuccessProbability(avoidStep, total)));
    }
  }
}

export function calculateDuelOdds(character, opponent) {
  const duelists = [character, opponent];
  const transitionCache = new Map();
  const getTransitions = (side, key) => {
    if (transitionCache.has(side + key)) return transitionCache.get(side + key);
    const states = JSON.parse(key);
    const nextStates = new Map();
    visitTurnOutcomes(
      duelists[side],
      states[side],
      duelists[1 - side],
      states[1 - side],
      (attackerState, defenderState, chance) =>
        addProbability(
          nextStates,
          JSON.stringify(side ? [defenderState, attackerState] : [attackerState, defenderState]),
          chance,
        ),
    );
    const transitions = [...nextStates].map(([nextKey, chance]) => [nextKey, chance, JSON.parse(nextKey)]);
    transitionCache.set(side + key, transitions);
    return transitions;
  };

  const odds = { victory: 0, wounded: 0, fallen: 0, dead: 0, rounds: 0 };
  const initialKey = JSON.stringify(
    duelists.map(({ initialDamage = 0, karma = 0 }) => ({ damage: initialDamage, wounds: 0, down: false, karma })),
  );
  /**
   * Advances each of `states` by one turn of `side`. Adds finished fights to `odds`, and the others to `ongoingStates`,
   * which it returns.
   */
  const advanceTurn = (side, states, round, ongoingStates = new Map()) => {
    for (const [key, weight] of states) {
      for (const [nextKey, chance, [characterState, opponentState]] of weight > 1e-9 ? getTransitions(side, key) : []) {
        const jointProbability = weight * chance;
        if (!isUnconscious(character, characterState) && !isUnconscious(opponent, opponentState))
          addProbability(ongoingStates, nextKey, jointProbability);
        else {
          odds[isUnconscious(character, characterState) ? "fallen" : "victory"] += jointProbability;
          odds.wounded += characterState.wounds ? jointProbability : 0;
          odds.dead += characterState.damage >= character.death ? jointProbability : 0;
          odds.rounds += round * jointProbability;
        }
      }
    }
    return ongoingStates;
  };

  // The winner of initiative ties is chosen once per fight, each side with probability 0.5.
  for (const tieBreaker of [0, 1]) {
    let states = new Map([[initialKey, 0.5]]);
    for (let round = 1; round <= 50; round++) {
      const statesByFirstSide = [new Map(), new Map()];
      for (const [key, weight] of states) {
        const [characterRolls, opponentRolls] = JSON.parse(key).map((state, side) =>
          getRollDistribution(duelists[side].initiative - getStepPenalty(state)),
        );
        let actsFirstProbability = 0;
        for (const a of characterRolls)
          for (const b of opponentRolls)
            if (a.total + tieBreaker > b.total) actsFirstProbability += a.chance * b.chance;
        statesByFirstSide[0].set(key, weight * actsFirstProbability);
        statesByFirstSide[1].set(key, weight * (1 - actsFirstProbability));
      }
      states = new Map();
      for (const side of [0, 1])
        advanceTurn(1 - side, advanceTurn(side, statesByFirstSide[side], round), round, states);
    }
  }
  return odds;
}
