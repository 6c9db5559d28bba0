import { ActionError } from "../../../core/action-error.ts";
import type { IntentHandler } from "../intent-handler.ts";

/** Throws if `operation` is already applied to this actor. */
export interface UnlessIntent {
  kind: "unless";
  operation: string;
}

export const unlessHandler: IntentHandler<UnlessIntent> = {
  canTarget: false,
  apply({ snapshot }, { operation }) {
    if (snapshot.play.records.some(({ id, undone }) => id === operation && !undone))
      throw new ActionError("alreadyApplied");
  },
};
