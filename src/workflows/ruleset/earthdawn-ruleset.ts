import { parseChoice, parseInteger } from "../../core/parsing.ts";
import type { DamageData } from "../../rules/combat/damage-result.ts";
import { LIMITS } from "../../rules/limits.ts";
import { ARMOR_TYPES } from "../../rules/constants.ts";
import { isGMOnlyIntent } from "../../rules/changes/intents.ts";
import { resolveIntents } from "../../rules/changes/resolve.ts";
import { invertChange, findActorOperationRecord, getUndoRole } from "../../rules/changes/undo.ts";
import { callPostHook, callPreHook } from "../action-hooks.ts";
import { runProcedure } from "../procedure-runner.ts";
import { attachRemovedDocuments, saveChange } from "./storage.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { getActorSnapshot, requireActorModel } from "../actors.ts";
import { type Ruleset, toUndoneRecord } from "../../operations/rulesets.ts";
import { createRatingsDeriver, reconcileStatuses } from "./health-statuses.ts";
import { endSustainedEffects, restoreSustainedEffects } from "./sustained-effects.ts";
import { hasIncapacitatingStatus } from "../../rules/changes/effects.ts";

/** Calls the `preDamage` hook, and returns `damageData` with the listeners' amount and armor, validated. */
function callPreDamageHook(actor: AnyActor, damageData: DamageData): DamageData {
  const blow = { ...damageData };
  callPreHook("Damage", { actor, blow });
  const amount = parseInteger(blow.amount, "Word.amount", LIMITS.points);
  return { ...damageData, amount, armor: parseChoice(blow.armor, "Word.armor", ARMOR_TYPES) };
}

export const EARTHDAWN_RULESET: Ruleset<"earthdawn"> = {
  getOperationLog: (actor) => requireActorModel(actor).snapshot.play,
  findRecord: (actor, operationId) => findActorOperationRecord(requireActorModel(actor).snapshot, operationId),
  isGMOnlyIntent,
  getUndoRole: (actor, change) => getUndoRole(requireActorModel(actor).snapshot, change, game.time.worldTime),
  async applyIntents(actor, requestedIntents, header, gameTime) {
    const intents = requestedIntents.map((intent) =>
      intent.kind === "harm" ? { ...intent, harm: callPreDamageHook(actor, intent.harm) } : intent,
    );
    const snapshot = getActorSnapshot(actor);
    const context = { ...gameTime, cause: `${header.id}/${header.attempt}` };
    const { outcome, rolls } = await runProcedure(
      resolveIntents(snapshot, intents, context, createRatingsDeriver(actor)),
      false,
    );
    const { summary, knockdown: facts } = outcome;
    const change = attachRemovedDocuments(actor, outcome.change);
    await saveChange(actor, snapshot, change, { ...header, summary, change });
    const { damage = 0, wounds = 0 } = change.deltas;
    for (const intent of intents)
      if (intent.kind === "harm") callPostHook("Damage", { actor, blow: intent.harm, damage, wounds });
    return { summary, ...(facts && { knockdown: { facts, rolls: rolls.map((roll) => JSON.stringify(roll)) } }) };
  },
  reconcileStatuses,
  prepareUndo(actor, record) {
    const snapshot = getActorSnapshot(actor);
    const change = invertChange(snapshot, record, createRatingsDeriver(actor));
    return () => saveChange(actor, snapshot, change, toUndoneRecord(record));
  },
  async afterCommit(actor, { id, change }, sender) {
    if (hasIncapacitatingStatus(change.added)) await endSustainedEffects(actor, id, sender);
  },
  async afterUndo(actor, { id, change }) {
    if (hasIncapacitatingStatus(change.added) && !hasIncapacitatingStatus(getActorSnapshot(actor).effects))
      await restoreSustainedEffects(actor, id);
  },
};
