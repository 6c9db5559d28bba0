import { canReuseRoll, isCardAmendable } from "../../workflows/checks/test-undo.ts";
import { getPendingTargetUuids, canAddTargets } from "../../workflows/checks/card-application.ts";
import {
  getDamageRollOperation,
  getDeferredOperation,
  isTestCardUndone,
  getStageOperationId,
  getCardTargets,
} from "../../workflows/checks/exchange.ts";
import { getOperationState } from "../../operations/operation-state.ts";
import {
  getAvailableExtraAttacks,
  hasPossibleHit,
  getOfferedIntents,
  getOpposingResistance,
} from "../../workflows/checks/follow-up-tests.ts";
import { hasDeferredIntents } from "../../workflows/checks/deferred-intents.ts";
import { isRowVisible } from "../../operations/visibility.ts";
import { getActorSnapshot, findActor, requireActor } from "../../workflows/actors.ts";
import { getGameTime } from "../../operations/game-time.ts";
import { isConcealed } from "../../operations/permissions.ts";
import type { TestCardModel } from "../../data/message/test-card.ts";
import { StepRoll } from "../../dice/step-roll.ts";
import { ICONS } from "../../platform/icons.ts";
import { localizeLabel, t } from "../../core/i18n.ts";
import { planDamageTest, getDamageTalents, isArmorDefeating, canDefeatArmor } from "../../rules/combat/damage.ts";
import { getStepPool } from "../../rules/dice/steps.ts";
import {
  getDisplayValues,
  hasSecondRoll,
  getLevelAgainst,
  type TestPurpose,
  type TestData,
} from "../../rules/checks/test-data.ts";
import { buildSummaryChips, formatStepDice, formatNumber, formatSigned, formatTerms } from "../shared/format.ts";
import { prepareOperationView } from "./operation-view.ts";
import { createFollowUpButton, prepareLevelView, prepareTargetView } from "./target-view.ts";
import { PLACEHOLDER_INPUTS } from "../../workflows/checks/roll.ts";
import {
  isWarpingPending,
  hasDrawnRawMagic,
  findRepeatableCasting,
  canRecast,
} from "../../workflows/magic/spell-follow-ups.ts";
import { prepareRecastTest } from "../../rules/magic/casting.ts";
import { prepareEffectTest } from "../../rules/magic/effect-test.ts";
import { isAllowed } from "../../core/action-error.ts";
import { sumValues } from "../../core/terms.ts";
import type { ActorSnapshot } from "../../rules/actor-snapshot.ts";
import { planAttackTest } from "../../rules/combat/attack.ts";
import { toExtraAttackPlan } from "../../rules/combat/extra-attacks.ts";
import { previewCosts } from "../../rules/changes/resolve.ts";
import { hasTargetedResults } from "../../rules/checks/result-rules.ts";

const PURPOSE_ICONS: Partial<Record<TestPurpose, string>> = {
  attack: ICONS.strike,
  damage: ICONS.damage,
  knockdown: ICONS.knockedDown,
  recovery: ICONS.recovery,
  dispel: ICONS.effect,
  warping: ICONS.spell,
};

function prepareDiceView(card: TestCardModel) {
  const chains = card.parent.rolls
    .slice(card.facts.opposingRolls ?? 0)
    .flatMap((roll) => (roll instanceof StepRoll ? roll.chains : []));
  return chains.map(({ faces, karma, results }) => ({
    faces,
    karma,
    label: t(karma ? "Card.karmaDie" : "Card.die", { faces, results: results.join(" + ") }),
    caption: karma ? t("Counter.karma") : `${t("Word.die")}${faces}`,
    results: results.map((value) => ({ value, isMaximum: value === faces })),
  }));
}

/** Plans the spell's Effect Test. `use` is fixed to "other", because the step does not depend on it. */
const planSpellEffect = (snapshot: ActorSnapshot, castingData: TestData) =>
  prepareEffectTest(
    snapshot,
    { ...castingData, spell: castingData.spell && { ...castingData.spell, use: "other" } },
    [],
  ).plan;

function createDamageButtons(card: TestCardModel) {
  const { attack } = card.facts;
  const damageOperation = getDamageRollOperation(card);
  if (
    !hasSecondRoll(card.facts) ||
    damageOperation?.status !== "pending" ||
    !damageOperation.actor.isOwner ||
    !hasPossibleHit(card)
  )
    return [];
  const snapshot = getActorSnapshot(damageOperation.actor);
  if (!attack) return [createFollowUpButton(planSpellEffect(snapshot, card.facts), t("Card.rollEffect"), "")];
  // An unknown damage step is replaced by a placeholder for planning. Clicking the button prompts for the real step.
  const attackWithDamage = { ...attack, damage: attack.damage ?? PLACEHOLDER_INPUTS.damage };
  return [null, ...getDamageTalents(snapshot, attack)].map((talent) =>
    createFollowUpButton(
      planDamageTest(snapshot, attackWithDamage, talent),
      talent?.name ?? t("Card.rollDamage"),
      talent?.id ?? "",
      attack.damage !== null,
    ),
  );
}

function createExtraAttackButtons(card: TestCardModel) {
  const extraAttackOperation =
    card.facts.purpose === "attack"
      ? getOperationState(card.actor, { id: getStageOperationId(card, "extra"), since: card.entry?.since })
      : null;
  if (extraAttackOperation?.status !== "pending" || !extraAttackOperation.actor.isOwner) return [];
  const snapshot = getActorSnapshot(extraAttackOperation.actor);
  const gameTime = getGameTime(extraAttackOperation.actor);
  return getAvailableExtraAttacks(card).flatMap(({ talent, ability, weapon }) => {
    const plan = toExtraAttackPlan(planAttackTest(snapshot, weapon, ability));
    return isAllowed(() => previewCosts(snapshot, plan.costs, gameTime))
      ? createFollowUpButton(plan, talent.name, talent.id)
      : [];
  });
}

function createRepeatEffectButton(card: TestCardModel) {
  const casting = findRepeatableCasting(card);
  return (
    casting &&
    createFollowUpButton(
      planSpellEffect(getActorSnapshot(requireActor(card.actor)), casting.facts),
      t(casting === card ? "Card.rollEffect" : "Card.again"),
      "",
    )
  );
}

function getOpposeLabel(card: TestCardModel): string | null {
  const test = getOpposingResistance(card);
  return test && t("Card.oppose", { attribute: t(`Attribute.${test.attribute}`), difficulty: test.difficulty });
}

function formatDamageNote({ harm, rolled }: TestData): string {
  if (!harm) return "";
  const notes = [t(`Card.armor.${harm.ruling ?? harm.armor}`)];
  if (harm.style) notes.push(t(harm.style === "stun" ? "Option.attackToStun" : "Option.attackToKnockDown"));
  if (harm.pastShield) notes.push(t("Option.goingInsideShield"));
  if (harm.amount !== rolled?.total) notes.push(t("Card.amended", { rolled: rolled?.total ?? 0 }));
  return notes.join(" · ");
}

/** View model of a blind test's deferred changes to the roller: pending the GM's release, or applied. */
function prepareDeferredView(card: TestCardModel) {
  const deferredOperation = getDeferredOperation(card);
  const name = card.entry?.name;
  if (deferredOperation?.status === "applied" && !isTestCardUndone(card))
    return { name, chips: buildSummaryChips(deferredOperation.summary) };
  return hasDeferredIntents(card) && { name, isPending: true, canApply: game.user.isGM };
}

export function prepareTestCardView(card: TestCardModel) {
  const { facts, entry } = card;
  const { rolled, purpose, harm, difficulty } = facts;
  const undone = isTestCardUndone(card);
  const targets = getCardTargets(card);
  const level = getLevelAgainst(facts, difficulty);
  // A Knockdown Test's difficulty would reveal the actor's armor and Wound Threshold.
  const isDifficultySecret = purpose === "knockdown" && isConcealed(findActor(card.actor));
  const isMarginSecret =
    difficulty === null && targets.some(({ uuid, typed }) => !typed && isConcealed(findActor(uuid)));
  const modifier = rolled ? getStepPool(facts.step).modifier + sumValues(facts.bonus) : 0;
  const purposeLabel = t(`Purpose.${purpose}`);

  return {
    purpose,
    undone,
    img: facts.img || (PURPOSE_ICONS[purpose] ?? ICONS.step),
    title: localizeLabel(facts.title),
    subtitle: [
      facts.subtitle && localizeLabel(facts.subtitle),
      purpose !== "weaving" && purpose !== "spellcasting" && purposeLabel,
    ]
      .filter((text) => text && text !== localizeLabel(facts.title))
      .join(" · "),
    roll: rolled && {
      step: t("Card.step", { step: facts.step, dice: formatStepDice(facts.step) }),
      terms: facts.parts.length > 1 ? formatTerms(facts.parts) : [],
      dice: prepareDiceView(card),
      modifier: modifier && formatSigned(modifier),
      bonus: facts.bonus.map((term) => ({ label: localizeLabel(term), value: formatSigned(term.value) })),
      total: formatNumber(harm?.amount ?? rolled.total),
      ruleOfOne:
        rolled.allOnes && (difficulty !== null || targets.some((target) => target.difficulty !== null)) && !harm,
    },
    successLevel: level && {
      ...prepareLevelView(level),
      difficultyText: isDifficultySecret ? "" : t("Card.against", { difficulty: difficulty ?? 0 }),
      isArmorDefeating: canDefeatArmor(facts) && !targets.length && isArmorDefeating(level),
    },
    damageNote: formatDamageNote(facts),
    finding: facts.finding && localizeLabel(facts.finding),
    conditions: facts.conditions.join(" · "),
    displayValues: getDisplayValues(facts, isMarginSecret).map(({ name, value }) => ({
      label: name,
      value: formatNumber(value),
    })),
    extraAttackButtons: createExtraAttackButtons(card),
    repeatEffectButton: createRepeatEffectButton(card),
    recastButton:
      canRecast(card) &&
      createFollowUpButton(
        prepareRecastTest(getActorSnapshot(requireActor(card.actor)), facts, []).plan,
        t("Card.recast"),
        "",
      ),
    opposeLabel: getOpposeLabel(card),
    canReceive: getOfferedIntents(card).length > 0,
    targets: targets.filter(isRowVisible).map((target) => prepareTargetView(card, target)),
    // A Knockdown Test shares its operation record with the damage that caused it, and the damage card shows the
    // summary.
    operation: entry && purpose !== "knockdown" ? prepareOperationView(entry) : null,
    deferredOperation: prepareDeferredView(card),
    damageButtons: createDamageButtons(card),
    canApplyAll: getPendingTargetUuids(card).length > 1,
    canRollWarping: isWarpingPending(card),
    canRollHorrorMark: game.user.isGM && hasDrawnRawMagic(card),
    canApplyToControlled:
      canAddTargets(card) &&
      (harm !== null || facts.consequences.length > 0 || hasTargetedResults(facts.results?.rules ?? [])),
    canReuse: game.user.isGM && canReuseRoll(card),
    canAmend: game.user.isGM && isCardAmendable(card),
  };
}
