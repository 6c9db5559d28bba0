import { ActionError } from "./action-error.ts";
import { createLocalizedLabel, type Label } from "./terms.ts";

export interface Bounds {
  min: number;
  max: number;
}

/**
 * Normalizes typed or pasted text: full-width digits, non-standard whitespace, zero-width characters and typographic
 * dashes.
 */
export function normalizeText(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\u2010-\u2013\u2212]/g, "-")
    .replace(/\s+/g, " ")
    .trim();
}

/**
 * Converts a name or a loosely formatted id to a content id: "T'skrang" gives `tskrang`, "Sky Raider" gives
 * `sky-raider`.
 */
export function slugify(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}'’]/gu, "")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
}

/** Regular expression source for digits in groups of three, as in `1,200` or `1 200`. */
export const GROUPED_DIGITS = String.raw`[1-9]\d{0,2}(?:[, '’]\d{3})+`;
const DIGITS = String.raw`(?:${GROUPED_DIGITS}|\d+)`;
const INTEGER_PATTERN = new RegExp(String.raw`^[+-]? ?${DIGITS}$`);
const DECIMAL_PATTERN = new RegExp(String.raw`^[+-]? ?(?:${DIGITS}(?:\.\d+)?|\.\d+)$`);

const toLabel = (label: Label | string) => (typeof label === "string" ? createLocalizedLabel(label) : label);

function parseNumber(input: unknown, fieldLabel: Label | string, { min, max }: Bounds, isInteger: boolean): number {
  const isValid = (value: number) => value >= min && value <= max && (!isInteger || Number.isInteger(value));
  if (typeof input === "number" && isValid(input)) return input;

  const label = toLabel(fieldLabel);
  const text = normalizeText(typeof input === "string" || typeof input === "number" ? String(input).slice(0, 60) : "");
  if (!text) throw new ActionError("empty", { what: label });
  const value = (isInteger ? INTEGER_PATTERN : DECIMAL_PATTERN).test(text) ? Number(text.replace(/[, '’]/g, "")) : NaN;
  if (isValid(value)) return value || 0;
  throw new ActionError(isInteger ? "notWhole" : "notNumber", { what: label, min, max, text });
}

/**
 * Parses user or macro input as an integer within `bounds`. Throws an `ActionError` that names `fieldLabel` if it is
 * invalid.
 */
export const parseInteger = (input: unknown, fieldLabel: Label | string, bounds: Bounds) =>
  parseNumber(input, fieldLabel, bounds, true);
export const parseDecimal = (input: unknown, fieldLabel: Label | string, bounds: Bounds) =>
  parseNumber(input, fieldLabel, bounds, false);

export const isBlank = (input: unknown): boolean =>
  input === undefined || input === null || (typeof input === "string" && !normalizeText(input));

/** Like `parseInteger`, but returns null for blank input. */
export function parseOptionalInteger(input: unknown, fieldLabel: Label | string, bounds: Bounds): number | null {
  return isBlank(input) ? null : parseInteger(input, fieldLabel, bounds);
}

/** Whether `input` is text that starts with + or -, which in an amount's input means a change. */
export const hasSign = (input: unknown): boolean => typeof input === "string" && /^[+-]/.test(normalizeText(input));

/** Parses `input` as an amount within `bounds`. Text with a sign, such as "+5", is added to `current`. */
export function parseAmount(
  input: unknown,
  current: number,
  fieldLabel: Label | string,
  bounds: Bounds,
  isInteger = true,
): number {
  if (!hasSign(input)) return parseNumber(input, fieldLabel, bounds, isInteger);
  const delta = parseNumber(input, fieldLabel, { min: -bounds.max, max: bounds.max }, isInteger);
  // Rounding removes the binary floating-point error of sums such as 0.1 + 0.2.
  const result = Number((current + delta).toFixed(6));
  if (result >= bounds.min && result <= bounds.max) return result;
  const details = { what: toLabel(fieldLabel), current, text: String(input).trim(), result, ...bounds };
  throw new ActionError(result < bounds.min ? "belowMinimum" : "aboveMaximum", details);
}

/** Returns the member of `choices` whose slug equals the slug of `input`. Throws an `ActionError` if there is none. */
export function parseChoice<T extends string>(input: unknown, fieldLabel: string, choices: readonly T[]): T {
  const text = typeof input === "string" ? input : "";
  const match = choices.find((choice) => slugify(choice) === slugify(text));
  if (match === undefined)
    throw new ActionError("notAChoice", { what: createLocalizedLabel(fieldLabel), choices: choices.join(", "), text });
  return match;
}

/** Trims free text. Throws an `ActionError` if it is longer than `maxLength` characters. */
export function parseText(input: unknown, fieldLabel: string, maxLength: number): string {
  const text = typeof input === "string" ? input.trim() : "";
  if (text.length > maxLength)
    throw new ActionError("tooLong", { what: createLocalizedLabel(fieldLabel), max: maxLength });
  return text;
}
