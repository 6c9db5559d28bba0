import { type AmountFormula, evaluateAmount, type ScaleValues } from "../amount.ts";
import { defineOutcome, TRIGGER_FIELDS } from "../outcome-definition.ts";

/** Returns the damage that moves to the user: `scales.asked`, clamped to plus or minus `amount`. */
function getTransferAmount(amount: AmountFormula, scales: ScaleValues): number {
  const maxAmount = Math.max(0, evaluateAmount(amount, scales));
  return Math.max(-maxAmount, Math.min(maxAmount, scales.asked ?? 0));
}

/** Moves damage from the target to the user, or to the target if the user enters a negative number. */
export const transferOutcome = defineOutcome([...TRIGGER_FIELDS, "amount"], {
  recipient: "target",
  restrictedTo: "talent",
  createIntents: ({ amount }, { scales }) =>
    [{ kind: "gain", resource: "damage", amount: -getTransferAmount(amount, scales) }] as const,
  createUserIntents: ({ amount }, { scales }) =>
    [{ kind: "gain", resource: "damage", amount: getTransferAmount(amount, scales) }] as const,
});
