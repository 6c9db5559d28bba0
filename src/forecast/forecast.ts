import { parseInteger } from "../core/parsing.ts";
import { ActionError } from "../core/action-error.ts";
import { createLocalizedLabel, createLiteralLabel } from "../core/terms.ts";
import { hasStatus } from "../rules/actor-snapshot.ts";
import { hasIncapacitatingStatus } from "../rules/changes/effects.ts";
import { ROUND_SECONDS } from "../rules/tables/combat.ts";
import { mapFromKeys } from "../rules/constants.ts";
import { createSeededDice } from "./seeded-dice.ts";
import { estimateProportion, type Estimate, estimateMean } from "./estimates.ts";
import { FightSimulator } from "./fight-simulator.ts";
import { type CombatantConfig, SimulatedCombatant } from "./combatant.ts";
import { MemoCache } from "./memo-cache.ts";
import { advanceEffectTime } from "./state-cache.ts";
import { type Tactic, chooseTactic } from "./tactics.ts";

export const FORECAST_LIMITS = {
  fighters: 60,
  attacks: 12,
  fights: { min: 100, max: 100_000 },
  seed: { min: 0, max: 999_999_999 },
  /** A fight still undecided after this many rounds is a draw. */
  rounds: 50,
};

/** The maximum number of cached results. It bounds memory use regardless of the number of fights. */
const CACHE_CAPACITY = 50_000;

export const FORECAST_SIDES = ["party", "opponents"] as const;
export type ForecastSide = (typeof FORECAST_SIDES)[number];
export const CASUALTY_KINDS = ["wounded", "fallen", "dead"] as const;
type CasualtyKind = (typeof CASUALTY_KINDS)[number];

export interface ForecastEncounter {
  sides: readonly [party: readonly CombatantConfig[], opponents: readonly CombatantConfig[]];
  /** `fights` and `seed` are raw input. */
  fights: unknown;
  seed: unknown;
  /** If false, every combatant starts with no Karma. */
  karma: boolean;
  focus: boolean;
  /** The world time in seconds, from which the combatants' effects expire. */
  now: number;
}

export interface ForecastReport {
  fights: number;
  victory: Estimate;
  draw: Estimate;
  defeat: Estimate;
  /** The probability that at least one party member suffers each kind of casualty. */
  anyone: Record<CasualtyKind, Estimate>;
  rounds: Estimate;
  /** The probability that a fight lasts 1, 2, 3… rounds. */
  lengths: Estimate[];
  /** Casualty probabilities for each party member, in order. The dead also count as fallen. */
  fates: Record<CasualtyKind, Estimate>[];
}

export function requireCombatantLimit(combatantCount: number): void {
  if (combatantCount > FORECAST_LIMITS.fighters)
    throw new ActionError("tooManyFighters", { max: FORECAST_LIMITS.fighters });
}

/** Copies `config` for the simulation. Each copy of one actor gets a unique uuid. */
function copyCombatantConfig(
  config: CombatantConfig,
  { karma, now }: ForecastEncounter,
  usedUuids: Set<string>,
): CombatantConfig {
  const { snapshot, attacks } = config;
  if (attacks > FORECAST_LIMITS.attacks)
    throw new ActionError("tooManyAttacks", { name: createLiteralLabel(snapshot.name), max: FORECAST_LIMITS.attacks });
  const uuid = usedUuids.has(snapshot.uuid) ? `${snapshot.uuid}#${usedUuids.size}` : snapshot.uuid;
  usedUuids.add(uuid);
  const play = { ...snapshot.play, karma: karma ? snapshot.play.karma : 0, healthState: undefined };
  const effects = advanceEffectTime(snapshot.effects, now, (FORECAST_LIMITS.rounds + 1) * ROUND_SECONDS);
  return { ...config, snapshot: { ...snapshot, uuid, play, effects } };
}

/**
 * Creates the combatants. Identical creatures share their cached states, unless a talent or an effect could distinguish
 * them.
 */
function createCombatants(
  participants: { config: CombatantConfig; side: 0 | 1; tactic: Tactic }[],
  cache: MemoCache,
): SimulatedCombatant[] {
  const effectsJson = JSON.stringify(participants.map(({ config }) => config.snapshot.effects));
  const combatantsByKey = new Map<string, SimulatedCombatant>();
  return participants.map(({ config, side, tactic }) => {
    const { snapshot, attacks } = config;
    const isDistinct =
      snapshot.abilities.length > 0 ||
      effectsJson.includes(snapshot.uuid) ||
      participants.some((participant) => participant.tactic.distinguishesOpponents);
    const key = isDistinct ? snapshot.uuid : JSON.stringify([side, attacks, { ...snapshot, uuid: "", name: "" }]);
    const combatant = new SimulatedCombatant(config, side, tactic.attackMethods, cache, combatantsByKey.get(key));
    combatantsByKey.set(key, combatant);
    return combatant;
  });
}

const createCasualtyCounts = () => ({ wounded: 0, fallen: 0, dead: 0 });

/** Simulates an encounter one round at a time, and stores only aggregate counts. */
export class Forecast {
  readonly requestedFightCount: number;
  readonly combatants: SimulatedCombatant[];
  /** In the order of `combatants`. */
  readonly tactics: Tactic[];
  played = 0;
  readonly #simulator: FightSimulator;
  readonly #party: { combatant: SimulatedCombatant; casualtyCounts: Record<CasualtyKind, number> }[];
  readonly #anyCasualtyCounts = createCasualtyCounts();
  readonly #fightCountsByLength: number[] = [];
  #victoryCount = 0;
  #defeatCount = 0;

  constructor(encounter: ForecastEncounter, { createDice = createSeededDice, cacheCapacity = CACHE_CAPACITY } = {}) {
    const { sides, fights, seed, focus } = encounter;
    requireCombatantLimit(sides[0].length + sides[1].length);
    this.requestedFightCount = parseInteger(fights, "Forecast.fights", FORECAST_LIMITS.fights);
    const dice = createDice(parseInteger(seed, "Forecast.seed", FORECAST_LIMITS.seed));
    const cache = new MemoCache(cacheCapacity, dice);
    const usedUuids = new Set<string>();
    const participants = ([0, 1] as const).flatMap((side) => {
      if (sides[side].every(({ snapshot }) => hasIncapacitatingStatus(snapshot.effects)))
        throw new ActionError("nobodyStanding", { side: createLocalizedLabel(`Forecast.${FORECAST_SIDES[side]}`) });
      const tactics = new Map<CombatantConfig, Tactic>();
      return sides[side].map((sourceConfig) => {
        const config = copyCombatantConfig(sourceConfig, encounter, usedUuids);
        const tactic = tactics.get(sourceConfig) ?? chooseTactic(config, sides[side ? 0 : 1]);
        tactics.set(sourceConfig, tactic);
        return { config, side, tactic };
      });
    });
    this.tactics = participants.map(({ tactic }) => tactic);
    this.combatants = createCombatants(participants, cache);
    this.#simulator = new FightSimulator(this.combatants, { dice, cache, focus, maxRounds: FORECAST_LIMITS.rounds });
    this.#party = this.combatants
      .filter(({ side }) => !side)
      .map((combatant) => ({ combatant, casualtyCounts: createCasualtyCounts() }));
  }

  get tests(): number {
    return this.combatants.reduce((total, { testCount }) => total + testCount, 0);
  }

  /** Simulates rounds until a fight ends. */
  simulateFight(): void {
    for (const initialCount = this.played; this.played === initialCount;) this.simulateRound();
  }

  simulateRound(): void {
    const result = this.#simulator.simulateRound();
    if (!result) return;
    const { winner, rounds } = result;
    this.played += 1;
    this.#victoryCount += Number(winner === 0);
    this.#defeatCount += Number(winner === 1);
    this.#fightCountsByLength[rounds - 1] = (this.#fightCountsByLength[rounds - 1] ?? 0) + 1;
    const anyCasualty = createCasualtyCounts();
    for (const { combatant, casualtyCounts } of this.#party) {
      const { snapshot, isStanding } = combatant.state;
      if (snapshot.play.wounds > combatant.config.snapshot.play.wounds)
        casualtyCounts.wounded += anyCasualty.wounded = 1;
      if (!isStanding) casualtyCounts.fallen += anyCasualty.fallen = 1;
      if (hasStatus(snapshot, "dead")) casualtyCounts.dead += anyCasualty.dead = 1;
    }
    for (const kind of CASUALTY_KINDS) this.#anyCasualtyCounts[kind] += anyCasualty[kind];
  }

  /** Returns the estimates from the fights simulated so far. */
  getReport(): ForecastReport {
    const estimateFromCount = (count: number) => estimateProportion(count, this.played);
    const estimateCasualties = (counts: Record<CasualtyKind, number>) =>
      mapFromKeys(CASUALTY_KINDS, (kind) => estimateFromCount(counts[kind]));
    const lengths = Array.from(this.#fightCountsByLength, (count: number | undefined) => count ?? 0);
    return {
      fights: this.played,
      victory: estimateFromCount(this.#victoryCount),
      draw: estimateFromCount(this.played - this.#victoryCount - this.#defeatCount),
      defeat: estimateFromCount(this.#defeatCount),
      anyone: estimateCasualties(this.#anyCasualtyCounts),
      rounds: estimateMean(lengths),
      lengths: lengths.map(estimateFromCount),
      fates: this.#party.map(({ casualtyCounts }) => estimateCasualties(casualtyCounts)),
    };
  }
}
