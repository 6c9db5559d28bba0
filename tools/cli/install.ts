import { existsSync, lstatSync, readdirSync, statSync } from "node:fs";
import { cp, mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { readManifest } from "../manifest.ts";
import type { Manifest } from "../foundry-mock/shared/protocol.ts";
import { expandHomeDirectory } from "./user-path.ts";

const isDirectory = (path: string) => existsSync(path) && statSync(path).isDirectory();

/** Foundry's `Data` directory contains `systems` or `worlds`, or is empty if it is new. */
function isDataDirectory(path: string): boolean {
  if (["systems", "worlds"].some((name) => isDirectory(join(path, name)))) return true;
  return basename(path) === "Data" && isDirectory(path) && !readdirSync(path).length;
}

/** `userPath` is Foundry's user data directory, its `Data` or its `Data/systems`. */
function resolveSystemsDirectory(userPath: string): string {
  const directory = resolve(expandHomeDirectory(userPath.trim()));
  if (!isDirectory(directory)) throw new Error(`There is no folder ${directory}.`);
  const dataDirectory = [
    join(directory, "Data"),
    basename(directory) === "systems" ? dirname(directory) : directory,
  ].find(isDataDirectory);
  if (!dataDirectory)
    throw new Error(
      `${directory} is not a Foundry data folder: it has no Data/systems or Data/worlds. ` +
        `Foundry shows the right one as "User Data Path", under Configure on its setup screen.`,
    );
  return join(dataDirectory, "systems");
}

function tryReadManifest(directory: string): Manifest | null {
  try {
    return readManifest(directory);
  } catch {
    return null;
  }
}

/** Returns the version installed in `target`, or null. Throws if `target` is not a plain copy of the system `id`. */
function getInstalledVersion(target: string, id: string): string | null {
  const stats = lstatSync(target, { throwIfNoEntry: false });
  if (!stats || (stats.isDirectory() && !readdirSync(target).length)) return null;
  const createTargetError = (reason: string) =>
    new Error(`${target} ${reason}, so it was left alone. Move it away, and try again.`);
  if (stats.isSymbolicLink()) throw createTargetError("is a link");
  if (existsSync(join(target, ".git"))) throw createTargetError("is a git checkout");
  const manifest = tryReadManifest(target);
  if (manifest?.id !== id) throw createTargetError("is not a copy of this system");
  return manifest.version;
}

/** Copies `distDirectory` into Foundry. An installed version is replaced only after the copy is complete. */
export async function installSystem(distDirectory: string, userPath: string) {
  const { id, version } = readManifest(distDirectory);
  const systemsDirectory = resolveSystemsDirectory(userPath);
  const target = join(systemsDirectory, id);
  const replaced = getInstalledVersion(target, id);

  await mkdir(systemsDirectory, { recursive: true });
  const temporaryDirectory = await mkdtemp(join(systemsDirectory, `.${id}-`));
  try {
    await cp(distDirectory, join(temporaryDirectory, "new"), { recursive: true });
    if (existsSync(target)) await rename(target, join(temporaryDirectory, "old"));
    await rename(join(temporaryDirectory, "new"), target);
  } catch (cause) {
    if (existsSync(join(temporaryDirectory, "old"))) await rename(join(temporaryDirectory, "old"), target);
    throw new Error(`Nothing was installed. If Foundry is running, close it. ${(cause as Error).message}`, { cause });
  } finally {
    await rm(temporaryDirectory, { recursive: true });
  }
  return { target, version, replaced };
}
