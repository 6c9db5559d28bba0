import { expect } from "vitest";
import { expectActorData, describeEachGeneration, expectText } from "../support/browser-test.ts";

describeEachGeneration((test) => {
  test("pre hooks can modify or cancel a test, damage and an award, and post hooks report them", async ({ join }) => {
    const gm = await join("gm");
    await gm.queueDice("5/8 3/6 2/6");
    const { hookCalls, errorMessages, messages } = await gm.runInPage(async () => {
      const { api } = game.system;
      const kessa = getActorByName("Kessa Vorn");
      const calls = [];
      const registerHook = (name, listener) => Hooks.on(`earthdawn1e.${name}`, listener);
      registerHook("preTest", ({ name, step, options }) => void (calls.push([name, step]), (options.modifier = 1)));
      registerHook("postTest", ({ actor, total, level, card }) =>
        calls.push([actor.name, total === card.rolls[0].total, level === card.rolls[0].level]),
      );
      registerHook("preDamage", ({ blow }) => void (blow.amount /= 2));
      registerHook("postDamage", ({ blow, damage, wounds }) => calls.push([blow.amount, damage, wounds]));
      registerHook("preAward", ({ awards }) => void (awards[0].amount += 5));
      registerHook("postAward", ({ awards, reason }) => calls.push([awards[0].amount, reason]));
      const startActions = () => [
        api.rollTalent(kessa, "maneuver", { difficulty: 5, karma: true }),
        api.applyDamage(kessa, { amount: 8, armor: "none" }),
        api.awardLegend(kessa, 100, "Why"),
      ];
      await Promise.all(startActions());
      const firstCalls = calls.splice(0);
      for (const name of ["preTest", "preDamage", "preAward"]) registerHook(name, () => false);
      return {
        hookCalls: firstCalls,
        errorMessages: await Promise.all(startActions().map(getRejectionMessage)),
        messages: game.messages.size,
      };
    });
    expect(hookCalls).toHaveLength(4);
    expect(hookCalls).toEqual(
      expect.arrayContaining([
        ["Maneuver", 9],
        ["Kessa Vorn", true, true],
        [4, 4, 0],
        [105, "Why"],
      ]),
    );
    expect([messages, ...new Set(errorMessages)]).toEqual([3, "A macro or module stopped that."]);
    // The damage card also names Maneuver if it was committed second, because the hit ends that effect.
    await expectText(gm.cards.filter({ hasText: /^\s*Maneuver/ }), "Step 10", "Modifier +1");
    await expectActorData(gm, "Kessa Vorn", { damage: 4, karma: { value: 7 }, legend: { current: 105 } });
  });

  test("a player's postTest hook does not receive a blind roll's result", async ({ join }) => {
    const [, player] = [await join("gm"), await join("player1")];
    await player.page.getByLabel("Who sees rolls").selectOption({ label: "Blind" });
    const hookCalls = await player.runInPage(async () => {
      let result;
      Hooks.on("earthdawn1e.postTest", ({ total, level }) => (result = [total, level]));
      await game.system.api.rollTalent(game.user.character, "maneuver", { difficulty: 5 });
      return result;
    });
    expect(hookCalls).toEqual([null, null]);
  });
});
