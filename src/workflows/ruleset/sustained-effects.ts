import { createStableId } from "../../core/ids.ts";
import { findWriteBlock } from "../../data/format.ts";
import { createLocalizedLabel } from "../../core/terms.ts";
import { hasIncapacitatingStatus, isSustainedBy } from "../../rules/changes/effects.ts";
import type { Intent } from "../../rules/changes/intents.ts";
import type { RequestSender } from "../../operations/socket.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { getActorSnapshot, getLocallyWrittenActors, requireActorModel } from "../actors.ts";
import {
  createLocalSender,
  createOperation,
  getActorOperationStatus,
  recoverActor,
  writeOperation,
  revertOperation,
} from "../../operations/writer.ts";

/** "ended" is hashed into stored operation ids, and must not change. */
const getEffectEndOperationId = (sustainer: AnyActor, causeId: string) =>
  createStableId(sustainer.uuid, causeId, "ended");

/**
 * Ends the effects that the incapacitated `sustainer` was sustaining. Undoing the operation `causeId` restores them.
 */
export async function endSustainedEffects(sustainer: AnyActor, causeId: string, sender: RequestSender): Promise<void> {
  const getSustainedEffectIds = (actor: AnyActor) =>
    getActorSnapshot(actor)
      .effects.filter(isSustainedBy(sustainer.uuid))
      .map(({ id }) => id);
  for (const actor of getLocallyWrittenActors().filter((candidate) => getSustainedEffectIds(candidate).length)) {
    const getIntents = (): Intent[] => [{ kind: "end", effects: getSustainedEffectIds(actor) }];
    await writeOperation(
      actor,
      {
        operation: createOperation(actor, getEffectEndOperationId(sustainer, causeId)),
        title: createLocalizedLabel("Title.effectsEnd"),
        intents: getIntents,
      },
      sender,
    );
  }
}

/** Restores the effects that `endSustainedEffects` ended for `causeId`. */
export async function restoreSustainedEffects(sustainer: AnyActor, causeId: string): Promise<void> {
  for (const actor of getLocallyWrittenActors()) {
    const operation = createOperation(actor, getEffectEndOperationId(sustainer, causeId));
    if (getActorOperationStatus(actor, operation) === "applied") await revertOperation(actor, operation);
  }
}

/** Ends or restores sustained effects if the previous writer stopped right after a knockout or its undo. */
export async function resumeSustainedEffects(): Promise<void> {
  for (const actor of getLocallyWrittenActors().filter((candidate) => !findWriteBlock(candidate))) {
    await recoverActor(actor);
    const { play, effects } = requireActorModel(actor).snapshot;
    const record = play.records.at(-1);
    if (hasIncapacitatingStatus(effects)) {
      if (record && hasIncapacitatingStatus(record.change.added))
        await endSustainedEffects(actor, record.id, createLocalSender());
    } else if (record?.undone && record.deletedIds) await restoreSustainedEffects(actor, record.id);
  }
}
