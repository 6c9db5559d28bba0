import { parseOptionalInteger } from "../../core/parsing.ts";
import type { Procedure } from "../../core/procedure.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLiteralLabel, type Term, createTerm, createSum, sumValues } from "../../core/terms.ts";
import { type ActorSnapshot, getRating, requireCanAct } from "../actor-snapshot.ts";
import { toRuleSources } from "../automation/rule.ts";
import { getRollLevel, type RollResult, isSuccess } from "../dice/success.ts";
import { LIMITS } from "../limits.ts";
import type { Intent } from "../changes/intents.ts";
import type { AttackData, TestData } from "./test-data.ts";
import { getPerOpponentCosts, getAbilityScales, type TestPlan } from "./plan.ts";
import { hasTargetedResults, hasResultRules, type ResultRules } from "./result-rules.ts";
import { resolveTargets, isTargeted, adjustDifficulty } from "./targets.ts";
import { MINIMUM_RESULT } from "../dice/steps.ts";
import { parseTalentInput, getForgingCosts, getUntargetedDifficulty, findWeaponToForge } from "./talent-inputs.ts";
import { getSituationalModifiers } from "./situational-modifiers.ts";
import { createBurnConsequence } from "./extra-dice.ts";

/** A `step` or `karmaStep` of 0 means that those dice are not rolled. */
export interface RollRequest {
  step: number;
  karmaStep: number;
  difficulty: number | null;
}
export type RollProcedure<Outcome> = Procedure<RollRequest, RollResult, Outcome>;

/** The player's options for a test. Numeric fields may be unparsed input. */
export interface TestChoices {
  /** If omitted, Karma is spent only where it is required. */
  karma?: boolean;
  modifier?: unknown;
  /** Null rolls with no difficulty, ignoring the talent's own. */
  difficulty?: unknown;
  targets?: readonly ActorSnapshot[];
  /** The selected conditions, from those that `getAvailableConditions` returns. */
  conditions?: readonly string[];
  /** The number that the player enters for the talent. */
  asked?: unknown;
  /** Id of the weapon to forge. */
  weapon?: unknown;
}

/** A plan, the `choices` that the rules have already made, and `finish`, which post-processes the rolled test data. */
export interface PreparedTest {
  plan: TestPlan;
  choices?: TestChoices;
  finish?: (testData: TestData) => TestData;
}

/** A test that is ready to roll. */
export interface TestSetup {
  facts: TestData;
  /** Whether a Karma Point is spent. `karmaStep` is the step of its die. */
  karma: boolean;
  karmaStep: number;
  /** Step of a Karma die that is rolled separately from the test, or 0. */
  separateKarmaStep: number;
  /** Steps of additional dice that are added to the result. */
  extraDice: Term[];
  /** Matched to `extraDice` by name. */
  extraDieBurns: Term[];
  /** Number of D6 rolled to set the difficulty. */
  opposingDice: number;
}

function shouldSpendKarma(snapshot: ActorSnapshot | null, plan: TestPlan, requested: boolean | undefined): boolean {
  if (requested && plan.karma === "no") throw new ActionError("karmaNotAllowed", { what: plan.title });
  if (requested === false && plan.karma === "required") throw new ActionError("karmaRequired", { what: plan.title });
  const shouldSpend = requested ?? plan.karma === "required";
  if (shouldSpend && snapshot && !getRating(snapshot, "karmaStep"))
    throw new ActionError("noKarmaDie", { name: createLiteralLabel(snapshot.name) });
  return shouldSpend;
}

const EMPTY_LIST: never[] = [];
const D6_STEP = 4;

/** Computes the step, difficulty and Karma use. It rolls nothing, so the result can be used to show odds. */
export function createTestSetup(snapshot: ActorSnapshot | null, plan: TestPlan, choices: TestChoices): TestSetup {
  if (snapshot && !plan.involuntary) requireCanAct(snapshot);
  const { ability, purpose, title, subtitle, img, tags, against, consequences } = plan;
  const { targets: selectedTargets = EMPTY_LIST, conditions = EMPTY_LIST } = choices;
  const karma = shouldSpendKarma(snapshot, plan, choices.karma);
  const manualDifficulty = parseOptionalInteger(choices.difficulty, "Word.difficulty", LIMITS.difficulty);
  const modifier = parseOptionalInteger(choices.modifier, "Word.modifier", LIMITS.modifier) ?? 0;
  const asked =
    snapshot && ability?.data.asks ? parseTalentInput(snapshot, ability, selectedTargets, choices.asked) : 0;
  const situational = snapshot && getSituationalModifiers(snapshot, plan, selectedTargets, conditions, asked);
  const terms = [
    ...(plan.parts ?? EMPTY_LIST),
    ...(situational?.step ?? EMPTY_LIST),
    createTerm("Word.modifier", modifier),
  ];
  const { value: step, parts } = createSum(terms, LIMITS.step.min);
  if (step > LIMITS.step.max) throw new ActionError("stepTooHigh", { step, max: LIMITS.step.max });

  const usesTargets = isTargeted(against) || (ability && hasTargetedResults(ability.data.rules));
  const targetSnapshots = usesTargets ? selectedTargets : EMPTY_LIST;
  if (targetSnapshots.length > LIMITS.targets) throw new ActionError("tooManyTargets", { max: LIMITS.targets });
  // A reaction's difficulty is the opposing result; its target keeps its own Defense.
  const hasOwnDifficulty = !targetSnapshots.length || purpose === "reaction";
  const group = ability !== null && (ability.data.group || ability.data.highest);
  const weapon = snapshot && against === "weaponDamageStep" ? findWeaponToForge(snapshot, choices.weapon) : null;
  const fixedDifficulty =
    manualDifficulty ??
    weapon?.difficulty ??
    (snapshot && ability && !targetSnapshots.length && choices.difficulty !== null
      ? getUntargetedDifficulty(snapshot, ability, against)
      : null);
  const shift = situational ? sumValues(situational.difficulty) : 0;
  const difficulty = fixedDifficulty && adjustDifficulty(fixedDifficulty, shift);
  const targeting = { against, group, shift, conditions: conditions as string[] };
  const targets = resolveTargets(
    targeting,
    snapshot,
    targetSnapshots,
    hasOwnDifficulty ? null : fixedDifficulty,
    ability?.data.group ? 1 : 0,
  );

  let costs: Intent[] = karma && snapshot ? [{ kind: "karma", points: 1 }, ...plan.costs] : plan.costs;
  if (situational?.spent.length) costs = [...costs, { kind: "end", effects: situational.spent }];
  if (ability?.data.limit === "opponent" && purpose !== "attack" && purpose !== "reaction")
    costs = [...costs, ...targetSnapshots.flatMap(({ uuid }) => getPerOpponentCosts(ability, uuid))];
  if (weapon && ability) costs = [...costs, ...getForgingCosts(ability, weapon.id)];
  const results: ResultRules | null =
    snapshot && ability && hasResultRules(ability.data.rules)
      ? {
          origin: ability.contentId,
          label: createLiteralLabel(ability.name),
          img: ability.img,
          user: snapshot.uuid,
          dispelledAs: ability.data.rank,
          scales: { ...getAbilityScales(snapshot, ability), step: sumValues(ability.base ?? EMPTY_LIST), asked },
          rules: toRuleSources(ability.data.rules),
          weapon: weapon?.id ?? "",
          terms: { strain: ability.data.strain, limit: ability.data.limit },
        }
      : null;
  const testData: TestData = {
    purpose,
    title,
    subtitle: weapon?.label ?? subtitle,
    img,
    tags,
    against,
    attack:
      snapshot && plan.attack && snapshot.effects.length
        ? withCarriedModifiers(snapshot, plan.attack, costs)
        : plan.attack,
    consequences,
    results,
    targets,
    group,
    costs,
    step,
    parts: plan.parts ? parts : [],
    bonus: situational?.result ?? EMPTY_LIST,
    conditions: conditions as string[],
    rolled: null,
    difficulty: hasOwnDifficulty ? difficulty : null,
    harm: null,
  };
  if (shift) testData.shift = shift;
  if (group && !ability.data.group) testData.highest = true;
  const karmaDieStep = karma && snapshot ? getRating(snapshot, "karmaStep") : 0;
  const rollsKarmaSeparately =
    karmaDieStep && results?.rules.some(({ amount, duration }) => amount.per === "karma" || duration.per === "karma");
  return {
    facts: testData,
    karma,
    karmaStep: rollsKarmaSeparately ? 0 : karmaDieStep,
    separateKarmaStep: rollsKarmaSeparately ? karmaDieStep : 0,
    extraDice: situational?.extraDie.filter(({ value }) => value > 0) ?? EMPTY_LIST,
    extraDieBurns: situational?.extraDieBurn.filter(({ value }) => value > 0) ?? EMPTY_LIST,
    opposingDice: against === "askedDice" && manualDifficulty === null ? asked : 0,
  };
}

/** An attack that consumes an effect carries that effect's damage modifiers over to its Damage Test. */
function withCarriedModifiers(snapshot: ActorSnapshot, attack: AttackData, costs: readonly Intent[]): AttackData {
  const endedEffectIds = costs.flatMap((cost) => (cost.kind === "end" ? cost.effects : []));
  const carried = snapshot.modifiers
    .filter(({ spends = "", tags = [] }) => endedEffectIds.includes(spends) && tags.some((tag) => /damage$/i.test(tag)))
    .map(({ spends: _spends, versus: _versus, ...modifier }) => modifier);
  return carried.length ? { ...attack, carried } : attack;
}

/** Returns the test's difficulty if it has exactly one, otherwise null. */
export function getSingleDifficulty({ difficulty, targets }: TestData): number | null {
  return difficulty ?? (targets.length === 1 ? (targets[0]?.difficulty ?? null) : null);
}

export function* rollTestDice(
  snapshot: ActorSnapshot | null,
  plan: TestPlan,
  setup: TestSetup,
): RollProcedure<TestData> {
  const { karma, karmaStep, separateKarmaStep, extraDice, opposingDice } = setup;
  let { facts: testData } = setup;
  if (opposingDice) {
    let opposingTotal = 0;
    for (let index = 0; index < opposingDice; index++)
      opposingTotal += (yield { step: D6_STEP, karmaStep: 0, difficulty: null }).total;
    testData = { ...testData, difficulty: Math.min(opposingTotal, LIMITS.difficulty.max), opposingRolls: opposingDice };
  }
  if (separateKarmaStep && testData.results) {
    const karmaRoll = yield { step: 0, karmaStep: separateKarmaStep, difficulty: null };
    const results = { ...testData.results, scales: { ...testData.results.scales, karma: karmaRoll.total } };
    testData = { ...testData, results, opposingRolls: opposingDice + 1 };
  }
  const difficulty = getSingleDifficulty(testData);
  let rolled = plan.parts ? yield { step: testData.step, karmaStep, difficulty } : null;
  if (rolled && testData.bonus.length)
    rolled = { ...rolled, total: Math.max(MINIMUM_RESULT, rolled.total + sumValues(testData.bonus)) };
  for (const extraDie of extraDice) {
    if (!rolled) break;
    const extraRoll = yield { step: extraDie.value, karmaStep: 0, difficulty: null };
    rolled = combineRolls(rolled, extraRoll);
    const burn = extraRoll.bonusDie && setup.extraDieBurns.find(({ name }) => name === extraDie.name);
    if (burn) testData = { ...testData, consequences: [...testData.consequences, createBurnConsequence(burn.value)] };
  }

  let points = Number(karma);
  const maxKarmaPoints = karmaStep && snapshot ? Math.min(plan.karmaLimit, snapshot.play.karma) : 0;
  while (rolled && difficulty !== null && points < maxKarmaPoints && !isSuccess(getRollLevel(rolled, difficulty))) {
    rolled = combineRolls(rolled, yield { step: 0, karmaStep, difficulty: null });
    points += 1;
  }
  // Karma spent on the roll is always the first element of `costs`.
  const costs: Intent[] = points > 1 ? [{ kind: "karma", points }, ...testData.costs.slice(1)] : testData.costs;
  return { ...testData, rolled, costs };
}

const combineRolls = (a: RollResult, b: RollResult): RollResult => ({
  ...b,
  ...a,
  total: a.total + b.total,
  allOnes: a.allOnes && b.allOnes,
});

export function performTest(
  snapshot: ActorSnapshot | null,
  plan: TestPlan,
  choices: TestChoices = {},
): RollProcedure<TestData> {
  return rollTestDice(snapshot, plan, createTestSetup(snapshot, plan, choices));
}
