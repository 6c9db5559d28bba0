import type { Visibility } from "../../platform/compat.ts";
import type { OperationRef } from "../../data/message/card.ts";
import type { WeaveCardModel } from "../data/card.ts";
import { getWeaveActorSnapshot } from "../data/snapshots.ts";
import { OneRoll } from "../dice/one-roll.ts";
import { runProcedureAsync } from "../../core/procedure.ts";
import { KeyedQueue } from "../../core/keyed-queue.ts";
import { getLatestSerial } from "../../core/operation-log.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel } from "../../core/terms.ts";
import type { WeaveClock } from "../rules/snapshot.ts";
import { resolveWeaveIntents } from "../rules/intents.ts";
import { type WeaveRollPlan, reassignSets, rollWeavePlan, type WeaveRollData } from "../rules/roll.ts";
import { hasAttackAction } from "../rules/round.ts";
import { commitIntents } from "../../operations/commit.ts";
import { getOperationState } from "../../operations/operation-state.ts";
import { postCardWithCommit } from "../../workflows/chat/optimistic-commit.ts";
import { getAudience, type Message, postCard, getDefaultAudience } from "../../workflows/chat/messages.ts";
import { getTokenIdentity } from "../../operations/visibility.ts";
import { resolveActor, type AnyActor, requireAnyActor } from "../../operations/actors.ts";
import { getGameTime } from "../../operations/game-time.ts";
import { requireOwner } from "../../operations/permissions.ts";
import { createOperation } from "../../operations/writer.ts";
import { isWeaveCardResolved, getAppliedWeaveOperations } from "./stages.ts";
import { getWeaveActorModel } from "../data/weave-actor.ts";

/** Rolls One-Roll dice pools and assigns their sets to actions. */

const actorQueues = new KeyedQueue();

export const getWeaveClock = (actor: AnyActor): WeaveClock => ({
  round: Math.floor(game.time.worldTime / CONFIG.time.roundTime),
  fighting: getGameTime(actor).round !== "",
});

/**
 * Returns the user's targets as a card stores them. A hidden token gets an empty name. A mob cannot be healed, so it is
 * a target only of attacks.
 */
function getWeaveTargets(rollData: WeaveRollData): WeaveCardModel["targets"] {
  const targets = [...game.user.targets].flatMap((token) => {
    const actor = resolveActor(token);
    const model = getWeaveActorModel(actor);
    if (!actor || !model || !(model.canBeHealed || hasAttackAction(rollData))) return [];
    return {
      uuid: actor.uuid,
      name: token.document.hidden ? "" : getTokenIdentity(actor, token.document).name,
      since: getLatestSerial(getWeaveActorSnapshot(actor).play),
    };
  });
  return [...new Map(targets.map((target) => [target.uuid, target])).values()];
}

/**
 * Rolls a pool, commits its costs and posts the card. `buildRollPlan` runs when the roll is dequeued, and may throw an
 * `ActionError`.
 */
export function rollWeavePool(
  actor: AnyActor | null,
  buildRollPlan: () => WeaveRollPlan,
  visibility?: Visibility,
): Promise<Message> {
  return actorQueues.add(actor?.uuid ?? "", async () => {
    if (actor) requireOwner(actor);
    const audience = visibility ? getAudience(visibility) : getDefaultAudience(actor);
    const rolls: OneRoll[] = [];
    const { facts, intents } = await runProcedureAsync(
      rollWeavePlan(buildRollPlan(), audience.blind),
      async ({ pool, experts }) => {
        const poolRoll = OneRoll.of(pool.normal, experts);
        await poolRoll.evaluate({ allowInteractive: !audience.blind });
        rolls.push(poolRoll);
        return poolRoll.faces;
      },
    );
    const title = facts.throws[0]?.deeds[0]?.title ?? createLocalizedLabel("Weave.oneRoll");
    const actorData = actor && {
      actor: actor.uuid,
      since: getLatestSerial(getWeaveActorSnapshot(actor).play),
      round: getGameTime(actor).round,
      targets: getWeaveTargets(facts),
    };
    const postMessage = (...entries: OperationRef[]) =>
      postCard({ type: "weave", system: { ...actorData, facts, entries }, audience, actor, rolls });
    if (!actor || !intents.length) return postMessage();
    const snapshot = getWeaveActorSnapshot(actor);
    const { summary } = resolveWeaveIntents(snapshot, intents);
    const pendingCommit = { actor, title, intents, summary, operation: createOperation(actor) };
    return postCardWithCommit(pendingCommit, postMessage, (entry) => ({ entries: [entry] }));
  });
}

export const isWeaveCardUndone = ({ entries: [entry], undone }: WeaveCardModel): boolean =>
  entry ? getOperationState(entry.actor, entry)?.status === "undone" : undone;

/** Whether the current user may still change the sets and targets of `card`. */
export const isWeaveCardEditable = (card: WeaveCardModel): boolean =>
  (game.user.isGM || card.parent.isAuthor) &&
  !isWeaveCardUndone(card) &&
  !isWeaveCardResolved(card) &&
  !getAppliedWeaveOperations(card).length;

function requireEditableCard(card: WeaveCardModel): void {
  if (!isWeaveCardEditable(card)) throw new ActionError("weave.settled");
}

/**
 * Assigns the set of `height` to action `actionIndex` of throw `throwIndex`. A freeform effect's duration changes to
 * match the new set's width.
 */
export function assignDiceSet(
  card: WeaveCardModel,
  throwIndex: number,
  actionIndex: number,
  height: number,
): Promise<void> {
  return actorQueues.add(card.actor, async () => {
    requireEditableCard(card);
    const { facts } = card.parent.system as WeaveCardModel;
    const poolThrow = facts?.throws[throwIndex];
    const picks = poolThrow && reassignSets(poolThrow, actionIndex, height);
    if (!picks) return;
    const [effectId, widthDelta] = [
      facts.casting?.shapes?.id,
      (picks[0]?.width ?? 0) - (poolThrow.picks[0]?.width ?? 0),
    ];
    if (effectId && widthDelta && !facts.blind)
      await commitIntents(requireAnyActor(card.actor), createLocalizedLabel("Title.edit"), [
        { kind: "lengthen", id: effectId, by: widthDelta },
      ]);
    await card.parent.update({
      system: { facts: { ...facts, throws: facts.throws.with(throwIndex, { ...poolThrow, picks }) } },
    });
  });
}

export async function retargetWeaveCard(card: WeaveCardModel): Promise<void> {
  requireEditableCard(card);
  const targets = card.facts ? getWeaveTargets(card.facts) : [];
  // Clearing the targets is allowed: healing then applies to the roller.
  if (!targets.length && !card.targets.length) throw new ActionError("weave.noTarget");
  await card.parent.update({ system: { targets } });
}
