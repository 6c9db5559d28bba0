import "../../src/rules/package.ts";
import { createStableId } from "../../src/core/ids.ts";
import { hashTextFields } from "../../src/rules/compendium/text-hashes.ts";
import { SYSTEM_ID } from "../../src/platform/system.ts";
import { PACK_NAME_BY_ITEM_TYPE } from "../../src/data/packs.ts";
import { toCoins } from "../../src/rules/character/currency.ts";
import { getTokenSight } from "../../src/rules/character/token-sight.ts";
import type { ItemSnapshot } from "../../src/rules/item-snapshot.ts";
import {
  createEmptyChoices,
  type ContentCatalog,
  type CreationChoices,
  findCatalogItem,
  getStartingTalentSlots,
} from "../../src/rules/creation/choices.ts";
import { previewBuild, type CharacterBuild } from "../../src/rules/creation/character-build.ts";
import { requireValidBuild } from "../../src/rules/creation/validation.ts";
import type { ActorSnapshot } from "../../src/rules/actor-snapshot.ts";
import { getMatrixContentsWith, chooseMatrixForSpell, replaceMatrixContents } from "../../src/rules/magic/matrices.ts";
import type { Attunement } from "../../src/rules/magic/state.ts";
import type { StoredDocument } from "../foundry-mock/shared/protocol.ts";
import { renderMarkdown } from "./markdown.ts";
import {
  withErrorContext,
  type RecordWithFolder,
  validateKeys,
  SORT_INCREMENT,
  getSourceUuid,
  DOCUMENT_STATS,
  createTokenData,
} from "./records.ts";
import { getIconPath, type PackSource } from "./sources.ts";
import { validateSystemData } from "./validation.ts";

/** A pregenerated character as authored in YAML: the choices that a player would make in the creation window. */
export interface CharacterSource extends Pick<
  CreationChoices,
  "name" | "race" | "discipline" | "attributes" | "knowledge" | "artisan"
> {
  id: string;
  icon: string;
  /** Rank by talent id. A talent held several times, such as Spell Matrix, has an array of ranks. */
  talents: Record<string, number | number[]>;
  spells?: string[];
  attuned?: string[];
  language?: string;
  gear: string[];
  appearance: string;
  background: string;
  play: string;
}

const REQUIRED_KEYS =
  "id name icon race discipline attributes talents knowledge artisan gear appearance background play".split(" ");
const ATTRIBUTION = "*A ready-made character written for this game system. It comes from no Earthdawn book.*";

export const buildContentCatalog = (sources: PackSource[]): ContentCatalog =>
  sources
    .filter(({ type }) => type in PACK_NAME_BY_ITEM_TYPE)
    .map(
      ({ type, id, name, img, system }) =>
        ({ type, id, contentId: id, name, img, data: system }) as unknown as ItemSnapshot,
    );

export function toCreationChoices(character: CharacterSource, catalog: ContentCatalog): CreationChoices {
  const { name, race, discipline, attributes, knowledge, artisan, language = "", spells = [] } = character;
  const slots = getStartingTalentSlots(
    catalog,
    findCatalogItem(catalog, "race", race),
    findCatalogItem(catalog, "discipline", discipline),
  );
  const talents = Object.entries(character.talents).flatMap(([talentId, ranks]) =>
    [ranks].flat().map((rank, index): [string, number] => {
      const slot = slots.filter(({ talent }) => talent.contentId === talentId)[index];
      if (!slot) throw new Error(`talent "${talentId}" is not available to this character`);
      return [slot.key, rank];
    }),
  );
  const countById = (ids: string[]) =>
    Object.fromEntries(ids.map((id) => [id, ids.filter((otherId) => otherId === id).length]));
  return {
    ...createEmptyChoices(name),
    race,
    discipline,
    attributes,
    knowledge,
    artisan,
    language,
    talents: Object.fromEntries(talents),
    spells: countById(spells),
    gear: countById(character.gear),
  };
}

/**
 * Validates `character` and returns its build. Character creation ignores spell and gear ids that it does not offer, so
 * this throws on them to catch misspellings.
 */
function resolveCharacterBuild(character: CharacterSource, catalog: ContentCatalog): CharacterBuild {
  validateKeys(character, REQUIRED_KEYS, ["spells", "attuned", "language"]);
  const build = requireValidBuild(toCreationChoices(character, catalog), catalog);
  const missingId = [...(character.spells ?? []), ...character.gear].find(
    (id) => !build.items.some(({ sourceItem }) => sourceItem.contentId === id),
  );
  if (missingId) throw new Error(`spell or gear "${missingId}" is not available to this character`);
  return build;
}

function attuneSpells(snapshot: ActorSnapshot, spellIds: string[]): Attunement[] {
  const attunements = spellIds.reduce<Attunement[]>((previous, spellId) => {
    const spell = findCatalogItem(snapshot.items, "spell", spellId);
    if (!spell) throw new Error(`attuned spell "${spellId}" is not among the character's spells`);
    const matrix = chooseMatrixForSpell({ ...snapshot, magic: { ...snapshot.magic, attuned: previous } }, spell);
    return replaceMatrixContents(previous, matrix.id, getMatrixContentsWith(matrix, spell));
  }, []);
  if (attunements.flatMap(({ spells }) => spells).length < spellIds.length)
    throw new Error(
      `the character's matrices cannot hold all ${spellIds.length} attuned spells: ${spellIds.join(", ")}`,
    );
  return attunements;
}

function buildCharacterRecord(character: CharacterSource, catalog: ContentCatalog): StoredDocument {
  const build = resolveCharacterBuild(character, catalog);
  const snapshot = previewBuild(build);
  // A previewed snapshot uses each item's index in `build.items` as its id.
  const createItemId = (index: number | string) => createStableId("character", character.id, index);
  const items = build.items.map(({ sourceItem: { type, contentId, name, img, data }, changes }, index) => ({
    _id: createItemId(index),
    name,
    type,
    img,
    system: validateSystemData(type, { ...data, ...changes }),
    effects: [],
    flags: { [SYSTEM_ID]: { given: hashTextFields(data) } },
    sort: (index + 1) * SORT_INCREMENT,
    _stats: {
      ...DOCUMENT_STATS,
      compendiumSource: getSourceUuid({ pack: PACK_NAME_BY_ITEM_TYPE[type], type, id: contentId }),
    },
  }));
  const img = getIconPath(character.icon);
  const attuned = attuneSpells(snapshot, character.attuned ?? []).map(({ matrix, spells }) => ({
    matrix: createItemId(matrix),
    spells,
  }));
  return {
    _id: createStableId("character", character.id),
    name: character.name,
    type: "character",
    img,
    system: validateSystemData("character", {
      attributes: build.attributes,
      purse: toCoins(build.silver),
      languages: build.languages.join(", "),
      appearance: character.appearance,
      play: { karma: build.karma },
      magic: { attuned },
      description: renderMarkdown(`${character.background}\n\n**How to play.** ${character.play}\n\n${ATTRIBUTION}`),
    }),
    prototypeToken: {
      ...createTokenData(character.name, img, "friendly"),
      actorLink: true,
      sight: getTokenSight(snapshot.items),
    },
    items,
    effects: [],
    folder: null,
    _stats: DOCUMENT_STATS,
  };
}

/**
 * Builds each character by the creation rules from the current `sources`. Its folder is named after its Discipline and
 * race.
 */
export function buildCharacterRecords(characters: CharacterSource[], sources: PackSource[]): RecordWithFolder[] {
  const catalog = buildContentCatalog(sources);
  return characters.map((character) => ({
    record: withErrorContext(`character ${character.id}`, () => buildCharacterRecord(character, catalog)),
    folder: `${findCatalogItem(catalog, "discipline", character.discipline)?.name} (${findCatalogItem(catalog, "race", character.race)?.name})`,
  }));
}
