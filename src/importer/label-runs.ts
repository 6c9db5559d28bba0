import { isScalarValue, measureFieldValue } from "./value-length.ts";
import type { FieldLabelMatch } from "./labels.ts";
import {
  type ImportEntryKind,
  ENTRY_KINDS,
  PREFIX_FIELDS,
  OPENING_FIELDS,
  REPEATABLE_FIELDS,
  getValueShape,
} from "./layouts.ts";

/**
 * Consecutive labels of one layout, with little but their values between them. It may be an entry, part of one, or
 * prose.
 */
export interface LabelRun {
  kind: ImportEntryKind;
  labels: FieldLabelMatch[];
  fields: Set<string>;
}

/** The maximum length of stray text, such as an unknown label or a running header, between two fields. */
const MAX_STRAY_TEXT_LENGTH = 80;
const MAX_LIST_LENGTH = 1500;

export const isAtLineStart = (text: string, { start }: FieldLabelMatch): boolean =>
  start === 0 || text[start - 1] === "\n";

/**
 * Decides whether `label` continues `run` ("join"), ends it ("end"), or is only text in the previous field's value
 * ("skip").
 */
function classifyLabel(
  text: string,
  run: LabelRun,
  label: FieldLabelMatch,
  disciplineIds: readonly string[],
): "join" | "end" | "skip" {
  const lastLabel = run.labels.at(-1) as FieldLabelMatch;
  const [previousName = "", name] = [lastLabel.fieldNames[run.kind], label.fieldNames[run.kind]];
  const gap = text.slice(lastLabel.end, label.start);
  if (gap.length > MAX_LIST_LENGTH || /\bcommentary\b/i.test(gap)) return "end";

  const shape = getValueShape(run.kind, previousName);
  const opensEntry = Object.values(label.fieldNames).some((fieldName) => OPENING_FIELDS.includes(fieldName));
  const isRepeated =
    name !== undefined && run.fields.has(name) && !(run.kind === "creature" && REPEATABLE_FIELDS.includes(name));
  const strayText = gap.slice(measureFieldValue(shape, gap, disciplineIds)).trim();
  if ((!name || isRepeated) && !opensEntry && shape === "list" && !strayText && !isAtLineStart(text, label))
    return "skip";
  if (!name) return "end";
  if (opensEntry && [...run.fields].every((fieldName) => PREFIX_FIELDS.includes(fieldName)))
    return strayText ? "end" : "join";
  // The fields may be in another order. If a name preceded the opening field, it would be in `strayText`.
  const isLateOpeningField =
    opensEntry && !strayText && shape !== "list" && !OPENING_FIELDS.some((fieldName) => run.fields.has(fieldName));
  if (isLateOpeningField && (isScalarValue(gap) || /^.*\n$/.test(gap))) return "join";
  // With no name between them, a second DEX is an error in this entry and not the start of another.
  if (opensEntry || isRepeated) return isScalarValue(gap) && (isRepeated || run.fields.size >= 6) ? "join" : "end";
  if (!strayText) return "join";
  if (PREFIX_FIELDS.includes(name)) return "end";
  if (shape === "list" && !gap.trim().includes("\n\n") && (isAtLineStart(text, label) || !/[.!?]\s/.test(strayText)))
    return "join";
  if (strayText.length > MAX_STRAY_TEXT_LENGTH) return "end";
  const isWrappedValue =
    shape !== "figure" &&
    !/\p{L}{4}[.!?]\s/u.test(strayText) &&
    previousName !== "casting" &&
    previousName !== "disciplines";
  const hasScalarValue =
    getValueShape(run.kind, name) === "figure" &&
    !/\p{L}{4}[.!?]\s/u.test(strayText) &&
    /^\s?\(?(?:\d|n\/?a|no|yes)/i.test(text.slice(label.end, label.end + 6));
  return isAtLineStart(text, label) || isWrappedValue || hasScalarValue || !/\s/.test(strayText) ? "join" : "end";
}

export function findLabelRuns(
  text: string,
  labels: readonly FieldLabelMatch[],
  disciplineIds: readonly string[],
): LabelRun[] {
  const runs: LabelRun[] = [];
  for (const [index, label] of labels.entries()) {
    let run = runs.at(-1);
    const action = run ? classifyLabel(text, run, label, disciplineIds) : "end";
    if (action === "skip") continue;
    if (!run || action === "end") {
      // A label that several layouts share takes the layout of the next label.
      const kinds = ENTRY_KINDS.filter((kind) => label.fieldNames[kind]);
      const kind = kinds.find((candidate) => labels[index + 1]?.fieldNames[candidate]) ?? kinds[0] ?? "creature";
      runs.push((run = { kind, labels: [], fields: new Set() }));
    }
    run.labels.push(label);
    run.fields.add(label.fieldNames[run.kind] ?? "");
  }
  return runs;
}
