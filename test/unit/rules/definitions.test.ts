import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { OUTCOMES } from "../../../src/rules/automation/outcomes.ts";
import { isGMOnlyIntent, isTargetIntent, applyIntent } from "../../../src/rules/changes/intents.ts";
import { ITEM_DEFINITIONS, ITEM_TYPES } from "../../../src/rules/items/item-types.ts";
import { readEnglishTranslations } from "../../../tools/language.ts";
import { readManifest } from "../../../tools/manifest.ts";
import { getProjectPath } from "../../../tools/paths.ts";

const english = readEnglishTranslations();
const manifest = readManifest(getProjectPath());

/** Returns `descriptor` and every descriptor nested in it. */
function listDescriptors(descriptor) {
  const children = descriptor.element ? [descriptor.element] : Object.values(descriptor.fields ?? {});
  return [descriptor, ...children.flatMap(listDescriptors)];
}

describe.each(ITEM_TYPES)("the item type %s", (type) => {
  const definition = ITEM_DEFINITIONS[type];

  test("is in the manifest, with its HTML fields and its pack", () => {
    const htmlFields = Object.keys(definition.fields).filter((name) => definition.fields[name].type === "html");
    expect(manifest.documentTypes.Item[type]).toEqual({ htmlFields });
    expect(manifest.packs).toContainEqual(expect.objectContaining({ name: definition.pack, type: "Item" }));
  });

  test("has a label for itself, its sheet sections and every choice", () => {
    expect(english.TYPES.Item).toHaveProperty([type]);
    expect(english.ED.Type).toHaveProperty([type]);
    for (const section of Object.keys(definition.sheetSections)) expect(english.ED.Section).toHaveProperty([section]);
    for (const { section, values = [] } of listDescriptors(definition))
      for (const value of values) expect(english.ED).toHaveProperty([section, value]);
  });

  test("lists only its own fields in its sheet sections", () => {
    for (const path of Object.values(definition.sheetSections).flat())
      expect(
        path.split(".").reduce((parent, name) => parent?.fields?.[name], definition),
        path,
      ).toBeDefined();
  });
});

test("every outcome is documented", () => {
  const documentation = readFileSync(getProjectPath("docs/content.md"), "utf8");
  expect(OUTCOMES.filter((outcome) => !documentation.includes(`\`${outcome}\``))).toEqual([]);
});

test.each(["teleport", "constructor"])("the unknown intent kind %s is rejected by name", (kind) => {
  expect(isTargetIntent({ kind })).toBe(false);
  expect(() => applyIntent(null, { kind }, null)).toThrow(`"${kind}"`);
});

test("only a Legend award and a free advancement require a GM", () => {
  const intents = [
    { kind: "legend", amount: 5 },
    { kind: "legend", amount: "many" },
    { kind: "order", free: true },
    { kind: "legend", amount: -5 },
    { kind: "order", free: false },
    { kind: "heal", amount: 5 },
  ];
  expect(intents.filter(isGMOnlyIntent)).toEqual(intents.slice(0, 3));
});
