import type { Json, StoredDocument } from "../../shared/protocol.ts";
import { Document } from "../document.ts";
import { generation, getDocumentClass, getWorldCollection } from "../environment.ts";
import { ArrayField, ObjectField } from "../fields.ts";
import { Hooks } from "../hooks.ts";
import { assertSupportedOptions } from "../strict.ts";
import { createNullableStringField, createNameField, createNumberField, createStringField } from "./common-fields.ts";

const CONTENT_FIELDS = {
  folders: "Folder",
  actors: "Actor",
  items: "Item",
  journal: "JournalEntry",
  scenes: "Scene",
  macros: "Macro",
};

export class Adventure extends Document {
  static override documentName = "Adventure";
  static override defineSchema = () => ({
    name: createNameField(),
    img: createNullableStringField(),
    caption: createStringField(),
    description: createStringField(),
    folder: createNullableStringField(),
    sort: createNumberField(),
    ...Object.fromEntries(
      [...Object.keys(CONTENT_FIELDS), "cards", "combats", "playlists", "tables"].map((field) => [
        field,
        new ArrayField(new ObjectField()),
      ]),
    ),
  });

  /**
   * v14 gives a v13 scene one Level with its background (Crucible's _source/playtest, as saved by 13.350 and by 14.371).
   * The mock keeps the v13 fields too.
   */
  static override migrateData(source: Json): Json {
    for (const scene of generation === 14 ? ((source.scenes ?? []) as Json[]) : [])
      scene.levels ??= [{ _id: "defaultLevel0000", background: { src: (scene.background as Json | undefined)?.src } }];
    return source;
  }

  declare description: string;

  /**
   * Keeps ids, and replaces any document with the same id. Foundry replaces by an update; the mock deletes and creates.
   */
  async import(options: { dialog?: boolean } = {}): Promise<Json> {
    assertSupportedOptions("Adventure#import", options, ["dialog"]);
    const [created, updated]: [Json, Json] = [{}, {}];
    for (const [field, type] of Object.entries(CONTENT_FIELDS)) {
      const records = this._source[field] as StoredDocument[];
      const existingIds = records.map(({ _id }) => _id).filter((id) => getWorldCollection(type).has(id));
      await getDocumentClass(type).deleteDocuments(existingIds);
      for (const document of await getDocumentClass(type).createDocuments(records, { keepId: true }))
        (((existingIds.includes(document._id) ? updated : created)[type] ??= []) as Document[]).push(document);
    }
    Hooks.callAll("importAdventure", this, options, created, updated);
    return { created, updated };
  }
}
