import { parseOptionalInteger } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel, createLiteralLabel, createTerm, sumValues } from "../../core/terms.ts";
import { type Ability, type ActorSnapshot, getRating } from "../actor-snapshot.ts";
import type { Spell } from "../items/spell.ts";
import { meetsLevel } from "../dice/success.ts";
import type { ItemGrant } from "../item-snapshot.ts";
import { LIMITS } from "../limits.ts";
import type { Intent } from "../changes/intents.ts";
import { ACTION_COST } from "../changes/intents/mark.ts";
import { getTableRow } from "../tables/lookup.ts";
import { selectSpellTargets } from "./spell-targets.ts";
import { GRIMOIRE_RULES, LEARNING_TABLE, REATTUNE_STRAIN } from "../tables/magic.ts";
import { getTestLevel, type TestPurpose, type TestData } from "../checks/test-data.ts";
import type { PreparedTest } from "../checks/perform.ts";
import { getAbilityCosts, planTest, getAbilityScales, type TestPlan } from "../checks/plan.ts";
import { getRuleCosts, hasResultRules, type ResultRules } from "../checks/result-rules.ts";
import { applySelfCastDefense, withRating } from "../checks/targets.ts";
import { getOrCreateCasting, getCastingStage } from "./casting-progress.ts";
import { requireCasterCircle, requireAbilityWithRole, requireSpell, requireWeavingAbility } from "./spells.ts";
import type { CastingState, MagicCommand, CastingMethod } from "./state.ts";
import { isEffectTestRule, getRuleVariant, toRuleSources } from "../automation/rule.ts";
import { getSpellEffectStep } from "./effect-test.ts";

/** The caster's raw input. A value that the spell lacks must be entered, and never defaults to 0. */
export interface CastingInput {
  /** For a spell that affects one target, the index of that target among several. */
  choice?: unknown;
  /** The number of threads, for a spell whose thread count is variable. */
  threads?: unknown;
  /** The number of threads to weave in this test. */
  atOnce?: unknown;
  /** The weaving or re-attunement difficulty, if the spell lacks it. */
  figure?: unknown;
  difficulty?: unknown;
}

const THREAD_COUNT_BOUNDS = { min: 0, max: 20 };
const createMagicIntent = (step: MagicCommand): Intent => ({ kind: "magic", step });

/** Returns `knownValue`, or else parses `rawInput`. Throws if both are missing. */
function requireSpellValue(
  knownValue: number | null,
  rawInput: unknown,
  spell: Spell,
  labelKey: string,
  bounds = LIMITS.difficulty,
): number {
  const value = knownValue ?? parseOptionalInteger(rawInput, labelKey, bounds);
  if (value === null)
    throw new ActionError("figureUnknown", { item: spell.name, what: createLocalizedLabel(labelKey) });
  return value;
}

/** Plans a test for `spell` that pays `costs` and, on a success, applies `successStep`. */
function planSpellTest(
  snapshot: ActorSnapshot,
  spell: Spell,
  ability: Ability,
  purpose: TestPurpose,
  overrides: Partial<TestPlan> & { successStep?: MagicCommand; stepModifier?: number },
): TestPlan {
  const { successStep, stepModifier = 0, costs = [], ...rest } = overrides;
  return planTest(snapshot, {
    purpose,
    ability,
    title: createLiteralLabel(spell.name),
    subtitle: createLiteralLabel(ability.name),
    img: spell.img,
    parts: [...(ability.base ?? []), createTerm("Method.grimoire", stepModifier)],
    against: "difficulty",
    costs: [...costs, ...getAbilityCosts(ability)],
    consequences: successStep ? [{ on: "success", recipient: "self", intent: createMagicIntent(successStep) }] : [],
    ...rest,
  });
}

export function prepareReattuneTest(
  snapshot: ActorSnapshot,
  contentId: string,
  matrixId: string,
  { figure }: CastingInput,
): PreparedTest {
  const spell = requireSpell(snapshot, contentId);
  const target = { spell: contentId, matrix: matrixId };
  const costs: Intent[] = [
    createMagicIntent({ what: "reattune", ...target }),
    { kind: "strain", points: REATTUNE_STRAIN },
  ];
  const plan = planSpellTest(snapshot, spell, requireWeavingAbility(snapshot, spell), "attunement", {
    costs,
    successStep: { what: "reattuned", ...target },
  });
  return {
    plan,
    choices: { difficulty: requireSpellValue(spell.data.reattunement, figure, spell, "Field.reattunement") },
  };
}

/** An Excellent result makes the weaving a free action. */
function applyExcellentWeaving(facts: TestData): TestData {
  const level = getTestLevel(facts);
  if (!level || !meetsLevel(level, "excellent")) return facts;
  return {
    ...facts,
    finding: createLocalizedLabel("Magic.freeAction"),
    costs: facts.costs.filter((cost) => cost !== ACTION_COST),
  };
}

const getGrimoirePenalty = ({ method }: CastingState) => (method === "grimoire" ? GRIMOIRE_RULES.steps : 0);

function prepareWeavingTest(
  snapshot: ActorSnapshot,
  spell: Spell,
  casting: CastingState,
  beginIntent: Intent,
  { atOnce, figure }: CastingInput,
): PreparedTest {
  const threadCount =
    parseOptionalInteger(atOnce, "Roll.atOnce", { min: 1, max: (casting.needed ?? 0) - casting.woven }) ?? 1;
  const overrides = {
    costs: [beginIntent],
    successStep: { what: "weave", spell: casting.spell, threads: threadCount } as const,
    stepModifier: getGrimoirePenalty(casting),
  };
  const difficulty = requireSpellValue(spell.data.weaving, figure, spell, "Field.weaving") * threadCount;
  return {
    plan: planSpellTest(snapshot, spell, requireWeavingAbility(snapshot, spell), "weaving", overrides),
    choices: { difficulty },
    finish: applyExcellentWeaving,
  };
}

function prepareSpellcastingTest(
  snapshot: ActorSnapshot,
  spell: Spell,
  casting: CastingState,
  rawDifficulty: unknown,
  targets: readonly ActorSnapshot[],
): PreparedTest {
  const { against, castingDifficulty, circle, effect, effectAgainst, use, armor, illusion, rules, range } = spell.data;
  const ability = requireAbilityWithRole(snapshot, "spellcasting");
  const plan = planSpellTest(snapshot, spell, ability, "spellcasting", {
    costs: [createMagicIntent({ what: "release", ...casting }), ...getRuleCosts(rules)],
    stepModifier: getGrimoirePenalty(casting),
    tags: ["spellcasting"],
    rules: rules.filter((rule) => !isEffectTestRule(rule)),
    against: "spellDefense",
    ...(spell.data.requiresKarma && { karma: "required" }),
  });
  const chosenTargets = (targets.length || range.toLowerCase() !== "self" ? targets : [snapshot]).map((target) =>
    applySelfCastDefense(snapshot, target),
  );
  const highestDefense =
    against === "highestSpellDefense" &&
    Math.max(0, ...chosenTargets.map((target) => getRating(target, "spellDefense")));
  const finalTargets = highestDefense
    ? chosenTargets.map((target) => withRating(target, "spellDefense", highestDefense))
    : chosenTargets;
  const fixedDifficulty = against === "difficulty" ? castingDifficulty : null;
  const difficulty = against.endsWith("Defense")
    ? rawDifficulty
    : requireSpellValue(
        parseOptionalInteger(rawDifficulty, "Word.difficulty", LIMITS.difficulty),
        fixedDifficulty,
        spell,
        "Word.difficulty",
      );

  // A spell's amounts scale with the Spellcasting rank, and its Circle sets the difficulty to dispel it.
  const label = createLiteralLabel(spell.name);
  const scales = {
    ...getAbilityScales(snapshot, ability),
    step: sumValues(getSpellEffectStep(snapshot, effect, label).parts),
    asked: casting.needed ?? 0,
  };
  const source = {
    origin: spell.contentId,
    label,
    img: spell.img,
    user: snapshot.uuid,
    dispelledAs: circle,
    scales,
    weapon: "",
  };
  const getResults = (isEffectTest: boolean): ResultRules | null => {
    const matchingRules = rules.filter((rule) => rule.kind !== "result" || isEffectTestRule(rule) === isEffectTest);
    return hasResultRules(matchingRules) ? { ...source, rules: toRuleSources(matchingRules) } : null;
  };
  // A spell that only grants its Effect step to another test has no Effect Test of its own.
  const onlyGrantsStep = rules.some((rule) => getRuleVariant(rule) === "grant") && !getResults(true);
  const finish = (facts: TestData): TestData => ({
    ...facts,
    group: Boolean(highestDefense),
    spell: {
      circle,
      use,
      armor,
      illusion,
      delayed: spell.data.delayed,
      singleTarget: spell.data.singleTarget,
      effectAgainst,
      effect: effect.base === "none" || onlyGrantsStep ? null : { ...effect },
      raw: casting.method === "raw",
      results: getResults(true),
    },
    results: getResults(false),
  });
  return { plan, choices: { difficulty, targets: finalTargets }, finish };
}

/**
 * Prepares a lasting spell's Spellcasting Test against later `targets`. It needs no threads and never counts as raw
 * magic.
 */
export function prepareRecastTest(
  snapshot: ActorSnapshot,
  { title, img, spell }: TestData,
  targets: readonly ActorSnapshot[],
): PreparedTest {
  const ability = requireAbilityWithRole(snapshot, "spellcasting");
  const plan = planTest(snapshot, {
    purpose: "spellcasting",
    ability,
    title,
    img,
    subtitle: createLiteralLabel(ability.name),
    parts: ability.base,
    tags: ["spellcasting"],
    against: "spellDefense",
    costs: [],
    involuntary: true,
  });
  return {
    plan,
    choices: { targets },
    finish: (facts) => ({ ...facts, spell: spell && { ...spell, raw: false }, results: null }),
  };
}

/** Prepares the next test of a casting: attuning from a grimoire, weaving a thread, or Spellcasting. */
export function prepareCastingTest(
  snapshot: ActorSnapshot,
  contentId: string,
  method: CastingMethod,
  input: CastingInput = {},
  targets: readonly ActorSnapshot[] = [],
): PreparedTest {
  const { spell, casting: currentCasting } = getOrCreateCasting(snapshot, contentId, method);
  const casting = {
    ...currentCasting,
    needed: requireSpellValue(currentCasting.needed, input.threads, spell, "Field.threads", THREAD_COUNT_BOUNDS),
  };
  const beginIntent = createMagicIntent({ what: "begin", ...casting });
  switch (getCastingStage(casting)) {
    case "attune": {
      const plan = planSpellTest(snapshot, spell, requireWeavingAbility(snapshot, spell), "attunement", {
        costs: [beginIntent],
        successStep: { what: "openGrimoire", spell: casting.spell },
      });
      return {
        plan,
        choices: {
          difficulty:
            requireSpellValue(spell.data.reattunement, input.figure, spell, "Field.reattunement") +
            GRIMOIRE_RULES.attuneDifficulty,
        },
      };
    }
    case "weave":
      return prepareWeavingTest(snapshot, spell, casting, beginIntent, input);
    default:
      return prepareSpellcastingTest(
        snapshot,
        spell,
        casting,
        input.difficulty,
        selectSpellTargets(spell.data, createLiteralLabel(spell.name), targets, input.choice),
      );
  }
}

/** Returns the `CastingInput` keys that must be entered before the casting's next test can be rolled. */
export function getMissingCastingInputs(
  snapshot: ActorSnapshot,
  contentId: string,
  method: CastingMethod,
): ("threads" | "figure" | "difficulty")[] {
  const {
    spell: { data },
    casting,
  } = getOrCreateCasting(snapshot, contentId, method);
  const difficultyByStage = {
    attune: data.reattunement,
    weave: data.weaving,
    cast: data.against.endsWith("Defense") ? 0 : data.against === "difficulty" ? data.castingDifficulty : null,
  };
  const stage = getCastingStage(casting);
  const missingInputs =
    difficultyByStage[stage] === null ? [stage === "cast" ? ("difficulty" as const) : ("figure" as const)] : [];
  return casting.needed === null ? ["threads", ...missingInputs] : missingInputs;
}

/** Prepares the test to learn a spell from a grimoire, which is limited to one attempt per day. */
export function prepareSpellLearningTest(snapshot: ActorSnapshot, grant: ItemGrant): PreparedTest {
  const spell = requireSpell(snapshot, grant.contentId, true);
  requireCasterCircle(snapshot, spell);
  const attemptIntent: Intent = {
    kind: "mark",
    what: "learning",
    period: "day",
    limit: 1,
    label: createLocalizedLabel("Purpose.learning"),
  };
  const plan = planSpellTest(snapshot, spell, requireAbilityWithRole(snapshot, "readMagic"), "learning", {
    costs: [attemptIntent],
    successStep: { what: "learn", spell: grant },
  });
  return { plan, choices: { difficulty: getTableRow(LEARNING_TABLE, spell.data.circle) } };
}
