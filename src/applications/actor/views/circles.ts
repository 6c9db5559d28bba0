import { getContentName } from "../../../workflows/compendium/content.ts";
import { t } from "../../../core/i18n.ts";
import type { ActorSnapshot } from "../../../rules/actor-snapshot.ts";
import { type ItemSnapshot, filterByType } from "../../../rules/item-snapshot.ts";
import { getNextCircleProgress } from "../../../rules/advancement/circles.ts";
import { getRemainingNights } from "../../../rules/advancement/ghost-master.ts";
import { findGhostMasterRitual } from "../../../rules/advancement/ghost-master-ritual.ts";
import type { Pledge } from "../../../rules/advancement/advancement-data.ts";
import {
  getRemainingCoinDays,
  isTrainingExpired,
  hasCompletedTraining,
  isTraining,
  findPledge,
  getRemainingTrainingDays,
} from "../../../rules/advancement/training.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { GHOST_MASTER_RULES, TRAINING_RULES } from "../../../rules/tables/advancement.ts";
import { planAbilityTest } from "../../../rules/checks/plan.ts";
import { formatNumber } from "../../shared/format.ts";
import { prepareRollButton } from "./rolls.ts";

/**
 * View models of each Discipline's progress to its next Circle: requirements, training, pledges and the Ghost Master.
 */

type DisciplineSnapshot = ItemSnapshot<"discipline">;

const createTrainingButton = (action: string, labelKey: string, id: string | number, primary = false) => ({
  command: action,
  label: t(labelKey),
  id,
  primary,
});

function createTrainingRow(snapshot: ActorSnapshot, { id }: DisciplineSnapshot, now: number) {
  const { training } = snapshot.growth;
  if (training?.discipline !== id) return null;
  const isLapsed = isTrainingExpired(snapshot, training, now);
  const deadlineText =
    !hasCompletedTraining(training) &&
    (isLapsed
      ? t("Training.lapsed")
      : t("Training.daysLeft", { days: Math.floor(getRemainingTrainingDays(snapshot, training, now)) }));
  return {
    name: t("Training.progress", { hours: training.hours, of: TRAINING_RULES.hours }),
    details: [training.instructor.name && t("Training.with", { name: training.instructor.name }), deadlineText]
      .filter(Boolean)
      .join(" · "),
    warning: isLapsed,
    buttons:
      isLapsed || hasCompletedTraining(training) ? [] : [createTrainingButton("train", "Training.log", id, true)],
  };
}

function createPledgeRow(snapshot: ActorSnapshot, pledge: Pledge, canStartTraining: boolean, now: number) {
  const index = snapshot.growth.pledges.indexOf(pledge);
  const daysLeft = getRemainingCoinDays(snapshot, pledge, now);
  const state = daysLeft === null ? (pledge.coin as string) : daysLeft < 0 ? "overdue" : "lost";
  return {
    name: t("Pledge.summary", { name: pledge.instructor.name, circle: pledge.circle }),
    details: t(`Pledge.${state}`, { days: Math.floor(daysLeft ?? 0) }),
    warning: daysLeft !== null,
    buttons: [
      ...(canStartTraining ? [createTrainingButton("continue", "Training.continue", index, true)] : []),
      ...(state === "held"
        ? [createTrainingButton("lose", "Pledge.lose", index), createTrainingButton("pass", "Pledge.pass", index)]
        : []),
      ...(daysLeft === null ? [] : [createTrainingButton("recover", "Pledge.recover", index)]),
      ...(game.user.isGM ? [createTrainingButton("breach", "Pledge.breach", index)] : []),
    ],
  };
}

function createGhostMasterRow(snapshot: ActorSnapshot, { id }: DisciplineSnapshot, now: number) {
  const { master } = snapshot.growth;
  const ritual = findGhostMasterRitual(snapshot);
  if (master?.discipline !== id) return null;
  const stage = findPledge(snapshot, id, master.name) ? "pledged" : master.coin ? "holding" : "first";
  return {
    name: t("Ghost.summary", { name: master.name, circle: master.circle }),
    details: t(`Ghost.${stage}`, { nights: getRemainingNights(snapshot, master, now) }),
    roll: ritual && prepareRollButton(snapshot, { kind: "ritual" }, () => planAbilityTest(snapshot, ritual)),
  };
}

function prepareNextCircleView(snapshot: ActorSnapshot, discipline: DisciplineSnapshot) {
  const now = game.time.worldTime;
  const { id, name } = discipline;
  const {
    circle,
    requirements,
    known: knownTalentCount,
    ranked: rankedTalentCount,
    anchored,
    met,
    plan,
  } = getNextCircleProgress(snapshot.items, discipline);
  const isAtMaxCircle = circle > LIMITS.circle.max;
  const canStartTraining = !isAtMaxCircle && met && !isTraining(snapshot, now);
  const pledgeRows = snapshot.growth.pledges
    .filter((pledge) => pledge.discipline === id)
    .map((pledge) => createPledgeRow(snapshot, pledge, canStartTraining, now));
  if (isAtMaxCircle) return { title: t("Circle.top", { name }), rows: pledgeRows };

  const { training } = snapshot.growth;
  const isTrainingComplete = met && training?.discipline === id && hasCompletedTraining(training);
  const planSteps = plan?.steps.map(({ item, contentId }) =>
    t("Circle.step", { name: item?.name ?? getContentName("talent", contentId), rank: requirements.rank }),
  );
  return {
    title: t("Circle.next", { name, circle }),
    requirements: [
      {
        met: knownTalentCount >= requirements.talents,
        text: t("Circle.talents", { needed: requirements.talents, count: knownTalentCount }),
      },
      {
        met: rankedTalentCount >= requirements.talents,
        text: t("Circle.ranks", { needed: requirements.talents, rank: requirements.rank, count: rankedTalentCount }),
      },
      { met: anchored, text: t("Circle.anchor", { circle: requirements.from }) },
    ],
    plan:
      !met &&
      (plan
        ? t("Circle.plan", { price: formatNumber(plan.price), steps: planSteps?.join(", ") ?? "" })
        : t("Circle.noPlan")),
    rows: [
      createTrainingRow(snapshot, discipline, now),
      ...pledgeRows,
      createGhostMasterRow(snapshot, discipline, now),
    ].filter(Boolean),
    buttons: [
      ...(canStartTraining
        ? [
            createTrainingButton("hire", "Training.hire", id, true),
            createTrainingButton("pledge", "Training.pledge", id),
          ]
        : []),
      ...(snapshot.circle >= GHOST_MASTER_RULES.circle ? [createTrainingButton("nameMaster", "Ghost.name", id)] : []),
      ...(isTrainingComplete || game.user.isGM
        ? [createTrainingButton("advance", "Circle.advance", id, isTrainingComplete)]
        : []),
    ],
  };
}

export const prepareNextCircleViews = (snapshot: ActorSnapshot) =>
  filterByType(snapshot.items, "discipline").map((discipline) => prepareNextCircleView(snapshot, discipline));
