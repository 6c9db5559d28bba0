import { globSync, readFileSync } from "node:fs";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { getProjectPath } from "../../../tools/paths.ts";

test("every module that registers a socket service is loaded at start", async () => {
  const absWorkingDir = getProjectPath();
  const options = { absWorkingDir, bundle: true, write: false, metafile: true, format: "esm" };
  const { metafile } = await build({ ...options, entryPoints: ["src/main.ts"] });
  const startupModules = new Set(["src/main.ts"]);
  for (const module of startupModules)
    for (const { path, kind } of metafile.inputs[module].imports)
      if (kind === "import-statement") startupModules.add(path);

  const serviceModules = globSync("src/**/*.ts", { cwd: absWorkingDir }).filter((path) =>
    /= registerService\(/.test(readFileSync(getProjectPath(path), "utf8")),
  );
  expect(serviceModules).toContain("src/operations/commit.ts");
  expect(serviceModules.filter((path) => !startupModules.has(path))).toEqual([]);
});
