import { expect } from "vitest";
import {
  expectActorData,
  getButton,
  closeWindow,
  expectCount,
  describeEachGeneration,
  expectText,
  selectTab,
} from "../support/browser-test.ts";
import { openAndCloseSheet } from "../support/leak-detection.ts";
import { checkAppearance } from "../support/visual-checks.ts";

const SCRIPT_LIKE_NAME = `"); document.title = "1"; // <img src=x> \${x} \\`;

const dragToHotbar = (client, sheet, name, slot) =>
  sheet
    .locator(".ed-row.draggable", { hasText: name })
    .first()
    .dragTo(client.getHotbarSlot(slot), { sourcePosition: { x: 200, y: 4 } })
    .then(() => client.getHotbarSlot(slot).locator("img").waitFor());

/** Creates a journal entry that every user can observe, and opens it on each client. */
async function openSharedJournal(content, gm, ...otherClients) {
  const pages = [{ name: "Traps", type: "text", text: { content } }];
  await gm.runInPage((data) => JournalEntry.create(data).then(() => null), {
    name: "Kaer",
    ownership: { default: 2 },
    pages,
  });
  for (const client of [gm, ...otherClients]) {
    await client.page.waitForFunction(() => game.journal.getName("Kaer"));
    await client.runInPage(() => void game.journal.getName("Kaer").sheet.render({ force: true }));
  }
  return [gm, ...otherClients].map((client) => client.getWindow("Kaer"));
}

/** A mock of Dice So Nice: records the dice of each new message, with each term's documented `options.appearance`. */
function mockDiceSoNice() {
  globalThis.shownDice = [];
  Hooks.on("createChatMessage", ({ rolls }) => {
    for (const { faces, results, options } of rolls.flatMap((roll) => roll.dice))
      shownDice.push(...results.map(({ result }) => [faces, result, options.appearance?.background ?? "own"]));
  });
}

describeEachGeneration((test) => {
  test("journal links roll, request tests, deal damage and award Legend; damage and awards are GM-only", async ({
    join,
  }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    const [gmJournal, playerJournal] = await openSharedJournal(
      `<p>A fall is [[/step 8]]. Notice it with [[/test&nbsp;per 7]], or [[/test climbing 9]]{climb &lt;b&gt;down}. Darts do
      [[/damage step 8 physical]], poison [[/damage 5 none]]. Worth [[/legend 100 Crossed the pit]]. [[/step many]]</p>`,
      gm,
      player,
    );
    await expectText(playerJournal, "Step 8 physical damage", "100 Legend Points", "climb <b>down");
    await expectCount(playerJournal.locator("[data-ed-link]"), 3);
    expect(await gmJournal.locator(".broken").getAttribute("data-tooltip-text")).toMatch(/^Type a step/);
    await checkAppearance("links", gmJournal.locator(".ed-text-link").first().locator("xpath=ancestor::p"));

    await player.queueDice("3/6 4/6", "7/8", "2/12");
    await getButton(playerJournal, "Step 8 (2D6)").dblclick();
    await expectText(gm.getCard(0), "Step 8 (2D6)", "7");
    await getButton(playerJournal, "Perception against 7").press("Enter");
    await expectText(gm.getCard(1), "Perception", "Average", "against 7");
    await getButton(playerJournal, "climb <b>down").click();
    await expectText(gm.getCard(2), "Climbing", "against 9");

    await gm.targetToken("Odo Quill");
    await gm.queueDice("5/6 4/6");
    await getButton(gmJournal, "Step 8 physical damage").click();
    await getButton(gm.getCard(3), "Apply").click();
    await expectActorData(gm, "Odo Quill", { damage: 7 });
    await getButton(gmJournal, "5 damage, past armor").click();
    await getButton(gm.prompt, "Apply").click();
    await expectActorData(gm, "Odo Quill", { damage: 12 });
    await getButton(gmJournal, "100 Legend Points").click();
    await getButton(gm.prompt, "Award").click();
    await expectActorData(player, "Kessa Vorn", { legend: { total: 100 } });
    await expectText(player.getCard(-1), "Crossed the pit");
    await getButton(gmJournal, "Ask the party for Perception against 7").click();
    await gm.prompt.locator("[type=submit]").first().click();
    await expectText(player.getCard(-1), "Perception", "Kessa Vorn");
  });

  test("a hotbar macro rolls the dragged item for the current actor", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await player.runInPage(
      (name) =>
        getActorByName("Kessa Vorn")
          .items.getName("Taunt")
          .update({ name })
          .then(() => null),
      SCRIPT_LIKE_NAME,
    );
    const sheet = await player.openSheet("Kessa Vorn");
    await sheet.evaluate((element) => (element.style.top = "0"));
    await dragToHotbar(player, sheet, "Broadsword", 1);
    await dragToHotbar(player, sheet, "document.title", 2);
    await dragToHotbar(player, sheet, "Broadsword", 3);
    expect(await player.runInPage(() => game.macros.map(({ name }) => name))).toEqual(["Broadsword", SCRIPT_LIKE_NAME]);
    await closeWindow(sheet);

    await player.getHotbarSlot(2).dblclick();
    await expectText(player.getCard(0), SCRIPT_LIKE_NAME);
    expect(await player.page.title()).not.toBe("1");
    await player.getHotbarSlot(1).click({ modifiers: ["Shift"] });
    await getButton(player.prompt, "Roll with Karma").click();
    await expectText(player.getCard(1), "Broadsword", "1 Karma");
    await player.runInPage(() =>
      getActorByName("Kessa Vorn")
        .items.getName("Broadsword")
        .delete()
        .then(() => null),
    );
    await player.getHotbarSlot(1).click();
    await player.waitForWarning("Nobody whom you are playing has Broadsword.");

    await gm.runInPage(async () => {
      await game.system.api.attune(getActorByName("Odo Quill"), "mind-dagger");
      await getActorByName("Bog Gob").createEmbeddedDocuments("Item", [game.items.getName("Short Sword").toObject()]);
    });
    for (const [name, item, slot] of [
      ["Bog Gob 1", "Short Sword", 1],
      ["Odo Quill", "Mind Dagger", 2],
    ]) {
      const actorSheet = await gm.openSheet(name);
      await actorSheet.evaluate((element) => (element.style.top = "0"));
      if (slot === 2) await selectTab(actorSheet, "Magic");
      await dragToHotbar(gm, actorSheet, item, slot);
      await closeWindow(actorSheet);
    }
    await gm.runInPage(() =>
      game.scenes.contents[0].tokens
        .getName("Bog Gob 1")
        .delete()
        .then(() => null),
    );
    await gm.selectToken("Bog Gob 2");
    await gm.getHotbarSlot(1).click();
    await expectText(gm.getCard(-1), "Short Sword");
    expect(await gm.runInPage(() => getLastMessage().speaker.alias)).toBe("Bog Gob 2");
    await gm.targetToken("Espagra");
    await gm.getHotbarSlot(2).click();
    await expectText(gm.getCard(-1), "Mind Dagger", "Espagra");
  });

  test("manually entered dice are used, Dice So Nice gets a gold Karma die, and token bars can be edited", async ({
    join,
  }) => {
    const gm = await join("gm");
    await gm.runInPage(() =>
      game.users
        .getName("Player 1")
        .update({ role: 2 })
        .then(() => null),
    );
    const [player, observer] = [
      await join("player1"),
      await join("player2", { modules: { "dice-so-nice": mockDiceSoNice } }),
    ];
    await player.runInPage(() => game.settings.set("core", "diceConfiguration", { d6: "manual", d8: "manual" }));
    const sheet = await player.openSheet("Kessa Vorn");
    await getButton(sheet, "Roll Maneuver with Karma").click();
    const resolver = player.page.locator(".roll-resolver");
    for (const faces of [["3", "2", "6"], ["4"]]) {
      await expectCount(resolver.locator("input"), faces.length);
      for (const [index, face] of faces.entries()) await resolver.locator("input").nth(index).fill(face);
      await getButton(resolver, "Submit rolls").click();
    }
    await expectText(observer.getCard(0).locator(".ed-total"), "15");
    expect(await observer.runInPage(() => shownDice)).toEqual([
      [8, 3, "own"],
      [6, 2, "own"],
      [6, 6, "#e2b650"],
      [6, 4, "#e2b650"],
    ]);
    await closeWindow(sheet);

    for (const [bar, text, expected] of [
      ["health", "-5", { damage: 5 }],
      ["health", "30", { damage: 4 }],
      ["karma", "+2", { karma: { value: 9 } }],
    ]) {
      await player.getToken("Kessa Vorn").locator(".face").click({ button: "right" });
      await player.page.locator("#token-hud").getByLabel(bar, { exact: true }).fill(text);
      await player.page.keyboard.press("Enter");
      await expectActorData(gm, "Kessa Vorn", expected);
    }
    const actorSource = await gm.runInPage(async () =>
      (await Actor.create({ name: "New", type: "character" })).toObject(),
    );
    expect(actorSource.prototypeToken).toMatchObject({ actorLink: true, displayBars: 40, sight: { enabled: true } });
  });

  test("a player can take the tour, and gets the limited sheet for another player's character", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    const sheet = await player.openSheet("Kessa Vorn");
    // A pointer click releases the focus, so that Foundry's keybindings receive the arrow keys.
    await selectTab(sheet, "Play");
    await expectCount(sheet.locator(":focus"), 0);
    await sheet.getByRole("tab", { name: "Play" }).focus();
    for (const [key, name] of [
      ["ArrowLeft", "Notes"],
      ["ArrowRight", "Play"],
      ["ArrowRight", "Talents"],
    ]) {
      await player.page.keyboard.press(key);
      await expectText(sheet.locator("[aria-selected=true]:focus"), name);
    }
    await expectText(getButton(sheet, "Take the tour"), "Take the tour");
    await getButton(sheet, "Take the tour").click();
    const tour = player.page.locator(".tour");
    for (const title of ["Click a step", "Target", "Karma is gold", "Damage counts", "Every number"]) {
      await expectText(tour, title);
      await getButton(tour, "Next step").click();
    }
    await getButton(tour, "Finish tour").click();
    await sheet.locator(".ed-tour").waitFor();
    await closeWindow(sheet);

    await gm.runInPage(async () => {
      await getActorByName("Borrun Ashhand").update({
        system: { description: "<p>A secret.</p>", appearance: "Soot in his beard, and an axe taller than he is." },
      });
      await getActorByName("Borrun Ashhand").toggleStatusEffect("harried");
    });
    const limitedSheet = await player.openSheet("Borrun Ashhand");
    await expectText(limitedSheet, "Dwarf", "Soot in his beard", "Harried");
    expect(await limitedSheet.locator(".window-content").innerHTML()).not.toMatch(/secret|Warrior|<input|>\s*\d/);
    await checkAppearance("limited", limitedSheet);
  });

  test("the tracker shows effects' remaining durations, but hides an opponent's from players", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    for (const name of ["Kessa Vorn", "Espagra"]) {
      const sheet = await gm.openSheet(name);
      await getButton(sheet, "New effect").click();
      for (const [label, text] of [
        ["Name", `Ward of ${name}`],
        ["Amount", "1"],
        ["Duration", "3"],
      ])
        await gm.prompt.getByLabel(label, { exact: true }).fill(text);
      await getButton(gm.prompt, "Add").click();
      await expectText(sheet, "3 rounds left");
      await closeWindow(sheet);
    }
    await gm.runInPage(async () => {
      const tokens = canvas.scene.tokens.filter(({ name }) => /Kessa|Espagra/.test(name));
      const combat = await Combat.create({});
      await combat.createEmbeddedDocuments(
        "Combatant",
        tokens.map(({ id, parent }) => ({ tokenId: id, sceneId: parent.id })),
      );
      await game.time.advance(10);
    });
    await expectCount(gm.page.locator(".ed-effect-durations"), 2);
    await expectText(player.page.locator(".ed-effect-durations"), "Ward of Kessa Vorn · 2 rounds left");
  });

  test(
    "opening and closing a sheet leaks no listeners or elements",
    async ({ join }) => {
      const player = await join("player1");
      const before = await openAndCloseSheet(player, 6);
      expect(await openAndCloseSheet(player, 18)).toEqual(before);
    },
    { coldStart: true },
  );

  test("an invalid item is listed and can be removed, and the rest of the sheet renders", async ({
    join,
    pageErrors,
  }) => {
    const gm = await join("gm");
    await gm.runInPage(async () => {
      const odo = getActorByName("Odo Quill");
      await odo.createEmbeddedDocuments("Item", [{ name: "Sodden Book", type: "grimoire", system: { spells: [{}] } }]);
      const data = [{ _id: odo.items.getName("Quarterstaff").id, system: { kind: "spoon" } }];
      await preview.writeUnvalidated({ action: "update", name: "Item", parent: odo.uuid, data });
    });
    const sheet = await gm.openSheet("Odo Quill");
    await selectTab(sheet, "Magic");
    await expectText(sheet, "Quarterstaff is damaged", "Sodden Book is damaged", "Mind Dagger");
    await checkAppearance("damaged", sheet);
    for (const remainingCount of [1, 0]) {
      await getButton(sheet.locator(".ed-invalid-item").first(), "Remove").click();
      await getButton(gm.prompt, "Remove").click();
      await expectCount(sheet.locator(".ed-invalid-item"), remainingCount);
    }
    expect(pageErrors.splice(0).filter((message) => !/spoon|omits the item "Sodden Book"/.test(message))).toEqual([]);
  });
});
