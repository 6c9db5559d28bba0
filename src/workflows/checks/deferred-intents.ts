import type { TestCardModel } from "../../data/message/test-card.ts";
import { ActionError } from "../../core/action-error.ts";
import { getDeferredIntents } from "../../rules/checks/blind.ts";
import { commitIntents } from "../../operations/commit.ts";
import { getDeferredOperation, isTestCardUndone } from "./exchange.ts";
import { postKnockdownCard, getDefaultAudience } from "../chat/messages.ts";
import { requireGM } from "../../operations/permissions.ts";

/** Lets the GM apply the result-dependent intents of a blind test to its roller. */

export const hasDeferredIntents = (card: TestCardModel): boolean =>
  getDeferredOperation(card)?.status === "pending" &&
  !isTestCardUndone(card) &&
  getDeferredIntents(card.facts).length > 0;

export async function applyDeferredIntents(card: TestCardModel): Promise<void> {
  requireGM();
  const deferredOperation = getDeferredOperation(card);
  if (!deferredOperation || !hasDeferredIntents(card)) throw new ActionError("nothingToApply");
  const commitResult = await commitIntents(
    deferredOperation.actor,
    card.facts.title,
    getDeferredIntents(card.facts),
    deferredOperation.operation,
  );
  await postKnockdownCard(
    deferredOperation.actor,
    commitResult,
    commitResult.entry,
    getDefaultAudience(deferredOperation.actor, card),
  );
}
