import { expect } from "vitest";
import { checkAppearance } from "../support/visual-checks.ts";
import {
  expectActorData,
  getButton,
  expectCount,
  describeEachGeneration,
  expectText,
} from "../support/browser-test.ts";

const getUnsavedCards = (client) => client.page.locator(".ed-card[aria-busy=true]");

/** Blocks actor updates on the GM's page until the returned function is called. */
async function blockActorUpdates(gm) {
  await gm.runInPage(() => {
    const gate = new Promise((resolve) => (globalThis.openGate = resolve));
    const actorPrototype = CONFIG.Actor.documentClass.prototype;
    const { update } = actorPrototype;
    actorPrototype.update = async function (...args) {
      await gate;
      return update.apply(this, args);
    };
  });
  return () => gm.page.evaluate(() => openGate());
}

const rollAttack = (client) =>
  client.page.evaluate(() =>
    getRejectionMessage(
      game.system.api.rollTalent(getActorByName("Kessa Vorn"), "melee-weapons", { karma: true, difficulty: 2 }),
    ),
  );

describeEachGeneration((test) => {
  test("a player's roll renders before the GM commits its cost, and its follow-up actions wait for the commit", async ({
    join,
    generation,
  }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await player.queueDice("5/8 3/6 2/6");
    const unblockUpdates = await blockActorUpdates(gm);
    const pendingRoll = rollAttack(player);
    await expectText(getUnsavedCards(player), "10", "Not saved");
    await getButton(player.getCard(0), /^Damage/)
      .first()
      .press("Enter");
    await player.waitForWarning("has not been saved");
    await player.getCard(0).getByText("Not saved").waitFor();
    await checkAppearance(`card-unsaved-v${generation}`, player.getCard(0));

    // A key press just before the commit waits for it.
    await getButton(player.getCard(0), /^Damage/)
      .first()
      .press("Enter");
    await unblockUpdates();
    expect(await pendingRoll).toBe("not refused");
    await expectText(gm.getCard(1), "Damage");
    for (const client of [gm, player]) await expectCount(getUnsavedCards(client), 0);
    await expectActorData(player, "Kessa Vorn", { karma: { value: 7 } });
  });

  test("a roll whose Karma was spent concurrently is rejected, and its card is deleted", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    const unblockUpdates = await blockActorUpdates(gm);
    await gm.runInPage(() => void getActorByName("Kessa Vorn").modifyTokenAttribute("karma", 0, false, true));
    const pendingRoll = rollAttack(player);
    await expectCount(getUnsavedCards(gm), 1);
    await unblockUpdates();
    expect(await pendingRoll).toContain("Karma");
    for (const client of [gm, player]) await expectCount(client.cards, 0);
    await expectActorData(player, "Kessa Vorn", { karma: { value: 0 } });
  });

  test("when two clients roll the same damage concurrently, only one card remains", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await player.queueDice("5/8 3/6 2/6");
    await rollAttack(player);
    const unblockUpdates = await blockActorUpdates(gm);
    for (const client of [gm, player])
      await getButton(client.getCard(0), /^Damage/)
        .first()
        .click();
    await expectCount(getUnsavedCards(player), 2);
    await unblockUpdates();
    await player.waitForWarning("already");
    for (const client of [gm, player]) {
      await expectCount(client.cards, 2);
      await expectCount(getUnsavedCards(client), 0);
    }
    expect(await player.runInPage(() => getLastMessage().author.isGM)).toBe(true);
  });

  test("a card is updated when the committed result differs from the predicted one", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await gm.runInPage(() =>
      getActorByName("Kessa Vorn")
        .modifyTokenAttribute("health", -9, true, true)
        .then(() => {}),
    );
    const sheet = await player.openSheet("Kessa Vorn");
    await player.queueDice("7/10");
    const unblockUpdates = await blockActorUpdates(gm);
    await gm.runInPage(() => void getActorByName("Kessa Vorn").modifyTokenAttribute("health", 6, true, true));
    await getButton(sheet, /^Roll Recovery/).click();
    await expectText(getUnsavedCards(player), "Heals 7");
    await unblockUpdates();
    await expectText(player.getCard(-1), "Heals 3");
    await expectCount(getUnsavedCards(player), 0);
  });
});
