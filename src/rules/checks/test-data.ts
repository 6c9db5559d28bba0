import { type Label, createLiteralLabel, type Term, createTerm } from "../../core/terms.ts";
import type { ScaleValues } from "../automation/amount.ts";
import { getRequiredCondition, getRuleRecipient, type RuleSource } from "../automation/rule.ts";
import type { Modifier } from "../automation/modifier.ts";
import type { Trigger } from "../automation/rule-fields.ts";
import { getRollLevel, type RollResult } from "../dice/success.ts";
import type { DamageData } from "../combat/damage-result.ts";
import type { Intent } from "../changes/intents.ts";
import {
  type DifficultySource,
  type ArmorType,
  type SuccessLevel,
  SUCCESS_LEVELS,
  type TestTag,
  type WeaponKind,
} from "../constants.ts";
import type { SpellData } from "../items/spell.ts";
import {
  createResultIntents,
  isCostRule,
  type ResultRules,
  createUserIntents,
  OUTCOME_HANDLERS,
  matchesTrigger,
} from "./result-rules.ts";

export type TestPurpose =
  | "step"
  | "attribute"
  | "talent"
  | "skill"
  | "default"
  | "power"
  | "attack"
  | "reaction"
  | "damage"
  | "initiative"
  | "knockdown"
  | "recovery"
  | "dispel"
  | "sense"
  | "attunement"
  | "weaving"
  | "spellcasting"
  | "effect"
  | "warping"
  | "learning"
  | "resistance"
  | "receiving";

export interface TargetData {
  uuid: string;
  name: string;
  /** For a linked actor, the UUID of the token that was targeted. */
  token?: string;
  difficulty: number | null;
  /** Whether the difficulty was entered manually, in which case it reveals no Defense. */
  typed: boolean;
  /** The latest serial number in the target's operation log when it was targeted. */
  since: number;
}

/** The data that an attack passes to its Damage Test. */
export interface AttackData {
  weapon: Label;
  kind: WeaponKind;
  /** The weapon's damage, or null when it is unknown. */
  damage: number | null;
  addsStrength: boolean;
  /**
   * Whether the damage comes from astral space, so that none of the roller's modifiers apply and no success level
   * defeats armor.
   */
  impersonal?: boolean;
  /** Terms for range, combat options and the attacking talent's bonus. */
  extras: Term[];
  harm: Omit<DamageData, "amount">;
  /** Whether it is a blindside attack, which allows no reaction. */
  blindside: boolean;
  weaponId: string;
  /** Damage modifiers of the effects that the attack consumed. */
  carried?: Modifier[];
}

/** The data that a Spellcasting Test passes to its Effect Test. */
export interface SpellCastData extends Pick<
  SpellData,
  "circle" | "use" | "armor" | "illusion" | "delayed" | "effectAgainst"
> {
  effect: SpellData["effect"] | null;
  raw: boolean;
  singleTarget?: boolean;
  /** The rules that the Effect Test triggers. */
  results: ResultRules | null;
}

export interface Consequence {
  on: Trigger;
  recipient: "self" | "target";
  intent: Intent;
}

/**
 * The data stored on a test's chat card, as `system.facts`. Success levels are derived from it, so they follow changes
 * to a difficulty.
 */
export interface TestData {
  purpose: TestPurpose;
  title: Label;
  subtitle: Label | null;
  img: string;
  tags: TestTag[];
  parts: Term[];
  step: number;
  /** Null for a talent used without a roll. */
  rolled: RollResult | null;
  against: DifficultySource;
  /** The test's own difficulty. Each target has a separate one. */
  difficulty: number | null;
  targets: TargetData[];
  /** Whether the targets share one difficulty. */
  group: boolean;
  /** Whether a talent's shared difficulty is the targets' highest Defense, with nothing added. */
  highest?: boolean;
  costs: Intent[];
  consequences: Consequence[];
  /**
   * For a player's blind test, the roller's intents that do not depend on the dice. The others are deferred for the GM.
   */
  certain?: Intent[];
  results: ResultRules | null;
  /** Terms added to the dice. `rolled.total` includes them. */
  bonus: Term[];
  /** The conditions that the roller selected. */
  conditions: string[];
  /** The situational modifier that was added to every difficulty. */
  shift?: number;
  /** Number of rolls that precede the test's own roll: difficulty dice and a separate Karma die. */
  opposingRolls?: number;
  /** The talent that granted this extra attack. */
  extra?: string;
  /** Whether it is a repeated Effect Test of an ongoing spell, which has its own targets and never defeats armor. */
  repeat?: boolean;
  /** For the targets that were added to a Damage or Effect Test, the Defenses that its untargeted first roll faces. */
  firstRollTargets?: TargetData[];
  attack: AttackData | null;
  spell?: SpellCastData;
  /** Information that the test revealed. */
  finding?: Label;
  /**
   * A Damage Test's damage. `ruling` is the GM's override of the armor type, which applies regardless of the attack's
   * level.
   */
  harm: (DamageData & { ruling: ArmorType | null }) | null;
  /** The `GameTime.round` of the roll. A card of format 1 lacks it. */
  round?: string;
  /** The latest serial number in the roller's log before the roll. A card of format 1 lacks it. */
  since?: number;
}

export function getLevelAgainst({ rolled }: TestData, difficulty: number | null): SuccessLevel | null {
  return rolled && difficulty !== null ? getRollLevel(rolled, difficulty) : null;
}

/** Returns the success level against the test's own difficulty, or else the best level against any target. */
export function getTestLevel(testData: TestData): SuccessLevel | null {
  if (testData.difficulty !== null) return getLevelAgainst(testData, testData.difficulty);
  const levels = testData.targets.map(({ difficulty }) => getLevelAgainst(testData, difficulty));
  return SUCCESS_LEVELS.findLast((level) => levels.includes(level)) ?? null;
}

/** Returns the test's scale values for one `level` and `difficulty`. */
export function getResultScales(
  { results, rolled }: TestData,
  level: SuccessLevel | null,
  difficulty: number | null,
): ScaleValues {
  const result = rolled?.total ?? 0;
  const margin = difficulty === null ? 0 : Math.abs(result - difficulty);
  return { ...results?.scales, result, margin, level: level ? Math.max(0, SUCCESS_LEVELS.indexOf(level) - 1) : 0 };
}

/** Returns the difficulty that `getTestLevel` uses. */
export function getLowestDifficulty({ difficulty, targets }: TestData): number | null {
  const targetDifficulties = targets.flatMap((target) => target.difficulty ?? []);
  return difficulty ?? (targetDifficulties.length ? Math.min(...targetDifficulties) : null);
}

/** Returns the UUID of the target whose Defense is `difficulty`, unless that was entered manually. */
export const findDefenseOwner = ({ targets }: TestData, difficulty: number | null): string | undefined =>
  targets.find((target) => !target.typed && difficulty !== null && target.difficulty === difficulty)?.uuid;

/** Returns the `result` rules that `level` triggers, excluding costs. */
export function getTriggeredRules({ results, conditions, rolled }: TestData, level: SuccessLevel | null): RuleSource[] {
  const isConditionMet = (condition: string) => !condition || conditions.includes(condition);
  const isTriggered = (rule: RuleSource) =>
    rule.kind === "result" &&
    matchesTrigger(rule.on, level) &&
    !(rule.on === "plain" && rolled?.bonusDie) &&
    !isCostRule(rule) &&
    isConditionMet(getRequiredCondition(rule));
  return results?.rules.filter(isTriggered) ?? [];
}

export function getRecipientIntents(
  testData: TestData,
  recipient: Consequence["recipient"] | "others",
  level: SuccessLevel | null,
  difficulty = getLowestDifficulty(testData),
): Intent[] {
  const { consequences, results } = testData;
  const intents = consequences
    .filter((consequence) => consequence.recipient === recipient && matchesTrigger(consequence.on, level))
    .map(({ intent }) => intent);
  if (!results) return intents;
  const rules = getTriggeredRules(testData, level).filter((rule) => getRuleRecipient(rule) === recipient);
  const scales = getResultScales(testData, level, difficulty);
  return [
    ...intents,
    ...createResultIntents(results, rules, scales, undefined, findDefenseOwner(testData, difficulty)),
  ];
}

/**
 * Returns the roller's intents that depend on a target: bonuses against each target, and damage transferred from it.
 */
function getPerTargetRollerIntents(testData: TestData, results: ResultRules): Intent[] {
  const getIntentsAgainst = (difficulty: number | null, target?: TargetData): Intent[] => {
    const level = getLevelAgainst(testData, difficulty);
    const scales = getResultScales(testData, level, difficulty);
    const triggeredRules = getTriggeredRules(testData, level);
    return [
      ...createResultIntents(
        results,
        triggeredRules.filter((rule) => getRuleRecipient(rule) === "versus"),
        scales,
        target,
        target?.typed ? undefined : target?.uuid,
      ),
      ...(target ? createUserIntents(results, triggeredRules, scales) : []),
    ];
  };
  // With no targets, opponents cannot be distinguished, so the bonus applies against all of them.
  if (!testData.targets.length) return getIntentsAgainst(testData.difficulty);
  return testData.targets.flatMap((target) => getIntentsAgainst(target.difficulty ?? testData.difficulty, target));
}

/** Returns the intents that apply to the roller: the costs, and the consequences of the success level. */
export const getRollerIntents = (testData: TestData): Intent[] => [
  ...testData.costs,
  ...getRecipientIntents(testData, "self", getTestLevel(testData)),
  ...(testData.results ? getPerTargetRollerIntents(testData, testData.results) : []),
];

/**
 * Returns the values of the triggered rules, such as yards leapt. Of those with the same label, the last is
 * used.
 */
export function getDisplayValues(testData: TestData, isMarginSecret = false): Term[] {
  const level = getTestLevel(testData);
  const scales = getResultScales(testData, level, getLowestDifficulty(testData));
  const displayValues = getTriggeredRules(testData, level)
    .filter(({ amount }) => !(isMarginSecret && amount.per === "margin"))
    .flatMap((rule) => OUTCOME_HANDLERS[rule.outcome].getDisplayValue?.(rule, scales) ?? [])
    .map(({ text, value }) => [text, value] as const);
  return [...new Map(displayValues)].map(([text, value]) => createTerm(createLiteralLabel(text), value));
}

/** Returns whether it is a Damage or Effect Test, which follows another test and uses that test's targets. */
export const isSecondRoll = ({ purpose }: TestData): boolean => purpose === "damage" || purpose === "effect";

export const hasSecondRoll = ({ attack, spell }: TestData): boolean =>
  Boolean(attack ?? (spell?.effect && !spell.delayed));

/** Returns whether the test's consequences apply to its targets only with its Damage or Effect Test. */
export const isAwaitingSecondRoll = (testData: TestData): boolean =>
  hasSecondRoll(testData) && (testData.spell?.use !== "other" || testData.spell.results !== null);

/** Returns `firstRoll` as it applies to the targets of `secondRoll`. */
export const withAddedTargets = (firstRoll: TestData, { firstRollTargets }: TestData): TestData =>
  firstRollTargets && !firstRoll.targets.length && firstRoll.difficulty === null
    ? { ...firstRoll, targets: firstRollTargets }
    : firstRoll;
