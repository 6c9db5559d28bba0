import { expect } from "vitest";
import { createLargeCombat } from "../support/large-combat.ts";
import {
  expectActorData,
  getButton,
  closeWindow,
  expectCount,
  describeEachGeneration,
  expectText,
  commitInput,
} from "../support/browser-test.ts";

const getTracker = (client) => client.page.locator("#tracker");
const getTurnOrder = (client) =>
  client.runInPage(() => game.combat.turns.map(({ name, initiative }) => ({ name, initiative })));

async function startCombat(gm, ...names) {
  for (const name of names) await gm.selectToken(name, ["Shift"]);
  await getButton(gm.page, "Add selected tokens to combat").click();
  await getButton(getTracker(gm), "Begin combat").click();
  await expectText(getTracker(gm), "Round 1");
}

describeEachGeneration((test) => {
  test("a new round for 13 combatants takes one click, one combat write and one card, and skips incapacitated ones", async ({
    join,
  }) => {
    const gm = await join("gm");
    await createLargeCombat(gm);
    await getButton(getTracker(gm), "Begin combat").click();
    await gm.getCard(0).waitFor();
    await gm.runInPage(async () => {
      await getActorByName("Bog Gob 1").toggleStatusEffect("dead");
      await getActorByName("Odo Quill").toggleStatusEffect("unconscious");
      await game.combat.combatants.getName("Bog Gob 2").update({ defeated: true });
    });
    await expect
      .poll(() =>
        gm.runInPage(() => game.settings.get("earthdawn1e", "fights")[0].foes.filter((foe) => foe.defeated).length),
      )
      .toBeGreaterThanOrEqual(2);
    await gm.runInPage(() => void (preview.sentRequests.length = 0));

    await getButton(getTracker(gm), "Next round").dblclick();
    await expectCount(gm.getCard(1).locator(".ed-card-rows > li"), 10);
    expect(await gm.runInPage(() => preview.sentRequests.map(({ write }) => write.name))).toEqual([
      "Combat",
      "ChatMessage",
    ]);
    expect(await gm.runInPage(() => [game.combat.round, game.combat.turn, game.time.worldTime])).toEqual([2, 0, 10]);
    const activeCombatants = (await getTurnOrder(gm)).slice(0, 10);
    expect(activeCombatants.map(({ initiative }) => initiative)).toEqual(
      activeCombatants.map(({ initiative }) => initiative).sort((a, b) => b - a),
    );

    const turnNames = await gm.runInPage(async () => {
      const names = [];
      for (; game.combat.round === 2; await game.combat.nextTurn()) names.push(game.combat.combatant.name);
      return names;
    });
    expect(turnNames).toEqual(activeCombatants.map(({ name }) => name));
  });

  test("a player ends the last turn, initiative talents are paid for once, and a combatant joins mid-round", async ({
    join,
  }) => {
    const [gm, secondGm, player] = [await join("gm"), await join("gm2"), await join("player2")];
    const sheet = await player.openSheet("Borrun Ashhand");
    await sheet.getByLabel("Automatic use of Air Dance").selectOption("on");
    await getButton(sheet, "Aggressive Attack").click();
    await expectText(sheet.locator(".ed-status-bar"), "Aggressive Attack");
    await commitInput(sheet.getByLabel("Giving Ground"), "9");
    await player.waitForWarning("limited to 3 yards");

    await gm.queueDice("2/10 7/8 5/6");
    await startCombat(secondGm, "Borrun Ashhand", "Espagra");
    await expectText(player.getCard(0), "Round 1", "Air Dance · Step 6", "1 Strain");
    await getButton(getTracker(secondGm), "Next turn").click();
    await expectText(sheet, "Action ready");
    await getButton(sheet, /^Roll Battle.Axe, Melee Weapons, step 13/).click();
    await expectText(sheet, "Action used");

    await gm.queueDice("19/20 3/4 7/8");
    await gm.selectToken("Bog Gob 1");
    await getButton(gm.page, "Add selected tokens to combat").click();
    await expectText(player.getCard(2), "Rolling initiative", "Bog Gob 1");
    expect(await player.runInPage(() => game.combat.combatant.name)).toBe("Borrun Ashhand");

    await getButton(getTracker(player), "End turn").click();
    await expectText(getTracker(secondGm), "Round 2");
    await expectText(sheet, "Action ready");
    await expectActorData(secondGm, "Borrun Ashhand", { damage: 3 });
    await player.runInPage(() => game.combat.nextRound());
    await player.waitForWarning("Only the GM, or whoever has the last turn");

    await expectCount(getButton(secondGm.getCard(0), "Undo"), 0);
    await getButton(secondGm.getCard(3), "Undo").click();
    await expectText(getTracker(player), "Round 1");
    await expectActorData(player, "Borrun Ashhand", { damage: 2 });
    expect(await player.runInPage(() => [game.combat.combatant.name, game.time.worldTime])).toEqual([
      "Borrun Ashhand",
      0,
    ]);
  });

  test("a hidden combatant's name and initiative are visible only to the GM, in every round", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await gm.runInPage(() => canvas.scene.tokens.getName("Espagra").update({ hidden: true }));
    await startCombat(gm, "Kessa Vorn", "Espagra");
    await gm.getCard(1).waitFor();
    await getButton(getTracker(gm), "Next round").click();
    await expectText(gm.getCard(3), "Round 2", "Espagra");
    await expectText(player.getCard(1), "Round 2");
    await getButton(await gm.openSheet("Espagra"), /^Roll Attack/).click();
    await expectText(player.getCard(2), "A private roll.");
    expect(await player.cards.count()).toBe(3);
    expect(await player.page.locator("#sidebar").innerText()).not.toContain("Espagra");
  });

  test(
    "a Taunt shows its remaining duration, and ends when it expires or its user is incapacitated",
    async ({ join }) => {
      const [gm, player] = [await join("gm"), await join("player1")];
      await startCombat(gm, "Kessa Vorn", "Espagra");
      await player.targetToken("Espagra");
      await player.queueDice("5/6 5/6");
      await getButton(await player.openSheet("Kessa Vorn"), /^Roll Taunt/).click();
      await getButton(gm.getCard(1), "Apply").click();
      const sheet = await gm.openSheet("Espagra");
      await expectText(sheet, "2 rounds left", "Test steps −2");
      await expectCount(getButton(sheet, "Roll Attack, step 10"), 1);
      await expectCount(player.getToken("Espagra").getByAltText("Taunt"), 1);
      await closeWindow(sheet);

      await getButton(getTracker(gm), "Next round").click();
      await gm.getCard(2).waitFor();
      await gm.getToken("Espagra").locator(".face").click({ button: "right" });
      await expectText(gm.page.locator("#token-hud"), "Taunt · Ends this round");
      await getButton(getTracker(gm), "Next round").click();
      await expectActorData(player, "Espagra", { effects: [] });
      await getButton(gm.getCard(3), "Undo").click();
      await expectActorData(player, "Espagra", { effects: ["Taunt"] });

      await gm.runInPage(() =>
        game.system.api.applyDamage(getActorByName("Kessa Vorn"), { amount: 35, armor: "none" }),
      );
      await expectActorData(player, "Espagra", { effects: [] });
      await getButton(gm.getCard(4), "Undo").click();
      await expectActorData(player, "Espagra", { effects: ["Taunt"] });
      await gm.runInPage(() => getActorByName("Kessa Vorn").toggleStatusEffect("unconscious"));
      await expectActorData(player, "Espagra", { effects: [] });
    },
    { includeV13: true },
  );

  test("the GM creates a custom effect, which ends when it expires or is dispelled", async ({ join }) => {
    const gm = await join("gm");
    const sheet = await gm.openSheet("Odo Quill");
    const addBlessing = async () => {
      await getButton(sheet, "New effect").click();
      for (const [label, value] of [
        ["Name", "Blessing"],
        ["Amount", "2"],
        ["Duration", "10"],
        ["Rank or Circle", "3"],
      ])
        await gm.prompt.getByRole("textbox", { name: label }).fill(value);
      await gm.prompt.getByLabel("What it changes").selectOption("physicalDefense");
      await gm.prompt.locator("[name=unit]").selectOption("minutes");
      await getButton(gm.prompt, "Add").click();
      await expectActorData(gm, "Odo Quill", { physicalDefense: 9 });
    };
    await addBlessing();
    await gm.runInPage(() => game.time.advance(300));
    await expectText(sheet, "5 minutes left");
    await gm.runInPage(() => game.time.advance(300));
    await expectActorData(gm, "Odo Quill", { physicalDefense: 7 });

    await addBlessing();
    await getButton(sheet, "Dispel").click();
    await gm.prompt.getByLabel("dispeller's step").fill("8");
    await gm.queueDice("5/6 5/6");
    await getButton(gm.prompt, "Roll").click();
    await expectText(gm.getCard(2), "against 10", "Blessing ends");
    await getButton(sheet, "Knocked down").click();
    await expectActorData(gm, "Odo Quill", { physicalDefense: 4 });
    await getButton(sheet, "Stand up").click();
    await expectActorData(gm, "Odo Quill", { physicalDefense: 7, effects: [] });
  });
});
