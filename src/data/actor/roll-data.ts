import { sumValues } from "../../core/terms.ts";
import { getRating, type ActorSnapshot } from "../../rules/actor-snapshot.ts";
import { ATTRIBUTES, DEFENSES, mapFromKeys } from "../../rules/constants.ts";

const ROLL_DATA_RATINGS = [
  ...DEFENSES,
  "physicalArmor",
  "mysticArmor",
  "deathRating",
  "unconsciousness",
  "woundThreshold",
  "recoveryTests",
] as const;

/** Builds the documented `@…` values. They are a copy, so a formula or macro cannot change the actor through them. */
export function buildRollData(snapshot: ActorSnapshot): Record<string, unknown> {
  const { values, steps, play } = snapshot;
  // Sort skills before talents, then by ascending rank, so that the highest-ranked talent of each `contentId`
  // overwrites the others.
  const abilities = snapshot.abilities.toSorted(
    (a, b) => a.source.localeCompare(b.source) || a.data.rank - b.data.rank,
  );
  return {
    ...mapFromKeys(ATTRIBUTES, (name) => ({ ...(values && { value: values[name].value }), step: steps[name] })),
    ...mapFromKeys(ROLL_DATA_RATINGS, (name) => snapshot.ratings[name]?.value ?? null),
    damage: play.damage,
    wounds: play.wounds,
    movement: { combat: getRating(snapshot, "combatMove"), full: getRating(snapshot, "fullMove") },
    circle: snapshot.circle,
    karma: { value: play.karma, max: getRating(snapshot, "karmaMax"), step: getRating(snapshot, "karmaStep") },
    legend: snapshot.legend,
    talents: Object.fromEntries(
      abilities.map(({ contentId, data, base }) => [contentId, { rank: data.rank, step: sumValues(base ?? []) }]),
    ),
  };
}
