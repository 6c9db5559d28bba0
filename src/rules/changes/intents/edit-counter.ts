import { parseInteger } from "../../../core/parsing.ts";
import { getRating } from "../../actor-snapshot.ts";
import { LIMITS } from "../../limits.ts";
import type { IntentHandler } from "../intent-handler.ts";

export type EditableCounter = "damage" | "wounds" | "karma" | "recoveries";

/** A manual edit: `set` replaces the counter with `value`, and `adjust` adds `value` to it. */
export interface EditCounterIntent {
  kind: "set" | "adjust";
  counter: EditableCounter;
  value: number;
}

export const editCounterHandler: IntentHandler<EditCounterIntent> = {
  canTarget: false,
  apply(draft, intent) {
    const { counter } = intent;
    const requestedValue =
      intent.kind === "set" ? intent.value : Math.max(0, Math.ceil(draft.counters[counter]) + intent.value);
    const max =
      counter === "karma" ? Math.max(getRating(draft.snapshot, "karmaMax"), draft.counters.karma) : LIMITS.points.max;
    const value = parseInteger(requestedValue, `Counter.${counter}`, { min: 0, max });
    if (value !== draft.counters[counter]) draft.addSummary(`edit.${counter}`, value - draft.counters[counter]);
    draft.counters[counter] = value;
  },
};
