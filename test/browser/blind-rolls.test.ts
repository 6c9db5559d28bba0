import { expect } from "vitest";
import { checkAppearance } from "../support/visual-checks.ts";
import {
  expectActorData,
  getButton,
  expectCount,
  describeEachGeneration,
  expectText,
  selectTab,
} from "../support/browser-test.ts";

const getChatHtml = (client) => client.page.locator("#chat-log").innerHTML();
const selectBlindMode = (client) => client.page.getByLabel("Who sees rolls").selectOption({ label: "Blind" });

describeEachGeneration((test) => {
  test("a blind roll's results are deferred until the GM applies them", async ({ join, generation }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await gm.runInPage(() =>
      game.system.api.applyDamage(getActorByName("Kessa Vorn"), { amount: 8, armor: "none" }).then(() => {}),
    );
    await selectBlindMode(player);
    const sheet = await player.openSheet("Kessa Vorn");
    await player.queueDice("5/10");
    await getButton(sheet, /^Roll Recovery/).click();
    await expectText(gm.getCard(1), "Held back");
    await expectText(player.getCard(1), "A private roll.");
    expect(await player.runInPage(() => getActorByName("Kessa Vorn").system.play)).toMatchObject({
      damage: 8,
      recoveries: 1,
    });
    await checkAppearance(`card-held-v${generation}`, gm.getCard(1));
    await getButton(gm.getCard(1), "Apply").dblclick();
    await expectText(gm.getCard(1), "Applied");
    const getActorState = () => player.runInPage(() => getActorByName("Kessa Vorn").system.play);
    await expect.poll(getActorState).toMatchObject({ damage: 3, recoveries: 1 });
    await checkAppearance(`card-released-v${generation}`, gm.getCard(1));
    await getButton(gm.getCard(1), "Undo").click();
    await expect.poll(getActorState).toMatchObject({ damage: 8, recoveries: 0 });
  });

  test("a blind dodge is not announced until the GM applies it", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await gm.targetToken("Kessa Vorn");
    await gm.queueDice("7/8 7/8 7/8 7/8");
    await getButton(await gm.openSheet("Espagra"), /^Roll Attack/).click();
    await selectBlindMode(player);
    await player.queueDice("8/8 8/8 8/8 8/8 8/8 8/8 1/8 1/8");
    await getButton(player.getCard(0), /^Avoid Blow \d/).click();
    await expectText(gm.getCard(1), "Held back");
    await expectCount(getButton(player.getCard(0), /^Avoid Blow/), 0);
    expect(await getChatHtml(player)).not.toContain("Avoided");
    await getButton(gm.getCard(1), "Apply").click();
    await expectText(player.getCard(0), "Avoided");
    await getButton(gm.getCard(1), "Change").click();
    await gm.prompt.getByLabel("Difficulty").fill("99");
    await getButton(gm.prompt, "Save").click();
    await expect.poll(() => getChatHtml(player)).not.toContain("Avoided");
  });

  test("a blind raw casting leaves its Warping Test to the GM", async ({ join }) => {
    const gm = await join("gm");
    await selectBlindMode(gm);
    await gm.targetToken("Bog Gob 1");
    await gm.queueDice("9/10 5/6");
    await gm.runInPage(() =>
      game.system.api.cast(getActorByName("Odo Quill"), "mind-dagger", { method: "raw" }).then(() => {}),
    );
    expect(await gm.getMessageCount()).toBe(1);
    await getButton(gm.getCard(0), "Warping Test").click();
    await expectText(gm.getCard(1), "Warping Test");
  });

  test("a blind Thread Weaving Test is applied by the GM, and undoing the roll from either client reverts it", async ({
    join,
  }) => {
    const [gm, player] = [await join("gm"), await join("player2")];
    await selectBlindMode(player);
    const getCasting = () => player.runInPage(() => getActorByName("Odo Quill").system.magic.casting);
    const weaveThread = async (cardIndex) => {
      await player.runInPage(() =>
        game.system.api
          .cast(getActorByName("Odo Quill"), "dispel-magic", { method: "raw", modifier: 40 })
          .then(() => {}),
      );
      expect(await getCasting()).toMatchObject({ woven: 0 });
      await getButton(gm.getCard(cardIndex), "Apply").click();
      await expect.poll(getCasting).toMatchObject({ woven: 1 });
    };
    await weaveThread(0);
    await getButton(gm.getCard(0), "Undo").click();
    await expect.poll(getCasting).toBe(null);

    await weaveThread(1);
    await player.runInPage(() => game.system.api.undo(getLastMessage()));
    await expect.poll(getCasting).toBe(null);
  });

  test("undoing a blind roll's cost from the sheet also undoes its deferred results", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await gm.runInPage(() =>
      getActorByName("Kessa Vorn")
        .modifyTokenAttribute("health", -8, true, true)
        .then(() => {}),
    );
    await selectBlindMode(player);
    const sheet = await player.openSheet("Kessa Vorn");
    await player.queueDice("5/10");
    await getButton(sheet, /^Roll Recovery/).click();
    await getButton(gm.getCard(0), "Apply").click();
    await expectActorData(player, "Kessa Vorn", { damage: 3 });
    await selectTab(sheet, "Notes");
    await sheet.locator(".ed-history li", { hasText: "Recovery Test used" }).getByRole("button").click();
    await expectActorData(player, "Kessa Vorn", { damage: 8 });
    await expectText(gm.getCard(0), "Undone");
    await expectCount(gm.getCard(0).getByText("Applied"), 0);
  });

  test("a blind request defers a bonus until the results are revealed, and undoing the request reverts it", async ({
    join,
  }) => {
    const [gm, player] = [await join("gm"), await join("player2")];
    await getButton(gm.page, "Party desk").click();
    await getButton(gm.page.locator(".ed-party-overview"), "Ask for a test").click();
    await gm.prompt.locator("[name=test]").selectOption({ label: "Wood Skin" });
    await gm.prompt.getByLabel("Results").selectOption({ label: "Blind" });
    await getButton(gm.prompt, "Ask").click();
    await getButton(player.getCard(0).getByRole("group", { name: "Borrun Ashhand" }), /^Roll/).click();
    await expectText(gm.getCard(1), "Held back");
    await expectActorData(player, "Borrun Ashhand", { effects: [] });
    await expectCount(player.page.locator("#chat-log .chat-message:visible"), 1);

    await getButton(gm.getCard(0), "Change").click();
    await gm.prompt.getByLabel("Show the results to everyone").check();
    await getButton(gm.prompt, "Save").click();
    await expectActorData(player, "Borrun Ashhand", { effects: ["Wood Skin"] });
    await getButton(gm.getCard(0), "Undo").click();
    await expectActorData(player, "Borrun Ashhand", { effects: [] });
  });
});
