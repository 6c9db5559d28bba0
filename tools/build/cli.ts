import { cp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { getProjectPath, SAVED_FONTAWESOME_DIRECTORY, SAVED_SITE_PATH } from "../paths.ts";
import { loadSite } from "../preview/site.ts";

/**
 * Bundles the `npx earthdawn1e` CLI and saves the preview site for `dist/`, so that the CLI needs no build tools at run
 * time.
 */
export async function buildCli(): Promise<void> {
  const { fontawesome, manifest, packs, pages } = await loadSite();
  await build({
    entryPoints: [getProjectPath("tools/cli/main.ts")],
    outfile: getProjectPath("lib/cli.js"),
    bundle: true,
    format: "esm",
    platform: "node",
    packages: "external",
  });
  await writeFile(SAVED_SITE_PATH, JSON.stringify({ manifest, packs, pages }));
  for (const assetPath of ["LICENSE.txt", "css/all.min.css", "webfonts"])
    await cp(join(fontawesome, assetPath), join(SAVED_FONTAWESOME_DIRECTORY, assetPath), {
      recursive: true,
      filter: (file) => !file.endsWith(".ttf"),
    });
}
