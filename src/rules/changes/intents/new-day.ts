import { getRating } from "../../actor-snapshot.ts";
import { SECONDS_PER_UNIT } from "../../automation/rule-fields.ts";
import { endEffects, isExpiredAt } from "../effects.ts";
import type { IntentHandler } from "../intent-handler.ts";
import { getRemainingRecoveries } from "../usage-limits.ts";

/** Restores Recovery Tests and daily uses, and ends the effects that expire within a day. */
export interface NewDayIntent {
  kind: "newDay";
}

export const newDayHandler: IntentHandler<NewDayIntent> = {
  canTarget: false,
  apply(draft, _intent, { now }) {
    endEffects(draft, isExpiredAt(now + SECONDS_PER_UNIT.days));
    const testsPerDay = getRating(draft.snapshot, "recoveryTests");
    const remainingBefore = getRemainingRecoveries(draft.current);
    draft.counters.recoveries =
      testsPerDay > 0 && testsPerDay < 1 ? Math.max(0, draft.counters.recoveries - testsPerDay) : 0;
    draft.counters.days += 1;
    draft.marks = draft.marks.filter((usageRecord) => !usageRecord.endsWith("@day"));
    const regained = getRemainingRecoveries(draft.current) - remainingBefore;
    draft.addSummary(regained ? "rested" : "newDay", regained);
  },
};
