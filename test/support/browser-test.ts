import { test as vitestTest, describe, expect } from "vitest";
import { loadSite } from "../../tools/preview/server.ts";
import { launchChromium, startTestWorld } from "./browser.ts";
import { PagePool } from "./page-pool.ts";

// The test files of one worker share this module. Chromium exits with the worker.
export const browser = await launchChromium();
export const site = await loadSite();
const pagePool = new PagePool(browser);

/**
 * Declares tests that each get a new test world, once in v13 mode and once in v14. Any page error fails them. `npm run
 * test:release` runs the tests that have the tag "release", and `npm run test:browser` runs the others. The v13 run has
 * that tag unless `includeV13` is true. `tags` apply to both runs. With `coldStart`, pages are new instead of pooled,
 * for tests that measure requests or memory.
 */
export function describeEachGeneration(declareTests) {
  describe.each([13, 14])("v%i", (generation) => {
    declareTests((name, body, { world, includeV13 = false, coldStart = false, tags = [], ...testOptions } = {}) => {
      const generationTags = generation === 13 && !includeV13 ? ["release"] : [];
      vitestTest(name, { ...testOptions, tags: [...tags, ...generationTags] }, async () => {
        const testWorld = await startTestWorld(browser, site, generation, world, coldStart ? undefined : pagePool);
        // After a failure or a timeout, `body` may still be using its pages.
        let reusePages = false;
        try {
          await body(testWorld);
          reusePages = true;
        } finally {
          await testWorld.close({ reusePages });
          expect([...new Set(testWorld.pageErrors)]).toEqual([]);
        }
      });
    }, generation);
  });
}

/** Waits until the text of `locator` contains each of `texts`. */
export async function expectText(locator, ...texts) {
  for (const text of texts)
    await expect.poll(async () => (await locator.textContent()).replace(/\s+/g, " ")).toContain(text);
}

export const expectCount = (locator, count) => expect.poll(() => locator.count()).toBe(count);

/** Waits until the roll data of the actor `name` matches `expected` on `client`. */
export const expectActorData = (client, name, expected) =>
  expect.poll(() => client.getActorData(name)).toMatchObject(expected);

/** Locates a button by its exact name. A roll button matches by substring, because its name ends with its dice. */
export const getButton = (scope, name) =>
  scope.getByRole("button", { name, exact: typeof name === "string" && !/^Roll [A-Z]/.test(name) });
export const selectTab = (sheet, name) => sheet.getByRole("tab", { name }).click();
export const closeWindow = (window) => getButton(window, "Close window").click();

/** Fills `input` with `text`, and moves the focus so that its change event fires. */
export async function commitInput(input, text) {
  await input.fill(text);
  await input.press("Tab");
}
