import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  getCountedEntries,
  hasNumericEffect,
  hasUnexplainedEffect,
  RULINGS_PATH,
  updateCountTables,
} from "../../../tools/pack-statistics.ts";
import { packSources } from "../../support/actors.ts";

const countedEntries = getCountedEntries(packSources);
const getIds = (entries) => entries.map(({ id }) => id);

test("the counts in the manual match the packs (`node tools/pack-statistics.ts` regenerates them)", () => {
  const manual = readFileSync(RULINGS_PATH, "utf8");
  expect(manual).toBe(updateCountTables(manual, countedEntries));
  expect(updateCountTables(manual, countedEntries.slice(1))).not.toBe(manual);
});

test.each([
  ["Deals damage to all nearby.", true],
  ["Adds 2 to the target's Physical Defense.", true],
  ["The victim makes a Willpower Test.", true],
  ["Sees whatever has a low enough Spell Defense.", false],
])("a manual entry with no rules and the summary %s is classified as numeric: %s", (summary, expected) => {
  expect(hasNumericEffect({ summary, rules: [], automation: "manual" })).toBe(expected);
});

// `minNumericCount` prevents meeting the 80% threshold by rewording summaries so that they no longer count as numeric.
describe.each([
  { type: "talent", count: 150, maxEarlyCircle: 4, minimum: 85 },
  { type: "spell", count: 243, maxEarlyCircle: 3, minimum: 160 },
])("$type entries up to Circle 8", ({ type, count: minCount, maxEarlyCircle, minimum: minNumericCount }) => {
  const matchingEntries = countedEntries.filter((entry) => entry.type === type && entry.circle <= 8);
  const numericEntries = matchingEntries.filter(hasNumericEffect);

  test("every entry has a summary and an automation level", () => {
    expect(matchingEntries.length).toBeGreaterThanOrEqual(minCount);
    expect(getIds(matchingEntries.filter(({ summary, automation }) => !summary || automation === "unknown"))).toEqual(
      [],
    );
  });

  test("no numeric entry is manual, and those of the early Circles are fully automated except Healing Sleep", () => {
    expect(getIds(numericEntries.filter(({ automation }) => automation === "manual"))).toEqual([]);
    expect(
      getIds(numericEntries.filter(({ circle, automation }) => circle <= maxEarlyCircle && automation !== "full")),
    ).toEqual(type === "spell" ? ["healing-sleep"] : []);
  });

  test("at least 80% of the numeric entries are fully automated", () => {
    expect(numericEntries.length).toBeGreaterThanOrEqual(minNumericCount);
    expect(
      numericEntries.filter(({ automation }) => automation === "full").length / numericEntries.length,
    ).toBeGreaterThanOrEqual(0.8);
  });

  test("every fully automated entry has rules, a role or effect data", () => {
    const hasEffectData = ({ effect, use, armor }) =>
      effect && effect.base !== "none" && use !== "unknown" && (use !== "damage" || armor !== "unknown");
    const hasAutomationData = (entry) =>
      entry.rules.length > 0 || (entry.role ?? "none") !== "none" || hasEffectData(entry);
    expect(
      getIds(
        matchingEntries.filter(
          (entry) => entry.automation === "full" && (!hasAutomationData(entry) || hasUnexplainedEffect(entry)),
        ),
      ),
    ).toEqual([]);
  });
});
