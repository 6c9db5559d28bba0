import { describe, expect, test } from "vitest";
import { planAttackTest, getScreenedTargets } from "../../../src/rules/combat/attack.ts";
import {
  getSecondRollIntents,
  planDamageTest,
  getDamageTalents,
  canHit,
  withDamageData,
} from "../../../src/rules/combat/damage.ts";
import { planReactionTest, getAvailableReactions } from "../../../src/rules/combat/reactions.ts";
import { validateGivingGround, getAttackAbilities } from "../../../src/rules/combat/weapons.ts";
import { getRecipientIntents, getTestLevel } from "../../../src/rules/checks/test-data.ts";
import { createAdept, createCreature, createItem, getRoundTime } from "../../support/actors.ts";

function rollAttack(actor, { abilityId, weapon = 0, situation = {}, ...options } = {}) {
  const { snapshot } = actor;
  const selectedWeapon = snapshot.weapons.at(weapon);
  const plan = planAttackTest(
    snapshot,
    selectedWeapon,
    abilityId ? actor.getAbility(abilityId) : getAttackAbilities(snapshot, selectedWeapon).usual,
    situation,
  );
  return actor.performTest(plan, { targets: getScreenedTargets(situation), ...options });
}

function rollDamage(actor, attackTest, { abilityId, ...options } = {}) {
  const plan = planDamageTest(actor.snapshot, attackTest.attack, abilityId ? actor.getAbility(abilityId) : null);
  return actor.performTest(plan, {
    finish: (testData) => withDamageData(actor.snapshot, plan, attackTest.attack, testData),
    ...options,
  });
}

const createFighter = (overrides = {}) =>
  createAdept({ attributes: { str: 13 }, items: ["weapon broadsword"], ...overrides });
const createArcher = (talents, overrides) =>
  createAdept({
    discipline: "archer",
    attributes: { str: 13 },
    talents,
    items: ["weapon longbow", "gear 20-longbow-arrows"],
    ...overrides,
  });

describe("attack ability and weapon selection", () => {
  test("the highest step among talent, skill and Dexterity is used", () => {
    expect(rollAttack(createFighter()).step).toBe(5);
    expect(rollAttack(createFighter({ skills: { "melee-weapons": 2 } })).step).toBe(7);
    expect(
      rollAttack(
        createFighter({ skills: { "melee-weapons": 2 }, talents: { "melee-weapons": 3, "acrobatic-strike": 6 } }),
      ).step,
    ).toBe(8);
  });

  test("a t'skrang with Strength step 5 attacks with the tail by Unarmed Combat, at Damage step 8", () => {
    const tskrang = createAdept({ race: "tskrang", talents: { "unarmed-combat": 2 } });
    const attackTest = rollAttack(tskrang, { weapon: -1 });
    expect([attackTest.step, rollDamage(tskrang, attackTest).step]).toEqual([7, 8]);
  });

  test("a creature uses its stat block, with no Strength added", () => {
    const espagra = createCreature("espagra");
    const attackTest = rollAttack(espagra);
    expect([attackTest.step, rollDamage(espagra, attackTest).step]).toEqual([12, 9]);
  });

  test("a weapon that is too heavy or the wrong size is rejected", () => {
    expect(() => rollAttack(createAdept({ attributes: { str: 8 }, items: ["weapon broadsword"] }))).toThrow(
      "Broadsword needs Strength 9, and Tester has 8.",
    );
    expect(() => rollAttack(createAdept({ race: "troll", items: ["weapon dagger"] }))).toThrow(
      /size 1, and Tester can use sizes 2 to 6/,
    );
    expect(() => rollAttack(createArcher({}, { race: "dwarf" }))).toThrow(/sizes 1 to 4/);
  });

  test.each(["surprised", "unconscious", "dead"])("an attack is rejected while the attacker is %s", (status) => {
    expect(() => rollAttack(createFighter({ statuses: [status] }))).toThrow(/cannot do that while/);
  });
});

describe("missiles", () => {
  test.each([
    [40, 5, 10],
    [41, 3, 8],
    [220, 2, 7],
  ])("at %i yards the attack is step %i and the damage step %i", (distance, step, damageStep) => {
    const character = createArcher({});
    const attackTest = rollAttack(character, { situation: { distance } });
    expect([attackTest.step, rollDamage(character, attackTest).step]).toEqual([step, damageStep]);
  });

  test("an attack beyond long range or without ammunition is rejected", () => {
    expect(() => rollAttack(createArcher({}), { situation: { distance: 221 } })).toThrow(
      /221 yards away, and Longbow reaches 220/,
    );
    expect(() => rollAttack(createArcher({}, { items: ["weapon longbow"] }))).toThrow(/no ammunition/);
  });

  test("a thrown weapon is consumed", () => {
    const character = createAdept({ items: ["weapon throwing-dagger"] });
    rollAttack(character);
    expect(() => rollAttack(character)).toThrow("Tester has no Throwing Dagger left.");
  });

  test("three Quick Shots cost 3 Strain and 3 arrows, and a fourth is rejected until the next round", () => {
    const delthrien = createArcher({ "quick-shot": 3 });
    const rollQuickShot = (round) => rollAttack(delthrien, { abilityId: "quick-shot", gameTime: getRoundTime(round) });
    for (let shotIndex = 0; shotIndex < 3; shotIndex++) rollQuickShot(1);
    expect([delthrien.play.damage, delthrien.state.quantities.at(-1)]).toEqual([3, 17]);
    expect(() => rollQuickShot(1)).toThrow("Quick Shot has reached its limit of 3 this round.");
    rollQuickShot(2);
    expect(delthrien.play.damage).toBe(4);
  });

  test.each([
    ["stops adding Karma dice once it hits", 5, [2, 2, 2, 3, 7], 2, 9],
    ["adds at most its rank in Karma dice", 5, [1, 2, 1, 1, 1], 3, 6],
    ["stops when Karma runs out", 2, [1, 2, 1, 1], 2, 5],
    ["spends one Karma Point if the first roll hits", 5, [5, 5, 5], 1, 15],
  ])("True Shot %s", (_, karma, faces, karmaSpent, total) => {
    const character = createArcher({ "true-shot": 3 }, { karma });
    expect(rollAttack(character, { abilityId: "true-shot", difficulty: 9, faces }).rolled.total).toBe(total);
    expect(character.play.karma).toBe(karma - karmaSpent);
  });

  test("Mystic Aim adds to the next missile attack only", () => {
    const character = createArcher({ "mystic-aim": 3 });
    character.useAbility("mystic-aim", { difficulty: 2 });
    expect([rollAttack(character).step, rollAttack(character).step]).toEqual([8, 5]);
  });
});

describe("damage", () => {
  const createBogGob = () => createCreature("bog-gob");

  test("Karma spent on the attack is not added to the Damage Test", () => {
    const character = createFighter({ discipline: "swordmaster", talents: { "melee-weapons": 1 } });
    const attackTest = rollAttack(character, { karma: true });
    expect(rollDamage(character, attackTest).requests).toEqual([{ step: 11, karmaStep: 0, difficulty: null }]);
    expect(() => rollDamage(character, attackTest, { karma: true })).toThrow(/Karma cannot be spent/);
  });

  test.each([
    [[8, 4], 3],
    [[8, 5], 10],
  ])("an attack roll of %j against armor 7 deals %i of 10 damage", (faces, expectedDamage) => {
    const [character, target] = [createFighter(), createBogGob()];
    const attackTest = rollAttack(character, { situation: { target: target.snapshot }, faces });
    target.commitIntents(
      getSecondRollIntents(rollDamage(character, attackTest, { faces: [5, 5] }), attackTest, target.snapshot.uuid),
    );
    expect(target.play.damage).toBe(expectedDamage);
  });

  test("a miss produces no damage intents, and canHit is true without a difficulty", () => {
    const character = createFighter();
    const miss = rollAttack(character, { situation: { target: createBogGob().snapshot }, faces: [5] });
    expect(getSecondRollIntents(rollDamage(character, miss), miss, "Actor.Bog Gob")).toEqual([]);
    expect(canHit(rollAttack(character), null)).toBe(true);
  });

  test("a damage talent replaces Strength, replaces the whole step, or adds to it", () => {
    const character = createFighter({
      talents: { "down-strike": 2, "shield-charge": 2, "claw-shape": 1, "surprise-strike": 1 },
    });
    const attackTest = rollAttack(character);
    expect(getDamageTalents(character.snapshot, attackTest.attack).map(({ contentId }) => contentId)).toEqual([
      "down-strike",
      "shield-charge",
    ]);
    expect(rollDamage(character, attackTest, { abilityId: "down-strike" }).step).toBe(16);
    expect(rollDamage(character, attackTest, { abilityId: "shield-charge" })).toMatchObject({
      step: 8,
      harm: { knockdown: 7 },
    });
    expect(rollDamage(character, rollAttack(character, { abilityId: "surprise-strike" })).step).toBe(18);
  });

  test("an unknown Damage step throws instead of defaulting to 0", () => {
    const character = createAdept({ items: [createItem("weapon", "net")] });
    expect(() => rollDamage(character, rollAttack(character))).toThrow(/Damage step of Net is not known/);
  });
});

describe("combat options and situational modifiers", () => {
  test("an Aggressive Attack adds 3 steps to close combat attack and damage, costs Strain, and gives opponents 3 steps", () => {
    const character = createFighter({ options: { aggressiveAttack: 1 } });
    const attackTest = rollAttack(character);
    expect([attackTest.step, rollDamage(character, attackTest).step, character.play.damage]).toEqual([8, 14, 1]);
    expect(rollAttack(createCreature("espagra"), { situation: { target: character.snapshot } }).step).toBe(15);
    const bowman = createArcher({}, { options: { aggressiveAttack: 1 } });
    expect([rollAttack(bowman).step, bowman.play.damage]).toEqual([5, 0]);
  });

  test.each([
    [{ options: { defensiveStance: 1 } }, 2, 9],
    [{ options: { calledShot: 1 } }, 2, 6],
    [{ options: { splittingMovement: 1 } }, 5, 4],
    [{ options: { givingGround: 2 } }, 5, 8],
    [{ statuses: ["knockedDown"] }, 2, 3],
    [{ statuses: ["harried"] }, 3, 6],
    [{ statuses: ["darkness"] }, 2, 6],
    [{ statuses: ["perfectDarkness"] }, 1, 6],
  ])("%j attacks at step %i with Physical Defense %i", (state, step, defense) => {
    expect([rollAttack(createFighter(state)).step, createFighter(state).getRating("physicalDefense")]).toEqual([
      step,
      defense,
    ]);
  });

  test.each([
    ["partialCover", 3, 6],
    ["blindsided", 7, 6],
    ["surprised", 5, 3],
  ])("a target with %s is attacked at step %i against %i", (status, step, difficulty) => {
    const attackTest = rollAttack(createFighter(), {
      situation: { target: createCreature("bog-gob", { statuses: [status] }).snapshot },
    });
    expect([attackTest.step, attackTest.targets[0].difficulty]).toEqual([step, difficulty]);
  });

  test("full cover rejects the attack, and each intervening body adds to the Defense", () => {
    expect(() =>
      rollAttack(createFighter(), {
        situation: { target: createCreature("bog-gob", { statuses: ["fullCover"] }).snapshot },
      }),
    ).toThrow(/full cover/);
    expect(
      rollAttack(createArcher({}), { situation: { target: createCreature("bog-gob").snapshot, bodies: "2" } })
        .targets[0].difficulty,
    ).toBe(8);
  });

  test("Going Inside a Shield ignores the shield when acting first, and otherwise costs 2 steps", () => {
    const character = createFighter({ options: { goingInsideShield: 3 } });
    const target = createAdept({ name: "Guard", items: ["armor leather", "shield footmans-shield"] });
    const attackTest = rollAttack(character, { situation: { target: target.snapshot, first: true }, faces: [7] });
    target.commitIntents(
      getSecondRollIntents(rollDamage(character, attackTest, { faces: [5, 5] }), attackTest, "Actor.Guard"),
    );
    expect(target.play.damage).toBe(7);
    expect(rollAttack(character, { situation: { first: false } }).step).toBe(3);
  });

  test("Set Against a Charge adds the mount's Strength to damage, and a Good hit knocks the rider down", () => {
    const [character, rider] = [
      createFighter({ options: { setAgainstCharge: 9 } }),
      createAdept({ name: "Rider", items: ["armor plate-mail"] }),
    ];
    const attackTest = rollAttack(character, { situation: { target: rider.snapshot }, faces: [8, 2] });
    const damageTest = rollDamage(character, attackTest);
    rider.commitIntents(getSecondRollIntents(damageTest, attackTest, "Actor.Rider"));
    expect([damageTest.step, rider.snapshot.statuses]).toEqual([20, ["knockedDown"]]);
  });

  test("validateGivingGround limits the distance to the Melee Weapons rank", () => {
    expect(() => validateGivingGround(createFighter({ talents: { "melee-weapons": 2 } }).snapshot, 3)).toThrow(
      /limited to 2 yards/,
    );
  });
});

describe("reactions", () => {
  const createDefender = (overrides) =>
    createFighter({ name: "Poorht", talents: { "avoid-blow": 3, riposte: 1, "resist-taunt": 1 }, ...overrides });
  const attackTarget = (target, situation = {}, attacker = createCreature("bog-gob")) =>
    rollAttack(attacker, { situation: { target: target.snapshot, ...situation }, faces: [8, 4] });
  const getReactionIds = (actor, testData) =>
    getAvailableReactions(actor.snapshot, testData).map(({ contentId }) => contentId);

  function rollReaction(actor, id, testData, options) {
    const { snapshot } = actor;
    const { plan, difficulty } = planReactionTest(
      snapshot,
      snapshot.abilities.find(({ contentId }) => contentId === id),
      testData,
      "Actor.Foe",
    );
    const reactionTest = actor.performTest(plan, {
      difficulty,
      targets: [createCreature("bog-gob").snapshot],
      gameTime: getRoundTime(1),
      ...options,
    });
    return { ...reactionTest, avoided: actor.play.records.at(-1).change.avoided === true };
  }

  test("Avoid Blow succeeds on a tie, costs 1 Strain and is limited to once a round", () => {
    const poorht = createDefender();
    expect(rollReaction(poorht, "avoid-blow", attackTarget(poorht), { faces: [6, 1, 5] }).avoided).toBe(true);
    expect([poorht.play.damage, poorht.snapshot.statuses]).toEqual([1, []]);
    expect(() => rollReaction(poorht, "avoid-blow", attackTarget(poorht))).toThrow(/limit of 1 this round/);
  });

  test("a failed Avoid Blow knocks the defender down", () => {
    const poorht = createDefender();
    expect(rollReaction(poorht, "avoid-blow", attackTarget(poorht)).avoided).toBe(false);
    expect(poorht.snapshot.statuses).toEqual(["knockedDown"]);
  });

  test("Riposte must exceed the attack result, and then counts as an attack", () => {
    const [tied, won] = [
      [5, 4, 3],
      [5, 4, 4],
    ].map((faces) => rollReaction(createDefender(), "riposte", attackTarget(createDefender()), { faces }));
    expect([tied.avoided, canHit(tied, "Actor.Bog Gob")]).toEqual([false, false]);
    expect([won.avoided, canHit(won, "Actor.Bog Gob"), won.attack.damage]).toEqual([true, true, 5]);
  });

  test("getAvailableReactions depends on the attack type, blindsiding and the defender's weapon", () => {
    const poorht = createDefender();
    expect(getReactionIds(poorht, attackTarget(poorht))).toEqual(["avoid-blow", "riposte"]);
    expect(getReactionIds(poorht, attackTarget(poorht, {}, createArcher({})))).toEqual(["avoid-blow"]);
    expect(getReactionIds(poorht, attackTarget(poorht, { blindside: true }))).toEqual([]);
    expect(getReactionIds(createDefender({ items: [] }), attackTarget(poorht))).toEqual(["avoid-blow"]);
  });

  test("Taunt subtracts its rank from every step, and can be resisted once per opponent", () => {
    const poorht = createDefender();
    const taunt = createAdept({ talents: { taunt: 3 } }).useAbility("taunt", {
      targets: [poorht.snapshot],
      faces: [5, 5],
    });
    expect(getReactionIds(poorht, taunt)).toEqual(["resist-taunt"]);
    expect(rollReaction(poorht, "resist-taunt", taunt, { faces: [9] }).avoided).toBe(false);
    expect(() => rollReaction(poorht, "resist-taunt", taunt, { gameTime: getRoundTime(2) })).toThrow(/again today/);

    for (let count = 0; count < 2; count++)
      poorht.commitIntents(getRecipientIntents(taunt, "target", getTestLevel(taunt)), { gameTime: getRoundTime(1) });
    expect(poorht.snapshot.effects.map(({ timed }) => timed.expires)).toEqual([40]);
    expect(rollAttack(poorht).step).toBe(2);
  });

  test("a Battle Shout needs a Good success", () => {
    const shout = createAdept({ talents: { "battle-shout": 1 } }).useAbility("battle-shout");
    expect(["average", "good"].map((level) => getRecipientIntents(shout, "target", level).length)).toEqual([0, 1]);
  });
});
