import type { Generation, Json, Manifest, World } from "../shared/protocol.ts";
import { Collection } from "./collection.ts";
import type { Roll } from "./dice.ts";
import type { Document } from "./document.ts";
import type { TypeDataModel } from "./data-model.ts";
import type { User } from "./documents/user.ts";
import type { Enricher } from "./enrich.ts";
import { createStrictProxy } from "./strict.ts";

/** The page's shared state, which `boot.ts` initializes and the rest of the mock reads. */

export const query = new URLSearchParams(location.search);
export const generation: Generation = query.get("core") === "13" ? 13 : 14;

export const hasCanvas = query.get("canvas") !== "off";

export const session = {} as { manifest: Manifest; world: World; user: User; active: string[]; sceneId?: string };

/** Options that a test sets before the page loads: mock modules, each run before `init`, and another language. */
export const testSetup = ((globalThis as { previewSetup?: object }).previewSetup ?? {}) as {
  modules?: Record<string, () => unknown>;
  language?: { lang: string; translations: Json };
};

const collections = new Map<string, Collection<Document>>();

export function getWorldCollection<T extends Document>(name: string): Collection<T> {
  if (!collections.has(name)) collections.set(name, new Collection());
  return collections.get(name) as Collection<T>;
}

/** Returns the id of the scene that this user views, or else of the active scene, or else of the first scene. */
export function getViewedSceneId(): string | undefined {
  const scenes = getWorldCollection("Scene");
  return (scenes.get(session.sceneId ?? "") ?? scenes.find(({ _source }) => _source.active) ?? scenes.contents[0])?._id;
}

const createDocumentConfig = <Extra extends object>(name: string, extra?: Extra) =>
  createStrictProxy(`CONFIG.${name}`, {
    documentClass: null as unknown as typeof Document,
    dataModels: {} as Partial<Record<string, typeof TypeDataModel>>,
    ...(extra as Extra),
  });

export const CONFIG = createStrictProxy("CONFIG", {
  Actor: createDocumentConfig("Actor", { trackableAttributes: {} }),
  Item: createDocumentConfig("Item"),
  ActiveEffect: createDocumentConfig("ActiveEffect", generation === 13 ? { legacyTransferral: true } : {}),
  ChatMessage: createDocumentConfig("ChatMessage"),
  Combat: createDocumentConfig("Combat"),
  Combatant: createDocumentConfig("Combatant"),
  Scene: createDocumentConfig("Scene"),
  Token: createDocumentConfig("Token"),
  User: createDocumentConfig("User"),
  Folder: createDocumentConfig("Folder"),
  JournalEntry: createDocumentConfig("JournalEntry"),
  JournalEntryPage: createDocumentConfig("JournalEntryPage"),
  Macro: createDocumentConfig("Macro"),
  Adventure: createDocumentConfig("Adventure"),
  TextEditor: createStrictProxy("CONFIG.TextEditor", { enrichers: [] as Enricher[] }),
  Dice: createStrictProxy("CONFIG.Dice", { rolls: [] as (typeof Roll)[], randomUniform: Math.random }),
  statusEffects: [] as (Json & { id: string; name: string; img: string; statuses?: string[] })[],
  specialStatusEffects: { DEFEATED: "dead" },
  Canvas: createStrictProxy("CONFIG.Canvas", { visionModes: {} }),
  sounds: createStrictProxy("CONFIG.sounds", { dice: "sounds/dice.wav" }),
  time: createStrictProxy("CONFIG.time", { roundTime: 0 }),
});

export const getDocumentClass = (name: string): typeof Document => CONFIG[name as "Item"].documentClass;
