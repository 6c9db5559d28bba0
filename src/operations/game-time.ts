import type { GameTime } from "../core/game-time.ts";
import type { AnyActor } from "./actors.ts";

export function findCombatant(actor: AnyActor): Combatant.Implementation | undefined {
  for (const combat of game.combats.filter(({ started }) => started)) {
    const combatant = combat.combatants.find((candidate) => candidate.actor?.uuid === actor.uuid);
    if (combatant) return combatant;
  }
  return undefined;
}

export const createRoundGameTime = (fight: string, roundNumber: number, now: number): GameTime => ({
  now,
  fight,
  round: `${fight}.${roundNumber}`,
});

export function getGameTime(actor: AnyActor): GameTime {
  const combat = findCombatant(actor)?.combat;
  const now = game.time.worldTime;
  return combat ? createRoundGameTime(combat.id ?? "", combat.round, now) : { now, fight: "", round: "" };
}
