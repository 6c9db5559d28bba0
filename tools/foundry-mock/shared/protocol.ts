/** The messages between the mock's server and its clients, and the data that they carry. */

export type Json = Record<string, unknown>;
export type StoredDocument = Json & { _id: string };
export type Generation = 13 | 14;

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules: string[];
  styles: string[];
  languages: { lang: string; path: string }[];
  socket?: boolean;
  grid: { distance: number; units: string; diagonals?: number };
  primaryTokenAttribute: string;
  secondaryTokenAttribute: string;
  documentTypes: Partial<Record<string, Json>>;
  packs: { name: string; label: string; path: string; type: string; ownership?: Record<string, string> }[];
}

export const WORLD_COLLECTIONS = [
  "User",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "JournalEntry",
  "Macro",
  "ChatMessage",
] as const;

/** A compendium that is stored with the world. `_id` is "world.<name>", or "<module id>.<name>" for a module's. */
export interface StoredPack extends StoredDocument {
  label: string;
  type: string;
  documents: StoredDocument[];
}

export interface World extends Partial<Record<(typeof WORLD_COLLECTIONS)[number], StoredDocument[]>> {
  User: StoredDocument[];
  Actor: StoredDocument[];
  /** The world's own compendiums, and those of mock modules. */
  Compendium?: StoredPack[];
  settings: Json;
  time: number;
}

/** A write to documents of one kind under one parent. For "delete", `data` holds only ids. */
export interface Write {
  action: "create" | "update" | "delete";
  name: string;
  /** The parent's uuid, "Compendium.<pack id>" for a pack's top-level documents, or "" for the world. */
  parent: string;
  data: StoredDocument[];
  options: Json & { worldTime?: { delta: number } };
}

export type ClientRequest =
  | { kind: "write"; write: Write }
  | { kind: "setting"; key: string; value: unknown }
  | { kind: "time"; delta: number }
  | { kind: "socket"; channel: string; data: unknown };

/** The server returns an "echo" only to its sender, after all earlier messages to that client. */
export type ClientMessage = (ClientRequest | { kind: "echo" }) & { requestId: string };

export type ServerMessage =
  | { kind: "welcome"; world: World; user: string; active: string[]; manifest: Manifest }
  | { kind: "active"; active: string[] }
  | { kind: "echo"; requestId: string }
  | { kind: "error"; requestId: string; message: string }
  | (ClientRequest & { requestId: string; user: string });

export const GAMEMASTER_ROLE = 4;
export const ASSISTANT_ROLE = 3;
/** The minimum role that has each permission by default. */
export const PERMISSIONS: Partial<Record<string, number>> = {
  MACRO_SCRIPT: 1,
  MANUAL_ROLLS: 2,
  FILES_BROWSE: 2,
  JOURNAL_CREATE: 2,
  ACTOR_CREATE: ASSISTANT_ROLE,
  ITEM_CREATE: ASSISTANT_ROLE,
  SETTINGS_MODIFY: ASSISTANT_ROLE,
};
export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };
