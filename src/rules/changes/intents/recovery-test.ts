import { ActionError } from "../../../core/action-error.ts";
import { createLiteralLabel } from "../../../core/terms.ts";
import type { IntentHandler } from "../intent-handler.ts";
import { getRemainingRecoveries } from "../usage-limits.ts";

/** Spends one of the day's Recovery Tests. */
export interface RecoveryTestIntent {
  kind: "recoveryTest";
}

export const recoveryTestHandler: IntentHandler<RecoveryTestIntent> = {
  canTarget: true,
  apply(draft) {
    if (!getRemainingRecoveries(draft.current))
      throw new ActionError("noRecoveryTests", { name: createLiteralLabel(draft.snapshot.name) });
    draft.counters.recoveries += 1;
    draft.addSummary("recoveryTest", 1);
  },
};
