import { cpSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { getProjectPath } from "../../tools/paths.ts";
import { MIGRATING_SYSTEM } from "./migration-worlds.ts";

/** Copies the built system of `site` to `outputDirectory`, with code that has the test steps. Returns a site that serves it. */
export async function buildMigratingSite(site, outputDirectory) {
  cpSync(site.dist, outputDirectory, { recursive: true, filter: (path) => path !== join(site.dist, "packs") });
  await build({
    entryPoints: [getProjectPath(MIGRATING_SYSTEM)],
    outfile: join(outputDirectory, site.manifest.esmodules[0]),
    bundle: true,
    format: "esm",
    keepNames: true,
  });
  return { ...site, dist: outputDirectory };
}
