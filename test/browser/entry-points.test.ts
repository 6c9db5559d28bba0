import { expect } from "vitest";
import { checkAppearance } from "../support/visual-checks.ts";
import { closeWindow, expectCount, describeEachGeneration, expectText, selectTab } from "../support/browser-test.ts";

/** The points at which Foundry calls the system: drops, renders, actor creation, the sidebar and dice. */

describeEachGeneration((test) => {
  test(
    "a grimoire's sheet accepts a dropped spell once, and rejects other item types",
    async ({ join, generation }) => {
      const player = await join("player1");
      await player.runInPage(async () => {
        const [grimoire] = await game.user.character.createEmbeddedDocuments("Item", [
          { name: "Tome", type: "grimoire" },
        ]);
        await grimoire.sheet.render({ force: true });
      });
      const sheet = player.getWindow("Tome");
      await (await player.findPackEntry("Spells", "Mind Dagger")).dragTo(sheet);
      await expectText(sheet, "Mind Dagger");
      await expectCount(player.page.locator(".notification"), 0);
      await (await player.findPackEntry("Equipment", "Broadsword")).dragTo(sheet);
      await player.waitForWarning("Broadsword");
      expect(await player.runInPage(() => game.user.character.items.getName("Tome").system.spells.length)).toBe(1);
      await checkAppearance(`grimoire-drop-v${generation}`, sheet);
    },
    { includeV13: true },
  );

  test("concurrent render calls are merged into one, with all their options", async ({ join }) => {
    const gm = await join("gm");
    await gm.openSheet("Ilvane");
    const renders = await gm.runInPage(async () => {
      const { sheet } = getActorByName("Ilvane");
      const renderOptions = [];
      Hooks.on("renderCharacterSheet", (_sheet, _element, _context, { window, pageId }) =>
        renderOptions.push([window, pageId]),
      );
      await Promise.all([sheet.render(), sheet.render(false, { pageId: "kept" }), sheet.render({})]);
      await sheet.render();
      return renderOptions;
    });
    expect(renders).toEqual([
      [{ title: "Ilvane" }, "kept"],
      [{ title: "Ilvane" }, undefined],
    ]);
  });

  test("a new character's prototype token gets the default of each omitted field", async ({ join }) => {
    const gm = await join("gm");
    const token = await gm.runInPage(
      async () =>
        (await Actor.create({ name: "x", type: "character", prototypeToken: { disposition: 0 } })).prototypeToken,
    );
    expect(token).toMatchObject({ actorLink: true, disposition: 0, sight: { enabled: true } });
  });

  test("a combatant can roll its own initiative", async ({ join }) => {
    const gm = await join("gm");
    const results = await gm.runInPage(async () => {
      const [first, second] = (await createCombat()).combatants;
      return [(await first.rollInitiative()).initiative > 0, second.initiative, getLastMessage().type];
    });
    expect(results).toEqual([true, null, "round"]);
  });

  test("a card shows an unlinked token's actor as deleted once the token is linked", async ({ join }) => {
    const gm = await join("gm");
    await gm.runInPage(async () => {
      await game.system.api.applyDamage(getActorByName("Bog Gob 1"), { amount: 3, armor: "none" });
      await getActorByName("Bog Gob 1").token.update({ actorLink: true });
    });
    await gm.reloadPage();
    await expectText(gm.getCard(0), "Actor deleted or replaced");
    expect(await gm.runInPage(() => getRejectionMessage(game.system.api.undo(getLastMessage())))).toContain(
      "deleted or replaced",
    );
    expect(await gm.getActorData("Bog Gob 1")).toMatchObject({ damage: 0 });
  });

  test("the sidebar shows the system's buttons in their own row, for players too", async ({ join, generation }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    for (const client of [gm, player]) await client.openSidebarTab("Actors");
    await expectCount(gm.page.locator(".ed-directory-buttons:visible button"), 3);
    await gm.page.locator("#sidebar").screenshot({ path: `screenshots/sidebar-v${generation}.png` });
    await player.page.locator(".ed-directory-buttons:visible button").click();
    await player.page.locator(".ed-list-window").waitFor();
  });

  test("a step roll totals at least 1, and a pool needs no normal die", async ({ join }) => {
    const gm = await join("gm");
    await gm.queueDice("2/4");
    await gm.sendChat("/step 1");
    await expectCount(gm.cards, 1);
    expect(
      await gm.runInPage(() => [getLastMessage().rolls[0].total, getLastMessage().system.facts.rolled.total]),
    ).toEqual([1, 1]);
    await gm.runInPage(() => game.settings.set("earthdawn1e", "weave", true));
    await gm.sendChat("/ore 1ed+1md at 7");
    await expectText(gm.getCard(1).locator(".ed-outcome"), "2×7");
  });

  test("a minimized window shrinks to its header, and can be restored", async ({ join }) => {
    const gm = await join("gm");
    await gm.openSidebarTab("Actors");
    const openersBySelector = {
      ".ed-character": () => gm.openSheet("Ilvane"),
      ".ed-party-overview": () => gm.page.locator(".ed-open-desk:visible").click(),
      ".ed-list-window": () => gm.page.locator(".ed-open-browser:visible").click(),
    };
    for (const [selector, open] of Object.entries(openersBySelector)) {
      await open();
      const window = gm.page.locator(selector);
      await window.locator(".window-title").dblclick();
      expect(await window.boundingBox()).toMatchObject({ width: 200, height: 32 });
      expect(await window.locator(".window-content").isVisible()).toBe(false);
      await window.locator(".window-title").dblclick();
      expect((await window.boundingBox()).height).toBeGreaterThan(300);
      await closeWindow(window);
    }
  });

  test("an open editor is saved when its tab changes or its window closes", async ({ join }) => {
    const player = await join("player1");
    const sheet = await player.openSheet("Kessa Vorn");
    const getStoredDescription = () => player.runInPage(() => game.user.character.system.description);
    for (const [text, leaveEditor] of [
      ["<p>Owes Odo.</p>", () => selectTab(sheet, "Gear")],
      ["", () => selectTab(sheet, "Gear")],
      ["<p>Paid.</p>", () => closeWindow(sheet)],
    ]) {
      await selectTab(sheet, "Notes");
      await sheet.getByLabel("Edit or save").click();
      await sheet.locator("prose-mirror textarea").fill(text);
      await leaveEditor();
      await expect.poll(getStoredDescription).toBe(text);
    }
  });

  test("a concurrent update keeps the editor's unsaved text, and an unmodified editor does not overwrite the update", async ({
    join,
  }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    const sheet = await player.openSheet("Kessa Vorn");
    const getStoredDescription = () => player.runInPage(() => game.user.character.system.description);
    const editWhileGMSaves = async (draft, description, historyCount) => {
      await selectTab(sheet, "Notes");
      await sheet.getByLabel("Edit or save").click();
      if (draft) await sheet.locator("prose-mirror textarea").fill(draft);
      await gm.runInPage(async (text) => {
        await getActorByName("Kessa Vorn").update({ system: { description: text } });
        await getActorByName("Kessa Vorn").modifyTokenAttribute("health", -1, true, true);
      }, description);
      await expectCount(sheet.locator(".ed-history .ed-name"), historyCount);
      await selectTab(sheet, "Gear");
      await expectCount(sheet.locator("prose-mirror"), 0);
    };
    await editWhileGMSaves("<p>Mine.</p>", "<p>First.</p>", 1);
    await expect.poll(getStoredDescription).toBe("<p>Mine.</p>");
    await editWhileGMSaves("", "<p>Second.</p>", 2);
    expect(await getStoredDescription()).toBe("<p>Second.</p>");
  });

  test("exploding dice form valid chains in either order of a term's results", async ({ join }) => {
    const gm = await join("gm");
    const getChains = (faces) =>
      gm.runInPage((results) => {
        const roll = game.system.api.StepRoll.of({ step: 8 });
        roll.dice[0].results.push(...results.map((result) => ({ result })));
        return roll.chains.map(({ results: chainResults }) => chainResults.join("+"));
      }, faces);
    // One roll of 6+6+2 and 6+1: first with the bonus dice last, then with each bonus die after the die that exploded.
    expect(await getChains([6, 6, 6, 1, 2])).toEqual(["6+6+2", "6+1"]);
    expect(await getChains([6, 6, 2, 6, 1])).toEqual(["6+2", "6+6+1"]);
  });
});
