import { defineChoice, defineInteger, defineSchema, type InferData } from "../../core/schema.ts";
import { LIMITS } from "../limits.ts";

/**
 * Variables that an amount can scale with. `margin` is the absolute difference between result and difficulty, `level`
 * counts Average as 1 and Extraordinary as 4, `step` is the talent's step (for a spell, its Effect step), and `asked`
 * is the number that the player enters for a talent, or a spell's thread count. A talent that uses `karma` rolls its
 * Karma die only for that value, separately from the test.
 */
const SCALE_VARIABLES = ["rank", "circle", "result", "margin", "level", "step", "asked", "karma"] as const;
const AMOUNT_CAPS = ["none", "rank", "circle", "result", "asked"] as const;
const SIGNED_STEP_BOUNDS = { min: -LIMITS.step.max, max: LIMITS.step.max };

const AMOUNT_FIELDS = {
  base: defineInteger(0, SIGNED_STEP_BOUNDS),
  times: defineInteger(0, SIGNED_STEP_BOUNDS),
  per: defineChoice("Scale", SCALE_VARIABLES),
  over: defineInteger(1, LIMITS.step),
  most: defineChoice("Scale", AMOUNT_CAPS),
};
export const AMOUNT_FIELD = defineSchema(AMOUNT_FIELDS);

/** `base + times × per ÷ over`, capped at `most`. `per` and `most` name variables in `ScaleValues`. */
export type AmountFormula = InferData<typeof AMOUNT_FIELDS>;
/** A missing variable counts as 0. */
export type ScaleValues = Partial<Record<AmountFormula["per"], number>>;

/** Evaluates an amount without truncation, for display. */
export function evaluateExactAmount({ base, times, per, over, most }: AmountFormula, scales: ScaleValues): number {
  const value = base + (times * (scales[per] ?? 0)) / over;
  return most === "none" ? value : Math.min(value, scales[most] ?? 0);
}

export const evaluateAmount = (amount: AmountFormula, scales: ScaleValues): number =>
  Math.trunc(evaluateExactAmount(amount, scales)) || 0;
