import { getRating } from "../../actor-snapshot.ts";
import type { Resource } from "../../automation/rule-fields.ts";
import { type IntentHandler, parsePoints } from "../intent-handler.ts";
import { getRemainingRecoveries } from "../usage-limits.ts";

/**
 * Adds `amount`, which may be negative, to `resource`. Karma is capped at its maximum, and only used Recovery Tests are
 * restored. Damage ignores armor and causes no Wound.
 */
export interface GainIntent {
  kind: "gain";
  resource: Resource;
  amount: number;
}

export const gainHandler: IntentHandler<GainIntent> = {
  canTarget: true,
  apply(draft, { resource, amount: requestedAmount }) {
    const amount = Math.sign(requestedAmount) * parsePoints(Math.abs(requestedAmount));
    const { counters, snapshot } = draft;
    const clampAmount = (maxDecrease: number, maxIncrease: number) =>
      Math.max(-maxDecrease, Math.min(amount, Math.max(0, maxIncrease)));
    const delta = {
      karma: () => clampAmount(counters.karma, getRating(snapshot, "karmaMax") - counters.karma),
      recoveries: () => clampAmount(getRemainingRecoveries(draft.current), counters.recoveries),
      wounds: () => clampAmount(counters.wounds, Infinity),
      damage: () => clampAmount(counters.damage, Infinity),
    }[resource]();
    counters[resource] += resource === "recoveries" ? -delta : delta;
    if (delta) draft.addSummary(resource === "recoveries" ? "rested" : `edit.${resource}`, delta);
  },
};
