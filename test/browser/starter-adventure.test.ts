import { expect } from "vitest";
import { getProjectPath } from "../../tools/paths.ts";
import { createSpellPage, createTalentPage } from "../support/sample-pages.ts";
import {
  expectActorData,
  getButton,
  closeWindow,
  expectCount,
  describeEachGeneration,
  expectText,
  selectTab,
} from "../support/browser-test.ts";

const TITLE = "The Warden's Lamp";
const getSidebarEntry = (client, name) => getButton(client.page.locator("#sidebar"), name);

async function importAdventure(gm) {
  await (await gm.findPackEntry("Starter adventure", TITLE)).click();
  await getButton(gm.page, "Import Adventure").click();
  await gm.getWindow(TITLE).waitFor({ state: "detached" });
  await closeWindow(gm.getWindow("Starter adventure"));
}

async function activateScene(gm, scene) {
  await gm.openSidebarTab("Scenes");
  await getSidebarEntry(gm, scene).click();
  await gm.openSidebarTab("Chat");
}

async function openJournal(gm, page) {
  await gm.openSidebarTab("Journal");
  await getSidebarEntry(gm, TITLE).click();
  await gm.openSidebarTab("Chat");
  await getButton(gm.getWindow(TITLE), page).click();
  return gm.getWindow(TITLE);
}

/** Drags a ready-made character to a row of the map's left edge, and gives it to Player 1. */
async function placeCharacter(gm, name, rowIndex) {
  const entry = await gm.findPackEntry("Ready-made characters", name);
  await entry.dragTo(gm.page.locator("#board"), { targetPosition: { x: 50, y: 50 + 100 * rowIndex } });
  await gm.getToken(name).waitFor();
  await closeWindow(gm.getWindow("Ready-made characters"));
  // The mock has no ownership window.
  await gm.runInPage(
    (actorName) => game.actors.getName(actorName).update({ ownership: { [game.users.getName("Player 1").id]: 3 } }),
    name,
  );
}

const getDamage = (client, name) =>
  client.runInPage((actorName) => canvas.scene.tokens.getName(actorName).actor.getRollData().damage, name);

describeEachGeneration((test) => {
  test("the adventure can be imported and played: journal, characters, a test, a combat and an award", async ({
    join,
    generation,
  }) => {
    const [gm, player] = [await join("gm"), await join("player1", { theme: "dark" })];
    const saveScreenshot = (name, client = gm) =>
      client.page.screenshot({ path: getProjectPath("screenshots", `v${generation}-adventure-${name}.png`) });
    await importAdventure(gm);
    const journal = await openJournal(gm, "Before you begin");
    await expectText(journal, "Setting up");
    await saveScreenshot("journal");
    await closeWindow(journal);

    await activateScene(gm, "The Salvagers' Camp");
    await placeCharacter(gm, "Orrum Greyshelf", 3);
    await placeCharacter(gm, "Ithrenel Vael", 4);
    await player.getToken("Ithrenel Vael").waitFor();
    const visibleNames = await player.runInPage(() =>
      [game.journal, game.actors, game.items, game.packs].flatMap((collection) =>
        collection.filter(({ visible }) => visible).map((entry) => entry[collection === game.packs ? "title" : "name"]),
      ),
    );
    expect(visibleNames).toContain("Ready-made characters");
    expect(visibleNames.filter((name) => /Warden|Wick|Bandit|adventure|Creatures/.test(name))).toEqual([]);

    await gm.selectToken("Orrum Greyshelf");
    await openJournal(gm, "The salvagers");
    await journal.locator(".ed-text-link a", { hasText: "Silent Walk" }).click();
    await expectText(player.getCard(0), "Silent Walk", "6");
    await saveScreenshot("salvagers");
    await closeWindow(journal);

    for (const name of ["Ithrenel Vael", "Road Bandit 1"]) await gm.selectToken(name, ["Shift"]);
    await getButton(gm.page, "Add selected tokens to combat").click();
    await getButton(gm.page, "Begin combat").click();
    await expectText(player.getCard(1), "Round 1");

    await player.targetToken("Road Bandit 1");
    const warriorSheet = await player.openSheet("Orrum Greyshelf");
    await player.queueDice("5/10 4/6", "5/20 2/4");
    await getButton(warriorSheet, /^Roll Battle.Axe.*step/)
      .first()
      .click();
    await getButton(player.getCard(2), /^Damage/).click();
    await getButton(gm.getCard(3), "Apply").click();
    await expect.poll(() => getDamage(gm, "Road Bandit 1")).toBe(7 - 3);
    expect(await getDamage(gm, "Road Bandit 2")).toBe(0);
    await selectTab(warriorSheet, "Notes");
    await expectText(warriorSheet, "How to play");
    await saveScreenshot("warrior", player);
    await closeWindow(warriorSheet);

    // The wizard's spells come attuned.
    const wizardSheet = await player.openSheet("Ithrenel Vael");
    await selectTab(wizardSheet, "Magic");
    await player.queueDice("5/10 4/6");
    await getButton(wizardSheet, /^Roll Mind Dagger.*Spellcasting/)
      .first()
      .click();
    await expectText(player.cards.last(), "Mind Dagger", "Road Bandit 1");
    await saveScreenshot("wizard", player);

    await openJournal(gm, "The salvagers");
    await journal.locator(".ed-text-link.legend a").click();
    await getButton(gm.prompt, "Award").click();
    for (const name of ["Orrum Greyshelf", "Ithrenel Vael"])
      await expectActorData(player, name, { legend: { total: 50 } });
    await closeWindow(journal);

    for (const [name, scene, token] of [
      ["cistern", "The Cistern and the Door", "Mortar Grub"],
      ["hall", "The Lamp Hall", "Pell Tull"],
    ]) {
      await activateScene(gm, scene);
      await player.getToken(token).waitFor();
      await saveScreenshot(name);
    }
    expect(await player.getToken("The Wick-Eater").isVisible()).toBe(false);
  });

  test("a correction applies to the adventure's characters, whether they were imported before or after it", async ({
    join,
  }) => {
    const gm = await join("gm");
    await importAdventure(gm);
    await activateScene(gm, "The Salvagers' Camp");
    await placeCharacter(gm, "Orrum Greyshelf", 3);
    await gm.openSidebarTab("Compendium");
    await getButton(gm.page, "Paste from your book").click();
    const importWindow = gm.getWindow("Paste from your book");
    await importWindow.getByRole("textbox").fill(createTalentPage("Melee Weapons") + createSpellPage("Mind Dagger"));
    await getButton(importWindow, "Import (2)").click();
    const refreshWindow = gm.getWindow("Refresh from compendium");
    await expectText(refreshWindow, "Melee Weapons", "Orrum Greyshelf");
    await getButton(refreshWindow, /^Refresh \(/).click();
    await refreshWindow.waitFor({ state: "detached" });
    await closeWindow(importWindow);
    await placeCharacter(gm, "Ithrenel Vael", 4);
    const getItemData = (name, item) =>
      gm.runInPage(
        ([actorName, itemName]) => getActorByName(actorName).items.getName(itemName).toObject().system,
        [name, item],
      );
    expect(await getItemData("Orrum Greyshelf", "Melee Weapons")).toMatchObject({ strain: 3, rank: 3 });
    await expect
      .poll(() => getItemData("Ithrenel Vael", "Mind Dagger"))
      .toMatchObject({ threads: 3, effect: { bonus: 7 } });

    // Each of the 13 characters differs from its source in the corrected items only.
    const findUnexpectedDifferences = () =>
      gm.runInPage(async () => {
        const names = new Set();
        for (const source of await game.packs.get("earthdawn1e.characters").getDocuments()) {
          const name = `Copy of ${source.name}`;
          const copy =
            game.actors.getName(name) ?? (await Actor.create({ ...game.actors.fromCompendium(source), name }));
          const serializeItem = (actor, id) => JSON.stringify(actor.items.get(id).toObject().system);
          for (const { id, type, system } of source.items) {
            const isCorrected = /^(?:melee-weapons|mind-dagger)$/.test(system.contentId);
            if (type !== "discipline" && isCorrected === (serializeItem(source, id) === serializeItem(copy, id)))
              names.add(`${name}: ${system.contentId}`);
          }
        }
        return [...names];
      });
    await expect.poll(findUnexpectedDifferences).toEqual([]);

    // The items of a character in the pack show the world's corrections too.
    await gm.runInPage(async () => {
      const pack = game.packs.get("earthdawn1e.characters");
      const orrum = await pack.getDocument(pack.index.getName("Orrum Greyshelf")._id);
      await orrum.items.getName("Melee Weapons").sheet.render({ force: true });
    });
    await expectText(gm.getWindow("Melee Weapons"), "The adept hums a low note.");
  });

  test("every link in the adventure and the guides resolves, and every actor's sheet renders", async ({
    join,
    generation,
  }) => {
    const gm = await join("gm");
    await importAdventure(gm);
    const { linkCount, brokenLinks, sheetCount } = await gm.runInPage(async () => {
      const loadPack = (name) => game.packs.get(`earthdawn1e.${name}`).getDocuments();
      const container = document.createElement("div");
      for (const { pages } of [...game.journal, ...(await loadPack("guides"))])
        for (const { text } of pages)
          container.innerHTML += await foundry.applications.ux.TextEditor.implementation.enrichHTML(text.content);
      const broken = [...container.querySelectorAll(".broken, code a")].map(({ textContent }) => textContent);
      const uuids = [...container.querySelectorAll("a[data-uuid]")].map(({ dataset }) => dataset.uuid);
      for (const uuid of uuids) if (!(await fromUuid(uuid))) broken.push(uuid);
      const actors = [...game.actors.filter(({ folder }) => folder), ...(await loadPack("characters"))];
      for (const { sheet } of actors) await (await sheet.render({ force: true })).close();
      return { linkCount: uuids.length, brokenLinks: broken, sheetCount: actors.length };
    });
    expect(brokenLinks).toEqual([]);
    expect([linkCount > 30, sheetCount]).toEqual([true, 10 + 13]);

    await (await gm.findPackEntry("Guides", "Player's guide")).click();
    await expectText(gm.getWindow("Player's guide"), "Take the tour");
    await gm.page.screenshot({ path: getProjectPath("screenshots", `v${generation}-adventure-guide.png`) });
  });

  test("each pack macro performs its action, and shows an action error as a warning", async ({ join }) => {
    const gm = await join("gm");
    const executeMacro = async (name) => {
      await (await gm.findPackEntry("Macros", name)).click();
      await getButton(gm.getWindow(name), "Execute Macro").click();
      for (const title of [name, "Macros"]) await closeWindow(gm.getWindow(title));
    };
    await executeMacro("Melee attack");
    await gm.waitForWarning("Select a token first");

    await gm.selectToken("Ilvane");
    await gm.targetToken("Bog Gob 1");
    await executeMacro("Melee attack");
    await expectText(gm.getCard(0), "Dagger", "Bog Gob 1");
    await executeMacro("Missile attack");
    await expectText(gm.getCard(1), "Longbow");
    await executeMacro("Undo my last card");
    await expectText(gm.getCard(1), "Undone");

    await gm.selectToken("Kessa Vorn", ["Shift"]);
    await executeMacro("Everyone sneaks");
    await expectCount(gm.cards.filter({ hasText: "Silent Walk" }), 2);
    await gm.queueDice("4/6 5/6");
    await executeMacro("Hazard");
    for (const name of ["Ilvane", "Kessa Vorn"])
      await expectActorData(gm, name, { damage: 9 - (await gm.getActorData(name)).physicalArmor });
    await executeMacro("New day");
    await expectText(gm.cards.last(), "New day");
    await executeMacro("Odds table");
    await expectText(gm.page.locator("#chat-log table"), "vs 5", "%");
    expect(await gm.runInPage(() => getLastMessage().whisper)).toHaveLength(1);
  });
});
