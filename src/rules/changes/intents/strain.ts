import { type IntentHandler, parsePoints } from "../intent-handler.ts";

/** Adds Strain, which ignores armor and causes no Wound. */
export interface StrainIntent {
  kind: "strain";
  points: number;
}

export const strainHandler: IntentHandler<StrainIntent> = {
  canTarget: false,
  apply(draft, { points }) {
    draft.counters.damage += parsePoints(points);
    draft.addSummary("strain", points);
  },
};
