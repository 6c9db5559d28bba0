import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CURRENT_FORMAT, FIRST_FORMAT } from "../../../src/migrations/format.ts";
import { getProjectPath } from "../../../tools/paths.ts";
import { expandExportedType } from "../../../tools/stored-shape/expand-type.ts";
import { describeStoredShape, getShapeFile } from "../../../tools/stored-shape/shape.ts";
import { createTempDirectory } from "../../support/temp-directory.ts";

/** SHA-256 of each fixture of a released format. */
const RELEASED_FIXTURES = {
  "format-1-v13.json": "e9325c8192226013799eaada40a47b9f2fb7833671f6e0cdc2157f0c4ccc20c7",
  "format-1-v14.json": "08557bcbc21e8d8f387240733f784ca0823e779885fb43b23ce5e7b6eeec25bd",
};

test("the stored shape equals the frozen shape of the current format", { timeout: 120_000 }, () => {
  expect(
    describeStoredShape(),
    "A stored shape has changed. Add a migration step, then run `node tools/stored-shape/main.ts`",
  ).toBe(readFileSync(getShapeFile(CURRENT_FORMAT), "utf8"));
});

test("every format has a frozen shape", () => {
  for (let format = FIRST_FORMAT; format <= CURRENT_FORMAT; format++)
    expect(readFileSync(getShapeFile(format), "utf8")).toContain("world.system.Actor.character.play.damage");
});

test.each(Object.entries(RELEASED_FIXTURES))("the released fixture %s is unchanged", (file, expectedHash) => {
  expect(hash("sha256", readFileSync(getProjectPath("test/fixtures", file)))).toBe(expectedHash);
});

test("a shape changes with the data's structure, and not with type names or declaration order", () => {
  const original = `
    interface Label { key: string; details?: Record<string, Label> }
    type Intent = { kind: "harm"; amount: number } | { kind: "end"; labels: Label[] };
    export interface Stored { intent: Intent | null; title: Label }`;
  const equivalents = [
    original.replaceAll("Label", "Caption").replaceAll("Intent", "Command"),
    original.replace("intent: Intent | null; title: Label", "title: Label; intent: null | Intent"),
  ];
  const variants = [
    original.replace("amount:", "value:"),
    original.replace("key:", "id:"),
    original.replace("amount:", "amount?:"),
    original.replace("amount: number", "amount: string"),
    original.replace('"harm"', '"damage"'),
    original.replace("Label[]", "Label"),
    original.replace(" | null", ""),
    original.replace("Record<string, Label>", "Record<string, Intent>"),
  ];
  const sources = [original, ...equivalents, ...variants];
  const directory = createTempDirectory({
    "tsconfig.json": JSON.stringify({ compilerOptions: { strict: true, types: [], lib: ["es5"] } }),
    ...Object.fromEntries(sources.map((source, index) => [`${index}.ts`, source])),
  });
  const [originalShape, ...shapes] = sources.map((_source, index) =>
    expandExportedType(join(directory, "tsconfig.json"), join(directory, `${index}.ts`), "Stored"),
  );
  for (const shape of shapes.slice(0, equivalents.length)) expect(shape).toEqual(originalShape);
  for (const shape of shapes.slice(equivalents.length)) expect(shape).not.toEqual(originalShape);
});
