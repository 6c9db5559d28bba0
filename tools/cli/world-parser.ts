import { CURRENT_FORMAT } from "../../src/migrations/format.ts";
import { SYSTEM_ID } from "../../src/platform/system.ts";
import { isObject } from "../foundry-mock/shared/json.ts";
import { type Json, type World, WORLD_COLLECTIONS } from "../foundry-mock/shared/protocol.ts";
import { EMBEDDED_COLLECTIONS } from "../foundry-mock/shared/store.ts";

/** Parses and validates the content of a world file. Each error names the JSON path of the invalid value. */

export type WorldFileContent = Json & { world: World };

function requireObject(value: unknown, path: string): Json {
  if (!isObject(value)) throw new Error(`It is damaged: ${path} must be an object.`);
  return value;
}

function validateFormat(format: unknown, path: string): void {
  if (format === undefined) return;
  if (typeof format !== "number" || !Number.isInteger(format) || format < 0)
    throw new Error(`It is damaged: ${path} must be a format number, not ${JSON.stringify(format)}.`);
  if (format > CURRENT_FORMAT)
    throw new Error(
      `It has a newer format: ${path} is ${format}, and this release reads formats up to ${CURRENT_FORMAT}. Update the system.`,
    );
}

/** Validates a document or a token's delta, and its embedded documents. */
function validateDocument(document: Json, path: string): void {
  const system = requireObject(document.system ?? {}, `${path}.system`);
  const flags = requireObject(document.flags ?? {}, `${path}.flags`);
  validateFormat(system.format, `${path}.system.format`);
  validateFormat((flags[SYSTEM_ID] as Json | undefined)?.format, `${path}.flags.${SYSTEM_ID}.format`);
  for (const field of [...Object.values(EMBEDDED_COLLECTIONS), "documents"])
    if (field in document) validateCollection(document[field], `${path}.${field}`);
  if (document.delta) validateDocument(requireObject(document.delta, `${path}.delta`), `${path}.delta`);
}

function validateCollection(collection: unknown, path: string): void {
  if (!Array.isArray(collection)) throw new Error(`It is damaged: ${path} must be an array of documents.`);
  const ids = new Set<string>();
  for (const [index, element] of collection.entries()) {
    const document = requireObject(element, `${path}[${index}]`);
    const id = document._id;
    if (typeof id !== "string" || !id || ids.has(id))
      throw new Error(`It is damaged: ${path}[${index}]._id must be a unique string.`);
    ids.add(id);
    validateDocument(document, `${path}[${index}]`);
  }
}

function parseJson(bytes: Uint8Array): unknown {
  if (!bytes.length) throw new Error("It is empty. Delete it to start from the sample world.");
  try {
    // TextDecoder also removes a byte order mark.
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (cause) {
    throw new Error(`It is damaged: it is not valid JSON in UTF-8 (${(cause as Error).message}).`, { cause });
  }
}

export function parseWorldFile(bytes: Uint8Array): WorldFileContent {
  const content = requireObject(parseJson(bytes), "the top-level value");
  const world = requireObject(content.world, "world");
  // The format comes first, because a newer format may have a shape that looks damaged.
  const settings = requireObject((world.settings ??= {}), "world.settings");
  validateFormat(settings[`${SYSTEM_ID}.format`], `the setting ${SYSTEM_ID}.format`);
  const migrationState = requireObject(settings[`${SYSTEM_ID}.migration`] ?? {}, `the setting ${SYSTEM_ID}.migration`);
  for (const key of ["settingsFormat", "attemptedFormat"])
    validateFormat(migrationState[key], `${key} in the setting ${SYSTEM_ID}.migration`);
  for (const name of [...WORLD_COLLECTIONS, "Compendium"])
    if (name in world || name === "User" || name === "Actor") validateCollection(world[name], `world.${name}`);
  if (!(world.User as unknown[]).length) throw new Error("It is damaged: world.User must contain a user.");
  if (!Number.isFinite((world.time ??= 0))) throw new Error("It is damaged: world.time must be a number.");
  return content as WorldFileContent;
}
