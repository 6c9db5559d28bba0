import type { Consequence } from "./test-data.ts";

const burnConsequences = new WeakSet<Consequence>();

/** The `extraDieBurn` damage that a roller takes when the extra die from the same source rolls its highest face. */
export function createBurnConsequence(amount: number): Consequence {
  const consequence: Consequence = {
    on: "use",
    recipient: "self",
    intent: { kind: "harm", harm: { amount, armor: "none" } },
  };
  burnConsequences.add(consequence);
  return consequence;
}

/** Whether the dice of this roll added `consequence`, rather than its plan. */
export const isBurnConsequence = (consequence: Consequence): boolean => burnConsequences.has(consequence);
