import type { CardActions } from "../../data/message/card.ts";
import { getOperationState } from "../../operations/operation-state.ts";
import { resetRequestRow, amendRequest, rollAnswer, createAnswerTest } from "../../workflows/party/test-requests.ts";
import { preparePendingTest } from "../../workflows/checks/roll.ts";
import { getActorSnapshot } from "../../workflows/actors.ts";
import { requireGM } from "../../operations/permissions.ts";
import { openPrompt } from "../dialogs/prompt.ts";
import type { RequestAnswer, RequestCardModel } from "../../data/message/request-card.ts";
import type { TestCardModel } from "../../data/message/test-card.ts";
import { StepRoll } from "../../dice/step-roll.ts";
import { ICONS } from "../../platform/icons.ts";
import { ActionError } from "../../core/action-error.ts";
import { localizeLabel, t } from "../../core/i18n.ts";
import { runAndNotifyErrors } from "../../platform/notifications.ts";
import { getResponseDifficulty } from "../../rules/party/test-request.ts";
import { findActorOperationRecord } from "../../rules/changes/undo.ts";
import { getDisplayValues, getLevelAgainst } from "../../rules/checks/test-data.ts";
import { createCheckbox, createNumberInput } from "../shared/form-controls.ts";
import { getDatasetValue } from "../shared/dom.ts";
import { buildSummaryChips, formatNumber, formatSigned, renderSumTooltip } from "../shared/format.ts";
import { prepareLevelView } from "./target-view.ts";
import { animatingAnswerIds, unansweredRequestRows } from "./unanswered-requests.ts";

/** View model and button handlers of a test request's card. Imported on demand when the first such card is rendered. */

function prepareResultView({ facts, entry, parent }: TestCardModel, requestedDifficulty: number | null) {
  const difficulty = getResponseDifficulty(facts, requestedDifficulty);
  const level = getLevelAgainst(facts, difficulty);
  const dice = parent.rolls
    .flatMap((roll) => (roll instanceof StepRoll ? roll.chains : []))
    .map(({ faces, karma, results }) =>
      t(karma ? "Card.karmaDie" : "Card.die", { faces, results: results.join(" + ") }),
    );
  const displayValues = [...facts.bonus, ...getDisplayValues({ ...facts, difficulty })];
  return {
    total: formatNumber(facts.rolled?.total ?? 0),
    tooltip: renderSumTooltip(t("Word.step"), { value: facts.step, parts: facts.parts }),
    detail: [
      t("Card.stepOnly", { step: facts.step }),
      ...dice,
      ...(difficulty && difficulty !== requestedDifficulty ? [t("Card.against", { difficulty })] : []),
      ...displayValues.map((term) => `${localizeLabel(term)} ${formatNumber(term.value)}`),
    ].join(" · "),
    successLevel: level && prepareLevelView(level),
    chips: buildSummaryChips(entry?.summary ?? []),
  };
}

/** Returns the roll buttons of an unanswered row, or the error message that explains why the actor cannot roll. */
function prepareRollButtonsView(card: RequestCardModel, requestRow: RequestAnswer) {
  try {
    const { snapshot, plan, setup } = preparePendingTest(createAnswerTest(card, requestRow), {});
    const isKarmaOptional = plan.karma === "optional" && snapshot.play.karma > 0;
    return { rollButton: { step: setup.facts.step, isKarmaRequired: setup.karma, isKarmaOptional } };
  } catch (error) {
    if (error instanceof ActionError) return { detail: error.message };
    throw error;
  }
}

type RequestRowView = { id: string; name: string; statusText?: string; undone?: boolean; canReset?: boolean } & Partial<
  ReturnType<typeof prepareResultView> & { rollButton: object }
>;

function prepareRowView(card: RequestCardModel, requestRow: RequestAnswer): RequestRowView {
  const { row, answer } = requestRow;
  const { id, name } = row;
  const operationState = getOperationState(row.actor, row);
  const record = operationState && findActorOperationRecord(getActorSnapshot(operationState.actor), id);
  const canReset = game.user.isGM && !card.undone && operationState !== null;
  unansweredRequestRows.delete(id);
  if (answer ?? record) {
    const undone = record?.undone ?? false;
    const isResultVisible =
      answer?.parent.isContentVisible && !animatingAnswerIds.has(answer.parent.id) && (game.user.isGM || !card.blind);
    const statusText = undone ? t("OperationStatus.undone") : isResultVisible ? "" : t("Request.rolled");
    return {
      id,
      name,
      canReset,
      undone,
      statusText,
      ...(isResultVisible && prepareResultView(answer, card.difficulty)),
    };
  }
  if (card.undone) return { id, name };
  if (operationState?.status !== "pending")
    return { id, name, canReset, statusText: t(`OperationStatus.${operationState?.status ?? "deleted"}`) };
  unansweredRequestRows.set(id, row.actor);
  return {
    id,
    name,
    ...(operationState.actor.isOwner ? prepareRollButtonsView(card, requestRow) : { statusText: t("Request.waiting") }),
  };
}

export function prepareRequestCardView(card: RequestCardModel) {
  const { subject, difficulty, modifier, blind, note, undone } = card;
  const { isGM } = game.user;
  const rows = card.answers.map((requestRow) => prepareRowView(card, requestRow));
  const successLevels = rows.flatMap((row) => (row.successLevel && !row.undone ? row.successLevel : []));
  return {
    rows,
    note,
    undone,
    img: subject.img || ICONS.step,
    title: t("Request.title", { name: subject.title }),
    subtitle: [
      t(blind ? "Request.blind" : "Request.open"),
      difficulty !== null && (isGM || !blind) && t("Card.against", { difficulty }),
      modifier && t("Sheet.woundPenalty", { steps: formatSigned(modifier) }),
    ]
      .filter(Boolean)
      .join(" · "),
    successSummary:
      successLevels.length > 1 &&
      t("Request.tally", { count: successLevels.filter(({ success }) => success).length, of: successLevels.length }),
    canRollRemaining: isGM && rows.some(({ rollButton }) => rollButton),
  };
}

/** Rolls every unanswered row that can be rolled, spending Karma only where it is required. */
async function rollRemainingRows(card: RequestCardModel): Promise<void> {
  requireGM();
  for (const requestRow of card.answers)
    if (prepareRowView(card, requestRow).rollButton) await runAndNotifyErrors(() => rollAnswer(card, requestRow));
}

const openAmendRequestDialog = (card: RequestCardModel) =>
  openPrompt({
    title: t("Card.amendTitle", { name: localizeLabel(card.subject.title) }),
    controls: [
      createNumberInput("difficulty", "Word.difficulty", { value: card.difficulty ?? "", autofocus: true }),
      ...(card.blind ? [createCheckbox("reveal", "Request.reveal")] : []),
    ],
    buttons: [{ label: t("Card.amendConfirm") }],
    submit: ({ difficulty, reveal }) => amendRequest(card, difficulty, reveal !== undefined),
  });

function requireRequestRow(card: RequestCardModel, button: HTMLElement): RequestAnswer {
  const requestRow = card.answers.find(({ row }) => row.id === getDatasetValue(button, "row"));
  if (!requestRow) throw new ActionError("missing.requestRow", { id: getDatasetValue(button, "row") });
  return requestRow;
}

export const REQUEST_CARD_ACTIONS: CardActions<RequestCardModel> = {
  answer: (card, button) =>
    rollAnswer(card, requireRequestRow(card, button), button.hasAttribute("data-karma") || undefined),
  resetRow: (card, button) => resetRequestRow(card, requireRequestRow(card, button)),
  rollRemaining: rollRemainingRows,
  amend: openAmendRequestDialog,
};
