/**
 * Whether `combatant` takes no turns. `isDefeated` does not cover unconsciousness, because the tracker's defeated
 * button toggles death by negating it.
 */
export const isOutOfAction = (combatant: Combatant.Implementation): boolean =>
  combatant.isDefeated || (combatant.actor?.statuses.has("unconscious") ?? false);
