import { findWriteBlock } from "../../data/format.ts";
import type { OperationRef } from "../../data/message/card.ts";
import { createLocalizedLabel } from "../../core/terms.ts";
import { isExpiredAt } from "../../rules/changes/effects.ts";
import type { Intent } from "../../rules/changes/intents.ts";
import { getActorModel } from "../../data/actor/earthdawn-actor.ts";
import { createOperationRef } from "../../operations/commit.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { getLocallyWrittenActors } from "../actors.ts";
import { createLocalSender, createOperation, writeOperation } from "../../operations/writer.ts";

/** Automatic expiry of timed effects. Each client handles the actors whose writer it is. */

const getExpiredEffectIds = (actor: AnyActor, now: number) =>
  (getActorModel(actor)?.snapshot.effects ?? []).filter(isExpiredAt(now)).map(({ id }) => id);

export async function endExpiredEffects(now: number): Promise<OperationRef[]> {
  const affectedActors = getLocallyWrittenActors().filter(
    (actor) => getExpiredEffectIds(actor, now).length && !findWriteBlock(actor),
  );
  return Promise.all(
    affectedActors.map(async (actor) => {
      const operation = createOperation(actor);
      const getIntents = (): Intent[] => [{ kind: "end", effects: getExpiredEffectIds(actor, now) }];
      return createOperationRef(
        actor,
        operation,
        await writeOperation(
          actor,
          { operation, title: createLocalizedLabel("Title.effectsEnd"), intents: getIntents },
          createLocalSender(),
        ),
      );
    }),
  );
}
