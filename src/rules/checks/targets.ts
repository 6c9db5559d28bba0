import { getLatestSerial } from "../../core/operation-log.ts";
import { type ActorSnapshot, hasHorrorMarkOn, getNaturalRating } from "../actor-snapshot.ts";
import { LIMITS } from "../limits.ts";
import { type DifficultySource, type Defense, DEFENSES, type Rating } from "../constants.ts";
import { SELF_CAST_SPELL_DEFENSE } from "../tables/magic.ts";
import type { TargetData, TestData } from "./test-data.ts";
import { sumConditionalModifiers } from "../automation/modifier.ts";

/** Returns the difficulty that a target sets for `against`, or null if it must be entered manually. */
export function getTargetDifficulty({ ratings, steps }: ActorSnapshot, against: DifficultySource): number | null {
  const getDefense = (defense: Defense) => ratings[defense]?.value ?? null;
  switch (against) {
    case "physicalDefense":
    case "spellDefense":
    case "socialDefense":
      return getDefense(against);
    case "higherOfSocialAndSpellDefense":
      return Math.max(getDefense("socialDefense") ?? 0, getDefense("spellDefense") ?? 0) || null;
    case "willpowerStep":
      return steps.wil;
    case "toughnessStep":
      return steps.tou;
    case "strengthStep":
      return steps.str;
    default:
      return null;
  }
}

/** Returns whether a test with this difficulty source takes targets. */
export const isTargeted = (against: DifficultySource): boolean =>
  against.endsWith("Defense") || against === "willpowerStep" || against === "strengthStep";

/**
 * `manualDifficulty` overrides every Defense. A `group` shares its highest Defense, plus `increasePerTarget` for each
 * additional target.
 */
export function createTargetData(
  targets: readonly (ActorSnapshot & Pick<TargetData, "token">)[],
  against: DifficultySource,
  manualDifficulty: number | null,
  group = false,
  increasePerTarget = 1,
): TargetData[] {
  const defenses = targets.map((target) => getTargetDifficulty(target, against));
  const highestDefense = Math.max(0, ...defenses.map((defense) => defense ?? 0));
  const groupDifficulty = group && highestDefense ? highestDefense + (targets.length - 1) * increasePerTarget : null;
  return targets.map(({ uuid, name, token, play }, index) => ({
    uuid,
    name,
    ...(token && { token }),
    difficulty: manualDifficulty ?? groupDifficulty ?? defenses[index] ?? null,
    typed: manualDifficulty !== null,
    since: getLatestSerial(play),
  }));
}

export function withRating(snapshot: ActorSnapshot, ratingName: Rating, value: number): ActorSnapshot {
  return { ...snapshot, ratings: { ...snapshot.ratings, [ratingName]: { value, parts: [] } } };
}

/** Returns `target` with only its natural Spell Defense if `opponent` has a Horror Mark on it. */
export function applyHorrorMark(opponent: ActorSnapshot | null, target: ActorSnapshot): ActorSnapshot {
  return opponent && hasHorrorMarkOn(opponent, target.uuid)
    ? withRating(target, "spellDefense", getNaturalRating(target, "spellDefense"))
    : target;
}

/** Returns `target` with the Spell Defense of a willing target if it is `caster`. */
export const applySelfCastDefense = (caster: ActorSnapshot, target: ActorSnapshot): ActorSnapshot =>
  target.uuid === caster.uuid ? withRating(target, "spellDefense", SELF_CAST_SPELL_DEFENSE) : target;

export const getDefensesFor = (against: DifficultySource): Defense[] =>
  against === "higherOfSocialAndSpellDefense"
    ? ["socialDefense", "spellDefense"]
    : DEFENSES.filter((defense) => defense === against);

/** Returns `target` with the Defense modifiers of the selected `conditions` applied. */
export function applyConditionalDefenses(conditions: readonly string[], target: ActorSnapshot): ActorSnapshot {
  if (!conditions.length) return target;
  return DEFENSES.reduce((snapshot, ratingName) => {
    const defense = snapshot.ratings[ratingName];
    return defense
      ? withRating(
          snapshot,
          ratingName,
          Math.max(1, defense.value + sumConditionalModifiers(snapshot.modifiers, ratingName, conditions)),
        )
      : snapshot;
  }, target);
}

export const adjustDifficulty = (difficulty: number, delta = 0): number =>
  Math.min(Math.max(1, difficulty + delta), LIMITS.difficulty.max);

/**
 * Returns the target data of a test, with Horror Marks, `conditions` and `shift` applied. The first argument may come
 * from a card that is being edited.
 */
export function resolveTargets(
  { against, group, conditions, shift }: Pick<TestData, "against" | "group" | "conditions" | "shift">,
  roller: ActorSnapshot | null,
  snapshots: readonly ActorSnapshot[],
  manualDifficulty: number | null,
  increasePerTarget: number,
): TargetData[] {
  const adjustedTargets = snapshots.map((target) =>
    applyConditionalDefenses(conditions, applyHorrorMark(roller, target)),
  );
  const targets = createTargetData(adjustedTargets, against, manualDifficulty, group, increasePerTarget);
  if (shift) for (const target of targets) target.difficulty &&= adjustDifficulty(target.difficulty, shift);
  return targets;
}
