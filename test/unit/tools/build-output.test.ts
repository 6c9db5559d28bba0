import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readEnglishTranslations } from "../../../tools/language.ts";
import { readManifest } from "../../../tools/manifest.ts";
import { DIST_DIRECTORY, getProjectPath } from "../../../tools/paths.ts";
import { getProperty } from "../../../tools/foundry-mock/client/utils.ts";

const english = readEnglishTranslations();
const manifest = readManifest(DIST_DIRECTORY);
const readAllFiles = (directory, extension) =>
  readdirSync(getProjectPath(directory), { recursive: true })
    .filter((file) => file.endsWith(extension))
    .map((file) => readFileSync(getProjectPath(directory, file), "utf8"))
    .join("\n");

describe("the manifest", () => {
  test("references only files that exist in dist/", () => {
    const { esmodules, styles, languages, packs, license, readme } = manifest;
    const files = [...esmodules, ...styles, ...[...languages, ...packs].map(({ path }) => path), license, readme];
    expect(files.filter((file) => !existsSync(join(DIST_DIRECTORY, file)))).toEqual([]);
  });

  test("declares only a minimum core version, contains no URL and matches the version in package.json", () => {
    expect(manifest.compatibility).toEqual({ minimum: "13.347" });
    expect(JSON.stringify(manifest)).not.toMatch(/https?:/);
    expect(manifest.version).toBe(JSON.parse(readFileSync(getProjectPath("package.json"), "utf8")).version);
  });

  test("has a translation for every document type", () => {
    for (const [documentName, types] of Object.entries(manifest.documentTypes))
      expect(new Set(Object.keys(english.TYPES[documentName]))).toEqual(new Set(Object.keys(types)));
  });
});

test("the bundle preserves the class names that Foundry stores", () => {
  const script = readAllFiles("dist/code", ".js");
  for (const className of ["StepRoll", "CharacterSheet", "CreatureSheet", "EarthdawnItemSheet"])
    expect(script).toContain(`class ${className} extends`);
});

test("every literal translation key in src and templates exists in lang/en.json", () => {
  const code = readAllFiles("src", ".ts");
  const keys = [
    ...[...code.matchAll(/"((?:[A-Z][a-z]+)+\.[a-z][\w.]*)"/g)].map(([, key]) => key),
    ...[...code.matchAll(/new ActionError\(\s*"(\w+)"/g)].map(([, key]) => `Refusal.${key}`),
    ...[...(code + readAllFiles("templates", ".hbs")).matchAll(/"ED\.([\w.]+)"/g)].map(([, key]) => key),
  ];
  expect(keys.length).toBeGreaterThan(250);
  expect(keys.filter((key) => typeof getProperty(english.ED, key) !== "string")).toEqual([]);
});

test("earthdawn1e/rules imports in plain Node and throws errors in English", () => {
  const script = `import { stepDice, successLevel, odds } from "earthdawn1e/rules";
    let message; try { stepDice(1.5) } catch (error) { message = error.message }
    console.log(JSON.stringify([stepDice(14), successLevel(18, 9), odds({ step: 4, difficulty: 4 }).success, message]));`;
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", script], {
    cwd: getProjectPath(),
    encoding: "utf8",
  });
  expect(JSON.parse(output)).toEqual([
    "1d20+1d4",
    "excellent",
    expect.closeTo(0.5),
    expect.stringMatching(/^Step must be a whole number/),
  ]);
});
