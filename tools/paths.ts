import { join } from "node:path";

// Also correct when this file is bundled into lib/cli.js.
const PROJECT_ROOT = join(import.meta.dirname, "..");

/** Resolves `segments` against the project root. */
export const getProjectPath = (...segments: string[]): string => join(PROJECT_ROOT, ...segments);
export const DIST_DIRECTORY = getProjectPath("dist");
export const SAVED_SITE_PATH = getProjectPath("lib/site.json");
export const SAVED_FONTAWESOME_DIRECTORY = getProjectPath("lib/fontawesome");
