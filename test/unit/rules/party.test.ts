import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { getDeferredIntents } from "../../../src/rules/checks/blind.ts";
import { isAllowed } from "../../../src/core/action-error.ts";
import { getSilverValue } from "../../../src/rules/character/currency.ts";
import { suggestAwardsByCircle } from "../../../src/rules/party/award-guidelines.ts";
import { getLastOpponents, updateCombatHistory, sumLegendValues } from "../../../src/rules/party/combat-history.ts";
import { getCircleReadiness } from "../../../src/rules/party/readiness.ts";
import {
  prepareRequestedTest,
  getResponseDifficulty,
  findRequestSubject,
  getRequestSubjects,
} from "../../../src/rules/party/test-request.ts";
import { splitSilver } from "../../../src/rules/party/silver.ts";
import { createAdept, catalog } from "../../support/actors.ts";

const PROPERTY_OPTIONS = { seed: 1993, numRuns: 80 };
const matchActionError = (reason) => expect.objectContaining({ reason });
const toCopper = (silver) => Math.round(silver * 10);
const sumNumbers = (numbers) => numbers.reduce((a, b) => a + b, 0);

describe("splitSilver", () => {
  const createRecipients = (...wealths) => wealths.map((wealth) => ({ name: "A", wealth }));

  test("deducts extras before splitting, and gives remaining coppers to the poorest recipients", () => {
    expect(splitSilver("100", createRecipients(9, 2, 5)).shares).toEqual([33.3, 33.4, 33.3]);
    expect(
      splitSilver(" １,０００ ", [{ name: "A", wealth: 0, extra: "100.5" }, ...createRecipients(1)]).shares,
    ).toEqual([550.3, 449.7]);
  });

  test.each([
    ["", /Silver is empty/],
    ["0", /Silver must be/],
    ["-3", /Silver must be/],
    ["10000001", /Silver must be/],
    ["1.25", matchActionError("partCopper")],
    ["5", matchActionError("extrasTooLarge")],
  ])("rejects %j", (amount, message) => {
    expect(() => splitSilver(amount, [{ name: "A", wealth: 0, extra: 6 }])).toThrow(message);
  });

  test("conserves the total, and never gives a recipient more than a poorer one", async () => {
    const wealths = fc.array(fc.nat(50), { minLength: 1, maxLength: 12 });
    const property = fc.property(fc.integer({ min: 1, max: 1e8 }), wealths, (totalCopper, wealthValues) => {
      const shares = splitSilver(String(totalCopper / 10), createRecipients(...wealthValues)).shares.map(toCopper);
      expect(sumNumbers(shares)).toBe(totalCopper);
      expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1);
      expect(wealthValues.some((a, i) => wealthValues.some((b, j) => a > b && shares[i] > shares[j]))).toBe(false);
    });
    await fc.assert(property, PROPERTY_OPTIONS);
  });

  test("undoing a share leaves whole coins after later spending, or is rejected if funds are insufficient", async () => {
    const purses = fc.record({ gold: fc.nat(3), silver: fc.nat(20), copper: fc.nat(20) });
    const amounts = fc.integer({ min: 1, max: 400 });
    const property = fc.property(purses, amounts, amounts, (purse, received, spent) => {
      const character = createAdept({ purse });
      const initialCopper = toCopper(getSilverValue(character.sourceData.purse));
      const share = character.commitIntents([{ kind: "silver", amount: received / 10 }]);
      fc.pre(spent <= initialCopper + received);
      character.commitIntents([{ kind: "silver", amount: -spent / 10 }]);
      expect(isAllowed(() => character.undo(share))).toBe(spent <= initialCopper);
      expect(toCopper(getSilverValue(character.sourceData.purse))).toBe(
        initialCopper - spent + (spent <= initialCopper ? 0 : received),
      );
      expect(Object.values(character.sourceData.purse).every((count) => Number.isInteger(count) && count >= 0)).toBe(
        true,
      );
    });
    await fc.assert(property, PROPERTY_OPTIONS);
  });
});

describe("suggested awards", () => {
  test("use the average Circle of the characters that have a Discipline", () => {
    expect(suggestAwardsByCircle([2, 1, 1, 0])).toEqual({ total: 4, count: 3, circle: 1, amounts: [25, 50, 75] });
    expect(suggestAwardsByCircle([4, 5]).amounts).toEqual([500, 1000, 1500]);
    expect(suggestAwardsByCircle([]).circle).toBe(1);
  });

  test("are integers that increase with each Circle", () => {
    for (let circle = 2; circle <= 15; circle++) {
      const [lower, higher] = [circle - 1, circle].map((adeptCircle) => suggestAwardsByCircle([adeptCircle]).amounts);
      expect(higher.every((amount, index) => Number.isInteger(amount) && amount > lower[index])).toBe(true);
    }
  });

  const createOpponent = (id, defeated, worth = 100) => ({ id, defeated, worth });
  const buildHistory = (...updates) =>
    updates.reduce(
      (history, [id, opponents, ended = false]) => updateCombatHistory(history, { id, foes: opponents, ended }),
      [],
    );

  test("updateCombatHistory retains removed opponents and clears an undone defeat", () => {
    const history = buildHistory(
      ["a", [createOpponent("gob", true), createOpponent("ork", true)]],
      ["a", [createOpponent("ork", false)]],
      ["a", [], true],
    );
    expect(getLastOpponents(history)).toEqual([createOpponent("gob", true), createOpponent("ork", false)]);
  });

  test("getLastOpponents switches to a new combat at its first defeat or when it ends", () => {
    const earlierUpdates = [
      ["a", [createOpponent("gob", true)], true],
      ["b", [createOpponent("ork", false)]],
    ];
    expect(getLastOpponents(buildHistory(...earlierUpdates))).toEqual([createOpponent("gob", true)]);
    expect(getLastOpponents(buildHistory(...earlierUpdates, ["b", [createOpponent("ork", true)]]))).toEqual([
      createOpponent("ork", true),
    ]);
    expect(getLastOpponents(buildHistory(...earlierUpdates, ["b", [], true]))).toEqual([createOpponent("ork", false)]);
    expect(getLastOpponents(buildHistory(...earlierUpdates, ["never begun", [], true]))).toEqual([
      createOpponent("gob", true),
    ]);
  });

  test("updateCombatHistory is idempotent and retains at most one ended combat", async () => {
    const opponents = fc.uniqueArray(fc.record({ id: fc.constantFrom("x", "y", "z"), defeated: fc.boolean() }), {
      selector: ({ id }) => id,
    });
    const updateSequences = fc.array(fc.tuple(fc.constantFrom("a", "b", "c"), opponents, fc.boolean()), {
      minLength: 1,
    });
    const property = fc.property(updateSequences, (updates) => {
      const history = buildHistory(...updates);
      const [id, lastOpponents, ended] = updates.at(-1);
      expect(updateCombatHistory(history, { id, foes: lastOpponents, ended })).toBe(history);
      expect(history.filter((combat) => combat.ended).length).toBeLessThanOrEqual(1);
    });
    await fc.assert(property, PROPERTY_OPTIONS);
  });

  test("sumLegendValues groups opponents by Legend value and skips null values", () => {
    expect(
      sumLegendValues([
        createOpponent("a", true),
        createOpponent("b", true, 55),
        createOpponent("c", true),
        createOpponent("d", true, null),
      ]),
    ).toEqual({
      total: 255,
      terms: [
        { worth: 100, count: 2 },
        { worth: 55, count: 1 },
      ],
    });
  });
});

test("getCircleReadiness returns each stage from short through trained, and top at Circle 15", () => {
  const talents = { "melee-weapons": 2, "air-dance": 2, "wood-skin": 2, "acrobatic-strike": 2, "karma-ritual": 1 };
  const character = createAdept({ discipline: "warrior", talents });
  const getReadiness = ({ snapshot } = character, now = 0) =>
    getCircleReadiness(
      snapshot,
      snapshot.items.find(({ type }) => type === "discipline"),
      now,
    );
  const awardLegend = (amount) => character.commitIntents([{ kind: "legend", amount, reason: "", at: 0 }]);
  awardLegend(199);
  expect(getReadiness()).toEqual({ stage: "short", circle: 2, amount: 1 });
  awardLegend(1);
  expect(getReadiness()).toEqual({ stage: "affordable", circle: 2, amount: 200 });
  character.commitAdvancement({ what: "rank", item: character.getAbility("karma-ritual").id, rank: 2 });
  expect(getReadiness().stage).toBe("ready");

  const discipline = character.snapshot.items.find(({ type }) => type === "discipline").id;
  const setTrainingHours = (hours) => {
    character.sourceData.growth = {
      ...character.sourceData.growth,
      training: { discipline, hours, started: { time: 0, day: 0 } },
    };
  };
  setTrainingHours(12);
  expect(getReadiness()).toMatchObject({ stage: "training", amount: 12 });
  expect(getReadiness(character, 22 * 86_400).stage).toBe("ready");
  setTrainingHours(40);
  expect(getReadiness().stage).toBe("trained");
  expect(getReadiness(createAdept({ discipline: "warrior", circle: 15 })).stage).toBe("top");
});

describe("a test request", () => {
  const respondToRequest = (character, rawInput, overrides = {}, faces = []) => {
    const request = {
      subject: findRequestSubject([character.snapshot], rawInput),
      difficulty: 5,
      modifier: 0,
      blind: false,
      ...overrides,
    };
    const { plan, choices, finish } = prepareRequestedTest(character.snapshot, request);
    return character.performTest(plan, { ...choices, finish, faces, blind: request.blind });
  };

  test("finds its subject by id or name, and lists each subject once", () => {
    const party = [
      createAdept({ talents: { climbing: 2, durability: 1 } }).snapshot,
      createAdept({ skills: { dancing: 1 } }).snapshot,
    ];
    const subjectIds = ["per", " PERCEPTION ", "Melee\u00a0Weapons", "dancing"].map(
      (rawInput) => findRequestSubject(party, rawInput).id,
    );
    expect(subjectIds).toEqual(["per", "per", "melee-weapons", "dancing"]);
    expect(getRequestSubjects(party).filter(({ id }) => id === "climbing")).toHaveLength(1);
    expect(() => findRequestSubject(party, "durability")).toThrow(matchActionError("nobodyCanRoll"));
  });

  test("is rolled with the talent or its default attribute, the Wound penalty and the GM's modifier", () => {
    const wounded = createAdept({ talents: { "melee-weapons": 3 }, play: { wounds: 2 } });
    expect(respondToRequest(wounded, "melee-weapons", { modifier: 2 })).toMatchObject({
      step: 5 + 3 - 1 + 2,
      difficulty: 5,
    });
    expect(respondToRequest(createAdept(), "melee-weapons")).toMatchObject({ step: 5, purpose: "default" });
    const subject = findRequestSubject([createAdept({ skills: { dancing: 1 } }).snapshot], "dancing");
    expect(() => prepareRequestedTest(createAdept().snapshot, { subject })).toThrow(matchActionError("lacksSubject"));
  });

  test("has the same difficulty blind or open, including the talent's difficulty modifiers", () => {
    const difficultyRule = {
      kind: "modify",
      when: "chosen",
      stat: "difficulty",
      tags: [],
      amount: { base: 2, times: 0, per: "rank", over: 1, most: "none" },
    };
    const createClimber = () =>
      createAdept({ talents: { climbing: { rank: 1, difficulty: 9, rules: [difficultyRule] } } });
    for (const [difficulty, expectedDifficulty] of [
      [5, 7],
      [null, 11],
    ]) {
      const [openTest, blindTest] = [false, true].map((isBlind) =>
        respondToRequest(createClimber(), "climbing", { difficulty, blind: isBlind }),
      );
      expect([openTest.difficulty, blindTest.difficulty, getResponseDifficulty(blindTest, difficulty)]).toEqual([
        expectedDifficulty,
        expectedDifficulty,
        expectedDifficulty,
      ]);
    }
  });

  describe("when blind, for every automated talent,", () => {
    const abilities = catalog.filter(({ type, data }) => /talent|skill/.test(type) && data.rules.length);
    const serializeWithoutIds = (value) => JSON.stringify(value).replace(/"(id|item)":"\w+"/g, "");
    /**
     * Returns the serialized actor state after the roll (`rolled`) and after committing its deferred intents
     * (`applied`). Returns null if the ability cannot be rolled.
     */
    const getStatesAfterRoll = ({ type, contentId }, face, blind = true) => {
      const character = createAdept({
        [`${type}s`]: { [contentId]: 3 },
        play: { damage: 15 },
        items: ["weapon broadsword"],
      });
      const serializeState = ({ effects, ...otherState } = character.state) => [
        serializeWithoutIds(otherState),
        new Set(effects.map(serializeWithoutIds)),
      ];
      let testData;
      if (!isAllowed(() => (testData = respondToRequest(character, contentId, { blind }, [face, face, face]))))
        return null;
      const rolled = serializeState();
      const deferredIntents = getDeferredIntents(testData);
      character.commitIntents(deferredIntents);
      return { rolled, deferredIntents, applied: serializeState() };
    };

    test("leaves the same actor state for any dice result", () => {
      const rollable = abilities.filter((ability) => getStatesAfterRoll(ability, 1));
      expect(rollable.length).toBeGreaterThan(20);
      for (const ability of rollable)
        for (const face of [3, 5])
          expect(getStatesAfterRoll(ability, face).rolled, ability.name).toEqual(getStatesAfterRoll(ability, 1).rolled);
    });

    test("reaches the same state as an open roll once its deferred intents are applied", () => {
      const deferredCases = abilities.flatMap((ability) =>
        [1, 3, 5]
          .filter((face) => getStatesAfterRoll(ability, face)?.deferredIntents.length)
          .map((face) => [ability, face]),
      );
      expect(deferredCases.length).toBeGreaterThan(20);
      for (const [ability, face] of deferredCases)
        expect(getStatesAfterRoll(ability, face).applied, ability.name).toEqual(
          getStatesAfterRoll(ability, face, false).applied,
        );
    });
  });
});
