import { parseInteger } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel } from "../../core/terms.ts";
import type { CombatantConfig } from "../../forecast/combatant.ts";
import {
  type ForecastEncounter,
  FORECAST_LIMITS,
  requireCombatantLimit,
  type ForecastSide,
  FORECAST_SIDES,
} from "../../forecast/forecast.ts";
import { SITUATIONAL_TALENT_IDS } from "../../forecast/tactics.ts";
import { type AnyActor, getActorName } from "../../operations/actors.ts";
import { resolveEarthdawnActor, getActorSnapshot, findActor, isCharacter, requireActorModel } from "../actors.ts";

/** `count` copies of one actor on one side of a forecast. */
export interface RosterEntry {
  actor: AnyActor;
  side: ForecastSide;
  /** Unvalidated input. */
  count: string;
  excludedIds: Set<string>;
}

export const parseRosterCount = ({ actor, count }: RosterEntry): number =>
  parseInteger(count, createLocalizedLabel("Forecast.count", getActorName(actor)), {
    min: 1,
    max: FORECAST_LIMITS.fighters,
  });

const cloneJson = <Data>(data: Data) => JSON.parse(JSON.stringify(data)) as Data;

/**
 * Creates a combatant from a deep copy of the actor's current data, so that later document updates do not affect it.
 */
function createCombatantConfig({ actor, excludedIds }: RosterEntry): CombatantConfig {
  const model = requireActorModel(actor);
  return {
    snapshot: cloneJson(getActorSnapshot(actor)),
    excludedIds: [...excludedIds],
    derive: model.createSnapshotDeriver(cloneJson),
    attacks: model.getAttackCount(),
  };
}

/** The participants in a forecast. */
export class ForecastRoster {
  #entries: RosterEntry[] = [];

  /** The party's entries and then the opponents', without deleted actors. */
  get entries(): RosterEntry[] {
    this.#entries = this.#entries.flatMap((entry) => {
      const actor = entry.actor.pack ? entry.actor : findActor(entry.actor.uuid);
      return actor ? Object.assign(entry, { actor }) : [];
    });
    return FORECAST_SIDES.flatMap((side) => this.#entries.filter((entry) => entry.side === side));
  }

  findEntry(uuid: string): RosterEntry | undefined {
    return this.#entries.find(({ actor }) => actor.uuid === uuid);
  }

  /** Removes `entry`, or all entries if it is omitted. */
  removeEntry(entry?: RosterEntry): void {
    this.#entries = entry ? this.#entries.filter((otherEntry) => otherEntry !== entry) : [];
  }

  /** Adds one copy of an actor to `side`. If the actor is on the other side, moves it instead. */
  addActor(actorOrToken: unknown, side: ForecastSide): void {
    const actor = resolveEarthdawnActor(actorOrToken);
    if (!actor) throw new ActionError("notAFighter");
    const entry = this.findEntry(actor.uuid);
    if (entry && entry.side !== side) return void (entry.side = side);
    requireCombatantLimit(this.entries.reduce((total, otherEntry) => total + parseRosterCount(otherEntry), 1));
    if (entry) entry.count = String(parseRosterCount(entry) + 1);
    else this.#entries.push({ actor, side, count: "1", excludedIds: new Set(SITUATIONAL_TALENT_IDS) });
  }

  /**
   * Adds the actors that are not listed yet. Player characters and friendly tokens join the party, and all others the
   * opponents.
   */
  addMissingActors(
    actorsOrTokens: readonly (TokenDocument.Implementation | AnyActor | null)[],
    replaceExisting = false,
  ): void {
    const entries = replaceExisting ? [] : this.entries;
    for (const actorOrToken of actorsOrTokens) {
      const actor = resolveEarthdawnActor(actorOrToken);
      if (!actor || entries.some((entry) => entry.actor.uuid === actor.uuid)) continue;
      const isFriendly =
        actorOrToken && "disposition" in actorOrToken && actorOrToken.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
      const side = isFriendly || (isCharacter(actor) && actor.hasPlayerOwner) ? "party" : "opponents";
      requireCombatantLimit(
        entries.push({
          actor,
          side,
          count: "1",
          excludedIds: this.findEntry(actor.uuid)?.excludedIds ?? new Set(SITUATIONAL_TALENT_IDS),
        }),
      );
    }
    this.#entries = entries;
  }

  buildSides(): ForecastEncounter["sides"] {
    const { entries } = this;
    requireCombatantLimit(entries.reduce((total, entry) => total + parseRosterCount(entry), 0));
    const buildSide = (side: ForecastSide) =>
      entries
        .filter((entry) => entry.side === side)
        .flatMap((entry) => Array<CombatantConfig>(parseRosterCount(entry)).fill(createCombatantConfig(entry)));
    return [buildSide("party"), buildSide("opponents")];
  }
}
