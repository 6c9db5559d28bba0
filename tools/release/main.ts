import { DIST_DIRECTORY, getProjectPath } from "../paths.ts";
import { parseReleaseUrls, writeRelease } from "./archive.ts";

try {
  const urls = parseReleaseUrls(process.env);
  await import("../build/main.ts");
  await writeRelease(DIST_DIRECTORY, getProjectPath("release"), urls);
  console.log(`Publish release/earthdawn1e.zip at ${urls.download}`);
  console.log(`Publish release/system.json at ${urls.manifest}`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
