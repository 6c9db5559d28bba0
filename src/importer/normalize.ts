import { normalizeText } from "../core/parsing.ts";
import { ActionError } from "../core/action-error.ts";
import { splitHeadersAndFooters } from "./headers-and-footers.ts";
import type { SourceLine } from "./source-line.ts";

export const MAX_MEGABYTES = 2;
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;

export interface NormalizedText {
  text: string;
  /** Maps an offset in `text` to a line number in the pasted text. */
  getLineNumber: (position: number) => number;
  /** Page numbers and running headers, which were removed from `text`. */
  headersAndFooters: SourceLine[];
}

/** Throws if `text` exceeds `MAX_MEGABYTES` in UTF-8. */
export function requireTextSizeLimit(text: string): void {
  let byteCount = text.length;
  for (let index = 0; index < text.length && byteCount <= MAX_BYTES; index++) {
    const codeUnit = text.charCodeAt(index);
    if (codeUnit > 0x7f) byteCount += codeUnit > 0x7ff && (codeUnit < 0xd800 || codeUnit > 0xdfff) ? 2 : 1;
  }
  if (byteCount > MAX_BYTES) throw new ActionError("tooMuchText", { max: MAX_MEGABYTES });
}

/** Matches a small-capitals heading whose initials were split off: "C IRCLE 2 S PELLS", but not "A BEAR". */
const SMALL_CAPITALS_PATTERN =
  /^(?=.*\b[^AIX\W\d] )\p{Lu} \p{Lu}{2,20}(?: \p{Lu} \p{Lu}{2,20}| \d\d?| OF| THE| AND){0,6}$/u;

/** Matches a heading with a space after each letter, and more between its words. */
const LETTER_SPACED_PATTERN = /^ *(?:\p{L} {1,4}){3,40}\p{L} *$/u;
/** Matches the space that a ligature or a kerned capital leaves inside a word: "fi re", "W illforce". */
const INTRAWORD_SPACE_PATTERN = /(?<=f[il]) (?=[a-z])|(?<=(?:^|[ (])[TVWY]) (?=[aeiory][a-z]{2}|es\b)/g;

function normalizeLine(raw: string): string {
  const replaced = raw
    .replace(LETTER_SPACED_PATTERN, (heading) => heading.replace(/(?<=\p{L}) /gu, ""))
    .replace(/\u00ad(?= *$)/, "-")
    // A footnote mark or a fraction must not become an extra digit.
    .replace(/(?<=\d)[¹²³⁴-⁹†‡]|[¹²³⁴-⁹†‡] ?$/g, "*")
    .replace(/(?<=\d)[¼-¾]/g, " $&")
    .replace(/[‘’‚ʼ´`]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[\p{Cc}|•]/gu, " ")
    .replace(/(?<![\d*])(\*\*|\b__?)(\p{L}[^*_]{0,60})\1/gu, "$2");
  return normalizeText(replaced)
    .replace(SMALL_CAPITALS_PATTERN, (heading) => heading.replace(/(?<=(?:^| )\p{Lu}) /gu, ""))
    .replace(/^#{1,6} (?!of |att|spell)|^>+(?: |$)|^[-*] (?=\p{L}[^:]{1,30}:)/iu, "")
    .replace(/(?<=:)(?: ?\.){3,}/g, "")
    .replace(INTRAWORD_SPACE_PATTERN, "")
    .replace(/\b(di)\P{L}?(?=culty)/giu, "$1ffi")
    .replace(/\bE\P{L}?(?=ect\b)/gu, "Eff")
    .replace(/(?<=\d)⁄(?=\d\d)/g, "/")
    .replace(/(?<=(?:^|: ?)n)\/(?=a)/gi, "");
}

/** Joins words hyphenated at a line break. The hyphen is kept in a compound that also appears unbroken. */
function joinHyphenatedLines(lines: readonly SourceLine[]): SourceLine[] {
  const words = lines.flatMap(({ text }) => (text.includes("-") ? text.toLowerCase().split(/[^\p{L}-]+/u) : []));
  const compounds = new Set(words.filter((word) => word.includes("-")));
  const joined: { line: number; parts: string[] }[] = [];
  let wordStart = "";
  for (const { line, text } of lines) {
    // A page break may fall between the two halves.
    if (wordStart && !text) continue;
    const wordEnd = wordStart && /^\p{L}+/u.exec(text)?.[0];
    const parts = joined.at(-1)?.parts;
    if (wordEnd && parts) {
      const isCompound =
        compounds.has(`${wordStart}-${wordEnd}`.toLowerCase()) ||
        /\p{Ll}\p{Lu}/u.test(wordStart.slice(-1) + wordEnd[0]);
      parts.push((parts.pop() ?? "").slice(0, isCompound ? undefined : -1), text);
    } else joined.push({ line, parts: [text] });
    wordStart = text.endsWith("-") ? (/(\p{L}+)-$/u.exec(text.slice(-30))?.[1] ?? "") : "";
  }
  return joined.map(({ line, parts }) => ({ line, text: parts.join("") }));
}

/**
 * Removes PDF extraction artifacts: ligatures, unusual spaces and quotes, hyphenation, page numbers and running
 * headers.
 */
export function normalizePastedText(pastedText: string): NormalizedText {
  requireTextSizeLimit(pastedText);
  const allLines = pastedText
    .split(/\r\n|[\n\r\u0085\u2028\u2029]/)
    .map((raw, index) => ({ line: index + 1, text: raw && normalizeLine(raw) }));
  const { body, headersAndFooters } = splitHeadersAndFooters(
    allLines.filter(({ text }, index) => text || allLines[index - 1]?.text),
  );
  const lines = joinHyphenatedLines(body);

  let length = 0;
  const lineEnds = lines.map(({ text }) => (length += text.length + 1));
  function getLineNumber(position: number): number {
    let [low, high] = [0, lineEnds.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((lineEnds[middle] ?? 0) > position) high = middle;
      else low = middle + 1;
    }
    return lines[low]?.line ?? 1;
  }
  return { text: lines.map(({ text }) => text).join("\n"), getLineNumber, headersAndFooters };
}
