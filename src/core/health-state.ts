import { createStableId } from "./ids.ts";

export const INCAPACITATING_STATUSES = ["unconscious", "dead"] as const;
export type IncapacitatingStatus = (typeof INCAPACITATING_STATUSES)[number];

/** The state that an actor's damage implies. Its statuses differ from it if the GM has overridden them. */
export type HealthState = "standing" | IncapacitatingStatus;

/** The state with which the statuses were last reconciled. It is "" for a damaged actor from format 1, until adopted. */
export type StoredHealthState = HealthState | "";

/** Returns the id of the effect that damage causes. It distinguishes that effect from a status that was set manually. */
export const getAutomaticEffectId = (status: IncapacitatingStatus): string => createStableId("health", status);

/** Returns the ids of the automatic effects that must not exist in `healthState`. */
export const getStaleEffectIds = (healthState: HealthState): string[] =>
  INCAPACITATING_STATUSES.filter((status) => status !== healthState).map(getAutomaticEffectId);
