import { expect } from "vitest";
import {
  expectActorData,
  getButton,
  closeWindow,
  expectCount,
  describeEachGeneration,
  expectText,
  selectTab,
  commitInput,
} from "../support/browser-test.ts";

const DAMAGE_BUTTON = /^Damage/;
const SWORD_BUTTON = /^Roll Broadsword.*step/;

/** Kessa hits a bog gob with a total of 10, then rolls 13 damage: 6 past its armor, which is a Wound. */
async function rollHitAndDamage(player, target = "Bog Gob 3") {
  const attackCardIndex = await player.cards.count();
  await player.targetToken(target);
  await player.queueDice("5/10 5/6", "8/10 5/8");
  await getButton(player.page.locator(".ed-character"), SWORD_BUTTON).click();
  await getButton(player.getCard(attackCardIndex), DAMAGE_BUTTON).click();
  await player.getCard(attackCardIndex + 1).waitFor();
}

describeEachGeneration((test) => {
  test(
    "targeting, attack, damage and knockdown take four clicks, and change only the targeted token",
    async ({ join }) => {
      const [gm, player] = [await join("gm"), await join("player1")];
      await gm.openSidebarTab("Settings");
      await gm.page.getByLabel("Attackers apply their own hits").check();
      await gm.openSidebarTab("Chat");
      await gm.queueDice("2/12");
      await player.openSheet("Kessa Vorn");
      await player.runInPage(() => {
        globalThis.clicks = 0;
        addEventListener("click", () => clicks++, true);
      });

      await rollHitAndDamage(player);
      await expectActorData(player, "Bog Gob 3", { damage: 0 });
      await getButton(player.getCard(1), "Apply").click();
      await expectActorData(player, "Bog Gob 3", { damage: 6, wounds: 1, statuses: ["knockedDown"] });
      expect([await player.runInPage(() => clicks), await player.prompt.count()]).toEqual([4, 0]);
      await expectCount(gm.getToken("Bog Gob 3").getByAltText("Knocked down"), 1);
      for (const otherName of ["Bog Gob 1", "Bog Gob 2", "Bog Gob"])
        await expectActorData(gm, otherName, { damage: 0, wounds: 0, statuses: [] });

      await expectText(gm.getCard(1), "Armor stops 7", "6 damage", "Wound", "Knocked down");
      await expectText(gm.getCard(2), "Knockdown Test", "against 3");
      await expectText(player.getCard(1), "Applied", "Wound");
      expect(await player.page.locator("#chat-log").textContent()).not.toMatch(/Armor stops|6 damage|against \d/);
      await gm.runInPage(() => game.settings.set("earthdawn1e", "revealCreatures", true));
      await expectText(player.getCard(1), "Armor stops 7");

      await getButton(player.getCard(1), "Undo").click();
      await expectActorData(gm, "Bog Gob 3", { damage: 0, wounds: 0, statuses: [] });
      for (const index of [1, 2]) await expectText(gm.getCard(index), "Undone");
      await expectCount(getButton(player.getCard(0), DAMAGE_BUTTON), 1);
    },
    { includeV13: true },
  );

  test("the GM changes difficulty, amount, armor and target after the roll", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await player.openSheet("Kessa Vorn");
    await rollHitAndDamage(player);
    await expectCount(getButton(player.getCard(1), "Apply"), 0);
    const amendCard = async (index, edit) => {
      await getButton(gm.getCard(index), "Change").click();
      await edit(gm.prompt);
      await getButton(gm.prompt, "Save").click();
      await expectCount(gm.prompt, 0);
    };

    await amendCard(0, (prompt) => prompt.getByLabel("Difficulty").fill("12"));
    await expectText(player.getCard(0), "against 12", "Failure");
    await expectCount(getButton(gm.getCard(1), "Apply"), 0);
    await amendCard(0, (prompt) => prompt.getByLabel("Difficulty").fill("4"));
    await expectText(gm.getCard(1), "Armor-Defeating Hit");

    await amendCard(1, async (prompt) => {
      await prompt.getByLabel("Amount").fill("8");
      await prompt.getByLabel("Armor").selectOption("mystic");
      await prompt.getByRole("checkbox", { name: "Bog Gob 1" }).check();
    });
    await expectText(player.getCard(1), "Mystic damage", "changed by the GM from 13");
    await getButton(gm.getCard(1), "Apply to all").click();
    for (const name of ["Bog Gob 1", "Bog Gob 3"]) await expectActorData(gm, name, { damage: 5 });

    await getButton(gm.getCard(1), "Undo for Bog Gob 1").click();
    await expectActorData(gm, "Bog Gob 1", { damage: 0 });
    await getButton(gm.getCard(1), "Apply").click();
    await expectActorData(gm, "Bog Gob 1", { damage: 5 });
  });

  test("a defender dodges or ripostes before damage", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    const sheet = await gm.openSheet("Bog Gob 1");
    await gm.targetToken("Kessa Vorn");
    const rollAttack = async () => {
      await gm.queueDice("8/8 2/8");
      await getButton(sheet, /^Roll Half-spear/).click();
    };

    await rollAttack();
    await player.queueDice("2/8 2/6");
    await getButton(player.getCard(0), /^Avoid Blow/).click();
    await expectActorData(gm, "Kessa Vorn", { damage: 1, statuses: ["knockedDown"] });
    await expectCount(getButton(player.getCard(0), /^Riposte/), 0);
    await getButton(gm.getCard(1), "Change").click();
    await gm.prompt.getByLabel("Difficulty").fill("4");
    await getButton(gm.prompt, "Save").click();
    await expectActorData(gm, "Kessa Vorn", { damage: 1, statuses: [] });
    await expectText(gm.getCard(0), "Avoided");
    await expectCount(getButton(gm.getCard(0), DAMAGE_BUTTON), 0);

    await rollAttack();
    await player.queueDice("7/10 7/8", "3/10 2/8");
    await getButton(player.getCard(2), /^Riposte \d/).click();
    await expectText(gm.getCard(2), "Avoided");
    await getButton(player.getCard(3), DAMAGE_BUTTON).click();
    await getButton(gm.getCard(4), "Apply").click();
    await expectActorData(gm, "Bog Gob 1", { damage: 5 });
    await getButton(gm.getCard(3), "Undo").click();
    await expectActorData(gm, "Bog Gob 1", { damage: 0 });
    await expectActorData(gm, "Kessa Vorn", { damage: 1 });
  });

  test("a shot is measured, uses an arrow for each target, and True Shot adds Karma until it hits", async ({
    join,
  }) => {
    const player = await join("player1");
    const sheet = await player.openSheet("Ilvane");
    await player.runInPage(() => canvas.scene.tokens.getName("Ilvane").update({ y: 2500 }));
    await player.targetToken("Bog Gob 1");
    await player.targetToken("Espagra", ["Shift"]);
    await getButton(sheet, /^Roll Longbow, Missile Weapons, step/).click();
    await expectText(player.getCard(1), "Espagra", "Medium range −2");
    await expectText(sheet, "18 left");

    await player.targetToken("Espagra", ["Shift"]);
    await player.queueDice("1/12 2/6 3/6");
    await getButton(sheet, /^Roll Longbow, True Shot/).click();
    await expectText(player.getCard(2), "2 Karma", "Average", "Longbow Arrows −1");
    await getButton(player.getCard(2), "Undo").click();
    await expectText(sheet, "18 left");
    await expectActorData(player, "Ilvane", { karma: { value: 5 } });
  });

  test("an attack and its damage work with no canvas and no target", async ({ join }) => {
    const [gm, player] = [await join("gm", { canvas: "off" }), await join("player1", { canvas: "off" })];
    await gm.openSidebarTab("Actors");
    await getButton(gm.page, "Espagra").click();
    await gm.openSidebarTab("Chat");
    await gm.queueDice("5/10 5/10", "5/8 5/6");
    await getButton(gm.getWindow("Espagra"), /^Roll Attack/).click();
    await getButton(gm.getCard(0), DAMAGE_BUTTON).click();
    await getButton(player.getCard(1), "Apply to selected").dblclick();
    await expectActorData(gm, "Kessa Vorn", { damage: 4 });
    await expectText(gm.getCard(1), "Kessa Vorn", "4 damage");
  });

  test("a creature is entered by hand with Karma, and an attack with no damage step prompts for one", async ({
    join,
  }) => {
    const gm = await join("gm");
    await gm.createDocument("Actor", "Creature");
    await gm.openSidebarTab("Chat");
    const sheet = gm.page.locator(".ed-creature");
    await selectTab(sheet, "Edit");
    await getButton(sheet, "Add").first().click();
    const fields = {
      Unconsciousness: "Immune",
      "Maximum Karma": "10",
      "Karma step": "8",
      Step: "14",
      "Damage step": "",
    };
    for (const [label, value] of Object.entries(fields))
      await commitInput(sheet.getByLabel(label, { exact: true }), value);
    await commitInput(sheet.getByLabel("Karma", { exact: true }), "3");
    await selectTab(sheet, "Stat block");
    await getButton(sheet, "Roll Attack with Karma").click();
    await expectText(gm.getCard(0), "Step 14");
    await expectActorData(gm, "New Creature", { unconsciousness: null, karma: { value: 2 } });

    await getButton(gm.getCard(0), "Damage").click();
    await gm.prompt.getByLabel("Damage step").fill("9");
    await getButton(gm.prompt, "Roll").click();
    await expectText(gm.getCard(1), "Step 9");
  });

  test("Recovery Tests, a potion and a new day heal damage and Wounds", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    const sheet = await player.openSheet("Kessa Vorn");
    await getButton(sheet, "Take damage").click();
    await player.prompt.getByLabel("Amount").fill("18");
    await gm.queueDice("5/6 5/6");
    await getButton(player.prompt, "Apply").click();
    await expectActorData(player, "Kessa Vorn", { damage: 12, wounds: 1 });

    await selectTab(sheet, "Gear");
    await getButton(sheet.locator(".ed-row", { hasText: "Booster" }), "Use").click();
    await player.queueDice("15/20 2/4");
    await getButton(sheet, "Roll Recovery Test, step 14").click();
    await expectActorData(player, "Kessa Vorn", { damage: 0, effects: [] });
    await getButton(sheet, /^Roll Recovery Test/).click();
    await player.waitForWarning("Only the day's first Recovery Test");

    await getButton(gm.page, "New day").click();
    await getButton(gm.prompt, "New day").click();
    await expectText(sheet, "3 of 3 left");
    await getButton(sheet, /^Roll Recovery Test/).click();
    await expectActorData(gm, "Kessa Vorn", { wounds: 0 });
    await closeWindow(sheet);

    await player.getToken("Kessa Vorn").locator(".face").click({ button: "right" });
    await commitInput(player.page.locator("#token-hud").getByLabel("health"), "-4");
    await expectActorData(gm, "Kessa Vorn", { damage: 4 });
  });

  test("applying damage to a creature requires a GM, and with two GMs it is applied once", async ({ join }) => {
    const player = await join("player1");
    await player.openSheet("Kessa Vorn");
    await rollHitAndDamage(player);
    let gm = await join("gm");
    await gm.runInPage(() => game.settings.set("earthdawn1e", "attackersApply", true));
    await gm.page.close();
    await player.page.waitForFunction(() => !game.users.activeGM);
    await getButton(player.getCard(1), "Apply").click();
    await player.waitForWarning("That needs the GM, who is not connected.");
    await rollHitAndDamage(player, "Bog Gob 2");
    await player.targetToken("Bog Gob 3");
    await player.targetToken("Bog Gob 3");
    await rollHitAndDamage(player, "Bog Gob 3");

    gm = await join("gm", { delay: 60 });
    const clients = [gm, await join("gm2", { delay: 30 }), player];
    for (const client of clients) await client.queueDice("11/12 11/12");
    const doubleClickApplyButtons = (client) =>
      client.page
        .locator("[data-card-action=apply]")
        .evaluateAll((buttons) => [...buttons, ...buttons].map((element) => element.click()));
    await Promise.all(clients.map(doubleClickApplyButtons));
    await expectActorData(player, "Bog Gob 3", { damage: 12, wounds: 2 });
    await expectActorData(player, "Bog Gob 2", { damage: 6, wounds: 1 });
    await player.reloadPage();
    await expectCount(getButton(player.page, "Apply"), 0);
    expect(await player.getActorData("Bog Gob 3")).toMatchObject({ damage: 12 });
  });

  test("a request whose response is lost is retried and committed once; a card older than the operation log is rejected", async ({
    join,
  }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await player.openSheet("Kessa Vorn");
    await rollHitAndDamage(player);
    await gm.runInPage(() => (preview.socketDropCount = 1));
    await player.runInPage(() => game.system.api.rollTalent(getActorByName("Kessa Vorn"), "maneuver", { karma: true }));
    await expectActorData(gm, "Kessa Vorn", { karma: { value: 7 } });
    expect(await player.getMessageCount()).toBe(3);

    await gm.runInPage(async () => {
      for (let count = 0; count < 62; count++)
        await getActorByName("Bog Gob 3").modifyTokenAttribute("health", count % 2 ? 1 : -1, true, true);
    });
    await expectText(gm.getCard(1), "Too old to change");
    await expectCount(getButton(gm.getCard(1), "Apply"), 0);
    expect(
      await gm.runInPage(() => getRejectionMessage(game.system.api.applyCard(game.messages.contents[1]))),
    ).toContain("too old");
    await gm.runInPage(() => canvas.scene.tokens.getName("Bog Gob 3").delete());
    await gm.reloadPage();
    await expectText(gm.getCard(1), "Deleted");
  });
});
