import { measureFieldValue } from "./value-length.ts";
import { findLabels, type FieldLabelMatch } from "./labels.ts";
import { type ImportEntryKind, PREFIX_FIELDS, OPENING_FIELDS, getValueShape } from "./layouts.ts";
import { findLabelRuns, type LabelRun, isAtLineStart } from "./label-runs.ts";
import { collapseWhitespace } from "./strings.ts";

export interface RawField {
  name: string;
  value: string;
  qualifier: string;
}

/** The labelled fields of one entry. Its name is before offset `start`, and its description is after `end`. */
export interface FieldBlock {
  kind: ImportEntryKind;
  start: number;
  end: number;
  fields: RawField[];
  /** Text that lay between the block's runs or fields. */
  interveningText: string[];
  /** Whether its labels were separated from their values and could not be paired again. */
  isScrambled: boolean;
}

/** The minimum number of fields in an entry: with its opening field, and without. */
const MIN_FIELD_COUNTS: Record<ImportEntryKind, [number, number]> = { creature: [3, 7], talent: [2, 4], spell: [2, 4] };

/** Matches whole lines that are not part of the value above them: an unknown label, or text after the value's unit. */
const STRAY_LINES_PATTERN =
  /(?:\n(?=[^\n(]{1,30}:)|(?<=\b(?:[Tt]ouch|[Ss]elf|yards|rounds?|minutes?|hours?|days?))\n+(?=\p{Lu}))[^]*/u;

const hasOpeningField = ({ fields }: LabelRun) => OPENING_FIELDS.some((name) => fields.has(name));

/** Whether `run` is a later part of an entry, such as its second column or its continuation on the next page. */
function isContinuationRun(text: string, run: LabelRun, [firstRun, ...others]: LabelRun[]): boolean {
  const hasField = (name: string) => [firstRun, ...others].some((earlierRun) => earlierRun?.fields.has(name));
  const isStandalone = run.fields.size >= 4 || isAtLineStart(text, run.labels[0] as FieldLabelMatch);
  const hasOnlyNewFields = [...run.fields].every((name) => !hasField(name) && !PREFIX_FIELDS.includes(name));
  return run.kind === firstRun?.kind && !hasOpeningField(run) && isStandalone && hasOnlyNewFields;
}

/**
 * Some PDFs list a column's labels first and then its values, one per line. Pairs them by mutating `fields`, and
 * returns false if they cannot be paired.
 */
function matchColumnValues(fields: RawField[]): boolean {
  let emptyCount = 0;
  let isPaired = true;
  for (const [index, { value }] of fields.entries()) {
    const lines = value.split("\n").filter(Boolean);
    if (
      emptyCount &&
      lines.length === emptyCount + 1 &&
      (emptyCount > 1 || lines.every((line) => /^\d+$/.test(line)))
    ) {
      for (const [lineIndex, field] of fields.slice(index - emptyCount, index + 1).entries())
        field.value = lines[lineIndex] ?? "";
    } else if (emptyCount > 1 && /\d\s+\(?\d/.test(value)) isPaired = false;
    emptyCount = value ? 0 : emptyCount + 1;
  }
  return isPaired;
}

function createBlock(text: string, entryRuns: LabelRun[], limit: number, disciplineIds: readonly string[]): FieldBlock {
  const {
    kind,
    labels: [firstLabel],
  } = entryRuns[0] as LabelRun;
  const fields: RawField[] = [];
  const interveningText: string[] = [];
  let end = 0;
  for (const [runIndex, { labels }] of entryRuns.entries()) {
    if (runIndex) interveningText.push(text.slice(end, labels[0]?.start));
    for (const [index, { start, end: valueStart, fieldNames, qualifier }] of labels.entries()) {
      const name = fieldNames[kind] ?? "";
      const getFollowingText = () => text.slice(valueStart, entryRuns[runIndex + 1]?.labels[0]?.start ?? limit);
      end =
        labels[index + 1]?.start ??
        valueStart + measureLastValue(getFollowingText(), name, text.slice(start - 1, valueStart));
      const value = text.slice(valueStart, end).trim();
      const strayMatch =
        kind !== "creature" &&
        getValueShape(kind, name) === "line" &&
        text[end - 1] === "\n" &&
        STRAY_LINES_PATTERN.exec(value);
      if (strayMatch) interveningText.push(strayMatch[0]);
      fields.push({ name, qualifier, value: strayMatch ? value.slice(0, strayMatch.index) : value });
    }
  }

  function measureLastValue(following: string, name: string, label: string): number {
    const emptyCount = fields.length - 1 - fields.findLastIndex(({ value }) => value);
    if (emptyCount > 1 && following.startsWith("\n")) return following.split("\n", emptyCount + 2).join("\n").length;
    return measureFieldValue(getValueShape(kind, name), following, disciplineIds, label);
  }

  const isScrambled = !matchColumnValues(fields);
  return {
    kind,
    start: firstLabel?.start ?? 0,
    end,
    interveningText,
    isScrambled,
    fields: fields.map((field) => ({ ...field, value: collapseWhitespace(field.value) })),
  };
}

/** Finds the entries in `text`. `fragments` are the first labels of the runs that are too small to be an entry. */
export function findBlocks(
  text: string,
  disciplineIds: readonly string[],
): { blocks: FieldBlock[]; fragments: FieldLabelMatch[] } {
  const entries: LabelRun[][] = [];
  const fragments: FieldLabelMatch[] = [];
  const runs = findLabelRuns(text, findLabels(text), disciplineIds);
  for (const [index, run] of runs.entries()) {
    const entryRuns = entries.at(-1) ?? [];
    const nextRun = runs[index + 1];
    const fieldCount =
      run.fields.size +
      (nextRun && hasOpeningField(run) && nextRun.fields.size > 2 && isContinuationRun(text, nextRun, [run])
        ? nextRun.fields.size
        : 0);
    if (isContinuationRun(text, run, entryRuns)) entryRuns.push(run);
    else if (fieldCount >= MIN_FIELD_COUNTS[run.kind][hasOpeningField(run) ? 0 : 1]) entries.push([run]);
    else if (fieldCount > 2 || (hasOpeningField(run) && isAtLineStart(text, run.labels[0] as FieldLabelMatch)))
      fragments.push(run.labels[0] as FieldLabelMatch);
  }
  const getEntryStart = (entryRuns: LabelRun[] | undefined) => entryRuns?.[0]?.labels[0]?.start ?? text.length;
  return {
    blocks: entries.map((entryRuns, index) =>
      createBlock(text, entryRuns, getEntryStart(entries[index + 1]), disciplineIds),
    ),
    fragments,
  };
}
