import * as fc from "fast-check";
import { expect, test } from "vitest";
import { divideAward, parseLegendCommand } from "../../../src/rules/advancement/award.ts";
import { getLegendTotals } from "../../../src/rules/advancement/ledger.ts";
import { findActorOperationRecord } from "../../../src/rules/changes/undo.ts";
import { createAdept } from "../../support/actors.ts";

const commitLegend = (actor, amount) => actor.commitIntents([{ kind: "legend", amount, reason: "", at: 0 }]);
const getAwardShares = (amount, shared = false, extras = [""]) =>
  divideAward({ amount, shared, recipients: extras.map((extra) => ({ name: "A", extra })) });

test("earning 1,000 and spending 300 leaves 700, and the balance cannot become negative", () => {
  const character = createAdept();
  const earned = commitLegend(character, 1000);
  commitLegend(character, -300);
  expect(getLegendTotals(character.sourceData.ledger)).toEqual({ current: 700, total: 1000 });
  expect(() => commitLegend(character, -701)).toThrow("Tester has 700 Legend Points and needs 701.");
  expect(() => character.undo(earned)).toThrow(/Undo the spending first/);
});

test("spending lowers Current Legend but not Total Legend (the Thom Hammerblade example)", () => {
  const thom = createAdept();
  for (const amount of [2000, -1700, 1200]) commitLegend(thom, amount);
  expect(getLegendTotals(thom.sourceData.ledger)).toEqual({ current: 1500, total: 3200 });
  commitLegend(thom, -500);
  expect(getLegendTotals(thom.sourceData.ledger)).toEqual({ current: 1000, total: 3200 });
});

test("findActorOperationRecord falls back to the ledger line after the record is evicted", () => {
  const character = createAdept();
  const { id } = commitLegend(character, 100);
  for (let count = 0; count < 70; count++) character.commitIntents([{ kind: "newDay" }]);
  expect(findActorOperationRecord(character.snapshot, id)).toMatchObject({
    undone: false,
    change: { line: { amount: 100 } },
  });
});

test("divideAward gives the amount to each recipient or splits it, and adds the extras", () => {
  expect(getAwardShares(500, false, ["", "50", " "])).toEqual([500, 550, 500]);
  expect(getAwardShares(1000, true, ["", "", "1,000"])).toEqual([333, 333, 1333]);
});

test.each(["1200", "1,200", " 1 200 ", "1\u00a0200", "1\u202f200", "１，２００", "+1200", "1'200", "\ufeff1200\r\n"])(
  "divideAward parses %j as 1200",
  (rawInput) => expect(getAwardShares(rawInput)).toEqual([1200]),
);

test.each([
  ["", /is empty/],
  [null, /is empty/],
  ["-5", /whole number/],
  ["0", /from 1/],
  [1.5, /whole number/],
  ["1.200", /whole number/],
  ["1,20", /whole number/],
  ["1e3", /whole number/],
  [NaN, /whole number/],
])("divideAward rejects %j", (rawInput, message) => expect(() => getAwardShares(rawInput)).toThrow(message));

test("divideAward parses any amount with thousands separators", async () => {
  await fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 100_000_000 }),
      (amount) => getAwardShares(amount.toLocaleString("en"))[0] === amount,
    ),
    { seed: 5 },
  );
});

test.each([
  ["500 for the kaer", 500, "for the kaer"],
  ["1,200", 1200, ""],
  ["1,200, Saved <b>Haven</b>", 1200, "Saved <b>Haven</b>"],
  ["", null, ""],
])("parseLegendCommand parses %j", (text, amount, reason) =>
  expect(parseLegendCommand(text)).toEqual({ amount, reason }),
);
