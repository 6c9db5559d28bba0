import type { Ledger } from "../advancement/ledger.ts";
import type { LedgerLine } from "../changes/actor-change.ts";
import type { Confidence } from "../constants.ts";

/**
 * Records of combats, stored in the `fights` setting, so that Legend can be awarded after the Combat and its tokens are
 * deleted.
 */

export interface OpponentRecord {
  id: string;
  name: string;
  img: string;
  /** Its Legend award, or null if it has none. */
  worth: number | null;
  /** The confidence level of `worth`. */
  confidence: Confidence;
  defeated: boolean;
}

export interface CombatRecord {
  id: string;
  foes: OpponentRecord[];
  ended: boolean;
  /** When it ended, as real time in milliseconds, like `LedgerLine.at`. */
  endedAt?: number;
}

/**
 * Returns `history` with `update` merged in. An opponent that has left the combat keeps its last record. Combats are
 * ordered by their last change, and only the latest ended one is kept.
 */
export function updateCombatHistory(history: readonly CombatRecord[], update: CombatRecord): readonly CombatRecord[] {
  const previous = history.find(({ id }) => id === update.id);
  const foes = new Map([...(previous?.foes ?? []), ...update.foes].map((opponent) => [opponent.id, opponent]));
  const merged = { ...update, foes: [...foes.values()] };
  if (!foes.size || JSON.stringify(merged) === JSON.stringify(previous)) return history;
  return [...history.filter((record) => record !== previous && !(record.ended && update.ended)), merged];
}

/** A combat in progress counts only after an opponent has been defeated in it. */
const findLastCombat = (history: readonly CombatRecord[]) =>
  history.findLast(({ ended, foes }) => ended || foes.some(({ defeated }) => defeated));

export const getLastOpponents = (history: readonly CombatRecord[]): OpponentRecord[] =>
  findLastCombat(history)?.foes ?? [];

/** Returns whether any of `ledgers` has an award made since the last combat ended. */
export function isLastCombatRewarded(history: readonly CombatRecord[], ledgers: readonly Ledger[]): boolean {
  const { endedAt = Infinity } = findLastCombat(history) ?? {};
  return ledgers
    .flatMap(Object.values<LedgerLine>)
    .some(({ amount, at, undone }) => amount > 0 && !undone && at >= endedAt);
}

/** Returns the total Legend value of `opponents`, and the number of opponents with each value. */
export function sumLegendValues(opponents: readonly OpponentRecord[]): {
  total: number;
  terms: { worth: number; count: number }[];
} {
  const countByValue = new Map<number, number>();
  for (const { worth } of opponents) if (worth) countByValue.set(worth, (countByValue.get(worth) ?? 0) + 1);
  const terms = [...countByValue].map(([worth, count]) => ({ worth, count }));
  return { terms, total: terms.reduce((sum, { worth, count }) => sum + worth * count, 0) };
}
