import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { readManifest } from "../manifest.ts";
import { DIST_DIRECTORY, getProjectPath } from "../paths.ts";
import { readPack } from "../pack-reader.ts";
import { buildPackIndex } from "../foundry-mock/shared/pack-index.ts";
import type { StoredDocument } from "../foundry-mock/shared/protocol.ts";

const getToolPath = (path: string) => getProjectPath("tools", path);

/** Loads what the preview serves: the built system in `dist`, the records of its packs, and the bundled mock. */
export async function loadSite(dist = DIST_DIRECTORY) {
  const manifest = readManifest(dist);
  const packs: Record<string, StoredDocument[]> = Object.fromEntries(
    await Promise.all(manifest.packs.map(async ({ name, path }) => [name, await readPack(join(dist, path))] as const)),
  );
  const { outputFiles } = await build({
    entryPoints: [getToolPath("foundry-mock/client/boot.ts")],
    bundle: true,
    format: "esm",
    keepNames: true,
    // Identifiers are kept, so that stack traces name the mock's functions.
    minifySyntax: true,
    minifyWhitespace: true,
    write: false,
  });
  const indexes = Object.entries(packs).map(([name, records]) => [name, buildPackIndex(records)] as const);
  const pages: Partial<Record<string, [type: string, body: string]>> = {
    "/": ["text/html", await readFile(getToolPath("preview/index.html"), "utf8")],
    "/pack-indexes": ["application/json", JSON.stringify(Object.fromEntries(indexes))],
    "/preview.css": ["text/css", await readFile(getToolPath("foundry-mock/ui/mock.css"), "utf8")],
    "/preview.js": ["text/javascript", outputFiles[0]?.text ?? ""],
  };
  return { dist, fontawesome: getProjectPath("node_modules/@fortawesome/fontawesome-free"), manifest, packs, pages };
}

export type Site = Awaited<ReturnType<typeof loadSite>>;
