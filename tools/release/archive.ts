import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { zipSync } from "fflate";
import { readManifest } from "../manifest.ts";

export interface ReleaseUrls {
  /** URL of this version's zip file. */
  download: string;
  /** URL of the latest manifest, which Foundry checks for updates. */
  manifest: string;
}

function parseFileUrl(variableName: string, value: string): string {
  const url = URL.parse(value);
  if (!url || !["http:", "https:"].includes(url.protocol))
    throw new Error(`${variableName} is not an HTTP(S) URL: "${value}".`);
  if (url.username || url.password)
    throw new Error(`${variableName} contains credentials, which the manifest would publish.`);
  if (url.pathname.endsWith("/"))
    throw new Error(`${variableName} must be the URL of a file, not a directory: "${value}".`);
  return url.href;
}

export function parseReleaseUrls({ DOWNLOAD_URL, MANIFEST_URL }: NodeJS.ProcessEnv): ReleaseUrls {
  if (!DOWNLOAD_URL)
    throw new Error(
      "Set DOWNLOAD_URL to the URL at which the zip will be published, such as https://example.com/earthdawn1e.zip.",
    );
  const download = parseFileUrl("DOWNLOAD_URL", DOWNLOAD_URL);
  return { download, manifest: parseFileUrl("MANIFEST_URL", MANIFEST_URL || new URL("system.json", download).href) };
}

/** Zips `distDirectory` into `outputDirectory`, and writes beside it the same manifest that the zip contains. */
export async function writeRelease(distDirectory: string, outputDirectory: string, urls: ReleaseUrls): Promise<void> {
  const manifest = { ...readManifest(distDirectory), ...urls };
  const manifestJson = `${JSON.stringify(manifest, null, 2)}\n`;
  const files: Record<string, Uint8Array> = {};
  for (const entry of await readdir(distDirectory, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files[relative(distDirectory, path).replaceAll(sep, "/")] = await readFile(path);
  }
  await mkdir(outputDirectory, { recursive: true });
  await writeFile(
    join(outputDirectory, `${manifest.id}.zip`),
    zipSync({ ...files, "system.json": Buffer.from(manifestJson) }),
  );
  await writeFile(join(outputDirectory, "system.json"), manifestJson);
}
