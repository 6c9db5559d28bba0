import type { Json } from "../../shared/protocol.ts";

/** v14's migration of an effect in the v13 shape. Evidence: the typings of `BaseActiveEffect.migrateData`. */

export const V13_MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

/** v14 keeps one unit: the first of these that has a value. */
const DURATION_UNITS = ["seconds", "rounds", "turns"];
const START_KEYS = { startTime: "time", startRound: "round", startTurn: "turn", combat: "combat" };

function tryParseJson(value: unknown): unknown {
  try {
    return JSON.parse(String(value));
  } catch {
    return value;
  }
}

const migrateChange = ({ mode, value, ...change }: Json): Json => ({
  ...change,
  type: V13_MODES[Number(mode)] ?? `custom.${String(mode)}`,
  value: tryParseJson(value),
});

function migrateDuration(duration: Json): Json {
  const units = DURATION_UNITS.find((unit) => typeof duration[unit] === "number");
  const start = Object.entries(START_KEYS).flatMap(([v13Key, v14Key]) =>
    (duration[v13Key] ?? null) === null ? [] : [[v14Key, duration[v13Key]]],
  );
  const v14Entries = Object.entries(duration).filter(([key]) => !DURATION_UNITS.includes(key) && !(key in START_KEYS));
  return {
    duration: { ...(units && { value: duration[units], units }), ...Object.fromEntries(v14Entries) },
    ...(start.length > 0 && { start: Object.fromEntries(start) as Json }),
  };
}

/** The mock's server never rewrites v13 data, so a value in the v14 shape is newer and takes precedence. */
export function migrateEffect({ changes, duration, ...effect }: Json): Json {
  const system = Array.isArray(changes) && { changes: changes.map(migrateChange), ...(effect.system as Json) };
  return { ...(duration ? migrateDuration(duration as Json) : {}), ...effect, ...(system && { system }) };
}
