import type { TestData } from "../../rules/checks/test-data.ts";
import { createBooleanField, createObjectField, createStringField } from "../fields.ts";
import { createFormatField } from "../format.ts";
import { CardModel, getCard, type OperationRef } from "./card.ts";

/** The fields of an attack's or a spell's card that its Damage or Effect Test needs. */
export interface FirstRoll {
  facts: TestData;
  entry: OperationRef | null;
  undone: boolean;
}

export const copyFirstRoll = ({ facts, entry, undone }: FirstRoll): FirstRoll => ({ facts, entry, undone });

const defineTestCardSchema = () => ({
  ...createFormatField(),
  actor: createStringField(),
  facts: createObjectField<TestData>(),
  /** The operation with the test's costs and its effects on the roller, or null if there are none. */
  entry: createObjectField<OperationRef | null>(true),
  /** The message id of the card that this one follows from. */
  source: createStringField(),
  /** On a Damage or Effect Test's card, a copy of the `source` card, which is used once that has been deleted. */
  firstRoll: createObjectField<FirstRoll | null>(true),
  /** Whether a card with no `entry` has been undone. */
  undone: createBooleanField(),
});

/** The data of one test and its result. */
export abstract class TestCardModel extends CardModel<ReturnType<typeof defineTestCardSchema>> {
  static override defineSchema = defineTestCardSchema;

  get operationRefs(): OperationRef[] {
    return this.entry ? [this.entry] : [];
  }
}

export function findTestCard(messageId: string): TestCardModel | null {
  const card = getCard(game.messages.get(messageId));
  return card instanceof TestCardModel ? card : null;
}
