import type { TestCardModel } from "../../data/message/test-card.ts";
import { parseOptionalInteger } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import {
  planDamageTest,
  getDamageTalents,
  getDifficultyForTarget,
  isDamageStepKnown,
  canHit,
  getSecondRollLevel,
  withDamageData,
} from "../../rules/combat/damage.ts";
import { planReactionTest } from "../../rules/combat/reactions.ts";
import { LIMITS } from "../../rules/limits.ts";
import {
  getFirstRollData,
  getSourceAttackCard,
  isTestCardUndone,
  getPerRoundOperationId,
  getStageOperationId,
  getCardTargets,
  getTargetState,
} from "./exchange.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { getActorSnapshot, findActor, getControlledActors, requireActor, getTargetedActors } from "../actors.ts";
import { createAttackTests, getInitiativePair, requireAbility, type PendingTests } from "./actor-tests.ts";
import { toExtraAttackPlan, type ExtraAttack, getExtraAttacks } from "../../rules/combat/extra-attacks.ts";
import { getEffectOrigin } from "../../rules/effect-snapshot.ts";
import type { Intent } from "../../rules/changes/intents.ts";
import {
  getRecipientIntents,
  isSecondRoll,
  getLevelAgainst,
  getTestLevel,
  type TestData,
} from "../../rules/checks/test-data.ts";
import {
  planReceiving,
  type Resistance,
  prepareResistanceTest,
  getResistance,
  getResistanceTalents,
} from "../../rules/checks/resistance.ts";
import type { PendingTest } from "./roll.ts";
import { getGameTime } from "../../operations/game-time.ts";

/** Creates the tests that start from a test card's buttons. */

export const getCardTargetActors = ({ facts }: TestCardModel): AnyActor[] =>
  facts.targets.flatMap(({ uuid }) => findActor(uuid) ?? []);

/** Whether an attack or spell card has a hit that was not avoided, or may have one because no difficulty is known. */
export function hasPossibleHit(card: TestCardModel): boolean {
  const { facts } = card;
  if (!(facts.attack ?? facts.spell) || isTestCardUndone(card)) return false;
  if (!facts.targets.length) return canHit(facts, null);
  return facts.targets.some((target) => canHit(facts, target.uuid) && !getTargetState(card, target).avoided);
}

export function createDamageTests(card: TestCardModel, abilityId?: string): PendingTests {
  const actor = requireActor(card.actor);
  const { attack } = card.facts;
  if (!attack) throw new ActionError("noHit");
  const findDamageTalent = (snapshot = getActorSnapshot(actor)) =>
    getDamageTalents(snapshot, attack).find(({ id }) => id === abilityId) ?? null;
  return [
    {
      actor,
      follows: { card, id: getStageOperationId(card, "damage"), since: card.entry?.since },
      requiredInputs: isDamageStepKnown(attack, findDamageTalent()) ? [] : ["damage"],
      prepare(snapshot, options) {
        if (!hasPossibleHit(card)) throw new ActionError("noHit");
        const completedAttack = {
          ...attack,
          damage: attack.damage ?? parseOptionalInteger(options.damage, "Roll.damage", LIMITS.modifier),
        };
        const plan = planDamageTest(snapshot, completedAttack, findDamageTalent(snapshot));
        return {
          plan,
          choices: { difficulty: null, targets: getCardTargetActors(card).map(getActorSnapshot) },
          finish: (testData) => withDamageData(snapshot, plan, completedAttack, testData),
        };
      },
    },
  ];
}

/** Creates the reaction of the target `uuid` to an attack, from either the attack's card or its damage card. */
export function createReactionTests(card: TestCardModel, uuid: string, abilityId: string): PendingTests {
  const since = getCardTargets(card).find((target) => target.uuid === uuid)?.since;
  return [
    {
      actor: requireActor(uuid),
      follows: { card: getSourceAttackCard(card) ?? card, id: getStageOperationId(card, "react"), since },
      prepare(snapshot) {
        if (isTestCardUndone(card)) throw new ActionError("noHit");
        const { plan, difficulty } = planReactionTest(
          snapshot,
          requireAbility(snapshot, abilityId),
          getFirstRollData(card) ?? card.facts,
          card.actor,
        );
        const attacker = findActor(card.actor);
        plan.costs.unshift({ kind: "unless", operation: getStageOperationId(card, "apply") });
        return { plan, choices: { difficulty, targets: attacker ? [getActorSnapshot(attacker)] : [] } };
      },
    },
  ];
}

export function getAvailableExtraAttacks(card: TestCardModel): ExtraAttack[] {
  const actor = findActor(card.actor);
  if (!actor || isTestCardUndone(card)) return [];
  if (card.facts.round !== undefined && card.facts.round !== getGameTime(actor).round) return [];
  return getExtraAttacks(getActorSnapshot(actor), card.facts, getInitiativePair(actor, getCardTargetActors(card)[0]));
}

/**
 * Creates an extra attack on the same target. A talent that triggers on any attack uses the user's current target
 * instead, if there is one.
 */
export function createExtraAttackTests(card: TestCardModel, talentId: string): PendingTests {
  const extraAttack = getAvailableExtraAttacks(card).find(({ talent }) => talent.id === talentId);
  if (!extraAttack) throw new ActionError("noExtraAttack");
  const { talent, ability, weapon } = extraAttack;
  const canRetarget = talent.data.rules.some(
    (rule) => rule.kind === "follow" && rule.on === "use" && rule.when !== "switched",
  );
  const targets = [...(canRetarget ? getTargetedActors() : []), ...getCardTargetActors(card)].slice(0, 1);
  const [test] = createAttackTests(requireActor(card.actor), weapon.id, ability?.id, targets);
  const prepare: PendingTest["prepare"] = (snapshot, options) => {
    if (isTestCardUndone(card)) throw new ActionError("noExtraAttack");
    const { plan, choices } = test.prepare(snapshot, options);
    return { plan: toExtraAttackPlan(plan), choices, finish: (testData) => ({ ...testData, extra: talent.contentId }) };
  };
  return [{ ...test, prepare, follows: { card, id: getStageOperationId(card, "extra"), since: card.entry?.since } }];
}

/**
 * Returns the resistance test that `card` allows the target `uuid`, or null. It is available only after the card has
 * been applied to that target.
 */
export function getTargetResistance(card: TestCardModel, uuid: string): Resistance | null {
  const { facts } = card;
  const target = getCardTargets(card).find((candidate) => candidate.uuid === uuid);
  if (!facts.results || !target || isTestCardUndone(card)) return null;
  const { avoided, intents, application } = getTargetState(card, target);
  const attackData = getFirstRollData(card);
  if (avoided || (attackData && !canHit(attackData, uuid)) || (intents.length && application?.status !== "applied"))
    return null;
  // If the card's effects have ended, there is nothing to resist.
  const hasActiveEffect =
    application && getActorSnapshot(application.actor).effects.map(getEffectOrigin).includes(facts.results.origin);
  if (!hasActiveEffect && intents.some(({ kind }) => kind === "effect")) return null;
  const level = isSecondRoll(facts)
    ? getSecondRollLevel(facts, attackData, uuid)
    : getLevelAgainst(facts, getDifficultyForTarget(facts, uuid));
  return getResistance(facts, "resist", level);
}

const getCardSuccessLevel = (testData: TestData) =>
  getTestLevel(testData) ?? (isSecondRoll(testData) ? "average" : null);

/** Returns the resistance test that `card` allows actors other than its targets, or null. */
export const getOpposingResistance = (card: TestCardModel): Resistance | null =>
  card.facts.results && !isTestCardUndone(card)
    ? getResistance(card.facts, "oppose", getCardSuccessLevel(card.facts))
    : null;

/** Returns the intents that `card` applies to any actor who accepts it. */
export const getOfferedIntents = (card: TestCardModel): Intent[] =>
  card.facts.results && !isTestCardUndone(card)
    ? getRecipientIntents(card.facts, "others", getCardSuccessLevel(card.facts))
    : [];

function createResistanceTest(
  card: TestCardModel,
  actor: AnyActor,
  getResistance: () => Resistance | null,
  abilityId = "",
): PendingTest {
  return {
    actor,
    follows: { card, id: getPerRoundOperationId(card, "resist", actor) },
    prepare(snapshot) {
      const resistance = getResistance();
      if (!resistance) throw new ActionError("nothingToResist");
      const sourceActor = findActor(card.actor);
      const talent = getResistanceTalents(snapshot, resistance).find(({ id }) => id === abilityId);
      return prepareResistanceTest(
        snapshot,
        card.facts,
        resistance,
        sourceActor && getActorSnapshot(sourceActor),
        talent,
      );
    },
  };
}

export const createResistTests = (card: TestCardModel, uuid: string, abilityId?: string): PendingTests => [
  createResistanceTest(card, requireActor(uuid), () => getTargetResistance(card, uuid), abilityId),
];

/** Creates one test for each of the user's selected tokens, or else for the user's assigned character. */
function createTestsForControlledActors(createTest: (actor: AnyActor) => PendingTest): PendingTests {
  const [firstTest, ...otherTests] = getControlledActors().map(createTest);
  if (!firstTest) throw new ActionError("nobodySelected");
  return [firstTest, ...otherTests];
}

export const createOpposeTests = (card: TestCardModel): PendingTests =>
  createTestsForControlledActors((actor) => createResistanceTest(card, actor, () => getOpposingResistance(card)));

export const createReceiveTests = (card: TestCardModel): PendingTests =>
  createTestsForControlledActors((actor) => ({
    actor,
    follows: { card, id: getStageOperationId(card, "receive") },
    prepare() {
      const intents = getOfferedIntents(card);
      if (!intents.length) throw new ActionError("nothingToApply");
      return { plan: planReceiving(card.facts, intents) };
    },
  }));
