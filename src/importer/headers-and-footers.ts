import type { SourceLine } from "./source-line.ts";
import { hasTrailingLabel } from "./labels.ts";

/** Detects page numbers, running headers and footers, which are not part of the content. */

const MAX_HEADER_LENGTH = 70;
const MAX_TABLE_LINE_SPAN = 6;
const PAGE_NUMBER_PATTERN = /^(?:page |- ?)?\d{1,3}(?: of \d{1,3}| ?-)?$/i;
const HEADER_TITLE_SOURCE = String.raw`(?:earthdawn(?: rulebook)?|creatures|talents|horrors|spell magic|spells|chapter \d{1,2})`;
const RULEBOOK_HEADER_PATTERN = new RegExp(
  String.raw`^(?:\d{1,3}[ -]{1,3})?(?:${HEADER_TITLE_SOURCE}[ :-]{0,3}){1,3}(?:page )?\d{0,3}$`,
  "i",
);
/**
 * Matches the placeholders that a web page leaves for images and links, and a shop's watermark with the buyer's name.
 */
const CAPTION_PATTERN = /^(?:\[[^[\]]+\] ?)+$|^[^:.]+\(order ?#\d+\)$/i;
/** Matches a Powers list whose last item still lacks its step. */
const UNFINISHED_POWERS_PATTERN = /^powers.*\d, [\p{L} ]+$/iu;
const UNFINISHED_VALUE_PATTERN = /(?:[+/(]|\d,|\b(?:step|circle|rank|of|to|by|x))$/i;
const ENTRY_START_PATTERN = /^(?:attributes|dex|(?:step|thread|circle|discipline)[a-z ]{0,9}:)/i;

const isHeading = (text: string) => text.length <= MAX_HEADER_LENGTH && /^[\p{Lu}\d][^:]*[\p{L}\d]$/u.test(text);
const stripPageNumber = (text: string) => text.replace(/^\d{1,3}[ -]{1,3}|[ -]{1,3}\d{1,3}$/, "");

/** A number alone on its line is a page number, unless a label or an unfinished value above expects it. */
function findPageNumbers(lines: readonly SourceLine[]): Set<SourceLine> {
  const candidateIndexes: number[] = [];
  let pendingValueCount = 0;
  for (const [index, { text }] of lines.entries()) {
    if (!pendingValueCount && PAGE_NUMBER_PATTERN.test(text)) {
      const [twoAbove = "", above = ""] = [2, 1].map((distance) => lines[index - distance]?.text);
      // With two numbers below a label, either could be the page number.
      const isAmbiguous = twoAbove.endsWith(":") && /^\d+$/.test(above);
      if (!isAmbiguous && !UNFINISHED_POWERS_PATTERN.test(above) && !hasTrailingLabel(above))
        candidateIndexes.push(index);
    } else if (text.endsWith(":")) pendingValueCount++;
    else if ((/^step|: ?rank/i.test(text) ? /\+$/ : UNFINISHED_VALUE_PATTERN).test(text.slice(-8)))
      pendingValueCount = 1;
    else pendingValueCount = text.includes(":") ? 0 : Math.max(0, pendingValueCount - 1);
  }
  // Three numbers close together are table cells.
  const isInTable = (from: number) =>
    (candidateIndexes[from + 2] ?? Infinity) - (candidateIndexes[from] ?? -Infinity) <= MAX_TABLE_LINE_SPAN;
  return new Set(
    candidateIndexes.flatMap((lineIndex, position) =>
      [position - 2, position - 1, position].some(isInTable) ? [] : (lines[lineIndex] as SourceLine),
    ),
  );
}

export function splitHeadersAndFooters(allLines: readonly SourceLine[]): {
  body: SourceLine[];
  headersAndFooters: SourceLine[];
} {
  const lines = allLines.filter(({ text }) => text);
  const removedLines = findPageNumbers(lines.filter(({ text }) => !RULEBOOK_HEADER_PATTERN.test(text)));
  const getLineText = (index: number) => lines[index]?.text ?? "";
  const isPageNumber = (index: number) => removedLines.has(lines[index] as SourceLine);

  // Another book's running header is recognized by recurring next to page numbers.
  const linesByHeader = new Map<string, SourceLine[]>();
  const knownHeaders: SourceLine[] = [];
  for (const [index, line] of lines.entries()) {
    const { text } = line;
    if (text.length > MAX_HEADER_LENGTH || removedLines.has(line)) continue;
    const followsPageBreak =
      isPageNumber(index - 1) && isHeading(getLineText(index - 2)) && RULEBOOK_HEADER_PATTERN.test(text);
    if (followsPageBreak || (CAPTION_PATTERN.test(text) && !/^\[illusion]$/i.test(text))) knownHeaders.push(line);
    // The second line of "Wizard Spells".
    else if (/^spells$/i.test(text) && /^\p{L}+$/u.test(getLineText(index - 1))) continue;
    else if (ENTRY_START_PATTERN.test(getLineText(index + 1)) || /^(?:commentary|attributes)$|\bcircle\b/i.test(text))
      continue;
    else if (RULEBOOK_HEADER_PATTERN.test(text) && !getLineText(index + 1).startsWith(":") && isHeading(text))
      knownHeaders.push(line);
    else if (
      isHeading(text) &&
      (isPageNumber(index - 1) || isPageNumber(index + 1) || stripPageNumber(text) !== text)
    ) {
      if (hasTrailingLabel(stripPageNumber(text))) continue;
      const occurrences = linesByHeader.get(stripPageNumber(text)) ?? [];
      linesByHeader.set(stripPageNumber(text), occurrences);
      if (!/ spells$|\+/i.test(text) && !/[:-]$/.test(getLineText(index - 1))) occurrences.push(line);
    }
  }
  const countDistinctTexts = (occurrences: SourceLine[]) => new Set(occurrences.map(({ text }) => text)).size;
  const recurringHeaders = [...linesByHeader].filter(
    ([header, occurrences]) =>
      occurrences.length > 1 &&
      (occurrences[0]?.text === header || (countDistinctTexts(occurrences) > 1 && header === header.toUpperCase())),
  );
  for (const line of [...knownHeaders, ...recurringHeaders.flatMap(([, occurrences]) => occurrences)])
    removedLines.add(line);
  return {
    body: allLines.filter((line) => !removedLines.has(line)),
    headersAndFooters: lines.filter((line) => removedLines.has(line)),
  };
}
