import type { EffectSnapshot } from "../rules/effect-snapshot.ts";
import { compareInitiative } from "../rules/combat/turn-order.ts";
import { isExpiredAt, isSustainedBy } from "../rules/changes/effects.ts";
import type { Intent } from "../rules/changes/intents.ts";
import { type SimulatedTestResult, TestRoller, type CachedTest } from "./test-roller.ts";
import type { RandomSource } from "./seeded-dice.ts";
import type { IntentBatch, SimulatedCombatant } from "./combatant.ts";
import type { MemoCache } from "./memo-cache.ts";
import { TestPlanner } from "./test-planner.ts";
import { SIMULATION_TIME } from "./state-cache.ts";

export interface SimulationOptions {
  dice: RandomSource;
  cache: MemoCache;
  /** A fight still undecided after this many rounds is a draw. */
  maxRounds: number;
  /** Whether each side concentrates its attacks on one opponent at a time. */
  focus: boolean;
}

/** Removes the statuses that a GM would remove after the first round. */
const CLEAR_OPENING_STATUSES: Intent[] = [
  { kind: "status", status: "surprised", active: false },
  { kind: "status", status: "fullCover", active: false },
];
const ABANDON_CASTING: Intent[] = [{ kind: "magic", step: { what: "abandon" } }];
const hasExpired = isExpiredAt(SIMULATION_TIME.now);
const isStanding = (combatant: SimulatedCombatant) => combatant.state.isStanding;

/**
 * Simulates fights. It makes the choices that players would make and applies the results; every roll and consequence
 * comes from the rules.
 */
export class FightSimulator {
  readonly #combatants: readonly SimulatedCombatant[];
  readonly #options: SimulationOptions;
  readonly #roller: TestRoller;
  readonly #planner: TestPlanner;
  readonly #clearOpeningBatch: IntentBatch | null;
  #round = 0;
  #turnOrder: SimulatedCombatant[] = [];
  #standingBySide: [SimulatedCombatant[], SimulatedCombatant[]] = [[], []];

  constructor(combatants: readonly SimulatedCombatant[], options: SimulationOptions) {
    this.#combatants = combatants;
    this.#options = options;
    this.#roller = new TestRoller(options.cache);
    this.#planner = new TestPlanner(this.#roller, options.cache);
    this.#clearOpeningBatch = this.#roller.getBatch(CLEAR_OPENING_STATUSES);
  }

  #startFight(): void {
    const order: SimulatedCombatant[] = (this.#turnOrder = []);
    this.#standingBySide = [[], []];
    for (const combatant of this.#combatants) {
      const swapIndex = this.#options.dice.pick(order.length + 1);
      order.push(order[swapIndex] ?? combatant);
      order[swapIndex] = combatant;
    }
    order.forEach((combatant, index) => {
      combatant.resetState();
      combatant.id = String(index);
      if (isStanding(combatant)) this.#standingBySide[combatant.side].push(combatant);
    });
  }

  /**
   * Simulates one round. Returns the result if the fight ends, and the next call then starts a new fight; otherwise
   * returns null. `winner` is null for a draw.
   */
  simulateRound(): { winner: number | null; rounds: number } | null {
    if (!this.#round) this.#startFight();
    const rounds = ++this.#round;
    this.#startRound(rounds);
    for (const combatant of this.#turnOrder) if (isStanding(combatant) && !this.#isOver) this.#takeTurn(combatant);
    if (rounds < this.#options.maxRounds && !this.#isOver) return null;
    this.#round = 0;
    const [party, opponents] = this.#standingBySide;
    return { winner: Boolean(party.length) === Boolean(opponents.length) ? null : party.length ? 0 : 1, rounds };
  }

  get #isOver(): boolean {
    return !this.#standingBySide[0].length || !this.#standingBySide[1].length;
  }

  #startRound(round: number): void {
    const order = (this.#turnOrder = this.#turnOrder.filter(isStanding));
    for (const combatant of order) {
      if (round > 1) combatant.advanceRound();
      if (round === 2 && combatant.state.snapshot.effects.length) this.#commitBatch(combatant, this.#clearOpeningBatch);
      if (combatant.state.hasTimedEffect) this.#endEffects(combatant, hasExpired);
    }
    for (const combatant of order)
      combatant.initiative = isStanding(combatant) ? this.#rollInitiative(combatant) : null;
    order.sort(compareInitiative);
  }

  #rollInitiative(combatant: SimulatedCombatant): number | null {
    const test = this.#planner.getInitiativeTest(combatant);
    return (test && this.#rollTest(combatant, test)?.total) || null;
  }

  #takeTurn(combatant: SimulatedCombatant): void {
    const { surprised, knockedDown } = combatant.state;
    if (surprised) return;
    if (knockedDown) return void this.#commitBatch(combatant, this.#planner.getStandUpBatch(combatant));
    for (
      let remainingAttacks = combatant.config.attacks || 1;
      remainingAttacks > 0 && isStanding(combatant) && !this.#isOver;
    ) {
      const result = this.#performAction(combatant, this.#chooseTarget(combatant));
      // A casting takes the whole round, regardless of `remainingAttacks`.
      if (result?.isAttack) remainingAttacks--;
      else if (!result?.isFreeAction) return;
    }
  }

  #chooseTarget(combatant: SimulatedCombatant): SimulatedCombatant {
    if (combatant.target && isStanding(combatant.target)) return combatant.target;
    const opponents = this.#standingBySide[combatant.side ? 0 : 1];
    return (combatant.target = opponents[
      this.#options.focus ? 0 : this.#options.dice.pick(opponents.length)
    ] as SimulatedCombatant);
  }

  /** Performs the best attack method that is usable now, and resolves any hit. */
  #performAction(combatant: SimulatedCombatant, target: SimulatedCombatant): SimulatedTestResult | null {
    for (const method of combatant.attackMethods) {
      const test = this.#planner.getAttackTest(combatant, target, method);
      if (!test) continue;
      const result = this.#rollTest(combatant, test);
      if (result?.hitKey) this.#resolveHit(combatant, target, test, result);
      if (result) return result;
      // The casting's threads have lapsed, so abandon it and start again.
      if ("spell" in method && combatant.state.snapshot.magic.casting) {
        this.#commitBatch(combatant, this.#roller.getBatch(ABANDON_CASTING));
        return this.#performAction(combatant, target);
      }
    }
    return null;
  }

  /**
   * Resolves a hit by an attack, a counterattack or a spell: the target's reaction, the Damage or Effect Test, and the
   * damage.
   */
  #resolveHit(
    attacker: SimulatedCombatant,
    target: SimulatedCombatant,
    hitTest: object,
    hit: SimulatedTestResult,
  ): void {
    if (isStanding(target) && target.state.hasReaction && this.#tryReaction(target, attacker, hit)) return;
    for (const damageTest of this.#planner.getDamageTests(attacker, target, hitTest, hit)) {
      const damageResult = this.#rollTest(attacker, damageTest);
      if (damageResult)
        return void this.#commitBatch(target, this.#planner.getDamageBatch(attacker, target, hit, damageResult));
    }
  }

  /**
   * Returns whether `combatant` avoids `hit`. A reaction has a cost, so it is tried only if its step is at least the
   * difficulty.
   */
  #tryReaction(combatant: SimulatedCombatant, attacker: SimulatedCombatant, hit: SimulatedTestResult): boolean {
    for (const reaction of this.#planner.getReactions(combatant, attacker, hit)) {
      const difficulty = hit.total + reaction.margin;
      if (reaction.step < difficulty) continue;
      const result = this.#rollTest(
        combatant,
        this.#planner.getReactionTest(combatant, attacker, reaction, difficulty),
      );
      if (result?.hitKey && isStanding(attacker)) this.#resolveHit(combatant, attacker, reaction, result);
      if (result) return result.avoidsHit;
    }
    return false;
  }

  /** Rolls `test` and commits its costs. Returns null, with no change, if they cannot be paid. */
  #rollTest(combatant: SimulatedCombatant, test: CachedTest): SimulatedTestResult | null {
    const result = this.#roller.rollTest(combatant, test);
    if (!this.#commitBatch(combatant, result.rollerBatch)) return null;
    combatant.testCount += 1;
    return result;
  }

  #commitBatch(combatant: SimulatedCombatant, batch: IntentBatch | null): boolean {
    if (!batch) return true;
    const wasStanding = isStanding(combatant);
    if (!combatant.commitBatch(batch)) return false;
    if (wasStanding && !isStanding(combatant)) {
      const side = this.#standingBySide[combatant.side];
      side.splice(side.indexOf(combatant), 1);
      for (const other of this.#turnOrder)
        if (isStanding(other) && other.state.hasTimedEffect) this.#endEffects(other, isSustainedBy(combatant.uuid));
    }
    return true;
  }

  #endEffects(combatant: SimulatedCombatant, shouldEnd: (effect: EffectSnapshot) => boolean): void {
    const effects = combatant.state.snapshot.effects.filter(shouldEnd).map(({ id }) => id);
    if (effects.length) this.#commitBatch(combatant, this.#roller.getBatch([{ kind: "end", effects }]));
  }
}
