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

const getItemNames = (client, name, itemType) =>
  client.runInPage(
    ([actorName, type]) =>
      getActorByName(actorName)
        .items.filter((item) => item.type === type)
        .map((item) => item.name),
    [name, itemType],
  );

async function dropFromPack(client, pack, name, sheet) {
  await (await client.findPackEntry(pack, name)).dragTo(sheet.locator(".ed-tabs"));
  await closeWindow(client.getWindow(pack));
}

describeEachGeneration((test) => {
  test(
    "a blank character is built by dragging, and rolls its talent with Karma",
    async ({ join }) => {
      const gm = await join("gm");
      await gm.createDocument("Actor", "Character");
      const sheet = gm.page.locator(".ed-character");
      await commitInput(sheet.getByLabel("Name", { exact: true }), "Kricklen");
      await commitInput(sheet.getByLabel("Dexterity before racial modifiers"), " 13 ");

      await dropFromPack(gm, "Races", "Human", sheet);
      await expectActorData(gm, "Kricklen", {
        karma: { value: 10, max: 40, step: 5 },
        talents: { versatility: { rank: 0 } },
      });
      await dropFromPack(gm, "Races", "Elf", sheet);
      await expect.poll(() => getItemNames(gm, "Kricklen", "race")).toEqual(["Elf"]);
      await dropFromPack(gm, "Disciplines", "Swordmaster", sheet);
      await dropFromPack(gm, "Talents", "Maneuver", sheet);
      await dropFromPack(gm, "Talents", "Maneuver", sheet);
      await gm.waitForWarning("Kricklen already has Maneuver.");
      for (let count = 0; count < 2; count++) await dropFromPack(gm, "Talents", "Spell Matrix", sheet);
      await expect
        .poll(() => getItemNames(gm, "Kricklen", "talent"))
        .toEqual(["Maneuver", "Spell Matrix", "Spell Matrix"]);

      await gm.queueDice("3/12 4/6");
      await sheet.getByLabel("Edit attribute values").click();
      await getButton(sheet, "Roll Maneuver with Karma").click();
      await expectText(gm.getCard(0), "Maneuver", "Step 7 (D12)", "Dexterity step 6", "Rank +1", "1 Karma");
      await expectText(gm.getCard(0).locator(".ed-total"), "7");
      await expectActorData(gm, "Kricklen", { dex: { value: 15, step: 6 }, karma: { value: 9 }, circle: 1 });
      expect(await gm.runInPage(() => game.actors.getName("Kricklen").prototypeToken.actorLink)).toBe(true);
    },
    { includeV13: true },
  );

  test("items can be dropped from the sidebar and from other actors, and an invalid drop shows a warning", async ({
    join,
  }) => {
    const gm = await join("gm");
    const sheet = await gm.openSheet("Odo Quill");
    await gm.openSidebarTab("Items");
    await gm.page.locator("#sidebar .entry", { hasText: "Short Sword" }).dragTo(sheet.locator(".ed-tabs"));
    await gm.openSidebarTab("Actors");
    await gm.page.locator("#sidebar .entry", { hasText: "Espagra" }).dragTo(sheet.locator(".ed-tabs"));
    await gm.waitForWarning("Espagra cannot be added to Odo Quill");

    const otherSheet = await gm.openSheet("Kessa Vorn");
    await otherSheet.evaluate((element) => (element.style.left = "720px"));
    await otherSheet
      .locator(".ed-row", { hasText: "Taunt" })
      .dragTo(sheet.locator(".ed-portrait"), { sourcePosition: { x: 15, y: 15 } });
    await expectActorData(gm, "Odo Quill", { talents: { taunt: { rank: 2 } } });
    expect(await getItemNames(gm, "Odo Quill", "weapon")).toEqual(["Quarterstaff", "Short Sword"]);
    await closeWindow(otherSheet);

    await closeWindow(sheet);
    const archerSheet = await gm.openSheet("Ilvane");
    await dropFromPack(gm, "Races", "Obsidiman", archerSheet);
    await gm.waitForWarning("The Archer Discipline is normally closed to this race.");
    await closeWindow(archerSheet);
    await dropFromPack(gm, "Races", "Elf", await gm.openSheet("Espagra"));
    await gm.waitForWarning("Espagra is a creature");
  });

  test("a player edits their sheet, and invalid input is rejected and reset", async ({ join }) => {
    const player = await join("player1");
    const sheet = await player.openSheet("Kessa Vorn");
    await sheet.locator(".ed-stat", { hasText: "Dead at" }).hover();
    await expectText(player.page.locator("#tooltip"), "Toughness 14", "36", "Durability", "+7", "Death Rating43");

    await selectTab(sheet, "Talents");
    await getButton(sheet, "Taunt").hover();
    await expectText(
      player.page.locator("#tooltip"),
      await player.runInPage(() => game.user.character.items.getName("Taunt").system.summary),
    );
    const rankInput = sheet.getByLabel("Rank of Durability");
    await commitInput(rankInput, "2");
    await expectActorData(player, "Kessa Vorn", { deathRating: 50, unconsciousness: 40 });
    await commitInput(rankInput, "99");
    await player.waitForWarning("Rank must be a whole number from 0 to 15, not “99”.");
    await expect.poll(() => rankInput.inputValue()).toBe("2");

    await commitInput(sheet.getByLabel("Damage", { exact: true }), "+5");
    await getButton(sheet, "Raise Damage").dblclick();
    await expectActorData(player, "Kessa Vorn", { damage: 7 });
    await commitInput(sheet.getByLabel("Karma", { exact: true }), "26");
    await player.waitForWarning("Karma must be a whole number from 0 to 25");

    await selectTab(sheet, "Gear");
    await getButton(sheet.locator(".ed-row", { hasText: "Hardened Leather" }), "Worn").click();
    await expectActorData(player, "Kessa Vorn", { physicalArmor: 1 });
    await commitInput(sheet.getByLabel("Gold"), "1,200");
    await expectText(sheet, "Worth 12,040 silver pieces");
    await getButton(sheet, "Remove Dagger").click();
    await player.prompt.waitFor();
    await player.page.keyboard.press("Escape");
    await expectCount(player.prompt, 0);
    await getButton(sheet, "Remove Buckler").click();
    await getButton(player.prompt, "Remove").click();
    await expectActorData(player, "Kessa Vorn", { physicalArmor: 0 });
    expect(await getItemNames(player, "Kessa Vorn", "weapon")).toContain("Dagger");

    await selectTab(sheet, "Notes");
    await sheet.getByLabel("Edit or save").click();
    await sheet.locator("textarea").fill("<p>Owes Odo <b>ten silver</b>.</p>");
    await sheet.getByLabel("Edit or save").click();
    await expectText(sheet.locator(".editor-content b"), "ten silver");
    await getButton(sheet.locator(".ed-history > li", { hasText: "Damage +5" }), "Undo").click();
    await expectActorData(player, "Kessa Vorn", { damage: 2 });
  });

  test(
    "an Active Effect's changes are never saved in source data",
    async ({ join, generation }) => {
      const gm = await join("gm");
      await gm.runInPage(async (coreGeneration) => {
        const change = { key: "system.bonuses.dex", value: "1" };
        const data =
          coreGeneration === 13
            ? { changes: [{ ...change, mode: 2 }] }
            : { system: { changes: [{ ...change, type: "add" }] } };
        await getActorByName("Odo Quill").update({ "system.attributes.dex": 13 });
        await getActorByName("Odo Quill").createEmbeddedDocuments("ActiveEffect", [{ name: "Quickened", ...data }]);
      }, generation);
      const sheet = await gm.openSheet("Odo Quill");
      await sheet.getByLabel("Edit attribute values").click();
      for (const name of ["Strength", "Toughness", "Perception", "Willpower", "Charisma"])
        await commitInput(sheet.getByLabel(`${name} before racial`), "12");
      await expectActorData(gm, "Odo Quill", { dex: { value: 14 }, cha: { value: 12 } });
      await getButton(sheet.locator(".ed-row", { hasText: "Quickened" }), "End").click();
      await expectActorData(gm, "Odo Quill", { dex: { value: 13 }, effects: [] });
    },
    { includeV13: true },
  );

  test("every item type's sheet renders with its confidence, and an owned item can be edited", async ({ join }) => {
    const gm = await join("gm");
    await (await gm.findPackEntry("Spells", "Earth Darts")).click();
    await expectText(
      gm.getWindow("Earth Darts"),
      "confirmed for first edition by one source",
      ": from a later edition.",
    );
    await closeWindow(gm.getWindow("Earth Darts"));
    const types = await gm.runInPage(async () => {
      const renderedKeys = new Set();
      for (const pack of game.packs.filter(
        ({ metadata }) => metadata.type === "Item" || metadata.name === "creatures",
      )) {
        for (const document of await pack.getDocuments()) {
          if (renderedKeys.has(document.type) && !document.system._source.marks.length) continue;
          if (renderedKeys.has(JSON.stringify([document.type, document.system.marks]))) continue;
          renderedKeys.add(document.type).add(JSON.stringify([document.type, document.system.marks]));
          await (await document.sheet.render({ force: true })).close();
        }
      }
      return [...renderedKeys].filter((key) => !key.startsWith("["));
    });
    expect(types).toHaveLength(14);

    const sheet = await gm.openSheet("Odo Quill");
    await selectTab(sheet, "Talents");
    await getButton(sheet, "New").first().click();
    const itemSheet = gm.getWindow("New Talent");
    await itemSheet.getByText("Automation and source").click();
    await getButton(itemSheet, "Add").click();
    await itemSheet.getByLabel("What", { exact: false }).first().selectOption("socialDefense");
    await commitInput(itemSheet.getByLabel("Plus this many"), "2");
    await expectActorData(gm, "Odo Quill", { socialDefense: 9 });
    await getButton(itemSheet, "Remove this row").click();
    await expectActorData(gm, "Odo Quill", { socialDefense: 7 });
  });

  test("user text is escaped on sheets, cards, tooltips and notifications", async ({ join }) => {
    const gm = await join("gm");
    const markup = `<img src=x onerror="document.title=1"> {{x}} [[1d6]] @path "'`;
    await gm.runInPage(async (name) => {
      const actor = getActorByName("Kessa Vorn");
      await actor.update({ name });
      await actor.items.getName("Taunt").update({ name });
      await actor.items.getName("Buckler").update({ name });
      await game.system.api.rollTalent(actor, "taunt");
      await game.system.api.awardLegend([actor], 5, name);
    }, markup);
    const sheet = await gm.openSheet("Kessa Vorn");
    await sheet.locator(".ed-stat", { hasText: "Physical Armor" }).hover();
    for (const locator of [gm.getCard(0), gm.getCard(1), sheet, gm.page.locator("#tooltip")])
      await expectText(locator, markup);
    await commitInput(sheet.getByLabel("Karma", { exact: true }), "<img src=x>");
    await gm.waitForWarning("<img src=x>");
    expect(await gm.page.locator('img[src="x"]').count()).toBe(0);
  });
});
