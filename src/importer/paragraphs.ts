import { collapseWhitespace } from "./strings.ts";

const SENTENCE_END_PATTERN = /[.!?:]["')]?$/;

/**
 * Joins wrapped lines into paragraphs. A paragraph ends at a blank line, or where a sentence ends well short of
 * `maxLineLength`.
 */
export function splitParagraphs(text: string): string[] {
  const lines = text.replace(/(?<=^|\n|[.!?] |^ )commentary\b:?(?=\s?\n|$| \S)/i, "\n").split("\n");
  const maxLineLength = lines.reduce((max, { length }) => Math.max(max, length), 0);
  const paragraphs: string[][] = [];
  let [previousLine, followsBlankLine] = ["", false];
  for (const line of lines) {
    if (!line.trim()) {
      followsBlankLine = true;
      continue;
    }
    const endsSentence = SENTENCE_END_PATTERN.test(previousLine.slice(-2));
    const isShortLine = previousLine.length + (line.split(" ", 1)[0]?.length ?? 0) < maxLineLength * 0.7;
    // A page break in the middle of a sentence also leaves a blank line.
    if (!previousLine || (followsBlankLine ? endsSentence || !/^\p{Ll}/u.test(line) : endsSentence && isShortLine))
      paragraphs.push([]);
    paragraphs.at(-1)?.push(line);
    [previousLine, followsBlankLine] = [line, false];
  }
  return paragraphs.map((paragraphLines) => collapseWhitespace(paragraphLines.join(" ")));
}

const HTML_ENTITIES: Partial<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
/** An invisible character that stops Foundry from enriching `[[1d6]]`, `@UUID[…]` or `&Reference[…]`. */
const WORD_JOINER = "\u2060";

/** Formats `paragraphs` as HTML, escaping markup and enricher syntax. */
export function formatParagraphsAsHtml(paragraphs: readonly string[]): string {
  const escapeText = (text: string) =>
    text
      .replace(/\[(?=\[)|\{(?=\{)|[@&](?=\w)|:(?=\/\/)|www(?=\.)/gi, `$&${WORD_JOINER}`)
      .replace(/[&<>]/g, (character) => HTML_ENTITIES[character] ?? "");
  return paragraphs.map((text) => `<p>${escapeText(text)}</p>`).join("");
}
