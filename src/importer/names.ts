import { t } from "../core/i18n.ts";
import { toNameKey, collapseWhitespace, isSimilarWord, MINOR_WORD_PATTERN, toTitleCase } from "./strings.ts";

const MAX_LOOKBEHIND_LENGTH = 300;
const MAX_NAME_LENGTH = 80;
const MAX_NAME_WORDS = 8;
/** Matches the end of a sentence, but not "St." or "(p. 12)". */
const SENTENCE_END_PATTERN = /(?:(?<!(?:^|\s)\p{Lu}\p{Ll}?)[.!?](?! \d+\))["')]?(?:\s|$)|\n\n)/gu;
const UPPER_CASE_NAME_PATTERN = /(?:^|\s)((?:\p{Lu}[\p{Lu}'-]+\s?){1,6})$/u;
const TITLE_CASE_NAME_PATTERN = /(?:^|\s)(\p{Lu}[\p{L}'-]*(?:\s(?:(?:of|the|and)\s){0,2}\p{Lu}[\p{L}'-]*){0,4})$/u;

const CHAPTER_PATTERN = /\b(?:descriptions?|creatures|talents|spells|horrors|chapter|table)\b/i;

const isPlausibleName = (text: string) =>
  /\p{L}/u.test(text) &&
  text.length <= MAX_NAME_LENGTH &&
  text.split(/\s/).length <= MAX_NAME_WORDS &&
  !/[,;]$|:.*[+\d]/.test(text);

export interface NameMatch {
  name: string;
  /** The offset of the name in the text. */
  start: number;
  /** Set if the start of the name is uncertain. */
  warning?: string;
}

/** Removes a trailing "Attributes" heading from the text before an entry's fields. */
function stripAttributesHeading(text: string): string {
  const trimmed = text.trimEnd();
  const [heading = "", word = ""] = /((?:attr|atr|Attr)[a-z]{2,8})\s?:?$/i.exec(trimmed.slice(-14)) ?? [];
  return isSimilarWord(word.toLowerCase(), "attributes") ? trimmed.slice(0, -heading.length).trimEnd() : trimmed;
}

/** Finds the capitalised words at the end of `text`. */
export function findTrailingCapitalizedName(text: string): NameMatch | null {
  const trimmed = stripAttributesHeading(text);
  const tail = trimmed.slice(-MAX_LOOKBEHIND_LENGTH);
  const match =
    (/\p{Ll}/u.test(tail) ? UPPER_CASE_NAME_PATTERN.exec(tail) : null) ?? TITLE_CASE_NAME_PATTERN.exec(tail);
  if (!match?.[1]) return null;
  const name = toTitleCase(collapseWhitespace(match[1]));
  return { name, start: trimmed.length - match[1].length, warning: t("Reading.guessedName", { name }) };
}

/**
 * Whether `line` could be the start of the name on `nextLine`: it is a title in the same letter case, and not a chapter
 * heading.
 */
function isNamePrefixLine(line: string, nextLine: string): boolean {
  const isTitleCase = line
    .split(" ")
    .every((word) => /^\p{Lu}[\p{L}'-]*,?$/u.test(word) || MINOR_WORD_PATTERN.test(word));
  const hasSameCase = /\p{Ll}/u.test(line) === /\p{Ll}/u.test(nextLine);
  return (
    isTitleCase &&
    hasSameCase &&
    line !== nextLine[0] &&
    !CHAPTER_PATTERN.test(line) &&
    isPlausibleName(`${line} ${nextLine}`)
  );
}

/** Removes a label and a footnote mark, and the repetition that a drop-shadowed heading produces. */
const normalizeName = (name: string) =>
  toTitleCase(
    collapseWhitespace(name)
      .replace(/^(?:name|creature|talent|spell)\s?:\s?|\s?[:*.]$/gi, "")
      .replace(/^(.{5,}) ?\1$/, "$1"),
  );

/**
 * Finds the name at the end of `text`, which precedes an entry's fields. It may be on its own line, wrapped, or joined
 * to other text. `knownNameKeys` holds the keys of existing names.
 */
export function findEntryName(text: string, knownNameKeys?: ReadonlySet<string>): NameMatch | null {
  const trimmed = stripAttributesHeading(text);
  const searchStart = Math.max(0, trimmed.length - MAX_LOOKBEHIND_LENGTH);
  const sentenceEnd = [...trimmed.slice(searchStart).matchAll(SENTENCE_END_PATTERN)].findLast(
    ({ 0: punctuation }) => !/^[!?]$/.test(punctuation),
  );
  const start = searchStart + (sentenceEnd ? sentenceEnd.index + sentenceEnd[0].length : 0);
  const lines = trimmed.slice(start).trim().split("\n");
  const isKnownName = (name: string) => !!knownNameKeys?.has(toNameKey(name));
  const lastLine = lines.pop() ?? "";
  let wrappedName = lastLine;
  // A name that starts in the middle of a line has been wrapped.
  const startsMidLine =
    lines.length === 1 && trimmed[start - 1] === " " && trimmed.slice(start).split(/\s/).length <= 5;
  for (const line of lines.reverse()) {
    if (
      !startsMidLine &&
      (!isNamePrefixLine(line, wrappedName) || (isKnownName(line) && isKnownName(wrappedName) && line !== wrappedName))
    )
      break;
    wrappedName = `${line}\n${wrappedName}`;
  }

  const finalLines = trimmed.slice(-MAX_NAME_LENGTH).split("\n");
  const knownName = finalLines
    .map((_, index) => finalLines.slice(index).join("\n"))
    .find((candidate) => /^\p{L}/u.test(candidate) && isKnownName(candidate));
  // No heading ends with "of", and no name starts with it.
  const isWrappedNameCertain =
    (startsMidLine && !knownName) ||
    /\s(?:of|the|and)\n|\n(?:of|and)\s/i.test(wrappedName) ||
    normalizeName(wrappedName) === normalizeName(lastLine);
  const isKnownNameLongest = knownName && knownName.length >= wrappedName.length;
  const rawName = knownName && (isKnownNameLongest || !isWrappedNameCertain) ? knownName : wrappedName;
  if (rawName !== knownName && !isPlausibleName(rawName)) return findTrailingCapitalizedName(trimmed);
  const name = normalizeName(rawName);
  const warning =
    isWrappedNameCertain || isKnownNameLongest
      ? undefined
      : t("Reading.twoLines", { above: wrappedName.split("\n")[0] ?? "", name });
  return { name, warning, start: trimmed.length - rawName.length };
}
