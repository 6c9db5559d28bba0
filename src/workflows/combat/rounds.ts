import type { OperationRef } from "../../data/message/card.ts";
import { ActionError } from "../../core/action-error.ts";
import { compareInitiative } from "../../rules/combat/turn-order.ts";
import { ROUND_SECONDS } from "../../rules/tables/combat.ts";
import { endExpiredEffects } from "../time/effect-expiry.ts";
import { isOutOfAction } from "./combatants.ts";
import { endSurprise } from "./surprise.ts";
import { type InitiativeResult, rollCombatantInitiative } from "./initiative.ts";
import { getAudience, postCard } from "../chat/messages.ts";
import { runExclusively, writeFenced } from "../../operations/fencing.ts";
import { registerService, type RequestSender } from "../../operations/socket.ts";
import { createRoundGameTime } from "../../operations/game-time.ts";

/** Combat rounds. The leader page runs them, because a player may not update other combatants. */

type CombatDocument = Combat.Implementation;
type CombatantDocument = Combatant.Implementation;

interface RolledInitiative {
  combatant: CombatantDocument;
  previousInitiative: number | null;
  result: InitiativeResult | null;
}

export const getHandlerUser = () => game.users.activeGM;
const isCombatantHidden = (combatant: CombatantDocument) => combatant.hidden || (combatant.token?.hidden ?? false);

export function requireCombat(combatId: string): CombatDocument {
  const combat = game.combats.get(combatId);
  if (!combat) throw new ActionError("missing.combat", { id: combatId });
  return combat;
}

/** Runs `job` for the request of `sender`, after the earlier jobs of the combat. */
export const runCombatJob = (
  combatId: string,
  sender: RequestSender,
  job: (user: User.Implementation) => Promise<void>,
) => runExclusively(requireCombat(combatId), () => job(sender.user), sender);

/** Saves the update that fulfils the running job's request. */
export const saveCombat = (combat: CombatDocument, data: Combat.UpdateData, options: Combat.Database.UpdateOperation) =>
  writeFenced(combat, (fence) => combat.update(data, { ...options, ...fence }), { isCommitPoint: true });

/** Returns the index of the next combatant that can act in this round, or -1. */
export const findNextActiveTurn = (combat: CombatDocument): number =>
  combat.turns.findIndex((combatant, index) => index > (combat.turn ?? -1) && !isOutOfAction(combatant));

function rollInitiatives(
  combatants: CombatantDocument[],
  combatId: string,
  round: number,
  now: number,
): Promise<RolledInitiative[]> {
  const gameTime = createRoundGameTime(combatId, round, now);
  return Promise.all(
    combatants.map(async (combatant) => ({
      combatant,
      previousInitiative: combatant.initiative,
      result: isOutOfAction(combatant) ? null : await rollCombatantInitiative(combatant, gameTime),
    })),
  );
}

/** Returns the combatants in the turn order that results from `updates`. */
function computeTurnOrder(
  combat: CombatDocument,
  updates: { _id: string; initiative: number | null }[],
): CombatantDocument[] {
  const initiativesById = new Map(updates.map(({ _id, initiative }) => [_id, initiative]));
  return combat.combatants
    .map((combatant) => ({ combatant, id: combatant.id ?? "" }))
    .map(({ combatant, id }) => ({
      combatant,
      id,
      initiative: initiativesById.has(id) ? (initiativesById.get(id) ?? null) : combatant.initiative,
    }))
    .sort(compareInitiative)
    .map(({ combatant }) => combatant);
}

const toInitiativeUpdates = (initiatives: RolledInitiative[]) =>
  initiatives.map(({ combatant, result }) => ({ _id: combatant.id ?? "", initiative: result?.row.total ?? null }));

/**
 * Posts a public round card, and a GM-only card if any combatant is hidden. The GM-only card has no rolls, because
 * players would see a placeholder for them.
 */
async function postRoundCards(
  commonData: { combat: string; round: number; opens: boolean },
  turn: number | null,
  initiatives: RolledInitiative[],
  expiryOperations: OperationRef[],
): Promise<void> {
  const pair = foundry.utils.randomID();
  for (const isHidden of [false, true]) {
    const group = initiatives.filter(({ combatant }) => isCombatantHidden(combatant) === isHidden);
    if (!group.length && (isHidden || !commonData.opens)) continue;
    const results = group.flatMap(({ result }) => result ?? []).sort((a, b) => b.row.total - a.row.total);
    const system = {
      ...commonData,
      pair,
      rows: results.map(({ row }) => row),
      entries: [
        ...(isHidden ? [] : expiryOperations.map((entry) => ({ ...entry, name: "", summary: [] }))),
        ...results.flatMap(({ entry }) => entry ?? []),
      ],
      before: {
        turn,
        initiatives: group.map(({ combatant, previousInitiative }) => ({
          _id: combatant.id,
          initiative: previousInitiative,
        })),
      },
    };
    await postCard({
      type: "round",
      system,
      audience: getAudience(isHidden ? "gm" : "public"),
      rolls: isHidden ? [] : results.flatMap(({ rolls }) => rolls),
    });
  }
}

async function startNextRound(combat: CombatDocument, combatId: string): Promise<void> {
  const { started, turn: previousTurn } = combat;
  const round = combat.round + 1;
  const delta = started ? ROUND_SECONDS : 0;
  const now = game.time.worldTime + delta;
  const expiryOperations = [...(await endExpiredEffects(now)), ...(started ? await endSurprise(combat) : [])];
  // Initiative rolled before the combat started counts for round 1.
  const initiatives = await rollInitiatives(
    combat.combatants.filter(({ initiative }) => started || initiative === null),
    combatId,
    round,
    now,
  );
  const combatants = toInitiativeUpdates(initiatives);
  const turn = Math.max(
    0,
    computeTurnOrder(combat, combatants).findIndex((combatant) => !isOutOfAction(combatant)),
  );

  const data = { round, turn };
  const options = { direction: 1 as const, worldTime: { delta } };
  if (started) Hooks.callAll("combatRound", combat, data, options as never);
  else Hooks.callAll("combatStart", combat, data);
  await saveCombat(combat, { ...data, combatants }, options);
  await postRoundCards({ combat: combatId, round, opens: true }, previousTurn, initiatives, expiryOperations);
}

/** Starts the next round. `from` is the round number that the sender saw, so a repeated request advances only once. */
export const requestNextRound = registerService("round", {
  getHandlerUser,
  handle: ({ combat: combatId, from }: { combat: string; from: number }, sender) =>
    runCombatJob(combatId, sender, async (user) => {
      const combat = requireCombat(combatId);
      if (combat.round !== from) return;
      const isEndingLastTurn =
        combat.started && findNextActiveTurn(combat) < 0 && combat.combatant?.testUserPermission(user, "OWNER");
      if (!user.isGM && !isEndingLastTurn) throw new ActionError("notYourTurn");
      await startNextRound(combat, combatId);
    }),
});

/**
 * Rolls initiative for the combatants in `ids` without changing whose turn it is. Only a GM may reroll those in
 * `again`.
 */
export const requestInitiative = registerService("initiative", {
  getHandlerUser,
  handle: ({ combat: combatId, ids, again }: { combat: string; ids: string[]; again: string[] }, sender) =>
    runCombatJob(combatId, sender, async (user) => {
      const combat = requireCombat(combatId);
      const needsRoll = ({ id: combatantId, initiative }: CombatantDocument) =>
        initiative === null || (user.isGM && again.includes(combatantId ?? ""));
      const requestedCombatants = ids.flatMap((combatantId) => combat.combatants.get(combatantId) ?? []);
      const combatants = requestedCombatants.filter(
        (combatant) => needsRoll(combatant) && !isOutOfAction(combatant) && combatant.testUserPermission(user, "OWNER"),
      );
      const round = Math.max(1, combat.round);
      const initiatives = (await rollInitiatives(combatants, combatId, round, game.time.worldTime)).filter(
        ({ result }) => result,
      );
      if (!initiatives.length) return;
      await setInitiatives(combat, toInitiativeUpdates(initiatives));
      await postRoundCards({ combat: combatId, round, opens: false }, null, initiatives, []);
    }),
});

export async function setInitiatives(
  combat: CombatDocument,
  combatants: { _id: string; initiative: number | null }[],
): Promise<void> {
  const currentCombatant = combat.started ? combat.combatant : null;
  const turn = currentCombatant ? computeTurnOrder(combat, combatants).indexOf(currentCombatant) : combat.turn;
  await saveCombat(combat, { combatants, turn }, { turnEvents: false });
}
