import {
  getAutomaticEffectId,
  getStaleEffectIds,
  type HealthState,
  INCAPACITATING_STATUSES,
} from "../../core/health-state.ts";
import { createLocalizedLabel, createTerm, sumValues } from "../../core/terms.ts";
import type { ActorSnapshot } from "../actor-snapshot.ts";
import { filterModifiers } from "../automation/modifier.ts";
import type { EffectSnapshot } from "../effect-snapshot.ts";
import type { ActorChange } from "./actor-change.ts";
import { Draft } from "./draft.ts";
import { endEffects, hasIncapacitatingStatus, isSustainedBy } from "./effects.ts";

/** Keeps the unconscious and dead statuses in agreement with damage and ratings, except where the GM overrides them. */

/** Derives the ratings that the actor will have once `draft` is saved, with its changes to items and attributes. */
export type RatingsDeriver = (draft: Draft) => ActorSnapshot["ratings"];

/** Returns the rating `ratingName`, adjusted by the bonuses of the effects that `draft` adds and removes. */
function estimateRating({ snapshot, effects }: Draft, ratingName: "deathRating" | "unconsciousness"): number {
  const sumBonuses = (effectList: readonly EffectSnapshot[]) =>
    sumValues(
      filterModifiers(
        effectList.flatMap(({ timed }) => timed?.modifiers ?? []),
        ratingName,
      ),
    );
  return (snapshot.ratings[ratingName]?.value ?? Infinity) - sumBonuses(snapshot.effects) + sumBonuses(effects);
}

/** Previews and the forecast omit `deriveRatings`, and use the cheaper estimate. */
export function getDraftHealthState(draft: Draft, deriveRatings?: RatingsDeriver): HealthState {
  const { damage, stun } = draft.counters;
  if (!damage) return "standing";
  const ratings = deriveRatings?.(draft);
  const getThreshold = (ratingName: "deathRating" | "unconsciousness") =>
    ratings ? (ratings[ratingName]?.value ?? Infinity) : estimateRating(draft, ratingName);
  if (damage - Math.min(stun, damage) >= getThreshold("deathRating")) return "dead";
  return damage >= getThreshold("unconsciousness") ? "unconscious" : "standing";
}

export const getHealthState = (snapshot: ActorSnapshot): HealthState => getDraftHealthState(new Draft(snapshot));

export const isIncapacitated = (draft: Draft): boolean => getDraftHealthState(draft) !== "standing";

const getReconciledState = (snapshot: ActorSnapshot): HealthState =>
  snapshot.play.healthState || getHealthState(snapshot);

/** A timed effect, such as a sleep spell's, ends by its own rules and never stands in for the status. */
const isUntimedStatus =
  (status: HealthState) =>
  ({ statuses, timed }: EffectSnapshot) =>
    !timed && statuses.includes(status);

/**
 * Returns the state with which format 1 last reconciled the statuses: that of a status that damage added, or else the
 * current one, so that any other disagreement stays as an override.
 */
export function inferReconciledState(snapshot: ActorSnapshot): HealthState {
  const addedByDamage = snapshot.play.records
    .flatMap(({ change }) => (change.deltas.damage && change.added) || [])
    .filter((added) => snapshot.effects.some(({ id }) => id === added.id));
  return (
    INCAPACITATING_STATUSES.findLast((status) => addedByDamage.some(isUntimedStatus(status))) ??
    getHealthState(snapshot)
  );
}

/** Adds the automatic effect of `status`, unless the actor has that status or is dead. */
function addAutomaticEffect(draft: Draft, status: HealthState): void {
  if (status === "standing" || [status, "dead" as const].some((each) => draft.effects.some(isUntimedStatus(each))))
    return;
  const label = createLocalizedLabel(`Status.${status}`);
  draft.effects.push({ id: getAutomaticEffectId(status), label, img: "", statuses: [status], timed: null });
  draft.summary.push(createTerm(label, 1));
}

/** Ends the effects that the actor sustains if it is incapacitated, and returns its state without them. */
function endOwnSustainedEffects(draft: Draft, healthState: HealthState, deriveRatings?: RatingsDeriver): HealthState {
  if (healthState === "standing") return healthState;
  endEffects(draft, isSustainedBy(draft.snapshot.uuid));
  return getDraftHealthState(draft, deriveRatings);
}

function recordHealthState(draft: Draft, previousState: HealthState, healthState: HealthState): void {
  if (healthState !== previousState) draft.otherChanges.healthState = healthState;
  if (draft.effects.length) endEffects(draft, ({ id }) => getStaleEffectIds(healthState).includes(id));
}

/**
 * Sets the statuses when the health state changes or damage increases. A status that the GM set or removed manually
 * survives every other change.
 */
export function reconcileHealthStatuses(draft: Draft, deriveRatings?: RatingsDeriver): void {
  const { snapshot } = draft;
  const previousState = getReconciledState(snapshot);
  let healthState = getDraftHealthState(draft, deriveRatings);
  const shouldSetStatuses = healthState !== previousState || draft.counters.damage > snapshot.play.damage;
  if (shouldSetStatuses) {
    healthState = endOwnSustainedEffects(draft, healthState, deriveRatings);
    if (healthState !== previousState) {
      endEffects(draft, isUntimedStatus(previousState));
      // An effect left by an interrupted attempt is added again, so that this operation's record includes it.
      draft.effects = draft.effects.filter(({ id }) => !getStaleEffectIds("standing").includes(id));
    }
    addAutomaticEffect(draft, healthState);
  }
  recordHealthState(draft, previousState, healthState);

  const wasWaived = previousState !== "standing" && !snapshot.effects.some(isUntimedStatus(previousState));
  if (wasWaived && (shouldSetStatuses || draft.effects.some(isUntimedStatus(previousState))))
    draft.otherChanges.waivedState = previousState;
}

/**
 * Reconciles the statuses of `draft`, to which the inverse of `change` has been applied. `isLatest` is true if no later
 * operation is applied, in which case the GM's overrides from before `change` are restored too.
 */
export function reconcileHealthStatusesAfterUndo(
  draft: Draft,
  { deltas, added, removed = [], waivedState }: ActorChange,
  isLatest: boolean,
  deriveRatings?: RatingsDeriver,
): void {
  const previousState = getReconciledState(draft.snapshot);
  let healthState = getDraftHealthState(draft, deriveRatings);
  // Automatic effects from format 1 have arbitrary ids, so they are recognized by the damage that removed them.
  for (const status of INCAPACITATING_STATUSES)
    if (deltas.damage && status !== healthState)
      endEffects(draft, (effect) => removed.includes(effect) && isUntimedStatus(status)(effect));

  const isWaived = isLatest && healthState === waivedState;
  if (!isWaived && (healthState !== previousState || hasIncapacitatingStatus(added))) {
    if (!draft.effects.some(isUntimedStatus(healthState)))
      healthState = endOwnSustainedEffects(draft, healthState, deriveRatings);
    if (!isLatest && healthState !== previousState) endEffects(draft, isUntimedStatus(previousState));
    endEffects(draft, ({ id }) => getStaleEffectIds(healthState).includes(id));
    addAutomaticEffect(draft, healthState);
  }
  recordHealthState(draft, previousState, healthState);
}
