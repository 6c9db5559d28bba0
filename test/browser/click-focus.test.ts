import { expect } from "vitest";
import { describeEachGeneration, expectCount, getButton } from "../support/browser-test.ts";

describeEachGeneration((test) => {
  test("Space reaches Foundry after a pointer click on a roll button, and rolls after focusing it", async ({
    join,
  }) => {
    const player = await join("player1");
    const rollButton = getButton(await player.openSheet("Kessa Vorn"), "Roll Dexterity").first();
    await player.runInPage(() => {
      globalThis.keyTargets = [];
      addEventListener("keydown", ({ target }) => keyTargets.push(target.tagName));
    });
    await rollButton.click();
    await expectCount(player.cards, 1);
    await player.page.keyboard.press("Space");
    await player.page.keyboard.press("t");
    expect(await player.runInPage(() => keyTargets)).toEqual(["BODY", "BODY"]);

    await rollButton.press("Space");
    await expectCount(player.cards, 2);
    await expectCount(rollButton.and(player.page.locator(":focus")), 1);
  });
});
