import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ActionError } from "../../../src/core/action-error.ts";
import { parseLink } from "../../../src/rules/link-parser.ts";

test.each([
  ["step 8", { kind: "step", step: 8, karma: false, difficulty: null }],
  ["STEP 12 karma vs 9", { kind: "step", step: 12, karma: true, difficulty: 9 }],
  ["test per 7", { kind: "test", test: "per", difficulty: 7 }],
  ["test\u00a0Perception,  vs. ７ ", { test: "per", difficulty: 7 }],
  ["test Avoid Blow", { test: "avoid-blow", difficulty: null }],
  ["test strength-of-will against 12", { test: "strength-of-will", difficulty: 12 }],
  ["damage step 8 physical", { kind: "damage", rolled: true, amount: 8, armor: "physical" }],
  ["damage 5 None", { rolled: false, amount: 5, armor: "none" }],
  ["damage 1,200", { rolled: false, amount: 1200, armor: "physical" }],
  ["legend 1 500", { kind: "legend", amount: 1500, reason: "" }],
  ["legend 1,500 Opened the <b>kaer</b>", { kind: "legend", amount: 1500, reason: "Opened the <b>kaer</b>" }],
])("parseLink parses %s", (text, link) => expect(parseLink(text)).toMatchObject(link));

test.each([
  ["step", "stepCommand"],
  ["test", "testLink"],
  ["test 7", "testLink"],
  ["test per 0", "notWhole"],
  ["test per -3", "notWhole"],
  ["test per 7.5", "notWhole"],
  ["damage", "damageLink"],
  ["damage 2d6", "damageLink"],
  ["damage step 1001", "notWhole"],
  ["damage 5 fire", "notAChoice"],
  ["legend 1 500 Opened the kaer", "ambiguousAmount"],
  ["legend lots", "notWhole"],
  [`test ${"a ".repeat(5000)}`, "tooLong"],
])("parseLink rejects %.20s", (text, reason) =>
  expect(() => parseLink(text)).toThrow(expect.objectContaining({ reason })),
);

test("parseLink returns the kind named by the first word or throws ActionError, for any text", async () => {
  const kinds = fc.constantFrom("step", "test", "damage", "legend");
  const words = fc.array(fc.oneof(fc.string(), fc.nat(2000).map(String), fc.constantFrom("step", "vs", "none")));
  const expectParsedOrRejected = (kind, tokens) => {
    try {
      expect(parseLink([kind, ...tokens].join(" ")).kind).toBe(kind);
    } catch (error) {
      expect(error).toBeInstanceOf(ActionError);
    }
  };
  await fc.assert(fc.property(kinds, words, expectParsedOrRejected), { seed: 8, numRuns: 500 });
});
