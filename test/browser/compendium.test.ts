import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { getProjectPath } from "../../tools/paths.ts";
import { CREATURE_PAGE, createSpellPage, createTalentPage } from "../support/sample-pages.ts";
import {
  getButton,
  closeWindow,
  expectCount,
  describeEachGeneration,
  expectText,
  selectTab,
} from "../support/browser-test.ts";

const AXE_SOURCE = readFileSync(getProjectPath("node_modules/axe-core/axe.min.js"), "utf8");
const MARKUP = '<img src=x onerror="alert(1)"> Roll [[1d6]] or [[/step 8]], see @UUID[Actor.aaaaaaaaaaaaaaaa]{this}.';

async function openCompendiumTool(client, title) {
  await client.openSidebarTab("Compendium");
  await getButton(client.page, title).click();
  return client.getWindow(title);
}

async function pasteText(gm, ...pages) {
  const window = await openCompendiumTool(gm, "Paste from your book");
  await window.getByRole("textbox").fill(pages.join("\n"));
  await expectText(window, "Read: ");
  return window;
}

const waitForNotification = (client, text) =>
  client.page.locator(".notification").filter({ hasText: text }).first().waitFor();
const getRow = (window, name) => window.locator(".ed-row").filter({ has: getButton(window.page(), name) });
const getItemData = (client, name, id) =>
  client.runInPage(
    ([actorName, contentId]) =>
      getActorByName(actorName)
        .items.find(({ system }) => system.contentId === contentId)
        ?.toObject().system,
    [name, id],
  );

/** Saves a screenshot in each theme, and asserts that `window` is accessible and has no overflow. */
async function checkAppearance(client, generation, name, window) {
  if (await client.runInPage(() => !globalThis.axe)) await client.runInPage(AXE_SOURCE);
  for (const theme of ["dark", "light"]) {
    await client.runInPage((themeName) => void (document.body.className = `theme-${themeName}`), theme);
    await window.screenshot({ path: getProjectPath("screenshots", `v${generation}-${theme}-compendium-${name}.png`) });
    const problems = await window.evaluate(async (element) => [
      ...(await axe.run(element, { resultTypes: ["violations"] })).violations
        .filter(({ impact }) => /serious|critical/.test(impact))
        .map(({ id, nodes }) => id + nodes[0].html),
      ...[...element.querySelectorAll(".ed, .ed-list")]
        .filter((container) => container.scrollWidth > container.clientWidth + 1)
        .map(({ className }) => className),
    ]);
    expect.soft(problems, name).toEqual([]);
  }
}

/** A mock of Babele: translates names in indexes and documents, and stores the registered mapping in `mapping`. */
function mockBabele() {
  Hooks.once("init", () =>
    Hooks.callAll("babele.init", { registerMapping: (mapping) => (globalThis.mapping = mapping) }),
  );
  Hooks.on("preview.packRecords", (_pack, records) => {
    for (const record of records) record.name = [...record.name].reverse().join("");
  });
}

describeEachGeneration((test) => {
  test("pasted text is previewed before import, and creates corrections that can be reverted", async ({
    join,
    generation,
  }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    const before = await getItemData(player, "Kessa Vorn", "avoid-blow");
    const getWorldState = () =>
      gm.runInPage(() => [game.actors.size, game.items.size, game.settings.get("earthdawn1e", "corrections")]);
    const initialState = await getWorldState();
    const window = await pasteText(
      gm,
      "A word before we begin.\n",
      createTalentPage("Avoid Blow", { text: MARKUP }),
      createTalentPage("Low Note", { disciplines: "Archer, Bellringer" }),
      "Wizard Spells\nCircle 1",
      createSpellPage("Mind Dagger"),
      CREATURE_PAGE,
      CREATURE_PAGE.replace("SILT CREEPER", "Bent Copy").replace("3,400", "3.400"),
    );
    await expectText(
      window,
      "Read: 5 · To check: 1 · Cannot be imported: 1",
      "“3.400”",
      "“Bellringer”",
      `Strain ${before.strain} → 3`,
      "A word before",
    );
    await getButton(window.locator(".ed-review").first(), /^Line/).click();
    const getTextAtCaret = () =>
      window
        .getByRole("textbox")
        .evaluate((textbox) => textbox.value.slice(textbox.selectionStart, textbox.selectionStart + 9));
    await expect.poll(getTextAtCaret).toBe("Bent Copy");
    await checkAppearance(gm, generation, "paste", window);
    expect(await getWorldState()).toEqual(initialState);
    await getButton(window, "Import (4)").dblclick();
    await waitForNotification(gm, "Entries imported: 4");
    // The GM is offered a refresh of the characters that own those items, and can decline it.
    await expectText(gm.getWindow("Refresh from compendium"), "Avoid Blow", "Kessa Vorn");
    await closeWindow(gm.getWindow("Refresh from compendium"));
    await expectCount(window.locator(".ed-review"), 1);
    expect((await getWorldState()).slice(0, 2)).toEqual([initialState[0] + 1, initialState[1] + 1]);
    expect(await gm.getActorData("Silt Creeper")).toMatchObject({
      legendAward: 3400,
      deathRating: 44,
      unconsciousness: null,
    });

    // Character creation uses the correction, and so does a player after a reload.
    await gm.runInPage(() =>
      game.system.api.createCharacter({
        name: "Ilse",
        discipline: "wizard",
        talents: { "avoid-blow": 2 },
        spells: ["mind-dagger"],
      }),
    );
    expect(await getItemData(gm, "Ilse", "avoid-blow")).toMatchObject({
      rank: 2,
      strain: 3,
      rules: before.rules,
      summary: before.summary,
    });
    expect(await getItemData(gm, "Ilse", "mind-dagger")).toMatchObject({
      threads: 3,
      use: "damage",
      effect: { bonus: 7 },
    });
    await player.reloadPage();
    const sheet = await player.openSheet("Kessa Vorn");
    await (await player.findPackEntry("Spells", "Mind Dagger")).dragTo(sheet.locator(".ed-banner"));
    await expect.poll(() => getItemData(player, "Kessa Vorn", "mind-dagger")).toMatchObject({ threads: 3 });
    await closeWindow(player.getWindow("Spells"));

    // Owned items change only on a refresh, which keeps their ranks and the owner's edits.
    expect(await getItemData(player, "Kessa Vorn", "avoid-blow")).toEqual(before);
    await player.runInPage(() =>
      getActorByName("Kessa Vorn")
        .items.getName("Taunt")
        .update({ name: "Jeer", system: { strain: 9 } }),
    );
    await player.runInPage(() =>
      getActorByName("Kessa Vorn")
        .items.getName("Riposte")
        .update({ system: { strain: 9, description: "<p>Mine</p>" } }),
    );
    await selectTab(sheet, "Notes");
    await getButton(sheet, "Refresh from compendium").click();
    const refreshWindow = player.getWindow("Refresh from compendium");
    await expectText(refreshWindow, `Strain ${before.strain} → 3`, "changed on purpose");
    await checkAppearance(player, generation, "refresh", refreshWindow);
    await getButton(refreshWindow, /^Refresh \(/).click();
    await waitForNotification(player, "Items refreshed");
    expect(await getItemData(player, "Kessa Vorn", "avoid-blow")).toMatchObject({
      rank: before.rank,
      switched: before.switched,
      strain: 3,
    });
    expect(await getItemData(player, "Kessa Vorn", "riposte")).toMatchObject({ strain: 2, description: "<p>Mine</p>" });
    expect(await getItemData(player, "Kessa Vorn", "taunt")).toMatchObject({ strain: 9 });

    await selectTab(sheet, "Talents");
    await getButton(sheet, "Avoid Blow").click();
    const prose = player.getWindow("Avoid Blow").locator(".ed-rich-text");
    expect((await prose.textContent()).replaceAll("\u2060", "")).toContain(MARKUP);
    await expectCount(prose.locator("p :is(img, a, button)"), 0);

    await window.getByRole("textbox").fill("");
    await expectText(window, "Corrections from your book");
    await checkAppearance(gm, generation, "corrections", window);
    await getButton(window, "Take back: Avoid Blow").click();
    await getButton(gm.prompt, "Take back").click();
    await expectCount(window.locator(".ed-row"), 1);
    await gm.runInPage(() => game.system.api.createCharacter({ name: "Joss", talents: { "avoid-blow": 1 } }));
    expect(await getItemData(gm, "Joss", "avoid-blow")).toMatchObject({ strain: before.strain, description: "" });
  });

  test("the compendium browser filters, supports dragging to a sheet, and respects a player's permissions", async ({
    join,
    generation,
  }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await gm.runInPage(async () => {
      await Item.createDocuments(
        [0, 1, 2].map((level) => ({ name: `Zither <b>${level}`, type: "gear", ownership: { default: level } })),
      );
      await game.settings.set("earthdawn1e", "corrections", {
        "spell/mind-dagger": { figures: { circle: 9 }, description: "<p>Ours</p>" },
      });
    });
    const sheet = await player.openSheet("Kessa Vorn");
    const [gmBrowser, browser] = [
      await openCompendiumTool(gm, "Browse content"),
      await openCompendiumTool(player, "Browse content"),
    ];
    await expectCount(getButton(player.page, "Paste from your book"), 0);
    const getResultNames = (window) => window.locator("[data-action=openDocument]").allTextContents();
    const expectSearchResults = async (window, text, expected) => {
      await window.getByLabel("Search").fill(text);
      await expect.poll(() => getResultNames(window)).toEqual(expected);
    };
    await expectSearchResults(gmBrowser, "zither", ["Zither <b>0", "Zither <b>1", "Zither <b>2"]);
    await expectSearchResults(browser, "zither", ["Zither <b>2"]);
    await gm.runInPage(() => game.items.getName("Zither <b>2").update({ ownership: { default: 0 } }));
    await expectText(browser, "Nothing fits");
    await gmBrowser.getByLabel("Search").fill("espagra");
    await expectCount(getRow(gmBrowser, "Espagra"), 2);
    await checkAppearance(gm, generation, "gm", gmBrowser);
    await browser.getByLabel("Search").fill("espagra");
    await expectCount(getRow(browser, "Espagra"), 0);
    expect(await browser.getByLabel("Kind").textContent()).not.toContain("Creature");

    await browser.getByLabel("Search").fill("mind dagger");
    await browser.getByLabel("Circle").selectOption("9");
    await expectText(browser, "1 found", "Wizard 9", "Your book");
    await getButton(browser, "Mind Dagger").click();
    await expectText(player.getWindow("Mind Dagger"), "Ours");
    await closeWindow(player.getWindow("Mind Dagger"));
    await browser.getByLabel("Circle").selectOption("");
    await browser.getByLabel("Search").fill("");
    await browser.getByLabel("Kind").selectOption("talent");
    await expectCount(browser.locator(".ed-row"), 40);
    await checkAppearance(player, generation, "browser", browser);
    await getButton(browser, "Show more").click();
    await expectCount(browser.locator(".ed-row"), 120);

    await browser.getByLabel("Kind").selectOption("skill");
    await browser.getByLabel("My character can learn this").check();
    await browser.evaluate((element) => Object.assign(element.style, { left: "0", width: "0" }));
    await checkAppearance(player, generation, "narrow", browser);
    const [dragged, added] = await getResultNames(browser);
    await getButton(browser, dragged).dragTo(sheet.locator(".ed-banner"));
    await expectCount(getRow(browser, dragged), 0);
    await getButton(browser, `Add ${added} to Kessa Vorn`).press("Enter");
    await expectCount(getRow(browser, added), 0);
    expect(await player.runInPage(() => getActorByName("Kessa Vorn").items.map(({ name }) => name))).toEqual(
      expect.arrayContaining([dragged, added]),
    );
  });

  test("a correction applies to advancement, grimoires and imports, and every item type can be refreshed", async ({
    join,
  }) => {
    const gm = await join("gm");
    await gm.runInPage(async () => {
      const { api } = game.system;
      const actor = await api.createCharacter({ name: "Ilse", discipline: "thief" });
      await api.awardLegend([actor], 500);
      await Item.create({ name: "Low Note", type: "talent", system: { rank: 2, description: "<p>Mine.</p>" } });
      // One item of each type with only its content id, so that every field is out of date.
      const packItems = (
        await Promise.all(
          game.packs.filter(({ metadata }) => metadata.type === "Item").map((pack) => pack.getDocuments()),
        )
      ).flat();
      const sampleItems = [...new Map(packItems.map((item) => [item.type, item])).values()];
      const emptyItems = sampleItems.map(({ name, type, system }) => ({
        name,
        type,
        system: { contentId: system.contentId, confidence: "recalled" },
      }));
      const { system: data } = packItems.find(({ name }) => name === "Mind Dagger").toObject();
      const spells = [
        { type: "spell", id: "mind-dagger", contentId: "mind-dagger", name: "Mind Dagger", img: "", data },
      ];
      await Actor.create({
        name: "Bare",
        type: "character",
        items: [...emptyItems, { name: "Notebook", type: "grimoire", system: { spells } }],
      });
    });
    const window = await pasteText(
      gm,
      createTalentPage("Lock Pick"),
      createTalentPage("Low Note"),
      createSpellPage("Mind Dagger"),
    );
    await expectText(window, "Updates your world's entry");
    await getButton(window, "Import (3)").click();
    await waitForNotification(gm, "Entries imported: 3");
    await closeWindow(gm.getWindow("Refresh from compendium"));
    expect(await gm.runInPage(() => game.items.getName("Low Note").toObject().system)).toMatchObject({
      rank: 2,
      strain: 3,
      description: "<p>Mine.</p><p>The adept hums a low note.</p>",
    });
    const importedThreads = await gm.runInPage(async () => {
      await game.system.api.raiseTalent(getActorByName("Ilse"), "lock-pick");
      const pack = game.packs.get("earthdawn1e.spells");
      const source = await pack.getDocument(pack.index.getName("Mind Dagger")._id);
      return (await Item.create(game.items.fromCompendium(source))).system.threads;
    });
    expect([importedThreads, await getItemData(gm, "Ilse", "lock-pick")]).toMatchObject([3, { rank: 1, strain: 3 }]);

    await getButton(window, "Refresh characters").click();
    await getButton(gm.getWindow("Refresh from compendium"), /^Refresh \(/).click();
    await waitForNotification(gm, "Items refreshed");
    expect(
      await gm.runInPage(() => getActorByName("Bare").items.getName("Notebook").system.spells[0].data.threads),
    ).toBe(3);
    const { circles } = await getItemData(gm, "Ilse", "thief");
    expect(circles[0].talents).toContainEqual(expect.objectContaining({ id: "lock-pick", discipline: false }));
    await getButton(window, "Refresh characters").click();
    await waitForNotification(gm, "Everything is up to date");
  });

  test("a refresh updates the summary and note, unless the owner has edited them", async ({ join }) => {
    const gm = await join("gm");
    await gm.runInPage(async () => {
      const system = { contentId: "low-note", summary: "Old summary", note: "Old note" };
      await Item.create({ name: "Low Note", type: "talent", system });
      for (const name of ["Ilse", "Joss"]) await game.system.api.createCharacter({ name, talents: { "low-note": 1 } });
      await getActorByName("Joss").items.getName("Low Note").update({ "system.note": "Ask Sam" });
    });
    const window = await openCompendiumTool(gm, "Paste from your book");
    for (const [strain, word] of ["New", "Newer"].entries()) {
      const system = { strain, summary: `${word} summary`, note: `${word} note` };
      await gm.runInPage((changes) => game.items.getName("Low Note").update({ system: changes }), system);
      await getButton(window, "Refresh characters").click();
      await getButton(gm.getWindow("Refresh from compendium"), /^Refresh \(/).click();
      await gm.getWindow("Refresh from compendium").waitFor({ state: "detached" });
      expect(await getItemData(gm, "Ilse", "low-note")).toMatchObject(system);
      expect(await getItemData(gm, "Joss", "low-note")).toMatchObject({ ...system, note: "Ask Sam" });
    }
  });

  test("importStatBlock creates all creatures or none, and shows progress on a long import", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    const getImportError = (client, text) =>
      client.runInPage((input) => getRejectionMessage(game.system.api.importStatBlock(input)), text);
    const actorCount = await gm.runInPage(() => game.actors.size);
    expect(await getImportError(player, CREATURE_PAGE)).toContain("not allowed");
    expect(await getImportError(gm, CREATURE_PAGE + CREATURE_PAGE.replace("TOU: 8", "TOU: B"))).toMatch(
      /Line 25.*Toughness/,
    );
    expect(await getImportError(gm, createTalentPage("Low Note"))).toContain("not a creature");
    expect(await getImportError(gm, undefined)).toContain("No creature");
    expect(await gm.runInPage(() => getRejectionMessage(game.system.api.importStatBlock("x".repeat(3e6))))).toContain(
      "2 MB",
    );
    const window = await openCompendiumTool(gm, "Paste from your book");
    const isPasteAccepted = await window.getByRole("textbox").evaluate((textbox) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "x".repeat(3e6));
      return textbox.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    });
    expect(isPasteAccepted).toBe(false);
    await expectText(window, "more than 2 MB");
    expect(await gm.runInPage(() => game.actors.size)).toBe(actorCount);

    const [dexteritySteps, progressValueCount] = await gm.runInPage(async (text) => {
      const progressValues = new Set();
      Hooks.on("createActor", () => progressValues.add(document.querySelector(".notification progress").value));
      return [
        (await game.system.api.importStatBlock(text)).map((actor) => actor.getRollData().dex.step),
        progressValues.size,
      ];
    }, CREATURE_PAGE.repeat(60));
    expect([dexteritySteps, progressValueCount]).toEqual([Array(60).fill(6), 3]);
  });

  test("rules work with packs whose names are translated", async ({ join }) => {
    const [untranslatedPlayer, gm] = [await join("player1"), await join("gm", { modules: { babele: mockBabele } })];
    expect(await gm.runInPage(() => mapping.Item)).toMatchObject({
      summary: "system.summary",
      description: "system.description",
    });
    const window = await pasteText(gm, createTalentPage("Avoid Blow"), createTalentPage("tnuaT"));
    await getButton(window, "Import (2)").click();
    await waitForNotification(gm, "Entries imported: 2");
    await closeWindow(gm.getWindow("Refresh from compendium"));
    await closeWindow(window);

    const results = await gm.runInPage(async () => {
      const { api } = game.system;
      const talents = {
        durability: 2,
        "spell-matrix": [1],
        spellcasting: 2,
        "thread-weaving": 1,
        taunt: 1,
        "avoid-blow": 1,
      };
      const actor = await api.createCharacter({
        name: "Ilse",
        race: "human",
        discipline: "wizard",
        circle: 2,
        talents,
        spells: ["mind-dagger"],
      });
      await api.awardLegend([actor], 1000);
      await api.raiseTalent(actor, "karma-ritual");
      await api.attune(actor, "mind-dagger");
      await api.cast(actor, "mind-dagger", { difficulty: 5 });
      return [actor.items.getName("gnitsacllepS").system.rank, game.items.size];
    });
    expect(results).toEqual([2, await untranslatedPlayer.runInPage(() => game.items.size)]);
    expect(await untranslatedPlayer.getActorData("Ilse")).toMatchObject({
      deathRating: 31 + 2 * 4,
      talents: { "karma-ritual": { rank: 1 }, versatility: { rank: 0 } },
    });
    for (const id of ["taunt", "avoid-blow"])
      expect(await getItemData(untranslatedPlayer, "Ilse", id)).toMatchObject({ strain: 3 });

    const browser = await openCompendiumTool(gm, "Browse content");
    await browser.locator("[name=discipline]").selectOption({ label: "draziW" });
    for (const text of ["reggaD", "mind dagger"]) {
      await browser.getByLabel("Search").fill(text);
      await getRow(browser, "reggaD dniM").waitFor();
    }
  });
});
