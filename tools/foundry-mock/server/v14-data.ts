import { isObject } from "../shared/json.ts";

/** Detects Active Effects in the shape that v14 stores. v14 migrates v13's shape, but v13 cannot read v14's. */

function isV14Effect(effect: unknown): boolean {
  if (!isObject(effect)) return false;
  const { system, duration } = effect;
  return "start" in effect || (isObject(system) && "changes" in system) || (isObject(duration) && "units" in duration);
}

/** `showIcon` also identifies the copy of a deleted effect that an operation record keeps, as JSON text, for undo. */
export function containsV14Effect(value: unknown): boolean {
  if (typeof value === "string") return value.startsWith("{") && value.includes('"showIcon":');
  if (Array.isArray(value)) return value.some(containsV14Effect);
  if (!isObject(value)) return false;
  if ("showIcon" in value || (Array.isArray(value.effects) && value.effects.some(isV14Effect))) return true;
  return Object.values(value).some(containsV14Effect);
}
