import { describe, expect, test } from "vitest";
import { hasHorrorMarkOn } from "../../../src/rules/actor-snapshot.ts";
import { getSecondRollIntents, planDamageTest, withDamageData } from "../../../src/rules/combat/damage.ts";
import { getDispelDifficulty } from "../../../src/rules/combat/effects.ts";
import {
  prepareCastingTest,
  prepareSpellLearningTest,
  prepareReattuneTest,
  getMissingCastingInputs,
} from "../../../src/rules/magic/casting.ts";
import { prepareEffectTest } from "../../../src/rules/magic/effect-test.ts";
import { getMatrices } from "../../../src/rules/magic/matrices.ts";
import { prepareHorrorMarkTest, prepareWarpingTest } from "../../../src/rules/magic/raw-magic.ts";
import { preparePermanentThreadTest } from "../../../src/rules/magic/permanent-thread-weaving.ts";
import { getDeferredIntents } from "../../../src/rules/checks/blind.ts";
import { getRecipientIntents, getTestLevel } from "../../../src/rules/checks/test-data.ts";
import { planAbilityTest } from "../../../src/rules/checks/plan.ts";
import { createAdept, OUT_OF_COMBAT, createCreature, createItem, getRoundTime } from "../../support/actors.ts";

/** Creates a Wizard whose Perception and Willpower are step 7. */
function createWizard({ spells = ["mind-dagger", "crushing-will"], items = [], talents, ...overrides } = {}) {
  return createAdept({
    discipline: "wizard",
    attributes: { per: 17, wil: 16 },
    talents: { spellcasting: 3, "thread-weaving": 2, "spell-matrix": 1, "read-and-write-magic": 1, ...talents },
    items: [...spells.map((spell) => (typeof spell === "string" ? createItem("spell", spell) : spell)), ...items],
    ledger: { gift: { amount: 5000, at: 0 } },
    ...overrides,
  });
}

const commitMagicCommand = (caster, command) => caster.commitIntents([{ kind: "magic", step: command }]);
const getMatrix = (caster, index = 0) => getMatrices(caster.snapshot)[index];
const attuneSpell = (caster, spell, index = 0) =>
  commitMagicCommand(caster, { what: "attune", spell, matrix: getMatrix(caster, index).id });
const getAttunedSpellIds = (caster) =>
  getMatrices(caster.snapshot).map(({ spells }) => spells.map(({ contentId }) => contentId));
const createGrimoire = (...ids) =>
  createItem("grimoire", "grimoire", { spells: ids.map((id) => createItem("spell", id)) });
const createMatrixObject = (data) => createItem("threadItem", "spell-matrix-object", data);
const createThreadRank = (data) => ({
  legend: 200,
  knowledge: "",
  deed: "",
  text: "",
  revealed: true,
  met: false,
  stat: "spellDefense",
  bonus: 0,
  tags: [],
  ...data,
});

/** Performs a prepared test with its roll fixed at `total`. */
function rollWithTotal(actor, { plan, choices, finish = (testData) => testData }, total, gameTime = OUT_OF_COMBAT) {
  return actor.performTest(plan, {
    ...choices,
    gameTime,
    finish: (testData) => finish({ ...testData, rolled: { total, allOnes: false } }),
  });
}
const rollCastingStage = (caster, spell, method, total, { targets = [], gameTime, ...inputs } = {}) =>
  rollWithTotal(
    caster,
    prepareCastingTest(
      caster.snapshot,
      spell,
      method,
      inputs,
      targets.map(({ snapshot }) => snapshot),
    ),
    total,
    gameTime,
  );

test("a blind weaving test adds its thread only when applied, and only to the same spell", () => {
  const caster = createWizard({
    spells: ["crushing-will", createItem("spell", "mind-dagger", { threads: 2, weaving: 2 })],
  });
  const weaveBlind = (spell) => {
    const { plan, choices, finish } = prepareCastingTest(caster.snapshot, spell, "raw");
    return getDeferredIntents(caster.performTest(plan, { ...choices, finish, blind: true, faces: [7, 5] }));
  };
  const firstIntents = weaveBlind("crushing-will");
  expect(caster.snapshot.magic.casting).toMatchObject({ spell: "crushing-will", woven: 0 });
  const secondIntents = weaveBlind("mind-dagger");
  expect([...firstIntents, ...secondIntents].map(({ kind }) => kind)).toEqual(["magic", "magic"]);
  expect(() => caster.commitIntents(firstIntents)).toThrow("moved on");
  caster.commitIntents(secondIntents);
  expect(caster.snapshot.magic.casting).toMatchObject({ spell: "mind-dagger", woven: 1 });
});

describe("matrices", () => {
  test("hold Circles up to their rank, and cast only up to the caster's Circle", () => {
    expect(() => attuneSpell(createWizard({ spells: ["vines"] }), "vines")).toThrow("up to Circle 1");
    const caster = createWizard({ spells: ["vines"], talents: { "spell-matrix": 2 } });
    attuneSpell(caster, "vines");
    expect(() => rollCastingStage(caster, "vines", "matrix", 9)).toThrow("Only a grimoire");
  });

  test("a Shared Matrix holds spells whose Circles sum to its rank, and an Enhanced Matrix holds one woven thread", () => {
    const caster = createWizard({ talents: { "shared-matrix": 2, "enhanced-matrix": 1 } });
    for (const spell of ["mind-dagger", "crushing-will"]) attuneSpell(caster, spell, 1);
    expect(getAttunedSpellIds(caster)[1]).toEqual(["mind-dagger", "crushing-will"]);
    expect(prepareCastingTest(caster.snapshot, "crushing-will", "matrix").plan.purpose).toBe("weaving");
    attuneSpell(caster, "crushing-will", 2);
    expect(prepareCastingTest(caster.snapshot, "crushing-will", "matrix").plan.purpose).toBe("spellcasting");
  });

  test("an Armored Matrix holds one spell and one woven thread", () => {
    const caster = createWizard({ talents: { "armored-matrix": 2 } });
    for (const spell of ["mind-dagger", "crushing-will"]) attuneSpell(caster, spell, 1);
    expect(getAttunedSpellIds(caster)).toEqual([[], ["crushing-will"]]);
    expect(rollCastingStage(caster, "crushing-will", "matrix", 9).purpose).toBe("spellcasting");
  });

  test("a spell set name is matched regardless of case and whitespace", () => {
    const caster = createWizard();
    attuneSpell(caster, "mind-dagger");
    commitMagicCommand(caster, { what: "saveSet", name: "Kaer delving" });
    attuneSpell(caster, "crushing-will");
    commitMagicCommand(caster, { what: "attuneSet", name: " kaer\u00a0Delving " });
    expect(getAttunedSpellIds(caster)).toEqual([["mind-dagger"]]);
  });

  test("each reattunement on the fly costs 1 Strain, and giving up empties all matrices and can be undone", () => {
    const caster = createWizard({ items: [createMatrixObject({ rank: 2 })] });
    attuneSpell(caster, "mind-dagger");
    attuneSpell(caster, "mind-dagger", 1);
    const rollReattunement = (total) =>
      rollWithTotal(caster, prepareReattuneTest(caster.snapshot, "crushing-will", getMatrix(caster).id, {}), total);
    expect(rollReattunement(15).difficulty).toBe(16);
    expect(() => rollCastingStage(caster, "mind-dagger", "matrix", 9)).toThrow("succeed or give up");
    const giveUpOperation = commitMagicCommand(caster, { what: "giveUp" });
    expect(getAttunedSpellIds(caster)).toEqual([[], []]);
    caster.undo(giveUpOperation);
    rollReattunement(16);
    expect([getAttunedSpellIds(caster), caster.play.damage]).toEqual([[["crushing-will"], ["mind-dagger"]], 2]);
  });
});

describe("casting", () => {
  test("threads are woven singly, or together at a multiplied difficulty", () => {
    const caster = createWizard({ spells: ["astral-sense"] });
    attuneSpell(caster, "astral-sense");
    expect(rollCastingStage(caster, "astral-sense", "matrix", 9, { atOnce: 2 }).difficulty).toBe(10);
    expect(caster.snapshot.magic.casting.woven).toBe(0);
    expect(() => rollCastingStage(caster, "astral-sense", "matrix", 9, { atOnce: 3 })).toThrow("Threads at once");
    const purposes = [5, 5, 9].map((total) => rollCastingStage(caster, "astral-sense", "matrix", total).purpose);
    expect(purposes).toEqual(["weaving", "weaving", "spellcasting"]);
    expect([caster.snapshot.magic.casting, getAttunedSpellIds(caster)]).toEqual([null, [["astral-sense"]]]);
  });

  test("only an Excellent weaving leaves the round's action unspent", () => {
    const usageCounts = [8, 30].map((total) => {
      const caster = createWizard();
      rollCastingStage(caster, "crushing-will", "raw", total, { gameTime: getRoundTime(1) });
      return caster.play.marks.length;
    });
    expect(usageCounts).toEqual([1, 0]);
  });

  test("in combat, woven threads last until the next round, or longer with Hold Thread", () => {
    const createCastingRun = (round, holdThreadTotal) => () => {
      const caster = createWizard({ talents: { "hold-thread": 2 } });
      rollCastingStage(caster, "crushing-will", "raw", 8, { gameTime: getRoundTime(1) });
      // The Hold Thread difficulty is the spell's weaving difficulty, 8.
      if (holdThreadTotal)
        rollWithTotal(
          caster,
          { plan: planAbilityTest(caster.snapshot, caster.getAbility("hold-thread")) },
          holdThreadTotal,
          getRoundTime(1),
        );
      return rollCastingStage(caster, "crushing-will", "raw", 8, { gameTime: getRoundTime(round) }).purpose;
    };
    expect([createCastingRun(2)(), createCastingRun(3, 8)()]).toEqual(["spellcasting", "spellcasting"]);
    for (const holdThreadTotal of [0, 7])
      expect(createCastingRun(3, holdThreadTotal)).toThrow("the round after its last thread");
  });

  test("a pure illusion leaves its victim unconscious but alive", () => {
    const [caster, victim] = [
      createWizard({ spells: [createItem("spell", "mind-dagger", { illusion: true })] }),
      createAdept({ name: "Victim" }),
    ];
    const casting = rollCastingStage(caster, "mind-dagger", "raw", 9, { targets: [victim] });
    victim.commitIntents(
      getSecondRollIntents(
        rollWithTotal(caster, prepareEffectTest(caster.snapshot, casting, []), 90),
        casting,
        victim.snapshot.uuid,
      ),
    );
    expect(victim.snapshot.statuses).toContain("unconscious");
    expect(victim.play.damage).toBe(victim.getRating("deathRating") - 1);
  });

  test("each stage costs its talent's Strain, and the Spellcasting skill can replace the talent", () => {
    const caster = createWizard({
      talents: { spellcasting: { rank: 3, strain: 1 }, "thread-weaving": { rank: 2, strain: 2 } },
    });
    expect(
      [8, 8].map((total) => rollCastingStage(caster, "crushing-will", "raw", total) && caster.play.damage),
    ).toEqual([2, 3]);
    const student = createWizard({ talents: { spellcasting: 0 }, skills: { spellcasting: 2 } });
    expect(rollCastingStage(student, "mind-dagger", "raw", 8).step).toBe(9);
  });

  test("a missing weaving difficulty is required as input", () => {
    const caster = createWizard({ spells: [createItem("spell", "crushing-will", { weaving: null })] });
    expect(getMissingCastingInputs(caster.snapshot, "crushing-will", "raw")).toEqual(["figure"]);
    expect(() => rollCastingStage(caster, "crushing-will", "raw", 9)).toThrow("lacks a figure");
    expect(rollCastingStage(caster, "crushing-will", "raw", 9, { figure: "１１" }).difficulty).toBe(11);
  });

  test("the Effect Test uses Willpower or Willforce, and applies only to targets that were hit", () => {
    const [hitTarget, missedTarget] = [
      createCreature("bog-gob"),
      createCreature("bog-gob", { name: "Far", ratings: { spellDefense: 30 } }),
    ];
    const caster = createWizard({ spells: [createItem("spell", "mind-dagger", { singleTarget: false })] });
    const casting = rollCastingStage(caster, "mind-dagger", "raw", hitTarget.getRating("spellDefense"), {
      targets: [hitTarget, missedTarget],
    });
    const effect = rollWithTotal(caster, prepareEffectTest(caster.snapshot, casting, []), 12);
    expect(effect.step).toBe(9);
    expect(getSecondRollIntents(effect, casting, hitTarget.snapshot.uuid)).toMatchObject([
      { harm: { amount: 12, armor: "mystic" } },
    ]);
    expect(getSecondRollIntents(effect, casting, missedTarget.snapshot.uuid)).toEqual([]);
    const willforceCaster = createWizard({ talents: { willforce: 4 } });
    expect(rollWithTotal(willforceCaster, prepareEffectTest(willforceCaster.snapshot, casting, []), 12).step).toBe(13);
  });

  test("a timed spell creates an effect with its Circle as rank, which Dispel Magic ends", () => {
    const friend = createAdept({ name: "Friend" });
    const caster = createWizard({ spells: ["iron-hand", "dispel-magic"] });
    const [, ironHand] = [9, 9].map((total) =>
      rollCastingStage(caster, "iron-hand", "raw", total, { targets: [friend] }),
    );
    friend.commitIntents(getRecipientIntents(ironHand, "target", getTestLevel(ironHand)));
    expect(friend.snapshot.effects).toMatchObject([{ timed: { rank: 1 } }]);
    const [, dispel] = [9, 9].map((total) =>
      rollCastingStage(caster, "dispel-magic", "raw", total, { targets: [friend], difficulty: 5 }),
    );
    const getDispelIntents = (total) =>
      getSecondRollIntents(
        rollWithTotal(caster, prepareEffectTest(caster.snapshot, dispel, [friend.snapshot]), total),
        dispel,
        friend.snapshot.uuid,
      );
    expect(getDispelIntents(2)).toEqual([]);
    friend.commitIntents(getDispelIntents(30));
    expect(friend.snapshot.effects).toEqual([]);
  });

  test("Dispel Magic ends a talent's effect, at the difficulty of its rank", () => {
    const [caster, opponent] = [
      createWizard({ spells: ["dispel-magic"] }),
      createAdept({ name: "Foe", talents: { "metal-ward": 5 } }),
    ];
    opponent.useAbility("metal-ward");
    const effectCounts = [-1, 0].map((margin) => {
      let casting;
      do casting = rollCastingStage(caster, "dispel-magic", "raw", 20, { targets: [opponent], difficulty: 6 });
      while (casting.purpose === "weaving");
      const effect = rollWithTotal(
        caster,
        prepareEffectTest(caster.snapshot, casting, [opponent.snapshot]),
        getDispelDifficulty(5) + margin,
      );
      opponent.commitIntents(getSecondRollIntents(effect, casting, opponent.snapshot.uuid));
      return opponent.snapshot.effects.length;
    });
    expect(effectCounts).toEqual([1, 0]);
  });

  test("a second Discipline's spell is woven with that Discipline's Thread Weaving", () => {
    const spell = createItem("spell", "crushing-will", { discipline: "nethermancer" });
    const secondDiscipline = createItem("discipline", "nethermancer", { circle: 1 });
    const weaving = createItem("talent", "thread-weaving", { rank: 5, weaves: "nethermancer" });
    const weaveWithItems = (...items) =>
      rollCastingStage(createWizard({ spells: [spell], items }), "crushing-will", "raw", 8);
    expect(weaveWithItems(secondDiscipline, weaving)).toMatchObject({ purpose: "weaving", step: 12 });
    expect(() => weaveWithItems(secondDiscipline)).toThrow(expect.objectContaining({ reason: "lacksWeaving" }));
    expect(rollCastingStage(createWizard({ items: [secondDiscipline, weaving] }), "crushing-will", "raw", 8).step).toBe(
      9,
    );
  });

  test("undoing random castings in reverse order restores the caster's state", () => {
    let seed = 7;
    const nextInteger = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
    for (let iteration = 0; iteration < 20; iteration++) {
      const caster = createWizard({ items: [createGrimoire("vines")] });
      attuneSpell(caster, "crushing-will");
      const initialState = caster.state;
      const castingOptions = [
        ["crushing-will", "matrix"],
        ["crushing-will", "raw"],
        ["vines", "grimoire"],
      ];
      const operations = Array.from({ length: 8 }, () =>
        rollCastingStage(caster, ...castingOptions[nextInteger(3)], 2 + nextInteger(25)),
      );
      for (const operation of operations.toReversed()) caster.undo(operation);
      expect(caster.state).toEqual(initialState);
    }
  });
});

describe("grimoires", () => {
  test("casting an unknown spell above the caster's Circle needs one attunement at +2 difficulty, then rolls at -2 steps", () => {
    const caster = createWizard({ items: [createGrimoire("vines")] });
    const tests = [17, 2, 6, 9].map((total) => rollCastingStage(caster, "vines", "grimoire", total));
    expect(tests.map((testData) => [testData.purpose, testData.step, testData.difficulty])).toEqual([
      ["attunement", 9, 17],
      ["weaving", 7, 6],
      ["weaving", 7, 6],
      ["spellcasting", 8, null],
    ]);
  });

  test("learning a spell is limited to one attempt per day", () => {
    const caster = createWizard({ items: [createGrimoire("ignite")] });
    const grant = { id: "new", contentId: "ignite", name: "Ignite", stored: createItem("spell", "ignite") };
    const failed = rollWithTotal(caster, prepareSpellLearningTest(caster.snapshot, grant), 8);
    expect(() => rollWithTotal(caster, prepareSpellLearningTest(caster.snapshot, grant), 9)).toThrow(
      "Learning a spell",
    );
    caster.undo(failed);
    rollWithTotal(caster, prepareSpellLearningTest(caster.snapshot, grant), 9);
    expect(caster.snapshot.items.at(-1).contentId).toBe("ignite");
  });
});

describe("raw magic", () => {
  const createWardedWizard = () => {
    const ranks = [createThreadRank({ bonus: 2 }), createThreadRank({ stat: "mysticArmor", bonus: 3 })];
    return createWizard({
      attributes: { per: 13, wil: 16 },
      items: [createMatrixObject({ matrix: false, rank: 2, ranks })],
    });
  };

  test.each([
    ["safe", 3, 7],
    ["open", 8, 11],
    ["tainted", 13, 15],
    ["corrupt", 18, 19],
  ])(
    "a Third Circle spell in a region that is %s has Warping step %i and Damage step %i",
    (region, warping, damage) => {
      const caster = createWardedWizard();
      const testData = rollWithTotal(caster, prepareWarpingTest(caster.snapshot, 3, region), 30);
      expect([testData.step, caster.performTest(planDamageTest(caster.snapshot, testData.attack, null)).step]).toEqual([
        warping,
        damage,
      ]);
    },
  );

  test("warping uses only the caster's natural Spell Defense and Mystic Armor", () => {
    const caster = createWardedWizard();
    const warping = rollWithTotal(caster, prepareWarpingTest(caster.snapshot, 1, "open"), 30);
    expect([caster.getRating("spellDefense"), warping.targets[0].difficulty]).toEqual([9, 7]);
    const plan = planDamageTest(caster.snapshot, warping.attack, null);
    const damage = rollWithTotal(
      caster,
      { plan, finish: (testData) => withDamageData(caster.snapshot, plan, warping.attack, testData) },
      6,
    );
    caster.commitIntents(getSecondRollIntents(damage, warping, caster.snapshot.uuid));
    expect(caster.play.damage).toBe(6 - (caster.getRating("mysticArmor") - 3));
  });

  test("a Horror Mark Test is capped by the Horror's step, and the Mark lasts 366 days and is stored on the Horror", () => {
    const [caster, horror] = [createWardedWizard(), createCreature("bog-gob")];
    expect(() => prepareHorrorMarkTest(horror.snapshot, caster.snapshot, 1, "safe")).toThrow("Safe region");
    expect(rollWithTotal(horror, prepareHorrorMarkTest(horror.snapshot, caster.snapshot, 1, "open"), 2).step).toBe(3);
    expect(hasHorrorMarkOn(horror.snapshot, caster.snapshot.uuid)).toBe(false);
    for (const now of [0, 100])
      expect(
        rollWithTotal(horror, prepareHorrorMarkTest(horror.snapshot, caster.snapshot, 5, "corrupt"), 7, {
          ...OUT_OF_COMBAT,
          now,
        }).step,
      ).toBe(7);
    expect(horror.snapshot.effects).toMatchObject([{ timed: { expires: 100 + 366 * 86400 } }]);
    expect(caster.snapshot.effects).toEqual([]);
    const attack = {
      plan: { ...prepareWarpingTest(caster.snapshot, 1, "open").plan },
      choices: { targets: [caster.snapshot] },
    };
    expect(
      [horror, createCreature("bog-gob")].map((attacker) => rollWithTotal(attacker, attack, 5).targets[0].difficulty),
    ).toEqual([7, 9]);
  });
});

describe("permanent threads", () => {
  const weaveThread = (caster, item, total) =>
    rollWithTotal(caster, preparePermanentThreadTest(caster.snapshot, item.id, 0), total);

  test("a matrix object is woven against its rank + 8, at a First Circle talent's price", () => {
    const item = createMatrixObject();
    const caster = createWizard({ items: [item] });
    expect([7, 8, 9].map((total) => weaveThread(caster, item, total).difficulty)).toEqual([8, 8, 9]);
    expect([caster.snapshot.legend.current, getMatrix(caster, 1).capacity]).toEqual([4700, 1]);
  });

  test("a thread item is paid for only on a success, and each woven rank adds its bonus", () => {
    const ring = createMatrixObject({
      matrix: false,
      ranks: [createThreadRank({ bonus: 1 }), createThreadRank({ bonus: 2, legend: 300 })],
    });
    const caster = createWizard({ circle: 4, items: [ring] });
    const spellDefense = caster.getRating("spellDefense");
    const outcomes = [7, 8, 9].map((total) => {
      const { difficulty } = rollWithTotal(caster, preparePermanentThreadTest(caster.snapshot, ring.id, 0), total);
      return [difficulty, 5000 - caster.snapshot.legend.current, caster.getRating("spellDefense") - spellDefense];
    });
    expect(outcomes).toEqual([
      [8, 0, 0],
      [8, 200, 1],
      [9, 500, 3],
    ]);
  });

  test("a matrix object must be equipped, and destroying it removes its attuned spell", () => {
    expect(() =>
      attuneSpell(createWizard({ items: [createMatrixObject({ rank: 2, equipped: false })] }), "mind-dagger", 1),
    ).toThrow("held or worn");
    const caster = createWizard({ items: [createMatrixObject({ rank: 2 })] });
    attuneSpell(caster, "mind-dagger", 1);
    const destruction = commitMagicCommand(caster, { what: "destroy", matrix: getMatrix(caster, 1).id });
    expect(getAttunedSpellIds(caster)).toEqual([[]]);
    caster.undo(destruction);
    expect(getAttunedSpellIds(caster)).toEqual([[], ["mind-dagger"]]);
  });

  test.each([
    [{ circle: 3 }, {}, "Before Circle 4"],
    [{ circle: 4 }, { revealed: false }, "No further thread rank"],
    [{ circle: 4 }, { knowledge: "Its Name" }, "Key Knowledge or Deed"],
    [
      { circle: 4, items: [createMatrixObject({ rank: 1 }), createMatrixObject({ rank: 1 })] },
      {},
      "2 permanent threads",
    ],
  ])(
    "weaving to a thread item is rejected when a prerequisite is unmet: case %#",
    ({ items = [], ...characterOptions }, firstRank, message) => {
      const item = createMatrixObject({ matrix: false, ranks: [createThreadRank(firstRank)] });
      expect(() => weaveThread(createWizard({ ...characterOptions, items: [...items, item] }), item, 20)).toThrow(
        message,
      );
    },
  );
});
