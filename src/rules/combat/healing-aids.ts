import { ActionError } from "../../core/action-error.ts";
import { type ActorSnapshot, hasStatus } from "../actor-snapshot.ts";
import { getRemainingRecoveries } from "../changes/usage-limits.ts";
import type { ItemSnapshot } from "../item-snapshot.ts";

/** Throws an `ActionError` if consuming the healing aid `item` would have no effect on the actor. */
export function requireAidHasEffect(snapshot: ActorSnapshot, item: ItemSnapshot<"gear">): void {
  const { aid } = item.data;
  const { name, play, effects } = snapshot;
  if (aid.revives) {
    if (!hasStatus(snapshot, "dead")) throw new ActionError("notDead", { what: item.name });
  } else if (aid.wounds && play.wounds) return;
  else if (aid.freeStep && !getRemainingRecoveries(snapshot)) {
    if (!play.damage) throw new ActionError("noDamage", { name });
  } else if (aid.recoverySteps) {
    if (effects.some(({ timed }) => timed?.group === item.contentId))
      throw new ActionError("aidAlreadyActive", { name, item: item.name });
  } else if (aid.wounds) throw new ActionError("noWounds", { name });
}
