import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { DIST_DIRECTORY, getProjectPath } from "../paths.ts";

/**
 * Removes comments, indentation and blank lines. Keeps line breaks, since one may be the only whitespace between two
 * words.
 */
const trimTemplate = (source: string): string => source.replace(/{{!--.*?--}}|{{!.*?}}/gs, "").replace(/^\s+/gm, "");

export async function buildTemplates(): Promise<void> {
  const files = (await readdir(getProjectPath("templates"), { recursive: true })).filter((file) =>
    file.endsWith(".hbs"),
  );
  for (const file of files) {
    const outputPath = join(DIST_DIRECTORY, "templates", file);
    await mkdir(dirname(outputPath), { recursive: true });
    await writeFile(outputPath, trimTemplate(await readFile(getProjectPath("templates", file), "utf8")));
  }
}
