/** User-facing text: a translation `key`, whose text may contain `{name}`, or the literal `name` if `key` is empty. */
export interface Label {
  key: string;
  name: string;
}

/** One term of a sum, labelled with its source. */
export interface Term extends Label {
  value: number;
}

/** A total and the terms that add up to it. */
export interface Sum {
  value: number;
  parts: Term[];
}

export const createLocalizedLabel = (key: string, name = ""): Label => ({ key, name });
export const createLiteralLabel = (name: string): Label => ({ key: "", name });

/** A string `label` is a translation key. */
export function createTerm(label: Label | string, value: number): Term {
  return typeof label === "string" ? { key: label, name: "", value } : { key: label.key, name: label.name, value };
}

export const sumValues = (terms: readonly { value: number }[]): number =>
  terms.reduce((total, { value }) => total + value, 0);

/**
 * Adds up `terms`, dropping zero terms other than the first. If the total is below `minimum`, appends a term that
 * raises it to `minimum`.
 */
export function createSum(terms: Term[], minimum = -Infinity): Sum {
  const parts = terms.filter(({ value }, index) => index === 0 || value !== 0);
  const value = sumValues(parts);
  if (value >= minimum) return { value, parts };
  return { value: minimum, parts: [...parts, createTerm("Part.minimum", minimum - value)] };
}
