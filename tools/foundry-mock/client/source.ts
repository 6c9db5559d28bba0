import type { Json, StoredDocument } from "../shared/protocol.ts";
import { EMBEDDED_COLLECTIONS } from "../shared/store.ts";
import type { Document } from "./document.ts";
import { CONFIG } from "./environment.ts";
import { type DataField, ObjectField, SchemaField, StringField } from "./fields.ts";

const schemas = new Map<string, SchemaField>();

function getDocumentSchema(Class: typeof Document): SchemaField {
  const schema =
    schemas.get(Class.documentName) ??
    new SchemaField({
      _id: new StringField({ nullable: true, initial: null }),
      flags: new ObjectField(),
      _stats: new ObjectField(),
      ...Class.defineSchema(),
    });
  schemas.set(Class.documentName, schema);
  return schema;
}

/** Returns the fields of a document of subtype `type`, with its data model's schema as `system`. */
export function getDocumentFields(Class: typeof Document, type: unknown): Record<string, DataField> {
  const model = CONFIG[Class.documentName as "Item"].dataModels[String(type)];
  return { ...getDocumentSchema(Class).fields, ...(model && { system: model.schema }) };
}

/** Cleans and validates a document's own fields, leaving out its embedded documents. */
export function cleanSource(Class: typeof Document, data: Json): StoredDocument {
  const fieldEntries = Object.entries(data).filter(
    ([key]) => !Class.embedded.some((name) => EMBEDDED_COLLECTIONS[name] === key),
  );
  const source = getDocumentSchema(Class).cleanAndValidate(Object.fromEntries(fieldEntries)) as StoredDocument;
  if (source._id && !/^[A-Za-z0-9]{16}$/.test(source._id)) throw new Error(`"${source._id}" is not a valid id.`);
  const model = CONFIG[Class.documentName as "Item"].dataModels[String(source.type)];
  if (model) source.system = model.schema.cleanAndValidate(source.system);
  return source;
}
