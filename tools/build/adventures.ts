import { existsSync } from "node:fs";
import { cp, readFile } from "node:fs/promises";
import { join } from "node:path";
import { createStableId } from "../../src/core/ids.ts";
import { slugify } from "../../src/core/parsing.ts";
import { SYSTEM_ID } from "../../src/platform/system.ts";
import type { StoredDocument } from "../foundry-mock/shared/protocol.ts";
import { validateJournalRolls } from "./journal-rolls.ts";
import { splitSections, renderMarkdown } from "./markdown.ts";
import {
  withErrorContext,
  createFolderRecord,
  createJournalRecord,
  validateKeys,
  createSourceRecord,
  getSourceUuid,
  DOCUMENT_STATS,
} from "./records.ts";
import { type SceneSource, createSceneRecord } from "./scenes.ts";
import { getIconPath, readSources, readYaml, type PackSource } from "./sources.ts";
import { validateSources } from "./validation.ts";

interface AdventureSource {
  name: string;
  icon: string;
  caption: string;
  description: string;
  scenes: SceneSource[];
}

const ADVENTURE_PACK = "adventures";
const FOLDER_TYPES = ["Actor", "Item", "JournalEntry", "Scene"];

/**
 * Builds one Adventure record from `packs/adventures/<adventureId>/`. Foundry keeps ids on import, so journal links
 * resolve to the world's copies. An import also overwrites documents, so the pregenerated characters (`characterIds`)
 * are linked rather than included, and a second import cannot reset them.
 */
export async function buildAdventureRecord(
  packsDirectory: string,
  adventureId: string,
  sources: PackSource[],
  characterIds: string[],
): Promise<StoredDocument> {
  const adventure = await readYaml<AdventureSource>(packsDirectory, ADVENTURE_PACK, adventureId, "adventure.yml");
  const journalMarkdown = await readFile(join(packsDirectory, ADVENTURE_PACK, adventureId, "journal.md"), "utf8");
  const adventureSources = validateSources(
    await readSources(packsDirectory, [join(ADVENTURE_PACK, adventureId, "entries.yml")]),
    sources,
  );
  const createId = (...idParts: string[]) => createStableId("adventure", adventureId, ...idParts);
  const addToFolder = (type: string, record: StoredDocument) => ({ ...record, folder: createId("folder", type) });

  const placedCreatureIds = adventure.scenes.flatMap(({ tokens }) => tokens.map(({ creature }) => creature));
  const includedSources = [
    ...adventureSources,
    ...sources.filter((source) => source.type === "creature" && placedCreatureIds.includes(source.id)),
  ];
  const createCopyRecord = (source: PackSource): StoredDocument => ({
    ...createSourceRecord(source),
    _id: createId(source.type, source.id),
    _stats: adventureSources.includes(source)
      ? DOCUMENT_STATS
      : { ...DOCUMENT_STATS, compendiumSource: getSourceUuid(source) },
  });
  const getActorRecord = (creatureId: string) => {
    const source = includedSources.find((candidate) => candidate.type === "creature" && candidate.id === creatureId);
    if (!source) throw new Error(`unknown creature id "${creatureId}"`);
    return createCopyRecord(source);
  };

  function buildScene(scene: SceneSource, navOrder: number): StoredDocument {
    const mapPath = `${ADVENTURE_PACK}/${adventureId}/${scene.id}.svg`;
    if (!existsSync(join(packsDirectory, mapPath))) throw new Error(`map file ${mapPath} does not exist`);
    return {
      ...createSceneRecord(scene, createId("scene", scene.id), `systems/${SYSTEM_ID}/${mapPath}`, getActorRecord),
      navOrder,
    };
  }

  function buildJournal(): StoredDocument {
    validateJournalRolls(journalMarkdown, sources);
    const sections = splitSections(journalMarkdown).map((section) => ({ ...section, slug: slugify(section.title) }));
    // Later entries overwrite earlier ones, so a link resolves to the adventure's copy if there is one.
    const uuidsByHref = new Map([
      ...sources.map((source) => [`${source.type}:${source.id}`, getSourceUuid(source)]),
      ...characterIds.map((characterId) => [
        `character:${characterId}`,
        getSourceUuid({ pack: "characters", type: "character", id: characterId }),
      ]),
      ...includedSources.map((source) => [
        `${source.type}:${source.id}`,
        `${source.type === "creature" ? "Actor" : "Item"}.${createId(source.type, source.id)}`,
      ]),
      ...sections.map((section) => [
        `page:${section.slug}`,
        `JournalEntry.${createId("journal")}.JournalEntryPage.${createId("page", section.slug)}`,
      ]),
    ] as [string, string][]);
    const resolveLink = (href: string) => {
      const uuid = uuidsByHref.get(href);
      if (!uuid) throw new Error(`link target "${href}" does not exist`);
      return uuid;
    };
    const pages = sections.map((section) => ({
      id: createId("page", section.slug),
      name: section.title,
      html: renderMarkdown(section.markdown, resolveLink),
    }));
    return createJournalRecord(createId("journal"), adventure.name, pages);
  }

  return withErrorContext(`adventure ${adventureId}`, () => {
    validateKeys(adventure, ["name", "icon", "caption", "description", "scenes"]);
    return {
      _id: createId(),
      name: adventure.name,
      img: getIconPath(adventure.icon),
      caption: renderMarkdown(adventure.caption),
      description: renderMarkdown(adventure.description),
      actors: includedSources
        .filter(({ type }) => type === "creature")
        .map((source) => addToFolder("Actor", createCopyRecord(source))),
      items: includedSources
        .filter(({ type }) => type !== "creature")
        .map((source) => addToFolder("Item", createCopyRecord(source))),
      journal: [addToFolder("JournalEntry", buildJournal())],
      scenes: adventure.scenes.map((scene, index) => addToFolder("Scene", buildScene(scene, index + 1))),
      folders: FOLDER_TYPES.map((type) => createFolderRecord(createId("folder", type), adventure.name, type)),
      folder: null,
      _stats: DOCUMENT_STATS,
    };
  });
}

export const copyAdventureMaps = (packsDirectory: string, outputDirectory: string): Promise<void> =>
  cp(join(packsDirectory, ADVENTURE_PACK), join(outputDirectory, ADVENTURE_PACK), {
    recursive: true,
    filter: (path) => !/\.(yml|md)$/.test(path),
  });
