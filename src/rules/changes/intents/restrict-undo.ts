import type { ActorChange } from "../actor-change.ts";
import type { IntentHandler } from "../intent-handler.ts";

/** Reserves the undo of its operation for a GM, or forbids it. */
export interface RestrictUndoIntent {
  kind: "restrictUndo";
  to: NonNullable<ActorChange["undoableBy"]>;
}

export const GM_ONLY_UNDO: RestrictUndoIntent = { kind: "restrictUndo", to: "gm" };

export const restrictUndoHandler: IntentHandler<RestrictUndoIntent> = {
  canTarget: false,
  apply(draft, { to }) {
    draft.otherChanges.undoableBy = to;
  },
};
