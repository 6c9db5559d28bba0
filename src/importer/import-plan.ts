import { slugify } from "../core/parsing.ts";
import { t } from "../core/i18n.ts";
import type { ParsedEntry } from "./parse.ts";
import { toNameKey, isWithinOneEdit } from "./strings.ts";
import { getContentKey } from "../rules/compendium/correction.ts";
import { type FieldValues, isDeepEqual } from "../rules/compendium/differences.ts";
import { parseSpellDuration } from "../rules/compendium/duration.ts";

/** A talent or spell that already exists in the world or a compendium. */
export interface ExistingItem {
  type: string;
  contentId: string;
  name: string;
  data: FieldValues;
}

/** A parsed entry with the item that it would be written to. */
export type PlannedImport<Target extends ExistingItem = ExistingItem> = ParsedEntry & {
  contentId: string;
  /** The item that it corrects. Undefined if the entry is new. */
  target?: Target;
};

/** In a shorter name, a one-letter difference is as likely to be another word as a typo. */
const MIN_FUZZY_NAME_LENGTH = 9;
/** Text that a book prints around a name: a page number before it, or words in brackets or after a dash. */
const NAME_AFFIX_PATTERN = /^\d+ | ?(?:[([—]|- ).*| illusion$/gi;

/** Matches parsed talents and spells to `existingItems`. A creature is always new. */
export function planImport<Target extends ExistingItem>(
  entries: readonly ParsedEntry[],
  existingItems: readonly Target[],
): PlannedImport<Target>[] {
  // Index by content id and by name, since a book is in English or in the language of the translated packs.
  const itemsByKey = new Map<string, Target[]>();
  for (const target of existingItems) {
    for (const key of [target.contentId, target.name].map(toNameKey))
      itemsByKey.set(key, [...(itemsByKey.get(key) ?? []), target]);
  }
  const keys = [...itemsByKey.keys()];
  const usedContentKeys = new Set(existingItems.map(getContentKey));
  const pastedKeys = new Set(entries.map(({ name }) => toNameKey(name)));
  const lineByIdentity = new Map<string, number>();

  return entries.map((parsedEntry) => {
    const entry: PlannedImport<Target> = {
      ...parsedEntry,
      problems: [...parsedEntry.problems],
      warnings: [...parsedEntry.warnings],
      contentId: slugify(parsedEntry.name),
    };
    const { kind: type, name, problems, warnings } = entry;
    if (type === "creature" || !name) return entry;

    const key = toNameKey(name);
    const { discipline, circle } = entry.values as FieldValues as { discipline?: string; circle?: number };
    const findItems = (...nameKeys: string[]) =>
      [...new Set(nameKeys.flatMap((nameKey) => itemsByKey.get(nameKey) ?? []))].filter((item) => item.type === type);
    const exactMatches = findItems(key);
    // If "Fireball" is also pasted, "Fireball (Greater)" is a different spell.
    const baseKey = toNameKey(name.replace(NAME_AFFIX_PATTERN, ""));
    const baseNameMatches = pastedKeys.has(baseKey) ? [] : findItems(baseKey);
    const fuzzyMatches =
      exactMatches.length || key.length < MIN_FUZZY_NAME_LENGTH || baseKey !== key
        ? []
        : findItems(...keys.filter((candidateKey) => isWithinOneEdit(candidateKey, key)));
    // Two Disciplines may each have a spell with the same name.
    const [target, secondMatch] = (exactMatches.length ? exactMatches : [...baseNameMatches, ...fuzzyMatches]).filter(
      ({ data }) => !discipline || !data.discipline || data.discipline === discipline,
    );
    if (target && secondMatch)
      problems.push(t("Reading.ambiguous", { first: target.contentId, second: secondMatch.contentId }));
    else if (target && !exactMatches.length)
      warnings.push(
        t(baseNameMatches.length ? "Reading.trimmed" : "Reading.takenAs", { name: target.name, text: name }),
      );
    else if (!target && type === "spell" && !(discipline && circle)) warnings.push(t("Reading.unplaced"));

    // The book prints the same line for a multi-target spell, so keep the existing "highestSpellDefense".
    if (
      entry.kind === "spell" &&
      entry.values.against === "spellDefense" &&
      target?.data.against === "highestSpellDefense"
    ) {
      entry.values = { ...entry.values, against: "highestSpellDefense" };
    }

    // Keep the existing text if the durations are equivalent, such as "5 + Rank minutes" and "rank+5 minutes".
    const duration = entry.kind === "spell" && parseSpellDuration(entry.values.duration);
    if (duration && isDeepEqual(duration, parseSpellDuration(target?.data.duration)))
      entry.values = { ...entry.values, duration: target?.data.duration as string };

    const id = getContentKey({ type, contentId: target?.contentId ?? entry.contentId });
    const identity = target ? id : `${id}/${discipline ?? ""}`;
    const duplicateLine = lineByIdentity.get(identity);
    const isIdTaken = !target && usedContentKeys.has(id);
    if (duplicateLine) problems.push(t("Reading.again", { line: duplicateLine }));
    else if (!problems.length) {
      lineByIdentity.set(identity, entry.line);
      usedContentKeys.add(id);
    }
    return Object.assign(entry, {
      target,
      contentId: target?.contentId ?? (isIdTaken ? slugify(`${name} ${discipline ?? entry.line}`) : entry.contentId),
    });
  });
}
