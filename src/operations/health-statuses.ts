import {
  getAutomaticEffectId,
  getStaleEffectIds,
  type HealthState,
  INCAPACITATING_STATUSES,
} from "../core/health-state.ts";
import type { AnyActor } from "./actors.ts";
import { deleteCommitDocuments } from "./embedded-documents.ts";
import { writeFenced } from "./fencing.ts";

/** Writes that every ruleset needs to reconcile statuses. Call them in the actor's queue. */

/** Deletes the automatic effects that contradict `healthState`, and disabled ones, whose ids would block new ones. */
export async function deleteStaleStatusEffects(actor: AnyActor, healthState: HealthState): Promise<void> {
  const effectIds = INCAPACITATING_STATUSES.map(getAutomaticEffectId).filter((id) => {
    const effect = actor.effects.get(id);
    return effect && (effect.disabled || getStaleEffectIds(healthState).includes(id));
  });
  await deleteCommitDocuments(actor, "ActiveEffect", effectIds);
}

export async function saveHealthState(actor: AnyActor, healthState: HealthState): Promise<void> {
  await writeFenced(actor, (options) =>
    actor.update({ system: { play: { healthState } } } as Actor.UpdateData, options),
  );
}
