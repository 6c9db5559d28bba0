import { expect } from "vitest";
import { expectActorData, describeEachGeneration } from "../support/browser-test.ts";

describeEachGeneration((test) => {
  test("createCharacter creates an actor from a character's values, with the documented roll data", async ({
    join,
  }) => {
    const gm = await join("gm");
    const result = await gm.runInPage(async () => {
      const actor = await game.system.api.createCharacter({
        name: "Thom",
        race: "Obsidiman",
        discipline: "wizard",
        circle: 3,
        attributes: { dex: 15, str: 15, tou: 11, per: 14 },
        talents: { spellcasting: 3, durability: 2, "spell-matrix": [1, 2] },
        spells: ["mind-dagger"],
      });
      const { total } = await new Roll("@talents.spellcasting.step + @dex.value", actor.getRollData()).evaluate();
      return { data: actor.getRollData(), items: actor.items.size, total };
    });
    expect(result).toMatchObject({ items: 7, total: 22 });
    expect(result.data).toMatchObject({
      dex: { value: 13, step: 6 },
      str: { value: 21, step: 8 },
      physicalDefense: 7,
      spellDefense: 7,
      socialDefense: 6,
      physicalArmor: 3,
      mysticArmor: 0,
      deathRating: 46,
      unconsciousness: 35,
      woundThreshold: 13,
      recoveryTests: 3,
      damage: 0,
      wounds: 0,
      movement: { combat: 25, full: 50 },
      circle: 3,
      karma: { value: 5, max: 20, step: 3 },
      legend: { current: 0, total: 0 },
      talents: { "spell-matrix": { rank: 2 } },
    });
    expect(await gm.getActorData("Espagra")).toMatchObject({ dex: { step: 9 }, legendAward: 125 });
  });

  test("rollTalent and applyDamage resolve to cards, and undo is idempotent", async ({ join }) => {
    const gm = await join("gm");
    await gm.queueDice("4/10 4/6 4/6", "1/6 1/6");
    const total = await gm.runInPage(async () => {
      const { api } = game.system;
      globalThis.cards = [
        await api.rollTalent(getActorByName("Kessa Vorn"), "melee-weapons", { karma: true, difficulty: 9 }),
        await api.applyDamage(getActorByName("Kessa Vorn"), { amount: 16, armor: "physical" }),
      ];
      return cards[0].rolls[0].total;
    });
    expect(total).toBe(12);
    await expectActorData(gm, "Kessa Vorn", { damage: 10, wounds: 1, statuses: ["knockedDown"], karma: { value: 7 } });
    await gm.runInPage(() => Promise.all([...cards, ...cards].map((card) => game.system.api.undo(card))));
    await expectActorData(gm, "Kessa Vorn", { damage: 0, wounds: 0, statuses: [], karma: { value: 8 } });
  });

  test("invalid arguments are rejected with their cause, and nothing is written", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    const messages = await gm.runInPage(() => {
      const { api } = game.system;
      const kessa = getActorByName("Kessa Vorn");
      return Promise.all(
        [
          api.createCharacter({ name: " " }),
          api.createCharacter({ name: "A", race: "gnome" }),
          api.createCharacter({ name: "A", talents: { taunt: 16 } }),
          api.rollTalent(kessa, "wood-skin"),
          api.rollTalent(kessa, "taunt", { karma: true }),
          api.rollTalent(kessa, "taunt", { difficulty: "hard" }),
          api.rollTalent(null, "taunt"),
          api.applyDamage(kessa, { amount: -1 }),
          api.applyDamage(kessa, { amount: 1, armor: "paper" }),
          api.awardLegend([], 5),
          api.awardLegend([kessa, getActorByName("Espagra")], 5),
          api.undo({}),
        ].map(getRejectionMessage),
      );
    });
    const expectedMessages = [
      /Name is empty/,
      /No Race has the id “gnome”/,
      /Rank of Taunt/,
      /does not have the talent “wood-skin”/,
      /Karma cannot be spent/,
      /Difficulty must/,
      /not a character or creature/,
      /Amount must/,
      /Armor must be one of/,
      /at least one/,
      /Espagra is not a character/,
      /not an Earthdawn card/,
    ];
    expect(messages).toEqual(expectedMessages.map((pattern) => expect.stringMatching(pattern)));
    expect(
      await player.runInPage(() =>
        getRejectionMessage(game.system.api.applyDamage(getActorByName("Espagra"), { amount: 5 })),
      ),
    ).toBe("You do not own that actor.");
    expect(
      await gm.runInPage(() =>
        preview.sentRequests.filter(({ kind, write }) => kind !== "setting" && write?.name !== "User"),
      ),
    ).toEqual([]);
  });
});
