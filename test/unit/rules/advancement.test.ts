import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { calculatePayment, applyPurseDelta, getSilverValue } from "../../../src/rules/character/currency.ts";
import { filterByType } from "../../../src/rules/item-snapshot.ts";
import { getNextCircleProgress, getCircleRequirements } from "../../../src/rules/advancement/circles.ts";
import { quoteAdvancement } from "../../../src/rules/advancement/apply.ts";
import { planGhostMasterRitual, withPortal } from "../../../src/rules/advancement/ghost-master-ritual.ts";
import { getLegendTotals, getLegendaryStatus } from "../../../src/rules/advancement/ledger.ts";
import { getVersatilityOptions, getPurchasableTalents } from "../../../src/rules/advancement/purchases.ts";
import { parseInstructorFee } from "../../../src/rules/advancement/training.ts";
import { createAdept, catalog, getPackSource, createItem } from "../../support/actors.ts";

const SECONDS_PER_DAY = 86_400;
const createAdeptWithLegend = (points, overrides) =>
  createAdept({ ledger: { start: { amount: points, reason: "", at: 0, undone: false } }, ...overrides });
const getCurrentLegend = (actor) => getLegendTotals(actor.sourceData.ledger).current;
const getItemId = (actor, contentId) => actor.sourceData.items.find((item) => item.contentId === contentId).id;
const createItemGrant = (type, id) => ({ ...createItem(type, id), stored: createItem(type, id) });
const createRankRequest = (actor, id, rank, overrides) => ({
  what: "rank",
  item: getItemId(actor, id),
  rank,
  ...overrides,
});
const getLegendPrice = (actor, request) =>
  quoteAdvancement({ snapshot: actor.snapshot, now: 0, free: false }, request).legend;
const getTalentIdsUpToCircle = (discipline, circle) =>
  getPackSource("discipline", discipline)
    .system.circles.slice(0, circle)
    .flatMap(({ talents }) => talents.map(({ id }) => id));
const createTalentsAtRank = (discipline, circle, rank) =>
  getTalentIdsUpToCircle(discipline, circle).map((id) => createItem("talent", id, { rank }));

describe("advancement purchases", () => {
  test("a rank is priced by its Circle's tier, requires the full price, is bought once and can be undone", () => {
    const character = createAdeptWithLegend(1000, {
      discipline: "warrior",
      circle: 5,
      talents: { "melee-weapons": 3, "swift-kick": 3 },
    });
    expect([
      getLegendPrice(character, createRankRequest(character, "melee-weapons", 4)),
      getLegendPrice(character, createRankRequest(character, "swift-kick", 4)),
    ]).toEqual([500, 800]);
    const initialState = character.state;
    const purchase = character.commitAdvancement(createRankRequest(character, "melee-weapons", 4));
    expect(() => character.commitAdvancement(createRankRequest(character, "melee-weapons", 4))).toThrow(/now at 4/);
    expect(() => character.commitAdvancement(createRankRequest(character, "melee-weapons", 5))).toThrow(
      "Tester has 500 Legend Points and needs 800.",
    );
    for (let count = 0; count < 70; count++) character.commitIntents([{ kind: "note", text: "" }]);
    character.undo(purchase);
    expect(character.state).toEqual(initialState);
  });

  test("undoing a rank is rejected while a higher rank exists, and rank 15 is the maximum", () => {
    const character = createAdeptWithLegend(9000, { talents: { climbing: 1, taunt: 15 } });
    const firstPurchase = character.commitAdvancement(createRankRequest(character, "climbing", 2));
    character.commitAdvancement(createRankRequest(character, "climbing", 3));
    expect(() => character.undo(firstPurchase)).toThrow("“Climbing, rank 3” depends on it");
    expect(() => character.commitAdvancement(createRankRequest(character, "taunt", 16))).toThrow(/highest rank/);
  });

  test("a Second Circle Wizard can buy Durability, Evidence Analysis and another Spell Matrix", () => {
    const wizard = createAdeptWithLegend(300, {
      discipline: "wizard",
      circle: 2,
      items: createTalentsAtRank("wizard", 1, 2),
    });
    expect(getPurchasableTalents(wizard.snapshot).map(({ contentId }) => contentId)).toEqual([
      "durability",
      "evidence-analysis",
      "spell-matrix",
    ]);
    wizard.commitAdvancement({ what: "talent", talent: createItemGrant("talent", "spell-matrix") });
    for (const id of ["spell-matrix", "book-memory"])
      expect(() => wizard.commitAdvancement({ what: "talent", talent: createItemGrant("talent", id) })).toThrow(
        /not open/,
      );
    expect(getCurrentLegend(wizard)).toBe(200);
  });

  test("a skill rank costs Legend Points and the trainer's fee for the training weeks", () => {
    const character = createAdeptWithLegend(1000, { skills: { swimming: 2 }, purse: { silver: 20, gold: 30 } });
    const initialState = character.state;
    expect(() => character.commitAdvancement(createRankRequest(character, "swimming", 3, { trainer: 2 }))).toThrow(
      /from 3 to/,
    );
    expect(() => character.commitAdvancement(createRankRequest(character, "swimming", 3, { trainer: 5 }))).toThrow(
      "Tester has 320 silver and needs 375.",
    );
    const purchase = character.commitAdvancement(createRankRequest(character, "swimming", 3));
    expect([getCurrentLegend(character), character.sourceData.purse.silver, character.sourceData.purse.gold]).toEqual([
      500, 5, 9,
    ]);
    character.undo(purchase);
    expect(character.state).toEqual(initialState);
  });

  test("calculatePayment leaves non-negative integer coin counts and the correct total", async () => {
    const coinCount = fc.nat(60);
    await fc.assert(
      fc.property(coinCount, coinCount, coinCount, fc.nat(300), (copper, silver, gold, price) => {
        const { purse } = createAdept({ purse: { copper, silver, gold } }).sourceData;
        fc.pre(getSilverValue(purse) >= price);
        const remainingPurse = applyPurseDelta(purse, calculatePayment({ purse, name: "" }, price));
        expect(Object.values(remainingPurse).every((quantity) => Number.isInteger(quantity) && quantity >= 0)).toBe(
          true,
        );
        expect(getSilverValue(remainingPurse)).toBeCloseTo(getSilverValue(purse) - price);
      }),
      { seed: 7 },
    );
  });

  test("an attribute increases once per Circle and at most five times, priced by prior increases and ignoring bonuses", () => {
    const character = createAdeptWithLegend(9000, { discipline: "thief", bonuses: { dex: 4 } });
    character.commitAdvancement({ what: "attribute", attribute: "dex" });
    expect([character.snapshot.values.dex.value, getCurrentLegend(character)]).toEqual([15, 8200]);
    expect(() => character.commitAdvancement({ what: "attribute", attribute: "str" })).toThrow(
      /one attribute in each Circle/,
    );
    for (let count = 0; count < 4; count++)
      character.commitAdvancement({ what: "attribute", attribute: "dex" }, { free: true });
    expect(() => character.commitAdvancement({ what: "attribute", attribute: "dex" }, { free: true })).toThrow(/all 5/);
  });

  test("the Karma Ritual buys up to its rank, once a day, at the race's price, up to the maximum", () => {
    const ork = createAdeptWithLegend(100, { race: "ork", karma: 36, talents: { "karma-ritual": 3 } });
    expect(() => ork.commitAdvancement({ what: "karma", points: 4 })).toThrow(/from 1 to 3/);
    ork.commitAdvancement({ what: "karma", points: 3 });
    expect(() => ork.commitAdvancement({ what: "karma", points: 1 })).toThrow(/again today/);
    ork.commitIntents([{ kind: "newDay" }]);
    expect(() => ork.commitAdvancement({ what: "karma", points: 2 })).toThrow(/from 1 to 1/);
    expect([ork.play.karma, getCurrentLegend(ork)]).toEqual([39, 79]);
  });

  test("Versatility allows one talent per rank, excluding higher Circles and the character's own Discipline", () => {
    const human = createAdeptWithLegend(500, { discipline: "warrior", circle: 2, talents: { versatility: 1 } });
    const ids = getVersatilityOptions(human.snapshot, catalog).map(({ contentId }) => contentId);
    expect(["riposte", "flame-arrow", "avoid-blow", "versatility"].map((id) => ids.includes(id))).toEqual([
      true,
      false,
      false,
      false,
    ]);
    human.commitAdvancement({ what: "borrow", talent: createItemGrant("talent", "riposte"), circle: 2 });
    expect(() =>
      human.commitAdvancement({ what: "borrow", talent: createItemGrant("talent", "taunt"), circle: 1 }),
    ).toThrow(/another rank of Versatility/);
    expect(getCurrentLegend(human)).toBe(400);
  });

  test("an additional Discipline costs rank 1 of each new First Circle talent, whose later ranks cost one tier more", () => {
    const character = createAdeptWithLegend(9000, {
      discipline: "warrior",
      circle: 3,
      talents: { "melee-weapons": 3, "karma-ritual": 1 },
    });
    const request = {
      what: "discipline",
      discipline: { ...createItemGrant("discipline", "thief"), forbiddenRaces: [] },
      talents: getTalentIdsUpToCircle("thief", 1).map((id) => createItemGrant("talent", id)),
    };
    const initialState = character.state;
    const purchase = character.commitAdvancement(request);
    expect([
      9000 - getCurrentLegend(character),
      getLegendPrice(character, createRankRequest(character, "lock-pick", 2)),
      getLegendPrice(character, createRankRequest(character, "karma-ritual", 2)),
    ]).toEqual([5 * 500, 300, 200]);
    character.undo(purchase);
    expect(character.state).toEqual(initialState);
  });

  test("getLegendaryStatus depends on Total Legend", () => {
    expect([9999, 10_000, 40_000, 3e6].map((total) => getLegendaryStatus({ total, current: 0 }))).toEqual([0, 1, 2, 5]);
  });
});

describe("Circle requirements", () => {
  const getCircleProgress = ({ snapshot: { items } }) =>
    getNextCircleProgress(items, filterByType(items, "discipline")[0]);

  test("getCircleRequirements matches the Circle Advancement Table", () => {
    expect([2, 4, 11, 12, 15].map(getCircleRequirements).map(Object.values)).toEqual([
      [5, 2, 1],
      [7, 4, 3],
      [14, 11, 10],
      [15, 11, 11],
      [18, 13, 14],
    ]);
  });

  test("Fourth Circle requires 7 talents at rank 4, one of them from Third Circle", () => {
    const createWarrior = (overrides) =>
      createAdept({
        discipline: "warrior",
        circle: 3,
        items: createTalentsAtRank("warrior", 2, 4).slice(0, 7),
        ...overrides,
      });
    expect(getCircleProgress(createWarrior())).toMatchObject({
      ranked: 7,
      anchored: false,
      met: false,
      plan: { price: 1100 },
    });
    expect(getCircleProgress(createWarrior({ talents: { "tiger-spring": 4 } })).met).toBe(true);
  });

  test("skills count toward the requirement; Versatility, its talents and bonuses do not", () => {
    const items = createTalentsAtRank("warrior", 1, 2).slice(0, 4);
    expect(
      getCircleProgress(
        createAdept({ discipline: "warrior", items, talents: { versatility: 2, taunt: 2 }, bonuses: { tests: 5 } }),
      ).met,
    ).toBe(false);
    expect(getCircleProgress(createAdept({ discipline: "warrior", items, skills: { "melee-weapons": 2 } })).met).toBe(
      false,
    );
    expect(getCircleProgress(createAdept({ discipline: "warrior", items, skills: { swimming: 2 } })).met).toBe(true);
  });

  test("the purchase plan's price equals the minimum found by exhaustive search", async () => {
    const ranks = fc.array(fc.nat(4), { minLength: 9, maxLength: 9 });
    await fc.assert(
      fc.property(fc.constantFrom(1, 2), ranks, fc.nat(4), fc.nat(4), (circle, talentRanks, swimming, melee) => {
        const { rank: requiredRank } = getCircleRequirements(circle + 1);
        const abilities = [
          ...getTalentIdsUpToCircle("warrior", circle).map((id, index) => ["talent", id, talentRanks[index]]),
          ["skill", "swimming", swimming + 1],
          ["skill", "melee-weapons", melee + 1],
        ];
        const buildWarrior = (isRaised) =>
          createAdept({
            discipline: "warrior",
            circle,
            items: abilities
              .map(([type, id, rank], index) =>
                createItem(type, id, { rank: isRaised(index) ? Math.max(rank, requiredRank) : rank }),
              )
              .filter(({ data }) => data.rank),
          });
        const costs = abilities.map(([type, , rank]) =>
          (type === "skill" ? [200, 300, 500] : [100, 200, 300]).slice(rank, requiredRank).reduce((a, b) => a + b, 0),
        );
        const subsets = Array.from({ length: 2 ** abilities.length }, (_, set) => ({
          set,
          cost: costs.reduce((sum, cost, index) => sum + ((set >> index) & 1) * cost, 0),
        }));
        const cheapest = subsets
          .sort((a, b) => a.cost - b.cost)
          .find(({ set }) => {
            const { items } = buildWarrior((index) => (set >> index) & 1).sourceData;
            return getNextCircleProgress(items, items[1]).met;
          });
        expect(getCircleProgress(buildWarrior(() => false)).plan.price).toBe(cheapest.cost);
      }),
      { seed: 8, numRuns: 20 },
    );
  });
});

describe("training", () => {
  const createQualifiedAdept = (circle, overrides) =>
    createAdept({
      discipline: "swordmaster",
      circle,
      items: createTalentsAtRank("swordmaster", 6, 7).slice(0, getTalentIdsUpToCircle("swordmaster", circle).length),
      purse: { silver: 1000, orichalcum: 1 },
      ...overrides,
    });
  const withDiscipline = (actor, request) => ({ ...request, discipline: getItemId(actor, "swordmaster") });
  const createHireRequest = (actor, circle, fee = 300) =>
    withDiscipline(actor, { what: "hire", instructor: { name: "", circle }, fee });
  const advanceCircle = (actor, circle, options) =>
    actor.commitAdvancement(withDiscipline(actor, { what: "advance", circle }), options);

  test("parseInstructorFee defaults by the instructor's Circle, and accepts a percentage or an amount", () => {
    expect(
      [
        [3, ""],
        [15, " "],
        [3, "−25 %"],
        [3, "+25%"],
        [3, "1,000"],
      ].map((args) => parseInstructorFee(...args)),
    ).toEqual([300, 20_000, 225, 375, 1000]);
  });

  test("advancing requires the Circle conditions, a qualified instructor and 40 hours", () => {
    const character = createQualifiedAdept(2);
    const novice = createAdept({ discipline: "swordmaster" });
    expect(() => novice.commitAdvancement(createHireRequest(novice, 2))).toThrow(/three conditions/);
    expect(() => character.commitAdvancement(createHireRequest(character, 2))).toThrow(
      /Circle must be a whole number from 3/,
    );
    character.commitAdvancement(createHireRequest(character, 3));
    character.commitAdvancement({ what: "train", hours: 39 });
    expect(() => advanceCircle(character, 3)).toThrow(/40 hours/);
    character.commitAdvancement({ what: "train", hours: 1 }, { now: 21 * SECONDS_PER_DAY });
    advanceCircle(character, 3, { now: 99 * SECONDS_PER_DAY });
    expect([
      character.snapshot.circle,
      character.sourceData.purse.silver,
      character.sourceData.growth.training,
    ]).toEqual([3, 700, null]);
  });

  test("expires after three weeks of world time or new days, and then requires a new fee", () => {
    const character = createQualifiedAdept(2);
    character.commitAdvancement(createHireRequest(character, 3));
    expect(() => character.commitAdvancement(createHireRequest(character, 3))).toThrow(/already in training/);
    expect(() => character.commitAdvancement({ what: "train", hours: 8 }, { now: 21 * SECONDS_PER_DAY + 1 })).toThrow(
      /start again/,
    );
    for (let day = 0; day < 22; day++) character.commitIntents([{ kind: "newDay" }]);
    character.commitAdvancement(createHireRequest(character, 3));
    expect([character.sourceData.purse.silver, character.sourceData.growth.training.hours]).toEqual([400, 0]);
  });

  function createPledgedSwordmaster() {
    const character = createQualifiedAdept(3);
    for (const circle of [4, 5, 6]) {
      character.commitAdvancement(
        withDiscipline(character, {
          what: "pledge",
          instructor: { name: circle === 4 ? "Dunkath" : " dunkath", circle: 6 },
        }),
      );
      character.commitAdvancement({ what: "train", hours: 40 });
      advanceCircle(character, circle);
      character.sourceData.items.push(
        ...createTalentsAtRank("swordmaster", circle, 7).slice(
          getTalentIdsUpToCircle("swordmaster", circle - 1).length,
        ),
      );
    }
    return character;
  }

  test("a breach removes Circles 4 to 6 from a Swordmaster pledged at Third Circle, and the GM can undo it", () => {
    const character = createPledgedSwordmaster();
    expect([
      character.sourceData.growth.pledges.map(({ circle }) => circle),
      character.sourceData.purse.silver,
    ]).toEqual([[3], 1000]);
    const initialState = character.state;
    expect(() => character.commitAdvancement({ what: "breach", pledge: 0 })).toThrow(/Only the GM/);
    const breach = character.commitAdvancement({ what: "breach", pledge: 0 }, { free: true });
    expect(
      filterByType(character.sourceData.items, "talent").map(({ contentId, data }) => [contentId, data.rank]),
    ).toEqual(getTalentIdsUpToCircle("swordmaster", 3).map((id) => [id, 7]));
    expect(character.snapshot.circle).toBe(3);
    character.undo(breach);
    expect(character.state).toEqual(initialState);
  });

  test("a lost Pledge Coin can be recovered for seven days", () => {
    const character = createPledgedSwordmaster();
    character.commitAdvancement({ what: "coin", pledge: 0, state: "lost" });
    expect(() =>
      character.commitAdvancement({ what: "coin", pledge: 0, state: "held" }, { now: 7 * SECONDS_PER_DAY + 1 }),
    ).toThrow(/More than seven days/);
    character.commitAdvancement({ what: "coin", pledge: 0, state: "held" }, { now: 7 * SECONDS_PER_DAY });
    expect(character.sourceData.growth.pledges[0].coin).toBe("held");
  });

  describe("with a Ghost Master", () => {
    function createAdeptWithGhostMaster(circle = 5) {
      const character = createQualifiedAdept(circle);
      character.commitAdvancement({
        what: "nameMaster",
        master: withDiscipline(character, { name: "Ashmark", circle: 8, spellDefense: 12 }),
      });
      return character;
    }
    function summonGhostMaster(character, faces) {
      const { plan, difficulty } = planGhostMasterRitual(character.snapshot, 0);
      return character.performTest(plan, { difficulty, faces, finish: withPortal });
    }
    const advanceDays = (character, nights) =>
      Array.from({ length: nights }, () => character.commitIntents([{ kind: "newDay" }]));

    test("the ritual requires Fifth Circle, is limited to once a day and costs 2 Strain", () => {
      expect(() => summonGhostMaster(createAdeptWithGhostMaster(4))).toThrow(/needs Circle 5/);
      const character = createAdeptWithGhostMaster();
      summonGhostMaster(character, [2, 2]);
      expect([character.play.damage, character.snapshot.effects, character.sourceData.purse.orichalcum]).toEqual([
        2,
        [],
        1,
      ]);
      expect(() => summonGhostMaster(character)).toThrow(/again today/);
    });

    test("a failure of 5 or more opens a portal for that many rounds", () => {
      const character = createAdeptWithGhostMaster();
      summonGhostMaster(character, [2, 3]);
      expect(character.snapshot.effects.map(({ timed }) => timed.expires)).toEqual([50]);
    });

    test("the master takes the coin, returns it after three nights, and teaches only when summoned", () => {
      const character = createAdeptWithGhostMaster();
      summonGhostMaster(character, [6, 6]);
      expect(character.sourceData.purse.orichalcum).toBe(0);
      advanceDays(character, 2);
      expect(() => summonGhostMaster(character, [6, 6])).toThrow(/Nights to wait: 1/);
      advanceDays(character, 1);
      summonGhostMaster(character, [6, 6]);
      expect(character.sourceData.growth.pledges).toMatchObject([{ circle: 5, ghost: true, coin: "held" }]);
      character.commitAdvancement({ what: "train", hours: 8 });
      advanceDays(character, 1);
      expect(() => character.commitAdvancement({ what: "train", hours: 8 })).toThrow(/not been summoned tonight/);
    });
  });
});
