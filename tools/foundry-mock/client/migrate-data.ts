import { isObject } from "../shared/json.ts";
import type { Json, StoredDocument } from "../shared/protocol.ts";
import { EMBEDDED_COLLECTIONS } from "../shared/store.ts";
import type { Document } from "./document.ts";
import { CONFIG, generation } from "./environment.ts";
import { DataFieldOperator } from "./operators.ts";

/**
 * Calls `migrateData` on source data before cleaning, and on partial updates. The result is never saved by itself.
 * Evidence: the typings, common/abstract/data; foundryvtt/foundryvtt#14482 for partial updates.
 */

/**
 * Calls `Class.migrateData`, and reports an exception without rethrowing it, as `migrateDataSafe` does.
 * The method must return its data (foundryvtt/foundryvtt#13141).
 */
export function migrateSafely(Class: { name: string; migrateData(data: Json): Json }, data: Json): Json {
  try {
    const migrated = Class.migrateData(data);
    if (!isObject(migrated)) throw new Error("It must return the source data.");
    return migrated;
  } catch (error) {
    console.warn(`${Class.name}.migrateData failed: ${(error as Error).message}`);
    return data;
  }
}

/** Migrates `data.system` in place with the data model of `data.type`. */
export function migrateSystemData(documentName: string, data: Json): void {
  const model = CONFIG[documentName as "Item"].dataModels[String(data.type)];
  for (const key of ["system", "==system"]) {
    const system = DataFieldOperator.get(data[key]);
    if (!model || !isObject(system)) continue;
    // v13's `migrateSource` returns void (the typings, common/data/fields), so only mutation is portable.
    if (migrateSafely(model, system) !== system)
      throw new Error(`${model.name}.migrateData must mutate and return its argument (v${generation} mode).`);
  }
}

/** Migrates the partial update `changes` of `document`, including its changes to embedded documents. */
export function migrateChanges(document: Document, changes: Json): Json {
  // The type selects the data model (`_addTypes` in the typings, common/data/fields).
  const addsType = "type" in document._source && !("type" in changes) && ("system" in changes || "==system" in changes);
  const migrated = migrateSafely(document.static, addsType ? { ...changes, type: document.type } : changes);
  if (addsType) delete migrated.type;
  for (const name of document.static.embedded) {
    const field = EMBEDDED_COLLECTIONS[name] ?? "";
    if (!Array.isArray(migrated[field])) continue;
    migrated[field] = (migrated[field] as StoredDocument[]).map((childChanges) => {
      const child = document.getChildCollection(name).get(childChanges._id, { invalid: true });
      return child ? migrateChanges(child, childChanges) : childChanges;
    });
  }
  return migrated;
}
