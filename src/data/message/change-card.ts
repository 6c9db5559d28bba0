import type { Label } from "../../core/terms.ts";
import { createArrayField, createObjectField, createStringField } from "../fields.ts";
import { createFormatField } from "../format.ts";
import { CardModel, type OperationRef } from "./card.ts";

const defineChangeCardSchema = () => ({
  ...createFormatField(),
  title: createObjectField<Label>(),
  note: createStringField(),
  entries: createArrayField(createObjectField<OperationRef>()),
});

/** The data of a change to one or more actors that needed no test. */
export abstract class ChangeCardModel extends CardModel<ReturnType<typeof defineChangeCardSchema>> {
  static override defineSchema = defineChangeCardSchema;

  get operationRefs(): OperationRef[] {
    return this.entries;
  }
}
