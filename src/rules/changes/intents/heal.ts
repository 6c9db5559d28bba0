import type { Draft } from "../draft.ts";
import { type IntentHandler, parsePoints } from "../intent-handler.ts";

/** Magical healing, which Wounds do not reduce. */
export interface HealIntent {
  kind: "heal";
  amount: number;
}

/** Heals up to `amount` damage, stun damage first. Returns the amount healed. */
export function healDamage({ counters }: Draft, amount: number): number {
  const healed = Math.min(counters.damage, amount);
  counters.damage -= healed;
  counters.stun = Math.max(0, counters.stun - healed);
  return healed;
}

export const healHandler: IntentHandler<HealIntent> = {
  canTarget: true,
  apply(draft, { amount }) {
    draft.addSummary("healed", healDamage(draft, parsePoints(amount)));
  },
};
