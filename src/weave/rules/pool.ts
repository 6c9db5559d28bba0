import { parseText, normalizeText, parseInteger } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { t } from "../../core/i18n.ts";
import {
  WEAVE_BOUNDS,
  DIE_KINDS,
  type DieKind,
  DIE_FACE_COUNT,
  MAX_WEAVE_NAME_LENGTH,
  MAX_POOL_SIZE,
} from "./constants.ts";

export type WeavePool = Record<DieKind, number>;

export const createPool = (dice: Partial<WeavePool>): WeavePool => ({ normal: 0, expert: 0, master: 0, ...dice });
export const getPoolSize = ({ normal, expert, master }: WeavePool): number => normal + expert + master;
/** Sums the dice in `pool`, each at the price of its kind in `prices`. */
export const calculatePoolPrice = (pool: WeavePool, prices: WeavePool): number =>
  DIE_KINDS.reduce((total, kind) => total + pool[kind] * prices[kind], 0);

/** Returns `pool` with `count` dice removed, taking the kinds in `order`. */
export function removeDice(pool: WeavePool, count: number, order: readonly DieKind[]): WeavePool {
  const remaining = { ...pool };
  for (const kind of order) {
    const removedCount = Math.min(remaining[kind], Math.max(0, count));
    remaining[kind] -= removedCount;
    count -= removedCount;
  }
  return remaining;
}

/** Returns the pool to roll after `modifier`. Dice above `MAX_POOL_SIZE` are not rolled, and only absorb penalties. */
export function applyPoolModifier(pool: WeavePool, modifier = 0): WeavePool {
  const withBonus = { ...pool, normal: pool.normal + Math.max(0, modifier) };
  const excess = Math.max(0, getPoolSize(withBonus) - MAX_POOL_SIZE);
  return removeDice(removeDice(withBonus, excess, DIE_KINDS), -modifier - excess, ["expert", "normal", "master"]);
}

/**
 * Combines the dice of a stat, a skill and a weapon. The best special die is kept, and any other becomes a normal die.
 */
export function combinePools(...pools: Partial<WeavePool>[]): WeavePool {
  const completePools = pools.map(createPool);
  const specialKind = (["master", "expert"] as const).find((kind) => completePools.some((pool) => pool[kind]));
  const size = completePools.reduce((sum, pool) => sum + getPoolSize(pool), 0);
  return createPool(specialKind ? { normal: size - 1, [specialKind]: 1 } : { normal: size });
}

/** Formats `pool` as, for example, "6d+1ED". */
export const formatPool = (pool: WeavePool): string =>
  DIE_KINDS.filter((kind) => pool[kind] || (kind === "normal" && !getPoolSize(pool)))
    .map((kind) => t(`Weave.Dice.${kind}`, { count: pool[kind] }))
    .join("+");

/** Parses "6", "6d", "6d10" or "9d + 1 ED + MD". */
export function parsePool(input: unknown): WeavePool {
  const text = normalizeText(parseText(String(input), "Weave.dice", MAX_WEAVE_NAME_LENGTH));
  const pool = createPool({});
  for (const term of text.split(/ ?[+,] ?|(?<=d(?:10)?) (?=\S)/i)) {
    const [, count, prefix = ""] = /^(\d+)? ?(?:([em]?)d(?:10)?|dice|die)?$/i.exec(term) ?? [];
    if (!count && !prefix) throw new ActionError("weave.notDice", { text });
    const dieKind = prefix ? (prefix.toLowerCase() === "e" ? "expert" : "master") : "normal";
    pool[dieKind] = parseInteger(pool[dieKind] + Number(count ?? 1), "Weave.dice", WEAVE_BOUNDS.dice);
  }
  if (!getPoolSize(pool)) throw new ActionError("weave.noDice");
  return pool;
}

export const parseExpertFaces = (input = ""): number[] =>
  normalizeText(input)
    .split(/[ ,;]+/)
    .filter(Boolean)
    .map((face) => parseInteger(face, "Weave.expertFace", WEAVE_BOUNDS.face));

/**
 * Returns the faces of `count` expert dice: those in `input`, then the highest unused ones. Throws if `input` repeats a
 * face.
 */
export function chooseExpertFaces(count: number, input = ""): number[] {
  const chosenFaces = parseExpertFaces(input);
  if (new Set(chosenFaces).size < chosenFaces.length) throw new ActionError("weave.expertsMatch");
  const descendingFaces = Array.from({ length: DIE_FACE_COUNT }, (_, index) => DIE_FACE_COUNT - index);
  return [...new Set([...chosenFaces, ...descendingFaces])].slice(0, count);
}
