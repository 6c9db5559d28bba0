import { applyAdvancement } from "../../advancement/apply.ts";
import type { AdvancementRequest } from "../../advancement/requests.ts";
import type { IntentHandler } from "../intent-handler.ts";
import { ActionError } from "../../../core/action-error.ts";
import { requireCanAct } from "../../actor-snapshot.ts";

/** An advancement purchase or training step. With `free`, the GM waives its costs and prerequisites. */
export interface OrderIntent {
  kind: "order";
  order: AdvancementRequest;
  free: boolean;
  /** Real time in milliseconds. */
  at: number;
}

export const orderHandler: IntentHandler<OrderIntent> = {
  canTarget: false,
  requiresGM: ({ free }) => free,
  apply(draft, intent, { now, fight }) {
    if (intent.order.what === "karma" && !intent.free) {
      requireCanAct(draft.snapshot);
      if (fight) throw new ActionError("ritualInCombat", { name: draft.snapshot.name });
    }
    applyAdvancement(draft, intent.order, { ...intent, now });
  },
};
