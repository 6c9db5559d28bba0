import { canApplyCard } from "../../workflows/checks/card-application.ts";
import { canUndoOperation } from "../../operations/commit.ts";
import { getFirstRollData, isTestCardUndone, getTargetState } from "../../workflows/checks/exchange.ts";
import { getRowDisplayName } from "../../operations/visibility.ts";
import { getActorSnapshot, findActor, requireActor } from "../../workflows/actors.ts";
import { isConcealed } from "../../operations/permissions.ts";
import type { TestCardModel } from "../../data/message/test-card.ts";
import { t } from "../../core/i18n.ts";
import type { ActorSnapshot } from "../../rules/actor-snapshot.ts";
import { getAttackLevel, isArmorDefeating, canDefeatArmor } from "../../rules/combat/damage.ts";
import { planReactionTest, getAvailableReactions } from "../../rules/combat/reactions.ts";
import { isSuccess } from "../../rules/dice/success.ts";
import {
  isSecondRoll,
  getLevelAgainst,
  type TargetData,
  type TestData,
  isAwaitingSecondRoll,
} from "../../rules/checks/test-data.ts";
import { getPlanStep, type TestPlan } from "../../rules/checks/plan.ts";
import type { SuccessLevel } from "../../rules/constants.ts";
import { buildSummaryChips } from "../shared/format.ts";
import { getTargetResistance } from "../../workflows/checks/follow-up-tests.ts";
import { prepareResistanceTest, getResistanceTalents } from "../../rules/checks/resistance.ts";
import { getGameTime } from "../../operations/game-time.ts";
import { canPayForReaction } from "../../rules/combat/reaction-limits.ts";

export const prepareLevelView = (level: SuccessLevel) => ({
  level,
  label: t(`Level.${level}`),
  success: isSuccess(level),
});

/** View model of a follow-up roll's button. If Karma is optional, the template renders a second button beside it. */
export function createFollowUpButton(plan: TestPlan, label: string, ability: string, showStep = true) {
  return {
    ability,
    label,
    step: showStep && getPlanStep(plan),
    isKarmaRequired: plan.karma === "required",
    isKarmaOptional: plan.karma === "optional",
  };
}

function createReactionButtons(card: TestCardModel, attack: TestData, snapshot: ActorSnapshot) {
  const gameTime = getGameTime(requireActor(snapshot.uuid));
  return getAvailableReactions(snapshot, attack).flatMap((ability) => {
    const { plan } = planReactionTest(snapshot, ability, attack, card.actor);
    return canPayForReaction(snapshot, plan.costs, gameTime, attack.round)
      ? createFollowUpButton(plan, ability.name, ability.id)
      : [];
  });
}

function createResistButtons(card: TestCardModel, snapshot: ActorSnapshot) {
  const resistance = getTargetResistance(card, snapshot.uuid);
  if (!resistance || snapshot.steps[resistance.attribute] === null) return [];
  const label = t("Card.resist", { attribute: t(`Attribute.${resistance.attribute}`) });
  return [undefined, ...getResistanceTalents(snapshot, resistance)].map((talent) =>
    createFollowUpButton(
      prepareResistanceTest(snapshot, card.facts, resistance, null, talent).plan,
      talent?.name ?? label,
      talent?.id ?? "",
    ),
  );
}

/** View model of one target's row on a test card, limited to what the current user may see. */
export function prepareTargetView(card: TestCardModel, target: TargetData) {
  const { facts } = card;
  const { reaction, application, avoided, intents } = getTargetState(card, target);
  const actor = application?.actor ?? null;
  const isTargetConcealed = isConcealed(actor);
  const isFollowUpRoll = isSecondRoll(facts);
  const attack = isFollowUpRoll ? (getFirstRollData(card) ?? undefined) : facts;
  const level = attack ? getAttackLevel(attack, target.uuid) : null;
  const isActive = !isTestCardUndone(card);
  const isPending = isActive && application?.status === "pending";
  const isApplied = isActive && application?.status === "applied" && !isAwaitingSecondRoll(facts);
  // Showing the Spell Defense that a concealed creature rolled against would reveal a Horror Mark.
  const revealsHorrorMark = facts.against === "spellDefense" && isConcealed(findActor(card.actor));
  // A group's shared difficulty may be the Defense of a concealed creature.
  const revealsGroupDefense = facts.group && facts.targets.some(({ uuid }) => isConcealed(findActor(uuid)));
  const followUpLevel = isFollowUpRoll && facts.against !== "none" ? getLevelAgainst(facts, target.difficulty) : null;
  const showsDifficulty =
    (!isFollowUpRoll || followUpLevel) &&
    target.difficulty !== null &&
    (target.typed || !(isTargetConcealed || revealsHorrorMark || revealsGroupDefense));

  let note = "";
  if (!application) note = t("OperationStatus.deleted");
  else if (application.status === "expired" && intents.length) note = t("OperationStatus.expired");
  else if (avoided) note = t("Card.avoided");
  else if (isApplied) note = t("Card.applied");

  return {
    uuid: target.uuid,
    name: getRowDisplayName(target.name, target.uuid),
    difficultyText: showsDifficulty ? t("Card.against", { difficulty: target.difficulty ?? 0 }) : "",
    successLevel:
      level && (!isFollowUpRoll || !isSuccess(level))
        ? prepareLevelView(level)
        : followUpLevel && prepareLevelView(followUpLevel),
    isArmorDefeating: canDefeatArmor(attack) && isArmorDefeating(level) && !avoided && !facts.harm?.ruling,
    note,
    chips: isApplied ? buildSummaryChips(application.summary, isTargetConcealed) : [],
    reactionButtons:
      isPending && actor?.isOwner && reaction?.status === "pending" && attack
        ? createReactionButtons(card, attack, getActorSnapshot(actor))
        : [],
    resistButtons: actor?.isOwner ? createResistButtons(card, getActorSnapshot(actor)) : [],
    canApply: isPending && intents.length > 0 && canApplyCard(card, application.actor),
    canUndo: isApplied && canUndoOperation(application.actor, application.operation.id),
  };
}
