import { describe, expect, test } from "vitest";
import { getBodyState, getIncapacitatingStatus } from "../../../src/weave/rules/hit-locations.ts";
import { getAvailableWeaveActions } from "../../../src/weave/rules/actions.ts";
import { getRemainingRounds } from "../../../src/weave/rules/snapshot.ts";
import { parsePool, formatPool } from "../../../src/weave/rules/pool.ts";
import { getWeavePointCost } from "../../../src/weave/rules/casting-cost.ts";
import { resolveWeaveIntents } from "../../../src/weave/rules/intents.ts";
import { resolveWeaveRound } from "../../../src/weave/rules/round.ts";
import {
  calculateBuildCost,
  calculateDiePrice,
  getLearningPrice,
  getCastingLimits,
  parseSpecialty,
} from "../../../src/weave/rules/spells.ts";
import {
  createCaster,
  planSpellRoll,
  planActionRoll,
  COMBAT_CLOCK,
  createMob,
  createWeavePower,
  planFreeformRoll,
  createWeaveSpell,
  rollScripted,
} from "../../support/weave-fixtures.ts";

// The source example gives only the totals: 1 per die, and 12 for Area on two dice. The breakdown of the 1 is our own.
const PROJECTILE = createWeavePower("3d", {
  qualities: ["attack", "useful"],
  extras: [
    { name: "Disintegrate", price: 2, dice: null },
    { name: "Area", price: 6, dice: 2 },
  ],
  flaws: [{ name: "One Use Only", price: 4 }],
  school: "Evocation",
});
const createProjectileSpell = (rank) => createWeaveSpell("Pernicious Projectile", PROJECTILE, rank);

describe("worked example: Peng Tong", () => {
  const peng = createCaster();
  const castFlight = () => rollScripted(peng, planFreeformRoll(peng, "3"), "444126");

  test("freeform Flight rolls 6d against 3, and a 3×4 costs 4 points and lasts three rounds", () => {
    const { facts: rollData, next } = castFlight();
    const [{ pool, deeds: actions, picks }] = rollData.throws;
    expect([formatPool(pool), actions[0].difficulty]).toEqual(["6d", 3]);
    expect(picks[0]).toMatchObject({ width: 3, height: 4 });
    expect(peng.play.points - next.play.points).toBe(4);
    expect([2, 3, 4, 5].map((round) => getRemainingRounds(next.play.shaped[0], { round }))).toEqual([3, 2, 1, 0]);
  });

  test("a 4×1 Flight roll is capped at 3×1, and the mob's 3×5 hit reduces it to 2×1", () => {
    const flyingCaster = castFlight().next;
    const peasants = createMob(6);
    const flightRoll = rollScripted(
      flyingCaster,
      planActionRoll(flyingCaster, "flight", {}, { ...COMBAT_CLOCK, round: 2 }),
      "111179",
    );
    const attackRoll = rollScripted(peasants, planActionRoll(peasants, "fight"), "555238");
    expect(flightRoll.next.play.points).toBe(flyingCaster.play.points);

    const rolls = [
      { actor: "peng", facts: flightRoll.facts, targets: [] },
      { actor: "mob", facts: attackRoll.facts, targets: ["peng"] },
    ];
    const [firstStep, secondStep] = resolveWeaveRound(
      rolls,
      new Map(Object.entries({ peng: flyingCaster, mob: peasants })),
    );
    expect(firstStep).toMatchObject({ roll: { actor: "mob" }, set: { width: 3, height: 5 }, outcome: "acts" });
    expect(secondStep).toMatchObject({
      roll: { actor: "peng" },
      from: 3,
      set: { width: 2, height: 1 },
      outcome: "acts",
    });
    expect(getBodyState(resolveWeaveIntents(flyingCaster, [firstStep.effects[0].intent]).next).rightArm.shock).toBe(3);
  });

  test("Thaumaturgy 3 limits Intensity to 6 and Build Cost to 15", () => {
    expect(getCastingLimits(createCaster({ stats: { knowledge: 5 } }))).toEqual({ intensity: 6, build: 15 });
  });

  test("the Projectile has Build Cost 3 + 12 = 15, and a fourth die exceeds the limit", () => {
    expect(calculateDiePrice(PROJECTILE).value).toBe(1);
    expect(calculateBuildCost(PROJECTILE)).toMatchObject({
      value: 15,
      parts: [{ value: 3 }, { name: "Area", value: 12 }],
    });
    expect(() => planSpellRoll(createCaster({ spells: [createProjectileSpell(4)] }), { dice: "4" })).toThrow(
      "Build Cost 16 is over the limit of 15",
    );
  });

  test("Thaumaturgy 5 allows Intensity 10, at Build Cost 22 of 25", () => {
    const skilledCaster = createCaster({ skill: 5, spells: [createProjectileSpell(4)] });
    expect(getCastingLimits(skilledCaster)).toEqual({ intensity: 10, build: 25 });
    expect(calculateBuildCost(PROJECTILE, parsePool("10")).value).toBe(22);
    expect(planSpellRoll(skilledCaster, { dice: "10" }).casting.difficulty.value).toBe(10);
    expect(() => planSpellRoll(skilledCaster, { dice: "11" })).toThrow("Intensity 11 is over the limit of 10");
  });

  test("spell skill 4 rolls 3d + 4d and pays the minimum cost of 1", () => {
    const skilledCaster = createCaster({ spells: [createProjectileSpell(4)] });
    const plan = planSpellRoll(skilledCaster);
    expect(plan.setups[0].parts.map(({ value }) => value)).toEqual([3, 4]);
    expect(getWeavePointCost({ dice: PROJECTILE.dice })).toBe(4);
    expect(rollScripted(skilledCaster, plan, "3312456", "123").next.play.points).toBe(19);
    expect(rollScripted(skilledCaster, plan, "2213456").next.play.points).toBe(18);
  });

  test("learning spells of Intensity 7, 3 and 1 from a text costs 5, 1 and 1 experience", () => {
    const spells = ["7", "3", "1"].map((dice) => createWeaveSpell(dice, createWeavePower(dice)));
    const intents = spells.map(({ id, power }) => ({
      kind: "learn",
      spell: id,
      price: getLearningPrice(power, true),
    }));
    expect(intents.map(({ price }) => price)).toEqual([5, 1, 1]);
    const { next } = resolveWeaveIntents(createCaster({ spells, state: { experience: 7 } }), intents);
    expect([next.play.experience, ...next.spells.map(({ rank }) => rank)]).toEqual([0, 1, 1, 1]);
    expect(() => resolveWeaveIntents(createCaster({ spells, state: { experience: 6 } }), intents)).toThrow(
      "0 experience and needs 1",
    );
  });

  test("specialising in Evocation prohibits Divination and Illusion, and refunds four ranks of an Illusion spell", () => {
    const illusion = createWeaveSpell("Titillation", createWeavePower("3", { school: " illusion" }), 4);
    const intent = { kind: "specialise", specialty: parseSpecialty("Evocation", "Divination", "Illusion") };
    const { next } = resolveWeaveIntents(createCaster({ spells: [createProjectileSpell(1), illusion] }), [intent]);
    expect([next.play.experience, ...next.spells.map(({ rank }) => rank)]).toEqual([4, 1, 0]);
    expect(planSpellRoll(next).casting.price.value).toBe(4 - 1 - 2);
    expect(getAvailableWeaveActions(next, COMBAT_CLOCK).find(({ id }) => id === "student").pool.normal).toBe(3 + 1);
    expect(() => planFreeformRoll(next, "2", { school: "DIVINATION" })).toThrow("barred");
    expect(() => resolveWeaveIntents(next, [{ kind: "learn", spell: illusion.id, price: 1 }])).toThrow("barred");
    expect(() => resolveWeaveIntents(next, [intent])).toThrow("cannot be reversed");
  });
});

describe("worked example: Cinnamon Divine", () => {
  const createCinnamon = (state) =>
    createCaster({
      name: "Cinnamon",
      tradition: "sorcerer",
      skill: 4,
      spells: [createWeaveSpell("Cindering", createWeavePower("3d"), 1)],
      state: { points: 0, ...state },
    });
  const createBloodOptions = (shock) => ({ blood: { location: "torso", shock, killing: 0 } });

  test("a sorcerer pays 3 instead of 4, with three shock to the torso, and rolls against difficulty 2", () => {
    expect(getWeavePointCost({ dice: { normal: 3 }, sorcerer: true })).toBe(3);
    expect(() => planSpellRoll(createCinnamon())).toThrow("too few weave points: 0");
    const plan = planSpellRoll(createCinnamon(), createBloodOptions(3));
    expect(plan.casting).toMatchObject({ blood: 3, difficulty: { value: 2 } });
    const { facts: rollData, next } = rollScripted(createCinnamon(), plan, "2279", "147");
    expect(rollData.throws[0].picks[0]).toMatchObject({ width: 2, height: 2 });
    expect([next.play.points, getBodyState(next).torso.shock]).toEqual([0, 3]);
  });

  test("sacrificing the last four boxes yields 12 points and casts 9d+1ED at Intensity 10 against difficulty 6", () => {
    const limbDamage = { leftArm_killing: 5, rightArm_killing: 5, leftLeg_killing: 5, rightLeg_killing: 5 };
    const dyingCaster = createCinnamon({ ...limbDamage, torso_killing: 8, head_killing: 2 });
    expect(getCastingLimits(dyingCaster, true).intensity).toBe(12);
    expect(getWeavePointCost({ dice: parsePool("9d+1ED"), sorcerer: true })).toBe(11);
    expect(() => planSpellRoll(dyingCaster, { dice: "9d+1ED" })).toThrow("Intensity 10 is over the limit of 8");

    const plan = planSpellRoll(dyingCaster, { dice: "9d+1ED", sacrifice: true });
    expect(plan.casting).toMatchObject({ blood: 12, difficulty: { value: 6 } });
    expect(formatPool(plan.setups[1].pool)).toBe("9d+1ED");
    expect(getIncapacitatingStatus(rollScripted(dyingCaster, plan, "6612", "123456780").next)).toBe("dead");
    expect(getIncapacitatingStatus(rollScripted(dyingCaster, plan, "5512").next)).toBe("dead");
  });
});
