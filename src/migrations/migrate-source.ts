import { applySteps, hasOwnModel } from "./apply-steps.ts";
import {
  CURRENT_FORMAT,
  FAILED_FORMAT,
  FIRST_FORMAT,
  getNested,
  type NumberedKind,
  readFormat,
  writeFormat,
} from "./format.ts";
import { isSource, type Source } from "./step.ts";

/** Migrates the source data of a Foundry document in place, before Foundry cleans it against the current schema. */

export const NUMBERED_KINDS: Partial<Record<string, NumberedKind>> = {
  Actor: "actor",
  Item: "item",
  ActiveEffect: "effect",
  ChatMessage: "message",
  Scene: "scene",
  Token: "token",
};

/** For each document name, the fields that hold other documents. */
const CHILD_FIELDS: Partial<Record<string, Record<string, string>>> = {
  Actor: { items: "Item", effects: "ActiveEffect" },
  Item: { effects: "ActiveEffect" },
  Scene: { tokens: "Token" },
  Token: { "delta.items": "Item", "delta.effects": "ActiveEffect" },
  Adventure: { actors: "Actor", items: "Item", scenes: "Scene" },
};

/** The outcome for a document that was not in the current format. */
export interface MigrationResult {
  /** The top-level fields that differ from the stored ones. */
  changedFields: string[];
  /** The message of the error that a step threw. */
  error?: string;
}

/** Returns the type of the world actor with this id. */
export type ActorTypeLookup = (actorId: string) => string | undefined;

const cloneJson = (source: Source) => JSON.parse(JSON.stringify(source)) as Source;
const hasKeys = (value: unknown) => isSource(value) && Object.keys(value).length > 0;
const getChildren = (source: Source, path: string) =>
  Object.values(getNested(source, ...path.split(".")) ?? []).filter(isSource);

/** Whether a step threw on this document or on one embedded in it. `source` may be a partial update. */
export function containsFailure(documentName: string, source: Source): boolean {
  const kind = NUMBERED_KINDS[documentName];
  if (kind && readFormat(kind, source) === FAILED_FORMAT) return true;
  return Object.entries(CHILD_FIELDS[documentName] ?? {}).some(([path, childName]) =>
    getChildren(source, path).some((child) => containsFailure(childName, child)),
  );
}

/** A delta has no type, and a number only if the actor's whole `system` was once written to it. */
function convertDelta(token: Source, storedFormat: number, getActorType: ActorTypeLookup): void {
  const { delta } = token;
  if (!isSource(delta) || !hasKeys(delta.system)) return;
  const actor = { type: getActorType(token.actorId as string) ?? null, system: delta.system as Source };
  if (actor.type && !hasOwnModel(actor)) return;
  applySteps("actor", actor, storedFormat);
  delete actor.system.format;
  delta.system = actor.system;
}

/** A document that holds no data of ours, such as a blank new actor, has nothing to convert. */
function holdsOwnData(kind: NumberedKind, source: Source): boolean {
  return (
    kind === "effect" ||
    kind === "token" ||
    hasKeys(kind === "scene" ? getNested(source, "flags", "earthdawn1e") : source.system)
  );
}

/** Migrates a document's own fields, and none of its embedded documents. Returns null if it is current or newer. */
export function migrateOwnFields(
  documentName: string,
  source: Source,
  getActorType: ActorTypeLookup,
): MigrationResult | null {
  const kind = NUMBERED_KINDS[documentName];
  if (!kind || source._tombstone) return null;
  const storedFormat = readFormat(kind, source) ?? FIRST_FORMAT;
  if (storedFormat >= CURRENT_FORMAT) return null;
  if (["actor", "item", "message"].includes(kind) && !hasOwnModel(source)) return null;
  try {
    if (storedFormat < FIRST_FORMAT) throw new RangeError(`${storedFormat} is not a format number`);
    // Steps work on a copy, so one that throws changes nothing.
    const ownFields = Object.entries(source).filter(([field]) => !CHILD_FIELDS[documentName]?.[field]);
    const original = Object.fromEntries(ownFields);
    const copy = cloneJson(original);
    if (kind === "token") convertDelta(copy, storedFormat, getActorType);
    if (holdsOwnData(kind, copy)) applySteps(kind, copy, storedFormat);
    writeFormat(kind, copy, CURRENT_FORMAT);
    const changedFields = Object.keys({ ...original, ...copy }).filter(
      (field) => JSON.stringify(original[field]) !== JSON.stringify(copy[field]),
    );
    for (const field of changedFields) source[field] = copy[field];
    return { changedFields };
  } catch (error) {
    writeFormat(kind, source, FAILED_FORMAT);
    return { changedFields: [], error: error instanceof Error ? error.message : String(error) };
  }
}

/**
 * Migrates a whole document and its embedded documents. Returns a result for each one that needs saving, keyed by its
 * UUID relative to `source`: "" for `source` itself, or for example ".Item.<id>".
 */
export function migrateSource(
  documentName: string,
  source: Source,
  getActorType: ActorTypeLookup,
): Map<string, MigrationResult> {
  const results = new Map<string, MigrationResult>();
  const ownResult = migrateOwnFields(documentName, source, getActorType);
  if (ownResult) results.set("", ownResult);

  const adventureTypes = new Map(getChildren(source, "actors").map(({ _id, type }) => [_id, type as string]));
  const getType: ActorTypeLookup = (actorId) => adventureTypes.get(actorId) ?? getActorType(actorId);

  for (const [path, childName] of Object.entries(CHILD_FIELDS[documentName] ?? {}))
    for (const child of getChildren(source, path))
      for (const [suffix, result] of migrateSource(childName, child, getType)) {
        // The documents in a delta or an adventure are saved as fields of their holder.
        if (documentName === "Token" || documentName === "Adventure") {
          const { changedFields = [], error = result.error } = results.get("") ?? {};
          results.set("", { changedFields: [...new Set([...changedFields, ...path.split(".", 1)])], error });
        } else results.set(`.${childName}.${child._id as string}${suffix}`, result);
      }
  return results;
}
