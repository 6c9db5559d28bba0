import { isObject } from "../shared/json.ts";
import type { Json } from "../shared/protocol.ts";

export { deepClone } from "../shared/json.ts";

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export const randomID = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(16)), (value) => ID_CHARACTERS[value % 62]).join("");

export const escapeHTML = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

export function getProperty(object: unknown, path: string): unknown {
  return path
    .split(".")
    .reduce(
      (current, key) =>
        typeof current === "object" && current !== null && key in current ? (current as Json)[key] : undefined,
      object,
    );
}

export function setProperty(object: object, path: string, value: unknown): void {
  const keys = path.split(".");
  const lastKey = keys.pop() ?? "";
  keys.reduce((current, key) => (current[key] ??= {}) as Json, object as Json)[lastKey] = value;
}

/** Expands dotted keys into nested objects, at every depth. */
export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isObject(value)) return value;
  const expanded = {};
  for (const [path, nestedValue] of Object.entries(value)) setProperty(expanded, path, expandObject(nestedValue));
  return expanded as T;
}
