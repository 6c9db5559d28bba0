import {
  type RollInputName,
  rollPendingTests,
  type RollOptions,
  preparePendingTest,
  PLACEHOLDER_INPUTS,
  type PendingTest,
} from "../../workflows/checks/roll.ts";
import { getDefaultVisibility } from "../../workflows/chat/messages.ts";
import { redactSecretModifiers } from "../../workflows/redaction.ts";
import { getActorSnapshot, findActor } from "../../workflows/actors.ts";
import { isConcealed } from "../../operations/permissions.ts";
import type { PendingTests } from "../../workflows/checks/actor-tests.ts";
import { VISIBILITIES } from "../../platform/compat.ts";
import { localizeLabel, t } from "../../core/i18n.ts";
import { RANGE_BANDS } from "../../rules/combat/weapons.ts";
import { calculateOdds } from "../../rules/dice/odds.ts";
import { getSingleDifficulty } from "../../rules/checks/perform.ts";
import { SUCCESS_LEVELS } from "../../rules/constants.ts";
import {
  createCheckbox,
  createSelectOptions,
  type ControlView,
  createNumberInput,
  createSelect,
} from "../shared/form-controls.ts";
import { hasModifierKey } from "../shared/dom.ts";
import { formatStepDice, formatPercent, formatSigned, formatTerms } from "../shared/format.ts";
import { renderTemplate } from "../shared/templates.ts";
import { type ChecklistOption, openPrompt, type FormValues } from "./prompt.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { findTargetedToken, getTokenIdentity } from "../../operations/visibility.ts";
import { EFFECT_OUTCOMES } from "../../rules/magic/effect-test.ts";
import { sumValues } from "../../core/terms.ts";
import { getEffectOrigin } from "../../rules/effect-snapshot.ts";
import { getForgeableWeapons } from "../../rules/checks/talent-inputs.ts";
import { getAvailableConditions } from "../../rules/checks/situational-modifiers.ts";
import type { TestPlan } from "../../rules/checks/plan.ts";

const EXTRA_CONTROL_FACTORIES: Record<
  Exclude<RollInputName, "difficulty">,
  (test: PendingTest, plan: TestPlan) => ControlView
> = {
  asked: (_test, { ability }) => ({
    name: "asked",
    label: ability?.data.asks ?? "",
    numeric: true,
    wide: true,
    autofocus: true,
  }),
  weapon({ actor }) {
    const options = getForgeableWeapons(getActorSnapshot(actor)).map(({ id, name }) => ({ value: id, label: name }));
    return { ...createSelect("weapon", "Roll.weapon", options), wide: true };
  },
  band: () => createSelect("band", "Roll.band", createSelectOptions("Band", RANGE_BANDS, null, "Roll.measured")),
  bodies: () => createNumberInput("bodies", "Attack.bodies", { placeholder: "0" }),
  blindside: () => createCheckbox("blindside", "Attack.blindside"),
  damage: () => createNumberInput("damage", "Roll.damage"),
  threads: () => createNumberInput("threads", "Field.threads"),
  atOnce: () => createNumberInput("atOnce", "Roll.atOnce", { placeholder: "1" }),
  figure: () => createNumberInput("figure", "Roll.figure"),
  outcome: () => ({
    ...createSelect("outcome", "Roll.outcome", createSelectOptions("Outcome", EFFECT_OUTCOMES, "other")),
    wide: true,
  }),
  dispel({ effects = [] }) {
    const options = new Map(
      effects.map((effect) => [
        getEffectOrigin(effect),
        { value: effect.timed?.group ?? "", label: localizeLabel(effect.label) },
      ]),
    );
    return {
      ...createSelect("dispel", "Roll.dispel", [...options.values()]),
      wide: true,
    };
  },
};

const CONDITION_FIELD_PREFIX = "condition:";

function parseRollOptions(values: FormValues, karma?: boolean): RollOptions {
  return {
    ...values,
    karma,
    conditions: Object.keys(values).flatMap((name) =>
      name.startsWith(CONDITION_FIELD_PREFIX) ? name.slice(CONDITION_FIELD_PREFIX.length) : [],
    ),
    band: RANGE_BANDS.find((band) => band === values.band),
    blindside: values.blindside ? true : undefined,
    visibility: VISIBILITIES.find((visibility) => visibility === values.visibility),
  };
}

/**
 * Renders the step and exact odds for each of `karmaOptions`. The odds are omitted when they would reveal a concealed
 * Defense.
 */
function renderOddsPreview(
  test: PendingTest,
  values: FormValues,
  karmaOptions: (boolean | undefined)[],
): Promise<string> {
  const setups = karmaOptions.map((karma) => preparePendingTest(test, parseRollOptions(values, karma)).setup);
  const rows = setups.map(({ facts, karmaStep, karma, extraDice }) => {
    const isDifficultySecret =
      facts.difficulty === null &&
      facts.targets.some(({ uuid, typed: isManualDifficulty }) => !isManualDifficulty && isConcealed(findActor(uuid)));
    const difficulty = isDifficultySecret ? null : getSingleDifficulty(facts);
    const extraSteps = extraDice.map(({ value }) => value);
    const bonus = sumValues(facts.bonus);
    const probabilities =
      difficulty === null ? null : calculateOdds({ step: facts.step, karmaStep, difficulty, bonus, extraSteps });
    return {
      step: facts.step,
      terms: formatTerms(facts.parts),
      isDifficultySecret,
      difficulty,
      label: t(karma ? "Roll.withKarma" : "Roll.withoutKarma"),
      dice:
        [facts.step, ...(karmaStep ? [karmaStep] : []), ...extraSteps].map(formatStepDice).join("+") +
        (bonus ? formatSigned(bonus) : ""),
      success: probabilities && formatPercent(probabilities.success),
      levels: SUCCESS_LEVELS.map(
        (level) =>
          probabilities && {
            level,
            label: t(`Level.${level}`),
            probability: probabilities.levels[level],
            text: formatPercent(probabilities.levels[level]),
          },
      ),
    };
  });
  return renderTemplate("apps/odds", { ...rows[0], rows });
}

/** Returns the first test's plan, with the inputs and conditions that the user must supply before rolling. */
function getRollRequirements(tests: PendingTests) {
  const prepareWithPlaceholders = ({ actor, requiredInputs, prepare }: PendingTest) =>
    prepare(getActorSnapshot(actor), {
      ...PLACEHOLDER_INPUTS,
      ...(!requiredInputs?.includes("difficulty") && { difficulty: undefined }),
    });
  const [test] = tests;
  const { plan, choices: fixedChoices } = prepareWithPlaceholders(test);
  const requiredInputs = [...(test.requiredInputs ?? [])];
  if (plan.ability?.data.asks) requiredInputs.push("asked");
  if (plan.against === "weaponDamageStep" && getForgeableWeapons(getActorSnapshot(test.actor)).length > 1)
    requiredInputs.push("weapon");
  const conditions = tests.flatMap((currentTest) => {
    const prepared = currentTest === test ? { plan, choices: fixedChoices } : prepareWithPlaceholders(currentTest);
    return getAvailableConditions(
      getActorSnapshot(currentTest.actor),
      prepared.plan,
      prepared.choices?.targets?.map(redactSecretModifiers) ?? [],
    );
  });
  return { plan, fixedChoices, requiredInputs, conditions: [...new Set(conditions)] };
}

function createTargetOption(actor: AnyActor, index: number): ChecklistOption {
  const { token, name } = getTokenIdentity(actor, findTargetedToken(actor));
  return { index, name, img: token?.texture.src ?? actor.img ?? "", checked: index === 0 };
}

async function openRollDialog(
  tests: PendingTests,
  { plan, fixedChoices, requiredInputs, conditions }: ReturnType<typeof getRollRequirements>,
): Promise<void> {
  const [test] = tests;
  const { optionalInputs = [] } = test;
  const requiresDifficulty = requiredInputs.includes("difficulty");
  const canSpendKarma = plan.karma === "optional" && getActorSnapshot(test.actor).play.karma > 0;
  const karmaOptions = canSpendKarma ? [false, true] : [undefined];
  const showsDifficultyInput =
    requiresDifficulty || (plan.purpose !== "recovery" && fixedChoices?.difficulty === undefined);

  await openPrompt({
    title: [plan.title, plan.subtitle].flatMap((label) => (label ? localizeLabel(label) : [])).join(" · "),
    controls: [
      ...(showsDifficultyInput
        ? [
            createNumberInput("difficulty", "Word.difficulty", {
              autofocus: !requiredInputs.includes("asked"),
              placeholder: requiresDifficulty ? "" : t(`Against.${plan.against}`),
            }),
          ]
        : []),
      createNumberInput("modifier", "Roll.modifier", { placeholder: "0", autofocus: !showsDifficultyInput }),
      createSelect(
        "visibility",
        "Roll.visibility",
        createSelectOptions(
          "Visibility",
          VISIBILITIES,
          test.follows ? null : getDefaultVisibility(test.actor),
          test.follows && "Roll.asBefore",
        ),
      ),
      ...[...requiredInputs, ...optionalInputs].flatMap((name) =>
        name === "difficulty" ? [] : EXTRA_CONTROL_FACTORIES[name](test, plan),
      ),
      ...conditions.map((label) => ({
        name: CONDITION_FIELD_PREFIX + label,
        label,
        checkbox: { checked: false },
        wide: true,
      })),
    ],
    checklists: [
      { title: t("Card.target"), isSingleChoice: true, options: (test.targetChoices ?? []).map(createTargetOption) },
    ],
    buttons: [
      { label: t(plan.karma === "required" ? "Roll.rollWithKarma" : "Roll.roll"), karma: plan.karma === "required" },
      ...(plan.karma === "optional" ? [{ label: t("Roll.rollWithKarma"), value: "karma", karma: true }] : []),
    ],
    preview: plan.parts ? (values) => renderOddsPreview(test, values, karmaOptions) : undefined,
    submit: (values, button) => rollPendingTests(tests, parseRollOptions(values, button === "karma" || undefined)),
  });
}

/**
 * Handles a click on a roll button. Rolls immediately, or opens the roll dialog if a modifier key is held or an input
 * is required.
 */
export async function startTest(tests: PendingTests, event?: MouseEvent, karma = false): Promise<unknown> {
  const requirements = getRollRequirements(tests);
  if (
    (event && hasModifierKey(event)) ||
    requirements.requiredInputs.length ||
    requirements.conditions.length ||
    tests[0].targetChoices
  )
    return openRollDialog(tests, requirements);
  return rollPendingTests(tests, { karma: karma || undefined });
}
