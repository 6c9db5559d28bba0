import type { Collection } from "../collection.ts";
import { Document } from "../document.ts";
import { session } from "../environment.ts";
import { ArrayField, ObjectField } from "../fields.ts";
import {
  defineDirectoryFields,
  createNameField,
  createNumberField,
  createObjectField,
  createStringField,
} from "./common-fields.ts";

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";
  static override defineSchema = () => ({
    name: createNameField(),
    type: createStringField("text"),
    title: createObjectField({ show: true, level: 1 }),
    text: createObjectField({ format: 1 }),
    sort: createNumberField(),
    ownership: createObjectField({ default: -1 }),
  });

  declare sort: number;
  declare text: { content?: string };
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";
  static override embedded = ["JournalEntryPage"];
  static override defineSchema = () => ({ ...defineDirectoryFields(), categories: new ArrayField(new ObjectField()) });

  declare pages: Collection<JournalEntryPage>;

  override get visible(): boolean {
    return this.testUserPermission(session.user, "OBSERVER");
  }
}
