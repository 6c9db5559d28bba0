import { describe, expect, test } from "vitest";
import { stepDice } from "../../../src/rules/index.ts";
import { getTestLevel } from "../../../src/rules/checks/test-data.ts";
import { planAbilityTest, planAttributeTest, getPlanStep } from "../../../src/rules/checks/plan.ts";
import { createAdept, createCreature, getRoundTime } from "../../support/actors.ts";

const planAbility = (actor, id) => planAbilityTest(actor.snapshot, actor.getAbility(id));

describe("a talent's step", () => {
  test("an Archer with Dexterity 13 and Melee Weapons 2 rolls step 8, 2D6", () => {
    const archer = createAdept({ discipline: "archer", attributes: { dex: 13 }, talents: { "melee-weapons": 2 } });
    expect(archer.snapshot.steps.dex).toBe(6);
    expect(stepDice(getPlanStep(planAbility(archer, "melee-weapons")))).toBe("2d6");
  });

  test("Perception 13 and Spellcasting 3 make step 9, D8 + D6", () => {
    expect(
      stepDice(
        getPlanStep(
          planAbility(createAdept({ attributes: { per: 13 }, talents: { spellcasting: 3 } }), "spellcasting"),
        ),
      ),
    ).toBe("1d8+1d6");
  });

  test("Claw Shape is Strength + rank + 3", () => {
    expect(
      planAbility(createAdept({ talents: { "claw-shape": 2 } }), "claw-shape")
        .parts.map(({ value }) => value)
        .filter(Boolean),
    ).toEqual([5, 2, 3]);
  });

  test("step 9 is unchanged by one Wound and becomes 7 with three, with a labeled penalty term", () => {
    const rollWithWounds = (wounds) =>
      createAdept({ talents: { climbing: 4 }, play: { wounds } }).useAbility("climbing");
    expect([rollWithWounds(1).step, rollWithWounds(3).step]).toEqual([9, 7]);
    expect(rollWithWounds(3).parts.at(-1)).toMatchObject({ key: "Part.wounds", value: -2 });
  });

  test("penalties cannot lower the step below 1", () => {
    expect(createAdept({ talents: { climbing: 1 } }).useAbility("climbing", { modifier: "−9" }).requests[0].step).toBe(
      1,
    );
  });

  test("an unknown talent can be rolled only if it has a default, using the attribute step alone", () => {
    const character = createAdept({ attributes: { dex: 13 } });
    expect(character.useAbility("melee-weapons").step).toBe(6);
    expect(character.useAbility("avoid-blow").costs.some(({ kind }) => kind === "strain")).toBe(false);
    expect(character.getAbility("riposte")).toBeUndefined();
  });

  test("rolling a passive talent or a talent at rank 0 is rejected", () => {
    const character = createAdept({ talents: { durability: 1, versatility: 0 } });
    expect(() => character.useAbility("durability")).toThrow("Durability is always in use");
    expect(() => planAbilityTest(character.snapshot, character.snapshot.abilities[1])).toThrow(
      "Versatility is at rank 0.",
    );
  });
});

describe("Karma", () => {
  test("a Swordmaster may spend one point on Melee Weapons, a Discipline talent", () => {
    const kricklen = createAdept({ race: "tskrang", discipline: "swordmaster", talents: { "melee-weapons": 2 } });
    expect(kricklen.useAbility("melee-weapons").requests[0].karmaStep).toBe(0);
    expect(kricklen.useAbility("melee-weapons", { karma: true }).requests[0].karmaStep).toBe(4);
    expect(kricklen.play.karma).toBe(4);
  });

  test("is rejected on a talent that is not a Discipline talent", () => {
    const thief = createAdept({ discipline: "thief", talents: { "melee-weapons": 2 } });
    expect(() => thief.useAbility("melee-weapons", { karma: true })).toThrow("Karma cannot be spent on Melee Weapons.");
  });

  test("is spent automatically on a talent that requires it, unless that is a Discipline talent", () => {
    const [warrior, beastmaster] = ["warrior", "beastmaster"].map((discipline) =>
      createAdept({ discipline, talents: { "claw-shape": 1 } }),
    );
    warrior.useAbility("claw-shape");
    beastmaster.useAbility("claw-shape");
    expect([warrior.play.karma, beastmaster.play.karma]).toEqual([4, 5]);
    expect(() => warrior.useAbility("claw-shape", { karma: false })).toThrow("Claw Shape requires Karma.");
  });

  test("the Ritual of the Ghost Master is a Discipline talent for every Discipline", () => {
    expect(
      createAdept({ discipline: "thief", talents: { "ritual-of-the-ghost-master": 1 } }).getAbility(
        "ritual-of-the-ghost-master",
      ).karma,
    ).toBe("optional");
  });

  test("insufficient Karma rejects the test without costing Strain", () => {
    const character = createAdept({ karma: 0, talents: { riposte: 1 } });
    expect(() => character.useAbility("riposte")).toThrow("Tester has too little Karma: 0, and needs 1.");
    expect(character.play.damage).toBe(0);
  });

  test("a talent learned as a skill takes no Karma and no Strain", () => {
    const character = createAdept({ discipline: "swordmaster", skills: { riposte: 2 } });
    expect(character.useAbility("riposte").step).toBe(10);
    expect(character.play).toMatchObject({ karma: 5, damage: 0 });
  });

  test("a Circle bonus allows Karma on attribute tests, but not on talents of that attribute", () => {
    const createWarrior = (circle) => createAdept({ discipline: "warrior", circle, talents: { "steel-thought": 1 } });
    expect([3, 4].map((circle) => planAttributeTest(createWarrior(circle).snapshot, "wil").karma)).toEqual([
      "no",
      "optional",
    ]);
    expect(planAbility(createWarrior(4), "steel-thought").karma).toBe("no");
  });

  test("the Karma die counts for the Rule of One", () => {
    const character = createAdept({ discipline: "thief", talents: { "lock-pick": 1 } });
    expect(getTestLevel(character.useAbility("lock-pick", { karma: true, difficulty: 2, faces: [1, 1] }))).toBe(
      "failure",
    );
    expect(getTestLevel(character.useAbility("lock-pick", { karma: true, difficulty: 2, faces: [1, 2] }))).toBe(
      "average",
    );
  });
});

describe("Strain", () => {
  test("ignores armor and is paid on every use, with or without Karma", () => {
    const archer = createAdept({ discipline: "archer", talents: { "mystic-aim": 1 }, items: ["armor plate-mail"] });
    archer.useAbility("mystic-aim", { karma: true });
    archer.useAbility("mystic-aim");
    expect(archer.play).toMatchObject({ damage: 2, karma: 4 });
  });

  test("never causes a Wound or a Knockdown Test", () => {
    const character = createAdept();
    expect(character.commitIntents([{ kind: "strain", points: 8 }]).knockdown).toBeNull();
    expect(character.play).toMatchObject({ damage: 8, wounds: 0 });
  });
});

describe("the difficulty", () => {
  const targets = [createCreature("espagra").snapshot];
  const createCharacter = () =>
    createAdept({
      talents: { taunt: 1, frighten: 1, "melee-weapons": 1, "animal-bond": 1, "battle-shout": 1, climbing: 1 },
    });

  test.each([
    ["melee-weapons", 11],
    ["frighten", 9],
    ["taunt", 8],
    ["animal-bond", 9],
  ])("of %s is the target's %i", (id, difficulty) => {
    expect(createCharacter().useAbility(id, { targets }).targets[0].difficulty).toBe(difficulty);
  });

  test("entered as 12 overrides Physical Defense 9 for the success level", () => {
    const testData = createCharacter().useAbility("melee-weapons", {
      targets: [createCreature("espagra", { ratings: { physicalDefense: 9 } }).snapshot],
      difficulty: "12",
      faces: [10, 4],
    });
    expect([testData.rolled.total, getTestLevel(testData)]).toEqual([14, "average"]);
  });

  test("against a group is the highest Defense plus 1 for each other member", () => {
    const group = ["bog-gob", "espagra", "war-horse"].map((id) => createCreature(id).snapshot);
    expect(
      createCharacter()
        .useAbility("battle-shout", { targets: group })
        .targets.map(({ difficulty }) => difficulty),
    ).toEqual([14, 14, 14]);
  });

  test("of a talent with a fixed difficulty ignores targets", () =>
    expect(createCharacter().useAbility("climbing", { targets }).targets).toEqual([]));
});

test("only a talent that requires an action records the round's action, and a second action is allowed", () => {
  const character = createAdept({ talents: { climbing: 1, "silent-walk": 1 } });
  character.useAbility("silent-walk", { gameTime: getRoundTime(1) });
  expect(character.play.marks).toEqual([]);
  character.useAbility("climbing", { gameTime: getRoundTime(1) });
  character.useAbility("climbing", { gameTime: getRoundTime(1) });
  expect(character.play.marks).toEqual(["action@f.1"]);
});
