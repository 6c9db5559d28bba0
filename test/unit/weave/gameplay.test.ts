import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isAllowed } from "../../../src/core/action-error.ts";
import { getBodyState, getIncapacitatingStatus } from "../../../src/weave/rules/hit-locations.ts";
import { planFreeformCasting } from "../../../src/weave/rules/casting.ts";
import { applyWeaveChange, invertWeaveChange } from "../../../src/weave/rules/change.ts";
import { getAvailableWeaveActions, requireAvailableWeaveAction } from "../../../src/weave/rules/actions.ts";
import { WEAVE_COUNTERS } from "../../../src/weave/rules/snapshot.ts";
import { parsePool, formatPool } from "../../../src/weave/rules/pool.ts";
import { resolveWeaveIntents } from "../../../src/weave/rules/intents.ts";
import { planWeaveRoll, getSelectableSets } from "../../../src/weave/rules/roll.ts";
import { getCastingCorrections, getRolledActions, resolveWeaveRound } from "../../../src/weave/rules/round.ts";
import { reconcileWeaveRecordsAfterUndo } from "../../../src/weave/rules/undo.ts";
import { HIT_LOCATIONS } from "../../../src/weave/rules/constants.ts";
import {
  createCaster,
  planSpellRoll,
  planActionRoll,
  COMBAT_CLOCK,
  createWeaveItem,
  createMob,
  createWeavePower,
  planFreeformRoll,
  createWeaveSpell,
  rollScripted,
} from "../../support/weave-fixtures.ts";

const createHitIntent = (height, shock, killing = 0) => ({
  kind: "hit",
  set: { width: 2, height },
  damage: { shock, killing },
});
const matchActionError = (reason) => expect.objectContaining({ reason });
const applyHits = (snapshot, ...hits) => resolveWeaveIntents(snapshot, hits).next;
const formatActionPool = (snapshot, actionId) =>
  formatPool(getAvailableWeaveActions(snapshot, COMBAT_CLOCK).find((action) => action.id === actionId).pool);

test("excess shock converts to killing, killing replaces shock, and a destroyed limb overflows to the torso", () => {
  expect(getBodyState(applyHits(createCaster(), createHitIntent(1, 7))).leftLeg).toMatchObject({
    shock: 3,
    killing: 2,
  });
  expect(
    getBodyState(applyHits(createCaster(), createHitIntent(4, 3), createHitIntent(3, 0, 2))).leftArm,
  ).toMatchObject({ shock: 1, killing: 2 });
  expect(getBodyState(applyHits(createCaster(), createHitIntent(2, 2, 8)))).toMatchObject({
    rightLeg: { killing: 5 },
    torso: { shock: 2, killing: 3 },
  });
});

test("a full head incapacitates, a full torso costs one die, and an incapacitated actor cannot act", () => {
  expect(
    [createHitIntent(10, 3), createHitIntent(10, 4), createHitIntent(10, 8), createHitIntent(9, 0, 10)].map((hit) =>
      getIncapacitatingStatus(applyHits(createCaster(), hit)),
    ),
  ).toEqual([null, "unconscious", "dead", "dead"]);
  expect(planActionRoll(applyHits(createCaster(), createHitIntent(7, 10)), "body").setups[0].pool.normal).toBe(2);
  expect(() => planActionRoll(applyHits(createCaster(), createHitIntent(10, 4)), "body")).toThrow("cannot do that");
});

test("weapon, armor and shield bonuses match the +1 to +5 tables", () => {
  const bonuses = [1, 2, 3, 4, 5];
  const createCasterWithItem = (kind, overrides) => createCaster({ items: [createWeaveItem(kind, overrides)] });
  expect(bonuses.map((plus) => formatActionPool(createCasterWithItem("weapon", { plus }), "weapon-weapon"))).toEqual([
    "4d",
    "3d+1ED",
    "5d",
    "3d+1MD",
    "6d",
  ]);
  expect(bonuses.map((plus) => formatActionPool(createCasterWithItem("shield", { plus }), "parry"))).toEqual([
    "4d",
    "5d",
    "6d",
    "7d",
    "8d",
  ]);
  const formatTorsoArmor = (plus, hardy = false) => {
    const { armor, boxes } = getBodyState(createCasterWithItem("armor", { plus, hardy, covers: ["torso"] })).torso;
    return `${armor}/${boxes}`;
  };
  expect([...bonuses.map((plus) => formatTorsoArmor(plus)), formatTorsoArmor(5, true)]).toEqual([
    "1/10",
    "2/10",
    "2/11",
    "3/11",
    "5/10",
    "3/12",
  ]);
  const body = getBodyState(
    applyHits(
      createCasterWithItem("armor", { plus: 1, armorRating: 1, covers: ["torso"] }),
      createHitIntent(8, 5, 3),
      createHitIntent(1, 1),
    ),
  );
  expect(body).toMatchObject({ torso: { shock: 3, killing: 1 }, leftLeg: { shock: 1 } });
});

test("items spend uses instead of weave points, and a new day restores only daily uses", () => {
  let snapshot = createCaster({
    items: [
      createWeaveItem("potion", { uses: "once" }),
      createWeaveItem("wand", { uses: "charges", charges: 2 }),
      createWeaveItem("ring", { uses: "daily" }),
    ],
  });
  for (const id of ["potion", "wand", "wand", "ring"])
    snapshot = rollScripted(snapshot, planActionRoll(snapshot, id), "123").next;
  const getUsableItemIds = () =>
    snapshot.items.filter(({ id }) => isAllowed(() => planActionRoll(snapshot, id))).map(({ id }) => id);
  expect([getUsableItemIds(), snapshot.play.points]).toEqual([[], 20]);
  snapshot = resolveWeaveIntents(snapshot, [{ kind: "newDay" }]).next;
  expect(getUsableItemIds()).toEqual(["ring"]);
});

test("an invalid casting throws an error with its cause, and a failed casting does not reduce points below 0", () => {
  expect(() => planFreeformRoll(createCaster(), "4")).toThrow("at most 3 dice");
  expect(() => planFreeformRoll(createCaster({ state: { points: 3 } }), "3")).toThrow(
    "too few weave points: 3, and needs 4",
  );
  expect(() => planFreeformRoll(createCaster(), "2", { sacrifice: true })).toThrow("Only a sorcerer");
  expect(() => planSpellRoll(createCaster({ spells: [createWeaveSpell("Dart", createWeavePower("3"))] }))).toThrow(
    "has not learned Dart",
  );
  expect(() =>
    planSpellRoll(createCaster({ skill: 6, spells: [createWeaveSpell("Dart", createWeavePower("11"), 1)] })),
  ).toThrow("Difficulty 11");
  const blood = { location: "head", shock: 0, killing: 4 };
  expect(() => planFreeformRoll(createCaster({ tradition: "sorcerer" }), "2", { blood })).toThrow("would kill");
  const lowPointsCaster = createCaster({
    spells: [createWeaveSpell("Dart", createWeavePower("1"), 1)],
    state: { points: 1 },
  });
  expect(rollScripted(lowPointsCaster, planSpellRoll(lowPointsCaster), "1234").next.play.points).toBe(0);
});

test("a holy symbol discounts only a cleric's casting, and one killing box of blood yields two points", () => {
  const getCastingPlan = (tradition, options) => planFreeformRoll(createCaster({ tradition }), "3", options).casting;
  expect(
    ["cleric", "wizard"].map((tradition) => getCastingPlan(tradition, { symbol: "favoured" }).price.value),
  ).toEqual([2, 4]);
  expect(getCastingPlan("sorcerer", { blood: { location: "leftArm", shock: 0, killing: 1 } })).toMatchObject({
    blood: 2,
    paid: { success: 1, failure: 0 },
  });
});

test("a freeform effect starts next round unless atOnce is set, which costs a die and needs a second set", () => {
  const snapshot = createCaster();
  expect(() =>
    planActionRoll(rollScripted(snapshot, planFreeformRoll(snapshot, "2"), "551234").next, "flight"),
  ).toThrow("ready in the next");
  const { facts: rollData, next } = rollScripted(snapshot, planFreeformRoll(snapshot, "2", { atOnce: true }), "3399");
  expect(getRolledActions(rollData).map(({ set }) => set.height)).toEqual([9, 3]);
  expect(next.play.shaped[0].from).toBe(COMBAT_CLOCK.round);
  expect(
    getRolledActions(rollScripted(snapshot, planFreeformRoll(snapshot, "2", { atOnce: true }), "1123").facts).map(
      ({ set }) => set,
    ),
  ).toEqual([null, null]);
});

/**
 * Rolls and resolves one round. Each of `rolls` is [actor name, snapshot, plan, faces, targets]; faces and targets are
 * space-separated.
 */
function runRound(...rolls) {
  const declaredRolls = rolls.map(([actor, snapshot, plan, faces, targetNames]) => ({
    actor,
    facts: rollScripted(snapshot, plan, ...faces.split(" ")).facts,
    targets: targetNames?.split(" ") ?? [],
  }));
  return resolveWeaveRound(declaredRolls, new Map(rolls.map(([actor, snapshot]) => [actor, snapshot])));
}
const formatOutcomes = (steps) => steps.map(({ roll, outcome }) => `${roll.actor} ${outcome}`);
const declareMobAttack = (faces, memberCount = 4) => [
  "mob",
  createMob(memberCount),
  planActionRoll(createMob(memberCount), "fight"),
  faces,
  "peng",
];

test("a hit spoils a width-2 set, equal sets resolve simultaneously, and an incapacitated actor loses its action", () => {
  const peng = createCaster();
  const declarePunch = (faces) => ["peng", peng, planActionRoll(peng, "fight"), faces, "mob"];
  expect(formatOutcomes(runRound(declarePunch("221"), declareMobAttack("5512")))).toEqual(["mob acts", "peng spoiled"]);
  expect(formatOutcomes(runRound(declarePunch("551"), declareMobAttack("5512")))).toEqual(["peng acts", "mob acts"]);
  expect(formatOutcomes(runRound(declarePunch("999"), declareMobAttack("0000")))).toEqual(["mob acts", "peng down"]);
  expect([1, 3].map((threat) => applyHits(createMob(6, threat), createHitIntent(2, 2)).play.members)).toEqual([5, 6]);
});

test("a defense blocks an attack only if its set is fast enough and high enough", () => {
  const peng = createCaster();
  const getHitIntent = (dodgeFaces, attackFaces) =>
    runRound(["peng", peng, planActionRoll(peng, "dodge"), dodgeFaces], declareMobAttack(attackFaces)).flatMap(
      ({ effects }) => effects,
    )[0].intent;
  expect(getHitIntent("551", "5512")).toBeNull();
  expect(getHitIntent("444", "5512")).toMatchObject({ kind: "hit" });
  expect(getHitIntent("991", "5551")).toMatchObject({ damage: { shock: 3 } });
});

test("a spoiled casting costs 2 points and spoils the spell's pool, and a narrowed casting has a shorter duration", () => {
  const peng = createCaster({
    spells: [createWeaveSpell("Dart", createWeavePower("4", { qualities: ["attack"] }), 1)],
  });
  const steps = runRound(["peng", peng, planSpellRoll(peng), "4412 9999", "mob"], declareMobAttack("5512"));
  expect(formatOutcomes(steps)).toEqual(["mob acts", "peng spoiled", "peng spoiled"]);
  expect(getCastingCorrections(steps[1])[0]).toEqual({ kind: "refund", points: 4 - 2 });
  expect(
    formatOutcomes(runRound(["peng", peng, planSpellRoll(peng), "6612 1123", "mob"], declareMobAttack("5512"))),
  ).toEqual(["peng acts", "peng acts", "mob spoiled"]);
  expect(
    getCastingCorrections(runRound(["peng", peng, planFreeformRoll(peng, "3"), "444123"], declareMobAttack("5551"))[1]),
  ).toEqual([{ kind: "lengthen", id: "flight", by: -1 }]);
});

test("a defensive spell's pool blocks an attack that is as fast as its casting", () => {
  const peng = createCaster({
    spells: [createWeaveSpell("Ward", createWeavePower("3", { qualities: ["defend"] }), 1)],
  });
  const steps = runRound(["peng", peng, planSpellRoll(peng), "5512 991"], declareMobAttack("5512"));
  expect(steps.flatMap(({ effects }) => effects)).toEqual([{ target: "peng", intent: null }]);
});

test("a mundane attack affects one target, magic affects all, and healing combined with an attack affects the user", () => {
  const createPowerItem = (kind, overrides) =>
    createWeaveItem(kind, { uses: "once", power: createWeavePower("5", overrides) });
  const items = [createPowerItem("wand", { qualities: ["attack"] }), createPowerItem("potion", { heals: true })];
  const peng = createCaster({ stats: { body: 5 }, items });
  const getAffectedTargets = (actionIds, faces) =>
    runRound(["peng", peng, planActionRoll(peng, actionIds), faces, "a b"]).map(({ effects }) =>
      effects.map(({ target }) => target).join(),
    );
  expect(getAffectedTargets("fight", "99123")).toEqual(["a"]);
  expect(getAffectedTargets(["fight", "fight"], "9944")).toEqual(["a", "b"]);
  expect(getAffectedTargets("wand", "99123")).toEqual(["a,b"]);
  expect(getAffectedTargets("potion", "99123")).toEqual(["a,b"]);
  expect(getAffectedTargets(["fight", "potion"], "9944")).toEqual(["a", "peng"]);
});

test("a second action has selectable sets when the casting fails", () => {
  const snapshot = createCaster({ skill: 5 });
  const castingPlan = planFreeformCasting(snapshot, { id: "a", name: "a", dice: parsePool("5") }, COMBAT_CLOCK);
  const [rolledPool] = rollScripted(
    snapshot,
    planWeaveRoll(snapshot, castingPlan, [requireAvailableWeaveAction(snapshot, "casting", COMBAT_CLOCK)]),
    "2224489",
  ).facts.throws;
  expect(getSelectableSets(rolledPool, 1).map(({ height }) => height)).toEqual([4, 2]);
});

test("an effect with capped width selects the higher set when the capped widths are equal", () => {
  const snapshot = createCaster({
    state: { shaped: [{ id: "a", name: "a", dice: parsePool("2"), use: "attack", from: 1, rounds: 2 }] },
  });
  expect(getRolledActions(rollScripted(snapshot, planActionRoll(snapshot, "a"), "11199").facts)[0].set).toEqual({
    width: 2,
    height: 9,
  });
});

test("a blind casting commits the same state for any dice until its round is resolved", () => {
  const snapshot = createCaster();
  const blindPlan = { ...planFreeformRoll(snapshot, "3"), blind: true };
  const [successState, failureState] = ["444126", "123456"].map((faces) => {
    const { next } = rollScripted(snapshot, blindPlan, faces);
    expect(next.play).toMatchObject({ points: 16, shaped: [] });
    return resolveWeaveIntents(next, getCastingCorrections(runRound(["peng", next, blindPlan, faces])[0])).next.play;
  });
  expect(successState).toMatchObject({ points: 16, shaped: [{ rounds: 3 }] });
  expect(failureState).toMatchObject({ points: 18, shaped: [] });
});

test("casting throws if a specialist gives no school or a prohibited one, or if the casting skill is 0", () => {
  const specialty = { school: "Evocation", barred: ["Illusion", "Divination"] };
  const snapshot = createCaster({ state: { specialty }, spells: [createWeaveSpell("Dart", createWeavePower("4"), 1)] });
  expect(() => planFreeformRoll(snapshot, "2", { school: " " })).toThrow(matchActionError("weave.noSchool"));
  expect(() => planSpellRoll(snapshot)).toThrow(matchActionError("weave.noSchool"));
  expect(() => planSpellRoll(snapshot, { school: "Illusion" })).toThrow("barred");
  expect(planSpellRoll(snapshot, { school: "Evocation" }).casting.price.value).toBe(2);
  expect(() => planFreeformRoll(createCaster({ skill: 0 }), "1")).toThrow(matchActionError("weave.noArt"));
});

test("a weapon rolls only Body when the wielder lacks its skill", () => {
  const skills = [{ name: "Bow", withStat: "sense", rank: 4, die: "normal" }];
  const formatWeaponPool = (wielded) =>
    formatActionPool(
      createCaster({
        skills,
        core: { fight: { rank: 2, die: "normal" } },
        items: [createWeaveItem("weapon", { wielded })],
      }),
      "weapon-weapon",
    );
  expect(["", "FIGHT ", "bow", "Sling"].map(formatWeaponPool)).toEqual(["5d", "5d", "7d", "3d"]);
});

test("healing first clamps damage to the boxes that remain after armor is removed", () => {
  const { next } = resolveWeaveIntents(createCaster({ state: { torso_shock: 12 } }), [
    { kind: "heal", damage: { shock: 2, killing: 0 } },
  ]);
  expect(getBodyState(next).torso.shock).toBe(8);
});

test("narrowing a casting does not restore effect rounds that were already used", () => {
  const [snapshot, nonCombatClock] = [createCaster(), { round: 1, fighting: false }];
  const plan = planFreeformRoll(snapshot, "3", {}, nonCombatClock);
  const afterCasting = rollScripted(snapshot, plan, "444412").next;
  const afterUse = rollScripted(
    afterCasting,
    planActionRoll(afterCasting, "flight", {}, nonCombatClock),
    "123456",
  ).next;
  const [, castingStep] = runRound(["peng", snapshot, plan, "444412"], declareMobAttack("5555"));
  expect(resolveWeaveIntents(afterUse, getCastingCorrections(castingStep)).next.play.shaped[0].rounds).toBe(4 - 1 - 1);
});

test("undoing a casting throws after its round is resolved or its effect is ended", () => {
  const { change, next } = resolveWeaveIntents(
    createCaster(),
    rollScripted(createCaster(), planFreeformRoll(createCaster(), "2"), "551234").intents,
  );
  const createUndoAfter = (...intents) => {
    const laterResult = resolveWeaveIntents(next, intents);
    return () =>
      invertWeaveChange(
        { ...laterResult.next, play: { ...laterResult.next.play, records: [laterResult] } },
        { id: "cast", change },
      );
  };
  expect(createUndoAfter({ kind: "rest", on: "cast" })).toThrow("built on that");
  expect(createUndoAfter({ kind: "end", effects: ["flight"] })).toThrow("built on that");
  expect(createUndoAfter({ kind: "rest", on: "other" })().deltas).toEqual({ points: 3 });
});

test("undoing hits, healing and point changes in any order restores the initial state", async () => {
  const damageArbitrary = fc.record({ shock: fc.nat(7), killing: fc.nat(3) });
  const intentArbitrary = fc.oneof(
    damageArbitrary.map(({ shock, killing }) => createHitIntent(1, shock, killing)),
    damageArbitrary.map((damage) => ({ kind: "heal", damage })),
    fc.nat(30).map((value) => ({ kind: "set", counter: "points", value })),
  );
  await fc.assert(
    fc.property(fc.array(fc.tuple(intentArbitrary, fc.nat(99)), { maxLength: 8 }), (operations) => {
      let state = createCaster();
      const withRecords = (next, records) => ({ ...next, play: { ...next.play, records } });
      for (const [intent] of operations) {
        const { next, change } = resolveWeaveIntents(state, [intent]);
        state = withRecords(next, [...state.play.records, { change }]);
      }
      for (const [, undoOrder] of operations) {
        const recordIndex = undoOrder % state.play.records.length;
        const change = invertWeaveChange(state, state.play.records[recordIndex]);
        state = withRecords(
          applyWeaveChange(state, change),
          reconcileWeaveRecordsAfterUndo(state.play, change).toSpliced(recordIndex, 1),
        );
      }
      expect(state).toEqual(createCaster());
    }),
    { seed: 5, numRuns: 150 },
  );
});

test("undoing any sequence of intents in reverse restores each state, and no counter becomes negative", async () => {
  const damageArbitrary = fc.record({ shock: fc.nat(12), killing: fc.nat(6) });
  const createIntentArbitrary = (name, fields) => fc.record({ kind: fc.constant(name), ...fields });
  const idArbitrary = fc.constantFrom("a", "b");
  const intentArbitrary = fc.oneof(
    createIntentArbitrary("adjust", {
      counter: fc.constantFrom(...WEAVE_COUNTERS),
      value: fc.integer({ min: -9, max: 9 }),
    }),
    createIntentArbitrary("set", { counter: fc.constantFrom(...WEAVE_COUNTERS), value: fc.nat(9) }),
    createIntentArbitrary("pay", { points: fc.nat(9) }),
    createIntentArbitrary("hit", {
      set: fc.record({ width: fc.nat(5), height: fc.integer({ min: 1, max: 10 }) }),
      damage: damageArbitrary,
    }),
    createIntentArbitrary("bleed", { location: fc.constantFrom(...HIT_LOCATIONS), damage: damageArbitrary }),
    createIntentArbitrary("heal", { damage: damageArbitrary }),
    createIntentArbitrary("end", { effects: fc.array(idArbitrary) }),
    createIntentArbitrary("last", { id: idArbitrary, rounds: fc.nat(4) }),
    createIntentArbitrary("begin", { effect: fc.record({ id: fc.uuid(), name: idArbitrary, rounds: fc.nat(4) }) }),
    createIntentArbitrary("use", { item: fc.constant("ring") }),
    createIntentArbitrary("learn", { spell: fc.constant("Dart"), price: fc.nat(4) }),
    createIntentArbitrary("specialise", { specialty: fc.constant({ school: "x", barred: ["y", "z"] }) }),
    createIntentArbitrary("newDay"),
  );
  const initialState = createCaster({
    spells: [createWeaveSpell("Dart", createWeavePower("3", { school: "y" }), 2)],
    items: [
      createWeaveItem("ring", { uses: "daily", charges: 2 }),
      createWeaveItem("armor", { plus: 3, covers: ["head"] }),
    ],
    state: { experience: 6, shaped: [{ id: "a", name: "a", rounds: 2 }] },
  });
  await fc.assert(
    fc.property(fc.array(fc.array(intentArbitrary, { maxLength: 3 }), { maxLength: 12 }), (operations) => {
      let state = initialState;
      const history = [];
      for (const intents of operations) {
        isAllowed(() => {
          const { next, change } = resolveWeaveIntents(state, intents);
          expect(applyWeaveChange(state, change)).toEqual(next);
          expect(Math.min(...WEAVE_COUNTERS.map((counter) => next.play[counter]))).toBeGreaterThanOrEqual(0);
          history.unshift({ before: state, change });
          state = next;
        });
      }
      for (const record of history) {
        state = applyWeaveChange(state, invertWeaveChange(state, record));
        expect(state).toEqual(record.before);
      }
    }),
    { seed: 4, numRuns: 300 },
  );
});
