import { expect } from "vitest";
import {
  expectActorData,
  getButton,
  expectCount,
  describeEachGeneration,
  expectText,
  selectTab,
} from "../support/browser-test.ts";

const getWrites = (client) =>
  client.runInPage(() =>
    preview.sentRequests
      .filter(({ kind, write }) => kind === "write" && write.name !== "User")
      .map(({ write }) => `${write.action} ${write.name}`),
  );

describeEachGeneration((test) => {
  test("one click rolls with Karma and Strain, for one write and one message, and the card undoes it", async ({
    join,
  }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    const sheet = await player.openSheet("Ilvane");
    await player.targetToken("Espagra");
    await player.queueDice("12/12 5/12 6/6 2/6");
    await getButton(sheet, "Roll Mystic Aim with Karma").dblclick();

    await expectText(gm.getCard(0), "Mystic Aim", "Espagra against 9", "Extraordinary", "1 Karma", "1 Strain");
    await expectText(player.getCard(0).locator(".ed-total"), "25");
    expect(
      await player
        .getCard(0)
        .locator(".ed-dice li")
        .evaluateAll((dice) => dice.map((die) => die.ariaLabel)),
    ).toEqual(["D12: 12 + 5", "Karma die, D6: 6 + 2"]);
    expect(await player.getCard(0).textContent()).not.toContain("against");
    await expectActorData(player, "Ilvane", { damage: 1, karma: { value: 4 } });
    expect([await getWrites(gm), await getWrites(player)]).toEqual([
      ["create ActiveEffect", "update Actor"],
      ["create ChatMessage"],
    ]);

    await player.reloadPage();
    expect(
      await player.runInPage(() =>
        getLastMessage().rolls.map((roll) => [roll.constructor.name, roll.total, roll.level]),
      ),
    ).toEqual([["StepRoll", 25, "extraordinary"]]);
    await getButton(player.getCard(0), "Undo").dblclick();
    await expectActorData(gm, "Ilvane", { damage: 0, karma: { value: 5 }, effects: [] });
    await expectText(gm.getCard(0), "Undone");
    await expectCount(getButton(gm.getCard(0), "Undo"), 0);
  });

  test("a roll with too little Karma shows a warning and costs nothing, even with no GM", async ({ join }) => {
    const player = await join("player1");
    const sheet = await player.openSheet("Kessa Vorn");
    await sheet.getByLabel("Karma", { exact: true }).fill("1");
    await player.page.keyboard.press("Enter");
    await expectActorData(player, "Kessa Vorn", { karma: { value: 1 } });
    await getButton(sheet, "Roll Riposte with Karma").evaluate((element) => [element.click(), element.click()]);
    await player.waitForWarning("Kessa Vorn has too little Karma: 0, and needs 1.");
    await expectActorData(player, "Kessa Vorn", { damage: 2, karma: { value: 0 } });
    expect(await player.getMessageCount()).toBe(1);
  });

  test("a modifier key opens the window with exact odds; dismissing it changes nothing", async ({ join }) => {
    const gm = await join("gm");
    const sheet = await gm.openSheet("Kessa Vorn");
    const { prompt } = gm;
    const openRollWindow = () => getButton(sheet, /^Roll Broadsword.*step/).click({ modifiers: ["Shift"] });
    for (const dismiss of [
      () => gm.page.keyboard.press("Escape"),
      () => getButton(prompt, "Cancel").click(),
      () => getButton(prompt, "Close window").click(),
    ]) {
      await openRollWindow();
      await expectText(prompt, "Type a difficulty");
      await dismiss();
      await expectCount(prompt, 0);
    }
    expect(await getWrites(gm)).toEqual([]);

    await gm.targetToken("Espagra");
    await openRollWindow();
    await expectText(prompt, "Exact odds against difficulty 11");
    await prompt.getByLabel("Modifier").fill("much");
    await expectText(prompt.getByRole("alert"), "Modifier must be a whole number");
    await prompt.getByLabel("Modifier").fill("-6");
    await prompt.getByLabel("Difficulty").fill("4");
    await expectText(prompt, "Without Karma D6 50%", "With Karma D6+D6 91.7%");
    await gm.queueDice("1/6 1/6");
    await getButton(prompt, "Roll with Karma").click();
    await expectText(gm.getCard(0), "Step 4 (D6)", "Modifier −6", "against 4", "Failure", "Rule of One");
    await expectCount(prompt, 0);
  });

  test("a player is not shown odds that would reveal a creature's Defense", async ({ join }) => {
    const player = await join("player1");
    await player.targetToken("Espagra");
    await getButton(await player.openSheet("Kessa Vorn"), /^Roll Taunt/).click({ modifiers: ["Shift"] });
    await expectText(player.prompt, "Defense is hidden");
    expect(await player.prompt.textContent()).not.toContain("%");
  });

  test("attributes, skills and default talents roll from the keyboard, and the card lists the Wound penalty", async ({
    join,
  }) => {
    const player = await join("player1");
    await player.runInPage(() => getActorByName("Kessa Vorn").update({ "system.play.wounds": 3 }));
    const sheet = await player.openSheet("Kessa Vorn");
    await sheet.getByRole("tab", { name: "Talents" }).press("Enter");
    for (const name of [/^Roll Dexterity/, /^Roll Legends and Heroes/, /^Roll Climbing/])
      await getButton(sheet, name).press("Enter");
    await expectText(player.getCard(0), "Attribute test", "Step 5", "Wounds −2");
    await expectText(player.getCard(1), "Skill", "Step 5");
    await expectText(player.getCard(2), "Default attribute", "Step 5");
    await selectTab(sheet, "Play");
    expect(await getWrites(player)).toEqual(["update Actor", ...Array(3).fill("create ChatMessage")]);
  });

  test(
    "/step works in chat",
    async ({ join }) => {
      const [gm, player] = [await join("gm"), await join("player1")];
      await player.queueDice("3/10 4/10", "3/10 4/10 5/6", "3/10 4/10", "1/4");
      for (const [index, text] of ["/step 12", "/Step\u00a012  karma", "/step 12 vs 9", "/step 1"].entries()) {
        await player.sendChat(text);
        await player.getCard(index).waitFor();
      }
      expect(await gm.runInPage(() => game.messages.map(({ rolls: [roll] }) => [roll.formula, roll.total]))).toEqual([
        ["2d10x", 7],
        ["2d10x + 1d6x[Karma]", 12],
        ["2d10x", 7],
        ["1d4x - 2", 1],
      ]);
      await expectText(player.getCard(2), "Failure", "against 9");
      await expectActorData(gm, "Kessa Vorn", { karma: { value: 7 } });

      await gm.sendChat("/step 150 karma");
      await expectText(gm.getCard(4), "Step 150", "Karma");
      await gm.sendChat("/step soon");
      await gm.waitForWarning("Type a step");
      await gm.sendChat("/r 1d6");
      await expect.poll(() => gm.runInPage(() => getLastMessage().rolls[0].constructor.name)).toBe("Roll");
    },
    { includeV13: true },
  );

  test(
    "cards honour the four visibility modes",
    async ({ join }) => {
      const clients = [await join("gm"), await join("player1"), await join("player2")];
      const roller = clients[1];
      const sheet = await roller.openSheet("Kessa Vorn");
      await roller.targetToken("Bog Gob 1");
      const visibilityByMode = [
        [true, true, true],
        [true, true, false],
        [true, false, false],
        [false, true, false],
      ];
      for (const [index, expected] of visibilityByMode.entries()) {
        await roller.page.locator("#chat-mode").selectOption({ index });
        await roller.queueDice("5/10 5/6");
        await getButton(sheet, /^Roll Broadsword.*step/).click();
        const texts = await Promise.all(clients.map((client) => client.getCard(index).textContent()));
        expect(texts.map((text) => text !== "A private roll.")).toEqual(expected);
      }

      // A follow-up of a blind roll is blind too.
      await getButton(clients[0].getCard(2), /^Damage/).click();
      await expectText(roller.getCard(4), "A private roll.");
    },
    { includeV13: true },
  );
});
