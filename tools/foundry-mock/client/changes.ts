import { deepClone, isObject } from "../shared/json.ts";
import { applyChanges, parseUpdateKey } from "../shared/operators.ts";
import type { Json, StoredDocument } from "../shared/protocol.ts";
import { EMBEDDED_COLLECTIONS } from "../shared/store.ts";
import type { Document } from "./document.ts";
import { getDocumentClass } from "./environment.ts";
import { type DataField, SchemaField } from "./fields.ts";
import { getDocumentFields, cleanSource } from "./source.ts";

type Fields = Partial<Record<string, DataField>> | undefined;

/** Returns the values of `after` whose keys are in `changes`. With `diff`, only those that differ from `before`. */
function pickChangedValues(changes: Json, before: Json, after: Json, diff: boolean, fields: Fields): Json {
  const result: Json = {};
  for (const [updateKey, change] of Object.entries(changes)) {
    const { operator, key } = parseUpdateKey(updateKey);
    const [oldValue, newValue, field] = [before[key], after[key], fields?.[key]];
    if (operator === "-=") {
      if (fields && !field) throw new Error(`"${updateKey}" names a key that is not in the schema.`);
      if (field?.required) throw new Error(`"${updateKey}" deletes a required field.`);
      if (!diff || key in before) result[updateKey] = null;
    } else if (!operator && isObject(change) && isObject(oldValue) && isObject(newValue)) {
      const nestedChanges = pickChangedValues(
        change,
        oldValue,
        newValue,
        diff,
        field instanceof SchemaField ? field.fields : undefined,
      );
      if (Object.keys(nestedChanges).length) result[key] = nestedChanges;
    } else if (!diff || JSON.stringify(oldValue) !== JSON.stringify(newValue)) result[updateKey] = newValue;
  }
  return result;
}

/** Returns the part of `changes` to send, cleaned and validated. Embedded documents are matched by id. */
export function cleanChanges(document: Document, changes: Json, diff: boolean): Json {
  const result: Json = {};
  const fieldChanges = { ...changes };
  for (const name of document.static.embedded) {
    const field = EMBEDDED_COLLECTIONS[name] ?? "";
    const replacementKey = `==${field}`;
    if (replacementKey in fieldChanges)
      result[replacementKey] = (fieldChanges[replacementKey] as StoredDocument[]).map((child) =>
        new (getDocumentClass(name))(child, { parent: document }).toObject(),
      );
    if (field in fieldChanges)
      result[field] = (fieldChanges[field] as StoredDocument[]).map((child) => {
        const existing = document.getChildCollection(name).get(child._id, { invalid: true });
        if (!existing) throw new Error(`${document.uuid} has no ${name} ${child._id}.`);
        return { ...cleanChanges(existing, child, diff), _id: child._id };
      });
    delete fieldChanges[field];
    delete fieldChanges[replacementKey];
  }
  const after = cleanSource(document.static, applyChanges(deepClone(document._source), fieldChanges));
  const fields = getDocumentFields(document.static, after.type);
  // The stored delta merges its embedded documents by id, so its changes are sent as given.
  if (
    document.documentName === "Token" &&
    isObject(fieldChanges.delta) &&
    ("items" in fieldChanges.delta || "effects" in fieldChanges.delta)
  ) {
    result.delta = fieldChanges.delta;
    delete fieldChanges.delta;
  }
  return { ...result, ...pickChangedValues(fieldChanges, document._source, after, diff, fields) };
}

/**
 * Rewrites each top-level key of `changes` as a replacement, for the option `recursive: false`.
 * Evidence: the typings, common/abstract/_types; for embedded collections, foundryvtt/foundryvtt#13347.
 */
export const replaceTopLevelKeys = (changes: Json): Json =>
  Object.fromEntries(
    Object.entries(changes).map(([key, value]) => [
      key === "_id" || parseUpdateKey(key).operator ? key : `==${key}`,
      value,
    ]),
  );
