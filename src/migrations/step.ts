/** Stored JSON of an earlier format, which no current type describes. */
export type Source = Record<string, unknown>;

/** The kinds of stored data that a step can convert. docs/migrations.md says what each function receives. */
export type Kind =
  | "actor"
  | "item"
  | "effect"
  | "message"
  | "scene"
  | "token"
  | "roll"
  | "operationRecord"
  | "change"
  | "ledgerLine"
  | "intent"
  | "effectSnapshot"
  | "timedEffect"
  | "rule"
  | "modifier"
  | "circle"
  | "growth"
  | "magic"
  | "fight";

/** Holders and wrappers of other kinds, for which a step has no function. */
export type ContainerKind = "settings" | "grimoireSpell" | "correction";

/** For each kind, the kinds nested in it, by dotted path. `*` matches every key or index. */
export type Nesting = Partial<Record<Kind | ContainerKind, Record<string, Kind | ContainerKind>>>;

/**
 * Converts stored data from the previous format to the next one. Each function mutates one value of its kind, after
 * the values nested in it have been converted. The value may be partial, so a function converts only the keys present.
 */
export interface MigrationStep extends Partial<Record<Kind, (source: Source) => void>> {
  /** The format that this step produces. */
  readonly format: number;
  /** Replaces entries of the nesting table for all later steps. A step that moves or adds nested data needs it. */
  readonly nesting?: Nesting;
}

export const isSource = (value: unknown): value is Source => typeof value === "object" && value !== null;
