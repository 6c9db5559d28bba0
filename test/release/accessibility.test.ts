// @module-tag release
import { checkAppearance as checkWindowAppearance } from "../support/visual-checks.ts";
import {
  getButton,
  closeWindow,
  expectCount,
  describeEachGeneration,
  expectText,
  selectTab,
} from "../support/browser-test.ts";
import { equipWizard } from "../support/wizard.ts";

/** Opens every window in both themes, checks it with axe-core, and saves a screenshot in screenshots/. */

describeEachGeneration((test) => {
  for (const theme of ["light", "dark"]) {
    test(`every window is accessible and has no overflow in the ${theme} theme`, async ({ join, generation }) => {
      const [gm, player] = [await join("gm", { theme }), await join("player1", { theme })];
      const checkAppearance = (name, window) => checkWindowAppearance(`v${generation}-${theme}-${name}`, window);

      await gm.runInPage(() =>
        game.system.api.awardLegend(canvas.tokens.placeables.slice(0, 4), 1200, "Opened the lost kaer"),
      );
      const sheet = await player.openSheet("Kessa Vorn");
      await player.targetToken("Bog Gob 1");
      await getButton(sheet, /^Roll Broadsword.*step/).click({ modifiers: ["Shift"] });
      await player.prompt.getByLabel("Difficulty").fill("9");
      await checkAppearance("roll", player.prompt);
      await player.queueDice("10/10 2/10 3/6 4/6", "6/10 3/8");
      await gm.queueDice("1/12");
      await getButton(player.prompt, "Roll with Karma").click();
      await getButton(player.getCard(1), /^Damage/).click();
      await getButton(gm.getCard(2), "Apply").click();
      await gm.getCard(3).waitFor();
      await checkAppearance("cards", gm.page.locator("#sidebar"));

      await gm.runInPage(() => game.system.api.applyDamage(getActorByName("Kessa Vorn"), { amount: 13 }));
      for (const name of ["Play", "Talents", "Gear", "Advance", "Legend", "Notes"]) {
        await selectTab(sheet, name);
        await checkAppearance(`character-${name.toLowerCase()}`, sheet);
      }

      const creatureSheet = await gm.openSheet("Bog Gob 1");
      await checkAppearance("creature", creatureSheet);
      await selectTab(creatureSheet, "Edit");
      await checkAppearance("creature-edit", creatureSheet);
      await closeWindow(creatureSheet);
      const wizardSheet = await gm.openSheet("Odo Quill");
      await selectTab(wizardSheet, "Magic");
      await wizardSheet.evaluate((element) => (element.style.width = "0"));
      await checkAppearance("character-narrow", wizardSheet);
      await closeWindow(wizardSheet);

      await getButton(gm.page, "Award Legend Points").click();
      await checkAppearance("award", gm.prompt);
      await closeWindow(gm.prompt);
      for (const [pack, name] of [
        ["Disciplines", "Wizard"],
        ["Races", "Windling"],
      ]) {
        await (await gm.findPackEntry(pack, name)).click();
        await checkAppearance(pack.toLowerCase(), gm.getWindow(name));
        for (const title of [name, pack]) await closeWindow(gm.getWindow(title));
      }
      await selectTab(sheet, "Talents");
      await getButton(sheet, "Taunt").click();
      await player.getWindow("Taunt").getByText("Automation and source").click();
      await checkAppearance("talent", player.getWindow("Taunt"));
      await closeWindow(player.getWindow("Taunt"));
      await selectTab(sheet, "Advance");
      await getButton(sheet, /^Legends and Heroes/).click();
      await checkAppearance("purchase", player.prompt);

      await equipWizard(gm);
      const casterSheet = await gm.openSheet("Odo Quill");
      await selectTab(casterSheet, "Magic");
      await gm.targetToken("Bog Gob 2");
      await gm.queueDice("5/10 4/6", "7/8 5/8", "4/10 3/6", "5/8 4/6");
      for (const name of ["Attune: Twin Lash", "Cast raw: Mind Dagger"]) await getButton(casterSheet, name).click();
      await expectText(gm.getCard(-1), "Raw magic");
      await getButton(casterSheet, "Cast raw: Dispel Magic").click();
      await expectText(casterSheet, "Under way");
      await checkAppearance("character-magic", casterSheet);
      await checkAppearance("cards-magic", gm.page.locator("#sidebar"));
      await getButton(casterSheet, "Ash Staff").click();
      await checkAppearance("thread-item", gm.getWindow("Ash Staff"));
      await gm.getWindow("Ash Staff").getByLabel("Revealed").check();
      for (const window of [gm.getWindow("Ash Staff"), casterSheet]) await closeWindow(window);

      const caster = await join("player2", { theme });
      const ownerSheet = await caster.openSheet("Odo Quill");
      await selectTab(ownerSheet, "Magic");
      await (
        await caster.findPackEntry("Spells", "Astral Shield")
      ).dragTo(ownerSheet.locator("[data-spell-container-id]").last());
      await closeWindow(caster.getWindow("Spells"));
      await getButton(ownerSheet, "Cast: Astral Shield").waitFor();
      await checkAppearance("player-magic", ownerSheet);
      for (const name of ["Ash Staff", "Grimoire"]) {
        await getButton(ownerSheet, name).click();
        await checkAppearance(`player-${name.toLowerCase().replace(" ", "-")}`, caster.getWindow(name));
        await closeWindow(caster.getWindow(name));
      }

      await gm.runInPage(async () => {
        const largeActor = await game.system.api.createCharacter({
          name: "Thystonius Everbright of the Floating City",
          race: "windling",
          discipline: "warrior",
          circle: 8,
        });
        for (const name of ["talents", "equipment"]) {
          const items = (await game.packs.get(`earthdawn1e.${name}`).getDocuments()).slice(0, 24);
          await largeActor.createEmbeddedDocuments(
            "Item",
            items.map((item) => ({
              ...item.toObject(),
              system: { ...item.toObject().system, ...(name === "talents" && { rank: 12 }) },
            })),
          );
        }
        for (const status of ["harried", "knockedDown", "darkness"]) await largeActor.toggleStatusEffect(status);
        await largeActor.sheet.render({ force: true });
      });
      const largeSheet = gm.page.locator(".ed-character");
      await checkAppearance("crowded-play", largeSheet);
      await selectTab(largeSheet, "Talents");
      await largeSheet.evaluate((element) => (element.style.width = "0"));
      await checkAppearance("crowded-narrow", largeSheet);
      await largeSheet.getByLabel("Search this tab").pressSequentially(" AVOID b");
      await expectCount(largeSheet.locator(".ed-row"), 1);
      await closeWindow(largeSheet);

      await gm.runInPage(() =>
        game.actors
          .getName("Ilvane")
          .update({ "ownership.default": 2 })
          .then(() => null),
      );
      const observedSheet = await caster.openSheet("Ilvane");
      await selectTab(observedSheet, "Gear");
      await checkAppearance("observed", observedSheet);
      await expectCount(observedSheet.locator(".ed-empty, .ed-icon").filter({ visible: true }), 0);

      await gm.openSidebarTab("Actors");
      await getButton(gm.page, "New Adept").click();
      await checkAppearance("character-blank", gm.getWindow("New Adept"));
      await getButton(gm.page, "Create character").click();
      const creationWindow = gm.page.locator(".ed-creation");
      for (const name of ["Dwarf", "Nethermancer"]) await getButton(creationWindow, name).click();
      for (const name of ["Origin", "Attributes", "Talents", "Spells", "Skills", "Gear"]) {
        await selectTab(creationWindow, name);
        if (name !== "Origin") await creationWindow.locator("[data-action=suggest]").click();
        await checkAppearance(`creation-${name.toLowerCase()}`, creationWindow);
      }
    });
  }
});
