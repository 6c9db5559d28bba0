import { LIMITS } from "../rules/limits.ts";
import { toNameKey, isWithinOneEdit } from "./strings.ts";

/** The Discipline and Circle that a chapter's headings give to the spells below them. */
export interface SpellSection {
  discipline?: string;
  circle?: number;
}

type Heading = SpellSection & { start: number; end: number };

const ORDINALS =
  "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth".split(
    " ",
  );
const CARDINALS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen".split(" ");
const ROMAN_NUMERALS = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv".split(" ");
const CIRCLE_SOURCE = String.raw`cir[cl]{2}e(?:\s|(?=\d))(?:\d{1,2}|${[...CARDINALS, ...ROMAN_NUMERALS].join("|")})\b|(?:\d{1,2}(?:st|nd|rd|th)|${ORDINALS.join("|")})[\s-]circle`;
const HEADING_PATTERN = new RegExp(
  String.raw`(?<=^|\n|[.!?)] |spells |^ )(?:(?:\d{1,3} )?(\p{L}{4,20})\s{1,2})?(?:(?:spells ?[:,—-] ?)?(${CIRCLE_SOURCE})(?:\s(\p{L}{4,20})(?=\sspells))?(?:\sspells)?|spells|spell\s(?:descriptions|list)):?(?=$|\s)`,
  "giu",
);
/** Matches a tag in brackets, after a dash, or on its own line. */
const TAG_PATTERN = /(?<=[\p{L}!*])(?:\s*[([]([^()[\]]+)[)\]]| ?(?:—|- )(.+)|\n+(.+))\s*$/u;
/** A heading that is not on its own line counts only within this many characters of the spell's name. */
const MAX_DISTANCE_TO_NAME = 90;
const FIRST_CIRCLE_PATTERN = /\n(?:circle (?:1|one)|(?:1st|first).circle)(?: spells)?\n/i;
/** The maximum number of characters between a Discipline's heading and that of its first Circle. */
const MAX_INTRODUCTION_LENGTH = 1000;

export function parseCircle(text: string): number | undefined {
  const words = text.toLowerCase().split(/[\s-]/);
  const spelledNumber =
    1 + Math.max(...words.flatMap((word) => [ORDINALS, CARDINALS, ROMAN_NUMERALS].map((list) => list.indexOf(word))));
  const circle = spelledNumber || Number(/\d+/.exec(text)?.[0]);
  return circle >= LIMITS.circle.min && circle <= LIMITS.circle.max ? circle : undefined;
}

/** Returns the id of the Discipline that `word` names, such as "Wizard" or "Wizardry". */
function findDisciplineId(word: string, disciplineIds: readonly string[]): string | undefined {
  const key = toNameKey(word)
    .replace(/ry$/, "")
    .replace(/mancy$/, "mancer");
  return disciplineIds.find((id) => isWithinOneEdit(key, toNameKey(id)));
}

/**
 * Finds a tag between a spell's name and its fields, such as "(Illusion)" or "(Wizard, Circle 2)", with its `start`
 * offset.
 */
export function findSpellTag(
  text: string,
  disciplineIds: readonly string[],
): (SpellSection & { start: number }) | null {
  const [matchText = "", ...captures] = TAG_PATTERN.exec(text.slice(-MAX_DISTANCE_TO_NAME)) ?? [];
  const tag = captures.join("");
  const circle = new RegExp(CIRCLE_SOURCE, "i").exec(tag)?.[0] ?? "";
  const words = (tag.replace(circle, "").match(/\p{L}+|\d+/gu) ?? []).filter(
    (word) => !/^(?:illusion|spell)$/i.test(word),
  );
  const [discipline] = words.map((word) => findDisciplineId(word, disciplineIds));
  if (!tag || words.length > (discipline ? 1 : 0) || (captures[2] && !circle)) return null;
  return { start: text.length - matchText.length, discipline, circle: parseCircle(circle) };
}

/**
 * Finds headings such as "Wizard Spells" and "Circle 2 Spells" in the `text` before a spell, with their offsets.
 * `previousSection` is the section of the preceding spell.
 */
export function findHeadings(text: string, disciplineIds: readonly string[], previousSection: SpellSection): Heading[] {
  const proseEnd = text.lastIndexOf(".");
  const headings: Heading[] = [...text.matchAll(HEADING_PATTERN)].flatMap(
    ({ 0: matchText, 1: wordBefore, 2: circle, 3: wordAfter, index }) => {
      const findId = (words?: string) => words && findDisciplineId(words, disciplineIds);
      let [start, end, word] = [index, index + matchText.length, wordBefore ?? wordAfter];
      // A word on the previous line, such as the end of a list, is not part of the heading.
      if (wordBefore && circle && !findId(wordBefore) && matchText.includes(`${wordBefore}\n`))
        [start, word] = [end - matchText.slice(matchText.indexOf("\n")).trimStart().length, wordAfter];
      // "Circle 2 Wizard"
      const trailingWord =
        word || /spells$/i.test(matchText) ? undefined : /^ \p{L}+(?=\n)/u.exec(text.slice(end, end + 22))?.[0];
      if (trailingWord && findId(trailingWord)) [end, word] = [end + trailingWord.length, trailingWord];
      const discipline = findId(word);
      const isOwnLine = (start === 0 || text[start - 1] === "\n") && /^(?:\n|$)/.test(text.slice(end, end + 1));
      const precedesName = text.length - end < MAX_DISTANCE_TO_NAME && !/[.!?]/.test(text.slice(end));
      // The heading of an unknown Discipline ends the previous Discipline's section. It stays in the text so that it is
      // reported.
      if (
        isOwnLine &&
        word &&
        !discipline &&
        !circle &&
        FIRST_CIRCLE_PATTERN.test(text.slice(end, end + MAX_INTRODUCTION_LENGTH))
      )
        return { start, end: start, discipline: "" };
      if (!(isOwnLine || precedesName) || (word ? !discipline : !circle)) return [];
      const circleNumber = parseCircle(circle ?? "");
      // A bare "Circle 4" belongs to the previous spell's text or table if that continues after it.
      const isInProse = /^ \d|^\n[a-z]/.test(text.slice(end, end + 2)) && /[A-Z]/.test(matchText);
      const isOutOfSequence =
        end < proseEnd && circleNumber !== 1 && circleNumber !== (previousSection.circle ?? 0) + 1;
      if (previousSection.circle && !word && !/spells/i.test(matchText) && (isInProse || isOutOfSequence)) return [];
      return { start, end, discipline: discipline || undefined, circle: circleNumber };
    },
  );
  // If the Circles restart at 1, another Discipline has begun, although it was not identified.
  const [firstHeading] = headings;
  if (firstHeading?.circle === 1 && (previousSection.circle ?? 0) > 1 && !firstHeading.discipline)
    headings.unshift({ start: firstHeading.start, end: firstHeading.start, discipline: "" });
  return headings;
}

/**
 * Returns the section after a heading. A new Discipline resets the Circle; the same Discipline is a running header and
 * keeps it.
 */
export function applyHeading(section: SpellSection, { discipline, circle }: SpellSection): SpellSection {
  if (discipline === "") return {};
  const inherited = !discipline || !section.discipline || discipline === section.discipline ? section : {};
  return { discipline: discipline ?? inherited.discipline, circle: circle ?? inherited.circle };
}
