import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { deriveCreature } from "../../../src/rules/character/creature.ts";
import { calculateOdds } from "../../../src/rules/dice/odds.ts";
import { createSeededDice } from "../../../src/forecast/seeded-dice.ts";
import { estimateProportion, estimateMean } from "../../../src/forecast/estimates.ts";
import { Forecast } from "../../../src/forecast/forecast.ts";
import { isSimpleDamageSpell, getExcludableOptions, SITUATIONAL_TALENT_IDS } from "../../../src/forecast/tactics.ts";
import {
  createAdept,
  catalog,
  getPackSource,
  createCreature,
  createItem,
  createSourceData,
  packSources,
} from "../../support/actors.ts";
import { calculateDuelOdds, getSuccessProbability } from "../../support/exact-duel.ts";
import {
  createCreatureConfig,
  createCreatureGroup,
  createEncounter,
  toCombatantConfig,
  createAdeptParty,
  createMagician,
} from "../../support/encounters.ts";

function runForecast(party, opponents, overrides, options) {
  const forecast = new Forecast(createEncounter(party, opponents, overrides), options);
  while (forecast.played < forecast.requestedFightCount) forecast.simulateFight();
  return forecast;
}
const getForecastReport = (...args) => runForecast(...args).getReport();
const getNames = (labels) => labels.map(({ name }) => name);

/** Creates a combatant config for a creature with the given duel stats. */
function createDuelist(
  { initiative, knockdown, attack, damage, defense, armor, threshold, unconscious, death },
  sourceOptions = {},
) {
  const { system } = getPackSource("creature", "bog-gob");
  const ratings = { physicalDefense: defense, spellDefense: defense, physicalArmor: armor, mysticArmor: armor };
  const statBlock = {
    ...system,
    initiative,
    knockdown,
    ratings: {
      ...system.ratings,
      ...ratings,
      woundThreshold: threshold,
      unconsciousness: unconscious,
      deathRating: death,
    },
    attacks: attack ? [{ ...system.attacks[0], step: attack, damage }] : [],
    powers: [],
  };
  const derive = (sourceData) => deriveCreature(sourceData, statBlock);
  return toCombatantConfig({ snapshot: derive(createSourceData(sourceOptions)), derive });
}

const WOLF = {
  initiative: 5,
  knockdown: 5,
  attack: 7,
  damage: 7,
  defense: 6,
  armor: 2,
  threshold: 4,
  unconscious: 9,
  death: 13,
};
const OGRE = {
  initiative: 4,
  knockdown: 6,
  attack: 6,
  damage: 9,
  defense: 5,
  armor: 3,
  threshold: 5,
  unconscious: 11,
  death: 15,
};
/** Has no attack, and falls unconscious at 1 damage. */
const PASSIVE_TARGET = { ...WOLF, attack: 0, armor: 0, unconscious: 1 };
const OVERWHELMING_ATTACKER = { ...WOLF, initiative: 90, attack: 90, damage: 90 };

/**
 * Asserts that `value` is within about four standard errors of `exact`, which is the full width of its 95% interval.
 */
function expectNear({ value, low, high }, exact, label) {
  expect(Math.abs(value - exact), `${label}: ${value} against ${exact}`).toBeLessThan(high - low);
}

function expectExactDuelOdds(character, characterStats, opponentStats) {
  const exact = calculateDuelOdds(characterStats, opponentStats);
  expect(exact.victory + exact.fallen).toBeCloseTo(1, 4);
  const { victory, rounds, fates } = getForecastReport([character], [createDuelist(opponentStats)], { fights: 60_000 });
  for (const [label, estimate] of Object.entries({ victory, rounds, ...fates[0] }))
    expectNear(estimate, exact[label], label);
}

describe("Forecast compared with exact probabilities", { timeout: 120_000 }, () => {
  test("matches a duel of two creatures with initiative, armor, Wounds and Knockdown", () =>
    expectExactDuelOdds(createDuelist(WOLF), WOLF, OGRE));

  test("matches a duel of an adept with Karma and Avoid Blow", () => {
    const character = createAdept({
      discipline: "swordmaster",
      talents: { "melee-weapons": 2, "avoid-blow": 3 },
      items: ["weapon dagger", "armor padded-cloth"],
      karma: 2,
      play: { damage: 12 },
    });
    const steps = { initiative: 5, knockdown: 5, attack: 7, damage: 7, avoid: 8, karmaStep: 5 };
    const ratings = { defense: 6, armor: 2, threshold: 8, unconscious: 22, death: 31 };
    expectExactDuelOdds(
      toCombatantConfig(character),
      { ...steps, ...ratings, karma: 2, initialDamage: 12 },
      { ...WOLF, threshold: 7 },
    );
  });

  test("matches a magician who weaves one thread, as a free action on an Excellent result", () => {
    const spell = createItem("spell", "earth-darts", { threads: 1, weaving: 5 });
    const caster = createMagician("elementalist", spell, { attributes: { per: 10, wil: 16, dex: 1, str: 1 } });
    const { rounds, lengths } = getForecastReport([toCombatantConfig(caster)], [createDuelist(PASSIVE_TARGET)], {
      fights: 50_000,
      karma: false,
    });
    const [weaveChance, freeActionChance, castChance] = [
      getSuccessProbability(8, 5),
      getSuccessProbability(8, 11),
      getSuccessProbability(8, 6),
    ];
    expectNear(lengths[0], freeActionChance * castChance, "one round");
    expectNear(rounds, (1 / weaveChance + 1 - freeActionChance / weaveChance) / castChance, "rounds");
  });

  test("createSeededDice matches the success probabilities of calculateOdds", () => {
    const { roll } = createSeededDice(7);
    for (const [step, karmaStep, difficulty] of [
      [1, 0, 2],
      [8, 0, 13],
      [14, 5, 20],
      [40, 6, 50],
    ]) {
      const rolls = Array.from({ length: 40_000 }, () => roll({ step, karmaStep }));
      const successCount = rolls.filter(({ total, allOnes }) => total >= difficulty && !allOnes).length;
      expectNear(
        estimateProportion(successCount, rolls.length),
        calculateOdds({ step, karmaStep, difficulty }).success,
        `step ${step}`,
      );
    }
  });
});

describe("Forecast", { timeout: 120_000 }, () => {
  test("is deterministic for a seed and does not mutate its input", () => {
    const sides = [createAdeptParty(), createCreatureGroup()];
    const initialJson = JSON.stringify(sides);
    expect(getForecastReport(...sides, { seed: " １２ " })).toEqual(getForecastReport(...sides, { seed: 12 }));
    expect(getForecastReport(...sides, { seed: 13 })).not.toEqual(getForecastReport(...sides, { seed: 12 }));
    expect(JSON.stringify(sides)).toBe(initialJson);
  });

  test("simulates identical fights with the cache enabled, disabled or full", async () => {
    const getContentIds = (type, predicate) =>
      catalog.filter((item) => item.type === type && predicate(item)).map((item) => item.contentId);
    const COMBAT_TAG_PATTERN = /^(?:initiative|soleInitiative|knockdown|.*Attack|.*Damage|spellEffect)$/;
    const talents = getContentIds("talent", ({ data }) =>
      data.rules.some(({ tags }) => tags.some((tag) => COMBAT_TAG_PATTERN.test(tag))),
    );
    const characterArbitrary = fc.record({
      talents: fc.subarray(talents, { minLength: 3, maxLength: 12 }),
      switched: fc.constantFrom("on", "karma"),
      spell: fc.option(fc.constantFrom(...getContentIds("spell", isSimpleDamageSpell)), { freq: 2 }),
      weapon: fc.constantFrom("broadsword", "longbow", "spear"),
      option: fc.constantFrom("none", "aggressiveAttack", "attackToStun", "attackToKnockDown", "goingInsideShield"),
      karma: fc.nat(6),
      damage: fc.nat(15),
      hasWoodSkin: fc.boolean(),
    });
    const createConfig = (
      { talents: talentIds, switched, spell, weapon, option, karma, damage, hasWoodSkin },
      index,
    ) => {
      const characterOptions = {
        name: `Adept ${index}`,
        attributes: { dex: 15, str: 15, per: 17, wil: 15 },
        talents: {
          ...Object.fromEntries(talentIds.map((id) => [id, { rank: 3, switched }])),
          spellcasting: 5,
          "thread-weaving": 5,
          "wood-skin": 2,
        },
        items: [`weapon ${weapon}`, createItem("gear", "20-longbow-arrows", { quantity: 2 })],
        options: { [option]: 1 },
        play: { karma, damage },
      };
      const spellItem = spell && createItem("spell", spell);
      const actor = spellItem
        ? createMagician(spellItem.data.discipline, spellItem, characterOptions)
        : createAdept({ discipline: "warrior", ...characterOptions });
      if (hasWoodSkin) actor.useAbility("wood-skin");
      return toCombatantConfig(actor, {
        excludedIds: spellItem ? [] : SITUATIONAL_TALENT_IDS,
        attacks: spellItem ? 0 : 1,
      });
    };
    const traceFights = (sides, seed, cacheCapacity) => {
      const forecast = new Forecast(createEncounter(...sides, { seed, focus: seed % 2 === 0 }), {
        cacheCapacity,
      });
      return Array.from({ length: 25 }, () => {
        forecast.simulateFight();
        return forecast.combatants.map(({ snapshot: { play, statuses }, testCount: tests }) => [play, statuses, tests]);
      });
    };
    const expectSameTraces = (characters, seed) => {
      const [a, b, c] = characters.map(createConfig);
      const sides = [
        [a, b],
        [c, createCreatureConfig("bog-gob")],
      ];
      const uncachedTrace = traceFights(sides, seed, 0);
      expect(traceFights(sides, seed)).toEqual(uncachedTrace);
      expect(traceFights(sides, seed, 300)).toEqual(uncachedTrace);
    };
    await fc.assert(
      fc.property(fc.tuple(characterArbitrary, characterArbitrary, characterArbitrary), fc.nat(1000), expectSameTraces),
      {
        seed: 8,
        numRuns: 8,
        endOnFailure: true,
      },
    );
  });

  test("gives the same report for copies of one creature as for distinct creatures with equal stats", () => {
    const distinctCreatures = [0, 1, 2, 3].map((silver) => createCreatureConfig("bog-gob", { purse: { silver } }));
    const limitedTalent = { rank: 9, limit: "opponent" };
    const soloParty = [
      toCombatantConfig(createAdept({ talents: { "unarmed-combat": limitedTalent }, items: ["weapon dagger"] })),
    ];
    for (const party of [createAdeptParty().slice(0, 2), soloParty])
      expect(getForecastReport(party, Array(4).fill(distinctCreatures[0]))).toEqual(
        getForecastReport(party, distinctCreatures),
      );
  });

  test("ends a fight as a draw after 50 rounds", () => {
    const { draw, rounds } = getForecastReport([createDuelist(PASSIVE_TARGET)], [createDuelist(PASSIVE_TARGET)]);
    expect([draw.value, rounds.value]).toEqual([1, 50]);
  });

  test("uses all attacks of a creature, retargeting when an opponent falls", () => {
    const opponents = Array(6).fill(createDuelist(PASSIVE_TARGET));
    expect(getForecastReport([{ ...createDuelist(OVERWHELMING_ATTACKER), attacks: 3 }], opponents).rounds.value).toBe(
      2,
    );
  });

  test("skips one round for an attacker who is surprised, knocked down or facing full cover", () => {
    for (const [partyStatuses, opponentStatuses] of [
      [["surprised"], []],
      [["knockedDown"], []],
      [[], ["fullCover"]],
    ]) {
      const sides = [
        [createDuelist(OVERWHELMING_ATTACKER, { statuses: partyStatuses })],
        [createDuelist(PASSIVE_TARGET, { statuses: opponentStatuses })],
      ];
      expect(getForecastReport(...sides).rounds.value).toBe(2);
    }
  });

  test("ends a timed effect when it expires or its creator is incapacitated", () => {
    const createWardedTarget = (timed) => {
      const target = createDuelist(PASSIVE_TARGET);
      const modifiers = [{ key: "", name: "Ward", stat: "physicalDefense", value: 900 }];
      const effect = {
        id: "ward",
        label: {},
        statuses: [],
        timed: { modifiers, group: "ward", ending: "collapse", ...timed },
      };
      return { ...target, snapshot: target.derive({ ...target.snapshot, effects: [effect] }) };
    };
    const character = createDuelist(OVERWHELMING_ATTACKER, { name: "Hero" });
    expect(getForecastReport([character], [createWardedTarget({ expires: 1030 })], { now: 1000 }).rounds.value).toBe(4);
    const sides = [
      [character, createDuelist({ ...OVERWHELMING_ATTACKER, attack: 0 })],
      [createWardedTarget({ expires: null, user: "Actor.Warder" }), createDuelist(PASSIVE_TARGET, { name: "Warder" })],
    ];
    // The attacker never switches from its randomly chosen target, so it wins only if that target is the effect's
    // creator.
    const { victory, lengths } = getForecastReport(...sides, { fights: 2000 });
    expectNear(victory, 0.5, "victory");
    expect(lengths[1].value).toBe(victory.value);
  });

  test("spends Karma only when enabled, and switches to a dagger when the arrows run out", () => {
    const arrows = createItem("gear", "20-longbow-arrows", { quantity: 2 });
    const archer = createAdept({
      discipline: "archer",
      attributes: { str: 15 },
      talents: { "missile-weapons": 6 },
      items: ["weapon longbow", arrows, "weapon dagger"],
    });
    const durableTarget = createDuelist({ ...PASSIVE_TARGET, unconscious: 150, death: 200, threshold: 200 });
    for (const karma of [true, false]) {
      const forecast = runForecast([toCombatantConfig(archer)], [durableTarget], { karma });
      const { play, items } = forecast.combatants[0].snapshot;
      expect([play.karma, items.find(({ id }) => id === arrows.id).data.quantity]).toEqual([karma ? 3 : 0, 0]);
      expect(forecast.getReport().victory.value).toBeGreaterThan(0.3);
    }
  });

  test("lists the used and ignored abilities of each combatant", () => {
    const raider = createAdept({
      discipline: "sky-raider",
      attributes: { str: 15 },
      talents: {
        "melee-weapons": 3,
        "crushing-blow": 2,
        "down-strike": 9,
        "avoid-blow": 1,
        "battle-shout": 1,
        durability: 1,
        "wound-balance": 1,
      },
      items: ["weapon broadsword"],
    });
    const getTactics = (excludedIds) =>
      runForecast(
        [toCombatantConfig(raider, { excludedIds })],
        [createCreatureConfig("espagra"), createCreatureConfig("spectral-dancer")],
      ).tactics;
    const [raiderTactics, espagra, dancer] = getTactics(SITUATIONAL_TALENT_IDS);
    expect(getNames(raiderTactics.uses)).toEqual([
      "Broadsword",
      "Melee Weapons",
      "Crushing Blow",
      "Avoid Blow",
      "Wound Balance",
    ]);
    expect(getNames(raiderTactics.ignored)).toEqual(["Down Strike", "Battle Shout"]);
    expect(getNames(getTactics(["avoid-blow"])[0].uses)).toEqual([
      "Broadsword",
      "Melee Weapons",
      "Down Strike",
      "Wound Balance",
    ]);
    expect(getNames(espagra.ignored)).toEqual(["Swoop (its only attack)"]);
    expect([dancer.uses, getNames(dancer.ignored)]).toEqual([[], ["Spellcasting", "Effect"]]);
    expect(getNames(getExcludableOptions(raider.snapshot))).toEqual(["Crushing Blow", "Down Strike", "Avoid Blow"]);
  });

  test("resolves the counterattack of a Riposte", () => {
    const fencer = createAdept({ discipline: "swordmaster", talents: { riposte: 15 }, items: ["weapon dagger"] });
    const opponent = createDuelist({ ...PASSIVE_TARGET, attack: 7, damage: 1 });
    const getVictoryRate = (excludedIds) =>
      getForecastReport([toCombatantConfig(fencer, { attacks: 0, excludedIds })], [opponent]).victory.value;
    expect(getVictoryRate(["riposte"])).toBe(0);
    expect(getVictoryRate([])).toBeGreaterThan(0.95);
  });

  test("simulates every creature and every damage spell in the packs", () => {
    const spells = catalog.filter((item) => item.type === "spell" && isSimpleDamageSpell(item));
    const casters = spells.map((spell) =>
      toCombatantConfig(createMagician(spell.data.discipline, spell, { circle: 15 }), { attacks: 0 }),
    );
    const creatures = packSources.filter(({ type }) => type === "creature").map(({ id }) => createCreatureConfig(id));
    for (const config of [...casters, ...creatures]) {
      const forecast = new Forecast(createEncounter([config], [createCreatureConfig("bog-gob")]));
      for (let fightIndex = 0; fightIndex < 5; fightIndex++) forecast.simulateFight();
      expect(forecast.tests).toBeGreaterThan(10);
    }
  });

  test.each([
    [
      "tooManyFighters",
      () => createEncounter([createCreatureConfig("bog-gob")], Array(60).fill(createCreatureConfig("bog-gob"))),
    ],
    [
      "tooManyAttacks",
      () => createEncounter([createCreatureConfig("bog-gob")], [{ ...createCreatureConfig("bog-gob"), attacks: 13 }]),
    ],
    ["nobodyStanding", () => createEncounter([], [createCreatureConfig("bog-gob")])],
    [
      "nobodyStanding",
      () =>
        createEncounter(
          [createCreatureConfig("bog-gob")],
          [toCombatantConfig(createCreature("bog-gob", { statuses: ["dead"] }))],
        ),
    ],
    [
      "notWhole",
      () =>
        createEncounter([createCreatureConfig("bog-gob")], [createCreatureConfig("bog-gob")], { fights: "100,001" }),
    ],
    [
      "empty",
      () => createEncounter([createCreatureConfig("bog-gob")], [createCreatureConfig("bog-gob")], { seed: " " }),
    ],
  ])("rejects an invalid encounter with reason %s", (reason, createInput) => {
    expect(() => new Forecast(createInput())).toThrow(expect.objectContaining({ reason }));
  });
});

test("estimateProportion returns the Wilson interval, and estimateMean the normal interval", () => {
  const roundEstimate = (estimate) => Object.values(estimate).map((value) => Number(value.toFixed(4)));
  expect(roundEstimate(estimateProportion(50, 100))).toEqual([0.5, 0.4038, 0.5962]);
  expect(roundEstimate(estimateProportion(0, 100))).toEqual([0, 0, 0.037]);
  expect(roundEstimate(estimateMean([50, 0, 50]))).toEqual([2, 1.803, 2.197]);
});
