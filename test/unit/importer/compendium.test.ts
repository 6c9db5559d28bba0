import { describe, expect, test } from "vitest";
import "../../../src/core/english-translator.ts";
import { applyCorrection, applyCircleCorrections } from "../../../src/rules/compendium/correction.ts";
import { findDifferences } from "../../../src/rules/compendium/differences.ts";
import { hashTextFields } from "../../../src/rules/compendium/text-hashes.ts";
import { planImport } from "../../../src/importer/import-plan.ts";
import { getRefreshChanges } from "../../../src/rules/compendium/refresh.ts";
import { createLearnableFilter, searchContent, buildSearchIndex } from "../../../src/rules/compendium/search.ts";
import { parseBookText } from "../../../src/importer/parse.ts";
import { createAdept, catalog, createItem } from "../../support/actors.ts";
import { DISCIPLINE_IDS } from "../../support/chapter-generator.ts";
import { createSpellPage, createTalentPage } from "../../support/sample-pages.ts";

function planPages(pages, existingItems = catalog) {
  const names = existingItems.flatMap(({ type, name }) => (/talent|spell/.test(type) ? name : []));
  return planImport(parseBookText(pages.join("\n"), DISCIPLINE_IDS, names).entries, existingItems);
}

describe("planImport", () => {
  test("matches a pack item by content id, translated name or small misspelling", () => {
    const translated = catalog.map((item) => (item.contentId === "avoid-blow" ? { ...item, name: "Schivare" } : item));
    for (const name of ["AVOID BLOW", "Schivare", "Avoid Blwo"]) {
      const [{ target, warnings }] = planPages([createTalentPage(name)], translated);
      expect(target.contentId).toBe("avoid-blow");
      expect(warnings).toHaveLength(name === "Avoid Blwo" ? 1 : 0);
    }
    expect(planPages([createTalentPage("Air Lance")])[0]).toMatchObject({ target: undefined, contentId: "air-lance" });
  });

  test.each([
    "Mind Dagger (Illusion)",
    "MIND DAGGER [ILLUSION]",
    "Mind Dagger\n(Illusion)",
    "Mind Dagger – Illusion",
    "Mind Dagger (Wizard, Circle 1)",
    "Mind Dagger\nFirst Circle Wizard Spell",
    "Mind Dagger†",
    "Mind\nDagger",
    "M\nIND\nD\nAGGER",
    "M I N D   D A G G E R",
    "Mind DaggerMind Dagger",
    "SPELL DESCRIPTIONS\nMind Dagger",
    "Mind Dagger\n171\nSPELL MAGIC",
  ])("matches %j to the pack spell", (name) => {
    expect(planPages([createSpellPage("Vines"), createSpellPage(name)])[1]).toMatchObject({
      target: { contentId: "mind-dagger" },
      problems: [],
      warnings: [],
    });
  });

  test("matches every pack talent and spell when its name wraps across lines", () => {
    const packItems = catalog.filter(({ type }) => type === "talent" || type === "spell");
    const pages = packItems.map(({ type, name }) =>
      (type === "spell" ? createSpellPage : createTalentPage)(name.replace(" ", "\n")),
    );
    expect(planPages(pages).map(({ target, warnings }) => [target?.contentId, warnings])).toEqual(
      packItems.map(({ contentId }) => [contentId, []]),
    );
  });

  test("warns when it ignores extra words in a name, and does not match a variant to the base item", () => {
    const getMatches = (...names) =>
      planPages(names.map((name) => createTalentPage(name))).map(({ target, warnings }) => [
        target?.contentId,
        warnings.length,
      ]);
    for (const name of ["Avoid Blow (Revised)", "97 Avoid Blow", "Good Success\nAvoid Blow"])
      expect(getMatches(name)).toEqual([["avoid-blow", 1]]);
    expect(getMatches("Durability (Mount)")).toEqual([["durability-mount", 0]]);
    expect(getMatches("Taunt (Greater)", "Taunt")).toEqual([
      [undefined, 0],
      ["taunt", 0],
    ]);
    expect(planPages([createSpellPage("Mind Dagger (Elementalist, Circle 2)")])[0]).toMatchObject({
      target: undefined,
      values: { discipline: "elementalist", circle: 2 },
    });
  });

  test("distinguishes spells of the same name by Discipline", () => {
    const pages = [
      "Elementalist Spells\nCircle 2",
      createSpellPage("Mind Dagger"),
      "Wizard Spells\nCircle 1",
      createSpellPage("Mind Dagger"),
    ];
    const [added, matched] = planPages(pages);
    expect(added).toMatchObject({ contentId: "mind-dagger-elementalist", target: undefined, problems: [] });
    expect(matched).toMatchObject({ target: { contentId: "mind-dagger" }, problems: [] });

    const existingItems = [
      ...catalog,
      { type: "spell", contentId: added.contentId, name: added.name, data: added.values },
    ];
    expect(planPages(pages, existingItems).map(({ target }) => target.contentId)).toEqual([
      added.contentId,
      "mind-dagger",
    ]);
    expect(planPages([createSpellPage("Mind Dagger")], existingItems)[0].problems).toEqual([
      expect.stringContaining("could be mind-dagger or"),
    ]);
  });

  test("preserves highestSpellDefense on an area spell", () => {
    const existingItems = [createItem("spell", "mind-dagger", { against: "highestSpellDefense" })];
    expect(planPages([createSpellPage("Mind Dagger")], existingItems)[0].values.against).toBe("highestSpellDefense");
  });

  test("reports a duplicate entry as a problem", () => {
    for (const name of ["Avoid Blow", "Low Note"]) {
      expect(planPages([createTalentPage(name), createTalentPage(name)]).map(({ problems }) => problems)).toEqual([
        [],
        ["It is also at line 1."],
      ]);
    }
  });
});

describe("compendium corrections", () => {
  test("applyCorrection changes only the given fields, preserves the automation and confirms no other field", () => {
    const { data } = createItem("talent", "acrobatic-strike", {
      confidence: "recalled",
      marks: [{ field: "strain", confidence: "one-source" }],
    });
    const correction = { figures: { strain: 4 }, description: "<p>Ours.</p>" };
    const corrected = applyCorrection("talent", data, correction);
    expect(
      findDifferences(data, corrected)
        .map(({ path }) => path)
        .sort(),
    ).toEqual(["confidence", "description", "marks", "strain"]);
    expect(corrected.marks).toContainEqual({ field: "attribute", confidence: "recalled" });
    expect(corrected.marks.map(({ field }) => field)).not.toContain("strain");
    expect(applyCorrection("talent", corrected, correction)).toEqual(corrected);
  });

  test.each([
    ["3 + Rank hours", { base: 3, times: 1 }, "hours"],
    ["Rank × 10 rounds", { base: 0, times: 10 }, "rounds"],
    ["2 weeks (see text)", { base: 14, times: 0 }, "days"],
    ["Until dawn", { base: 7, times: 1 }, "minutes"],
    ["9999 rounds", { base: 7, times: 1 }, "minutes"],
  ])("applyCorrection with duration “%s” sets the duration of the spell's rules", (durationText, duration, unit) => {
    const [{ target, values }] = planPages([createSpellPage("Mage Armor").replace("Rank + 2 rounds", durationText)]);
    const correction = { figures: values, description: "" };
    const corrected = applyCorrection("spell", target.data, correction);
    expect(corrected.rules).toMatchObject([{ outcome: "bonus", amount: target.data.rules[0].amount, duration, unit }]);
    expect(applyCorrection("spell", corrected, correction)).toEqual(corrected);
    expect(getRefreshChanges("spell", target.data, corrected).rules ?? target.data.rules).toEqual(corrected.rules);
  });

  test("rules with their own duration, and equivalent duration text, are left unchanged", () => {
    const { data } = createItem("spell", "arrow-of-night");
    expect(applyCorrection("spell", data, { figures: { duration: "5 rounds" } }).rules).toEqual(data.rules);
    const [{ target, values }] = planPages([
      createSpellPage("Mage Armor").replace("Rank + 2 rounds", "7 + Rank minutes"),
    ]);
    expect(values.duration).toBe(target.data.duration);
  });

  test("applyCircleCorrections sets the Discipline talent flag from the corrected Discipline list", () => {
    const isDisciplineTalent = (disciplines) =>
      applyCircleCorrections(createItem("discipline", "warrior"), {
        "talent/melee-weapons": { figures: { disciplines } },
      })[0].talents.find(({ id }) => id === "melee-weapons").discipline;
    expect([["thief"], ["warrior"], ["all"]].map(isDisciplineTalent)).toEqual([false, true, true]);
  });
});

describe("getRefreshChanges", () => {
  test("returns no changes for a current copy, whatever its owner fields", () => {
    const ownerFields = {
      rank: 7,
      switched: "karma",
      weaves: "wizard",
      equipped: false,
      quantity: 9,
      forged: 2,
      description: "<p>Mine</p>",
    };
    for (const { type, data } of catalog.filter((item) => "contentId" in item.data)) {
      expect(getRefreshChanges(type, { ...data, ...ownerFields }, data)).toEqual({});
    }
  });

  test("updates stats and the summary, and the description only if it is empty", () => {
    const source = { rank: 1, strain: 2, summary: "New", description: "Book", note: "" };
    const owned = { rank: 5, strain: 0, summary: "Old", description: "Mine", note: "Ask Sam" };
    expect(getRefreshChanges("talent", owned, source, hashTextFields({ summary: "Old" }))).toEqual({
      strain: 2,
      summary: "New",
    });
    expect(getRefreshChanges("talent", { ...owned, description: "" }, source).description).toBe("Book");
  });

  test.each(["note", "summary"])("replaces an unedited %s and preserves an edited one", (key) => {
    const originalHashes = hashTextFields({ [key]: "Old" });
    const refreshText = (text, source, hashes) =>
      getRefreshChanges("talent", { [key]: text }, { [key]: source }, hashes)[key] ?? text;
    expect([
      refreshText("Old", "New", originalHashes),
      refreshText("Old", "", originalHashes),
      refreshText("", "New"),
    ]).toEqual(["New", "", "New"]);
    for (const text of ["Old. Ask Sam.", "Mine", ""]) expect(refreshText(text, "New", originalHashes)).toBe(text);
    expect(refreshText("Mine", "New")).toBe("Mine");
  });

  test("preserves a Discipline's Circle and its user-confirmed Circle data", () => {
    const { data } = createItem("discipline", "warrior");
    const confirmedCircle = { ...data.circles[4], accepted: true, confidence: "own", karma: ["recovery"] };
    const owned = { ...data, circle: 5, circles: data.circles.with(4, { ...confirmedCircle, talents: [] }) };
    expect(getRefreshChanges("discipline", owned, data)).toEqual({ circles: data.circles.with(4, confirmedCircle) });
  });
});

describe("searchContent", () => {
  const searchIndex = buildSearchIndex(catalog.map((item) => ({ ...item, source: "Pack" })));
  const searchIds = (query) => searchContent(searchIndex, query).map(({ contentId }) => contentId);

  test("ignores word order, case and accents, and ranks name matches before summary matches", () => {
    for (const text of ["avoid blow", "  BLOW  avo", "Ávoid\u00a0blow"])
      expect(searchIds({ text, kind: "talent" })[0]).toBe("avoid-blow");
    expect(searchIds({ text: "t’skrang", kind: "race" })).toEqual(["tskrang"]);
    expect(searchIds({ text: "[(.*" })).toHaveLength(searchIndex.length);
  });

  test("returns exactly the talents of the given Discipline and Circle", () => {
    for (const { contentId: discipline, data } of catalog.filter(({ type }) => type === "discipline")) {
      const expectedIds = data.circles[1].talents.map(({ id }) => id);
      expect(new Set(searchIds({ kind: "talent", discipline, circle: 2 }))).toEqual(new Set(expectedIds));
    }
  });

  test("with createLearnableFilter, filters by Circle, Versatility and Discipline", () => {
    const getLearnableIds = (characterOptions, kind) =>
      searchIds({ kind, allowed: createLearnableFilter(createAdept(characterOptions).snapshot, searchIndex) });
    const warrior = { discipline: "warrior", circle: 1, talents: { "melee-weapons": 1 } };
    const unknownTalentIds = createItem("discipline", "warrior")
      .data.circles[0].talents.map(({ id }) => id)
      .filter((id) => id !== "melee-weapons");
    expect(new Set(getLearnableIds(warrior, "talent"))).toEqual(new Set(unknownTalentIds));
    expect(getLearnableIds({ ...warrior, race: "human", talents: { versatility: 1 } }, "talent")).toContain(
      "lock-pick",
    );
    expect(getLearnableIds(warrior, "spell")).toEqual([]);
    expect(getLearnableIds({ discipline: "wizard" }, "spell")).toEqual(
      searchIds({ kind: "spell", discipline: "wizard" }),
    );
  });
});
