import { slugify } from "../../core/parsing.ts";
import type { ActorSnapshot } from "../actor-snapshot.ts";
import { getRace } from "../character/equipment.ts";
import { type ItemSnapshot, filterByType } from "../item-snapshot.ts";
import { ALL_DISCIPLINES } from "../items/talent.ts";
import {
  getVersatilityOptions,
  getRemainingVersatilitySlots,
  getPurchasableTalents,
} from "../advancement/purchases.ts";
import { getContentKey } from "./correction.ts";
import { type ConfidenceData, isFieldConfirmed } from "../items/confidence.ts";

/** The fields requested in a pack's index. Index data is not validated, so any of them may be missing. */
export interface IndexFields extends Partial<ConfidenceData> {
  contentId?: string;
  summary?: string;
  discipline?: string;
  disciplines?: string[];
  circle?: number;
  circles?: { talents: { id: string }[] }[];
  unplacedTalents?: string[];
  forbiddenRaces?: string[];
}
export const INDEX_FIELDS: (keyof IndexFields)[] = [
  "contentId",
  "summary",
  "discipline",
  "disciplines",
  "circle",
  "circles",
  "unplacedTalents",
  "forbiddenRaces",
  "confidence",
  "marks",
];

/** The data of an item or actor that is available without loading the document. */
export interface ContentListing {
  uuid: string;
  type: string;
  contentId: string;
  name: string;
  img: string;
  /** The pack's title, or an empty string for a world document. */
  source: string;
  corrected: boolean;
  data: IndexFields;
}

/** The Discipline and Circle at which something is learned. Circle 0 means unknown. */
export interface DisciplineCircle {
  discipline: string;
  circle: number;
}

export interface SearchIndexEntry extends ContentListing {
  placements: DisciplineCircle[];
  /** Normalized search text: `title` has the name, and `text` has the name and the summary. */
  title: string;
  text: string;
}

export interface SearchQuery {
  text?: string;
  kind?: string;
  discipline?: string;
  circle?: number;
  allowed?: (entry: ContentListing) => boolean;
}

/** Precomputes the search fields, so that a keystroke only compares strings. */
export function buildSearchIndex(listings: readonly ContentListing[]): SearchIndexEntry[] {
  const placementsByTalent = new Map<string, DisciplineCircle[]>();
  for (const { contentId: discipline, data } of listings) {
    const unplaced = { talents: data.unplacedTalents?.map((id) => ({ id })) ?? [] };
    for (const [circle, { talents }] of [unplaced, ...(data.circles ?? [])].entries()) {
      for (const { id } of talents)
        placementsByTalent.set(id, [...(placementsByTalent.get(id) ?? []), { discipline, circle }]);
    }
  }
  function getPlacements({
    type,
    contentId,
    data: { discipline = "", disciplines = [], circle = 0 },
    source,
  }: ContentListing) {
    if (type === "spell") return [{ discipline, circle }];
    if (type === "discipline") return [{ discipline: contentId, circle: 0 }];
    if (type !== "talent") return [];
    // A custom talent may not be in any Discipline's list yet.
    return (
      placementsByTalent.get(contentId) ??
      disciplines.map((disciplineId) => ({ discipline: disciplineId, circle: source ? 0 : circle }))
    );
  }
  return listings.map((entry) => {
    // `contentId` contains the English name, so a translated entry is also found by it.
    const title = `${slugify(entry.name)} ${entry.contentId}`;
    return { ...entry, title, text: `${title} ${slugify(entry.data.summary ?? "")}`, placements: getPlacements(entry) };
  });
}

export const matchesPlacement = (placement: DisciplineCircle, { discipline, circle }: SearchQuery): boolean =>
  (!discipline || placement.discipline === discipline || placement.discipline === ALL_DISCIPLINES) &&
  (!circle || placement.circle === circle);

/**
 * Returns the entries that match `query`: first those with every word in their name, then those that need the summary
 * to match.
 */
export function searchContent(searchIndex: readonly SearchIndexEntry[], query: SearchQuery): SearchIndexEntry[] {
  const { kind, discipline, circle, allowed } = query;
  const words = slugify(query.text ?? "").split("-");
  const containsAllWords = (text: string) => words.every((word) => text.includes(word));
  const nameMatches: SearchIndexEntry[] = [];
  const summaryMatches: SearchIndexEntry[] = [];
  for (const entry of searchIndex) {
    if ((kind && entry.type !== kind) || !containsAllWords(entry.text)) continue;
    if ((discipline || circle) && !entry.placements.some((placement) => matchesPlacement(placement, query))) continue;
    if (!allowed || allowed(entry)) (containsAllWords(entry.title) ? nameMatches : summaryMatches).push(entry);
  }
  return nameMatches.concat(summaryMatches);
}

/** Returns a predicate for whether the character could learn an entry now, given enough Legend and a teacher. */
export function createLearnableFilter(
  snapshot: ActorSnapshot,
  listings: readonly ContentListing[],
): (entry: ContentListing) => boolean {
  const defaults = { circle: 1, circles: [], unplacedTalents: [] };
  const catalog = listings.map((entry) => ({
    ...entry,
    data: { ...defaults, ...entry.data },
  })) as unknown as ItemSnapshot[];
  const talents = [
    ...getPurchasableTalents(snapshot),
    ...(getRemainingVersatilitySlots(snapshot) > 0 ? getVersatilityOptions(snapshot, catalog) : []),
  ];
  const learnableTalentIds = new Set(talents.map(({ contentId }) => contentId));
  const ownedKeys = new Set(snapshot.items.map(getContentKey));
  const disciplines = filterByType(snapshot.items, "discipline");
  const raceId = getRace(snapshot.items)?.contentId ?? "";
  const isClosedToRace = ({ forbiddenRaces, confidence = "own", marks = [] }: IndexFields) =>
    forbiddenRaces?.includes(raceId) && isFieldConfirmed({ confidence, marks }, "forbiddenRaces");
  return (entry) => {
    const { type, contentId, data } = entry;
    if (type === "talent") return learnableTalentIds.has(contentId);
    const isEligible =
      type === "spell"
        ? disciplines.some((discipline) =>
            data.discipline ? discipline.contentId === data.discipline : discipline.data.magician,
          )
        : type === "skill" || (type === "discipline" && !isClosedToRace(data));
    return isEligible && !ownedKeys.has(getContentKey(entry));
  };
}
