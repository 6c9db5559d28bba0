import { ActionError } from "../../core/action-error.ts";
import { calculatePayment } from "../character/currency.ts";
import type { Draft } from "../changes/draft.ts";
import { GHOST_MASTER_QUOTERS } from "./ghost-master.ts";
import type { AdvancementContext, AdvancementRequest, AdvancementQuote } from "./requests.ts";
import { PURCHASE_QUOTERS } from "./purchases.ts";
import { TRAINING_QUOTERS } from "./training.ts";
import { quoteThreadRank } from "../magic/permanent-threads.ts";

const QUOTERS = { ...PURCHASE_QUOTERS, ...TRAINING_QUOTERS, ...GHOST_MASTER_QUOTERS, thread: quoteThreadRank };

/**
 * Returns the quote for `request`, or throws an `ActionError`. It does not check that the actor can pay;
 * `applyAdvancement` does.
 */
export function quoteAdvancement(context: AdvancementContext, request: AdvancementRequest): AdvancementQuote {
  if (!context.snapshot.values) throw new ActionError("notACharacter", { name: context.snapshot.name });
  return (QUOTERS[request.what] as (context: AdvancementContext, request: AdvancementRequest) => AdvancementQuote)(
    context,
    request,
  );
}

/** Pays for `request` in full and applies it, or throws an `ActionError`. `at` is the ledger line's timestamp. */
export function applyAdvancement(
  draft: Draft,
  request: AdvancementRequest,
  { now, free, at }: { now: number; free: boolean; at: number },
): void {
  const { snapshot } = draft;
  const quote = quoteAdvancement({ snapshot, now, free }, request);
  const [legend, silver] = free ? [0, 0] : [quote.legend ?? 0, quote.silver ?? 0];
  const { current } = snapshot.legend;
  if (legend > current) throw new ActionError("tooLittleLegend", { name: snapshot.name, needed: legend, current });
  if (silver) draft.otherChanges.coins = calculatePayment(snapshot, silver);

  draft.addSummary("told", 0, quote.title);
  if (legend) draft.addSummary("legend", -legend);
  if (silver) draft.addSummary("silver", -silver);
  quote.apply(draft);
  if (free) draft.otherChanges.undoableBy = "gm";
  if (quote.legend || quote.forceLedgerLine)
    draft.otherChanges.line = {
      amount: -legend || 0,
      reason: quote.title,
      at,
      undone: false,
      ...(free && { granted: true }),
    };
}
