import { defineOutcome, evaluatePoints } from "../outcome-definition.ts";

/** Adds `amount` steps to a weapon's damage. Each weapon allows as many attempts as the talent's rank. */
export const forgeOutcome = defineOutcome(["on", "amount"], {
  restrictedTo: "talent",
  createIntents: ({ amount }, { scales, weaponId }) =>
    weaponId
      ? [{ kind: "forge", item: weaponId, steps: evaluatePoints(amount, scales), limit: scales.rank ?? 0 } as const]
      : [],
});
