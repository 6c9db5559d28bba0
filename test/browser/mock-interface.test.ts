import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { CURRENT_FORMAT } from "../../src/migrations/format.ts";
import { getProjectPath } from "../../tools/paths.ts";
import { createSampleWorld } from "../../tools/preview/sample-world.ts";
import { findOverflows } from "../support/visual-checks.ts";
import {
  getButton,
  closeWindow,
  expectCount,
  describeEachGeneration,
  expectText,
  site,
} from "../support/browser-test.ts";

const CARD_WIDTH = 250;
const LONG_NAME = "Thystonius Everbright-of-the-Floating-City";

const loadSavedWorld = () => JSON.parse(readFileSync(getProjectPath("test/fixtures/format-1-v14.json"), "utf8")).world;

describeEachGeneration((test, generation) => {
  test(
    "a world with no scene opens and rolls, and fetches only the packs that it uses",
    async ({ join }) => {
      const gm = await join("gm");
      await gm.sendChat("/step 8");
      await expectCount(gm.cards, 1);
      const state = await gm.runInPage(() => {
        const paths = performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname);
        return [canvas.scene, canvas.grid, paths.filter((path) => path.startsWith("/packs/"))];
      });
      expect(state).toEqual([null, null, ["/packs/talents"]]);
      await gm.runInPage(async () => (await Scene.create({ name: "First", tokens: [{ name: "Marker" }] })).id);
      await gm.getToken("Marker").waitFor();
    },
    { world: () => ({ ...createSampleWorld(site.packs), Scene: [] }) },
  );

  test("the tracker's buttons roll, rewind, reset, mark as defeated and end the combat", async ({ join }) => {
    const gm = await join("gm");
    const tracker = gm.page.locator("#tracker");
    const clickAction = (action) => tracker.locator(`[data-action=${action}]`).first().click();
    const readState = () =>
      gm.runInPage(() => ({
        round: game.combat.round,
        turn: game.combat.turn,
        time: game.time.worldTime,
        current: game.combat.combatant?.name,
        rolled: game.combat.combatants.filter(({ initiative }) => initiative !== null).map(({ name }) => name),
        defeated: game.combat.turns.filter(({ defeated, actor }) => defeated && actor.statuses.has("dead")).length,
      }));
    const clickAndExpect = async (action, expected) => {
      await clickAction(action);
      await expect.poll(readState).toMatchObject(expected);
    };
    await gm.runInPage(
      async () => (await createCombat(["Kessa Vorn", "Espagra"].map((name) => canvas.scene.tokens.getName(name)))).id,
    );

    await clickAndExpect("rollNPC", { rolled: ["Espagra"] });
    await clickAndExpect("rollAll", { rolled: ["Kessa Vorn", "Espagra"] });
    await clickAndExpect("startCombat", { round: 1 });
    await clickAndExpect("nextRound", { round: 2, time: 10 });
    await expectText(tracker, "Round 2");
    // Undoing a round restores the turn from which it was started.
    await clickAndExpect("previousRound", { round: 1, turn: 0, time: 0 });
    await clickAndExpect("resetAll", { current: (await readState()).current, rolled: [] });
    await gm.runInPage(async () => (await game.combat.update({ turn: 1 }, { diff: false })).id);
    await clickAndExpect("previousTurn", { round: 1, turn: 0 });
    await clickAndExpect("previousTurn", { round: 0, turn: null, time: 0 });
    await clickAndExpect("toggleDefeated", { defeated: 1 });
    await clickAndExpect("toggleDefeated", { defeated: 0 });
    await clickAction("endCombat");
    await getButton(gm.getWindow("End combat"), "Yes").click();
    await expect.poll(() => gm.runInPage(() => game.combats.size)).toBe(0);
  });

  if (generation === 14)
    test(
      `every type of card fits ${CARD_WIDTH} px, and a window opens centred within Foundry's maximum height`,
      async ({ join }) => {
        const gm = await join("gm");
        // The saved world is read-only until its migration has finished.
        await expect.poll(() => gm.runInPage(() => game.settings.get("earthdawn1e", "format"))).toBe(CURRENT_FORMAT);
        await gm.runInPage(async (name) => {
          await getActorByName("Kessa Vorn").update({ name });
          await game.system.api.awardLegend([game.actors.getName(name)], 123_456, name);
        }, LONG_NAME);
        await gm.queueDice(`${"20/20 ".repeat(9)}1/20`);
        await gm.sendChat("/step 100 vs 120");
        await expectText(gm.getCard(-1), "Step 100");
        await gm.queueDice("7/10 ".repeat(10).trim());
        await gm.sendChat("/ore 10d");
        await expectText(gm.getCard(-1), "10×7");
        await gm.targetToken("Kessa Vorn");
        const attackerSheet = await gm.openSheet("Bog Gob 1");
        await gm.queueDice("8/8 2/8");
        await getButton(attackerSheet, /^Roll Half-spear/)
          .first()
          .click();
        await getButton(gm.getCard(-1), /^Avoid Blow/)
          .first()
          .waitFor();
        await closeWindow(attackerSheet);
        const [types, expectedTypes] = await gm.runInPage(() => [
          new Set(game.messages.map(({ type }) => type)).values().toArray(),
          Object.keys(CONFIG.ChatMessage.dataModels),
        ]);
        expect(new Set(types)).toEqual(new Set(expectedTypes));
        const widths = await gm.cards.evaluateAll((cards) => cards.map(({ offsetWidth }) => offsetWidth));
        expect(new Set(widths)).toEqual(new Set([CARD_WIDTH]));
        expect(await gm.page.locator("#chat-log").evaluate(findOverflows)).toEqual([]);

        await gm.page.setViewportSize({ width: 1366, height: 768 });
        const sheet = await gm.openSheet("Ilvane");
        expect(await sheet.boundingBox()).toMatchObject({ y: 39, height: 690 });
      },
      { world: loadSavedWorld },
    );
});
