import { t } from "../core/i18n.ts";
import { type FieldBlock, findBlocks } from "./blocks.ts";
import { normalizePastedText } from "./normalize.ts";
import type { SourceLine } from "./source-line.ts";
import { type ParsedCreatureValues, parseCreature } from "./creature.ts";
import { applyHeading, findHeadings, findSpellTag, type SpellSection } from "./headings.ts";
import { getValueShape } from "./layouts.ts";
import { type NameMatch, findEntryName, findTrailingCapitalizedName } from "./names.ts";
import { splitParagraphs } from "./paragraphs.ts";
import { parseSpell, type ParsedSpellValues } from "./spell.ts";
import { getExcerpt, toNameKey } from "./strings.ts";
import { parseTalent, type ParsedTalentValues } from "./talent.ts";

interface ValuesByKind {
  creature: ParsedCreatureValues;
  talent: ParsedTalentValues;
  spell: ParsedSpellValues;
}

/** One parsed creature, talent or spell. */
export type ParsedEntry<Kind extends keyof ValuesByKind = keyof ValuesByKind> = {
  [EntryKind in Kind]: {
    kind: EntryKind;
    name: string;
    line: number;
    values: ValuesByKind[EntryKind];
    /** The description, as plain paragraphs. */
    text: string[];
    /** Errors that prevent the entry from being imported. */
    problems: string[];
    /** Messages about values that were parsed in part or not at all. */
    warnings: string[];
  };
}[Kind];

/** Every part of the input is in `entries` or in one of the other lists. */
export interface ParseResult {
  entries: ParsedEntry[];
  /** Text that belongs to no entry. */
  skipped: SourceLine[];
  /** Groups of fields too small to form an entry. They also remain in the surrounding text. */
  fragments: SourceLine[];
  /** Page numbers and running headers. */
  headersAndFooters: SourceLine[];
}

/** Extracts a name that was merged into the last value of `previousBlock`, and removes it from that value. */
function extractNameFromLastValue(previousBlock: FieldBlock | undefined): NameMatch | null {
  const field = previousBlock?.fields.at(-1);
  const canContainName = previousBlock && field && getValueShape(previousBlock.kind, field.name) !== "figure";
  const nameMatch = canContainName ? findTrailingCapitalizedName(field.value) : null;
  if (!field || !nameMatch?.start) return null;
  field.value = field.value.slice(0, nameMatch.start).trim();
  return { ...nameMatch, start: 0 };
}

/**
 * Parses creatures, talents and spells from a book's text. `disciplineIds` are the content ids of the existing
 * Disciplines. `knownNames` are the names of existing talents and spells, which distinguish a wrapped name from a name
 * under a heading.
 */
export function parseBookText(
  pastedText: string,
  disciplineIds: readonly string[] = [],
  knownNames: readonly string[] = [],
): ParseResult {
  const knownNameKeys = new Set(knownNames.map(toNameKey));
  const { text, getLineNumber, headersAndFooters } = normalizePastedText(pastedText);
  const { blocks, fragments } = findBlocks(text, disciplineIds);
  const skipped: SourceLine[] = [];
  const recordSkipped = (from: number, to: number) => {
    const segment = text.slice(from, to);
    if (segment.trim()) skipped.push({ line: getLineNumber(to - segment.trimStart().length), text: segment.trim() });
  };

  // The text before a block is the previous entry's description, then any headings, and then the block's own name.
  let section: SpellSection = {};
  const entryHeads = blocks.map((block, index) => {
    const from = blocks[index - 1]?.end ?? 0;
    const tag = block.kind === "spell" ? findSpellTag(text.slice(from, block.start), disciplineIds) : null;
    const nameEnd = tag ? from + tag.start : block.start;
    const precedingText = text.slice(from, nameEnd);
    let [textEnd, nameSearchStart] = [index ? null : 0, from];
    for (const heading of block.kind === "spell" ? findHeadings(precedingText, disciplineIds, section) : []) {
      section = applyHeading(section, heading);
      if (textEnd !== null) recordSkipped(nameSearchStart, from + heading.start);
      [textEnd, nameSearchStart] = [textEnd ?? from + heading.start, from + heading.end];
    }
    const nameText = text.slice(nameSearchStart, nameEnd);
    const nameMatch =
      findEntryName(nameText, block.kind === "creature" ? undefined : knownNameKeys) ??
      (/\n/.test(nameText) ? null : extractNameFromLastValue(blocks[index - 1]));
    const start = nameMatch ? nameSearchStart + nameMatch.start : nameEnd;
    if (textEnd !== null) recordSkipped(nameSearchStart, start);
    if (tag) block.interveningText.unshift(text.slice(nameEnd, block.start));
    return { block, nameMatch, section: applyHeading(section, tag ?? {}), start, textEnd: textEnd ?? start };
  });
  if (!blocks.length) recordSkipped(0, text.length);

  const entries = entryHeads.map(({ block, nameMatch, section: entrySection, start }, index) => {
    const { kind } = block;
    const { reader, values } =
      kind === "creature"
        ? parseCreature(block)
        : kind === "talent"
          ? parseTalent(block, disciplineIds)
          : parseSpell(block, disciplineIds, entrySection);
    const { problems, warnings, preservedLines } = reader;
    if (!nameMatch) problems.unshift(t("Reading.nameless"));
    else if (nameMatch.warning) warnings.unshift(nameMatch.warning);
    const paragraphs = [...block.interveningText, text.slice(block.end, entryHeads[index + 1]?.textEnd)].flatMap(
      splitParagraphs,
    );
    return {
      kind,
      name: nameMatch?.name ?? "",
      line: getLineNumber(start),
      values,
      text: [...preservedLines, ...paragraphs],
      problems,
      warnings,
    } as ParsedEntry;
  });
  const toSourceLine = ({ start }: { start: number }) => ({
    line: getLineNumber(start),
    text: getExcerpt(text.slice(start, start + 100)),
  });
  return { entries, skipped, headersAndFooters, fragments: fragments.map(toSourceLine) };
}
