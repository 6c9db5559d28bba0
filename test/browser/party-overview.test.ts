import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { getProjectPath } from "../../tools/paths.ts";
import {
  expectActorData,
  getButton,
  closeWindow,
  expectCount,
  describeEachGeneration,
  expectText,
} from "../support/browser-test.ts";
import { equipWizard } from "../support/wizard.ts";

const AXE_SOURCE = readFileSync(getProjectPath("node_modules/axe-core/axe.min.js"), "utf8");

async function openPartyOverview(gm, ...uncheckedNames) {
  await getButton(gm.page, "Party desk").click();
  const overview = gm.page.locator(".ed-party-overview");
  await overview.waitFor();
  for (const name of uncheckedNames) await overview.getByRole("checkbox", { name }).uncheck();
  return overview;
}

async function requestTest(gm, overview, { test, difficulty = "", results = "Open", note = "" }) {
  await getButton(overview, "Ask for a test").click();
  await gm.prompt.locator("[name=test]").selectOption({ label: test });
  await gm.prompt.getByLabel("Results").selectOption({ label: results });
  await gm.prompt.getByLabel("Difficulty").fill(difficulty);
  await gm.prompt.getByLabel("Note for the players").fill(note);
  await getButton(gm.prompt, "Ask").click();
}

const getMemberRow = (overview, name) => overview.locator(".ed-party-member").filter({ hasText: name });
const getRequestRow = (client, name) => client.getCard(0).getByRole("group", { name });
const getVisibleCards = (client) => client.page.locator("#chat-log .chat-message:visible");
const getPurses = (client, ...names) =>
  client.runInPage(
    (actorNames) =>
      actorNames.map((name) => getActorByName(name).system.purse).map((purse) => [purse.silver, purse.copper]),
    names,
  );

/** Starts a combat with every first-edition token in it. */
const startCombat = (gm) =>
  gm.runInPage(async () => {
    const combat = await Combat.create({});
    const combatants = canvas.scene.tokens
      .filter(({ actor }) => "ledger" in actor.system)
      .map(({ id, actorId }) => ({
        tokenId: id,
        sceneId: canvas.scene.id,
        actorId,
      }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.startCombat();
  });

describeEachGeneration((test) => {
  test("the party overview updates with its actors, and starts a new day for the selected ones", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await expectCount(getButton(player.page, "Party desk"), 0);
    expect(
      await gm.runInPage(() =>
        performance.getEntriesByType("resource").some(({ name }) => /party-overview-window/.test(name)),
      ),
    ).toBe(false);
    const overview = await openPartyOverview(gm, "Odo Quill");
    await expectText(
      getMemberRow(overview, "Kessa Vorn"),
      "Swordmaster 2",
      "Damage 0",
      "8/25",
      "Circle 3: 1,700 Legend short",
    );

    await player.runInPage(async () => {
      await game.system.api.applyDamage(getActorByName("Kessa Vorn"), { amount: 5, armor: "none" });
      await getActorByName("Kessa Vorn").toggleStatusEffect("harried");
      await getActorByName("Ilvane").update({ name: "<b>{{x}}</b>" });
    });
    await expectText(getMemberRow(overview, "Kessa Vorn"), "Damage 5", "Harried");
    await expectText(overview.locator(".ed-party-member").first(), "<b>{{x}}</b>");
    await gm.runInPage(async () => {
      await game.system.api.awardLegend(getActorByName("Kessa Vorn"), 3000);
      await game.system.api.attune(getActorByName("Odo Quill"), "mind-dagger");
      await getActorByName("New Adept").delete();
    });
    await expectText(getMemberRow(overview, "Kessa Vorn"), "3,000 Legend", "affordable, for 1,700");
    await expectText(getMemberRow(overview, "Odo Quill"), "Mind Dagger");
    await expectText(overview, "3 of 4 chosen");

    await getButton(overview, "New day").click();
    await getButton(gm.prompt, "New day").click();
    await expectText(player.getCard(-1), "New day", "Kessa Vorn");
    const getDayCounts = () => ["Kessa Vorn", "Odo Quill"].map((name) => getActorByName(name).system.play.days);
    expect(await gm.runInPage(getDayCounts)).toEqual([1, 0]);
    await getButton(overview, "Odo Quill").press("Enter");
    await gm.page.locator(".ed-sheet").waitFor();
  });

  test("an open request collects one roll per character on one card", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    const overview = await openPartyOverview(gm, "New Adept", "Odo Quill");
    await requestTest(gm, overview, { test: "Melee Weapons", difficulty: "９", note: "<i>[[1d6]]</i>" });
    await closeWindow(overview);
    await expectText(player.getCard(0), "Melee Weapons Test", "against 9", "<i>[[1d6]]</i>");
    await expectCount(getRequestRow(player, "Borrun Ashhand").getByRole("button"), 0);

    await player.queueDice("5/10 4/6 3/6");
    await getButton(getRequestRow(player, "Kessa Vorn"), "+ Karma").dblclick();
    await expectText(getRequestRow(gm, "Kessa Vorn"), "12", "Average", "1 Karma");
    await expectActorData(gm, "Kessa Vorn", { karma: { value: 7 } });

    // The player and the GM roll for Ilvane at the same moment.
    const getRollButton = (client) => getButton(getRequestRow(client, "Ilvane"), /^Roll/).elementHandle();
    await Promise.all(
      [await getRollButton(gm), await getRollButton(player)].map((handle) =>
        handle.evaluate((element) => element.click()),
      ),
    );
    await gm.queueDice("2/10 1/6");
    await expectText(getRequestRow(player, "Ilvane"), "Step");
    await getButton(gm.getCard(0), "Roll for the rest").click();
    await expectText(player.getCard(0), "Successes:", "of 3");
    expect([await gm.getMessageCount(), await getVisibleCards(player).count()]).toEqual([4, 1]);

    // A player who undoes their own roll cannot roll again. Only the GM can repeat the request.
    await player.runInPage(() => game.system.api.undo(game.messages.contents[1]));
    await player.reloadPage();
    await expectText(getRequestRow(player, "Kessa Vorn"), "Undone");
    await expectCount(player.getCard(0).getByRole("button"), 0);
    await getButton(gm.getCard(0), "Undo, and ask Kessa Vorn again").click();
    await gm.runInPage(() => getActorByName("Kessa Vorn").toggleStatusEffect("unconscious"));
    await expectText(getRequestRow(player, "Kessa Vorn"), "Unconscious");
    await gm.runInPage(() => getActorByName("Kessa Vorn").toggleStatusEffect("unconscious"));
    await player.queueDice("5/10 4/6 3/6");
    await getButton(getRequestRow(player, "Kessa Vorn"), "+ Karma").click();
    await expectText(getRequestRow(gm, "Kessa Vorn"), "Average");

    await getButton(gm.getCard(0), "Change").click();
    await gm.prompt.getByLabel("Difficulty").fill("13");
    await getButton(gm.prompt, "Save").click();
    await expectText(getRequestRow(player, "Kessa Vorn"), "Failure");
    await getButton(gm.getCard(0), "Undo").click();
    await expectText(player.getCard(0).locator("header"), "Undone");
    await expectActorData(gm, "Kessa Vorn", { karma: { value: 8 } });
  });

  test("a blind request shows a player nothing until the GM reveals it", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    const overview = await openPartyOverview(gm, "New Adept");
    await requestTest(gm, overview, { test: "Perception", difficulty: "37", results: "Blind" });
    await player.queueDice("8/8 8/8 8/8 8/8 8/8 1/8");
    await getButton(getRequestRow(player, "Kessa Vorn"), /^Roll/).click();
    await expectText(getRequestRow(gm, "Kessa Vorn"), "41", "Average");
    await getButton(gm.getCard(0), "Roll for the rest").click();
    await expectCount(player.getCard(0).getByText("Rolled"), 4);
    await player.reloadPage();
    await expectCount(player.getCard(0).getByText("Rolled"), 4);
    const chatHtml = await player.page.locator("#chat-log").innerHTML();
    expect(chatHtml).not.toMatch(/\b(41|37)\b|Average|Failure|Poor|Successes|D8/);

    await getButton(gm.getCard(0), "Change").click();
    await gm.prompt.getByLabel("Show the results to everyone").check();
    await getButton(gm.prompt, "Save").click();
    await expectText(player.getCard(0), "against 37", "41", "Successes:");
  });

  test("silver from loot or a purse is split to the copper and can be undone, with no canvas", async ({ join }) => {
    const gm = await join("gm", { canvas: "off" });
    await gm.openSidebarTab("Actors");
    await getButton(gm.page.locator("#sidebar"), "Party desk").click();
    await gm.openSidebarTab("Chat");
    const overview = gm.page.locator(".ed-party-overview");
    await overview.getByRole("checkbox", { name: "Everyone" }).uncheck();
    await expectText(overview, "0 of 5 chosen");
    const recipients = ["Borrun Ashhand", "Ilvane", "Kessa Vorn"];
    for (const name of recipients) await overview.getByRole("checkbox", { name }).check();
    await gm.runInPage(() => getActorByName("Ilvane").update({ "system.purse.silver": 5 }));
    await getButton(overview, "Split silver").click();
    await gm.prompt.getByLabel("Silver").fill("1,000");
    await expectText(gm.prompt, "1,000 among 3 is 333.3 each. Odd coppers, to the poorest: 1.");
    await getButton(gm.prompt, "Split").dblclick();
    await expectText(gm.getCard(0), "+333.4 silver");
    expect(await getPurses(gm, ...recipients)).toEqual([
      [373, 3],
      [338, 4],
      [373, 3],
    ]);

    await getButton(overview, "Split silver").click();
    await gm.prompt.getByLabel("From").selectOption({ label: "Kessa Vorn" });
    await gm.prompt.locator("[name=amount]").fill("400");
    await expectText(gm.prompt.getByRole("alert"), "Kessa Vorn has 373.3 silver and needs 400.");
    await gm.prompt.locator("[name=amount]").fill("300");
    await getButton(gm.prompt, "Split").click();
    await expectText(gm.getCard(1), "−200 silver");
    await getButton(gm.getCard(0), "Undo").click();
    await gm.waitForWarning("Kessa Vorn has 173.3 silver and needs 333.3.");
    for (const index of [1, 0]) {
      await getButton(gm.getCard(index), "Undo").click();
      await expectText(gm.getCard(index).locator("header"), "Undone");
    }
    await expect
      .poll(() => getPurses(gm, ...recipients))
      .toEqual([
        [40, 0],
        [5, 0],
        [40, 0],
      ]);
  });

  test("an award is suggested from the Circle, and from a combat that has been deleted with its tokens", async ({
    join,
  }) => {
    const gm = await join("gm");
    await startCombat(gm);
    const legendValues = await gm.runInPage(async () => {
      await game.system.api.applyDamage(getActorByName("Bog Gob 1"), { amount: 99 });
      await canvas.scene.tokens.getName("Bog Gob 1").delete();
      await game.combat.combatants.getName("Bog Gob 2").update({ defeated: true });
      await getActorByName("Odo Quill").toggleStatusEffect("unconscious");
      await canvas.scene.tokens.getName("Bog Gob 3").update({ disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY });
      await getActorByName("Bog Gob 3").toggleStatusEffect("dead");
      await game.combat.delete();
      await canvas.scene.tokens.getName("Bog Gob 2").delete();
      return ["Bog Gob 3", "Espagra"].map((name) => getActorByName(name).getRollData().legendAward);
    });
    const [gobValue, espagraValue] = legendValues;
    await expect.poll(() => gm.runInPage(() => game.settings.get("earthdawn1e", "fights")[0].ended)).toBe(true);
    await gm.reloadPage();
    await getButton(await openPartyOverview(gm, "New Adept"), "Award Legend").click();
    const { prompt } = gm;
    await expectText(prompt, "Suggested for Circle 1", "5 ÷ 4", "later edition", `2 × ${gobValue} = ${2 * gobValue}`);
    await getButton(prompt, "50 each").click();
    await expectText(prompt, "Ilvane +50");
    await prompt.getByRole("checkbox", { name: "Espagra" }).check();
    await getButton(prompt, `${2 * gobValue + espagraValue} shared`).click();
    await prompt.getByLabel("Extra for Ilvane").fill("10");
    await getButton(prompt, "Award").click();
    await expectText(gm.getCard(-1), "Opponents defeated");
    await expectActorData(gm, "Ilvane", { legend: { total: Math.floor((2 * gobValue + espagraValue) / 4) + 10 } });
    await gm.sendChat("/legend");
    await expectText(prompt, "Legend has been awarded since");
  });

  for (const theme of ["light", "dark"]) {
    test(
      `the party overview and its windows are accessible and have no overflow in the ${theme} theme`,
      async ({ join, generation }) => {
        const [gm, player] = [await join("gm", { theme }), await join("player1", { theme })];
        for (const client of [gm, player]) await client.runInPage(AXE_SOURCE);
        const checkAppearance = async (name, window) => {
          await window.page().mouse.move(0, 0);
          await window.screenshot({
            path: getProjectPath("screenshots", `v${generation}-${theme}-party-overview-${name}.png`),
          });
          const problems = await window.evaluate(async (element) => {
            const { violations } = await axe.run(element, { resultTypes: ["violations"] });
            const parts = [...element.querySelectorAll(".ed, .ed-party-members, .ed-party-member > *")];
            return [
              ...violations
                .filter(({ impact }) => /serious|critical/.test(impact))
                .map((violation) => violation.nodes[0].html),
              ...parts.filter((part) => part.scrollWidth > part.clientWidth + 1).map(({ className }) => className),
            ];
          });
          expect.soft(problems, name).toEqual([]);
        };

        await equipWizard(gm);
        await startCombat(gm);
        await gm.runInPage(async () => {
          const { api } = game.system;
          await api.awardLegend(canvas.tokens.placeables.slice(0, 4), 1200);
          await api.applyDamage(getActorByName("Borrun Ashhand"), { amount: 14, armor: "none" });
          await api.rollTalent(getActorByName("Borrun Ashhand"), "wood-skin");
          await api.attune(getActorByName("Odo Quill"), "mind-dagger");
          for (const name of ["Bog Gob 1", "Bog Gob 2", "Ilvane"])
            await api.applyDamage(getActorByName(name), { amount: 30 });
          await game.combat.delete();
          for (const message of game.messages.contents) await message.delete();
        });
        const overview = await openPartyOverview(gm, "New Adept");
        await checkAppearance("wide", overview);
        for (const [name, field, text] of [
          ["Ask for a test", "difficulty", "7"],
          ["Split silver", "amount", "250.3"],
          ["Award Legend", "amount", "300"],
        ]) {
          await getButton(overview, name).click();
          await gm.prompt.locator(`[name=${field}]`).fill(text);
          await checkAppearance(name.split(" ")[0].toLowerCase(), gm.prompt);
          await closeWindow(gm.prompt);
        }
        await requestTest(gm, overview, {
          test: "Melee Weapons",
          difficulty: "7",
          note: "Cut the rope before it burns.",
        });
        await getButton(getRequestRow(gm, "Borrun Ashhand"), "+ Karma").click();
        await getButton(getRequestRow(gm, "Odo Quill"), /^Roll/).click();
        await expectText(player.getCard(0), "Successes:");
        await checkAppearance("card-gm", gm.getCard(0));
        await checkAppearance("card-player", player.getCard(0));

        await gm.runInPage(async () => {
          const name = "Vrrakhandrel of the Seven Sundered Kaers Beyond the Twilight Peaks";
          for (const circle of [1, 3, 5, 8, 12, 15]) {
            const actor = await game.system.api.createCharacter({
              name,
              race: "troll",
              discipline: "nethermancer",
              circle,
            });
            await actor.update({ ownership: { default: 3 } });
            await game.system.api.awardLegend(actor, 2_500_000);
            for (const status of ["harried", "darkness", "partialCover"]) await actor.toggleStatusEffect(status);
          }
        });
        await expectText(overview, "10 of 11");
        for (const [name, width] of Object.entries({ crowded: "1100px", medium: "680px", narrow: "0" })) {
          await overview.evaluate(
            (element, cssWidth) => Object.assign(element.style, { width: cssWidth, height: "830px" }),
            width,
          );
          await overview
            .locator(".ed-party-member")
            .nth(name === "crowded" ? 8 : 0)
            .scrollIntoViewIfNeeded();
          await checkAppearance(name, overview);
        }
        await gm.runInPage(async () => {
          for (const actor of game.actors.filter(({ hasPlayerOwner }) => hasPlayerOwner)) await actor.delete();
        });
        await expectText(overview, "Nobody is here yet");
        await checkAppearance("empty", overview);
      },
      { tags: ["release"] },
    );
  }
});
