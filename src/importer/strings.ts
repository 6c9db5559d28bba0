import { slugify } from "../core/parsing.ts";

/** Reduces `text` to its letters and digits, so that comparisons ignore case, spaces and punctuation. */
export const toNameKey = (text: string): string => slugify(text).replaceAll("-", "");

/** Whether `a` and `b` differ by at most one insertion, deletion, substitution or adjacent transposition. */
export function isWithinOneEdit(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  const isRestEqual = (skipA: number, skipB: number) => a.slice(index + skipA) === b.slice(index + skipB);
  return (
    isRestEqual(1, 1) ||
    isRestEqual(1, 0) ||
    isRestEqual(0, 1) ||
    (a[index] === b[index + 1] && a[index + 1] === b[index] && isRestEqual(2, 2))
  );
}

/** Whether the lower-case `word` is `expected`, an abbreviation of it, or a slight misspelling. */
export function isSimilarWord(word: string, expected: string): boolean {
  if (word === expected || (word.length >= 3 && expected.startsWith(word))) return true;
  if (expected.length >= 12 && word.length >= 10 && word.startsWith(expected.slice(0, 5))) {
    return Math.abs(word.length - expected.length) <= 2;
  }
  return expected.length >= 4 && word.length >= 4 && isWithinOneEdit(word, expected);
}

export const collapseWhitespace = (text: string): string => text.replace(/\s+/g, " ").trim();

export const MINOR_WORD_PATTERN = /^(?:a|an|and|in|of|on|or|the|to|with)$/;

/** Converts `name` to title case if it is all in one case, or in small capitals extracted as "rIME". */
export function toTitleCase(name: string): string {
  if (name !== name.toUpperCase() && name !== name.toLowerCase() && !/^\p{Ll}\p{Lu}/u.test(name)) return name;
  return name
    .toLowerCase()
    .replace(/\p{L}[\p{L}']*/gu, (word, offset: number) =>
      offset && MINOR_WORD_PATTERN.test(word) ? word : word.charAt(0).toUpperCase() + word.slice(1),
    );
}

/** Returns the start of `text`, truncated to 80 characters for a message. */
export function getExcerpt(text: string): string {
  const line = collapseWhitespace(text.trimStart().slice(0, 400));
  return line.length > 80 ? `${line.slice(0, 79)}…` : line;
}
