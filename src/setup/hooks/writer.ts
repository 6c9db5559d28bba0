import { findWriteBlock } from "../../data/format.ts";
import { findAnyActor } from "../../operations/actors.ts";
import { hasLeftoverDocuments, registerEmbeddedDocumentHooks } from "../../operations/embedded-documents.ts";
import { registerFencingHooks } from "../../operations/fencing.ts";
import { registerSocketListener } from "../../operations/socket.ts";
import { isWriterPage, onBecomeWriter, startWriterElection } from "../../operations/writer-page.ts";
import { recoverActor } from "../../operations/writer.ts";

/** Recovers the world actors, the viewed scene's tokens and all combatants. Any other is recovered by its next commit. */
async function recoverActors(): Promise<void> {
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  const tokenActors = [...(canvas.scene?.tokens ?? []), ...combatants].flatMap(({ actor }) => actor ?? []);
  for (const actor of new Set([...game.actors, ...tokenActors]))
    if (findAnyActor(actor.uuid) && !findWriteBlock(actor) && hasLeftoverDocuments(actor) && isWriterPage(actor))
      await recoverActor(actor);
}

/** Call this before any other hook on actors or combats is registered. */
export function registerWriterHooks(): void {
  registerFencingHooks(recoverActor);
  registerEmbeddedDocumentHooks();
  onBecomeWriter(recoverActors);
  Hooks.once("ready", () => {
    registerSocketListener();
    startWriterElection();
  });
}
