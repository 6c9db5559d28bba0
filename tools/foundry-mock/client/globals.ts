import { type Json, OWNERSHIP, WORLD_COLLECTIONS, type Write } from "../shared/protocol.ts";
import { processMessage } from "../ui/chat.ts";
import { directories } from "../ui/directories.ts";
import { getDragEventData } from "../ui/dom.ts";
import { notifications, tooltip } from "../ui/overlays.ts";
import { combatTracker } from "../ui/combat-tracker.ts";
import { FilePicker } from "../ui/widgets.ts";
import { ApplicationV2, HandlebarsApplicationMixin, instances } from "./application.ts";
import { Collection } from "./collection.ts";
import { connectionControls, sendRequest } from "./connection.ts";
import { Roll } from "./dice.ts";
import { Actor, Item } from "./documents/actor.ts";
import { Adventure } from "./documents/adventure.ts";
import { Combat, Combatant, getViewedCombat } from "./documents/combat.ts";
import { ActiveEffect } from "./documents/effect.ts";
import { Folder } from "./documents/folder.ts";
import { JournalEntry, JournalEntryPage } from "./documents/journal.ts";
import { Macro } from "./documents/macro.ts";
import { ChatMessage } from "./documents/message.ts";
import { createCanvas, Scene, TokenDocument } from "./documents/scene.ts";
import { getActiveGM, User } from "./documents/user.ts";
import { DragDrop } from "./drag-drop.ts";
import { enrichHTML } from "./enrich.ts";
import { CONFIG, generation, hasCanvas, session, testSetup, getWorldCollection } from "./environment.ts";
import * as fields from "./fields.ts";
import { Handlebars, loadTemplates, renderTemplate } from "./handlebars.ts";
import { Hooks } from "./hooks.ts";
import { i18n } from "./i18n.ts";
import { TypeDataModel } from "./data-model.ts";
import { DataFieldOperator, ForcedDeletion, ForcedReplacement, operatorGlobals } from "./operators.ts";
import { fromCompendium, importFromCompendium, Pack, packs } from "./packs.ts";
import { DocumentSheetConfig } from "./sheet-registry.ts";
import { settings } from "./settings.ts";
import { ActorSheetV2, ItemSheetV2, SORT_DENSITY } from "./sheets.ts";
import { createStrictProxy } from "./strict.ts";
import { Tour, tours } from "./tours.ts";
import { VisionMode } from "./vision-mode.ts";
import * as utils from "./utils.ts";
import { fromUuid, fromUuidSync } from "./uuid.ts";

/** Wraps `members`, and each plain object nested in it, in a strict proxy. */
function createNamespace(name: string, members: Json): Json {
  const entries = Object.entries(members).map(([key, value]) => [
    key,
    (value as object).constructor === Object ? createNamespace(`${name}.${key}`, value as Json) : value,
  ]);
  return createStrictProxy(name, Object.fromEntries(entries) as Json);
}

const foundry = createNamespace("foundry", {
  utils: { ...utils },
  canvas: { perception: { VisionMode } },
  nue: { Tour },
  abstract: { TypeDataModel },
  data: {
    fields: { ...fields },
    ...(generation === 14 && { operators: { DataFieldOperator, ForcedDeletion, ForcedReplacement } }),
  },
  documents: { collections: { CompendiumCollection: Pack } },
  applications: {
    instances,
    api: { ApplicationV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig, FilePicker: { implementation: FilePicker } },
    sheets: { ActorSheetV2, ItemSheetV2 },
    handlebars: { loadTemplates, renderTemplate },
    ux: {
      DragDrop: { implementation: DragDrop },
      TextEditor: { implementation: { enrichHTML, getDragEventData } },
    },
  },
});

const collections = new Collection<unknown>();
for (const name of WORLD_COLLECTIONS) collections.set(name, getWorldCollection(name));

const modules = new Collection<Json>();
for (const id of Object.keys(testSetup.modules ?? {})) modules.set(id, { id, active: true });

export const game = createStrictProxy("game", {
  ready: false,
  release: createStrictProxy("game.release", { generation }),
  version: `${generation} (mock)`,
  system: {} as Json,
  i18n,
  settings,
  packs,
  tooltip,
  tours,
  modules,
  // The modules Dice So Nice and Babele assign these.
  dice3d: undefined,
  babele: undefined,
  clipboard: createStrictProxy("game.clipboard", {
    copyPlainText: (text: string) => navigator.clipboard.writeText(text),
  }),
  get user() {
    return session.user;
  },
  users: Object.defineProperty(getWorldCollection("User"), "activeGM", { get: getActiveGM }),
  actors: Object.assign(getWorldCollection("Actor"), { fromCompendium, importFromCompendium }),
  items: Object.assign(getWorldCollection("Item"), { fromCompendium, importFromCompendium }),
  scenes: Object.assign(getWorldCollection("Scene"), { fromCompendium, importFromCompendium }),
  collections,
  folders: getWorldCollection("Folder"),
  journal: getWorldCollection("JournalEntry"),
  macros: Object.assign(getWorldCollection("Macro"), { fromCompendium, importFromCompendium }),
  messages: getWorldCollection("ChatMessage"),
  combats: getWorldCollection("Combat"),
  get combat() {
    return getViewedCombat() ?? null;
  },
  time: createStrictProxy("game.time", {
    get worldTime() {
      return session.world.time;
    },
    /** Evidence: the typings, client/helpers/time. The mock's server and clients share one clock. */
    get serverTime() {
      return Date.now();
    },
    advance: (delta: number) => sendRequest({ kind: "time", delta }),
  }),
  socket: createStrictProxy("game.socket", {
    on: (channel: string, listener: () => void) => Hooks.on(`preview.socket.${channel}`, listener),
    emit: (channel: string, data: unknown) => void sendRequest({ kind: "socket", channel, data }),
  }),
});

export function installGlobals(): void {
  const documentClasses = {
    Actor,
    Item,
    ActiveEffect,
    ChatMessage,
    Combat,
    Combatant,
    Scene,
    TokenDocument,
    User,
    Folder,
    JournalEntry,
    JournalEntryPage,
    Macro,
    Adventure,
  };
  for (const Class of Object.values(documentClasses)) CONFIG[Class.documentName as "Item"].documentClass = Class;
  CONFIG.Dice.rolls.push(Roll);
  Object.assign(globalThis, documentClasses, generation === 14 ? operatorGlobals : {}, {
    foundry,
    game,
    CONFIG,
    Hooks,
    Handlebars,
    Roll,
    fromUuid,
    fromUuidSync,
    CONST: createNamespace("CONST", {
      SORT_INTEGER_DENSITY: SORT_DENSITY,
      TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
      TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
      DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
    }),
    ui: createStrictProxy("ui", {
      notifications,
      ...directories,
      combat: combatTracker,
      chat: createStrictProxy("ui.chat", { processMessage }),
    }),
    canvas: createCanvas(hasCanvas),
    // `writeUnvalidated` skips client-side validation, to simulate a corrupt database.
    preview: Object.assign(connectionControls, {
      world: () => session.world,
      writeUnvalidated: (write: Write) => sendRequest({ kind: "write", write: { ...write, options: {} } }),
    }),
  });
}
