import type { Card } from "../../data/message/card.ts";
import { copyFirstRoll, TestCardModel } from "../../data/message/test-card.ts";
import { getSecondRollCards } from "./exchange.ts";

/**
 * Updates the copies of `deletedCard` on the Damage and Effect Tests that follow from it. A copy is stale if the card
 * was undone since, and a card of format 1 has none.
 */
export async function preserveDeletedFirstRoll(deletedCard: Card | null): Promise<void> {
  if (!(deletedCard instanceof TestCardModel)) return;
  const firstRoll = copyFirstRoll(deletedCard);
  for (const { parent, firstRoll: storedCopy } of getSecondRollCards(deletedCard))
    if ((game.user.isGM || parent.isAuthor) && JSON.stringify(storedCopy) !== JSON.stringify(firstRoll))
      await parent.update({ system: { firstRoll } });
}
