import { getSlotKey } from "../core/log-serialization.ts";
import type { OperationRecord } from "../core/operation-log.ts";
import { toOverwriteEntry } from "../platform/compat.ts";
import type { AnyActor } from "./actors.ts";

/**
 * Tracks what stale writes have overwritten. Foundry has no compare-and-set, so it stores a write even if its page has
 * lost the lease. Every page keeps the previous values, so that whichever is the writer can restore them.
 */

export type FencedDocument = AnyActor | Combat.Implementation;
export type EmbeddedName = "ActiveEffect" | "Item";

/** Values by path. An embedded document's path is its collection and its id, and its value is its update data. */
type FieldValues = Map<string, unknown>;

export interface Rollback {
  document: FencedDocument;
  /** The valid value of each overwritten field, or undefined if the field did not exist. */
  fields: FieldValues;
  /** The source of each wrongly deleted document, or null for a wrongly created one, by `${documentName}.${id}`. */
  children: Map<string, object | null>;
  /** The seconds by which stale writes have advanced the world time. */
  timeDelta: number;
  /** Whether a lease has been claimed since the latest stale write. */
  isInherited?: boolean;
}

const lastFieldValues = new WeakMap<FencedDocument, FieldValues>();
const rollbacks = new Map<string, Rollback>();

const isRecord = (value: unknown): value is object => !!value && typeof value === "object" && !Array.isArray(value);
const isEqual = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);

function readFieldValues(document: FencedDocument): FieldValues {
  const values: FieldValues = new Map();
  const addValue = (path: string, value: unknown) => {
    if (isRecord(value) && /^system(\.\w+|\.play\.slots)?$/.test(path))
      for (const [key, child] of Object.entries(value)) addValue(`${path}.${key}`, child);
    else values.set(path, foundry.utils.deepClone(value));
  };
  if (document instanceof Actor) {
    addValue("system", document._source.system);
    for (const { id, _source } of document.items) addValue(`items.${id}`, { system: _source.system });
  } else {
    for (const key of ["round", "turn"] as const) addValue(key, document._source[key]);
    for (const { id, _source } of document.combatants) addValue(`combatants.${id}`, { initiative: _source.initiative });
  }
  return values;
}

/** Records the first values of `document`. Call this whenever its data has been prepared. */
export function trackDocument(document: FencedDocument): void {
  if (!document.pack && !lastFieldValues.has(document)) lastFieldValues.set(document, readFieldValues(document));
}

function updateRollback(document: FencedDocument, update: (rollback: Rollback) => void): void {
  const rollback = rollbacks.get(document.uuid) ?? { document, fields: new Map(), children: new Map(), timeDelta: 0 };
  update(rollback);
  if (rollback.fields.size || rollback.children.size || rollback.timeDelta) rollbacks.set(document.uuid, rollback);
  else rollbacks.delete(document.uuid);
}

/** Records an update of `document`. `isWritten` tells whether a valid update set a path, which then needs no rollback. */
export function recordUpdate(
  document: FencedDocument,
  isStale = false,
  isWritten: (path: string) => boolean = () => false,
  timeDelta = 0,
): void {
  const [previousValues, values] = [lastFieldValues.get(document), readFieldValues(document)];
  lastFieldValues.set(document, values);
  updateRollback(document, (rollback) => {
    const { fields } = rollback;
    rollback.timeDelta += timeDelta;
    if (isStale) rollback.isInherited = false;
    if (isStale && previousValues)
      for (const path of new Set([...previousValues.keys(), ...values.keys()]))
        if (!fields.has(path)) fields.set(path, previousValues.get(path));
    for (const [path, value] of fields) {
      const isDeletedChild = !path.startsWith("system.") && !values.has(path);
      if (isDeletedChild || isEqual(value, values.get(path)) || (!isStale && isWritten(path))) fields.delete(path);
    }
  });
}

/** Records that the embedded document `key` of `actor` was deleted (with its `source`) or created (null). */
export function recordChildChange(actor: AnyActor, key: string, source: object | null, isStale: boolean): void {
  updateRollback(actor, ({ children }) => {
    // Creations and deletions of one id alternate, so the one after a stale one reverses it.
    if (!children.delete(key) && isStale) children.set(key, source);
  });
}

export const getRollback = ({ uuid }: FencedDocument): Rollback | undefined => rollbacks.get(uuid);

/** Whether a stale write has stored `record`, and has not been rolled back yet. */
export const isRecordStale = (actor: AnyActor, record: OperationRecord<unknown>): boolean =>
  getRollback(actor)?.fields.has(`system.play.slots.${getSlotKey(record)}`) ?? false;

export const discardRollback = (uuid: string): void => void rollbacks.delete(uuid);

export const getRollbacks = (): Rollback[] => [...rollbacks.values()];

/** Whether a stale write has advanced the world time, and has not been rolled back yet. */
export const isWorldTimeStale = (): boolean => getRollbacks().some(({ timeDelta }) => timeDelta);

/** Returns the update that restores `fields`. `getChildData` returns an embedded document's base update data. */
export function buildRollbackUpdate(fields: FieldValues, getChildData: (id: string) => object | null): object {
  const update: Record<string, unknown> = {};
  for (const [path, value] of fields) {
    const [collection = "", id = ""] = path.split(".");
    if (collection !== "items" && collection !== "combatants") Object.assign(update, toOverwriteEntry(path, value));
    else ((update[collection] ??= []) as object[]).push({ ...getChildData(id), ...(value as object) });
  }
  return update;
}
