// @module-tag release
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { readManifest } from "../../tools/manifest.ts";
import { DIST_DIRECTORY, getProjectPath } from "../../tools/paths.ts";
import { loadSite } from "../../tools/preview/site.ts";
import { writeRelease } from "../../tools/release/archive.ts";
import { startTestWorld } from "../support/browser.ts";
import { readFileTree, createTempDirectory, writeFileTree } from "../support/temp-directory.ts";
import { browser, getButton, site } from "../support/browser-test.ts";

/** Tests each distribution channel, from installation to a roll. */

const runCommand = async (cwd, command, ...args) => (await promisify(execFile)(command, args, { cwd })).stdout.trim();
const getPackDocumentIds = ({ packs }) => Object.values(packs).flatMap((records) => records.map(({ _id }) => _id));

async function rollAttack(page) {
  await page.locator('.token[data-name="Kessa Vorn"] .face').dblclick();
  await getButton(page, /^Roll Broadsword.*step/).click();
  await page.locator("#chat-log .ed-card").waitFor();
}

test("the release archive contains the built system and its manifest, and the preview starts from it", async () => {
  const urls = { download: "https://example.com/earthdawn1e.zip", manifest: "https://example.com/system.json" };
  const [releaseDirectory, unpackedDirectory] = [createTempDirectory(), createTempDirectory()];
  await writeRelease(DIST_DIRECTORY, releaseDirectory, urls);
  writeFileTree(unpackedDirectory, unzipSync(readFileSync(join(releaseDirectory, "earthdawn1e.zip"))));
  expect(readManifest(releaseDirectory)).toEqual({ ...readManifest(DIST_DIRECTORY), ...urls });
  expect(readFileTree(unpackedDirectory)).toEqual({
    ...readFileTree(DIST_DIRECTORY),
    "system.json": readFileTree(releaseDirectory)["system.json"],
  });

  const testWorld = await startTestWorld(browser, await loadSite(unpackedDirectory), 14);
  await rollAttack((await testWorld.join("player1")).page);
  await testWorld.close();
  expect(testWorld.pageErrors).toEqual([]);
});

/** Each function takes a clean copy of the project, and returns the argument for `npm install`. */
const INSTALL_SOURCES = {
  "npm pack": async (projectDirectory) =>
    join(projectDirectory, await runCommand(projectDirectory, "npm", "pack", "--silent")),
  async "a git URL"(projectDirectory) {
    await runCommand(projectDirectory, "git", "init");
    await runCommand(projectDirectory, "git", "add", ".");
    await runCommand(
      projectDirectory,
      "git",
      "-c",
      "user.name=Test",
      "-c",
      "user.email=test@example.com",
      "commit",
      "-m",
      "Copy",
    );
    return `git+${pathToFileURL(projectDirectory).href}`;
  },
};

const USER_CODE = `import { stepDice } from "earthdawn1e/rules";
import { sets } from "earthdawn1e/weave";
const dice: string = stepDice(14);
// @ts-expect-error The types are real ones, not any.
export const wrong: number = stepDice(14);
// @ts-expect-error So are these.
export const unknown = sets([7, 7, 2])[0].depth;
console.log(dice, sets([7, 7, 2])[0].width);
`;

test.concurrent.for(Object.keys(INSTALL_SOURCES))(
  "installed from %s, the package previews, installs and imports with its types",
  { timeout: 600_000 },
  async (source, { expect, onTestFinished }) => {
    const root = createTempDirectory(
      { "user/package.json": '{"type":"module"}', "user/main.ts": USER_CODE, "foundry/Data/": "" },
      onTestFinished,
    );
    const [projectDirectory, userDirectory] = [join(root, "copy"), join(root, "user")];
    const generatedPattern = /^(\.git|node_modules|dist|lib|release|screenshots)$/;
    cpSync(getProjectPath(), projectDirectory, {
      recursive: true,
      filter: (path) => !generatedPattern.test(relative(getProjectPath(), path)),
    });
    await runCommand(
      userDirectory,
      "npm",
      "install",
      "--prefer-offline",
      "--no-audit",
      await INSTALL_SOURCES[source](projectDirectory),
    );

    await runCommand(
      userDirectory,
      process.execPath,
      getProjectPath("node_modules/typescript/bin/tsc"),
      "--strict",
      "--module",
      "nodenext",
      "main.ts",
    );
    expect(await runCommand(userDirectory, process.execPath, "main.js")).toBe("1d20+1d4 2");

    await runCommand(userDirectory, "npx", "--no", "earthdawn1e", "install", "../foundry");
    const installedDirectory = join(root, "foundry/Data/systems/earthdawn1e");
    expect(getPackDocumentIds(await loadSite(installedDirectory))).toEqual(getPackDocumentIds(site));

    const server = spawn(join(userDirectory, "node_modules/.bin/earthdawn1e"), ["--port", "0", "--no-open"], {
      cwd: userDirectory,
    });
    onTestFinished(() => server.kill());
    let output = "";
    while (!output.includes("user=gm")) output += await once(server.stdout, "data");
    const page = await browser.newPage({ viewport: { width: 1600, height: 1000 } });
    const pageErrors = [];
    page.on("console", (message) => message.type() === "error" && pageErrors.push(message.text()));
    await page.goto(/http\S+user=gm/.exec(output)[0]);
    await rollAttack(page);
    await page.close();
    expect(pageErrors).toEqual([]);
  },
);
