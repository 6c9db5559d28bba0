export type FieldValues = Record<string, unknown>;

export interface FieldDifference {
  path: string;
  /** Undefined if the field is new. */
  from: unknown;
  to: unknown;
}

const isRecord = (value: unknown): value is FieldValues =>
  typeof value === "object" && !!value && !Array.isArray(value);

/** Compares two stored values deeply, ignoring key order. */
export function isDeepEqual(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => isDeepEqual((a as FieldValues)[key], (b as FieldValues)[key]));
}

/** Returns each field that `after` would change in `before`. An array counts as one field. */
export function findDifferences(before: unknown, after: object, prefix = ""): FieldDifference[] {
  return Object.entries(after).flatMap(([key, to]: [string, unknown]) => {
    const from = isRecord(before) ? before[key] : undefined;
    if (isRecord(to)) return findDifferences(from, to, `${prefix}${key}.`);
    return isDeepEqual(from, to) ? [] : { path: prefix + key, from, to };
  });
}
