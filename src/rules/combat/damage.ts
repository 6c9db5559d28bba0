import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel, createLiteralLabel, createTerm, sumValues } from "../../core/terms.ts";
import { filterModifiers } from "../automation/modifier.ts";
import type { Ability, ActorSnapshot } from "../actor-snapshot.ts";
import { getAttributeTerms } from "../character/abilities.ts";
import { meetsLevel, isSuccess } from "../dice/success.ts";
import type { Intent } from "../changes/intents.ts";
import {
  type AttackData,
  getRecipientIntents,
  getLevelAgainst,
  getTestLevel,
  type TestData,
} from "../checks/test-data.ts";
import { getAbilityModifiers, planTest, findAbilityRule, type TestPlan, planStepTest } from "../checks/plan.ts";
import type { SuccessLevel } from "../constants.ts";
import { getDamageTags } from "./attack.ts";
import { GM_ONLY_UNDO } from "../changes/intents/restrict-undo.ts";

/** Returns the talents that may replace this attack's Damage Test. */
export const getDamageTalents = (snapshot: ActorSnapshot, attack: AttackData): Ability[] =>
  snapshot.abilities.filter(
    (ability) => !attack.impersonal && findAbilityRule(ability, "replace", getDamageTags(attack.kind)),
  );

/** Returns whether the damage step is known without player input. */
export function isDamageStepKnown(attack: AttackData, ability: Ability | null): boolean {
  return (
    attack.damage !== null ||
    (ability !== null && findAbilityRule(ability, "replace", getDamageTags(attack.kind))?.stat === "step")
  );
}

/** Plans a Damage Test: the Strength step plus the weapon's damage. `ability` replaces Strength, or both. */
export function planDamageTest(snapshot: ActorSnapshot, attack: AttackData, ability: Ability | null): TestPlan {
  if (!isDamageStepKnown(attack, ability)) throw new ActionError("damageUnknown", { weapon: attack.weapon });
  if (attack.impersonal) {
    return {
      ...planStepTest(1, attack.weapon),
      purpose: "damage",
      parts: [createTerm("Word.circle", attack.damage ?? 0), ...attack.extras],
      karma: "no",
      against: "none",
      costs: [GM_ONLY_UNDO],
    };
  }
  const tags = getDamageTags(attack.kind);
  const replacesWholeStep =
    ability && (findAbilityRule(ability, "replace", tags)?.stat === "step" || !attack.addsStrength);
  const strengthTerms = ability?.base ?? (attack.addsStrength ? getAttributeTerms(snapshot.steps, "str") : null) ?? [];
  return planTest(snapshot, {
    purpose: "damage",
    title: attack.weapon,
    subtitle: ability && createLiteralLabel(ability.name),
    parts: [
      ...strengthTerms,
      ...(replacesWholeStep
        ? []
        : [
            createTerm(
              attack.addsStrength ? attack.weapon : createLocalizedLabel("Part.statBlock"),
              attack.damage ?? 0,
            ),
          ]),
      ...attack.extras,
    ],
    ability,
    tags,
    against: "none",
    carried: attack.carried,
    strikes: attack.harm.armor === "none" ? undefined : attack.harm.armor,
    // The attack's Strain may have incapacitated the attacker, but the attack has already hit.
    involuntary: true,
  });
}

/** Adds `harm`, the damage to apply, to the data of a rolled Damage Test. */
export function withDamageData(
  snapshot: ActorSnapshot,
  plan: TestPlan,
  attack: AttackData,
  testData: TestData,
): TestData {
  const knockdown = sumValues(
    filterModifiers(
      [...snapshot.modifiers, ...getAbilityModifiers(snapshot, plan.ability, "chosen")],
      "knockdownDifficulty",
      plan.tags,
    ),
  );
  return {
    ...testData,
    harm: {
      ...attack.harm,
      amount: testData.rolled?.total ?? 0,
      knockdown,
      ...(testData.conditions.length > 0 && { conditions: testData.conditions }),
      ruling: attack.impersonal ? attack.harm.armor : null,
    },
  };
}

/** Returns an attack's success level against one target; null if it has no difficulty or has only other targets. */
export function getAttackLevel(attack: TestData, targetUuid: string | null): SuccessLevel | null {
  const untargetedLevel = getLevelAgainst(attack, attack.difficulty);
  // A counterattack requires its parry to succeed first.
  if (attack.purpose === "reaction" && untargetedLevel && !isSuccess(untargetedLevel)) return untargetedLevel;
  const target = attack.targets.find((candidate) => candidate.uuid === targetUuid);
  if (target) return getLevelAgainst(attack, target.difficulty);
  return attack.targets.length ? null : untargetedLevel;
}

/** Returns whether an attack may proceed to damage. True if it has no difficulty, in which case the players decide. */
export function canHit(attack: TestData, targetUuid: string | null): boolean {
  const level = getAttackLevel(attack, targetUuid) ?? (targetUuid === null ? getTestLevel(attack) : null);
  return level === null || isSuccess(level);
}

/** Returns whether a test leads to damage against armor that its success level can defeat. */
export const canDefeatArmor = (testData?: TestData): boolean =>
  testData?.attack ? !testData.attack.impersonal : testData?.spell?.use === "damage" && testData.spell.armor !== "none";

export const isArmorDefeating = (level: SuccessLevel | null): boolean =>
  level !== null && meetsLevel(level, "excellent");

export const getDifficultyForTarget = ({ targets, difficulty }: TestData, targetUuid: string): number | null =>
  targets.find((candidate) => candidate.uuid === targetUuid)?.difficulty ?? difficulty;

/**
 * Returns the level that triggers a Damage or Effect Test's results: its own if it has a difficulty, otherwise that of
 * `attack`.
 */
export function getSecondRollLevel(secondRoll: TestData, attack: TestData | null, targetUuid: string): SuccessLevel {
  return (
    getLevelAgainst(secondRoll, getDifficultyForTarget(secondRoll, targetUuid)) ??
    (attack && getAttackLevel(attack, targetUuid)) ??
    "average"
  );
}

/**
 * Returns the intents that a Damage or Effect Test applies to one target. `attack` is the current data of the preceding
 * test. `hasHorrorMark` is whether the target has the roller's Horror Mark.
 */
export function getSecondRollIntents(
  secondRoll: TestData,
  attack: TestData | null,
  targetUuid: string,
  hasHorrorMark = false,
): Intent[] {
  if (attack && !canHit(attack, targetUuid)) return [];
  // If the attack has no difficulty, applying the card counts as an Average success.
  const level = attack && getAttackLevel(attack, targetUuid);
  const intents = [
    ...(attack
      ? getRecipientIntents(attack, "target", level ?? "average", getDifficultyForTarget(attack, targetUuid))
      : []),
    ...getRecipientIntents(
      secondRoll,
      "target",
      getSecondRollLevel(secondRoll, attack, targetUuid),
      getDifficultyForTarget(secondRoll, targetUuid),
    ),
  ];
  if (!secondRoll.harm || !isSuccess(getSecondRollLevel(secondRoll, attack, targetUuid))) return intents;
  const { ruling, ...baseDamage } = secondRoll.harm;
  const damageData = {
    ...baseDamage,
    armor: ruling ?? baseDamage.armor,
    defeating: !ruling && isArmorDefeating(level),
    ...(hasHorrorMark && { natural: true }),
  };
  return [...intents, { kind: "harm", harm: damageData }];
}
