// Installs the dependencies if they are missing or older than the lock file, so that a fresh clone can be built.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const getModifiedTime = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (getModifiedTime("node_modules/.package-lock.json") < getModifiedTime("package-lock.json")) {
  // --ignore-scripts prevents a second build. The last two flags override those of an outer `npm pack` or `npm install`.
  execSync("npm ci --include=dev --no-audit --no-fund --ignore-scripts --no-dry-run --no-global", { stdio: "inherit" });
}
