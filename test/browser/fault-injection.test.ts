import { describe, expect, test } from "vitest";
import { startTestWorld } from "../support/browser.ts";
import { browser, getButton, site } from "../support/browser-test.ts";

/**
 * Verifies that the browser tests can fail: one scenario passes as built, and fails with each injected defect. Each
 * defect is a mock module that patches only Foundry's API, so it is independent of the system's source text.
 */

/** Returns the first page error, or null. `modules` is loaded in both clients. */
async function runScenario(generation, modules) {
  const testWorld = await startTestWorld(browser, site, generation);
  const performAttack = async () => {
    const [gm, player] = [await testWorld.join("gm", { modules }), await testWorld.join("player1", { modules })];
    await gm.runInPage(() => game.settings.set("earthdawn1e", "attackersApply", true));
    await player.targetToken("Bog Gob 1");
    await player.queueDice("5/10 5/6 2/6", "4/10 4/8");
    await getButton(await player.openSheet("Kessa Vorn"), /^Roll Broadsword.*with Karma/).click();
    await getButton(player.getCard(0), /^Damage/).click();
    await getButton(player.getCard(1), "Apply").click();
    await gm.getCard(1).getByText("1 damage").waitFor();
  };
  await Promise.race([
    performAttack().catch((error) => testWorld.pageErrors.push(error.message)),
    testWorld.firstPageError,
  ]);
  const [firstError = null] = testWorld.pageErrors;
  await testWorld.close();
  return firstError;
}

function misspellUpdatePaths() {
  Hooks.once("ready", () => {
    const { prototype } = CONFIG.Actor.documentClass;
    const { update } = prototype;
    prototype.update = function (changes, options) {
      const { system, ...otherChanges } = foundry.utils.expandObject(changes);
      const entries = Object.entries(system).map(([key, value]) => [`${key}Misspelt`, value]);
      return update.call(this, { ...otherChanges, system: Object.fromEntries(entries) }, options);
    };
  });
}

function unregisterRollClasses() {
  const coreClassCount = CONFIG.Dice.rolls.length;
  Hooks.once("ready", () => CONFIG.Dice.rolls.splice(coreClassCount));
}

/** Every client acts as the active GM, and so writes instead of relaying the request. */
function bypassRelay() {
  Hooks.once("ready", () => Object.defineProperty(game.users.activeGM, "isSelf", { value: true }));
}

function breakTemplatePaths() {
  const fetchUrl = fetch;
  Hooks.once("ready", () => {
    globalThis.fetch = (url, options) => fetchUrl(url.replace(/\.hbs$/, "-missing.hbs"), options);
  });
}

for (const generation of [13, 14]) {
  describe(`v${generation}`, { tags: generation === 13 ? ["release"] : [] }, () => {
    test("the system as built passes", async () => expect(await runScenario(generation, {})).toBeNull());

    test.each([
      ["a misspelt update path", misspellUpdatePaths, /Misspelt is not in the schema/],
      ["an unregistered Roll class", unregisterRollClasses, /Unable to recreate \w+ instance/],
      ["a write without permission", bypassRelay, /lacks permission to update/],
      ["a missing template", breakTemplatePaths, /404.*-missing\.hbs/],
    ])("%s fails", async (_, defect, expectedError) => {
      expect(await runScenario(generation, { defect })).toMatch(expectedError);
    });
  });
}
