import { isSource, type Source } from "./step.ts";
import { MIGRATION_STEPS } from "./steps/index.ts";

/** The format of data that has no format number. */
export const FIRST_FORMAT = 1;

/** The format that this release writes. Only adding a step raises it. */
export const CURRENT_FORMAT: number = FIRST_FORMAT + MIGRATION_STEPS.length;

/** Marks, in memory only, data on which a step threw. Foundry then cleans it, so no copy of it may be migrated or saved. */
export const FAILED_FORMAT = 0;

/** The kinds that carry a format number of their own. */
export type NumberedKind = "actor" | "item" | "message" | "effect" | "scene" | "token";

/** Kinds with a data model keep their number in it, and the others in our flags. A token's number is its delta's. */
const getFormatPath = (kind: NumberedKind) =>
  ["actor", "item", "message"].includes(kind) ? ["system"] : ["flags", "earthdawn1e"];

export const getNested = (source: unknown, ...path: string[]): unknown =>
  path.reduce((value, key) => (isSource(value) ? value[key] : undefined), source);

export function readFormat(kind: NumberedKind, source: object): number | undefined {
  const format = getNested(source, ...getFormatPath(kind), "format");
  return typeof format === "number" ? format : undefined;
}

export function writeFormat(kind: NumberedKind, source: Source, format: number): void {
  getFormatPath(kind).reduce((value, key) => (value[key] ??= {}) as Source, source).format = format;
}
