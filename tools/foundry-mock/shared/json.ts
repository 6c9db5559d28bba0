import type { Json } from "./protocol.ts";

export const isObject = (value: unknown): value is Json =>
  typeof value === "object" &&
  value !== null &&
  [Object.prototype, null].includes(Object.getPrototypeOf(value) as object | null);

/** Returns `value` as a server would receive it. */
export const cloneThroughJson = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

/** Copies plain objects and arrays. Anything else, such as a Set or a model, is shared. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isObject(value)) return value;
  const copy: Json = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy as T;
}

/** Merges `changes` into `target` in place. Objects merge by key; any other value, including an array, is replaced. */
export function mergeDeep<T extends Json>(target: T, changes: Json): T {
  for (const [key, value] of Object.entries(changes)) {
    const existing = target[key];
    (target as Json)[key] = isObject(value) && isObject(existing) ? mergeDeep(existing, value) : deepClone(value);
  }
  return target;
}
