import { expect, test } from "vitest";
import { parseAmount } from "../../../src/core/parsing.ts";
import { parseLegendCommand } from "../../../src/rules/advancement/award.ts";
import { parseInstructorFee } from "../../../src/rules/advancement/training.ts";

const parseSilver = (text) => parseAmount(text, 100, "Coin.silver", { min: 0, max: 2000 });

test.each([
  ["50", 50],
  ["+50", 150],
  [" + 50 ", 150],
  ["\uFF0B\uFF15\uFF10", 150],
  ["\u2212100", 0],
  ["\u201350", 50],
  ["+1,200", 1300],
])("parseAmount reads %j on 100 as %i", (text, expected) => expect(parseSilver(text)).toBe(expected));

test.each([
  ["-101", "belowMinimum"],
  ["+1901", "aboveMaximum"],
  ["100+5", "notWhole"],
  ["+", "notWhole"],
  ["+1.5", "notWhole"],
])("parseAmount rejects %j", (text, message) => expect(() => parseSilver(text)).toThrow(message));

test("a signed fee changes the standard fee", () => {
  const standardFee = parseInstructorFee(5, "");
  expect(["+200", "-200", "200"].map((text) => parseInstructorFee(5, text))).toEqual([
    standardFee + 200,
    standardFee - 200,
    200,
  ]);
});

test("/legend rejects a number that may include the start of the reason", () => {
  expect(() => parseLegendCommand("100 200 orks slain")).toThrow("ambiguousAmount");
  expect(parseLegendCommand("100: 200 orks slain")).toEqual({ amount: 100, reason: "200 orks slain" });
  expect(parseLegendCommand("1 000 for the kaer")).toEqual({ amount: 1000, reason: "for the kaer" });
});
