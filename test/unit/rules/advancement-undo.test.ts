import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ActionError } from "../../../src/core/action-error.ts";
import { getNextCircleProgress } from "../../../src/rules/advancement/circles.ts";
import { findUnmetPrerequisites } from "../../../src/rules/advancement/prerequisites.ts";
import { getPurchasableTalents, getVersatilityOptions } from "../../../src/rules/advancement/purchases.ts";
import { getVersatilityTalents } from "../../../src/rules/advancement/talent-slots.ts";
import { findActorOperationRecord, getUndoRole } from "../../../src/rules/changes/undo.ts";
import { filterByType } from "../../../src/rules/item-snapshot.ts";
import { catalog, createAdept, createItem, getPackSource } from "../../support/actors.ts";

const SECONDS_PER_DAY = 86_400;
const INSTRUCTOR = { name: "Orla", circle: 15 };

const getFirstCircleIds = (disciplineId) =>
  getPackSource("discipline", disciplineId).system.circles[0].talents.map(({ id }) => id);
const findItem = (actor, contentId) => actor.snapshot.items.find((item) => item.contentId === contentId);

function createGrant(type, id, data) {
  const item = createItem(type, id, { [type === "discipline" ? "circle" : "rank"]: 1, ...data });
  return { ...item, stored: item };
}

function createWarrior(circle = 1) {
  const talentIds = [...getFirstCircleIds("warrior"), "versatility"];
  return createAdept({
    discipline: "warrior",
    circle,
    talents: Object.fromEntries(talentIds.map((id) => [id, 1])),
    karma: 0,
    ledger: { start: { amount: 900_000, reason: "", at: 0, undone: false } },
  });
}

const buyRank = (actor, { id, data }) => actor.commitAdvancement({ what: "rank", item: id, rank: data.rank + 1 });
const buyTalent = (actor, id) => actor.commitAdvancement({ what: "talent", talent: createGrant("talent", id) });

function borrowTalent(actor, index = 0) {
  const options = getVersatilityOptions(actor.snapshot, catalog);
  const { contentId, data } = options[index % options.length];
  return actor.commitAdvancement({ what: "borrow", talent: createGrant("talent", contentId), circle: data.circle });
}

const buyDiscipline = (actor, id) =>
  actor.commitAdvancement({
    what: "discipline",
    discipline: { ...createGrant("discipline", id), forbiddenRaces: [] },
    talents: getFirstCircleIds(id).map((talentId) => createGrant("talent", talentId, { weaves: id })),
  });

/** Buys the cheapest ranks that qualify for the next Circle, and appends each operation to `operations`. */
function buyQualifyingRanks(actor, disciplineId = "warrior", operations = []) {
  for (;;) {
    const [step] = getNextCircleProgress(actor.snapshot.items, findItem(actor, disciplineId)).plan?.steps ?? [];
    if (!step) return operations;
    operations.push(step.item ? buyRank(actor, step.item) : buyTalent(actor, step.contentId));
  }
}

/** Pledges, trains and advances, and appends each operation to `operations`. Returns the last one. */
function advanceCircle(actor, disciplineId = "warrior", operations = []) {
  const { id: discipline, data } = findItem(actor, disciplineId);
  for (const request of [
    { what: "pledge", discipline, instructor: INSTRUCTOR },
    { what: "train", hours: 40 },
    { what: "advance", discipline, circle: data.circle + 1 },
  ])
    operations.push(actor.commitAdvancement(request));
  return operations.at(-1);
}

const breachPledge = (actor) => actor.commitAdvancement({ what: "breach", pledge: 0 }, { free: true });

function expectUndoRejected(actor, operation, dependentTitle) {
  const expectedState = actor.state;
  expect(() => actor.undo(operation)).toThrow(dependentTitle);
  expect(actor.state).toEqual(expectedState);
}

function createSecondCircleWarrior() {
  const actor = createWarrior();
  const ranks = buyQualifyingRanks(actor);
  return { actor, ranks, circle: advanceCircle(actor) };
}

describe("an undo is refused, naming the dependent purchase", () => {
  test("of a rank that qualified for a Circle, until another rank qualifies instead", () => {
    const { actor, ranks } = createSecondCircleWarrior();
    expectUndoRejected(actor, ranks[0], /“Warrior.*Circle 2” depends/);
    buyRank(
      actor,
      filterByType(actor.snapshot.items, "talent").find(({ data }) => data.rank === 1),
    );
    actor.undo(ranks[0]);
    expectUndoRejected(actor, ranks[1], "Circle 2");
  });

  test("of a rank that qualified for the training in progress", () => {
    const actor = createWarrior();
    const [rank] = buyQualifyingRanks(actor);
    actor.commitAdvancement({ what: "pledge", discipline: findItem(actor, "warrior").id, instructor: INSTRUCTOR });
    expectUndoRejected(actor, rank, "Training for Circle 2");
  });

  test.each([
    ["Durability", (actor) => buyTalent(actor, "durability")],
    ["Strength", (actor) => actor.commitAdvancement({ what: "attribute", attribute: "str" })],
    ["Thief", (actor) => buyDiscipline(actor, "thief")],
  ])("of a Circle at which %s was bought, even once the log has evicted it", (title, buy) => {
    const { actor, circle } = createSecondCircleWarrior();
    const purchase = buy(actor);
    for (let count = 0; count < 61; count++) actor.commitIntents([{ kind: "note", text: "" }]);
    expectUndoRejected(actor, circle, title);
    actor.undo(purchase);
    actor.undo(circle);
    expect(actor.snapshot.circle).toBe(1);
  });

  test("of a Versatility rank that a talent uses", () => {
    const actor = createWarrior();
    borrowTalent(actor);
    const rank = buyRank(actor, findItem(actor, "versatility"));
    expectUndoRejected(actor, rank, borrowTalent(actor).change.gained[0].name);
  });

  test("of a Discipline whose talents a later Discipline shares", () => {
    const actor = createWarrior();
    const wizard = buyDiscipline(actor, "wizard");
    buyDiscipline(actor, "illusionist");
    expectUndoRejected(actor, wizard, "Illusionist");
  });

  test("of a Karma Ritual rank that bought Karma", () => {
    const actor = createWarrior();
    const rank = buyRank(actor, findItem(actor, "karma-ritual"));
    actor.commitAdvancement({ what: "karma", points: 2 });
    expectUndoRejected(actor, rank, /2 Karma/);
  });
});

describe("a pledge breach", () => {
  test("refunds nothing that it forfeited, even after the Circle is regained", () => {
    const { actor, circle } = createSecondCircleWarrior();
    const purchases = [circle, buyTalent(actor, "durability"), buyRank(actor, findItem(actor, "durability"))];
    breachPledge(actor);
    for (const purchase of purchases) expectUndoRejected(actor, purchase, "Pledge broken");
    advanceCircle(actor);
    expectUndoRejected(actor, circle, "Circle 2");
  });

  test("is not undone once the ranks that qualified for its Circle are refunded", () => {
    const { actor, ranks } = createSecondCircleWarrior();
    const breach = breachPledge(actor);
    actor.undo(ranks[0]);
    expectUndoRejected(actor, breach, /restore “Warrior.*Circle 2”/);
  });

  test("through a lost coin is the GM's to undo after day seven", () => {
    const { actor } = createSecondCircleWarrior();
    const { change } = actor.commitAdvancement({ what: "coin", pledge: 0, state: "lost" });
    expect([7, 8].map((days) => getUndoRole(actor.snapshot, change, days * SECONDS_PER_DAY))).toEqual(["owner", "gm"]);
  });
});

test("a typed or granted Circle needs no ranks, so they can be refunded", () => {
  const actor = createWarrior(2);
  const ranks = buyQualifyingRanks(actor);
  actor.commitAdvancement({ what: "advance", discipline: findItem(actor, "warrior").id, circle: 3 }, { free: true });
  for (const rank of ranks.toReversed()) actor.undo(rank);
  expect(actor.snapshot).toMatchObject({ circle: 3, legend: { current: 900_000 } });
});

describe("random purchases and undos", () => {
  const pick = (list, index) => list[index % list.length];
  const pickDiscipline = (actor, index) => pick(filterByType(actor.snapshot.items, "discipline"), index).contentId;

  /** Each command appends the operations that it commits to `operations`. */
  const COMMANDS = {
    qualify: (actor, index, operations) => buyQualifyingRanks(actor, pickDiscipline(actor, index), operations),
    advance(actor, index, operations) {
      buyQualifyingRanks(actor, pickDiscipline(actor, index), operations);
      advanceCircle(actor, pickDiscipline(actor, index), operations);
    },
    rank: (actor, index, operations) =>
      operations.push(buyRank(actor, pick(filterByType(actor.snapshot.items, "talent"), index))),
    talent(actor, index, operations) {
      const slot = pick(getPurchasableTalents(actor.snapshot), index);
      if (slot) operations.push(buyTalent(actor, slot.contentId));
    },
    borrow(actor, index, operations) {
      if (index % 2) operations.push(buyRank(actor, findItem(actor, "versatility")));
      operations.push(borrowTalent(actor, index));
    },
    increase: (actor, _index, operations) =>
      operations.push(actor.commitAdvancement({ what: "attribute", attribute: "dex" })),
    discipline: (actor, index, operations) => operations.push(buyDiscipline(actor, pick(["thief", "archer"], index))),
    breach: (actor, _index, operations) => operations.push(breachPledge(actor)),
    undo(actor, index, operations) {
      const operation = pick(operations.slice(-12), index);
      if (!operation || !findActorOperationRecord(actor.snapshot, operation.id)) return;
      actor.undo(operation);
      operations.splice(operations.indexOf(operation), 1);
    },
  };

  /** Checks from the items alone what `findUnmetPrerequisites` checks from the ledger. */
  function expectReachableItems(actor) {
    const { items } = actor.snapshot;
    expect(getVersatilityTalents(items).length).toBeLessThanOrEqual(findItem(actor, "versatility").data.rank);
    for (const discipline of filterByType(items, "discipline")) {
      for (const id of getFirstCircleIds(discipline.contentId)) expect(findItem(actor, id)).toBeDefined();
      const previous = { ...discipline, data: { ...discipline.data, circle: discipline.data.circle - 1 } };
      if (previous.data.circle)
        expect(getNextCircleProgress(items.with(items.indexOf(discipline), previous), previous).met).toBe(true);
    }
  }

  test("keep every prerequisite in any order", async () => {
    const commandNames = [...Object.keys(COMMANDS), ...Array.from({ length: 7 }, () => "undo")];
    const arbitraryCommands = fc.array(fc.tuple(fc.constantFrom(...commandNames), fc.nat(999)), {
      minLength: 15,
      maxLength: 30,
    });
    let dependentCount = 0;
    const runCommands = (commands) => {
      const actor = createWarrior();
      const operations = [];
      for (const [name, index] of commands) {
        try {
          COMMANDS[name](actor, index, operations);
        } catch (error) {
          if (!(error instanceof ActionError)) throw error;
          if (error.reason === "hasDependent") dependentCount++;
        }
        expect(findUnmetPrerequisites(actor.snapshot)).toEqual([]);
        expectReachableItems(actor);
      }
    };
    await fc.assert(fc.property(arbitraryCommands, runCommands), { seed: 4, numRuns: 60 });
    expect(dependentCount).toBeGreaterThan(20);
  });
});
