import { describe, expect, test } from "vitest";
import { chooseTactic } from "../../../src/forecast/tactics.ts";
import { isGMOnlyIntent } from "../../../src/rules/changes/intents.ts";
import { ACTION_COST } from "../../../src/rules/changes/intents/mark.ts";
import { planAbilityTest } from "../../../src/rules/checks/plan.ts";
import { planGearUse } from "../../../src/rules/combat/healing.ts";
import { planReactionTest } from "../../../src/rules/combat/reactions.ts";
import { prepareCastingTest, prepareReattuneTest } from "../../../src/rules/magic/casting.ts";
import { getMatrices } from "../../../src/rules/magic/matrices.ts";
import { prepareRequestedTest } from "../../../src/rules/party/test-request.ts";
import { createAdept, createItem, getRoundTime } from "../../support/actors.ts";
import { createCreatureConfig, toCombatantConfig } from "../../support/encounters.ts";

/** Rules that hold however an action is reached. */

const IN_COMBAT = { gameTime: getRoundTime(1) };
const ledger = { gift: { amount: 50_000, at: 0 } };
const findItem = (actor, id) => actor.snapshot.items.find(({ contentId }) => contentId === id);

function createWizard(...items) {
  const wizard = createAdept({
    discipline: "wizard",
    talents: { spellcasting: 3, "thread-weaving": 2, "spell-matrix": 1 },
    items: [createItem("spell", "mind-dagger"), createItem("spell", "crushing-will"), ...items],
  });
  const matrix = getMatrices(wizard.snapshot)[0].id;
  const commitStep = (step, options) => wizard.commitIntents([{ kind: "magic", step }], options);
  commitStep({ what: "attune", spell: "mind-dagger", matrix });
  commitStep({ what: "saveSet", name: "War" });
  const attunements = [
    { what: "attune", spell: "crushing-will", matrix },
    { what: "attuneSet", name: "War" },
  ];
  return { wizard, matrix, commitStep, attunements };
}

describe("attuning without a test", () => {
  test("is rejected in combat unless a GM waives it, and names the evicted spell", () => {
    const { commitStep, attunements } = createWizard();
    const evictions = attunements.map((step) => {
      expect(() => commitStep(step, IN_COMBAT)).toThrow("only re-attune on the fly");
      const waivedStep = { ...step, waived: true };
      expect([step, waivedStep].map((each) => isGMOnlyIntent({ kind: "magic", step: each }))).toEqual([false, true]);
      return commitStep(waivedStep, IN_COMBAT).summary.at(-1).name;
    });
    expect(evictions).toEqual(["Mind Dagger leaves Spell Matrix", "Crushing Will leaves Spell Matrix"]);
  });

  test("is rejected for an unconscious magician, as is emptying a matrix", () => {
    const { wizard, matrix, commitStep, attunements } = createWizard();
    wizard.commitIntents([{ kind: "status", status: "unconscious", active: true }]);
    for (const step of [...attunements, { what: "empty", matrix }])
      expect(() => commitStep(step)).toThrow("Unconscious");
  });
});

test("a thread item's bonus applies once to every Thread Weaving and Spellcasting Test", () => {
  const grimoire = createItem("grimoire", "grimoire", { spells: [createItem("spell", "crushing-will")] });
  const thimble = createItem("threadItem", "widow-ketts-thimble", { rank: 3, equipped: true });
  const { wizard, matrix } = createWizard(grimoire, thimble);
  const { snapshot } = wizard;
  const plans = [
    prepareReattuneTest(snapshot, "crushing-will", matrix, {}).plan,
    prepareCastingTest(snapshot, "crushing-will", "grimoire").plan,
    prepareCastingTest(snapshot, "crushing-will", "raw").plan,
    planAbilityTest(snapshot, wizard.getAbility("thread-weaving")),
    planAbilityTest(snapshot, wizard.getAbility("spellcasting")),
  ];
  for (const { parts } of plans)
    expect(parts.filter(({ name }) => name.includes("Thimble")).map(({ value }) => value)).toEqual([1]);
});

describe("healing", () => {
  const useAid = (actor, id) => {
    const intentsOrPlan = planGearUse(actor.snapshot, findItem(actor, id));
    return Array.isArray(intentsOrPlan) ? actor.commitIntents(intentsOrPlan) : actor.performTest(intentsOrPlan);
  };
  const createPatient = (id, play) => createAdept({ items: [createItem("gear", id, { quantity: 3 })], play });

  test.each([
    ["booster-potion", { damage: 5 }],
    ["healing-potion", { damage: 5, wounds: 1 }],
  ])("a second %s that would add nothing is kept", (id, play) => {
    const patient = createPatient(id, play);
    useAid(patient, id);
    expect(() => useAid(patient, id)).toThrow("would add nothing");
    expect(findItem(patient, id).data.quantity).toBe(2);
  });

  test("a second healing potion still heals a second Wound", () => {
    const patient = createPatient("healing-potion", { damage: 5, wounds: 2 });
    useAid(patient, "healing-potion");
    useAid(patient, "healing-potion");
    expect(patient.play.wounds).toBe(0);
  });

  test("a salve is not spent on the living, nor a potion on the unhurt", () => {
    expect(() => useAid(createPatient("last-chance-salve", { damage: 5 }), "last-chance-salve")).toThrow(
      "Death Rating",
    );
    expect(() => useAid(createPatient("healing-potion", { recoveries: 2 }), "healing-potion")).toThrow("no damage");
  });

  test("a requested Fireblood Test needs damage, as it does on the sheet", () => {
    const { snapshot } = createAdept({ talents: { fireblood: 2 } });
    const request = { subject: { id: "fireblood" }, difficulty: null, modifier: 0 };
    expect(() => prepareRequestedTest(snapshot, request)).toThrow("no damage");
  });
});

describe("purchases", () => {
  test("a windling can buy Strength 7 but not 8, unless the GM grants it", () => {
    const createWindling = (str) => createAdept({ race: "windling", discipline: "thief", attributes: { str }, ledger });
    const request = { what: "attribute", attribute: "str" };
    const [weaker, stronger] = [createWindling(10), createWindling(11)];
    weaker.commitAdvancement(request);
    expect(() => stronger.commitAdvancement(request)).toThrow("at most 11 before the racial modifier, which makes 7");
    stronger.commitAdvancement(request, { free: true });
    expect([weaker, stronger].map(({ snapshot }) => snapshot.values.str.value)).toEqual([7, 8]);
  });

  test("a dwarf can neither raise Versatility nor learn through it", () => {
    const dwarf = createAdept({ race: "dwarf", discipline: "warrior", talents: { versatility: 1 }, ledger });
    const requests = [
      { what: "rank", item: findItem(dwarf, "versatility").id, rank: 2 },
      { what: "borrow", talent: { id: "new", contentId: "lock-pick", name: "Lock Pick" }, circle: 1 },
    ];
    for (const request of requests) expect(() => dwarf.commitAdvancement(request)).toThrow("racial talent");
  });

  test("a Karma Ritual is rejected in combat and while unconscious", () => {
    const adept = createAdept({ talents: { "karma-ritual": 1 }, ledger });
    const intents = [{ kind: "order", order: { what: "karma", points: 1 }, free: false, at: 0 }];
    expect(() => adept.commitIntents(intents, IN_COMBAT)).toThrow("in a fight");
    adept.commitIntents([{ kind: "status", status: "unconscious", active: true }]);
    expect(() => adept.commitIntents(intents)).toThrow("Unconscious");
  });
});

describe("pledges", () => {
  function createPledgedWarrior(circle, { increases = [], ghost = false } = {}) {
    const discipline = createItem("discipline", "warrior", { circle });
    const instructor = { name: "Vorst", circle: 6 };
    const pledges = [{ discipline: discipline.id, circle: 2, instructor, ghost, coin: "held" }];
    const warrior = createAdept({ items: [discipline] });
    warrior.sourceData = { ...warrior.sourceData, growth: { increases, training: null, pledges, master: null } };
    return { warrior, discipline: discipline.id };
  }

  test("a breach loses the attribute increases bought above the Pledge Circle, and its undo restores them", () => {
    const increases = [0, 2, 3, 4].map((circle) => ({ attribute: circle > 2 ? "dex" : "str", circle }));
    const { warrior } = createPledgedWarrior(4, { increases });
    const getValues = () => ["str", "dex"].map((attribute) => warrior.snapshot.values[attribute].value);
    const breach = warrior.commitAdvancement({ what: "breach", pledge: 0 }, { free: true });
    expect(getValues()).toEqual([12, 10]);
    expect(breach.summary.map(({ name }) => name)).toContain("Dexterity +1");
    warrior.undo(breach);
    expect(getValues()).toEqual([12, 12]);
  });

  test("only the GM can raise the Circle of a pledge's instructor", () => {
    const { warrior, discipline } = createPledgedWarrior(6);
    const request = { what: "pledge", discipline, instructor: { name: "vorst", circle: 9 } };
    expect(() => warrior.commitAdvancement(request)).toThrow("Vorst is of Circle 6, and cannot teach Circle 7");
    warrior.commitAdvancement(request, { free: true });
    expect(warrior.snapshot.growth.pledges).toMatchObject([{ circle: 2, instructor: { circle: 9 } }]);
  });

  test("naming a pledged Ghost Master again does not raise its Circle", () => {
    const { warrior, discipline } = createPledgedWarrior(6, { ghost: true });
    warrior.commitAdvancement({
      what: "nameMaster",
      master: { name: "Vorst", circle: 9, discipline, spellDefense: 9 },
    });
    expect(() => warrior.commitAdvancement({ what: "masterAppears" })).toThrow("cannot teach Circle 7");
  });
});

test.each([
  [{}, false],
  [{ action: "yes" }, true],
])("Riposte with %o takes an action as a reaction exactly when it does from the sheet", (data, takesAction) => {
  const fencer = createAdept({ talents: { riposte: { rank: 2, ...data } }, items: ["weapon dagger"] });
  const { snapshot } = fencer;
  const attack = {
    tags: ["meleeAttack"],
    difficulty: 6,
    rolled: { total: 12, allOnes: false },
    targets: [{ uuid: snapshot.uuid, difficulty: 6 }],
  };
  const riposte = fencer.getAbility("riposte");
  const plans = [planReactionTest(snapshot, riposte, attack, "").plan, planAbilityTest(snapshot, riposte)];
  expect(plans.map(({ costs }) => costs.includes(ACTION_COST))).toEqual([takesAction, takesAction]);
});

test.each(["air-dance", "tiger-spring"])(
  "the forecast lists %s as used when it is on, and as ignored when off",
  (id) => {
    const [on, off] = ["on", "off"].map((switched) => {
      const warrior = createAdept({ talents: { [id]: { rank: 3, switched } }, items: ["weapon dagger"] });
      const tactic = chooseTactic(toCombatantConfig(warrior), [createCreatureConfig("bog-gob")]);
      return ["uses", "ignored"].filter((list) =>
        tactic[list].some(({ name }) => name === warrior.getAbility(id).name),
      );
    });
    expect([on, off]).toEqual([["uses"], ["ignored"]]);
  },
);
