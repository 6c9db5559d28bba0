import type { Label, Term } from "../../core/terms.ts";
import {
  createBooleanField,
  createSchemaField,
  createArrayField,
  createNullableIntegerField,
  createObjectField,
  createStringField,
  UNSIGNED_BOUNDS,
  createIntegerField,
} from "../fields.ts";
import { createFormatField } from "../format.ts";
import { CardModel, type OperationRef } from "./card.ts";

export interface InitiativeRow {
  actor: string;
  name: string;
  img: string;
  talent: Label | null;
  parts: Term[];
  step: number;
  total: number;
}

const defineRoundCardSchema = () => ({
  ...createFormatField(),
  combat: createStringField(),
  round: createIntegerField(1, UNSIGNED_BOUNDS),
  /** True if the card started the round, false if it added combatants to it. */
  opens: createBooleanField(),
  rows: createArrayField(createObjectField<InitiativeRow>()),
  entries: createArrayField(createObjectField<OperationRef>()),
  before: createSchemaField({
    turn: createNullableIntegerField(UNSIGNED_BOUNDS),
    initiatives: createArrayField(createObjectField<{ _id: string; initiative: number | null }>()),
  }),
  /** An id shared by the public card and the GM-only card for hidden combatants. */
  pair: createStringField(),
  undone: createBooleanField(),
});

/** The data of a combat round's initiative rolls. */
export abstract class RoundCardModel extends CardModel<ReturnType<typeof defineRoundCardSchema>> {
  static override defineSchema = defineRoundCardSchema;

  get operationRefs(): OperationRef[] {
    return this.entries;
  }
}
