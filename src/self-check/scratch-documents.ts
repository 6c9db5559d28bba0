import { getAudience } from "../workflows/chat/messages.ts";
import { withCurrentFormat } from "../data/format.ts";
import { SYSTEM_ID } from "../platform/system.ts";

/** Temporary documents for the self-check. Each is flagged, so a run also deletes those left by an interrupted run. */

export const SCRATCH_NAME = "Self-check";
const createScratchFlags = () => ({ flags: { [SYSTEM_ID]: withCurrentFormat({ selfCheck: game.user.id }) } });
const TARGET_RATINGS = { physicalDefense: 2, woundThreshold: 900, unconsciousness: 900, deathRating: 900 };

interface WorldDocument {
  name?: string | null;
  documentName: string;
  toObject(): object;
  delete(): Promise<unknown>;
}

export const getWorldDocuments = (): WorldDocument[] =>
  (game.collections as unknown as { contents: Iterable<WorldDocument>[] }).contents.flatMap((collection) => [
    ...collection,
  ]);

export async function createScratchDocument<Created>(
  documentClass: { documentName: string; create(data: never): Promise<unknown> } & (abstract new (
    ...args: never
  ) => Created),
  data: object,
): Promise<Created> {
  const nameData = /ChatMessage|Combat/.test(documentClass.documentName) ? {} : { name: SCRATCH_NAME };
  const system = "system" in data && { system: withCurrentFormat(data.system as object) };
  const created = await documentClass.create({ ...nameData, ...createScratchFlags(), ...data, ...system } as never);
  if (!created) throw new Error(`${documentClass.documentName}.create() returned no document`);
  return created as Created;
}

/** Creates an adept with high Dexterity, and a creature with an unlinked token on an inactive scene. */
export async function createScratchDocuments() {
  const adept = await createScratchDocument(Actor.implementation, {
    type: "character",
    system: { attributes: { dex: 60, str: 20 } },
  });
  const items = [{ name: SCRATCH_NAME, type: "gear" }];
  const baseActor = await createScratchDocument(Actor.implementation, {
    type: "creature",
    system: { ratings: TARGET_RATINGS },
    items,
  });
  const scene = await createScratchDocument(Scene.implementation, { active: false, navigation: false });
  const [token] = await scene.createEmbeddedDocuments("Token", [{ name: SCRATCH_NAME, actorId: baseActor.id }]);
  if (!token?.actor) throw new Error("a token has no actor");
  return { adept, baseActor, scene, token, tokenActor: token.actor };
}

export type ScratchDocuments = Awaited<ReturnType<typeof createScratchDocuments>>;

const isScratchDocument = (document: WorldDocument) =>
  foundry.utils.getProperty(document, `flags.${SYSTEM_ID}.selfCheck`) === game.user.id;

/**
 * Handler for `preCreateChatMessage`. Flags a message about a scratch actor for deletion, whispers it to the user and
 * mutes it.
 */
export function markScratchMessage(message: ChatMessage.Implementation): void {
  const data = JSON.stringify(message.system);
  if (game.actors.some((actor) => isScratchDocument(actor) && data.includes(actor.id)))
    message.updateSource({
      whisper: getAudience("self").whisper,
      sound: null,
      ...createScratchFlags(),
    } as ChatMessage.UpdateData);
}

/** Deletes actors last, since other documents refer to them. A failed deletion is logged and does not stop the rest. */
export async function deleteScratchDocuments(): Promise<void> {
  const getDeletionOrder = ({ documentName }: WorldDocument) => ["Scene", "Actor"].indexOf(documentName);
  const documents = getWorldDocuments().filter(isScratchDocument);
  for (const document of documents.sort((a, b) => getDeletionOrder(a) - getDeletionOrder(b)))
    await document.delete().catch(console.error);
}
