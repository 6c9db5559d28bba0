import { KeyedQueue } from "../../core/keyed-queue.ts";
import { findWriteBlock } from "../../data/format.ts";
import { watchActorChanges } from "../../operations/actor-observer.ts";
import { findAnyActor } from "../../operations/actors.ts";
import { getRuleset } from "../../operations/rulesets.ts";
import { isWriterPage, onBecomeWriter, runOnLeaderPage } from "../../operations/writer-page.ts";
import { runAndNotifyErrors } from "../../platform/notifications.ts";
import { endSurprise } from "../../workflows/combat/surprise.ts";

/** Has each actor's writer reconcile its statuses at start, and after a change from any source. */

/** Serializes the calls for an actor, so that a batch of changes is reconciled by one operation. */
const actorQueues = new KeyedQueue();

const getUnlinkedTokens = (): TokenDocument.Implementation[] =>
  game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));

async function reconcileActor(uuid = ""): Promise<void> {
  const actor = game.ready && !uuid.startsWith("Compendium.") && findAnyActor(uuid);
  if (!actor || !isWriterPage(actor)) return;
  if (!findWriteBlock(actor))
    await runAndNotifyErrors(() => actorQueues.add(uuid, () => getRuleset(actor).reconcileStatuses(actor)));
  // Unlinked tokens inherit the ratings and effects of their base actor, so they are reconciled after it.
  if (!actor.isToken) await reconcileTokens(getUnlinkedTokens().filter(({ actorId }) => actorId === actor.id));
}

async function reconcileTokens(tokens: TokenDocument.Implementation[]): Promise<void> {
  await Promise.all(tokens.map(({ actor }) => reconcileActor(actor?.uuid)));
}

export function reconcileAllStatuses(): void {
  for (const { uuid } of game.actors) void reconcileActor(uuid);
}

export function registerStatusHooks(): void {
  watchActorChanges((uuid) => void reconcileActor(uuid));
  Hooks.on("createToken", (token) => void reconcileTokens([token]));
  Hooks.on("updateToken", (token, changes) => {
    if (Object.keys(changes).some((key) => /delta|actor/.test(key))) void reconcileTokens([token]);
  });
  onBecomeWriter(reconcileAllStatuses);
  Hooks.on("deleteCombat", (combat) => {
    if (combat.started) runOnLeaderPage(() => endSurprise(combat));
  });
}
