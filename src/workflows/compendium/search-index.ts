import { ITEM_MODELS } from "../../data/item/models.ts";
import { slugify } from "../../core/parsing.ts";
import { getContentKey } from "../../rules/compendium/correction.ts";
import {
  INDEX_FIELDS,
  type IndexFields,
  type ContentListing,
  buildSearchIndex,
  type SearchIndexEntry,
} from "../../rules/compendium/search.ts";
import { getCorrections, isSystemPack } from "./corrections.ts";
import { canObserveDocument } from "./content.ts";
import { ACTOR_MODELS } from "../../data/actor/index.ts";

export const SEARCHABLE_ACTOR_TYPES = Object.keys(ACTOR_MODELS);
export const SEARCHABLE_TYPES = [...Object.keys(ITEM_MODELS), ...SEARCHABLE_ACTOR_TYPES];

interface RawIndexEntry {
  uuid: string;
  type: string;
  name: string;
  img?: string | null;
  system?: IndexFields;
}

/**
 * Builds the search index, sorted by name, of every item and actor that the user may read in any pack or in the world.
 * Loads only pack indexes.
 */
export async function loadSearchIndex(): Promise<SearchIndexEntry[]> {
  const worldCorrections = getCorrections();
  const toListEntries = (rawEntries: Iterable<unknown>, source = "", isFromSystemPack = false) =>
    [...(rawEntries as Iterable<RawIndexEntry>)].flatMap(
      ({ uuid, type, name, img, system = {} }): ContentListing | [] => {
        const contentId = slugify(system.contentId || name);
        const correction = isFromSystemPack ? worldCorrections[getContentKey({ type, contentId })] : undefined;
        const data = correction ? { ...system, ...correction.figures } : system;
        return SEARCHABLE_TYPES.includes(type)
          ? { uuid, type, name, contentId, source, data, img: img ?? "", corrected: !!correction }
          : [];
      },
    );

  const fields = INDEX_FIELDS.map((name) => `system.${name}`) as never[];
  const packs = game.packs.filter(({ visible, metadata }) => visible && /^(?:Item|Actor)$/.test(metadata.type));
  const packEntries = await Promise.all(
    packs.map(async (pack) =>
      toListEntries(await pack.getIndex({ fields }), pack.metadata.label, isSystemPack(pack.collection)),
    ),
  );
  const readableDocuments = [...game.items, ...game.actors].filter(canObserveDocument);
  const worldEntries = toListEntries(readableDocuments.map(({ uuid, _source }) => ({ ..._source, uuid })));
  const collator = new Intl.Collator(game.i18n.lang);
  return buildSearchIndex([...packEntries.flat(), ...worldEntries].sort((a, b) => collator.compare(a.name, b.name)));
}
