import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { evaluateAmount, evaluateExactAmount } from "../../../src/rules/automation/amount.ts";
import { planAttackTest } from "../../../src/rules/combat/attack.ts";
import { toExtraAttackPlan, getExtraAttacks } from "../../../src/rules/combat/extra-attacks.ts";
import { planReactionTest, getAvailableReactions } from "../../../src/rules/combat/reactions.ts";
import { getRemainingRecoveries } from "../../../src/rules/changes/usage-limits.ts";
import { getAvailableConditions } from "../../../src/rules/checks/situational-modifiers.ts";
import { getDisplayValues } from "../../../src/rules/checks/test-data.ts";
import { planAbilityTest, planAttributeTest } from "../../../src/rules/checks/plan.ts";
import { resolveTargets } from "../../../src/rules/checks/targets.ts";
import { createAdept, createItem, getRoundTime } from "../../support/actors.ts";
import { TestScenario } from "../../support/test-scenario.ts";

/**
 * Creates a scenario and three characters. By default every step is 5, every Defense 6 and the Wound Threshold 8. `ids`
 * lists talent ids, separated by spaces, which get rank 3.
 */
function createFixture(ids, options = {}) {
  const talents = Object.fromEntries(ids.split(" ").map((id) => [id, 3]));
  const [opponent, bystander] = ["Foe", "Other"].map((name) => createAdept({ name, items: ["weapon dagger"] }));
  return {
    scenario: new TestScenario(getRoundTime(1)),
    character: createAdept({ talents, items: ["weapon dagger"], ...options }),
    opponent,
    bystander,
  };
}
const rollAttack = (scenario, actor, target, total, { talent, weapon = 0, ...situation } = {}) => {
  const { snapshot } = actor;
  const plan = planAttackTest(snapshot, snapshot.weapons.at(weapon), actor.getAbility(talent) ?? null, {
    target: target.snapshot,
    ...situation,
  });
  return scenario.rollTest(actor, { plan, choices: { targets: [target.snapshot] } }, total);
};
const rollAttribute = (scenario, actor, name, choices) =>
  scenario.rollTest(actor, { plan: planAttributeTest(actor.snapshot, name), choices }, 5);
const getDisplayedNumbers = (testData) => getDisplayValues(testData).map(({ value }) => value);
const matchActionError = (reason) => expect.objectContaining({ reason });

test("evaluateAmount returns an integer within 1 of the exact value and at most the cap", async () => {
  const smallInteger = fc.integer({ min: -20, max: 20 });
  const amount = fc.record({ base: smallInteger, times: smallInteger, over: fc.integer({ min: 1, max: 20 }) });
  await fc.assert(
    fc.property(amount, fc.nat(99), fc.nat(15), (formula, result, rank) => {
      const capped = { ...formula, per: "result", most: "rank" };
      const value = evaluateAmount(capped, { result, rank });
      expect(Number.isInteger(value) && value <= rank).toBe(true);
      expect(Math.abs(value - evaluateExactAmount(capped, { result, rank }))).toBeLessThan(1);
    }),
    { seed: 7 },
  );
});

describe("display values and difficulties", () => {
  test.each([
    ["air-sailing", 4, {}, [1]],
    ["air-sailing", 3, {}, []],
    ["lizard-leap", 9, {}, [9, 18]],
    ["haggle", 6, { difficulty: 6, asked: "15" }, [5, 0.75]],
    ["haggle", 6, { difficulty: 6 }, [5]],
    ["item-history", 40, { difficulty: 6 }, [3]],
    ["incite-mob", 40, { difficulty: 6 }, [300]],
  ])("%s with total %i and inputs %o displays %o", (id, total, inputs, expected) => {
    const { scenario, character } = createFixture(id);
    expect(getDisplayedNumbers(scenario.useAbility(character, id, total, inputs))).toEqual(expected);
  });

  test("Book Recall with five memorized books has difficulty 11, and a total of 18 recalls two pages", () => {
    const { scenario, character } = createFixture("book-recall");
    const testData = scenario.useAbility(character, "book-recall", 18, { asked: 5 });
    expect([testData.difficulty, getDisplayedNumbers(testData)]).toEqual([11, [2]]);
  });

  test("a selected condition raises a target's Defense, and Fast Hand uses the highest Defense plus the item count", () => {
    const { scenario, character, opponent } = createFixture("tracking fast-hand");
    const perceptiveTarget = createAdept({ name: "Keen", attributes: { per: 16 } });
    const getDifficulties = (...args) =>
      scenario.useAbility(character, ...args).targets.map(({ difficulty }) => difficulty);
    expect(getDifficulties("tracking", 5, { targets: [opponent], conditions: ["Over a week old"] })).toEqual([16]);
    // The same situational modifiers apply to a target that the GM adds to the card later.
    const testData = scenario.useAbility(character, "tracking", 5, {
      targets: [perceptiveTarget],
      conditions: ["Over a week old"],
    });
    expect(resolveTargets(testData, character.snapshot, [opponent.snapshot], null, 1)[0].difficulty).toBe(16);
    expect(getDifficulties("fast-hand", 5, { targets: [opponent, perceptiveTarget], asked: 3 })).toEqual([12, 12]);
  });

  test("Disguise Self rolls its Karma die separately from its duration in hours", () => {
    const { character } = createFixture("disguise-self");
    const testData = character.useAbility("disguise-self", { faces: [7, 1, 3] });
    expect([getDisplayedNumbers(testData), testData.rolled.total, character.play.karma]).toEqual([[7], 4, 4]);
    expect(character.snapshot.effects[0].timed.expires).toBe(4 * 3600);
  });
});

describe("bonuses", () => {
  test("Maneuver sets Physical Defense, and adds to one attack and its damage against that opponent only", () => {
    const { scenario, character, opponent, bystander } = createFixture("maneuver");
    scenario.useAbility(character, "maneuver", 4, { targets: [opponent] });
    expect(character.getRating("physicalDefense")).toBe(4);
    expect(rollAttack(scenario, character, bystander, 6).rolled.total).toBe(6);
    const attackTest = rollAttack(scenario, character, opponent, 6);
    expect([attackTest.rolled.total, scenario.rollDamage(character, attackTest, opponent, 5).harm.amount]).toEqual([
      9, 8,
    ]);
    expect(rollAttack(scenario, character, opponent, 6).rolled.total).toBe(6);
  });

  test("taking damage in the round of a Maneuver ends its bonus", () => {
    const { scenario, character, opponent } = createFixture("maneuver");
    scenario.useAbility(character, "maneuver", 4, { targets: [opponent] });
    scenario.commitIntents(character, [{ kind: "harm", harm: { amount: 1, armor: "none" } }]);
    expect(rollAttack(scenario, character, opponent, 6).rolled.total).toBe(6);
  });

  test("First Impression lasts one day per point of margin, applies to that target only, and allows one attempt", () => {
    const { scenario, character, opponent, bystander } = createFixture("first-impression");
    scenario.useAbility(character, "first-impression", 10, { targets: [opponent] });
    expect(character.snapshot.effects[0].timed.expires).toBe(10 + 4 * 86_400);
    expect(
      [opponent, bystander].map(
        ({ snapshot }) => rollAttribute(scenario, character, "cha", { targets: [snapshot] }).step,
      ),
    ).toEqual([8, 5]);
    expect(() => scenario.useAbility(character, "first-impression", 10, { targets: [opponent] })).toThrow(
      matchActionError("usedUp.day"),
    );
  });

  test("an ally receives Heartening Laugh from the card, and it applies when the fear condition is selected", () => {
    const { scenario, character, opponent, bystander } = createFixture("heartening-laugh");
    scenario.receiveEffects(scenario.useAbility(character, "heartening-laugh", 6, { targets: [opponent] }), bystander);
    expect(getAvailableConditions(bystander.snapshot, planAttributeTest(bystander.snapshot, "wil"), [])).toEqual([
      "Against fear",
    ]);
    expect(
      [[], ["Against fear"]].map((conditions) => rollAttribute(scenario, bystander, "wil", { conditions }).step),
    ).toEqual([5, 8]);
    expect(opponent.snapshot.effects).toEqual([]);
  });

  test("Metal Ward reduces damage only when the metal condition is selected", () => {
    const { scenario, character, opponent } = createFixture("metal-ward");
    scenario.useAbility(character, "metal-ward", 5);
    const damageTaken = [[], ["Struck by metal"]].map((conditions) => {
      const [initialDamage, attackTest] = [character.play.damage, rollAttack(scenario, opponent, character, 6)];
      scenario.applyResult(
        scenario.rollDamage(opponent, attackTest, character, 5, { conditions }),
        character,
        attackTest,
      );
      return character.play.damage - initialDamage;
    });
    expect(damageTaken).toEqual([5, 2]);
  });

  test("Eagle Eye removes the range penalty against its target", () => {
    const { scenario, character, opponent, bystander } = createFixture("eagle-eye", {
      items: ["weapon shortbow", "gear 20-shortbow-arrows"],
    });
    scenario.useAbility(character, "eagle-eye", 6, { targets: [opponent] });
    expect(
      [opponent, bystander].map((target) => rollAttack(scenario, character, target, 6, { band: "long" }).step),
    ).toEqual([5, 2]);
  });

  test("Mount Attack rolls the mount's step and adds to the mount's Damage step", () => {
    const { scenario, character, opponent, bystander: mount } = createFixture("mount-attack");
    const getDamageStep = () => scenario.rollDamage(mount, rollAttack(scenario, mount, opponent, 6), opponent, 1).step;
    const [initialStep, testData] = [
      getDamageStep(),
      scenario.useAbility(character, "mount-attack", 6, { targets: [mount], asked: 9 }),
    ];
    scenario.applyResult(testData, mount);
    expect([testData.step, getDamageStep() - initialStep]).toEqual([12, 3]);
  });

  test("a Discipline's rules scale with its Circle", () => {
    const [rule] = createItem("talent", "tiger-spring").data.rules;
    const rules = [{ ...rule, when: "always", stat: "mysticArmor", tags: [] }];
    expect(
      createAdept({ items: [createItem("discipline", "thief", { circle: 4, rules })] }).getRating("mysticArmor"),
    ).toBe(4);
  });
});

describe("damage and healing", () => {
  test("each Fire Heal adds Recovery Tests, and a failure deals the shortfall as damage plus a Wound", () => {
    const { scenario, character } = createFixture("fire-heal");
    const initialRecoveries = getRemainingRecoveries(character.snapshot);
    // Each opposing die rolls the scripted default of 2.
    for (const input of [2, 3]) scenario.useAbility(character, "fire-heal", 6, { asked: input });
    expect(getRemainingRecoveries(character.snapshot)).toBe(initialRecoveries + 5);
    scenario.useAbility(character, "fire-heal", 3, { asked: 4 });
    expect(character.play).toMatchObject({ damage: 5, wounds: 1 });
    expect(() => scenario.useAbility(character, "fire-heal", 6, { asked: 1 })).toThrow("from 2 to 20");
  });

  test("Blood Share transfers the requested damage, up to the result, and conserves the total", async () => {
    await fc.assert(
      fc.property(fc.integer({ min: -15, max: 15 }), fc.integer({ min: 1, max: 12 }), (input, total) => {
        const { scenario, character } = createFixture("blood-share", { play: { damage: 4 } });
        const mount = createAdept({ name: "Mount", play: { damage: 9 } });
        scenario.applyResult(
          scenario.useAbility(character, "blood-share", total, { targets: [mount], asked: input }),
          mount,
        );
        const transferred = Math.max(-4, -total, Math.min(input, total, 9));
        expect([character.play.damage, mount.play.damage]).toEqual([4 + transferred, 9 - transferred]);
      }),
      { seed: 7, numRuns: 30 },
    );
  });

  test("Life Check requires a dead character and can revive it", () => {
    const { scenario, character } = createFixture("life-check");
    expect(() => scenario.useAbility(character, "life-check", 5)).toThrow(matchActionError("notDead"));
    scenario.commitIntents(character, [{ kind: "strain", points: character.getRating("deathRating") + 2 }]);
    scenario.useAbility(character, "life-check", 5);
    expect([character.snapshot.statuses, character.play.recoveries]).toEqual([["unconscious"], 1]);
  });

  test("a failed Temper Other deals the Wound Threshold in damage and a Wound, ignoring armor", () => {
    const { scenario, character } = createFixture("temper-other");
    const friend = createAdept({ name: "Friend", items: ["armor plate-mail"] });
    scenario.applyResult(scenario.useAbility(character, "temper-other", 4, { targets: [friend] }), friend);
    expect([friend.play.damage, friend.play.wounds, character.play.damage]).toEqual([8, 1, 0]);
  });

  test.each([
    ["direction-arrow", 6, { difficulty: 6 }, 4],
    ["direction-arrow", 40, { difficulty: 6 }, 1],
    ["gliding-stride", 6, {}, 1],
    ["gliding-stride", 6, { conditions: ["Not climbing (no Strain)"] }, 0],
  ])("%s with total %i and inputs %o costs %i Strain", (id, total, inputs, strain) => {
    const { scenario, character } = createFixture(id);
    scenario.useAbility(character, id, total, inputs);
    expect(character.play.damage).toBe(strain);
  });

  test("Endure Cold heals at most the damage taken, and is limited to its rank in uses per day", () => {
    const { scenario, character } = createFixture("endure-cold", { play: { damage: 20 } });
    for (const total of [11, 2, 1]) scenario.useAbility(character, "endure-cold", total, { asked: 9 });
    expect(character.play.damage).toBe(8);
    expect(() => scenario.useAbility(character, "endure-cold", 1)).toThrow(matchActionError("usedUp.day"));
  });

  test("Forge Blade uses the forged Damage step as difficulty, and failures count toward the attempt limit", () => {
    const { scenario, character } = createFixture("forge-blade");
    const { damage } = character.snapshot.weapons[0];
    const difficultyOffsets = [20, 1, 20].map(
      (total) => scenario.useAbility(character, "forge-blade", total).difficulty - damage,
    );
    expect([difficultyOffsets, character.snapshot.weapons[0].damage]).toEqual([[0, 1, 1], damage + 2]);
    expect(() => scenario.useAbility(character, "forge-blade", 20)).toThrow(matchActionError("forgedOut"));
  });
});

describe("resistance, reactions and extra attacks", () => {
  test("only an Average Picking Pockets can be noticed", () => {
    const { scenario, character, opponent } = createFixture("picking-pockets");
    const rollNoticeTest = (total) =>
      scenario.rollResistance(
        scenario.useAbility(character, "picking-pockets", total, { targets: [opponent] }),
        opponent,
        5,
      );
    expect([3, 7, 30].map((total) => rollNoticeTest(total)?.difficulty)).toEqual([undefined, 7, undefined]);
  });

  test("Cat's Paw takes a Good success to notice, and a hidden weapon is sought with Detect Weapon", () => {
    const { scenario, character, opponent } = createFixture("cats-paw silent-walk conceal-weapon");
    const rollOpposingTest = (id, observer, inputs) =>
      scenario.rollResistance(scenario.useAbility(character, id, 11, inputs), observer, 5, { outcome: "oppose" });
    expect(["silent-walk", "cats-paw"].map((id) => rollOpposingTest(id, opponent).difficulty)).toEqual([11, 17]);
    const guard = createAdept({ name: "Guard", talents: { "detect-weapon": 2 } });
    expect(rollOpposingTest("conceal-weapon", guard, { asked: 2 })).toMatchObject({ difficulty: 9, step: 7 });
  });

  test("Lion Heart resists against the Fearsome Charge step, and a success ends the effect", () => {
    const { scenario, character } = createFixture("fearsome-charge");
    const defender = createAdept({ name: "Brave", talents: { "lion-heart": 4 } });
    const charge = scenario.useAbility(character, "fearsome-charge", 6, { targets: [defender] });
    scenario.applyResult(charge, defender);
    const attempts = [7, 8].map((total) => [
      scenario.rollResistance(charge, defender, total, { talent: "lion-heart" }).step,
      defender.snapshot.effects.length,
    ]);
    expect(attempts).toEqual([
      [9, 1],
      [9, 0],
    ]);
  });

  test("Spirit Dodge is available only after activation, has no use limit, and costs 1 Strain per use", () => {
    const { scenario, character, opponent } = createFixture("spirit-dodge");
    const attackTest = rollAttack(scenario, opponent, character, 7);
    const findSpiritDodge = () =>
      getAvailableReactions(character.snapshot, attackTest).find(({ name }) => name === "Spirit Dodge");
    expect(findSpiritDodge()).toBeUndefined();
    scenario.useAbility(character, "spirit-dodge", 5);
    for (const total of [7, 8]) {
      const { plan, difficulty } = planReactionTest(
        character.snapshot,
        findSpiritDodge(),
        attackTest,
        opponent.snapshot.uuid,
      );
      expect(scenario.rollTest(character, { plan, choices: { difficulty } }, total)).toMatchObject({
        step: 8,
        difficulty: 8,
      });
    }
    expect(character.play.damage).toBe(3);
  });

  test.each([
    [7, [9, 9], ["second-attack"]],
    [40, null, ["swift-kick", "momentum-attack", "second-attack"]],
    [7, [18, 9], ["air-dance", "swift-kick", "second-attack"]],
  ])("getExtraAttacks for an attack total of %i and initiatives %o returns %o", (total, initiatives, expected) => {
    const { scenario, opponent } = createFixture("taunt");
    const talents = { "air-dance": { switched: "on" }, "swift-kick": 1, "momentum-attack": 1, "second-attack": 1 };
    const character = createAdept({ talents: { ...talents, "second-weapon": 1 }, items: ["weapon dagger"] });
    const firstAttack = rollAttack(scenario, character, opponent, total);
    expect(getExtraAttacks(character.snapshot, firstAttack, initiatives).map(({ talent }) => talent.contentId)).toEqual(
      expected,
    );
    expect(getExtraAttacks(character.snapshot, { ...firstAttack, extra: "second-attack" }, initiatives)).toEqual([]);
  });

  test("Claw Frenzy needs Karma only for its first attack", () => {
    const { character } = createFixture("claw-frenzy");
    const plan = planAbilityTest(character.snapshot, character.getAbility("claw-frenzy"));
    expect([plan.karma, toExtraAttackPlan(plan).karma]).toEqual(["required", "optional"]);
  });
});
