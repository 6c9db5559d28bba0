import { slugify } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel, type Label, createLiteralLabel, sumValues } from "../../core/terms.ts";
import { t } from "../../core/i18n.ts";
import type { Ability, ActorSnapshot } from "../actor-snapshot.ts";
import { findAbility, isAbilityKnown } from "../character/abilities.ts";
import { prepareRecoveryTest, withHealing } from "../combat/healing.ts";
import { LIMITS } from "../limits.ts";
import { getUntargetedDifficulty } from "../checks/talent-inputs.ts";
import { getSituationalModifiers } from "../checks/situational-modifiers.ts";
import type { TestData } from "../checks/test-data.ts";
import type { PreparedTest } from "../checks/perform.ts";
import { planAbilityTest, planAttributeTest, isPassive, findAbilityRule, type TestPlan } from "../checks/plan.ts";
import { ATTRIBUTES } from "../constants.ts";

/** A test that the GM can request. `id` is an attribute, or the content id of a talent or skill. */
export interface RequestSubject {
  id: string;
  title: Label;
  img: string;
}

export interface TestRequest {
  subject: RequestSubject;
  difficulty: number | null;
  modifier: number;
  blind: boolean;
}

const isRequestable = (ability: Ability) =>
  ability.base !== null && isAbilityKnown(ability) && !isPassive(ability) && !ability.data.asks;

/** Returns the attributes, then every talent and skill that any of `snapshots` can roll. */
export function getRequestSubjects(snapshots: readonly ActorSnapshot[]): RequestSubject[] {
  const abilities = snapshots.flatMap((snapshot) => snapshot.abilities).filter(isRequestable);
  const abilitiesByContentId = new Map(abilities.map((ability) => [ability.contentId, ability]));
  return [
    ...ATTRIBUTES.map((id) => ({ id, title: createLocalizedLabel(`Attribute.${id}`), img: "" })),
    ...[...abilitiesByContentId.values()]
      .sort((a, b) => a.name.localeCompare(b.name))
      .map(({ contentId, name, img }) => ({ id: contentId, title: createLiteralLabel(name), img })),
  ];
}

/** Finds a subject by id or name. Throws an `ActionError` if none matches `rawInput`. */
export function findRequestSubject(snapshots: readonly ActorSnapshot[], rawInput: string): RequestSubject {
  const subjects = getRequestSubjects(snapshots);
  const inputSlug = slugify(rawInput);
  const subject =
    subjects.find(({ id }) => id === rawInput || id === inputSlug) ??
    subjects.find(({ title }) => slugify(title.name || t(title.key)) === inputSlug);
  if (!subject) throw new ActionError("nobodyCanRoll", { text: rawInput });
  return subject;
}

const isRecoveryAbility = (ability: Ability) => findAbilityRule(ability, "replace", ["recovery"]) !== undefined;

/**
 * A response also stores its talent's own difficulty and difficulty modifier, so that the GM can set a difficulty after
 * the roll.
 */
type ResponseTestData = TestData & { ownDifficulty?: number | null; shift?: number };

/** Returns the difficulty of a response: `requestedDifficulty`, or else the talent's own, plus `shift`. */
export function getResponseDifficulty(
  { ownDifficulty = null, shift = 0 }: ResponseTestData,
  requestedDifficulty: number | null,
): number | null {
  const difficulty = requestedDifficulty ?? ownDifficulty;
  const { min, max } = LIMITS.difficulty;
  return difficulty && Math.min(max, Math.max(min, difficulty + shift));
}

function planRequestedTest(snapshot: ActorSnapshot, request: TestRequest): TestPlan {
  const { id, title } = request.subject;
  const attribute = ATTRIBUTES.find((candidate) => candidate === id);
  if (attribute) return planAttributeTest(snapshot, attribute);
  const ability = findAbility(snapshot, id);
  if (!ability) throw new ActionError("lacksSubject", { name: createLiteralLabel(snapshot.name), what: title });
  return isRecoveryAbility(ability) ? prepareRecoveryTest(snapshot, ability).plan : planAbilityTest(snapshot, ability);
}

/** Prepares one adept's response to `request`. */
export function prepareRequestedTest(snapshot: ActorSnapshot, request: TestRequest): Required<PreparedTest> {
  const { difficulty, modifier } = request;
  const plan = planRequestedTest(snapshot, request);
  const ownDifficulty = plan.ability && getUntargetedDifficulty(snapshot, plan.ability, plan.against);
  const shift = sumValues(getSituationalModifiers(snapshot, plan, [], [], 0)?.difficulty ?? []);
  return {
    plan,
    choices: { modifier, difficulty: difficulty ?? undefined },
    finish: (testData): ResponseTestData => ({
      ...(plan.purpose === "recovery" ? withHealing(testData) : testData),
      ownDifficulty,
      shift,
    }),
  };
}
