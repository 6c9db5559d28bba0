import type { Operation } from "../../core/operation-log.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { RequestSubject } from "../../rules/party/test-request.ts";
import {
  createBooleanField,
  createArrayField,
  createNullableIntegerField,
  createObjectField,
  createStringField,
  createIntegerField,
} from "../fields.ts";
import { createFormatField } from "../format.ts";
import { CardModel, getCard, getCards, type OperationRef, type Card } from "./card.ts";
import { TestCardModel } from "./test-card.ts";

/** An actor from whom a test is requested, and the operation that its answer will commit. */
export interface RequestRow extends Pick<Operation, "id" | "since"> {
  actor: string;
  name: string;
}

export interface RequestAnswer {
  row: RequestRow;
  answer: TestCardModel | undefined;
}

const defineRequestCardSchema = () => ({
  ...createFormatField(),
  subject: createObjectField<RequestSubject>(),
  difficulty: createNullableIntegerField(LIMITS.difficulty),
  modifier: createIntegerField(0, LIMITS.modifier),
  blind: createBooleanField(),
  note: createStringField(),
  rows: createArrayField(createObjectField<RequestRow>()),
  undone: createBooleanField(),
});

/** The data of a test that the GM requests from several actors. */
export abstract class RequestCardModel extends CardModel<ReturnType<typeof defineRequestCardSchema>> {
  static override defineSchema = defineRequestCardSchema;

  get operationRefs(): OperationRef[] {
    return this.rows.map((row) => ({ ...row, attempt: 0, summary: [] }));
  }

  /** Each row with its answer card, if there is one. */
  get answers(): RequestAnswer[] {
    const answerCards = getCards(TestCardModel).filter(({ source }) => source === this.parent.id);
    return this.rows.map((row) => ({ row, answer: answerCards.find(({ entry }) => entry?.id === row.id) }));
  }
}

/** Whether `card` answers a request card that still exists. */
export const isAnswerCard = (card: Card | null): card is TestCardModel =>
  card instanceof TestCardModel && getCard(game.messages.get(card.source)) instanceof RequestCardModel;
