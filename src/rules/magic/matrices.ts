import { ActionError } from "../../core/action-error.ts";
import type { ActorSnapshot } from "../actor-snapshot.ts";
import { filterByType } from "../item-snapshot.ts";
import type { Spell } from "../items/spell.ts";
import { MATRIX_TABLE } from "../tables/magic.ts";
import type { MatrixKind } from "../constants.ts";
import type { Attunement } from "./state.ts";

export interface SpellMatrix {
  id: string;
  name: string;
  img: string;
  kind: MatrixKind;
  /** The highest Circle that it can hold; for a shared matrix, the highest sum of Circles. */
  capacity: number;
  isObject: boolean;
  /** A matrix object is usable only while it is held or worn. */
  usable: boolean;
  spells: Spell[];
}

export function getMatrices({ items: entries, magic }: ActorSnapshot): SpellMatrix[] {
  const spellsById = new Map(filterByType(entries, "spell").map((spell) => [spell.contentId, spell]));
  return filterByType(entries, "talent", "threadItem").flatMap(({ type, id, name, img, data }): SpellMatrix[] => {
    const isObject = type === "threadItem";
    if (data.rank < 1 || (isObject ? !data.matrix : data.role !== "matrix")) return [];
    const spells = (magic.attuned.find(({ matrix }) => matrix === id)?.spells ?? []).flatMap(
      (contentId) => spellsById.get(contentId) ?? [],
    );
    const properties = isObject
      ? { kind: "basic" as const, capacity: data.rank + data.capacityShift, usable: data.equipped && data.quantity > 0 }
      : { kind: data.matrixKind, capacity: data.rank, usable: true };
    return [{ id, name, img, isObject, spells, ...properties }];
  });
}

const sumCircles = (spells: readonly Spell[]) => spells.reduce((total, { data }) => total + data.circle, 0);
const containsSpell = (matrix: SpellMatrix, spell: Spell) =>
  matrix.spells.some(({ contentId }) => contentId === spell.contentId);

/**
 * Returns the contents of `matrix` after `spell` is attuned. A shared matrix retains its newest spells, up to its
 * `capacity`.
 */
export function getMatrixContentsWith(matrix: SpellMatrix, spell: Spell): Spell[] {
  if (!matrix.usable) throw new ActionError("matrixStowed", { item: matrix.name });
  if (spell.data.circle > matrix.capacity)
    throw new ActionError("matrixTooSmall", {
      item: matrix.name,
      spell: spell.name,
      max: Math.max(0, matrix.capacity),
    });
  const retainedSpells = MATRIX_TABLE[matrix.kind].several
    ? matrix.spells.filter(({ contentId }) => contentId !== spell.contentId)
    : [];
  while (sumCircles([...retainedSpells, spell]) > matrix.capacity) retainedSpells.shift();
  return [...retainedSpells, spell];
}

/**
 * Chooses a matrix for `spell`, preferring one that already contains it, then one with free capacity, then the
 * smallest.
 */
export function chooseMatrixForSpell(snapshot: ActorSnapshot, spell: Spell): SpellMatrix {
  const candidates = getMatrices(snapshot).filter(({ usable, capacity }) => usable && capacity >= spell.data.circle);
  const getPriority = (matrix: SpellMatrix) =>
    containsSpell(matrix, spell)
      ? 3
      : matrix.spells.length
        ? Number(getMatrixContentsWith(matrix, spell).length > matrix.spells.length)
        : 2;
  const [best] = candidates.sort((a, b) => getPriority(b) - getPriority(a) || a.capacity - b.capacity);
  if (!best) throw new ActionError("noMatrix", { name: snapshot.name, item: spell.name });
  return best;
}

export function requireMatrix(snapshot: ActorSnapshot, matrixId: string): SpellMatrix {
  const matrix = getMatrices(snapshot).find((candidate) => candidate.id === matrixId);
  if (!matrix) throw new ActionError("missing.matrix", { id: matrixId });
  return matrix;
}

export const getHeldThreadCount = ({ kind }: SpellMatrix): number => MATRIX_TABLE[kind].heldThreads;

/** Returns the matrix to cast `spell` from: of the usable ones that contain it, the one with the most held threads. */
export function requireMatrixWithSpell(snapshot: ActorSnapshot, spell: Spell): SpellMatrix {
  const candidates = getMatrices(snapshot).filter(
    (matrix) => containsSpell(matrix, spell) && spell.data.circle <= matrix.capacity,
  );
  const [best] = candidates
    .filter(({ usable }) => usable)
    .sort((a, b) => getHeldThreadCount(b) - getHeldThreadCount(a));
  if (best) return best;
  throw candidates[0]
    ? new ActionError("matrixStowed", { item: candidates[0].name })
    : new ActionError("notAttuned", { name: snapshot.name, item: spell.name });
}

export function replaceMatrixContents(
  attuned: readonly Attunement[],
  matrixId: string,
  spells: readonly Spell[],
): Attunement[] {
  const otherAttunements = attuned.filter((attunement) => attunement.matrix !== matrixId);
  return spells.length
    ? [...otherAttunements, { matrix: matrixId, spells: spells.map(({ contentId }) => contentId) }]
    : otherAttunements;
}
