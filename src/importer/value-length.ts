import type { ValueShape } from "./layouts.ts";
import { toNameKey, isWithinOneEdit, isSimilarWord } from "./strings.ts";

/** Determines where a field's value ends when no label follows it. */

const MAX_VALUE_LENGTH = 1500;
const PARENTHETICAL_SOURCE = String.raw`(?:\s?\([^()]{0,80}\))`;
const TEXT_REFERENCE_SOURCE = String.raw`see\s(?:text|below|description|commentary)|special|variable|varies`;
const NUMBER_SOURCE = String.raw`[+-]?\d+(?:[,.']\d+|(?: |,\s)\d{3}(?!\d))*\+?`;
const TOKEN_SOURCE = String.raw`(?:(?:step\s)?${NUMBER_SOURCE}(?!\p{L})|\(\s?\d+\s?\)|(?:n\/a|n\.a\.|na|none|immune|yes|no|${TEXT_REFERENCE_SOURCE})(?!\p{L})|[-—*]+)`;
const UNIT_SOURCE = String.raw`(?:\s(?:steps?|yards?|yds?|points?|per\sday)\b|\s?\/\s?(?:${TOKEN_SOURCE}|[\w+]+)(?:\sdays?\b)?)`;
const SCALAR_PATTERN = new RegExp(
  String.raw`^\s*${TOKEN_SOURCE}${UNIT_SOURCE}{0,2}\**${PARENTHETICAL_SOURCE}?[.,;]?`,
  "iu",
);
const TRAILING_PARENTHETICAL_PATTERN = new RegExp(String.raw`^${PARENTHETICAL_SOURCE}?\.?`, "u");
/** Text that continues a value, as in "6 + 1 per target" and "6 or Target's Spell Defense". */
const OPERATOR_PATTERN = /^ ?(?:\+|- ?\d)/;
const CONNECTIVE_PATTERN = /^ (?:or|plus|minus|per|for|if|unless|when|against|each|only|minimum)\b/;

export const measureScalar = (text: string): number => SCALAR_PATTERN.exec(text.slice(0, 200))?.[0].length ?? 0;

/** Whether `text` is exactly one scalar: a number, or a word such as "NA" or "Yes". */
export const isScalarValue = (text: string): boolean =>
  measureScalar(text) > 0 && !text.slice(measureScalar(text)).trim();

/** Returns the length of the first line of `text` plus the lines that clearly continue it. */
function measureContinuedLine(text: string): number {
  const [firstLine = "", ...others] = text.split("\n");
  const hasUpperCase = /\p{Lu}/u.test(text);
  let consumed = firstLine;
  for (const line of others) {
    const hasOpenBracket = consumed.lastIndexOf("(") > consumed.lastIndexOf(")");
    const isUnfinished =
      hasOpenBracket || /(?:[,;+/:]|\b(?:and|or|of|to|with|worth|the|an?|x))$/i.test(consumed.slice(-8));
    const isContinuation = /^[\d(+]/.test(line) || (hasUpperCase && /^\p{Ll}/u.test(line));
    if (!line || /^commentary/i.test(line) || !(isUnfinished || isContinuation)) break;
    consumed += `\n${line}`;
  }
  const headingIndex = consumed.search(/\bcommentary\b/i);
  return headingIndex < 0 ? consumed.length : headingIndex;
}

const DISCIPLINE_NAME_PATTERN = /^(?: \([^()]{1,30}\)(?=,))?[\s,;/&]*(?:(?:and|or)\s)?(\p{L}+)(?:[\s-](\p{L}+))?/iu;

/** Parses the Disciplines at the start of `text`. Returns their content `ids` and the `length` consumed. */
export function parseLeadingDisciplines(
  text: string,
  disciplineIds: readonly string[],
): { ids: string[]; length: number } {
  const ids: string[] = [];
  let length = 0;
  for (;;) {
    const [matchText = "", firstWord = "", secondWord = ""] =
      DISCIPLINE_NAME_PATTERN.exec(text.slice(length, length + 80)) ?? [];
    const separator = matchText.slice(0, matchText.indexOf(firstWord));
    if (!firstWord) break;
    const findId = (words: string) =>
      disciplineIds.find((id) => isWithinOneEdit(toNameKey(words), toNameKey(id)) && words.length > 3);
    const twoWordId = secondWord && findId(firstWord + secondWord);
    const id = twoWordId || findId(firstWord) || (/^(?:all|none)$/i.test(firstWord) && firstWord.toLowerCase());
    if (!id) break;
    const end =
      length +
      (twoWordId && toNameKey(id) !== toNameKey(firstWord) ? matchText.length : separator.length + firstWord.length);
    // With no comma before it, the word may begin the entry's description, unless it ends the line.
    const isLastListItem =
      /^(?:\n|$)/.test(text.slice(end, end + 1)) && disciplineIds.includes(ids[0] ?? "") && !ids.includes(id);
    if (length && !separator.trim() && !isLastListItem) break;
    ids.push(id);
    length = end;
  }
  return { ids, length };
}

/** Returns the length of a leading "Target's Spell Defense" in any spelling, or 0. */
export function measureSpellDefense(text: string): number {
  const [matchText = "", spell = "", defense = ""] =
    /^\s*(?:the\s)?(?:(?:t\p{L}{2,6}|caster)'?s?'?\s)?(\p{L}+)\.?\s(\p{L}+)(?:\sof\s(?:the\s)?target)?/iu.exec(text) ??
    [];
  if (isSimilarWord(spell.toLowerCase(), "spell") && isSimilarWord(defense.toLowerCase(), "defense"))
    return matchText.length;
  return /^\s*(?:tsd|spell\sdefen[sc]e)\b/i.exec(text)?.[0].length ?? 0;
}

function measureRecognizedValue(shape: ValueShape, text: string, disciplineIds: readonly string[]): number {
  const length =
    shape === "disciplines"
      ? parseLeadingDisciplines(text, disciplineIds).length
      : shape === "difficulty"
        ? measureSpellDefense(text)
        : 0;
  // If the list continues, it names an unknown Discipline.
  if (length && /^\s?,/.test(text.slice(length))) return Math.max(length, measureContinuedLine(text));
  if (length) return length + (TRAILING_PARENTHETICAL_PATTERN.exec(text.slice(length))?.[0].length ?? 0);
  if (shape === "line" || shape === "list")
    return /^\s*(?:none|n\/?a)\b\.?(?!,| \(| (?:of|but|unless|except|usually)\b)/i.exec(text)?.[0].length ?? 0;
  return measureScalar(text);
}

/**
 * Returns how many characters of `following`, the text after a label, are that label's value. `label` is the label as
 * written, with the character before it.
 */
export function measureFieldValue(
  shape: ValueShape,
  following: string,
  disciplineIds: readonly string[],
  label = "",
): number {
  const text = following.slice(0, MAX_VALUE_LENGTH);
  const knownLength = measureRecognizedValue(shape, text, disciplineIds);
  const startsOnNextLine = text.startsWith("\n");
  if (shape === "line" || shape === "list") {
    if (knownLength) return knownLength;
    return startsOnNextLine && !/^\n(?:\n|commentary)/i.test(text)
      ? 1 + measureContinuedLine(text.slice(1))
      : measureContinuedLine(text);
  }
  if (!knownLength) return startsOnNextLine || /^.{61}/.test(text) ? 0 : measureContinuedLine(text);

  const rest = text.slice(knownLength);
  // An entry's description starts with a capital, so a lower-case letter continues either the value or a sentence.
  const continuesInLowerCase = /\p{Lu}/u.test(label + text) && /^[ -]\p{Ll}/u.test(rest);
  const startsSentence = continuesInLowerCase
    ? !CONNECTIVE_PATTERN.test(rest) &&
      (startsOnNextLine || (shape === "difficulty" && /\d$/.test(text.slice(0, knownLength))))
    : startsOnNextLine && label.startsWith("\n") && shape !== "disciplines" && /^[ -]\p{L}/u.test(rest);
  // The value is empty, and text such as "3 darts fly" begins the description.
  if (startsSentence) return 0;
  if (continuesInLowerCase || OPERATOR_PATTERN.test(rest))
    return knownLength + measureContinuedLine(rest.split(/(?<=\.)\s/, 1)[0] ?? "");
  // Include a second number: the two may be one split number, and below a label either may be the page number.
  return knownLength + ((startsOnNextLine ? /^\s+\d+(?=\n|$)/ : /^ \d+(?=\n|$)/).exec(rest)?.[0].length ?? 0);
}
