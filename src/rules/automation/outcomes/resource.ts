import { LIMITS } from "../../limits.ts";
import { defineOutcome, evaluatePoints, TRIGGER_FIELDS } from "../outcome-definition.ts";

/** Adds `amount`, which may be negative, to `resource`. */
export const resourceOutcome = defineOutcome([...TRIGGER_FIELDS, "recipient", "resource", "amount", "condition"], {
  createIntents: ({ resource, amount }, { scales }) =>
    [{ kind: "gain", resource, amount: Math.max(evaluatePoints(amount, scales), -LIMITS.points.max) }] as const,
  // A fixed loss of the user's Karma or Recovery Tests on every use is a cost.
  createCosts({ on, from, recipient, resource, amount, condition }) {
    const isFixedLoss = amount.base < 0 && !amount.times && !condition;
    if (!isFixedLoss || on !== "use" || from !== "test" || recipient !== "self") return [];
    if (resource === "karma") return [{ kind: "karma", points: -amount.base } as const];
    return resource === "recoveries"
      ? Array.from({ length: -amount.base }, () => ({ kind: "recoveryTest" }) as const)
      : [];
  },
});
