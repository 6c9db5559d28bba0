import { type IntentHandler, parsePoints } from "../intent-handler.ts";
import { healDamage } from "./heal.ts";

/** Applies a Recovery Test, which heals `result` minus the number of Wounds, and at least 1. */
export interface RecoverIntent {
  kind: "recover";
  result: number;
}

export const recoverHandler: IntentHandler<RecoverIntent> = {
  canTarget: true,
  apply(draft, { result }) {
    const { counters } = draft;
    counters.dazed = 0;
    draft.addSummary(
      counters.wounds ? "healedWounded" : "healed",
      healDamage(draft, Math.max(1, parsePoints(result) - counters.wounds)),
      String(counters.wounds),
    );
  },
};
