import { type Bounds, parseDecimal, parseInteger } from "../core/parsing.ts";
import { ActionError } from "../core/action-error.ts";
import { createLocalizedLabel } from "../core/terms.ts";
import { type TranslationData, t } from "../core/i18n.ts";
import { ATTRIBUTES, type Attribute } from "../rules/constants.ts";
import type { FieldBlock } from "./blocks.ts";
import { REPEATABLE_FIELDS } from "./layouts.ts";
import { getExcerpt, toNameKey, isWithinOneEdit, isSimilarWord } from "./strings.ts";

/** Whether `value` says that the field does not apply, such as "NA" or "None". This is distinct from 0. */
export function isNotApplicable(value: string): boolean {
  const key = toNameKey(value);
  return key ? /^(?:na|none|nil|notapplicable)$/.test(key) || isWithinOneEdit(key, "immune") : /^[-—]+$/.test(value);
}

/** Whether `value` refers to the entry's text, such as "See below" or "Variable". */
export const isTextReference = (value: string): boolean => /^\(?(?:see |special|vari(?:es|able)|as |\*)/i.test(value);

const ATTRIBUTE_NAMES = ["dexterity", "strength", "toughness", "perception", "willpower", "charisma"];
/** Matches dice, a split or unsigned number, a sign without a number, or a lone letter (an "x" or a misread 1). */
const INVALID_FORMULA_PATTERN =
  /[^a-z\d +.-]|\d ?d ?\d|\d[ .]\d|(?<!^step)(?<=[a-z]) ?\d|[+-]$|(?<![a-z])[a-z](?![a-z])/;

/**
 * Parses a sum such as "Rank + Dexterity Step + 2" into its `attribute`, its `bonus` and its other `words`. Returns
 * null if `value` is not such a sum.
 */
export function parseStepFormula(
  value: string,
): { attribute: Attribute | undefined; bonus: number; words: string[] } | null {
  const text = value.toLowerCase().replace(/\.$/, "").replaceAll("—", "-");
  if (text.length > 80 || INVALID_FORMULA_PATTERN.test(text)) return null;
  const words = (text.match(/[a-z]+/g) ?? []).filter(
    (word) => !isSimilarWord(word, "steps") && !isWithinOneEdit(word, "step"),
  );
  const findAttributeIndex = (word: string) => ATTRIBUTE_NAMES.findIndex((name) => isSimilarWord(word, name));
  const attributeWords = words.filter((word) => findAttributeIndex(word) >= 0);
  const bonus = (text.match(/-? ?\d+/g) ?? []).reduce((total, term) => total + Number(term.replace(" ", "")), 0);
  if (attributeWords.length > 1) return null;
  return {
    attribute: ATTRIBUTES[findAttributeIndex(attributeWords[0] ?? "")],
    bonus,
    words: words.filter((word) => !attributeWords.includes(word)),
  };
}

const LEADING_NUMBER_PATTERN =
  /^(?:step )?(\( ?)?((?:[1-9]\d{0,2}(?:[, ']\d{3})+(?!\d)|[+-]?\d+)(?:[.,]\d+)?)(?! ?d\d|[\p{L}\d]|\.\d)(.*)$/iu;
/** Matches a suffix that does not affect a number: its unit, or a step's dice. */
const IGNORED_SUFFIX_PATTERN =
  /^ ?(?:steps?|yards?|yds?|points?|(?:per |\/ ?)day|[/(] ?\d{0,2}d\d+(?: ?\+ ?\d{0,2}d\d+){0,5}\)?)? ?[.,;]?$/i;

/** Reads one entry's field values, and collects the resulting problems and warnings. */
export class FieldReader {
  /** Errors that prevent the entry from being imported. */
  readonly problems: string[] = [];
  /** Messages about values that were parsed in part or not at all. */
  readonly warnings: string[] = [];
  /** Lines for the entry's description, with the values that its fields cannot store. */
  readonly preservedLines: string[] = [];
  readonly #values = new Map<string, string[]>();
  readonly #getLabelKey: (name: string) => string;

  /** `getLabelKey` returns the translation key for a field name. */
  constructor({ kind, fields, isScrambled }: FieldBlock, getLabelKey: (name: string) => string) {
    this.#getLabelKey = getLabelKey;
    if (isScrambled) this.problems.push(t("Reading.scrambled"));
    for (const { name, value, qualifier } of fields) {
      const isRepeatable = kind === "creature" && REPEATABLE_FIELDS.includes(name);
      const values = this.#values.get(name) ?? [];
      this.#values.set(name, values);
      if (isRepeatable && /\p{L}/u.test(qualifier)) values.push(`${qualifier}: ${value}`);
      else values.push(qualifier && !/day|yard|step/i.test(qualifier) ? `${value} (${qualifier})` : value);
    }
    for (const [name, [first = "", ...others]] of this.#values) {
      const second = others.find((value) => value !== first);
      if (second === undefined || (kind === "creature" && REPEATABLE_FIELDS.includes(name))) continue;
      this.addProblem("Reading.twice", name, { first: getExcerpt(first), second: getExcerpt(second) });
    }
  }

  readonly getFieldLabel = (name: string): string => t(this.#getLabelKey(name));
  readonly getValues = (name: string): string[] => this.#values.get(name) ?? [];
  readonly getValue = (name: string): string | undefined => this.getValues(name)[0];

  addProblem(key: string, name: string, details: TranslationData = {}): void {
    this.problems.push(t(key, { what: this.getFieldLabel(name), ...details }));
  }

  preserveValue(name: string, value: string): void {
    const line = `${this.getFieldLabel(name)}: ${value}`;
    if (!this.preservedLines.includes(line)) this.preservedLines.push(line);
  }

  /** Warns that `value` was not parsed, or only as `parsedValue`, and preserves it verbatim. */
  addWarning(name: string, value: string, parsedValue?: string | number): void {
    const key = !value ? "Reading.blank" : parsedValue === undefined ? "Reading.unread" : "Reading.partly";
    this.warnings.push(t(key, { what: this.getFieldLabel(name), text: getExcerpt(value), read: parsedValue ?? "" }));
    if (value) this.preserveValue(name, value);
  }

  /** Adds a message to `messages` that lists the `names` missing from the text. */
  expectFields(names: readonly string[], key = "Reading.missing", messages = this.warnings): void {
    const missing = names.filter((name) => !this.#values.has(name));
    if (missing.length) messages.push(t(key, { what: missing.map(this.getFieldLabel).join(", ") }));
  }

  /**
   * Parses the number at the start of `value`. Returns null if the field does not apply, and undefined if it is missing
   * or unreadable.
   */
  readNumber(name: string, bounds: Bounds, value = this.getValue(name), isInteger = true): number | null | undefined {
    if (value === undefined) return undefined;
    if (isNotApplicable(value)) return null;
    const [, bracket, digits, rest = ""] = LEADING_NUMBER_PATTERN.exec(value) ?? [];
    if (!digits) {
      const isNone = isNotApplicable(value.split(/[ (,;]/, 1)[0] ?? "");
      this.addWarning(name, value, isNone ? t("Reading.none") : undefined);
      return isNone ? null : undefined;
    }
    try {
      // "1 0" may be a split 10 or two merged columns, so the whole value is parsed, which reports an error.
      const number = (isInteger ? parseInteger : parseDecimal)(
        /^ \d+$|^, \d{3}$/.test(rest) ? value : digits,
        createLocalizedLabel(this.#getLabelKey(name)),
        bounds,
      );
      if (bracket && /^ ?\)$/.test(rest)) this.preserveValue(name, value);
      else if (!IGNORED_SUFFIX_PATTERN.test(rest)) this.addWarning(name, value, number);
      return number;
    } catch (error) {
      if (!(error instanceof ActionError)) throw error;
      this.problems.push(error.message);
      return undefined;
    }
  }
}

export const omitUndefined = <Values extends object>(values: Values): Values =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Values;
