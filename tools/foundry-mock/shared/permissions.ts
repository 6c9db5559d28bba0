import {
  ASSISTANT_ROLE,
  type ClientRequest,
  type Manifest,
  OWNERSHIP,
  type StoredDocument,
  type World,
  type Write,
} from "./protocol.ts";
import { EMBEDDED_COLLECTIONS, findStoredDocument, getWriteUuid } from "./store.ts";

/** The checks that Foundry's server makes before it accepts a write. */

export const isGM = (user: StoredDocument): boolean => Number(user.role) >= ASSISTANT_ROLE;

export function getOwnershipLevel(ownership: unknown, userId: string): number {
  const levels = (ownership ?? {}) as Partial<Record<string, number>>;
  return levels[userId] ?? levels.default ?? OWNERSHIP.NONE;
}

function canPlayerWrite(world: World, user: StoredDocument, write: Write, data: StoredDocument): boolean {
  const uuid = getWriteUuid(write, data._id);
  const updatesOnly = (...keys: string[]) =>
    write.action === "update" && Object.keys(data).every((key) => ["_id", ...keys].includes(key));
  const isOwner = (documentUuid: string) =>
    getOwnershipLevel(findStoredDocument(world, documentUuid)?.ownership, user._id) === OWNERSHIP.OWNER;
  if (uuid.startsWith("Compendium.")) return false;
  switch (write.name) {
    case "ChatMessage":
      return (write.action === "create" ? data : findStoredDocument(world, uuid))?.author === user._id;
    case "User":
      return data._id === user._id && updatesOnly("hotbar", "flags", "character");
    case "Macro":
      return write.action === "create" ? data.author === user._id : isOwner(uuid);
    case "Combat":
      return updatesOnly("round", "turn");
    case "Combatant":
      return updatesOnly("initiative") && isOwner(`Actor.${String(findStoredDocument(world, uuid)?.actorId)}`);
    case "Token":
      return updatesOnly("x", "y") && isOwner(`Actor.${String(findStoredDocument(world, uuid)?.actorId)}`);
    default: {
      const rootUuid = /^(?:Scene\.\w+\.Token\.\w+\.)?(?:Actor|Item)\.\w+/.exec(uuid)?.[0];
      return rootUuid !== undefined && (rootUuid !== uuid || write.action === "update") && isOwner(rootUuid);
    }
  }
}

const hasOwnershipChange = (data: StoredDocument): boolean =>
  "ownership" in data ||
  "==ownership" in data ||
  Object.values(EMBEDDED_COLLECTIONS).some((field) =>
    ((data[field] ?? []) as StoredDocument[]).some(hasOwnershipChange),
  );

const CORE_TYPES: Partial<Record<string, string>> = {
  Folder: "Actor Item JournalEntry Macro Scene",
  JournalEntryPage: "text",
  Macro: "script chat",
};

function validateWrite(world: World, manifest: Manifest, user: StoredDocument, write: Write): void {
  if (write.parent && !findStoredDocument(world, write.parent)) throw new Error(`${write.parent} does not exist.`);
  for (const data of write.data) {
    const uuid = getWriteUuid(write, data._id);
    const exists = findStoredDocument(world, uuid) !== undefined;
    if (exists === (write.action === "create"))
      throw new Error(`${uuid} ${exists ? "already exists" : "does not exist"}.`);
    const types = CORE_TYPES[write.name]?.split(" ") ?? Object.keys(manifest.documentTypes[write.name] ?? {});
    if (
      write.name !== "Compendium" &&
      typeof data.type === "string" &&
      data.type !== "base" &&
      !types.includes(data.type)
    ) {
      throw new Error(`The manifest has no ${write.name} type "${data.type}".`);
    }
    if (!isGM(user) && write.action === "update" && hasOwnershipChange(data))
      throw new Error(`The "ownership" field of ${uuid} may only be modified by a GM or Assistant GM user.`);
    if (!isGM(user) && !canPlayerWrite(world, user, write, data))
      throw new Error(`User ${String(user.name)} lacks permission to ${write.action} ${uuid}.`);
  }
}

/** Throws if `request` is invalid, or if `user` lacks permission for it. */
export function validateRequest(world: World, manifest: Manifest, user: StoredDocument, request: ClientRequest): void {
  if (request.kind === "write") validateWrite(world, manifest, user, request.write);
  else if (request.kind === "socket") {
    if (!manifest.socket || request.channel !== `system.${manifest.id}`)
      throw new Error(`The manifest opens no socket "${request.channel}".`);
  } else if (!isGM(user)) throw new Error(`User ${String(user.name)} lacks permission to change world settings.`);
}
