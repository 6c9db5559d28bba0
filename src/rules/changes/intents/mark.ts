import { ActionError } from "../../../core/action-error.ts";
import type { GameTime } from "../../../core/game-time.ts";
import { createLocalizedLabel, type Label } from "../../../core/terms.ts";
import type { Draft } from "../draft.ts";
import type { IntentHandler } from "../intent-handler.ts";
import { formatUsageRecord, type UsagePeriod } from "../usage-limits.ts";

/** Records a use of `what`, and throws if that exceeds `limit`. Outside combat only daily limits apply. */
export interface MarkIntent {
  kind: "mark";
  what: string;
  period: UsagePeriod;
  limit?: number;
  label: Label;
}

export const ACTION_COST: MarkIntent = {
  kind: "mark",
  what: "action",
  period: "round",
  label: createLocalizedLabel("Word.action"),
};

export function recordUsage(draft: Draft, intent: MarkIntent, gameTime: GameTime): void {
  if (intent.period !== "day" && !gameTime.fight) return;
  const usageRecord = formatUsageRecord(intent.what, intent.period, gameTime);
  const useCount = draft.marks.filter((existing) => existing === usageRecord).length;
  if (intent.limit === undefined && useCount) return;
  if (useCount >= (intent.limit ?? Infinity))
    throw new ActionError(`usedUp.${intent.period}`, { what: intent.label, limit: useCount });
  const currentPeriods = ["day", gameTime.fight, gameTime.round];
  draft.marks = [
    ...draft.marks.filter((existing) => currentPeriods.includes(existing.slice(existing.lastIndexOf("@") + 1))),
    usageRecord,
  ];
}

export const markHandler: IntentHandler<MarkIntent> = { canTarget: false, apply: recordUsage };
