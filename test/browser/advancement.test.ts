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

const KESSA = "Kessa Vorn";

async function submitPrompt(client, label, fields = {}) {
  for (const [name, value] of Object.entries(fields)) await client.prompt.getByLabel(name, { exact: true }).fill(value);
  await getButton(client.prompt, label).click();
  await expectCount(client.prompt, 0);
}

/** Sets a character's Circle to `circle`, with every talent up to it at rank 7. */
const advanceToCircle = (gm, name, circle) =>
  gm.runInPage(
    async ([actorName, targetCircle]) => {
      const actor = getActorByName(actorName);
      const discipline = actor.items.find(({ type }) => type === "discipline");
      const packTalents = await game.packs.get("earthdawn1e.talents").getDocuments();
      const ids = discipline.system.circles
        .slice(0, targetCircle)
        .flatMap(({ talents }) => talents.map(({ id }) => id));
      await actor.deleteEmbeddedDocuments(
        "Item",
        actor.items.filter(({ type }) => type === "talent").map(({ id }) => id),
      );
      await actor.createEmbeddedDocuments(
        "Item",
        ids
          .map((id) => packTalents.find(({ system }) => system.contentId === id).toObject())
          .map((data) => ({ ...data, system: { ...data.system, rank: 7 } })),
      );
      await discipline.update({ "system.circle": targetCircle });
      await actor.update({ "system.purse": { silver: 1000, orichalcum: 1 } });
    },
    [name, circle],
  );

async function openAdvanceTab(client, name = KESSA) {
  const sheet = await client.openSheet(name);
  await selectTab(sheet, "Advance");
  return sheet;
}

describeEachGeneration((test) => {
  test("a rank is bought in two clicks, and undoing the purchase refunds it (Thom Hammerblade's example)", async ({
    join,
  }) => {
    const [gm, player] = [await join("gm"), await join("player2")];
    const thom = "Borrun Ashhand";
    await gm.runInPage((name) => game.system.api.awardLegend([getActorByName(name)], 2000, "Earlier deeds"), thom);
    const sheet = await player.openSheet(thom);
    await selectTab(sheet, "Legend");
    await getButton(sheet, "Spend").click();
    await submitPrompt(player, "Spend", { Amount: "1,700" });
    await gm.selectToken(thom);
    await gm.sendChat("/legend 1,200 Into the unknown");
    await submitPrompt(gm, "Award");
    await expectActorData(player, thom, { legend: { current: 1500, total: 3200 } });

    await selectTab(sheet, "Advance");
    await getButton(sheet, "Melee Weapons, rank 4: 500").click();
    await expectText(player.prompt, "500 Legend Points, of 1,500");
    await expectCount(getButton(player.prompt, "Grant free"), 0);
    await getButton(player.prompt, "Buy").dblclick();
    await expectActorData(gm, thom, {
      legend: { current: 1000, total: 3200 },
      talents: { "melee-weapons": { rank: 4 } },
    });

    await selectTab(sheet, "Legend");
    await getButton(sheet.locator(".ed-row", { hasText: "Melee Weapons, rank 4" }), "Undo").click();
    await expectActorData(gm, thom, { legend: { current: 1500 }, talents: { "melee-weapons": { rank: 3 } } });
  });

  test("concurrent purchases from two clients never make Legend negative", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1", { delay: 20 })];
    await gm.runInPage((name) => game.system.api.awardLegend([getActorByName(name)], 900), KESSA);
    await expectActorData(player, KESSA, { legend: { current: 900 } });
    const buyConcurrently = (client) =>
      client.runInPage(
        (name) =>
          Promise.all(
            ["taunt", "maneuver", "taunt", "avoid-blow"].map((id) =>
              getRejectionMessage(game.system.api.raiseTalent(getActorByName(name), id)),
            ),
          ),
        KESSA,
      );
    await Promise.all([buyConcurrently(gm), buyConcurrently(player)]);
    const { legend, talents } = await gm.getActorData(KESSA);
    const spent = ["taunt", "maneuver", "avoid-blow"].reduce(
      (total, id) => total + [0, 300, 800][talents[id].rank - 2],
      0,
    );
    expect([legend.current, spent >= 800]).toEqual([900 - spent, true]);
    expect(legend.current).toBeGreaterThanOrEqual(0);
  });

  test("new talents, skills, attributes, Karma, Versatility and Disciplines are bought, or granted by the GM", async ({
    join,
  }) => {
    const [gm, player] = [await join("gm"), await join("player2")];
    const odo = "Odo Quill";
    await gm.runInPage((name) => game.system.api.awardLegend([getActorByName(name)], 12_000), odo);
    const sheet = await openAdvanceTab(player, odo);
    const buyOffer = async (name, choice) => {
      await getButton(sheet, name).click();
      if (choice) await player.prompt.locator("select").selectOption({ label: choice });
      await submitPrompt(player, "Buy");
    };
    await buyOffer(/^Spell Matrix, rank 1: 100/);
    await buyOffer("New skill", "Swimming");
    await buyOffer(/^Perception \+1/);
    await buyOffer(/^Karma Ritual: 1 Karma/);
    await buyOffer(/^Versatility, rank 1/);
    await buyOffer("By Versatility", "Avoid Blow");
    await buyOffer("New Discipline", "Thief");
    await expectActorData(gm, odo, {
      per: { value: 18 },
      karma: { value: 11 },
      talents: { swimming: { rank: 1 }, "avoid-blow": { rank: 1 }, "lock-pick": { rank: 1 } },
      legend: { current: 12_000 - 100 - 200 - 800 - 6 - 100 - 100 - 6 * 1300 },
    });
    await expectText(gm.getCard(2), "Weeks of training: 1", "−25 silver");
    await expectText(sheet, "Thief: towards Circle 2");
    await getButton(player.getCard(7), "Undo").click();
    await expect.poll(async () => "lock-pick" in (await gm.getActorData(odo)).talents).toBe(false);

    await getButton(await openAdvanceTab(gm, odo), /^Willpower \+1/).click();
    await getButton(gm.prompt, "Buy").click();
    await expectText(gm.prompt.getByRole("alert"), "one attribute in each Circle");
    await submitPrompt(gm, "Grant free");
    await expectActorData(player, odo, { wil: { value: 17 }, legend: { current: 10_694 } });
    await expectCount(getButton(player.getCard(8), "Undo"), 0);
  });

  test("paid training advances the Circle, and unconfirmed bonuses are prompted for once", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    const sheet = await openAdvanceTab(player);
    await expectText(sheet, "6 of them at rank 3: you have 1", "Cheapest way, for 1,700 Legend");
    await advanceToCircle(gm, KESSA, 4);
    await getButton(sheet, "Pay an instructor").click();
    await player.prompt.getByLabel("Fee in silver").fill("-25%");
    await expectText(player.prompt, "600 silver");
    await submitPrompt(player, "Begin training");
    await getButton(sheet, "Log hours").click();
    await submitPrompt(player, "Save", { "Hours trained": "10" });
    await gm.runInPage(() => game.time.advance(22 * 86_400));
    await expectText(sheet, "Three weeks have passed");

    await getButton(sheet, "Pay an instructor").click();
    await getButton(player.prompt, "Begin training").click();
    await expectText(player.prompt.getByRole("alert"), "has 400 silver and needs 800");
    await submitPrompt(player, "Begin training", { "Fee in silver": "400" });
    await getButton(sheet, "Log hours").click();
    await submitPrompt(player, "Save");

    const gmSheet = await openAdvanceTab(gm);
    await getButton(gmSheet, "Advance").click();
    await expectText(gm.prompt, "probably wrong", "Ritual of the Ghost Master");
    await submitPrompt(gm, "Advance", { "Physical Defense": "2", "Spell Defense": "", "Social Defense": "" });
    await expectActorData(player, KESSA, { circle: 5, physicalDefense: 11 });
    await expectText(sheet, "Ritual of the Ghost Master");
    expect(
      await gm.runInPage(async () => {
        await getActorByName("Kessa Vorn").items.getName("Swordmaster").delete();
        return (
          await game.system.api.createCharacter({ name: "Next", discipline: "swordmaster", circle: 5 })
        ).getRollData().physicalDefense;
      }),
    ).toBe(8);
  });

  test("after a Training Pledge's coin is lost, the GM can confirm the breach and undo it", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player2")];
    const borrun = "Borrun Ashhand";
    await advanceToCircle(gm, borrun, 3);
    const sheet = await openAdvanceTab(player, borrun);
    await getButton(sheet, "Take the Training Pledge").click();
    await submitPrompt(player, "Begin training", { Instructor: "Old Harn" });
    await getButton(sheet, "Log hours").click();
    await submitPrompt(player, "Save");
    await getButton(sheet, "Advance").click();
    await expectText(player.prompt, "Grants Karma on Willpower tests");
    await submitPrompt(player, "Advance");
    await gm.runInPage(
      async (name) =>
        game.system.api.raiseTalent(
          await game.system.api.awardLegend([getActorByName(name)], 100).then(() => getActorByName(name)),
          "down-strike",
        ),
      borrun,
    );

    await getButton(sheet, "Coin lost").click();
    await submitPrompt(player, "Save");
    await gm.runInPage(() => game.time.advance(8 * 86_400));
    await expectText(sheet, "Pledged to Old Harn at Circle 3", "lost for more than seven days");
    await expectCount(getButton(sheet, "Confirm a breach"), 0);
    await getButton(await openAdvanceTab(gm, borrun), "Confirm a breach").click();
    await expectText(gm.prompt, "returns to Circle 3, and loses: Down Strike");
    await submitPrompt(gm, "Confirm a breach");
    await expectActorData(player, borrun, { circle: 3 });
    await expect.poll(async () => "down-strike" in (await player.getActorData(borrun)).talents).toBe(false);
    await closeWindow(gm.page.locator(".ed-character"));
    await getButton(gm.cards.last(), "Undo").click();
    await expectActorData(player, borrun, { circle: 4, talents: { "down-strike": { rank: 1 } } });
  });

  test("summoning a Ghost Master takes a portal, the coin and three nights, and ends in a pledge", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await advanceToCircle(gm, KESSA, 5);
    const sheet = await openAdvanceTab(player);
    await getButton(sheet, "Name a Ghost Master").click();
    await submitPrompt(player, "Save", { Instructor: "Ashmark", "Spell Defense": "12" });
    const rollRitual = async (faces) => {
      await player.queueDice(faces);
      await getButton(sheet, /^Roll Ritual of the Ghost Master, step/).click();
    };
    const passNights = (nights) =>
      gm.runInPage(
        async ([name, count]) => {
          for (let night = 0; night < count; night++) await game.system.api.newDay(getActorByName(name));
        },
        [KESSA, nights],
      );

    await rollRitual("3/10 4/10");
    await expectText(player.getCard(1), "against 12", "Astral portal, 7 rounds", "2 Strain");
    await passNights(1);
    await player.getCard(2).waitFor();
    await rollRitual("6/10 6/10");
    await expectText(sheet, "Nights to wait: 3");
    await passNights(3);
    await expectText(sheet, "Nights to wait: 0");
    await rollRitual("6/10 6/10");
    await expectText(sheet, "Pledged to Ashmark at Circle 5", "0 of 40 hours trained");
  });
});
