import { measureScalar, isScalarValue } from "./value-length.ts";
import { type ImportEntryKind, ENTRY_KINDS, LAYOUTS, PREFIX_FIELDS, OPENING_FIELDS, getValueShape } from "./layouts.ts";
import { isSimilarWord } from "./strings.ts";

/** The field that a label names in each layout that has it. */
export type FieldNameByKind = Partial<Record<ImportEntryKind, string>>;

export interface FieldLabelMatch {
  start: number;
  /** The offset at which its value starts. */
  end: number;
  fieldNames: FieldNameByKind;
  /** The "Bite" of "Attack (Bite):". */
  qualifier: string;
  lacksColon: boolean;
}

/** The fields labelled since the last opening field. */
interface OpenEntry {
  kind: ImportEntryKind;
  names: Set<string | undefined>;
}

const FIELDS_BY_SPELLING = new Map<string, FieldNameByKind>();
/** Bucketed by word count and first letter, which a typo must not change: "round" is not "Wound". */
const SPELLINGS_BY_BUCKET: Partial<Record<string, { words: string[]; fieldNames: FieldNameByKind }[]>> = {};
const getBucketKey = (words: readonly string[]) => `${words.length}${words[0]?.[0]}`;
/** The first two letters of each label's last word. */
const LAST_WORD_PREFIXES = new Set<string | undefined>();
for (const kind of ENTRY_KINDS) {
  for (const [name, { spellings }] of Object.entries(LAYOUTS[kind])) {
    for (const words of spellings.map((spelling) => spelling.split(" "))) {
      const fieldNames = Object.assign(FIELDS_BY_SPELLING.get(words.join("")) ?? {}, { [kind]: name });
      FIELDS_BY_SPELLING.set(words.join(""), fieldNames);
      (SPELLINGS_BY_BUCKET[getBucketKey(words)] ??= []).push({ words, fieldNames });
      LAST_WORD_PREFIXES.add(words.at(-1)?.slice(0, 2));
    }
  }
}

const MAX_LABEL_LENGTH = 40;
const MAX_LABEL_WORDS = 5;
const WORD_PATTERN = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+|#/g;
/** Matches the final words of values, which merge with the next label when the text is all in one case. */
const VALUE_SUFFIX_PATTERN = /^(?:yes|none|no|na|immune|steps?|touch|self|yards?|rounds?|minutes?|hours?|attributes)/;
/** Matches a colon, or the end of a word where the colon may be missing or replaced by a dash. */
const LABEL_END_PATTERN = /[:=]|(?<=[a-z]\.?)(?![a-z.]|\s?(?:\([^()]{1,40}\) ?)?[:=])(?: ?(?:[-;] |— ?)(?=\S))?/gi;
/** The maximum length of a value that precedes a label with no colon. */
const MAX_PRECEDING_VALUE_LENGTH = 200;

function lookupFieldNames(words: readonly string[]): FieldNameByKind | undefined {
  // One typo in a short single word makes a different word: "Look" is not "Loot".
  const matchesWord = (expected: string, index: number) =>
    words.length === 1 && expected.length < 5 ? false : isSimilarWord(words[index] ?? "", expected);
  return (
    FIELDS_BY_SPELLING.get(words.join("")) ??
    SPELLINGS_BY_BUCKET[getBucketKey(words)]?.find((spelling) => spelling.words.every(matchesWord))?.fieldNames
  );
}

/** Matches the longest label at the end of `precedingText`, and returns its `length` and field names. */
function matchTrailingLabel(precedingText: string): { length: number; fieldNames: FieldNameByKind } | null {
  const wordMatches = [...precedingText.matchAll(WORD_PATTERN)].slice(-MAX_LABEL_WORDS);
  const words = wordMatches.map(([word]) => word.toLowerCase());
  for (const [firstIndex, { index }] of wordMatches.entries()) {
    const [word = "", ...rest] = words.slice(firstIndex);
    const fieldNames = lookupFieldNames([word, ...rest]);
    if (fieldNames) return { length: precedingText.length - index, fieldNames };
    const suffixLength = VALUE_SUFFIX_PATTERN.exec(word)?.[0].length ?? 0;
    // The "s" of "rounds" may instead begin the label.
    for (const offset of suffixLength ? [suffixLength, suffixLength - 1] : []) {
      const splitFieldNames = offset > 1 && offset < word.length && lookupFieldNames([word.slice(offset), ...rest]);
      if (splitFieldNames) return { length: precedingText.length - index - offset, fieldNames: splitFieldNames };
    }
  }
  return null;
}

/** Whether `line` is a label with no colon, or ends with one that follows a scalar. */
export function hasTrailingLabel(line: string): boolean {
  const match = matchTrailingLabel(line.slice(-MAX_LABEL_LENGTH));
  return (
    !!match &&
    /[a-z.]$/i.test(line) &&
    /(?:^|(?:\d|\b(?:yes|no|none|n\/?a|immune)) )$/i.test(line.slice(-MAX_LABEL_LENGTH * 2, -match.length))
  );
}

/** Returns the words immediately before offset `to`, within one paragraph and not before `from`. */
function getPrecedingWords(text: string, from: number, to: number): string {
  let start = to;
  const minStart = Math.max(from, to - MAX_LABEL_LENGTH);
  while (start > minStart && /[A-Za-z#. \n/-]/.test(text.charAt(start - 1)) && !text.startsWith("\n\n", start - 1))
    start--;
  return text.slice(start, to);
}

const getOpenedKind = (fieldNames: FieldNameByKind) =>
  ENTRY_KINDS.find((kind, index) => fieldNames[kind] === OPENING_FIELDS[index]);
const hasLeadingScalar = (value: string) => /^\s?\(?\d/.test(value) || measureScalar(value) > 0;

/**
 * Whether words with no colon are a label: they open an entry, or they follow a value and name a field that `openEntry`
 * lacks.
 */
function isColonlessLabel(
  text: string,
  { start, end, fieldNames }: FieldLabelMatch,
  lastLabel?: FieldLabelMatch,
  openEntry?: OpenEntry,
): boolean {
  const [words, value] = [text.slice(start, end), text.slice(end, end + MAX_LABEL_LENGTH)];
  const hasScalar = hasLeadingScalar(value);
  const openedKind = getOpenedKind(fieldNames);
  if (openedKind === "talent") return /^\s?rank/i.test(value) || (hasScalar && /number/i.test(words));
  if (openedKind) return hasScalar && !text.slice(start - 2, start).includes("+");

  const name = openEntry && fieldNames[openEntry.kind];
  if (!name || !lastLabel || PREFIX_FIELDS.includes(name)) return false;
  const { kind, names } = openEntry;
  const gap = text.slice(lastLabel.end, start);
  const previousName = lastLabel.fieldNames[kind] ?? "";
  const isCreature = kind === "creature";
  // "Casting" is only half of "Casting Difficulty".
  const nextWord = /^\s[a-z]+/i.exec(value)?.[0];
  if (nextWord && lookupFieldNames(`${words}${nextWord}`.toLowerCase().split(/\W+/))?.[kind]) return false;
  if (isCreature && hasScalar && isScalarValue(gap) && getValueShape(kind, name) !== "list") return true;

  const isProse = /^[a-z]/.test(words) && /[A-Z]/.test(text.charAt(lastLabel.start));
  if (names.has(name) || isProse || !gap.trim() || /commentary/i.test(gap)) return false;
  if (!hasScalar && (getValueShape(kind, name) === "figure" || /^(?:casting|disciplines)$/.test(previousName)))
    return false;
  const [followsList, startsLine] = [getValueShape(kind, previousName) === "list", gap.endsWith("\n")];
  if (names.size === 1 && kind !== "talent" && !startsLine && !isScalarValue(gap)) return false;
  // Among labels with colons, "Armor 4" is more likely a power, and "Damage 3" part of an effect.
  if (isCreature && !lastLabel.lacksColon) return hasScalar && startsLine && !followsList;
  return followsList ? startsLine || isScalarValue(gap) || /^[A-Z]/.test(words) : !/\p{L}{4}[.!?]\s/u.test(gap);
}

/**
 * Finds every label by scanning back from each `LABEL_END_PATTERN` match. `findBlocks` later decides which belong to an
 * entry.
 */
export function findLabels(text: string): FieldLabelMatch[] {
  const labels: FieldLabelMatch[] = [];
  const matchCache = new Map<string, ReturnType<typeof matchTrailingLabel>>();
  let openEntry: OpenEntry | undefined;
  for (const { index, 0: separator } of text.matchAll(LABEL_END_PATTERN)) {
    const lastLabel = labels.at(-1);
    const [from, end, lacksColon] = [lastLabel?.end ?? 0, index + separator.length, !/[:=]/.test(separator)];
    const precedesRank = /^\s?rank/i.test(text.slice(end, end + 6));
    if (lacksColon) {
      // A cheap prefix check rejects most words.
      const words = text.slice(Math.max(0, index - MAX_LABEL_LENGTH / 2), index).match(WORD_PATTERN);
      const word = words?.at(-1)?.toLowerCase() ?? "";
      const isCandidate =
        precedesRank || /^(?:de|th|nu)/.test(word) || (openEntry && index - from < MAX_PRECEDING_VALUE_LENGTH);
      if (!isCandidate || !LAST_WORD_PREFIXES.has(word.slice(0, 2))) continue;
    }
    const bracket = lacksColon
      ? null
      : /\(([^()]+)\) ?$/.exec(text.slice(Math.max(from, index - MAX_LABEL_LENGTH), index));
    const labelEnd = index - (bracket?.[0].length ?? 0);
    let precedingText = getPrecedingWords(text, from, labelEnd);
    // "Second Attack" above "Step: Rank…" is a talent's name, not a creature's Attack Step.
    if (precedesRank) precedingText = /step\s?(?:number|no\.?|#)?\s?$/i.exec(precedingText)?.[0] ?? precedingText;
    if (!matchCache.has(precedingText)) matchCache.set(precedingText, matchTrailingLabel(precedingText));
    const match = matchCache.get(precedingText);
    // "Area of Effect" is an unknown label, not "Effect".
    if (!match || /\bof\s$/i.test(precedingText.slice(0, -match.length))) continue;

    const { fieldNames } = match;
    const label = { start: labelEnd - match.length, end, fieldNames, qualifier: bracket?.[1] ?? "", lacksColon };
    if (lacksColon && !isColonlessLabel(text, label, lastLabel, openEntry)) continue;
    const kind = getOpenedKind(fieldNames);
    if (kind) openEntry = { kind, names: new Set() };
    openEntry?.names.add(fieldNames[openEntry.kind]);
    labels.push(label);
  }
  // "Threads 2" with no label after it is prose.
  return labels.filter(
    ({ lacksColon, fieldNames, end }, index) =>
      !(lacksColon && getOpenedKind(fieldNames)) || (labels[index + 1]?.start ?? Infinity) - end < MAX_LABEL_LENGTH * 2,
  );
}
