import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadSite } from "../../tools/preview/server.ts";
import { launchChromium, startTestWorld } from "../support/browser.ts";
import { convertToLegacy } from "../support/legacy-format.ts";
import { buildMigratingSite } from "../support/migrating-site.ts";
import { createLargeWorld, TEST_FORMAT } from "../support/migration-worlds.ts";
import { reportComparison } from "./report.ts";

const RUN_COUNT = 3;
/** `createLargeWorld` makes an actor, its item, a world item, a token and a card for each count. */
const DOCUMENTS_PER_COUNT = 5;

/** Runs in the page before `init`. The steps run as documents load, so that is timed as well as the saving. */
function recordStart() {
  Hooks.once("i18nInit", () => (globalThis.loadStart = performance.now()));
  const { set } = game.settings;
  game.settings.set = async (scope, name, value) => {
    await set(scope, name, value);
    if (name === "format") globalThis.durationMs = performance.now() - loadStart;
  };
}

export async function benchmarkMigration() {
  using directory = mkdtempDisposableSync(join(tmpdir(), "earthdawn1e-bench-"));
  await using browser = await launchChromium();
  const site = await buildMigratingSite(await loadSite(), directory.path);
  const measureMigration = async (count) => {
    const durations = [];
    for (let run = 0; run < RUN_COUNT; run++) {
      const world = convertToLegacy(createLargeWorld(count));
      const testWorld = await startTestWorld(browser, site, 14, () => world);
      const { page } = await testWorld.join("gm", { modules: { timer: recordStart }, canvas: "off" });
      durations.push(await (await page.waitForFunction(() => globalThis.durationMs, null, { timeout: 0 })).jsonValue());
      await testWorld.close();
      if (testWorld.pageErrors.length) throw new Error(testWorld.pageErrors[0]);
      if (world.settings["earthdawn1e.format"] !== TEST_FORMAT) throw new Error("The world was not migrated.");
    }
    return [`${count * DOCUMENTS_PER_COUNT} documents`, durations.sort((a, b) => a - b)[RUN_COUNT >> 1]];
  };
  const small = await measureMigration(30);
  reportComparison("Loading and migrating a world", await measureMigration(300), small, { atMost: 12 });
}
