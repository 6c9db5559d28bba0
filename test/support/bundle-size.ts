import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SYSTEM_ID } from "../../src/platform/system.ts";
import { DIST_DIRECTORY } from "../../tools/paths.ts";

export const MAX_STARTUP_BYTES = 127_000;
export const MAX_STARTUP_FILES = 20;

const PATTERNS_BY_KIND = { code: /\.js$/, styles: /\.css$/, text: /^lang.en\.json$/, templates: /\.hbs$/ };

export const listBuiltFiles = () => readdirSync(DIST_DIRECTORY, { recursive: true, encoding: "utf8" });

/** Groups the code, styles, English text and templates among `files`, and omits the others. */
export const groupFilesByKind = (files) =>
  Object.fromEntries(
    Object.entries(PATTERNS_BY_KIND).map(([kind, pattern]) => [
      kind,
      files.filter((file) => pattern.test(file)).sort(),
    ]),
  );

/** Returns the files of `groupFilesByKind` as one list, in an order that does not depend on the order of `files`. */
export const selectMeasuredFiles = (files) => Object.values(groupFilesByKind(files)).flat();

/** Returns the size in bytes of the built `files`, gzipped as one stream. */
export const measureCombinedGzipSize = (files) =>
  gzipSync(Buffer.concat(files.map((file) => readFileSync(join(DIST_DIRECTORY, file)))), { level: 9 }).length;

/** Returns the total size in bytes of the built `files`, each gzipped separately as a server sends them. */
export const measureSeparateGzipSize = (files) =>
  files.reduce((total, file) => total + measureCombinedGzipSize([file]), 0);

/** Returns the system's files that the page has fetched, except icons, which depend on the world's actors. */
export async function getFetchedFiles(client) {
  const urls = await client.runInPage(() => performance.getEntriesByType("resource").map(({ name }) => name));
  return [...new Set(urls.flatMap((url) => new URL(url).pathname.split(`/systems/${SYSTEM_ID}/`).slice(1)))].filter(
    (file) => !file.startsWith("icons/"),
  );
}
