import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** Writes `files`, as `{ path: content }`, under `root`. A path that ends in a slash creates an empty directory. */
export function writeFileTree(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(join(root, path.endsWith("/") ? path : dirname(path)), { recursive: true });
    if (!path.endsWith("/")) writeFileSync(join(root, path), content);
  }
}

/**
 * Creates a temporary directory containing `files`, and removes it when the test finishes. Its name contains a space,
 * as many users' paths do.
 */
export function createTempDirectory(files = {}, registerCleanup = onTestFinished) {
  const root = mkdtempSync(join(tmpdir(), "earthdawn1e test-"));
  registerCleanup(() => rmSync(root, { recursive: true }));
  writeFileTree(root, files);
  return root;
}

/** Reads the contents of `root` recursively, in the format that `writeFileTree` accepts. */
export const readFileTree = (root) =>
  Object.fromEntries(
    readdirSync(root, { recursive: true, encoding: "utf8" }).map((path) =>
      statSync(join(root, path)).isFile() ? [path, readFileSync(join(root, path), "latin1")] : [`${path}/`, ""],
    ),
  );
