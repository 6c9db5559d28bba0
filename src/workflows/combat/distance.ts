import type { AnyActor } from "../../operations/actors.ts";
import { getDistinctActors, getTargetedActors } from "../actors.ts";

/** Distance measurement on the viewed scene. */

type Token = foundry.canvas.placeables.Token.Implementation;

const YARDS_PER_UNIT: [RegExp, number][] = [
  [/^y/i, 1],
  [/^f/i, 1 / 3],
  [/^m(et.*)?$/i, 1.0936],
];

/**
 * Returns a function that measures yards from the token of `actor`. Returns null with no scene, no token or
 * unrecognized grid units.
 */
function createDistanceMeasurer(actor: AnyActor): ((targetToken: Token) => number) | null {
  const { grid, scene } = canvas;
  const tokens = actor.getActiveTokens();
  const originToken = tokens.find((token) => token.controlled) ?? tokens[0];
  const yardsPerUnit = YARDS_PER_UNIT.find(([unitPattern]) => unitPattern.test(scene?.grid.units ?? ""))?.[1];
  return originToken && yardsPerUnit && grid
    ? (targetToken) => grid.measurePath([originToken.center, targetToken.center], {}).distance * yardsPerUnit
    : null;
}

/**
 * Returns the distance in yards from `actor` to the user's targeted token of `target`, or null if it cannot be
 * measured.
 */
export function measureDistance(actor: AnyActor, target: AnyActor): number | null {
  const targetToken = [...game.user.targets].find((token) => token.actor?.uuid === target.uuid);
  return (targetToken && createDistanceMeasurer(actor)?.(targetToken)) ?? null;
}

/**
 * Returns the other actors whose visible tokens are within `rangeYards`. If distance cannot be measured, returns the
 * user's targets.
 */
export function findActorsInRange(actor: AnyActor, rangeYards: number): AnyActor[] {
  const measureYards = createDistanceMeasurer(actor);
  const nearbyActors = measureYards
    ? getDistinctActors(
        (canvas.tokens?.placeables ?? []).filter(
          (token) => !token.document.hidden && measureYards(token) <= rangeYards,
        ),
      )
    : getTargetedActors();
  return nearbyActors.filter(({ uuid }) => uuid !== actor.uuid);
}
