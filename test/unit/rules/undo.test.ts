import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { serializeLogUpdate, deserializeLog } from "../../../src/core/log-serialization.ts";
import { createStableId } from "../../../src/core/ids.ts";
import { KeyedQueue } from "../../../src/core/keyed-queue.ts";
import {
  getCurrentAttempt,
  MAX_OPERATION_RECORDS,
  appendOperationRecord,
  getOperationStatus,
} from "../../../src/core/operation-log.ts";
import { ActionError } from "../../../src/core/action-error.ts";
import { createLiteralLabel } from "../../../src/core/terms.ts";
import { RESOURCES } from "../../../src/rules/automation/rule-fields.ts";
import { planRecoveryTest, withHealing } from "../../../src/rules/combat/healing.ts";
import { getLegendTotals } from "../../../src/rules/advancement/ledger.ts";
import { STATUSES } from "../../../src/rules/constants.ts";
import { createAdept, createItem, getRoundTime } from "../../support/actors.ts";

const TALENTS = {
  "wood-skin": 2,
  sprint: 1,
  "avoid-blow": 2,
  riposte: 1,
  "mystic-aim": 2,
  "acrobatic-strike": 1,
  "wound-balance": 1,
};
const MAGIC_TALENTS = {
  "spell-matrix": 1,
  spellcasting: 1,
  "thread-weaving": { rank: 1, weaves: "wizard" },
  "karma-ritual": 2,
};
const GEAR = ["armor leather", "weapon broadsword", "gear booster-potion"];
const facesArbitrary = fc.array(fc.integer({ min: 1, max: 4 }), { maxLength: 4 });
const toCommitAction = (intentArbitrary) => intentArbitrary.map((intent) => (actor) => actor.commitIntents([intent]));

/** Returns intents of every kind that the other branches of `actionArbitrary` do not produce. */
function createOtherIntents({ snapshot }, amount) {
  const findItem = (id) => snapshot.items.find(({ contentId }) => contentId === id);
  const createAdvancementIntent = (request) => ({ kind: "order", order: request, free: amount > 4, at: 0 });
  const [spell, matrix] = ["mind-dagger", findItem("spell-matrix").id];
  return [
    { kind: "newDay" },
    { kind: "heal", amount },
    { kind: "mend", wounds: 1 },
    { kind: "silver", amount: amount * 1.5 - 4 },
    ...RESOURCES.map((resource) => ({ kind: "gain", resource, amount: amount - 5 })),
    { kind: "end", effects: snapshot.effects.slice(0, amount).map(({ id }) => id) },
    { kind: "negate", origin: "wood-skin" },
    { kind: "forge", item: findItem("broadsword").id, steps: 1, limit: amount },
    { kind: "useUp", item: findItem("booster-potion").id, label: createLiteralLabel("Potion") },
    createAdvancementIntent({ what: "rank", item: findItem("sprint").id, rank: findItem("sprint").data.rank + 1 }),
    createAdvancementIntent({ what: "attribute", attribute: "tou" }),
    createAdvancementIntent({ what: "karma", points: 1 }),
    ...["attune", "empty", "saveSet", "attuneSet", "dropSet", "begin", "abandon"].map((commandType) => ({
      kind: "magic",
      step: { what: commandType, spell, matrix, name: "Set", method: "matrix", needed: 0 },
    })),
  ];
}

const actionArbitrary = fc.oneof(
  fc.tuple(fc.integer({ min: 0, max: 30 }), fc.constantFrom(undefined, "stun", "knockdown"), facesArbitrary).map(
    ([amount, style, faces]) =>
      (actor) =>
        actor.takeDamage(amount, { style }, faces),
  ),
  fc.tuple(fc.constantFrom(...Object.keys(TALENTS)), fc.integer({ min: 1, max: 3 }), facesArbitrary).map(
    ([id, round, faces]) =>
      (actor) =>
        actor.useAbility(id, { difficulty: 5, faces, gameTime: getRoundTime(round) }),
  ),
  facesArbitrary.map(
    (faces) => (actor) => actor.performTest(planRecoveryTest(actor.snapshot, null), { faces, finish: withHealing }),
  ),
  toCommitAction(
    fc.record({
      kind: fc.constantFrom("set", "adjust"),
      counter: fc.constantFrom("damage", "wounds", "karma"),
      value: fc.integer({ min: -5, max: 35 }),
    }),
  ),
  toCommitAction(
    fc.record({ kind: fc.constant("status"), status: fc.constantFrom(...STATUSES.slice(0, 4)), active: fc.boolean() }),
  ),
  toCommitAction(
    fc.record({
      kind: fc.constant("legend"),
      amount: fc.integer({ min: -300, max: 300 }),
      reason: fc.constant(""),
      at: fc.constant(0),
    }),
  ),
  fc.tuple(fc.nat(), fc.integer({ min: 1, max: 9 })).map(([index, amount]) => (actor) => {
    const intents = createOtherIntents(actor, amount);
    return actor.commitIntents([intents[index % intents.length]]);
  }),
);

/**
 * Returns the result of `action`. If it throws an `ActionError`, asserts that the state of `actor` is unchanged and
 * returns null.
 */
function tryAction(actor, action) {
  const initialState = actor.state;
  try {
    return action();
  } catch (error) {
    if (!(error instanceof ActionError)) throw error;
    expect(actor.state).toEqual(initialState);
    return null;
  }
}

function runActions(actions) {
  const character = createAdept({
    discipline: "warrior",
    talents: { ...TALENTS, ...MAGIC_TALENTS },
    items: [...GEAR, createItem("spell", "mind-dagger")],
  });
  const history = actions.flatMap((action) => {
    const initialState = character.state;
    const operation = tryAction(character, () => action(character));
    return operation ? { before: initialState, operation } : [];
  });
  return { character, done: history };
}

describe("undo", () => {
  test("in reverse order restores every earlier state exactly", async () => {
    await fc.assert(
      fc.property(fc.array(actionArbitrary, { maxLength: 25, size: "max" }), (actions) => {
        const { character, done: history } = runActions(actions);
        for (const { before: initialState, operation } of history.toReversed()) {
          character.undo(operation);
          expect(character.state).toEqual(initialState);
        }
      }),
      { seed: 3, numRuns: 400 },
    );
  });

  test("in any order leaves no counter negative", async () => {
    await fc.assert(
      fc.property(fc.array(fc.tuple(actionArbitrary, fc.nat()), { maxLength: 20, size: "max" }), (pairs) => {
        const { character, done: history } = runActions(pairs.map(([action]) => action));
        for (const { operation } of history
          .map((historyEntry, index) => ({ ...historyEntry, order: pairs[index][1] }))
          .sort((a, b) => a.order - b.order)) {
          tryAction(character, () => character.undo(operation));
          const { damage, stun, wounds, karma, recoveries } = character.play;
          expect(
            Math.min(
              damage - stun,
              stun,
              wounds,
              karma,
              recoveries,
              getLegendTotals(character.sourceData.ledger).current,
            ),
          ).toBeGreaterThanOrEqual(0);
        }
      }),
      { seed: 4, numRuns: 150 },
    );
  });

  test("of an earlier hit ends the unconsciousness caused by a later hit", () => {
    const character = createAdept({ play: { damage: 10 } });
    const firstHit = character.takeDamage(7);
    character.takeDamage(7);
    expect(character.snapshot.statuses).toEqual(["unconscious"]);
    character.undo(firstHit);
    expect([character.play.damage, character.snapshot.statuses]).toEqual([17, []]);
  });

  test("of the hit that caused unconsciousness keeps the status if the remaining damage still reaches the rating", () => {
    const character = createAdept({ play: { damage: 20 } });
    const firstHit = character.takeDamage(2);
    character.takeDamage(5);
    character.undo(firstHit);
    expect(character.snapshot.statuses).toEqual(["unconscious"]);
  });
});

describe("operation log", () => {
  const createRecord = (id, attempt = 0, undone = false) => ({ id, attempt, undone });

  test("an undone operation is pending for its next attempt, and stays undone for a resent first attempt", () => {
    const undoneRecord = createRecord("a", 0, true);
    expect([0, 1].map((attempt) => getOperationStatus(undoneRecord, { attempt, since: 0 }, 0))).toEqual([
      "undone",
      "pending",
    ]);
    expect(getOperationStatus(createRecord("a", getCurrentAttempt(undoneRecord)), { attempt: 0, since: 0 }, 0)).toBe(
      "undone",
    );
  });

  test("retains MAX_OPERATION_RECORDS records, and an operation older than the last eviction has expired", () => {
    let log = { records: [], horizon: 0 };
    for (let count = 0; count < MAX_OPERATION_RECORDS + 5; count++)
      log = appendOperationRecord(log, createRecord(`r${count}`));
    expect([log.records.length, log.horizon]).toEqual([MAX_OPERATION_RECORDS, 5]);
    expect(
      [4, 5].map((baseSerial) => getOperationStatus(undefined, { attempt: 0, since: baseSerial }, log.horizon)),
    ).toEqual(["expired", "pending"]);
  });

  test("incremental serializeLogUpdate results round-trip through deserializeLog", async () => {
    await fc.assert(
      fc.property(fc.array(fc.nat(90), { maxLength: 200, size: "max" }), (ids) => {
        let log = { records: [], horizon: 0 };
        let slots = {};
        for (const id of ids) {
          const nextLog = appendOperationRecord(log, createRecord(`r${id}`));
          const update = serializeLogUpdate(log, nextLog);
          expect(Object.keys(update.slots)).toHaveLength(1);
          slots = { ...slots, ...update.slots };
          log = deserializeLog({ ...update, slots });
          expect(JSON.stringify(log)).toBe(JSON.stringify(nextLog));
        }
      }),
      { seed: 5, numRuns: 30 },
    );
  });

  test("createStableId output is fixed, because saved worlds store it", () =>
    expect(createStableId("talent", "melee-weapons")).toMatchInlineSnapshot(`"D1E2vxIL3GbdeB48"`));

  test("KeyedQueue runs jobs with the same key sequentially, even after a failure", async () => {
    const queue = new KeyedQueue();
    const completionOrder = [];
    const createJob = (name, delayMs) => async () => {
      await new Promise((resolve) => setTimeout(resolve, delayMs));
      completionOrder.push(name);
      if (name === "slow") throw new Error(name);
    };
    await Promise.allSettled([
      queue.add("a", createJob("slow", 20)),
      queue.add("a", createJob("next", 0)),
      queue.add("b", createJob("other", 0)),
    ]);
    expect(completionOrder).toEqual(["other", "slow", "next"]);
  });
});
