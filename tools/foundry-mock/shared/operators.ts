import { deepClone, isObject } from "./json.ts";
import type { Json } from "./protocol.ts";

/**
 * The update keys `-=key` (delete) and `==key` (replace without merging), which both generations accept.
 * Evidence: `mergeObject` in the typings, common/utils/helpers; for v14, vttforge/vttforge#169.
 */

export function parseUpdateKey(updateKey: string): { operator: "-=" | "==" | ""; key: string } {
  const operator = updateKey.slice(0, 2);
  return operator === "-=" || operator === "=="
    ? { operator, key: updateKey.slice(2) }
    : { operator: "", key: updateKey };
}

/** Applies `changes` to `target` in place. Objects merge by key; any other value, including an array, is replaced. */
export function applyChanges<T extends Json>(target: T, changes: Json): T {
  for (const [updateKey, value] of Object.entries(changes)) {
    const { operator, key } = parseUpdateKey(updateKey);
    if (operator === "-=") {
      if (value !== null) throw new Error(`The value of the deletion key "${updateKey}" must be null.`);
      delete target[key];
      continue;
    }
    const existing = target[key];
    (target as Json)[key] = isObject(value)
      ? applyChanges(!operator && isObject(existing) ? existing : {}, value)
      : deepClone(value);
  }
  return target;
}
