import { ActionError } from "../../../core/action-error.ts";
import { createLiteralLabel } from "../../../core/terms.ts";
import { type IntentHandler, parsePoints } from "../intent-handler.ts";

/** Spends Karma Points. */
export interface KarmaIntent {
  kind: "karma";
  points: number;
}

export const karmaHandler: IntentHandler<KarmaIntent> = {
  canTarget: false,
  apply(draft, { points }) {
    const { counters, snapshot } = draft;
    if (counters.karma < parsePoints(points))
      throw new ActionError("tooLittleKarma", {
        name: createLiteralLabel(snapshot.name),
        needed: points,
        current: counters.karma,
      });
    counters.karma -= points;
    draft.addSummary("karma", points);
  },
};
