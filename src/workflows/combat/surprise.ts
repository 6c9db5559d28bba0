import { createLocalizedLabel } from "../../core/terms.ts";
import { findWriteBlock } from "../../data/format.ts";
import type { OperationRef } from "../../data/message/card.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { commitIntents } from "../../operations/commit.ts";
import { getActorSnapshot, getDistinctActors } from "../actors.ts";

/** A timed effect that causes surprise ends by its own duration. */
const getSurpriseEffectIds = (actor: AnyActor) =>
  getActorSnapshot(actor)
    .effects.filter(({ statuses, timed }) => !timed && statuses.includes("surprised"))
    .map(({ id }) => id);

/** Ends the surprise of the combatants in `combat`. Call it when a round ends. */
export function endSurprise(combat: Combat.Implementation): Promise<OperationRef[]> {
  const actors = getDistinctActors(combat.combatants).filter(
    (actor) => getSurpriseEffectIds(actor).length && !findWriteBlock(actor),
  );
  return Promise.all(
    actors.map(async (actor) => {
      const intents = [{ kind: "end" as const, effects: getSurpriseEffectIds(actor) }];
      return (await commitIntents(actor, createLocalizedLabel("Title.effectsEnd"), intents)).entry;
    }),
  );
}
