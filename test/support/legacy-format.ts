/**
 * A fictional older format, and two steps that lead from it to today's shapes. Keys are renamed, and numbers are one
 * too low, so a value that is migrated twice or not at all is wrong. `convertToLegacy` recognizes values by their
 * keys, and shares nothing with the nesting table that it tests.
 */

const isObject = (value) => typeof value === "object" && value !== null;

function renameKey(source, oldKey, newKey) {
  if (!isObject(source) || !(oldKey in source)) return;
  source[newKey] = source[oldKey];
  delete source[oldKey];
}

function addTo(source, key, amount) {
  if (typeof source?.[key] === "number") source[key] += amount;
}

/** The function of each kind that is called, for tests that count work. */
const logCalls = (step) =>
  Object.fromEntries(
    Object.entries(step).map(([kind, convert]) => [
      kind,
      typeof convert !== "function" ? convert : (source) => (globalThis.stepCalls?.push(kind), convert(source)),
    ]),
  );

/** `baseFormat` is the format of the legacy data. */
export const createTestSteps = (baseFormat) =>
  [
    {
      format: baseFormat + 1,
      nesting: {
        actor: { "system.log.*": "operationRecord", "system.ledger.*": "ledgerLine" },
      },
      actor({ system }) {
        renameKey(system.play, "hurt", "damage");
        addTo(system.play, "karma", 1);
        if (system.play?.slots) system.log = system.play.slots;
        delete system.play?.slots;
      },
      item({ name, system }) {
        if (name === "Throws") throw new Error("planted failure");
        renameKey(system, "blurb", "summary");
        addTo(system, "rank", 1);
        addTo(system, "circle", 1);
      },
      effect: ({ flags }) => renameKey(flags?.earthdawn1e, "clock", "marker"),
      message: ({ system }) => renameKey(system, "remark", "note"),
      roll: ({ options }) => addTo(options, "step", 1),
      scene: ({ flags }) => renameKey(flags.earthdawn1e, "zone", "region"),
      change: ({ deltas }) => renameKey(deltas, "hurt", "damage"),
      intent: (intent) => addTo(intent, "points", 1),
      effectSnapshot: (effect) => renameKey(effect, "picture", "img"),
      timedEffect: (timed) => addTo(timed, "rank", 1),
      rule: ({ amount }) => addTo(amount, "base", 1),
      modifier: (modifier) => addTo(modifier, "value", 1),
      circle: ({ bonuses }) => addTo(bonuses, "karmaMax", 1),
      growth: (growth) => renameKey(growth, "raises", "increases"),
      magic: (magic) => renameKey(magic, "loaded", "attuned"),
      fight: ({ foes }) => foes.forEach((foe) => addTo(foe, "worth", 1)),
    },
    {
      format: baseFormat + 2,
      actor({ system }) {
        if (system.log) system.play.slots = system.log;
        delete system.log;
      },
      operationRecord: (record) => addTo(record, "attempt", 1),
      ledgerLine: (line) => addTo(line, "amount", 1),
    },
  ].map(logCalls);

function convertValue(key, value) {
  if (typeof value === "string" && /^\{"(class|id)"/.test(value))
    return JSON.stringify(JSON.parse(value, convertValue));
  if (!isObject(value) || Array.isArray(value)) return value;
  const has = (...keys) => keys.every((name) => name in value);
  if (key === "play" || key === "deltas") renameKey(value, "damage", "hurt");
  if (key === "play") addTo(value, "karma", -1);
  if (has("contentId", "confidence") && !has("play")) convertItemFields(value);
  if (key === "figures") convertItemFields(value);
  if (key === "given") renameKey(value, "summary", "blurb");
  if (key === "earthdawn1e") renameKey(value, "region", "zone");
  if (key === "earthdawn1e") renameKey(value, "marker", "clock");
  if (key === "system" && (has("entries") || has("rows"))) renameKey(value, "note", "remark");
  if (has("formula", "options")) addTo(value.options, "step", -1);
  if (has("attempt", "serial")) addTo(value, "attempt", -1);
  if (has("amount", "reason", "undone")) addTo(value, "amount", -1);
  if (has("kind", "points")) addTo(value, "points", -1);
  if (has("label", "statuses", "timed")) renameKey(value, "img", "picture");
  if (has("modifiers", "expires")) addTo(value, "rank", -1);
  if (has("outcome", "amount")) addTo(value.amount, "base", -1);
  if (has("stat", "value")) addTo(value, "value", -1);
  if (has("bonuses") && Array.isArray(value.karma)) addTo(value.bonuses, "karmaMax", -1);
  if (has("worth")) addTo(value, "worth", -1);
  if (["growth", "magic", "from", "to"].includes(key)) {
    renameKey(value, "increases", "raises");
    renameKey(value, "attuned", "loaded");
  }
  return value;
}

function convertItemFields(fields) {
  renameKey(fields, "summary", "blurb");
  addTo(fields, "rank", -1);
  addTo(fields, "circle", -1);
}

/** Returns a copy of stored data of today's shape, in the fictional older format. */
export const convertToLegacy = (data) => JSON.parse(JSON.stringify(data), convertValue);

/** Returns a copy of `data` in which each format number is `format`, or is removed if that is undefined. */
export const replaceFormats = (data, format) =>
  JSON.parse(JSON.stringify(data), (key, value) => (key === "format" && typeof value === "number" ? format : value));
