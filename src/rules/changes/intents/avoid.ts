import type { IntentHandler } from "../intent-handler.ts";

/** Records that a reaction avoided the test that triggered it. */
export interface AvoidIntent {
  kind: "avoid";
}

export const avoidHandler: IntentHandler<AvoidIntent> = {
  canTarget: false,
  apply(draft) {
    draft.otherChanges.avoided = true;
  },
};
