import { ActionError } from "../../../core/action-error.ts";
import { createLiteralLabel, type Label } from "../../../core/terms.ts";
import type { IntentHandler } from "../intent-handler.ts";
import { requireAidHasEffect } from "../../combat/healing-aids.ts";

/** Consumes one of the item whose id is `item`. */
export interface UseUpIntent {
  kind: "useUp";
  item: string;
  label: Label;
}

export const useUpHandler: IntentHandler<UseUpIntent> = {
  canTarget: false,
  apply(draft, { item, label }) {
    const stack = draft.snapshot.items.find(({ id }) => id === item);
    const delta = (draft.otherChanges.supplies?.[item] ?? 0) - 1;
    if (!stack || !("quantity" in stack.data) || stack.data.quantity + delta < 0) {
      throw new ActionError("noneLeft", { name: createLiteralLabel(draft.snapshot.name), item: label });
    }
    if (stack.type === "gear") requireAidHasEffect(draft.current, stack);
    draft.otherChanges.supplies = { ...draft.otherChanges.supplies, [item]: delta };
    draft.addSummary("usedUp", 1, stack.name);
  },
};
