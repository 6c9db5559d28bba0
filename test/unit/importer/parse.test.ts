import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import "../../../src/core/english-translator.ts";
import { formatParagraphsAsHtml } from "../../../src/importer/paragraphs.ts";
import { parseBookText } from "../../../src/importer/parse.ts";
import {
  generateChapter,
  DISCIPLINE_IDS,
  CORRUPTION_NAMES,
  ENTRY_GENERATORS,
  createSeededRandom,
} from "../../support/chapter-generator.ts";
import { CREATURE_PAGE, createSpellPage, createTalentPage } from "../../support/sample-pages.ts";

const parseText = (text) => parseBookText(text, DISCIPLINE_IDS);
const parseFirstEntry = (text) => parseText(text).entries[0];
const parseAlteredCreature = (pattern, replacement) => parseFirstEntry(CREATURE_PAGE.replace(pattern, replacement));

describe("parseBookText with clean text", () => {
  test("parses a creature, with NA and Immune as null instead of 0", () => {
    expect(parseFirstEntry(CREATURE_PAGE)).toMatchObject({
      name: "Silt Creeper",
      problems: [],
      warnings: [],
      text: ["Loot: A shell worth 2D6 x 5 silver pieces", expect.stringMatching(/^Creepers wait.*something\.$/)],
      values: {
        steps: { dex: 6, str: 9, tou: 8, per: 4, wil: 5, cha: 2 },
        ratings: { socialDefense: null, mysticArmor: 0, unconsciousness: null, deathRating: 44, fullMove: 40 },
        knockdown: null,
        legendAward: 3400,
        attacks: [{ step: 10, damage: 13 }],
        powers: [{ name: "Quicksand", step: 7, against: "spellDefense" }],
      },
    });
  });

  test("parses a talent, also with blank lines, short labels and a misspelled attribute", () => {
    const values = { attribute: "wil", stepBonus: 1, action: "no", skillUse: "yes", requiresKarma: false, strain: 3 };
    expect(parseFirstEntry(createTalentPage("Low Note")).values).toEqual({
      ...values,
      disciplines: ["archer", "sky-raider"],
    });
    const irregularText =
      "Call of the Deep\n\nStep: Rank + Chairsma Step\n\nAction: Yes Skill Use: No\nRequires Karma: Yes Strain: 2\nDiscipline Talent: All";
    expect(parseFirstEntry(irregularText)).toMatchObject({
      name: "Call of the Deep",
      warnings: [],
      values: { attribute: "cha", disciplines: ["all"] },
    });
  });

  test("assigns each spell the Discipline and Circle of the preceding headings", () => {
    const text = [
      "WIZARD SPELLS",
      "Circle 1 Spells",
      createSpellPage("Rime"),
      "Second Circle",
      createSpellPage("Hoar"),
      "Elementalist Spells",
      createSpellPage("Sleet"),
    ];
    expect(
      parseText(text.join("\n")).entries.map(({ name, values }) => [name, values.discipline, values.circle]),
    ).toEqual([
      ["Rime", "wizard", 1],
      ["Hoar", "wizard", 2],
      ["Sleet", "elementalist", undefined],
    ]);
  });

  test("pairs multiple attacks with their damage, and warns about an unknown label", () => {
    const { values, warnings } = parseFirstEntry(
      CREATURE_PAGE.replace(/Damage: 13 +Armor: 5/, "Damage: Armor: 5\nBite: 14\nClaws: 11").replace(
        "Full Movement: 40",
        "$&\nFlight: 90",
      ),
    );
    expect(values.attacks).toMatchObject([
      { name: "Bite", step: 10, damage: 14 },
      { name: "Claws", step: 10, damage: 11 },
    ]);
    expect(warnings).toEqual([expect.stringContaining("Flight: 90")]);
  });
});

describe("parseBookText with text copied from a PDF", () => {
  function expectChapterParsed(corruptions, random) {
    const kinds = Array.from({ length: 3 }, () => random.pickElement(Object.keys(ENTRY_GENERATORS)));
    const { text, entries } = generateChapter(kinds, corruptions, random);
    const result = parseText(text);
    const actualEntries = result.entries.map((entry) => ({ ...entry, prose: entry.text.join(" ").toLowerCase() }));
    const expectedEntries = entries.map((entry) => ({
      ...entry,
      prose: entry.prose.toLowerCase(),
      problems: [],
      warnings: [],
    }));
    expect({ ...result, entries: actualEntries }, text).toMatchObject({
      entries: expectedEntries,
      skipped: [],
      fragments: [],
      headersAndFooters: [],
    });
  }

  test.each(CORRUPTION_NAMES)("returns the expected entries with corruption %s", (corruption) => {
    for (let seed = 0; seed < 15; seed++) expectChapterParsed([corruption], createSeededRandom(seed));
  });

  test("returns the expected entries with random combinations of corruptions", () => {
    for (let seed = 0; seed < 400; seed++) {
      const random = createSeededRandom(seed);
      expectChapterParsed(
        CORRUPTION_NAMES.filter(() => random.nextBoolean(0.3)),
        random,
      );
    }
  });

  test("reports a page break inside a stat block and leaves the values unchanged", () => {
    const { entries, headersAndFooters } = parseText(
      CREATURE_PAGE.replace("Death Rating", "287\nCREATURES\n\nDeath Rating"),
    );
    expect(entries[0].values).toEqual(parseFirstEntry(CREATURE_PAGE).values);
    expect(headersAndFooters.map(({ text }) => text)).toEqual(["287", "CREATURES"]);
  });

  test("pairs a column of labels with the column of values after it", () => {
    const { values } = parseAlteredCreature(/DEX: 6.*\n.*/, "DEX:\nSTR:\nTOU:\nPER:\nWIL:\nCHA:\n6\n9\n8\n4\n5\n2");
    expect(values).toEqual(parseFirstEntry(CREATURE_PAGE).values);
  });

  test.each([
    ["without colons", (text) => text.replace(/(DEX|STR|TOU|PER|WIL|CHA):/g, "$1")],
    [
      "in Markdown",
      (text) => `## ${text.replace(/(Initiative|Armor):/g, "**$1:**")}`.replace("Mystic **", "**Mystic "),
    ],
    ["with a step as a sum", (text) => text.replace("Damage: 13", "Damage: Strength step + 4")],
    [
      "with dice and units",
      (text) => text.replace("Initiative: 7", "Initiative: 7/D12").replace("Movement: 20", "$& yards"),
    ],
    ["with bare labels", (text) => text.replace(/Number of /g, "")],
    ["with a space in a number", (text) => text.replace("3,400", "3\u202f400")],
  ])("parses a stat block %s to the same values", (_, transform) => {
    const { name, values } = parseFirstEntry(CREATURE_PAGE);
    expect(parseFirstEntry(transform(CREATURE_PAGE))).toMatchObject({ name, values, problems: [], warnings: [] });
  });

  test("removes an unknown running header that recurs with page numbers", () => {
    const { entries, headersAndFooters } = parseText(
      [11, 12].map((page) => CREATURE_PAGE.replace("Legend Points", `Delta Fauna\n${page}\n$&`)).join(""),
    );
    expect(entries.map(({ values }) => values)).toEqual(Array(2).fill(parseFirstEntry(CREATURE_PAGE).values));
    expect(headersAndFooters).toHaveLength(4);
  });

  test("does not treat the numbers of a table as page numbers", () => {
    const { entries, headersAndFooters } = parseText(
      createTalentPage("Low Note", { text: "Rank Yards\n1\n5\n2\n10\nIt hums." }),
    );
    expect(entries[0].text).toEqual(["Rank Yards 1 5 2 10 It hums."]);
    expect(headersAndFooters).toEqual([]);
  });

  test.each([
    "W IZARD S PELLS\nC IRCLE 2 S PELLS\nR IME OF THE D EEP",
    "Circle 2 Wizard\nRime of the Deep",
    "Wizard Spells: Circle 2\nRime of the Deep",
    "Wizard Spells Circle 2 Spells Rime of the\nDeep",
    "Wizard Spells Circle 2 Spells Rime\nof the Deep",
  ])("parses the headings and name in %j", (heading) => {
    expect(parseFirstEntry(createSpellPage(heading))).toMatchObject({
      name: "Rime of the Deep",
      values: { discipline: "wizard", circle: 2 },
    });
  });

  test("does not assign the spells of an unknown Discipline to the previous Discipline", () => {
    const pages = [
      "Wizard Spells\nCircle 8",
      createSpellPage("Rime"),
      "Shaman Spells\nCircle 1",
      createSpellPage("Hoar"),
    ];
    const { entries, skipped } = parseText(pages.join("\n"));
    expect(entries.map(({ values }) => values.discipline)).toEqual(["wizard", undefined]);
    expect(skipped).toMatchObject([{ text: "Shaman Spells" }]);
  });

  test.each(["Bite 13 Claws 9", "13 (Bite) 9 (Claws)", "Bite 13, 2 x Claws 9"])(
    "parses “%s” as two attacks",
    (damageText) => {
      expect(parseAlteredCreature("Damage: 13", `Damage: ${damageText}`).values.attacks).toMatchObject([
        { name: "Bite", damage: 13 },
        { name: expect.stringMatching(/^Claws/), damage: 9 },
      ]);
    },
  );

  test.each(["Archer Sky Raider", "Archer\nSky Raider"])("parses %j as two Disciplines", (disciplines) => {
    expect(parseFirstEntry(createTalentPage("Low Note", { disciplines }))).toEqual(
      parseFirstEntry(createTalentPage("Low Note")),
    );
  });

  test("does not parse a superscript footnote marker as a digit", () => {
    expect(parseAlteredCreature("Rating: 44", "Rating: 44²").values.ratings.deathRating).toBe(44);
  });
});

describe("parseBookText with formatting variants", () => {
  const PAGES = ["Wizard Spells\nCircle 2", createSpellPage("Rime"), createTalentPage("Low Note"), CREATURE_PAGE].join(
    "\n",
  );
  const parseEntries = (text) => parseText(text).entries.map((entry) => ({ ...entry, line: 0 }));

  test.each([
    ["no colons", /:/g, ""],
    ["dashes for colons", /:/g, " –"],
    ["a table's cells on lines of their own", /: | {3,}/g, "\n"],
    ["rows of dots", /: /g, ": . . . . "],
    ["quotation marks in the margin", /^/gm, "> "],
    ["bullets", /^(?=\w.*:)/gm, "- "],
    ["a space after each ligature", /ffi/g, "ﬃ "],
    ["its ligatures lost", /ffi?/g, "\ufffd"],
    ["kerned capitals", /\b[TWY](?=[aeio][a-z]{2}|es)/g, "$& "],
    ["short units", /35 yards(.*)rounds/, "35yds.$1rnds"],
    ["the buyer's name", /^(?=Effect|Requires|Death)/gm, "Ann Other (Order #1234)\n"],
    ["a page's number after a unit", /(?<=rounds\n)/, "171\n"],
    ["a wrapped heading", "Wizard Spells", "WIZARD\nSPELLS"],
    ["a Roman numeral", "Circle 2", "Circle II"],
    ["its fields in another order", /^((?:Threads|Step).*\n)(.*\n)/gm, "$2$1"],
  ])("returns the same entries for a page with %s", (_, pattern, replacement) => {
    expect(parseEntries(PAGES.replace(pattern, replacement))).toEqual(parseEntries(PAGES));
  });

  test("returns the same entries when any one colon of a talent or spell is removed", () => {
    for (const page of [createSpellPage("Rime"), createTalentPage("Low Note")].flatMap((pageText) => [
      pageText,
      pageText.replace(/\n/g, " "),
    ]))
      for (const { index } of page.matchAll(/:/g))
        expect(parseEntries(page.slice(0, index) + page.slice(index + 1)), page.slice(index)).toEqual(
          parseEntries(page),
        );
  });

  test("returns the same entries without colons, under random combinations of corruptions", () => {
    for (let seed = 0; seed < 150; seed++) {
      const random = createSeededRandom(seed);
      const corruptions = CORRUPTION_NAMES.filter((corruption) => corruption !== "glued" && random.nextBoolean(0.3));
      const { text } = generateChapter(Object.keys(ENTRY_GENERATORS), corruptions, random);
      expect(parseEntries(text.replaceAll(":", "")), text).toEqual(parseEntries(text));
    }
  });

  test("does not treat label words in prose as labels", () => {
    const prose =
      "It takes Threads 2 at Range 10. Duration matters little, and Strain 1 is paid at Dexterity 7 or less.";
    for (const page of [createSpellPage("Rime", prose), createTalentPage("Low Note", { text: prose })])
      expect(parseText(page)).toMatchObject({
        entries: [{ text: [prose], problems: [], warnings: [] }],
        fragments: [],
      });
    expect(
      parseFirstEntry(createTalentPage("Low Note").replace("Willpower Step + 1", "Dexterity - 2")).values.stepBonus,
    ).toBe(-2);
  });

  test.each(["Area of Effect: 5 yards", "Components: A boot", "Grimoire of the Age"])(
    "moves the line “%s” from a spell's fields to its text",
    (line) => {
      const { values, text } = parseFirstEntry(createSpellPage("Rime").replace("Effect", `${line}\nEffect`));
      expect([values, text[0]]).toEqual([parseFirstEntry(createSpellPage("Rime")).values, line]);
    },
  );

  test.each([
    ["Sleet\nCircle 3", "wizard", 3],
    ["Cirlce 3 Spells", "wizard", 3],
    ["CIRCLE3", "wizard", 3],
    ["It ends any spell of\nCircle 3\nor lower.", "wizard", 2],
    ["The cost rises:\nCircle 1 5\nCircle 3 8", "wizard", 2],
    ["It is not for those of\nCircle 5\nAnd so they say.", "wizard", 2],
    ["It glows (see p. 12)", "wizard", 2],
    ["172 Elementalist Spells\nCircle 1", "elementalist", 1],
    ["Elementalist Spell Descriptions\nCircle 1", "elementalist", 1],
    ["THE ELEMENTS\nThey are five.\nCircle 1", undefined, 1],
  ])(
    "after a Second Circle spell and %j, assigns the next spell to %s Circle %i",
    (interveningText, discipline, circle) => {
      const { name, values } = parseText(
        ["Wizard Spells\nCircle 2", createSpellPage("Rime"), interveningText, createSpellPage("Hoar")].join("\n"),
      ).entries[1];
      expect([name, values.discipline, values.circle]).toEqual(["Hoar", discipline, circle]);
    },
  );

  test("continues a Discipline list after a parenthetical", () => {
    const { values } = parseFirstEntry(
      createTalentPage("Low Note", { disciplines: "Archer (Circle 2), Thief (Circle 5)" }),
    );
    expect(values.disciplines).toEqual(["archer", "thief"]);
  });

  test("does not treat the step of the last power as a page number", () => {
    const { values } = parseAlteredCreature("Legend Points", "Powers: Burrow 8, Tremor Sense\n12\nLegend Points");
    expect(values.powers.at(-1)).toMatchObject({ name: "Tremor Sense", step: 12 });
  });

  test.each([
    ["SILT\nCREEPER", "Silt Creeper", 1],
    ["Great Silt\nCreeper", "Great Silt Creeper", 1],
    ["Creeper\nof the Silt", "Creeper of the Silt", 0],
    ["Ull, Lord of\nthe Silt", "Ull, Lord of the Silt", 0],
    ["Creature Descriptions\nSilt Creeper", "Silt Creeper", 0],
    ["DELTA FAUNA\nSilt Creeper", "Silt Creeper", 0],
    ["S\nSILT CREEPER", "Silt Creeper", 0],
    ["sILT cREEPER", "Silt Creeper", 0],
  ])(
    "parses the name in %j as %s, with a warning only if the first line could be a heading",
    (heading, name, warningCount) => {
      const { entries } = parseText(CREATURE_PAGE + CREATURE_PAGE.replace("SILT CREEPER", heading));
      expect([entries[1].name, entries[1].warnings.length]).toEqual([name, warningCount]);
    },
  );
});

describe("parseBookText with a blank last field", () => {
  const parseBlankDifficulty = (followingText) =>
    parseFirstEntry(createSpellPage("Rime", "").replace(" Target's Spell Defense\n", followingText));

  test.each([
    "\n3 darts fly.",
    "\n3 Wounds close.",
    "\n\n3 Wounds close.",
    "\n10-foot flames rise.",
    "\nNo one sees it.",
    "\nSpell Defense rises by 3.",
    " 3 darts fly.",
  ])("takes no value from the following text %j", (prose) => {
    const { values, warnings, text } = parseBlankDifficulty(prose);
    expect([values.against, values.castingDifficulty]).toEqual([undefined, undefined]);
    expect([warnings, text]).toEqual([["Casting Difficulty is blank."], [prose.trim()]]);
  });

  test("takes no Discipline from a talent's description", () => {
    const { values, text } = parseFirstEntry(
      createTalentPage("Low Note", { disciplines: "", text: "All beasts fear it." }),
    );
    expect([values.disciplines, text]).toEqual([undefined, ["All beasts fear it."]]);
  });

  test("takes a single number on the next line, and reports a problem for two numbers", () => {
    expect(parseBlankDifficulty("\n6\n3 darts fly.")).toMatchObject({
      values: { castingDifficulty: 6 },
      text: ["3 darts fly."],
    });
    for (const numbers of [" 171 6", "\n171\n6", "\n171\nSPELL MAGIC\n6"])
      expect(parseBlankDifficulty(`${numbers}\nDarts fly.`).problems).toEqual([expect.stringContaining("“171 6”")]);
  });
});

describe("parseBookText with ambiguous input", () => {
  test.each([
    ["3,400", "3.400", /Legend worth.*“3\.400”/],
    ["3,400", "3,\n400", /Legend worth.*“3, 400”/],
    ["Damage: 13", "Damage: 1 3", /Damage.*“1 3”/],
    ["Armor: 5", "Armor: -5", /Armor.*“-5”/],
    ["Armor: 5", "Armor: 5 Armor: 6", /given twice, as “5” and “6”/],
    ["Death Rating: 44", "", /lacks Death Rating/],
    ["TOU: 8", "TOU: B", /Toughness: “B” is not a number/],
    ["SILT CREEPER", "", /no name/],
    [/Attack: 10(.*\s+)Damage: 13/, "Attack: 10, 9$1Damage: 13, 12, 8", /which damage \(13, 12, 8\)/],
  ])("reports a specific problem when %s is replaced by “%s”", (pattern, replacement, message) => {
    expect(parseAlteredCreature(pattern, replacement).problems).toEqual([expect.stringMatching(message)]);
  });

  test("warns about an unparsable value, preserves it in the text and omits the field", () => {
    const { values, warnings, text } = parseFirstEntry(
      createSpellPage("Rime").replace("Willforce + 7", "Willforce + 1D6"),
    );
    expect(values).not.toHaveProperty("effect");
    expect(warnings).toEqual([expect.stringContaining("“Willforce + 1D6” was not understood")]);
    expect(text).toContain("Effect: Willforce + 1D6");
  });

  test.each(["Willforce x 2", "Willforce + l0", "Willforce + S", "Willforce 2", "Willforce +"])(
    "does not parse “%s” as a step formula",
    (effect) => {
      const { values, warnings } = parseFirstEntry(createSpellPage("Rime").replace("Willforce + 7", effect));
      expect(values).not.toHaveProperty("effect");
      expect(warnings).toEqual([expect.stringContaining(effect)]);
    },
  );

  test.each([
    [createSpellPage("Rime"), "Target's Spell Defense", "6 or Target's Spell Defense"],
    [createSpellPage("Rime"), "Target's Spell Defense", "Target's Spell Defense or 6"],
    [createSpellPage("Rime"), "Target's Spell Defense", "Target's Spell Defense + 2"],
    [createSpellPage("Rime"), "Target's Spell Defense", "Caster's Spell Defense"],
    [createSpellPage("Rime"), "Target's Spell Defense", "4-6"],
    [
      createSpellPage("Rime"),
      "Target's Spell Defense",
      "6 or the Spell Defense of the largest creature that stands in the area",
    ],
    [createSpellPage("Rime"), "35 yards", "3 5 yards"],
    [CREATURE_PAGE, "3,400", "3.4k"],
    [createTalentPage("Low Note"), "Archer, Sky Raider", "All except Archer"],
    [createTalentPage("Low Note"), "Archer, Sky Raider", "Archer only"],
    [CREATURE_PAGE, "13", "Bite 13 + 2"],
  ])("warns about words that qualify a value (%#)", (page, pattern, replacement) => {
    expect(parseFirstEntry(page.replace(pattern, replacement)).warnings).toEqual([
      expect.stringContaining(`“${replacement}”`),
    ]);
  });

  test("preserves a stray word inserted at any position", () => {
    for (const page of [CREATURE_PAGE, createTalentPage("Low Note"), createSpellPage("Rime")]) {
      for (const { index } of `${page} `.matchAll(/\s+/g)) {
        const text = `${page.slice(0, index)} zqxzqx${page.slice(index)}`;
        expect(JSON.stringify(parseText(text)), text).toMatch(/zqxzqx/i);
      }
    }
  });

  test("never throws or returns NaN for randomly edited tokens", async () => {
    const tokens = [CREATURE_PAGE, createTalentPage("Low Note"), createSpellPage("Rime")]
      .join("")
      .split(/(?<=\s)(?=\S)/);
    const edits = fc.array(
      fc.tuple(fc.nat(tokens.length), fc.nat(4), fc.oneof(fc.constantFrom(...tokens), fc.string())),
    );
    const expectNoNaN = (editList) => {
      const mutatedTokens = editList.reduce(
        (currentTokens, [index, deleteCount, insertedToken]) =>
          currentTokens.toSpliced(index, deleteCount, insertedToken),
        tokens,
      );
      JSON.stringify(parseText(mutatedTokens.join("")), (_, value) => (expect(value).not.toBeNaN(), value));
    };
    await fc.assert(fc.property(edits, expectNoNaN), { seed: 7, numRuns: 200 });
  });
});

test("parseBookText accepts 2 MB and rejects one byte more", () => {
  const text = CREATURE_PAGE.padEnd(2 * 1024 * 1024);
  expect(parseText(text).entries).toHaveLength(1);
  for (const oversizedText of [`${text} `, `é${text.slice(1)}`])
    expect(() => parseText(oversizedText)).toThrow("more than 2 MB");
});

test("formatParagraphsAsHtml escapes HTML, inline rolls, content links, templates and URLs", () => {
  const rawInput = '<img src=x onerror="x()"> [[1d6]] [[/step 8]] @UUID[Actor.a]{b} {{x}} https://a.example &amp;';
  const html = formatParagraphsAsHtml([rawInput]);
  expect(html.slice(3, -4)).not.toMatch(/<|\[\[|@\w|\{\{|:\/\//);
  expect(html.replaceAll("\u2060", "")).toContain(
    "[[1d6]] [[/step 8]] @UUID[Actor.a]{b} {{x}} https://a.example &amp;amp;",
  );
});
