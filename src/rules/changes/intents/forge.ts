import { ActionError } from "../../../core/action-error.ts";
import { filterByType } from "../../item-snapshot.ts";
import type { IntentHandler } from "../intent-handler.ts";

/** One forging attempt, of at most `limit` per weapon, which adds `steps` to the weapon's damage. */
export interface ForgeIntent {
  kind: "forge";
  item: string;
  steps: number;
  limit: number;
}

export const forgeHandler: IntentHandler<ForgeIntent> = {
  canTarget: false,
  apply(draft, { item, steps, limit }) {
    const weapon = filterByType(draft.snapshot.items, "weapon").find(({ id }) => id === item);
    if (!weapon) throw new ActionError("missing.weapon", { id: item });
    const { forged, forgings } = weapon.data;
    // The attempt (`steps` = 0) is counted first, as a cost. A success then adds its steps, immediately or when the GM
    // applies it.
    const attemptCount = draft.otherChanges.forged?.[item]?.to.forgings ?? forgings + Number(!steps);
    if (!steps && attemptCount > limit) throw new ActionError("forgedOut", { item: weapon.name, limit });
    draft.otherChanges.forged = {
      [item]: { from: { forged, forgings }, to: { forged: forged + steps, forgings: attemptCount } },
    };
    draft.addSummary(steps ? "forged" : "forging", steps || attemptCount, weapon.name);
  },
};
