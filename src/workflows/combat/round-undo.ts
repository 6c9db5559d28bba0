import { ActionError } from "../../core/action-error.ts";
import { getCard, getCards } from "../../data/message/card.ts";
import { RoundCardModel } from "../../data/message/round-card.ts";
import { getOperationState, getOperationStates, type OperationState } from "../../operations/operation-state.ts";
import { requireGM } from "../../operations/permissions.ts";
import { registerService } from "../../operations/socket.ts";
import { filterOperationsToUndo, undoOperations } from "../../operations/undo.ts";
import { ROUND_SECONDS } from "../../rules/tables/combat.ts";
import { getInitiativeOperationId } from "./initiative.ts";
import { getHandlerUser, requireCombat, runCombatJob, saveCombat, setInitiatives } from "./rounds.ts";

/** Undoes rounds, for a round card's Undo and for the tracker's Previous Round alike. */

/** Returns the cards of a round that are not undone, oldest first. */
const getRoundCards = (combatId: string, round: number): RoundCardModel[] =>
  getCards(RoundCardModel).filter((card) => card.combat === combatId && card.round === round && !card.undone);

/** Throws unless `card` describes the present state of its combat. */
export function requireLatestRoundCard(card: RoundCardModel): void {
  const combat = game.combats.get(card.combat);
  if (!combat) throw new ActionError("combatEnded");
  if (combat.round > card.round) throw new ActionError("laterRound", { round: combat.round });
  if (card.opens) return;
  // A later roll for the same actor relies on the costs that this card paid.
  const cards = getRoundCards(card.combat, card.round);
  const laterRows = cards.slice(cards.indexOf(card) + 1).flatMap(({ rows, pair }) => (pair === card.pair ? [] : rows));
  if (laterRows.some(({ actor }) => card.rows.some((row) => row.actor === actor)))
    throw new ActionError("laterInitiative");
}

/** Refunds the costs on `cards` and `otherOperations`, and returns the initiatives from before the first card. */
async function refundCards(
  combat: Combat.Implementation,
  cards: RoundCardModel[],
  otherOperations: (OperationState | null)[] = [],
) {
  const operations = [...otherOperations, ...getOperationStates(cards.flatMap(({ entries }) => entries))];
  await undoOperations(filterOperationsToUndo(operations));
  const updates = cards.flatMap(({ before }) => before.initiatives).toReversed();
  return [...new Map(updates.map((update) => [update._id, update])).values()].filter(({ _id }) =>
    combat.combatants.has(_id),
  );
}

async function markCardsUndone(cards: RoundCardModel[]): Promise<void> {
  for (const { parent } of cards) await parent.update({ system: { undone: true } });
}

/** Returns the initiative costs that were paid for the current round, and whose cards have been deleted. */
function findUnlistedCosts(combat: Combat.Implementation): (OperationState | null)[] {
  const listedIds = getRoundCards(combat.id ?? "", combat.round).flatMap(({ entries }) => entries.map(({ id }) => id));
  return combat.combatants.contents.flatMap(({ actor }) => {
    const id = actor && getInitiativeOperationId(`${combat.id}.${combat.round}`, actor);
    return id && !listedIds.includes(id) ? [getOperationState(actor.uuid, { id })] : [];
  });
}

/** Undoes the current round and the initiatives rolled during it, and restores the tracker and the world time. */
async function undoCurrentRound(combat: Combat.Implementation): Promise<void> {
  const roundCards = getRoundCards(combat.id ?? "", combat.round);
  const openingIndex = roundCards.findIndex(({ opens }) => opens);
  // Initiative that was rolled before the combat started stays.
  const cards = combat.round === 1 && openingIndex > 0 ? roundCards.slice(openingIndex) : roundCards;
  const combatants = await refundCards(combat, cards, findUnlistedCosts(combat));

  const round = combat.round - 1;
  const lastTurn = Math.max(0, combat.turns.length - 1);
  const turn = round ? Math.min(roundCards[openingIndex]?.before.turn ?? lastTurn, lastTurn) : null;
  const options = { direction: -1 as const, worldTime: { delta: round ? -ROUND_SECONDS : 0 } };
  Hooks.callAll("combatRound", combat, { round, turn } as never, options as never);
  await saveCombat(combat, { round, turn, combatants }, options);
  await markCardsUndone(cards);
}

/** `from` is the round number that the sender saw, so a repeated request goes back only once. */
export const requestPreviousRound = registerService("previousRound", {
  getHandlerUser,
  handle: ({ combat: combatId, from }: { combat: string; from: number }, sender) =>
    runCombatJob(combatId, sender, async (user) => {
      requireGM(user);
      const combat = requireCombat(combatId);
      if (combat.started && combat.round === from) await undoCurrentRound(combat);
    }),
});

export const requestRoundCardUndo = registerService("undoRoundCard", {
  getHandlerUser,
  handle: ({ combat: combatId, card: messageId }: { combat: string; card: string }, sender) => {
    if (!game.combats.has(combatId)) throw new ActionError("combatEnded");
    return runCombatJob(combatId, sender, async (user) => {
      requireGM(user);
      const card = getCard(game.messages.get(messageId));
      if (!(card instanceof RoundCardModel)) throw new ActionError("missing.card", { id: messageId });
      if (card.undone) return;
      requireLatestRoundCard(card);
      const combat = requireCombat(card.combat);
      if (card.opens && combat.round === card.round) return undoCurrentRound(combat);
      const cards = getRoundCards(card.combat, card.round).filter(({ pair }) => pair === card.pair);
      const combatants = await refundCards(combat, cards);
      if (!card.opens) await setInitiatives(combat, combatants);
      await markCardsUndone(cards);
    });
  },
});
