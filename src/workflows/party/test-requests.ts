import { type RequestAnswer, RequestCardModel, type RequestRow } from "../../data/message/request-card.ts";
import { getCard, getCardId } from "../../data/message/card.ts";
import type { TestCardModel } from "../../data/message/test-card.ts";
import { parseOptionalInteger, parseText } from "../../core/parsing.ts";
import { getLatestSerial } from "../../core/operation-log.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLiteralLabel } from "../../core/terms.ts";
import { LIMITS } from "../../rules/limits.ts";
import { validateGroupSize } from "../../rules/party/group.ts";
import {
  prepareRequestedTest,
  getResponseDifficulty,
  findRequestSubject,
  type TestRequest,
} from "../../rules/party/test-request.ts";
import { findActorOperationRecord } from "../../rules/changes/undo.ts";
import { amendCard } from "../checks/amendment.ts";
import { isCardAmendable } from "../checks/test-undo.ts";
import { getOperationState } from "../../operations/operation-state.ts";
import { hasDeferredIntents, applyDeferredIntents } from "../checks/deferred-intents.ts";
import { loadDefaultTalents } from "../compendium/content.ts";
import { getAudience, type Message, postCard } from "../chat/messages.ts";
import { rollPendingTest, type PendingTest } from "../checks/roll.ts";
import { type AnyActor, getActorName } from "../../operations/actors.ts";
import { getActorSnapshot, getPartyActors, requireActor, getSelectedActors } from "../actors.ts";
import { requireGM } from "../../operations/permissions.ts";
import { undoOperations } from "../../operations/undo.ts";

/**
 * Tests that the GM requests from several adepts. Each row of the request card names an operation, so the adept's
 * writer accepts only one answer, whoever rolls it. Answers are ordinary test cards, which the request card collects.
 */

/** The unvalidated input for a test request. */
export interface TestRequestInput {
  /** An attribute, talent or skill, by id or name. */
  test?: unknown;
  difficulty?: unknown;
  modifier?: unknown;
  blind?: boolean;
  note?: unknown;
  actors?: AnyActor[];
}

/** Returns the selected party members, or the whole party if none is selected. */
export function getDefaultRequestActors(): AnyActor[] {
  const members = getPartyActors();
  const selectedMembers = getSelectedActors().filter((actor) => members.includes(actor));
  return selectedMembers.length ? selectedMembers : members;
}

const parseRequestDifficulty = (rawInput: unknown) =>
  parseOptionalInteger(rawInput, "Word.difficulty", LIMITS.difficulty);

export function parseTestRequest(
  { test, difficulty, modifier, blind = false }: TestRequestInput,
  actors: AnyActor[],
): TestRequest {
  validateGroupSize(actors);
  // The card is public, so it must not name an actor that has no player owner.
  const nonPlayerActor = actors.find((actor) => !actor.hasPlayerOwner);
  if (nonPlayerActor) throw new ActionError("noPlayer", { name: createLiteralLabel(getActorName(nonPlayerActor)) });
  return {
    blind,
    subject: findRequestSubject(actors.map(getActorSnapshot), parseText(test, "Request.test", LIMITS.text)),
    difficulty: parseRequestDifficulty(difficulty),
    modifier: parseOptionalInteger(modifier, "Word.modifier", LIMITS.modifier) ?? 0,
  };
}

const createRequestRow = (actor: AnyActor): RequestRow => ({
  actor: actor.uuid,
  name: getActorName(actor),
  id: foundry.utils.randomID(),
  since: getLatestSerial(getActorSnapshot(actor).play),
});

export async function postTestRequest(input: TestRequestInput): Promise<Message> {
  requireGM();
  await loadDefaultTalents();
  const { actors = getDefaultRequestActors() } = input;
  const note = parseText(input.note, "Request.note", LIMITS.text);
  const system = { ...parseTestRequest(input, actors), note, rows: actors.map(createRequestRow) };
  return postCard({ type: "request", system, audience: getAudience("public") });
}

/** Creates the test for `row`. An undone answer still blocks a new roll until the GM resets the row. */
export function createAnswerTest(card: RequestCardModel, { row, answer }: RequestAnswer): PendingTest {
  return {
    actor: requireActor(row.actor),
    follows: { card, id: row.id, since: row.since },
    // The request card shows the first answer that it finds, so a rejected answer must never be posted.
    commitsBeforePosting: true,
    prepare(snapshot) {
      if (card.undone) throw new ActionError("withdrawn");
      if (answer ?? findActorOperationRecord(snapshot, row.id)) throw new ActionError("alreadyRolled");
      return prepareRequestedTest(snapshot, card);
    },
  };
}

export const rollAnswer = (card: RequestCardModel, requestAnswer: RequestAnswer, karma?: boolean): Promise<Message> =>
  rollPendingTest(createAnswerTest(card, requestAnswer), { karma, visibility: card.blind ? "blind" : "public" });

/**
 * Undoes the answer to `row`, including its costs, and gives the row a new operation id so that the adept can roll
 * again.
 */
export async function resetRequestRow(card: RequestCardModel, { row, answer }: RequestAnswer): Promise<void> {
  requireGM();
  const actor = requireActor(row.actor);
  const rowOperation = getOperationState(row.actor, row);
  if (answer) await answer.undo();
  else if (rowOperation?.status === "applied") await undoOperations([rowOperation]);
  const rows = card.rows.map((existingRow) => (existingRow.id === row.id ? createRequestRow(actor) : existingRow));
  await card.parent.update({ system: { rows } });
}

const getAnswerCards = (card: RequestCardModel): TestCardModel[] => card.answers.flatMap(({ answer }) => answer ?? []);

/**
 * Changes a request's difficulty, or reveals a blind request. If the request is then not blind, applies its answers'
 * deferred intents.
 */
export async function amendRequest(
  renderedCard: RequestCardModel,
  rawDifficulty: unknown,
  shouldReveal: boolean,
): Promise<void> {
  requireGM();
  const card = getCard(game.messages.get(getCardId(renderedCard)));
  if (!(card instanceof RequestCardModel)) throw new ActionError("missing.card", { id: getCardId(renderedCard) });
  const difficulty = parseRequestDifficulty(rawDifficulty);
  const blind = card.blind && !shouldReveal;
  for (const answer of getAnswerCards(card)) {
    if (isCardAmendable(answer))
      await amendCard(answer, { difficulty: getResponseDifficulty(answer.facts, difficulty) });
    if (shouldReveal) await answer.parent.update(getAudience("public"));
  }
  for (const answer of blind ? [] : getAnswerCards(card).filter(hasDeferredIntents)) await applyDeferredIntents(answer);
  await card.parent.update({ system: { difficulty, blind } });
}
