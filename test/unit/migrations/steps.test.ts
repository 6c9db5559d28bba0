import "../../support/install-test-steps.ts";
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { applySteps } from "../../../src/migrations/apply-steps.ts";
import { CURRENT_FORMAT, FAILED_FORMAT } from "../../../src/migrations/format.ts";
import { containsFailure, migrateSource } from "../../../src/migrations/migrate-source.ts";
import { MIGRATION_STEPS } from "../../../src/migrations/steps/index.ts";
import { hashTextFields, getEditedTextFields } from "../../../src/rules/compendium/text-hashes.ts";
import { getProjectPath } from "../../../tools/paths.ts";
import { convertToLegacy, replaceFormats } from "../../support/legacy-format.ts";

const LEGACY_FORMAT = CURRENT_FORMAT - 2;
const migrate = (documentName, source) => migrateSource(documentName, source, () => "creature");
const createItem = (rank = 3) => ({
  type: "talent",
  system: { format: LEGACY_FORMAT, contentId: "climbing", confidence: "own", rank, summary: "Up", note: "" },
});
const createTimed = () => ({
  modifiers: [{ stat: "dex", value: 2 }],
  expires: 60,
  rank: 2,
  grant: { rules: [createRule()] },
});
const createRule = () => ({ outcome: "bonus", amount: { base: 1 } });
const createEffect = () => ({ name: "Bonus", flags: { earthdawn1e: { format: LEGACY_FORMAT, timed: createTimed() } } });
const createSnapshot = () => ({ label: {}, img: "a.svg", statuses: [], timed: createTimed(), stored: createEffect() });

/** Replaces one function of the last step until the test finishes. */
function overrideLastStep(functions) {
  const original = MIGRATION_STEPS.at(-1);
  MIGRATION_STEPS.splice(-1, 1, { ...original, ...functions });
  onTestFinished(() => void MIGRATION_STEPS.splice(-1, 1, original));
}

describe("the list of steps", () => {
  const directory = getProjectPath("src/migrations/steps");
  const stepFiles = readdirSync(directory).filter((name) => name !== "index.ts");

  test("has one step for each file, numbered from 2 without a gap", () => {
    expect(MIGRATION_STEPS.map(({ format }) => format)).toEqual(MIGRATION_STEPS.map((_step, index) => index + 2));
    expect(stepFiles.map((name) => parseInt(name))).toEqual(MIGRATION_STEPS.slice(0, -2).map(({ format }) => format));
  });

  test("imports no live rules or models, and neither does the code that applies it", () => {
    const pureFiles = ["step", "format", "nesting", "apply-steps", "migrate-source"].map((name) => `../${name}.ts`);
    const importPaths = [...pureFiles, "index.ts", ...stepFiles].flatMap((name) => {
      const paths = readFileSync(`${directory}/${name}`, "utf8").matchAll(/from "(.+)"/g);
      return [...paths].map(([, path]) => new URL(path, `file:///src/migrations/steps/${name}`).pathname);
    });
    expect(importPaths).toContain("/src/migrations/step.ts");
    expect(importPaths.filter((path) => !/^\/src\/(migrations|core)\//.test(path))).toEqual([]);
  });
});

describe("format numbers", () => {
  test("data with no number is format 1, and passes through every step", () => {
    const item = { type: "talent", system: { rank: 2 } };
    expect(migrate("Item", item).get("")).toEqual({ changedFields: ["system"] });
    expect(item.system).toEqual({ rank: 3, format: CURRENT_FORMAT });
  });

  test("only later steps apply, and current or newer data is not touched", () => {
    for (const format of [CURRENT_FORMAT - 1, CURRENT_FORMAT, CURRENT_FORMAT + 1]) {
      const item = { type: "talent", system: { rank: 2, format } };
      expect(migrate("Item", item).size).toBe(Number(format < CURRENT_FORMAT));
      expect(item.system).toEqual({ rank: 2, format: Math.max(format, CURRENT_FORMAT) });
    }
  });

  test("a blank document becomes current without any step", () => {
    const item = { name: "Throws", type: "talent" };
    migrate("Item", item);
    expect(item.system).toEqual({ format: CURRENT_FORMAT });
  });

  test("plain messages, modules' types and a delta's tombstones are left alone", () => {
    const untouched = [
      ["ChatMessage", { type: "base", system: { remark: "" } }],
      ["Item", { type: "module.relic", system: { rank: 1 } }],
      ["ActiveEffect", { _id: "a", _tombstone: true }],
    ];
    for (const [documentName, source] of untouched) {
      const copy = structuredClone(source);
      expect(migrate(documentName, copy).size).toBe(0);
      expect(copy).toEqual(source);
    }
  });

  test("a delta is numbered on its token, and gains no key that would hide its base actor's", () => {
    overrideLastStep({ actor: ({ type, system }) => (system.seenType = type) });
    const token = {
      delta: { system: { format: 1, play: { hurt: 4 } }, items: [convertToLegacy(createItem())] },
    };
    for (const expectedCount of [1, 0]) expect(migrate("Token", token).size).toBe(expectedCount);
    expect(token).toEqual({
      flags: { earthdawn1e: { format: CURRENT_FORMAT } },
      delta: {
        system: { play: { damage: 4 }, seenType: "creature" },
        items: [replaceFormats(createItem(), CURRENT_FORMAT)],
      },
    });
  });

  test("a step that throws changes only the number, which stops any later migration of the data", () => {
    const system = { rules: [createRule()], blurb: "Up" };
    const actor = { type: "creature", items: [{ _id: "a", name: "Throws", type: "talent", system }] };
    expect(migrate("Actor", actor).get(".Item.a")).toEqual({ changedFields: [], error: "planted failure" });
    expect(actor.items[0].system).toEqual({ rules: [createRule()], blurb: "Up", format: FAILED_FORMAT });
    actor.items[0].name = "Renamed";
    expect(migrate("Actor", actor).get(".Item.a").error).toBe("0 is not a format number");
    expect(containsFailure("Actor", actor)).toBe(true);
  });
});

describe("nested data", () => {
  const createChange = () => ({
    deltas: { damage: 2 },
    added: [createSnapshot()],
    removed: [createSnapshot()],
    gained: [{ stored: createItem() }],
    lost: [{ stored: { ...createItem(), effects: [createEffect()] } }],
    growth: { from: { increases: [] }, to: { increases: [{}] } },
    magic: { from: { attuned: [] }, to: { attuned: [{}] } },
  });
  const createLine = () => ({ amount: -100, reason: "Rank", undone: false, change: createChange() });
  const createGift = () => ({ stored: createItem() });
  const createIntents = () => [
    { kind: "karma", points: 1 },
    { kind: "effect", effect: createSnapshot() },
    { kind: "order", order: { discipline: createGift(), talents: [createGift()] } },
    { kind: "order", order: { skill: createGift() } },
    { kind: "magic", step: { spell: createGift() } },
  ];
  const record = { id: "a", attempt: 0, serial: 1, change: { ...createChange(), line: createLine() } };
  const results = { rules: [createRule()] };
  const facts = {
    costs: createIntents(),
    certain: createIntents(),
    consequences: createIntents().map((intent) => ({ intent })),
    results,
    spell: { results },
    attack: { carried: createTimed().modifiers },
  };
  const parseRecords = (source) =>
    JSON.parse(JSON.stringify(source), (key, value) => (key === "s1" ? JSON.parse(value) : value));

  test.each([
    [
      "operation records and the ledger",
      "Actor",
      { play: { slots: { s1: JSON.stringify(record) } }, ledger: { a: createLine() } },
    ],
    ["a card's intents and rules", "ChatMessage", { facts }],
    ["a grimoire's spells", "Item", { spells: [{ type: "spell", data: createItem().system }] }],
  ])("%s are converted and renumbered", (_description, documentName, system) => {
    const expected = { type: "test", system: { ...system, format: LEGACY_FORMAT } };
    const source = convertToLegacy(expected);
    expect(source).not.toEqual(expected);
    migrate(documentName, source);
    expect(parseRecords(source)).toEqual(replaceFormats(parseRecords(expected), CURRENT_FORMAT));
  });

  test("a correction is converted as part of an item of its type, and gains no number", () => {
    overrideLastStep({ item: ({ type, system }) => (system.description &&= `${type}: ${system.description}`) });
    const corrections = {
      "spell/a": { figures: { circle: 1 }, description: "Text" },
      "talent/b": { figures: { strain: 1 }, description: "" },
    };
    applySteps("settings", { corrections }, LEGACY_FORMAT);
    expect(corrections).toEqual({
      "spell/a": { figures: { circle: 2 }, description: "spell: Text" },
      "talent/b": { figures: { strain: 1 }, description: "" },
    });
  });

  test("the flag `given` still tells an entry's own text from its owner's after a step rewrites both", () => {
    overrideLastStep({ item: ({ system }) => Object.assign(system, { summary: "<p>Up</p>", note: "<p>Mine</p>" }) });
    const current = {
      ...createItem(),
      flags: { earthdawn1e: { given: hashTextFields({ summary: "Up", note: "Theirs" }) } },
    };
    const item = convertToLegacy({ ...current, system: { ...current.system, note: "Mine" } });
    migrate("Item", item);
    expect(getEditedTextFields(item.system, item.flags.earthdawn1e.given)).toEqual(["note"]);
  });
});
