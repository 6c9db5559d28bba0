import { findUnmetPrerequisites } from "../../../src/rules/advancement/prerequisites.ts";
import { getWeaveActorSnapshot } from "../../../src/weave/data/snapshots.ts";
import { getIncapacitatingStatus } from "../../../src/weave/rules/hit-locations.ts";
import { getCombat, getTokenActors, isWeaveActor } from "./page-state.ts";

/** Invariants of the world's state, which hold whenever no write is pending. */

const ROUND_SECONDS = 10;

function getExpectedStatus(actor) {
  if (isWeaveActor(actor)) return getIncapacitatingStatus(getWeaveActorSnapshot(actor));
  const { damage, deathRating, unconsciousness } = actor.getRollData();
  if (damage - actor.system.play.stun >= (deathRating ?? Infinity)) return "dead";
  return damage >= (unconsciousness ?? Infinity) ? "unconscious" : null;
}

function findStatusViolations(actor) {
  // A timed effect, such as a spell's, has its status whatever the damage.
  const timedIds = isWeaveActor(actor)
    ? []
    : actor.system.snapshot.effects.flatMap(({ id, timed }) => (timed ? id : []));
  const effects = actor.effects.filter(({ id }) => !timedIds.includes(id));
  const status = ["dead", "unconscious"].find((id) => effects.some(({ statuses }) => statuses.has(id))) ?? null;
  const expectedStatus = getExpectedStatus(actor);
  const name = actor.token?.name ?? actor.name;
  return status === expectedStatus ? [] : [`${name} has the status ${status}, but its damage gives ${expectedStatus}.`];
}

const findPrerequisiteViolations = (actor) =>
  findUnmetPrerequisites(actor.system.snapshot).map(
    ({ key, title }) => `${actor.name} lacks the prerequisite ${key} of "${title}".`,
  );

const getElapsedSeconds = (combat) => ROUND_SECONDS * Math.max(0, (combat?.round ?? 0) - 1);

/** Returns the function that lists the violations. It skips the statuses of the actors in `overriddenUuids`. */
export function startStateAudit(overriddenUuids) {
  let combatStartTime = game.time.worldTime - getElapsedSeconds(getCombat());
  Hooks.on("deleteCombat", (combat) => void (combatStartTime += getElapsedSeconds(combat)));

  function findClockViolations() {
    const expectedTime = combatStartTime + getElapsedSeconds(getCombat());
    const { worldTime } = game.time;
    return worldTime === expectedTime ? [] : [`The world time is ${worldTime}, but the rounds give ${expectedTime}.`];
  }

  return () => [
    ...getTokenActors()
      .filter(({ uuid }) => !overriddenUuids.has(uuid))
      .flatMap(findStatusViolations),
    ...getTokenActors()
      .filter(({ type }) => type === "character")
      .flatMap(findPrerequisiteViolations),
    ...findClockViolations(),
  ];
}
