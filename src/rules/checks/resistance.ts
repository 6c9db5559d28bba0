import { slugify } from "../../core/parsing.ts";
import { createLocalizedLabel, createLiteralLabel, sumValues } from "../../core/terms.ts";
import { evaluateAmount } from "../automation/amount.ts";
import type { RuleSource } from "../automation/rule.ts";
import type { Ability, ActorSnapshot } from "../actor-snapshot.ts";
import { compareAbilities, findAbility } from "../character/abilities.ts";
import { getSuccessThresholds } from "../dice/success.ts";
import { LIMITS } from "../limits.ts";
import type { Intent } from "../changes/intents.ts";
import { type Attribute, type SuccessLevel, SUCCESS_LEVELS } from "../constants.ts";
import {
  type Consequence,
  getLowestDifficulty,
  getTriggeredRules,
  getResultScales,
  type TestData,
} from "./test-data.ts";
import type { PreparedTest } from "./perform.ts";
import { planAttributeTest, planTest, findAbilityRule, type TestPlan, planStepTest } from "./plan.ts";
import { createResultIntents } from "./result-rules.ts";
import { getPublicLabelText } from "./secret.ts";
import { createTargetData } from "./targets.ts";

/**
 * A test that a talent or spell gives to another actor: its target (`resist`), or anyone who encounters it (`oppose`).
 */
export interface Resistance {
  attribute: Attribute;
  /** Content id of the talent that specifically resists it, or empty. */
  talent: string;
  difficulty: number;
  consequences: Consequence[];
}

const clampDifficulty = (difficulty: number) => Math.min(Math.max(1, difficulty), LIMITS.difficulty.max);
const createSelfConsequenceMapper =
  (on: Consequence["on"]) =>
  (intent: Intent): Consequence => ({ on, recipient: "self", intent });

/**
 * Returns the resistance test for `outcome`, or null. A target that resists ends the item's effects on itself; failure
 * applies the `unresisted` rules.
 */
export function getResistance(
  testData: TestData,
  outcome: "resist" | "oppose",
  level: SuccessLevel | null,
): Resistance | null {
  const { results } = testData;
  const rule = getTriggeredRules(testData, level).find((candidate) => candidate.outcome === outcome);
  if (!results || !rule) return null;
  const scales = getResultScales(testData, level, getLowestDifficulty(testData));
  const unresistedRules = results.rules.filter(({ kind, on }) => kind === "result" && on === "unresisted");
  const consequences = createResultIntents(results, unresistedRules, scales).map(
    createSelfConsequenceMapper("failure"),
  );
  if (outcome === "resist")
    consequences.push(createSelfConsequenceMapper("success")({ kind: "negate", origin: results.origin }));
  // If `rule.needs` is above Average, the minimum result for that level becomes the difficulty.
  const minimumResult = getSuccessThresholds(clampDifficulty(evaluateAmount(rule.amount, scales)))[
    SUCCESS_LEVELS.indexOf(rule.needs) - 1
  ];
  return {
    attribute: rule.attribute,
    talent: slugify(rule.talent),
    difficulty: clampDifficulty(minimumResult ?? 1),
    consequences,
  };
}

/** Returns the talents that a player may roll instead of the attribute. */
export const getResistanceTalents = ({ abilities }: ActorSnapshot, { attribute }: Resistance): Ability[] =>
  abilities.filter((ability) => ability.source !== "default" && findAbilityRule(ability, "replace", [attribute]));

/**
 * Returns the talent that is rolled unless another is chosen: `resistance.talent`, or a granted ability with a higher
 * step than the attribute.
 */
function getDefaultResistanceTalent(snapshot: ActorSnapshot, resistance: Resistance): Ability | undefined {
  const step = snapshot.steps[resistance.attribute] ?? 0;
  const grantedAbilities = getResistanceTalents(snapshot, resistance).filter(
    ({ source, base }) => source === "granted" && sumValues(base ?? []) > step,
  );
  const specificTalent = resistance.talent ? findAbility(snapshot, resistance.talent) : undefined;
  return specificTalent?.base ? specificTalent : grantedAbilities.sort(compareAbilities)[0];
}

export function prepareResistanceTest(
  snapshot: ActorSnapshot,
  testData: TestData,
  resistance: Resistance,
  user: ActorSnapshot | null = null,
  ability = getDefaultResistanceTalent(snapshot, resistance),
): PreparedTest {
  const { attribute, difficulty, consequences } = resistance;
  const basePlan = ability
    ? planTest(snapshot, {
        purpose: "resistance",
        title: createLiteralLabel(ability.name),
        parts: ability.base,
        ability,
      })
    : planAttributeTest(snapshot, attribute);
  const { results } = testData;
  const subtitle = createLocalizedLabel("Card.versus", results ? getPublicLabelText(results.label) : "");
  const rules = (results?.rules ?? [])
    .filter(({ kind, on }) => kind === "result" && on === "resisted")
    .map((rule): RuleSource => ({ ...rule, on: "success", recipient: "target" }));
  return {
    finish: (resistanceData) =>
      results && user && rules.length
        ? { ...resistanceData, results: { ...results, rules }, targets: createTargetData([user], "none", difficulty) }
        : resistanceData,
    plan: { ...basePlan, purpose: "resistance", subtitle, against: "difficulty", consequences, involuntary: true },
    choices: { difficulty },
  };
}

/** Plans accepting the `intents` that a card offers to `others`. No dice are rolled. */
export const planReceiving = ({ results, title, img }: TestData, intents: Intent[]): TestPlan => ({
  ...planStepTest(1, results?.label ?? title),
  purpose: "receiving",
  img: results?.img ?? img,
  parts: null,
  karma: "no",
  against: "none",
  consequences: intents.map(createSelfConsequenceMapper("use")),
});
