import { type IntentHandler, parsePoints } from "../intent-handler.ts";

/** Heals up to `wounds` Wounds. */
export interface MendIntent {
  kind: "mend";
  wounds: number;
}

export const mendHandler: IntentHandler<MendIntent> = {
  canTarget: true,
  apply(draft, { wounds }) {
    const healedWounds = Math.min(draft.counters.wounds, parsePoints(wounds));
    draft.counters.wounds -= healedWounds;
    if (healedWounds) draft.addSummary("mended", healedWounds);
  },
};
