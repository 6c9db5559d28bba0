import { createStableId } from "../../src/core/ids.ts";
import { SYSTEM_ID } from "../../src/platform/system.ts";
import { readManifest } from "../manifest.ts";
import { getProjectPath } from "../paths.ts";
import type { Json, StoredDocument } from "../foundry-mock/shared/protocol.ts";
import type { PackSource } from "./sources.ts";

/** Factories for pack records in v13's format, which v14 migrates. */

const manifest = readManifest(getProjectPath());

/**
 * The `_stats` of every record. `coreVersion` is the oldest supported version, because Foundry rejects records from a
 * newer core.
 */
export const DOCUMENT_STATS = { coreVersion: "13.341", systemId: manifest.id, systemVersion: manifest.version };
export const SORT_INCREMENT = 100_000;
export const TOKEN_DISPOSITIONS = { hostile: -1, neutral: 0, friendly: 1 };
const TOKEN_DISPLAY_MODES = { ownerHover: 20, hover: 30, owner: 40 };

export function getCompendiumUuid(packName: string, id: string): string {
  const type = manifest.packs.find(({ name }) => name === packName)?.type;
  if (!type) throw new Error(`The manifest has no pack "${packName}".`);
  return `Compendium.${SYSTEM_ID}.${packName}.${type}.${id}`;
}

export const getSourceUuid = ({ pack, type, id }: Pick<PackSource, "pack" | "type" | "id">): string =>
  getCompendiumUuid(pack, createStableId(type, id));

export const createFolderRecord = (_id: string, name: string, type: string, sort = 0): StoredDocument => ({
  _id,
  name,
  type,
  folder: null,
  sorting: "a",
  sort,
  _stats: DOCUMENT_STATS,
});

export interface RecordWithFolder {
  record: StoredDocument;
  /** Name of the compendium folder that contains `record`. */
  folder: string | null;
}

/**
 * Token data shared by prototype tokens and placed tokens. Unless the token is friendly, only its owner (the GM) sees
 * its name.
 */
export const createTokenData = (name: string, img: string, disposition: keyof typeof TOKEN_DISPOSITIONS): Json => ({
  name,
  texture: { src: img },
  disposition: TOKEN_DISPOSITIONS[disposition],
  displayName: disposition === "friendly" ? TOKEN_DISPLAY_MODES.hover : TOKEN_DISPLAY_MODES.ownerHover,
  displayBars: TOKEN_DISPLAY_MODES.owner,
  bar1: { attribute: manifest.primaryTokenAttribute },
});

/** Converts a pack source to an Item record, or to an Actor record with no items. */
export function createSourceRecord({ id, name, type, img, system }: PackSource): StoredDocument {
  const actorFields = type in (manifest.documentTypes.Actor ?? {}) && {
    items: [],
    prototypeToken: createTokenData(name, img, "hostile"),
  };
  return {
    _id: createStableId(type, id),
    name,
    type,
    img,
    system,
    effects: [],
    folder: null,
    _stats: DOCUMENT_STATS,
    ...actorFields,
  };
}

export interface JournalPageSource {
  id: string;
  name: string;
  html: string;
}

export const createJournalRecord = (_id: string, name: string, pages: JournalPageSource[]): StoredDocument => ({
  _id,
  name,
  folder: null,
  _stats: DOCUMENT_STATS,
  pages: pages.map((page, index) => ({
    _id: page.id,
    name: page.name,
    type: "text",
    title: { show: true, level: 1 },
    text: { format: 1, content: page.html },
    sort: (index + 1) * SORT_INCREMENT,
    _stats: DOCUMENT_STATS,
  })),
});

/** Runs `callback`, and rethrows any error with `context` prefixed to its message. */
export function withErrorContext<T>(context: string, callback: () => T): T {
  try {
    return callback();
  } catch (cause) {
    throw new Error(`${context}: ${(cause as Error).message}`, { cause });
  }
}

/**
 * Throws if `data` has an unknown key or lacks a required one. YAML is untyped, so a misspelled key would otherwise be
 * ignored.
 */
export function validateKeys(data: object, requiredKeys: string[], optionalKeys: string[] = []): void {
  const unknownKey = Object.keys(data).find((key) => ![...requiredKeys, ...optionalKeys].includes(key));
  if (unknownKey) throw new Error(`"${unknownKey}" is not a known key`);
  const missingKey = requiredKeys.find((key) => !(data as Json)[key]);
  if (missingKey) throw new Error(`required key "${missingKey}" is missing or empty`);
}
