import { spawnSync } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { getProjectPath } from "../../../tools/paths.ts";
import { createTempDirectory } from "../../support/temp-directory.ts";

const RULES = ["core", "rules"];
const SIMULATION = [...RULES, "forecast", "importer"];
const DATA = [...SIMULATION, "platform", "migrations", "data", "dice", "documents"];
const WORKFLOWS = [...DATA, "operations", "workflows"];
const SETUP = [...WORKFLOWS, "applications", "setup", "self-check"];
const WEAVE_DATA = ["weave/rules", "weave/data", "weave/dice"];
const WEAVE = [...WEAVE_DATA, "weave/workflows", "weave/applications"];

/** The layers that each layer may import, besides itself. */
const ALLOWED_IMPORTS = {
  core: [],
  platform: ["core"],
  migrations: ["core"],
  rules: ["core"],
  forecast: SIMULATION,
  importer: SIMULATION,
  data: DATA,
  dice: DATA,
  documents: DATA,
  operations: ["core", "platform", "migrations", "data", "dice", "documents"],
  workflows: WORKFLOWS,
  applications: [...WORKFLOWS, "applications"],
  setup: SETUP,
  "self-check": SETUP,
  "main.ts": [...SETUP, "weave/setup.ts"],
  "weave/rules": ["core"],
  "weave/data": [...DATA, ...WEAVE_DATA],
  "weave/dice": [...DATA, ...WEAVE_DATA],
  "weave/workflows": [...WORKFLOWS, ...WEAVE_DATA],
  "weave/applications": [...WORKFLOWS, "applications", ...WEAVE],
  "weave/setup.ts": [...SETUP, ...WEAVE],
};
const LAYERS = Object.keys(ALLOWED_IMPORTS);

/** The files outside src/weave that may import its types. */
const WEAVE_TYPE_IMPORTERS = { setup: "setup/type-augmentations.ts", data: "data/stored-data.ts" };

const IMPORT_STATEMENTS = {
  value: (specifier, name) => `import { ${name} } from "${specifier}";`,
  type: (specifier, name) => `import type { ${name} } from "${specifier}";`,
  export: (specifier, name) => `export { ${name} } from "${specifier}";`,
  dynamic: (specifier) => `await import("${specifier}");`,
};

const isFile = (layer) => layer.endsWith(".ts");
const getTargetFile = (layer) => (isFile(layer) ? layer : `${layer}/${layer === "dice" ? "step-roll" : "target"}.ts`);

function getImportingFiles(layer) {
  if (isFile(layer)) return [layer];
  const nestedFiles = layer === "weave/rules" ? [] : [`${layer}/nested/source.ts`];
  return [`${layer}/source.ts`, ...nestedFiles, WEAVE_TYPE_IMPORTERS[layer] ?? []].flat();
}

/** Returns one import of each kind from `file` to every other layer, and whether the linter must accept it. */
function planImports(layer, file) {
  return LAYERS.filter((target) => target !== layer).flatMap((target, targetIndex) =>
    Object.entries(IMPORT_STATEMENTS).map(([kind, createStatement]) => {
      const path = posix.relative(posix.dirname(file), getTargetFile(target));
      const isWeaveType = file === WEAVE_TYPE_IMPORTERS[layer] && kind === "type" && target.startsWith("weave/");
      return {
        statement: createStatement(path.startsWith(".") ? path : `./${path}`, `${kind}${targetIndex}`),
        isAllowed: isWeaveType || ALLOWED_IMPORTS[layer].includes(target),
      };
    }),
  );
}

/** Lints `linesByFile` with the project's configuration. Returns each diagnostic's rule, file and source line. */
function lintSources(linesByFile) {
  const directory = createTempDirectory(
    Object.fromEntries(Object.entries(linesByFile).map(([file, lines]) => [`src/${file}`, lines.join("\n")])),
  );
  cpSync(getProjectPath(".oxlintrc.json"), join(directory, ".oxlintrc.json"));
  const { stdout } = spawnSync(process.execPath, [getProjectPath("node_modules/oxlint/bin/oxlint"), "--format=json"], {
    cwd: directory,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  return JSON.parse(stdout).diagnostics.map(({ code, filename, labels }) => {
    const file = filename.replaceAll("\\", "/").replace("src/", "");
    return { rule: code, file, statement: linesByFile[file][labels[0].span.line - 1] };
  });
}

test("every entry of src and src/weave is a layer", () => {
  const listEntries = (prefix) => readdirSync(getProjectPath("src", prefix)).map((name) => prefix + name);
  expect(new Set([...listEntries(""), ...listEntries("weave/")])).toEqual(new Set([...LAYERS, "weave"]));
});

test("the linter rejects exactly the imports against the layers, and a type-only cycle", { timeout: 60_000 }, () => {
  const importsByFile = LAYERS.flatMap((layer) =>
    getImportingFiles(layer).map((file) => [file, planImports(layer, file)]),
  );
  const diagnostics = lintSources({
    ...Object.fromEntries(importsByFile.map(([file, imports]) => [file, imports.map(({ statement }) => statement)])),
    "core/first.ts": ['import type { Second } from "./second.ts";', "export type First = Second[];"],
    "core/second.ts": ['import type { First } from "./first.ts";', "export type Second = { first: First };"],
    // The layer rules do not see an `import()` type, so it must be rejected wherever it points.
    "core/import-type.ts": ['export type Module = typeof import("../rules/target.ts");'],
  });
  const getViolations = (ruleName) => diagnostics.filter(({ rule }) => rule.includes(ruleName));

  const rejectedImports = getViolations("no-restricted-imports").map(({ file, statement }) => `${file}: ${statement}`);
  const forbiddenImports = importsByFile.flatMap(([file, imports]) =>
    imports.filter(({ isAllowed }) => !isAllowed).map(({ statement }) => `${file}: ${statement}`),
  );
  expect([...new Set(rejectedImports).symmetricDifference(new Set(forbiddenImports))]).toEqual([]);
  expect(getViolations("no-cycle").map(({ file }) => file)).toContain("core/first.ts");
  expect(getViolations("consistent-type-imports").map(({ file }) => file)).toContain("core/import-type.ts");
});
