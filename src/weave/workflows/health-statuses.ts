import { getAutomaticEffectId } from "../../core/health-state.ts";
import { createLocalizedLabel } from "../../core/terms.ts";
import { toActiveEffectData } from "../../data/effects.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { writeFenced } from "../../operations/fencing.ts";
import { deleteStaleStatusEffects, saveHealthState } from "../../operations/health-statuses.ts";
import { getWeaveActorSnapshot } from "../data/snapshots.ts";
import { getIncapacitatingStatus } from "../rules/hit-locations.ts";

/**
 * Sets the statuses of a caster or a mob if its health state has changed, so that a manual status survives other
 * changes. Saves the state last, so that an interrupted call is repeated. Call it in the actor's queue.
 */
export async function reconcileWeaveStatuses(actor: AnyActor): Promise<void> {
  const snapshot = getWeaveActorSnapshot(actor);
  const status = getIncapacitatingStatus(snapshot);
  const healthState = status ?? "standing";
  const previousState = snapshot.play.healthState;
  await deleteStaleStatusEffects(actor, healthState);
  if (healthState === previousState) return;
  if (previousState && previousState !== "standing") await actor.toggleStatusEffect(previousState, { active: false });
  if (previousState && status && !actor.statuses.has(status)) {
    const label = createLocalizedLabel(`Status.${status}`);
    const effect = { id: getAutomaticEffectId(status), label, img: "", statuses: [status], timed: null };
    await writeFenced(actor, (options) =>
      actor.createEmbeddedDocuments("ActiveEffect", [toActiveEffectData(effect)], { ...options, keepId: true }),
    );
  }
  await saveHealthState(actor, healthState);
}
