import { Document } from "../document.ts";
import { getWorldCollection } from "../environment.ts";
import { createNullableStringField, createNameField, createNumberField, createStringField } from "./common-fields.ts";

export class Folder extends Document {
  static override documentName = "Folder";
  static override defineSchema = () => ({
    name: createNameField(),
    type: createNameField(),
    folder: createNullableStringField(),
    color: createNullableStringField(),
    sorting: createStringField("a"),
    sort: createNumberField(),
  });

  get contents(): Document[] {
    if (this.pack) throw new Error("The mock cannot list a pack's folder.");
    return getWorldCollection(this.type).filter(({ _source }) => _source.folder === this.id);
  }
}
