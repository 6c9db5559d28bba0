import { describe, expect, test } from "vitest";
import { isAllowed } from "../../../src/core/action-error.ts";
import { planInitiativeTest } from "../../../src/rules/combat/automatic-tests.ts";
import {
  getDispelDifficulty,
  planDispelTest,
  parseCustomEffect,
  getStandUpIntents,
  getRemainingDuration,
} from "../../../src/rules/combat/effects.ts";
import {
  getWoundHealingIntents,
  planRecoveryTest,
  planGearUse,
  withHealing,
} from "../../../src/rules/combat/healing.ts";
import { compareInitiative } from "../../../src/rules/combat/turn-order.ts";
import { isExpiredAt } from "../../../src/rules/changes/effects.ts";
import { previewCosts } from "../../../src/rules/changes/resolve.ts";
import { hasActed, getRemainingRecoveries } from "../../../src/rules/changes/usage-limits.ts";
import { createAdept, createCreature, getRoundTime } from "../../support/actors.ts";

/** Creates a character with Wound Threshold 8, Physical Armor 5, Unconsciousness Rating 22 and Death Rating 31. */
const createArmoredAdept = (overrides) => createAdept({ items: ["armor hardened-leather"], ...overrides });
const rollRecovery = (actor, faces, ability = null) =>
  actor.performTest(planRecoveryTest(actor.snapshot, ability), { faces, finish: withHealing });

describe("a hit", () => {
  test.each([
    [13, 8, 1],
    [12, 7, 0],
    [3, 0, 0],
    [25, 20, 1],
  ])("of %i does %i damage and %i Wounds", (amount, damage, wounds) => {
    const character = createArmoredAdept({ play: { damage: 1 } });
    character.takeDamage(amount);
    expect(character.play).toMatchObject({ damage: damage + 1, wounds });
  });

  test.each([
    ["mystic", 4],
    ["none", 7],
  ])("against %s armor does %i", (armor, damage) => {
    const character = createArmoredAdept({ attributes: { wil: 17 } });
    character.takeDamage(7, { armor });
    expect(character.play.damage).toBe(damage);
  });

  test("of 18 on Wound Threshold 7 forces a Knockdown Test of 14, or 21 from a Shield Charge", () => {
    const createEspagra = () => createCreature("espagra", { ratings: { woundThreshold: 7, physicalArmor: 7 } });
    expect([0, 7].map((knockdown) => createEspagra().takeDamage(25, { knockdown }).knockdown.difficulty)).toEqual([
      14, 21,
    ]);
  });

  test("knocks down on a failed test, which Wound Balance improves and darkness does not hinder", () => {
    const [untrained, balanced] = [
      createArmoredAdept(),
      createArmoredAdept({ talents: { "wound-balance": 3 }, statuses: ["darkness"] }),
    ];
    expect([
      untrained.takeDamage(14, {}, [3]).knockdown.step,
      balanced.takeDamage(14, {}, [2, 2]).knockdown.step,
    ]).toEqual([5, 8]);
    expect([untrained.snapshot.statuses, balanced.snapshot.statuses]).toEqual([["knockedDown"], ["darkness"]]);
    untrained.commitIntents(getStandUpIntents(untrained.snapshot), { gameTime: getRoundTime(1) });
    expect([
      untrained.snapshot.statuses,
      hasActed(untrained.snapshot, getRoundTime(1)),
      hasActed(untrained.snapshot, getRoundTime(2)),
    ]).toEqual([[], true, false]);
  });

  test("with style knockdown deals no damage, and its Knockdown difficulty is the amount after armor", () => {
    const character = createArmoredAdept();
    expect(character.takeDamage(11, { style: "knockdown" }).knockdown.difficulty).toBe(6);
    expect(character.play).toMatchObject({ damage: 0, wounds: 0 });
  });

  test.each([
    [20, []],
    [21, ["unconscious"]],
    [29, ["unconscious"]],
    [30, ["dead"]],
  ])("that adds 1 to %i damage results in statuses %j", (damage, statuses) => {
    const character = createArmoredAdept({ play: { damage } });
    character.takeDamage(1, { armor: "none" });
    expect(character.snapshot.statuses).toEqual(statuses);
  });

  test("with style stun cannot kill, and the next Recovery Test adds Willpower", () => {
    const character = createArmoredAdept();
    character.takeDamage(60, { style: "stun" });
    expect(character.snapshot.statuses).toEqual(["unconscious"]);
    expect([rollRecovery(character).step, rollRecovery(character).step]).toEqual([10, 5]);
  });

  test("does not knock out a creature that has no Unconsciousness Rating", () => {
    const dancer = createCreature("spectral-dancer", { play: { damage: 88 } });
    dancer.takeDamage(1);
    expect(dancer.snapshot.statuses).toEqual([]);
  });
});

describe("healing", () => {
  test.each([
    [20, 9, 13],
    [20, 2, 19],
    [3, 9, 0],
  ])("with 2 Wounds and %i damage, a Recovery Test roll of %i leaves %i damage", (damage, face, remainingDamage) => {
    const character = createAdept({ attributes: { tou: 16 }, play: { damage, wounds: 2 } });
    expect(rollRecovery(character, [face]).step).toBe(7);
    expect(character.play.damage).toBe(remainingDamage);
  });

  test("a Recovery Test ends unconsciousness, and a new day resets the allowance", () => {
    const character = createArmoredAdept({ play: { damage: 21 } });
    character.takeDamage(1, { armor: "none" });
    rollRecovery(character);
    expect(character.snapshot.statuses).toEqual([]);
    rollRecovery(character);
    expect(() => rollRecovery(character)).toThrow("Tester has no Recovery Tests left today.");
    character.commitIntents([{ kind: "newDay" }]);
    expect(getRemainingRecoveries(character.snapshot)).toBe(2);
  });

  test("an allowance of 0.5 gives one Recovery Test every two days", () => {
    const frailCharacter = createAdept({ attributes: { tou: 2 }, play: { damage: 9 } });
    rollRecovery(frailCharacter);
    expect(
      [1, 2].map(
        () => frailCharacter.commitIntents([{ kind: "newDay" }]) && getRemainingRecoveries(frailCharacter.snapshot),
      ),
    ).toEqual([0, 1]);
  });

  test("healing a Wound requires 0 damage and the day's first Recovery Test", () => {
    const character = createAdept({ play: { wounds: 2 } });
    character.commitIntents(getWoundHealingIntents(character.snapshot));
    expect(character.play.wounds).toBe(1);
    expect(() => getWoundHealingIntents(character.snapshot)).toThrow(/day's first Recovery Test/);
    expect(getWoundHealingIntents(createAdept({ play: { wounds: 1, damage: 1 } }).snapshot)).toBeNull();
  });

  test("Fireblood rolls its own step and uses one test", () => {
    const raider = createAdept({ talents: { fireblood: 3 }, play: { damage: 9 } });
    expect([rollRecovery(raider, [], raider.getAbility("fireblood")).step, raider.play.recoveries]).toEqual([8, 1]);
  });

  const useLastItem = (actor, faces) => {
    const planOrIntents = planGearUse(actor.snapshot, actor.snapshot.items.at(-1));
    return Array.isArray(planOrIntents)
      ? actor.commitIntents(planOrIntents)
      : actor.performTest(planOrIntents, { faces, finish: withHealing });
  };

  test("a booster potion adds 8 steps to one Recovery Test and is consumed", () => {
    const character = createAdept({ items: ["gear booster-potion"], play: { damage: 20 } });
    useLastItem(character);
    expect([rollRecovery(character).step, rollRecovery(character).step]).toEqual([13, 5]);
    expect(() => useLastItem(character)).toThrow(/no Booster Potion left/);
  });

  test("a healing potion heals a Wound, and with no tests left rolls step 8", () => {
    const character = createAdept({ items: ["gear healing-potion"], play: { damage: 20, wounds: 1, recoveries: 2 } });
    expect(useLastItem(character, [4, 4]).step).toBe(8);
    expect(character.play).toMatchObject({ damage: 12, wounds: 0, recoveries: 2 });
  });

  test("a dead character cannot heal, except by the Recovery Test of a last chance salve", () => {
    const character = createAdept({ items: ["gear last-chance-salve"], play: { recoveries: 2 } });
    character.takeDamage(32);
    expect(() => getWoundHealingIntents(character.snapshot)).toThrow(/while Dead/);
    useLastItem(character, [5]);
    expect([character.play.damage, character.snapshot.statuses]).toEqual([28, ["unconscious"]]);
  });
});

describe("timed effects", () => {
  test("Wood Skin adds its result for a day, persists through unconsciousness, and can cause death when it ends", () => {
    const warrior = createAdept({ talents: { "wood-skin": 2 } });
    warrior.useAbility("wood-skin", { faces: [9] });
    expect([warrior.getRating("deathRating"), warrior.play.recoveries]).toEqual([40, 1]);
    expect(() => warrior.useAbility("wood-skin")).toThrow(/again today/);
    warrior.takeDamage(35);
    expect(warrior.snapshot.statuses).toEqual(["unconscious"]);

    const [woodSkinEffect] = warrior.snapshot.effects;
    expect([86_399, 86_400].map((now) => isExpiredAt(now)(woodSkinEffect))).toEqual([false, true]);
    warrior.commitIntents([{ kind: "end", effects: [woodSkinEffect.id] }]);
    expect(warrior.snapshot.statuses).toEqual(["dead"]);
  });

  test("a default effect ends when its user falls unconscious", () => {
    const character = createAdept({ talents: { sprint: 2 } });
    character.useAbility("sprint");
    expect(character.getRating("fullMove")).toBe(90);
    character.takeDamage(22);
    expect(character.getRating("fullMove")).toBe(50);
  });

  test("a custom effect reports its remaining duration, and its rank sets the dispel difficulty", () => {
    const character = createAdept();
    character.commitIntents([
      parseCustomEffect(
        { name: "Blessing", stat: "physicalDefense", value: "+2", length: "3", unit: "minutes", rank: "4" },
        "group",
      ),
    ]);
    const [effect] = character.snapshot.effects;
    expect([0, 150].map((now) => getRemainingDuration(effect, now))).toEqual([
      { count: 3, unit: "minutes" },
      { count: 3, unit: "rounds" },
    ]);
    const rollDispel = (faces) =>
      character.performTest(planDispelTest(effect, 8), {
        difficulty: getDispelDifficulty(effect.timed.rank),
        faces,
      }) && character.getRating("physicalDefense");
    expect([rollDispel([5, 5]), rollDispel([5, 6, 1])]).toEqual([8, 6]);
  });
});

describe("initiative", () => {
  const rollInitiativeStep = (actor, round = 1) => {
    const { plan, karma } = planInitiativeTest(actor.snapshot, (costs) =>
      isAllowed(() => previewCosts(actor.snapshot, costs, getRoundTime(round))),
    );
    return actor.performTest(plan, { karma, gameTime: getRoundTime(round) }).step;
  };
  const createEnabledTalent = (rank, switched = "on") => ({ rank, switched });
  const createShieldedAdept = (talents, overrides) =>
    createAdept({
      attributes: { dex: 16 },
      items: ["armor ring-mail", "shield footmans-shield"],
      talents,
      ...overrides,
    });

  test("is the Dexterity step minus armor, shield and Wound penalties", () =>
    expect(rollInitiativeStep(createShieldedAdept({ "air-dance": 2 }, { play: { wounds: 2 } }))).toBe(3));

  test("enabled talents stack, and each costs its Strain", () => {
    const character = createShieldedAdept({
      "air-dance": createEnabledTalent(2),
      "tiger-spring": createEnabledTalent(3),
    });
    expect([rollInitiativeStep(character), character.play.damage]).toEqual([9, 2]);
  });

  test("Cobra Strike ignores armor, applies once per combat, and spends Karma when configured to", () => {
    const character = createShieldedAdept(
      { "cobra-strike": createEnabledTalent(2, "karma") },
      { discipline: "warrior" },
    );
    expect([rollInitiativeStep(character), rollInitiativeStep(character, 2)]).toEqual([9, 4]);
    expect(character.play).toMatchObject({ damage: 1, karma: 4 });
  });

  test("Giving Ground costs Strain each round, and Going Inside a Shield lowers the step", () => {
    const character = createAdept({ options: { givingGround: 1, goingInsideShield: 3 } });
    expect([rollInitiativeStep(character), character.play.damage]).toEqual([2, 1]);
  });

  test("compareInitiative sorts in descending order, with null last", () => {
    const turnOrder = [null, 4, 12].map((initiative, id) => ({ id: String(id), initiative })).sort(compareInitiative);
    expect(turnOrder.map(({ initiative }) => initiative)).toEqual([12, 4, null]);
  });
});
