import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { readEnglishTranslations } from "../language.ts";
import { DIST_DIRECTORY, getProjectPath } from "../paths.ts";
import { buildScript, buildRulesPackage, buildStyles } from "./bundles.ts";
import { copyAdventureMaps } from "./adventures.ts";
import { buildCli } from "./cli.ts";
import { composePacks } from "./pack-composition.ts";
import { buildIcons } from "./icons.ts";
import { compilePacks } from "./pack-compiler.ts";
import { buildTemplates } from "./templates.ts";

const COPIED_FILES = ["system.json", "LICENSE", "README.md", "CREDITS.md"];

const packs = await composePacks(getProjectPath());
for (const directory of [DIST_DIRECTORY, getProjectPath("lib")]) await rm(directory, { recursive: true, force: true });
await Promise.all(
  COPIED_FILES.map((name) => cp(getProjectPath(name), join(DIST_DIRECTORY, name), { recursive: true })),
);
await mkdir(join(DIST_DIRECTORY, "lang"));
await writeFile(join(DIST_DIRECTORY, "lang/en.json"), JSON.stringify(readEnglishTranslations()));
const [packCounts] = await Promise.all([
  compilePacks(packs),
  buildIcons(packs),
  copyAdventureMaps(getProjectPath("packs"), DIST_DIRECTORY),
  buildScript(),
  buildStyles(),
  buildTemplates(),
  buildRulesPackage(),
]);
await buildCli();
console.log(`Built dist/ with ${packCounts.map(({ pack, entryCount }) => `${entryCount} ${pack}`).join(", ")}.`);
