import { ActionError } from "../../core/action-error.ts";
import { createLiteralLabel } from "../../core/terms.ts";
import { type ActorSnapshot, hasStatus } from "../actor-snapshot.ts";
import { LIMITS } from "../limits.ts";
import { planDispel } from "../magic/effect-test.ts";
import { applySelfCastDefense, resolveTargets } from "./targets.ts";
import { isSecondRoll, type TestData } from "./test-data.ts";

/** Compares a test that has already been rolled with other targets or another difficulty. */

type TargetList = readonly { uuid: string }[];

export const isSameTargetList = (a: TargetList, b: TargetList): boolean =>
  a.length === b.length && a.every(({ uuid }) => b.some((target) => target.uuid === uuid));

/** Returns the difficulty that was entered for a test, or null if each target's Defense is the difficulty. */
export const getManualDifficulty = ({ difficulty, targets }: TestData): number | null =>
  difficulty ?? targets.find(({ typed }) => typed)?.difficulty ?? null;

/** Returns `testData` with `snapshots` as its targets. A retained target keeps the Defense that it had at the roll. */
export function retargetTest(
  testData: TestData,
  roller: ActorSnapshot | null,
  snapshots: readonly ActorSnapshot[],
  manualDifficulty = getManualDifficulty(testData),
): TestData {
  const { purpose, against, spell, group } = testData;
  if (snapshots.length > LIMITS.targets) throw new ActionError("tooManyTargets", { max: LIMITS.targets });
  const findPreviousTarget = (uuid: string) => testData.targets.find((target) => target.uuid === uuid);
  const coveredTarget =
    purpose === "attack" &&
    snapshots.find((target) => !findPreviousTarget(target.uuid) && hasStatus(target, "fullCover"));
  if (coveredTarget) throw new ActionError("fullCover", { name: createLiteralLabel(coveredTarget.name) });

  const ignoresDefenses = isSecondRoll(testData) && against === "none";
  const hasOwnDifficulty = !snapshots.length || purpose === "reaction" || ignoresDefenses;
  const canKeepDefenses = !ignoresDefenses && (!group || isSameTargetList(snapshots, testData.targets));
  const targets = resolveTargets(
    // A manual difficulty is final, so `shift` does not apply to it.
    { ...testData, shift: manualDifficulty === null ? testData.shift : 0 },
    roller,
    spell && roller ? snapshots.map((target) => applySelfCastDefense(roller, target)) : snapshots,
    hasOwnDifficulty ? null : manualDifficulty,
    spell || testData.highest ? 0 : 1,
  ).map((target) => {
    const previousTarget = findPreviousTarget(target.uuid);
    if (!previousTarget) return target;
    const keepsDefense = canKeepDefenses && !previousTarget.typed && !target.typed;
    return keepsDefense ? previousTarget : { ...previousTarget, difficulty: target.difficulty, typed: target.typed };
  });
  return { ...testData, targets, difficulty: hasOwnDifficulty ? manualDifficulty : null };
}

/** Returns the data of a Damage or Effect Test for other targets than those of `firstRoll`, which it follows from. */
export function retargetSecondRoll(
  secondRoll: TestData,
  firstRoll: TestData,
  roller: ActorSnapshot | null,
  snapshots: readonly ActorSnapshot[],
): TestData {
  const retargeted = { ...retargetTest(secondRoll, roller, snapshots), firstRollTargets: [] };
  // What a dispel ends, and how hard that is, depends on the magic on its targets.
  return firstRoll.spell?.use === "dispel" && snapshots.length
    ? { ...retargeted, ...planDispel(snapshots) }
    : retargeted;
}

/**
 * Returns `secondRoll` with `addedSnapshots` among its targets, when `firstRoll` has none. The Defenses that `firstRoll`
 * has to reach are stored in `firstRollTargets`.
 */
export function addSecondRollTargets(
  secondRoll: TestData,
  firstRoll: TestData | null,
  roller: ActorSnapshot | null,
  addedSnapshots: readonly ActorSnapshot[],
): TestData {
  const resolveAddedTargets = (testData: TestData, manualDifficulty?: null) =>
    retargetTest({ ...testData, targets: [] }, roller, addedSnapshots, manualDifficulty).targets;
  return {
    ...secondRoll,
    targets: [...secondRoll.targets, ...resolveAddedTargets(secondRoll)],
    ...(firstRoll && {
      firstRollTargets: [...(secondRoll.firstRollTargets ?? []), ...resolveAddedTargets(firstRoll, null)],
    }),
  };
}
