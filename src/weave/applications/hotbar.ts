import type { AnyActor } from "../../operations/actors.ts";
import { getWeaveClock } from "../workflows/roll.ts";
import { getWeaveActorSnapshot } from "../data/snapshots.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLiteralLabel } from "../../core/terms.ts";
import { getAvailableWeaveActions } from "../rules/actions.ts";
import { isSameName } from "../rules/spells.ts";
import { openWeaveSpellDialog, startWeaveActionRoll } from "./roll-dialogs.ts";

/**
 * Casts a spell or uses an item from the hotbar, for the first of `candidateActors` that has an item with this `id`, or
 * with this `type` and `name`.
 */
export function useWeaveItem(
  { id, type, name }: { id: string; type: string; name: string },
  candidateActors: AnyActor[],
  event?: MouseEvent,
): Promise<unknown> {
  for (const actor of candidateActors) {
    const item =
      actor.items.get(id) ??
      actor.items.find((candidate) => candidate.type === type && isSameName(candidate.name, name));
    if (!item?.id) continue;
    if (type === "weaveSpell") return openWeaveSpellDialog(actor, item.id);
    const action = getAvailableWeaveActions(getWeaveActorSnapshot(actor), getWeaveClock(actor)).find((candidate) =>
      [item.id, `weapon-${item.id}`].includes(candidate.id),
    );
    if (!action) throw new ActionError("weave.nothingToRoll", { item: createLiteralLabel(item.name) });
    return startWeaveActionRoll(actor, action.id, event);
  }
  throw new ActionError("notHeld", { item: createLiteralLabel(name) });
}
