import { describe, expect, test } from "vitest";
import { createAttackData, planAttackTest } from "../../../src/rules/combat/attack.ts";
import { getSecondRollIntents, planDamageTest, getDamageTalents, getSecondRollLevel } from "../../../src/rules/combat/damage.ts";
import { getWoundHealingIntents, planRecoveryTest, withHealing } from "../../../src/rules/combat/healing.ts";
import { planReactionTest, getAvailableReactions } from "../../../src/rules/combat/reactions.ts";
import { prepareCastingTest, prepareRecastTest } from "../../../src/rules/magic/casting.ts";
import { prepareEffectTest, canRepeatSpellTest } from "../../../src/rules/magic/effect-test.ts";
import { getDisplayValues, hasSecondRoll, getRecipientIntents, getLevelAgainst } from "../../../src/rules/checks/test-data.ts";
import { getDeferredIntents } from "../../../src/rules/checks/blind.ts";
import { getPlanStep, planAttributeTest } from "../../../src/rules/checks/plan.ts";
import { prepareResistanceTest, getResistance } from "../../../src/rules/checks/resistance.ts";
import { createAdept, getPackSource, createItem, packSources } from "../../support/actors.ts";

const spells = packSources.filter(({ type }) => type === "spell").map(({ id, system }) => ({ id, ...system }));
const getIds = (entries) => entries.map(({ id }) => id);

describe("the spell pack", () => {
  const isMechanical = ({ kind, outcome, from }) => kind !== "result" || outcome !== "marker" || from === "effect";
  const hasUnknownEffect = ({ summary }) => summary.includes("What its Effect Test decides is unknown");
  const hasNumericEffect = ({ effect, figures, rules }) =>
    effect.base !== "none" || figures.length > 0 || rules.some(isMechanical);
  const numericSpells = spells.filter((spell) => hasNumericEffect(spell) && !hasUnknownEffect(spell));

  test("has a summary for every spell, a known use for every Effect and an armor type for all damage", () => {
    expect(spells).toHaveLength(243);
    expect(getIds(spells.filter(({ summary }) => !/^[A-Z].{15,300}\.$/.test(summary)))).toEqual([]);
    expect(getIds(spells.filter(({ effect, use }) => effect.base !== "none" && use === "unknown"))).toEqual([]);
    expect(getIds(spells.filter(({ use, armor }) => use === "damage" && armor === "unknown"))).toEqual([]);
  });

  test("fully automates all numeric spells of Circles 1-3 but one, and at least 80% of all numeric spells", () => {
    const incompleteSpells = numericSpells.filter(({ automation }) => automation !== "full");
    // No outcome can double a rating, as Healing Sleep does to Recovery Tests.
    expect(getIds(incompleteSpells.filter(({ circle }) => circle <= 3))).toEqual(["healing-sleep"]);
    expect(incompleteSpells.length / numericSpells.length).toBeLessThanOrEqual(0.2);
  });

  test("marks a spell as full only if it is automated, and as manual only if it has no numeric effect", () => {
    const isAutomated = ({ use, rules }) => use === "damage" || use === "dispel" || rules.some(isMechanical);
    expect(getIds(spells.filter((spell) => spell.automation === "full" && (!isAutomated(spell) || hasUnknownEffect(spell))))).toEqual([]);
    expect(getIds(spells.filter((spell) => spell.automation === "manual" && hasNumericEffect(spell)))).toEqual([]);
  });

  test("has a repeat rule for every delayed Effect", () => {
    const spellsWithoutRepeat = spells.filter(({ delayed, rules }) => delayed && !rules.some(({ outcome }) => outcome === "repeat"));
    expect(getIds(spellsWithoutRepeat)).toEqual([]);
  });
});

/** Creates a caster who knows `spellId`. Spellcasting is rank 3 and step 10 (D10 + D6). Willpower is step 7. */
function createSpellcaster(spellId) {
  const spell = createItem("spell", spellId, { threads: 0 });
  return createAdept({
    name: "Caster",
    discipline: spell.data.discipline,
    circle: 8,
    attributes: { per: 17, wil: 16 },
    talents: { spellcasting: 3 },
    items: [spell],
  });
}

/** Creates an actor with every step 5 (D8), every Defense 6, Mystic Armor 0 and Wound Threshold 8. */
const createTarget = (options) => createAdept({ name: "Other", ...options });
const getSnapshots = (actors) => actors.map(({ snapshot }) => snapshot);
const performTest = (actor, { plan, choices, finish }, faces) => actor.performTest(plan, { ...choices, finish, faces });

/** Casts `spellId`. The default `faces` total 7, an Average success against Spell Defense 6. */
function castSpell(spellId, targets = [], { faces = [4, 3], ...answers } = {}) {
  const caster = createSpellcaster(spellId);
  const casting = performTest(caster, prepareCastingTest(caster.snapshot, spellId, "raw", answers, getSnapshots(targets)), faces);
  const rollEffect = (effectFaces, sourceCasting = casting, effectTargets = targets) =>
    performTest(caster, prepareEffectTest(caster.snapshot, sourceCasting, getSnapshots(effectTargets)), effectFaces);
  return { caster, casting, rollEffect };
}

function applyToTarget(testData, target) {
  const { difficulty } = testData.targets.find(({ uuid }) => uuid === target.snapshot.uuid);
  return target.commitIntents(getRecipientIntents(testData, "target", getLevelAgainst(testData, difficulty), difficulty));
}
const applyEffect = (effect, casting, target) => target.commitIntents(getSecondRollIntents(effect, casting, target.snapshot.uuid));

function createAffectedTarget(spellId, options) {
  const target = createTarget(options);
  applyToTarget(castSpell(spellId, [target]).casting, target);
  return target;
}

function rollResistance(target, effect, casting, faces, caster) {
  const resistance = getResistance(effect, "resist", getSecondRollLevel(effect, casting, target.snapshot.uuid));
  return performTest(target, prepareResistanceTest(target.snapshot, effect, resistance, caster?.snapshot), faces);
}

const armedOptions = { attributes: { str: 12 }, talents: { "melee-weapons": 1, "avoid-blow": 1 }, items: ["weapon broadsword"] };
const rollAttack = (attacker, defender, faces) =>
  attacker.performTest(planAttackTest(attacker.snapshot, attacker.snapshot.weapons[0], attacker.getAbility("melee-weapons")), {
    targets: [defender.snapshot],
    faces,
  });

function rollReaction(defender, reactionName, attackTest, attacker) {
  const { snapshot } = defender;
  const ability = getAvailableReactions(snapshot, attackTest).find((reaction) => reaction.name === reactionName);
  const { plan, difficulty } = planReactionTest(snapshot, ability, attackTest, attacker.snapshot.uuid);
  return defender.performTest(plan, { difficulty, targets: [attacker.snapshot] });
}

describe("damage", () => {
  test("is reduced by the spell's armor type, and undo reverts it", () => {
    const armoredOptions = { items: ["armor padded-leather"] };
    const results = ["earth-darts", "mind-dagger"].map((spellId) => {
      const target = createTarget(armoredOptions);
      const { casting, rollEffect } = castSpell(spellId, [target]);
      const effect = rollEffect([3, 3]);
      const operation = applyEffect(effect, casting, target);
      const { damage } = target.play;
      target.undo(operation);
      return [effect.step, damage, target.play.damage];
    });
    expect(results).toEqual([
      [13, 2, 0],
      [9, 6, 0],
    ]);
  });

  test("Fireball uses the highest Spell Defense among its targets as the difficulty", () => {
    const targets = [createTarget(), createTarget({ name: "Sage", attributes: { per: 19 } })];
    const { casting } = castSpell("fireball", targets);
    expect(casting.targets.map(({ difficulty }) => difficulty)).toEqual([10, 10]);
  });

  test("Ephemeral Bolt, an illusion, caps damage at one below the Death Rating", () => {
    const target = createTarget({ play: { damage: 29 } });
    const { casting, rollEffect } = castSpell("ephemeral-bolt", [target]);
    applyEffect(rollEffect([9, 3]), casting, target);
    expect(target.play.damage).toBe(target.getRating("deathRating") - 1);
  });

  test.each([
    [[3, 3], true],
    [[10, 1, 1], false],
  ])("Ice Mace and Chain applies Harried unless the Effect Test rolls a bonus die: %j", (faces, expectedHarried) => {
    const target = createTarget();
    const { casting, rollEffect } = castSpell("ice-mace-and-chain", [target]);
    applyEffect(rollEffect(faces), casting, target);
    expect(target.snapshot.statuses.includes("harried")).toBe(expectedHarried);
  });

  test("Chilling Circle is recast at a new target without threads or raw magic", () => {
    const { caster, casting, rollEffect } = castSpell("chilling-circle", [], { difficulty: 2 });
    expect(canRepeatSpellTest(caster.snapshot, casting, "recast")).toBe(true);
    const newTarget = createTarget();
    const recasting = performTest(caster, prepareRecastTest(caster.snapshot, casting, [newTarget.snapshot]), [4, 3]);
    expect([recasting.targets[0].difficulty, recasting.spell.raw, recasting.costs]).toEqual([6, false, []]);
    const effect = rollEffect([5], recasting, [newTarget]);
    applyEffect(effect, recasting, newTarget);
    expect([effect.step, newTarget.play.damage]).toEqual([4, 5]);
  });

  test("Storm Manacles applies Harried on casting, and damage only on a later Effect Test", () => {
    const target = createTarget();
    const { caster, casting, rollEffect } = castSpell("storm-manacles", [target]);
    applyToTarget(casting, target);
    expect([hasSecondRoll(casting), canRepeatSpellTest(caster.snapshot, casting)]).toEqual([false, true]);
    expect([target.snapshot.statuses, target.play.damage]).toEqual([["harried"], 0]);
    applyEffect(rollEffect([3, 2]), null, target);
    expect(target.play.damage).toBe(5);
  });

  test("Death Rain drops to Step 5 when the caster stops concentrating", () => {
    const { caster, casting } = castSpell("death-rain", [createTarget()]);
    const { plan } = prepareEffectTest(caster.snapshot, casting, []);
    const steps = [[], ["Death Rain, no longer concentrating"]].map(
      (conditions) => caster.performTest(plan, { conditions }).step,
    );
    expect(steps).toEqual([12, 5]);
  });
});

describe("healing", () => {
  test("Recovery spends a Recovery Test, heals the result minus Wounds, and throws if no test remains", () => {
    const target = createTarget({ play: { damage: 20, wounds: 2 } });
    const { casting, rollEffect } = castSpell("recovery", [target]);
    const effect = rollEffect([5, 4, 3]);
    applyEffect(effect, casting, target);
    expect([target.play.damage, target.play.recoveries]).toEqual([10, 1]);
    const exhaustedTarget = createTarget({ play: { damage: 20, recoveries: target.getRating("recoveryTests") } });
    expect(() => applyEffect(effect, casting, exhaustedTarget)).toThrow("Recovery Test");
  });

  test("Heat Food adds the caster's rank to the next Recovery Test only, and Invigorate modifies each one", () => {
    const steps = ["heat-food", "invigorate"].map((spellId) => {
      const target = createAffectedTarget(spellId, { attributes: { tou: 16 }, play: { damage: 30 } });
      return [1, 2].map(() => target.performTest(planRecoveryTest(target.snapshot, null), { finish: withHealing }).step);
    });
    expect(steps).toEqual([
      [10, 7],
      [12, 12],
    ]);
  });

  test("Last Chance allows a dead target one more Recovery Test", () => {
    const target = createTarget({ play: { recoveries: 2 } });
    target.takeDamage(target.getRating("deathRating"), { armor: "none" });
    expect(() => getWoundHealingIntents(target.snapshot)).toThrow("Dead");
    applyToTarget(castSpell("last-chance", [target]).casting, target);
    expect(getWoundHealingIntents(target.snapshot)).toBeNull();
    const { step } = target.performTest(planRecoveryTest(target.snapshot, null), { finish: withHealing, faces: [9, 9] });
    expect([step, target.snapshot.statuses]).toEqual([13, []]);
  });
});

describe("bonuses and penalties", () => {
  test("have a duration based on the caster's rank, and do not stack when recast", () => {
    const target = createAffectedTarget("mage-armor");
    applyToTarget(castSpell("mage-armor", [target]).casting, target);
    expect(target.getRating("physicalArmor")).toBe(4);
    expect(target.snapshot.effects.map(({ timed }) => timed.expires)).toEqual([600]);
  });

  test("are not applied when the casting fails", () => {
    const target = createTarget();
    const { casting } = castSpell("astral-shield", [target], { faces: [2, 2] });
    expect(getRecipientIntents(casting, "target", getLevelAgainst(casting, 6))).toEqual([]);
  });

  test("Crunch Climb modifies Climbing and not Silent Walk", () => {
    const climber = createAffectedTarget("crunch-climb", { talents: { climbing: 1, "silent-walk": 1 } });
    expect(["climbing", "silent-walk"].map((talentId) => climber.useAbility(talentId).step)).toEqual([9, 6]);
  });

  test("Resist Fire reduces fire damage and not cold damage", () => {
    const damageTaken = [["Fire damage"], ["Cold damage"]].map((conditions) => {
      const target = createAffectedTarget("resist-fire");
      target.takeDamage(5, { conditions });
      return target.play.damage;
    });
    expect(damageTaken).toEqual([2, 5]);
  });

  test("Flameweapon adds a D4 to the Damage Test", () => {
    const wielder = createAffectedTarget("flameweapon", armedOptions);
    const { attack } = rollAttack(wielder, createTarget(), [7]);
    const { requests } = wielder.performTest(planDamageTest(wielder.snapshot, attack, null));
    expect(requests.map(({ step }) => step)).toEqual([10, 3]);
  });

  test.each([
    [[3, 3, 3], 6 + 3, 0],
    [[10, 1, 3, 3], 14 + 3, 0],
    [[3, 3, 4, 1], 6 + 5, 1],
  ])("Flameweapon burns its wielder only on a 4 on its own die: %j", (faces, expectedTotal, expectedDamage) => {
    const wielder = createAffectedTarget("flameweapon", { ...armedOptions, items: ["weapon broadsword", "armor leather"] });
    const { attack } = rollAttack(wielder, createTarget(), [7]);
    const damageTest = wielder.performTest(planDamageTest(wielder.snapshot, attack, null), { faces });
    expect([damageTest.rolled.total, wielder.play.damage]).toEqual([expectedTotal, expectedDamage]);
    wielder.undo(damageTest);
    expect(wielder.play.damage).toBe(0);
  });

  test("Flameweapon's burn is deferred in a blind test", () => {
    const wielder = createAffectedTarget("flameweapon", armedOptions);
    const { attack } = rollAttack(wielder, createTarget(), [7]);
    const damageTest = wielder.performTest(planDamageTest(wielder.snapshot, attack, null), { faces: [3, 3, 4, 1], blind: true });
    expect(wielder.play.damage).toBe(0);
    wielder.commitIntents(getDeferredIntents(damageTest));
    expect(wielder.play.damage).toBe(1);
  });

  test("Iron Hand adds 3 steps to a melee weapon's damage only, and does not stack", () => {
    const fighter = createAffectedTarget("iron-hand", armedOptions);
    applyToTarget(castSpell("iron-hand", [fighter]).casting, fighter);
    const { snapshot } = fighter;
    const steps = snapshot.weapons.map((weapon) => getPlanStep(planDamageTest(snapshot, createAttackData(snapshot, weapon), null)));
    expect(steps).toEqual([13, 5]);
  });

  test("Seeking Sight adds 3 steps to missile attacks and none to thrown ones", () => {
    const { snapshot } = createAffectedTarget("seeking-sight", { items: ["weapon sling", "weapon dart"] });
    expect(snapshot.weapons.map((weapon) => getPlanStep(planAttackTest(snapshot, weapon, null)))).toEqual([8, 5, 5]);
  });

  test.each([
    ["best-face", "cha", "Using the false identity", 5],
    ["wall-walker", "wil", "Climbing a wall", 5],
    ["notice-not", "dex", "Being stealthy", 3],
    ["catwalk", "dex", "Climbing or balancing", 6],
  ])("%s modifies the target's own %s test only with the condition '%s'", (spellId, attribute, condition, bonus) => {
    const target = createAffectedTarget(spellId);
    const steps = [[], [condition]].map((conditions) => target.performTest(planAttributeTest(target.snapshot, attribute), { conditions }).step);
    expect(steps).toEqual([5, 5 + bonus]);
  });

  test("Wall Walker adds to the target's Willforce", () => {
    const target = createAffectedTarget("wall-walker", { talents: { willforce: 2 } });
    expect(target.useAbility("willforce", { conditions: ["Climbing a wall"] }).step).toBe(5 + 2 + 5);
  });

  test("Phantom Warrior raises the target's Physical Defense and penalizes Avoid Blow against its attacks", () => {
    const [warrior, opponent] = [createAffectedTarget("phantom-warrior", armedOptions), createTarget({ ...armedOptions, name: "Foe" })];
    expect(rollReaction(opponent, "Avoid Blow", rollAttack(warrior, opponent, [7]), warrior).step).toBe(3);
    expect(rollAttack(opponent, warrior, [2])).toMatchObject({ targets: [{ difficulty: 9 }] });
  });

  test("Slow halves movement only once when cast twice", () => {
    const target = createAffectedTarget("slow", { attributes: { dex: 19 } });
    applyToTarget(castSpell("slow", [target]).casting, target);
    const baseMovement = createTarget({ attributes: { dex: 19 } }).getRating("fullMove");
    expect(target.getRating("fullMove")).toBe(Math.floor(baseMovement / 2));
    expect(target.performTest(planAttributeTest(target.snapshot, "dex")).step).toBe(3);
  });

  test("Counterspell replaces Spell Defense with the Effect result, even if it is lower", () => {
    const defenses = [
      [9, 5],
      [2, 2],
    ].map((faces) => {
      const target = createTarget();
      const { casting, rollEffect } = castSpell("counterspell", [target]);
      applyEffect(rollEffect(faces), casting, target);
      return target.getRating("spellDefense");
    });
    expect(defenses).toEqual([14, 4]);
  });

  test("Improve Karma spends the caster's Karma and adds the Karma die", () => {
    const { caster, casting } = castSpell("improve-karma", [createTarget()]);
    expect([caster.play.karma, casting.requests[0].karmaStep]).toEqual([4, caster.getRating("karmaStep")]);
  });

  test("Sleep ends when the target takes damage", () => {
    const sleeper = createAffectedTarget("sleep");
    expect(sleeper.snapshot.statuses).toEqual(["unconscious"]);
    sleeper.takeDamage(1);
    expect(sleeper.snapshot.statuses).toEqual([]);
  });
});

describe("follow-up tests", () => {
  test("Bone Dance applies the caster's rank as a penalty when the Effect result is below the target's Strength", () => {
    const steps = [
      [4, 4],
      [2, 2],
    ].map((faces) => {
      const target = createTarget();
      const { casting, rollEffect } = castSpell("bone-dance", [target]);
      applyEffect(rollEffect(faces), casting, target);
      return target.performTest(planAttributeTest(target.snapshot, "dex")).step;
    });
    expect(steps).toEqual([5, 2]);
  });

  test("Vines sets movement to 0 until a Strength Test reaches the Effect result", () => {
    const target = createTarget();
    const { casting, rollEffect } = castSpell("vines", [target]);
    const effect = rollEffect([3, 3]);
    applyEffect(effect, casting, target);
    const movementRates = [[5], [6]].map((faces) => rollResistance(target, effect, casting, faces) && target.getRating("fullMove"));
    expect(movementRates).toEqual([0, createTarget().getRating("fullMove")]);
  });

  test("Icy Surface applies Knocked Down when the opposing test fails", () => {
    const effect = castSpell("icy-surface").rollEffect([6]);
    const statuses = [[5], [6]].map((faces) => {
      const target = createTarget();
      performTest(target, prepareResistanceTest(target.snapshot, effect, getResistance(effect, "oppose", "average")), faces);
      return target.snapshot.statuses;
    });
    expect(statuses).toEqual([["knockedDown"], []]);
  });

  test("Undead Struggle deals the winner's result as damage to the loser", () => {
    const undead = createTarget();
    const { caster, casting, rollEffect } = castSpell("undead-struggle", [undead]);
    const effect = rollEffect([3, 2]);
    const failedResistance = rollResistance(undead, effect, casting, [4], caster);
    expect([undead.play.damage, getRecipientIntents(failedResistance, "target", getLevelAgainst(failedResistance, 5))]).toEqual([5, []]);
    applyToTarget(rollResistance(undead, effect, casting, [7], caster), caster);
    expect([undead.play.damage, caster.play.damage]).toEqual([5, 7 - caster.getRating("mysticArmor")]);
  });

  test("Shield Mist grants a reaction to an attack that rolls the Effect step", () => {
    const { caster, casting } = castSpell("shield-mist");
    const opponent = createTarget(armedOptions);
    const { difficulty, step } = rollReaction(caster, "Shield Mist", rollAttack(opponent, caster, [9]), opponent);
    expect([hasSecondRoll(casting), difficulty, step]).toEqual([false, 9, 13]);
  });

  test("Makeshift Weapon replaces the step of the Damage Test", () => {
    const wielder = createAffectedTarget("makeshift-weapon", armedOptions);
    const { attack } = rollAttack(wielder, createTarget(), [7]);
    const [weapon] = getDamageTalents(wielder.snapshot, attack);
    expect(wielder.performTest(planDamageTest(wielder.snapshot, attack, weapon)).step).toBe(15);
  });

  test.each([
    ["purify-water", "Litres purified", 5.5],
    ["paupers-purse", "Coins hidden", 110],
    ["dry-and-wet", "Pounds dried or soaked", 11],
    ["experience-death", "Damage absorbed", 11],
  ])("%s displays '%s' as %d for an Effect result of 11", (spellId, name, value) => {
    const effect = castSpell(spellId, [createTarget()]).rollEffect([7, 4]);
    expect(getDisplayValues(effect)).toMatchObject([{ name, value }]);
  });

  test("Command Nightflyer affects its target only if the Effect result reaches its Social Defense", () => {
    const effectCounts = [
      [3, 3],
      [3, 2],
    ].map((faces) => {
      const target = createTarget();
      const { casting, rollEffect } = castSpell("command-nightflyer", [target]);
      applyEffect(rollEffect(faces), casting, target);
      return target.snapshot.effects.length;
    });
    expect(effectCounts).toEqual([1, 0]);
  });

  test("Insect Repellent sets the difficulty of a Willpower Test", () => {
    const effect = castSpell("insect-repellent").rollEffect([7, 4]);
    expect(getResistance(effect, "oppose", "average")).toMatchObject({ attribute: "wil", difficulty: 11 });
  });

  test("Ignite rolls a D6 against Mystic Armor, and displays step 2 for later rounds", () => {
    const effect = castSpell("ignite", [createTarget()]).rollEffect([5]);
    expect(effect).toMatchObject({ step: 4, harm: { amount: 5, armor: "mystic" } });
    expect(getDisplayValues(effect)).toMatchObject([{ value: 2 }]);
  });

  test.each([
    ["light", 5],
    ["disguise-metal", 7],
  ])("%s lasts for a Willforce Test's result plus %d minutes", (spellId, extraMinutes) => {
    const { caster, rollEffect } = castSpell(spellId, [], { difficulty: 2 });
    expect(rollEffect([9]).step).toBe(7);
    expect(caster.snapshot.effects.map(({ timed }) => timed.expires)).toEqual([(9 + extraMinutes) * 60]);
  });

  test("Light costs a blinded target 3 steps", () => {
    const target = createTarget();
    const { casting, rollEffect } = castSpell("light", [target], { faces: [7, 4], difficulty: 11 });
    applyEffect(rollEffect([9]), casting, target);
    expect(target.performTest(planAttributeTest(target.snapshot, "dex")).step).toBe(2);
  });
});

test("a spell with manual automation still creates a timed effect", () => {
  expect(getPackSource("spell", "gills").system.automation).toBe("manual");
  expect(createAffectedTarget("gills").snapshot.effects).toMatchObject([{ label: { name: "Gills" }, timed: { expires: 780 } }]);
});
