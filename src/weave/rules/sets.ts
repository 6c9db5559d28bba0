import { parseInteger } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { WEAVE_BOUNDS, DIE_FACE_COUNT, MIN_SET_WIDTH } from "./constants.ts";

export interface DiceSet {
  width: number;
  height: number;
}

/** A set assigned to an action. Its `width` includes `masters` master dice. */
export interface AssignedSet extends DiceSet {
  masters: number;
}

/** The `faces` showing, and the number of master dice not yet assigned. */
export interface DiceResult {
  faces: number[];
  masters: number;
}

/** Sorts by descending width, then height, so the best set, which acts first, comes first. */
export const compareSets = (a: DiceSet, b: DiceSet): number => b.width - a.width || b.height - a.height;
export const formatSet = ({ width, height }: DiceSet): string => `${width}×${height}`;

/** Counts the dice showing each face, sorted by `compareSets`. */
export function groupFaces(faces: readonly number[]): DiceSet[] {
  return Array.from({ length: DIE_FACE_COUNT }, (_, index) => ({
    width: faces.filter((face) => face === index + 1).length,
    height: index + 1,
  })).sort(compareSets);
}

/** Returns the sets in the d10 results `faces`, widest first, then highest. */
export function findSets(faces: readonly number[]): DiceSet[] {
  if (!Array.isArray(faces) || faces.length > WEAVE_BOUNDS.dice.max) throw new ActionError("weave.notFaces");
  const parsedFaces = Array.from(faces, (face) => parseInteger(face, "Weave.face", WEAVE_BOUNDS.face));
  return groupFaces(parsedFaces).filter(({ width }) => width >= MIN_SET_WIDTH);
}

/**
 * Assigns each action a set that meets its difficulty, or null. Action `firstIndex` chooses first and receives the
 * master dice that no other action needs. Each action takes its height in `preferredHeights` if possible, and otherwise
 * the best remaining set.
 */
export function assignSets(
  { faces, masters }: DiceResult,
  difficulties: readonly number[],
  preferredHeights: readonly (number | undefined)[] = [],
  firstIndex = 0,
): (AssignedSet | null)[] {
  const picks: (AssignedSet | null)[] = difficulties.map(() => null);
  const order = [...new Set([firstIndex, ...difficulties.keys()])];
  let groups = groupFaces(faces);
  for (const index of order) {
    const eligibleGroups = groups.filter(
      ({ width, height }) => height >= (difficulties[index] ?? 1) && width + masters >= MIN_SET_WIDTH,
    );
    const group = eligibleGroups.find(({ height }) => height === preferredHeights[index]) ?? eligibleGroups[0];
    if (!group) continue;
    const neededMasters = Math.max(0, MIN_SET_WIDTH - group.width);
    picks[index] = { height: group.height, width: group.width + neededMasters, masters: neededMasters };
    masters -= neededMasters;
    groups = groups.filter((otherGroup) => otherGroup !== group);
  }
  const firstPick = order.map((index) => picks[index]).find(Boolean);
  if (firstPick) Object.assign(firstPick, { width: firstPick.width + masters, masters: firstPick.masters + masters });
  return picks;
}
