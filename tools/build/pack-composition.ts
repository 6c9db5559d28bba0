import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { createStableId } from "../../src/core/ids.ts";
import { readManifest } from "../manifest.ts";
import type { Manifest, StoredDocument } from "../foundry-mock/shared/protocol.ts";
import { buildAdventureRecord } from "./adventures.ts";
import { type CharacterSource, buildCharacterRecords } from "./characters.ts";
import { type GuideSource, buildGuideRecords } from "./guides.ts";
import { withDatabaseKeys } from "./database-keys.ts";
import { type MacroSource, buildMacroRecord } from "./macros.ts";
import {
  withErrorContext,
  type RecordWithFolder,
  createFolderRecord,
  SORT_INCREMENT,
  createSourceRecord,
} from "./records.ts";
import { loadSources, readYaml } from "./sources.ts";

/** Database records by pack name. */
export type RecordsByPack = Record<string, StoredDocument[]>;

/** Reads and concatenates the `entries` of every YAML file in `directory`, in file name order. */
export async function readYamlEntries<T>(directory: string): Promise<T[]> {
  const parsedFiles = await Promise.all(
    (await readdir(directory)).sort().map((file) => readYaml<{ entries: T[] }>(directory, file)),
  );
  return parsedFiles.flatMap(({ entries }) => entries);
}

function buildPackRecords(
  { name: packName, type }: Manifest["packs"][number],
  entries: RecordWithFolder[],
): StoredDocument[] {
  if (!entries.length) throw new Error("the pack has no entries");
  const createFolderId = (name: string) => createStableId("folder", packName, name);
  const folders = [...new Set(entries.flatMap(({ folder }) => folder ?? []))].map((name, index) =>
    createFolderRecord(createFolderId(name), name, type, index * SORT_INCREMENT),
  );
  const records = entries.map(({ record, folder }) => ({ ...record, folder: folder && createFolderId(folder) }));
  return [...withDatabaseKeys("Folder", folders), ...withDatabaseKeys(type, records)];
}

/** Builds and validates the records of every pack in `projectDirectory`, ready to compile. */
export async function composePacks(projectDirectory: string): Promise<RecordsByPack> {
  const packsDirectory = join(projectDirectory, "packs");
  const sources = await loadSources(packsDirectory);
  const characters = await readYamlEntries<CharacterSource>(join(packsDirectory, "characters"));
  const characterIds = characters.map(({ id }) => id);
  const adventures = (await readdir(join(packsDirectory, "adventures"))).map((id) =>
    buildAdventureRecord(packsDirectory, id, sources, characterIds),
  );
  const withoutFolder = (records: StoredDocument[]) => records.map((record) => ({ record, folder: null }));
  const composedEntries: Partial<Record<string, RecordWithFolder[]>> = {
    adventures: withoutFolder(await Promise.all(adventures)),
    characters: buildCharacterRecords(characters, sources),
    guides: withoutFolder(
      buildGuideRecords(
        await readYamlEntries<GuideSource>(join(packsDirectory, "guides")),
        join(projectDirectory, "docs"),
      ),
    ),
    macros: withoutFolder((await readYamlEntries<MacroSource>(join(packsDirectory, "macros"))).map(buildMacroRecord)),
  };
  const getAuthoredEntries = (packName: string) =>
    sources
      .filter(({ pack }) => pack === packName)
      .map((source) => ({ record: createSourceRecord(source), folder: source.folder }));

  return Object.fromEntries(
    readManifest(projectDirectory).packs.map((pack) => [
      pack.name,
      withErrorContext(`the ${pack.name} pack`, () =>
        buildPackRecords(pack, composedEntries[pack.name] ?? getAuthoredEntries(pack.name)),
      ),
    ]),
  );
}
