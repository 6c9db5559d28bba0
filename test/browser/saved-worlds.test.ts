import { readdirSync } from "node:fs";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { CURRENT_FORMAT } from "../../src/migrations/format.ts";
import { getProjectPath } from "../../tools/paths.ts";
import { summarizeTokens, readVisibleText } from "../fixtures/world-summary.ts";
import { startTestWorld } from "../support/browser.ts";
import { convertToLegacy } from "../support/legacy-format.ts";
import { buildMigratingSite } from "../support/migrating-site.ts";
import { createFullWorld, readFrozenFile, TEST_FORMAT } from "../support/migration-worlds.ts";
import { createTempDirectory } from "../support/temp-directory.ts";
import {
  expectActorData,
  browser,
  getButton,
  expectCount,
  describeEachGeneration,
  site,
} from "../support/browser-test.ts";

const migratingSite = await buildMigratingSite(site, createTempDirectory({}, afterAll));

const frozenFiles = readdirSync(getProjectPath("test/fixtures")).flatMap((fileName) => {
  const [, format, generation] = /^format-(\d+)-v(\d+)\.json$/.exec(fileName)?.map(Number) ?? [];
  return format ? { fileName, format, generation } : [];
});

/** Starts a test world whose system has the test steps. Any page error fails the test. */
async function startMigratingWorld(generation, world) {
  const testWorld = await startTestWorld(browser, migratingSite, generation, () => world);
  onTestFinished(async () => {
    await testWorld.close();
    expect(testWorld.pageErrors).toEqual([]);
  });
  return testWorld;
}

async function waitForFormat(client, format) {
  await expect.poll(() => client.runInPage(() => game.settings.get("earthdawn1e", "format"))).toBe(format);
}

/** After a deliberate change to the interface, update the text file with `vitest -u` and review its diff. */
async function expectWorldIntact(gm, fileName) {
  const { world, figures } = readFrozenFile(fileName);
  expect(await gm.runInPage(summarizeTokens)).toEqual(figures);
  await expectCount(gm.getToken("Borrun Ashhand").getByAltText("Wood Skin"), 1);
  await expectCount(gm.getToken("Bog Gob 2").getByAltText("Dead"), 1);
  await expectCount(gm.cards, world.ChatMessage.length);
  await expectCount(gm.page.locator(".ed-notice, .ed-card[aria-busy=true]"), 0);
  await expectCount(gm.cards.getByText("Held back"), 1);
  await expect(await gm.runInPage(readVisibleText)).toMatchFileSnapshot(
    `../fixtures/${fileName.replace(".json", "-text.txt")}`,
  );

  await getButton(gm.cards.last(), "Undo").click();
  await expectActorData(gm, "Bog Gob 3", { damage: figures.find(({ name }) => name === "Bog Gob 3").damage - 5 });
}

// Each world opens in the version that saved it, and in later ones.
describeEachGeneration((declareTest, currentGeneration) => {
  for (const { fileName } of frozenFiles.filter(({ generation }) => generation <= currentGeneration))
    declareTest(
      `the world in ${fileName} loads intact, and its last operation can be undone`,
      async ({ join }) => {
        const gm = await join("gm");
        await waitForFormat(gm, CURRENT_FORMAT);
        await expectWorldIntact(gm, fileName);
      },
      { world: () => readFrozenFile(fileName).world, includeV13: true },
    );
});

for (const { fileName, generation } of frozenFiles.filter(({ format }) => format === CURRENT_FORMAT))
  test(
    `the world in ${fileName} renders the same after the test steps`,
    { tags: generation === 13 ? ["release"] : [] },
    async () => {
      const testWorld = await startMigratingWorld(generation, convertToLegacy(readFrozenFile(fileName).world));
      const gm = await testWorld.join("gm");
      await waitForFormat(gm, TEST_FORMAT);
      await expectWorldIntact(gm, fileName);
    },
  );

test("a player is blocked while the GM's migration shows progress, and can then roll without a reload", async () => {
  const testWorld = await startMigratingWorld(14, convertToLegacy(createFullWorld()));
  const player = await testWorld.join("player1");
  const waitingNotice = player.page.locator(".notification").filter({ hasText: "Play is paused" });
  await waitingNotice.waitFor();
  const rollButton = getButton(await player.openSheet("Kessa Vorn"), "Roll Dexterity").first();
  await rollButton.click();
  await player.waitForWarning("waiting to be updated");

  const gm = await testWorld.join("gm", { delay: 100 });
  const progressBar = gm.page.locator(".notification progress");
  await expect.poll(() => progressBar.evaluate(({ value }) => value > 0.1 && value < 1)).toBe(true);
  await expectCount(waitingNotice, 1);
  await gm.page.getByText("This world's data is up to date.").waitFor();
  await expectCount(progressBar, 0);
  await expectCount(waitingNotice, 0);

  const messageCount = await player.getMessageCount();
  await rollButton.click();
  await expect.poll(() => gm.getMessageCount()).toBe(messageCount + 1);
});
