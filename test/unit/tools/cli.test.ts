import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { installSystem } from "../../../tools/cli/install.ts";
import { DIST_DIRECTORY, getProjectPath } from "../../../tools/paths.ts";
import { parseReleaseUrls } from "../../../tools/release/archive.ts";
import { readFileTree, createTempDirectory } from "../../support/temp-directory.ts";

const runCli = (args, env = {}) =>
  spawnSync(process.execPath, [getProjectPath("lib/cli.js"), ...args], {
    encoding: "utf8",
    env: { ...process.env, ...env },
  });
const createManifestJson = (id, version) => JSON.stringify({ id, version });
const SYSTEM_PATH = "Data/systems/earthdawn1e";
const FOUNDRY_DATA_FILES = {
  "Config/options.json": "{}",
  "Data/worlds/barsaive/world.json": "mine",
  "Data/systems/other/system.json": "theirs",
};

describe("earthdawn1e install", () => {
  test.each(["", "Data", "Data/systems/"])(
    'accepts the subpath "%s" of the data directory and adds only the system',
    (subpath) => {
      const root = createTempDirectory(FOUNDRY_DATA_FILES);
      const initialTree = readFileTree(root);
      expect(runCli(["install", join(root, subpath)]).stdout).toContain(join(root, SYSTEM_PATH));
      expect(readFileTree(join(root, SYSTEM_PATH))).toEqual(readFileTree(DIST_DIRECTORY));
      expect(
        Object.fromEntries(Object.entries(readFileTree(root)).filter(([path]) => !path.startsWith(SYSTEM_PATH))),
      ).toEqual(initialTree);
    },
  );

  test("expands a quoted ~ and installs into a new data directory", () => {
    const homeDirectory = createTempDirectory({ "Foundry VTT/Data/": "" });
    expect(runCli(["install", "~/Foundry VTT"], { HOME: homeDirectory, USERPROFILE: homeDirectory }).status).toBe(0);
    expect(readFileTree(homeDirectory)).toHaveProperty([`Foundry VTT/${SYSTEM_PATH}/system.json`]);
  });

  test("removes all files of a previously installed version", () => {
    const root = createTempDirectory({
      [`${SYSTEM_PATH}/system.json`]: createManifestJson("earthdawn1e", "0.0.1"),
      [`${SYSTEM_PATH}/packs/talents/9.ldb`]: "old",
    });
    expect(runCli(["install", root]).stdout).toContain("in place of version 0.0.1");
    expect(readFileTree(join(root, SYSTEM_PATH))).toEqual(readFileTree(DIST_DIRECTORY));
  });

  test("keeps the installed version when copying fails", async () => {
    const root = createTempDirectory({
      "system.json": createManifestJson("earthdawn1e", "2"),
      [`${SYSTEM_PATH}/system.json`]: createManifestJson("earthdawn1e", "1"),
    });
    const initialTree = readFileTree(root);
    // Copying a directory into itself fails.
    await expect(installSystem(root, root)).rejects.toThrow("Nothing was installed");
    expect(readFileTree(root)).toEqual(initialTree);
  });

  test.each([
    ["a missing directory", {}, "nowhere", "There is no folder"],
    ["an empty directory", {}, "", "is not a Foundry data folder"],
    ["a directory of unrelated data", { "Data/sales.csv": "1" }, "", "is not a Foundry data folder"],
    ["a world directory", FOUNDRY_DATA_FILES, "Data/worlds/barsaive", "is not a Foundry data folder"],
    [
      "a different system at the install path",
      { [`${SYSTEM_PATH}/system.json`]: createManifestJson("ed4e", "1") },
      "",
      "is not a copy of this system",
    ],
    [
      "unrelated files at the install path",
      { [`${SYSTEM_PATH}/notes.txt`]: "mine" },
      "",
      "is not a copy of this system",
    ],
    [
      "a git checkout at the install path",
      { [`${SYSTEM_PATH}/system.json`]: createManifestJson("earthdawn1e", "1"), [`${SYSTEM_PATH}/.git/`]: "" },
      "",
      "is a git checkout",
    ],
  ])("rejects %s, names the path and changes no files", (_, files, subpath, expectedMessage) => {
    const root = createTempDirectory(files);
    const initialTree = readFileTree(root);
    const { status, stderr } = runCli(["install", join(root, subpath)]);
    expect(status).toBe(1);
    expect(stderr).toContain(expectedMessage);
    expect(stderr).toContain(join(root, subpath));
    expect(readFileTree(root)).toEqual(initialTree);
  });

  test("rejects an install path that is a symbolic link", () => {
    const root = createTempDirectory({
      "Data/systems/": "",
      "work/system.json": createManifestJson("earthdawn1e", "1"),
    });
    symlinkSync(join(root, "work"), join(root, SYSTEM_PATH));
    expect(runCli(["install", root]).stderr).toContain("is a link");
  });
});

test.each([
  [["install"], "install needs one folder"],
  [["install", "Foundry", "VTT"], "in quotes if its name has spaces"],
  [["instal"], 'There is no command "instal"'],
  [["--port", "many"], "--port needs a number"],
  [["--prot", "1"], "--prot"],
])("the CLI exits with status 1 and an error message for the arguments %j", (args, expectedMessage) => {
  expect(runCli(args)).toMatchObject({ status: 1, stderr: expect.stringContaining(expectedMessage) });
});

describe("parseReleaseUrls", () => {
  const download = "https://example.com/v1/earthdawn1e.zip";

  test("defaults the manifest URL to system.json beside the zip unless MANIFEST_URL is set", () => {
    expect(parseReleaseUrls({ DOWNLOAD_URL: download })).toEqual({
      download,
      manifest: "https://example.com/v1/system.json",
    });
    const manifestUrl = "https://example.com/latest/system.json";
    expect(parseReleaseUrls({ DOWNLOAD_URL: download, MANIFEST_URL: manifestUrl }).manifest).toBe(manifestUrl);
  });

  test.each([
    [{}, "Set DOWNLOAD_URL"],
    [{ DOWNLOAD_URL: "example.com/a.zip" }, "DOWNLOAD_URL is not an HTTP(S) URL"],
    [{ DOWNLOAD_URL: "https://example.com/v1/" }, "not a directory"],
    [{ DOWNLOAD_URL: "https://me:word@example.com/a.zip" }, "contains credentials"],
    [{ DOWNLOAD_URL: download, MANIFEST_URL: "C:/system.json" }, "MANIFEST_URL is not an HTTP(S) URL"],
  ])("throws for the environment %j", (env, expectedMessage) => {
    expect(() => parseReleaseUrls(env)).toThrow(expectedMessage);
  });
});
