/** Generates random entries in the rulebook's layouts, and corrupts the text as copying from a PDF does. */

export const DISCIPLINE_IDS = ["archer", "beastmaster", "elementalist", "sky-raider", "thief", "warrior", "wizard"];
const ATTRIBUTE_NAMES = {
  dex: "Dexterity",
  str: "Strength",
  tou: "Toughness",
  per: "Perception",
  wil: "Willpower",
  cha: "Charisma",
};
const NAME_PREFIXES = ["Fen", "Griffin", "Salt", "Moonlit", "Double", "Fickle", "Iron", "Spell", "Wound"];
const NAME_SUFFIXES = ["Stalker", "Attack", "Step", "Flurry", "Armor", "Sifter", "Circle", "Strike"];
const SENTENCES = [
  "It drifts over flooded fields, and finishes off whatever flounders there.",
  "The difficulty rises by 2 for every further target within 10 yards.",
  "Physical Armor protects against this damage, but a shield does not.",
  "Each use takes an action, and the effect lasts for 3 rounds.",
];

export function createSeededRandom(seed) {
  let state = Math.imul(seed + 1, 2654435761);
  const nextFloat = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const nextInteger = (min, max) => min + Math.floor(nextFloat() * (max - min + 1));
  return {
    nextInteger,
    nextBoolean: (probability) => nextFloat() < probability,
    pickElement: (list) => list[nextInteger(0, list.length - 1)],
  };
}

const formatTitle = (id) => id.replace("-", " ").replace(/\b\w/g, (letter) => letter.toUpperCase());

// Each generator returns the expected `values` and rows of cells. A cell is `[labels, value]`, where `labels[0]` is the
// rulebook's spelling.

function generateCreature({ nextInteger, nextBoolean, pickElement }) {
  const pickValueOrNull = (value) => (nextBoolean(0.2) ? null : value);
  const createCell = (labels, value) => [
    labels.split("|"),
    value === null ? pickElement(["NA", "Immune", "N/A"]) : value.toLocaleString("en"),
  ];
  const steps = Object.fromEntries(Object.keys(ATTRIBUTE_NAMES).map((name) => [name, nextInteger(1, 30)]));
  const [initiative, attackCount, step, damage, legendAward] = [30, 6, 30, 40, 250_000].map((max) =>
    nextInteger(1, max),
  );
  const [spellCount, spellcasting, knockdown] = [4, 30, 30].map((max) => pickValueOrNull(nextInteger(1, max)));
  const ratings = {
    physicalDefense: nextInteger(2, 30),
    spellDefense: nextInteger(2, 30),
    socialDefense: pickValueOrNull(nextInteger(2, 30)),
    physicalArmor: nextInteger(0, 20),
    mysticArmor: nextInteger(0, 20),
    recoveryTests: pickValueOrNull(nextInteger(0, 9)),
    deathRating: nextInteger(5, 300),
    woundThreshold: pickValueOrNull(nextInteger(3, 30)),
    unconsciousness: pickValueOrNull(nextInteger(5, 250)),
    combatMove: nextInteger(5, 600),
    fullMove: nextInteger(10, 1200),
  };
  const stepCells = Object.entries(steps).map(([name, value]) =>
    createCell(`${name.toUpperCase()}|${ATTRIBUTE_NAMES[name]}`, value),
  );
  return {
    values: {
      steps,
      ratings,
      initiative,
      attackCount,
      legendAward,
      spellCount,
      spellcasting,
      knockdown,
      attacks: [{ step, damage }],
    },
    opening: [stepCells.slice(0, 3), stepCells.slice(3)],
    rows: [
      [
        createCell("Initiative|Init.", initiative),
        createCell("Physical Defense|Phys Def|Phys. Defence", ratings.physicalDefense),
      ],
      [
        createCell("Number of Attacks|# of Attacks|No. of Attacks", attackCount),
        createCell("Spell Defense|Spell Def.", ratings.spellDefense),
      ],
      [createCell("Attack|Att.", step), createCell("Social Defense|Soc Def", ratings.socialDefense)],
      [createCell("Damage|Dmg", damage), createCell("Armor|Armour", ratings.physicalArmor)],
      [createCell("Number of Spells|# of Spells", spellCount), createCell("Mystic Armor|Mystic", ratings.mysticArmor)],
      [createCell("Spellcasting", spellcasting), createCell("Knockdown", knockdown)],
      [createCell("Effect", "NA"), createCell("Recovery Tests|Rec. Tests", ratings.recoveryTests)],
      [
        createCell("Death Rating|Death", ratings.deathRating),
        createCell("Combat Movement|Combat Move", ratings.combatMove),
      ],
      [
        createCell("Wound Threshold|Wound Thresh.", ratings.woundThreshold),
        createCell("Full Movement|Full Move", ratings.fullMove),
      ],
      [createCell("Unconsciousness Rating|Uncon. Rating", ratings.unconsciousness)],
    ],
    closing: [
      [createCell("Legend Points|Legend Pts", legendAward)],
      [createCell("Equipment", "None")],
      [createCell("Loot", "None")],
    ],
  };
}

function generateTalent({ nextInteger, nextBoolean, pickElement }) {
  const values = {
    attribute: pickElement(Object.keys(ATTRIBUTE_NAMES)),
    stepBonus: nextInteger(0, 3),
    action: pickElement(["yes", "no", "na"]),
    skillUse: pickElement(["yes", "no"]),
    requiresKarma: nextBoolean(0.5),
    strain: nextInteger(0, 3),
    disciplines: DISCIPLINE_IDS.filter(() => nextBoolean(0.2)),
  };
  const formula = `Rank + ${ATTRIBUTE_NAMES[values.attribute]} Step${values.stepBonus ? ` + ${values.stepBonus}` : ""}`;
  return {
    values,
    opening: [[[["Step Number", "Step"], formula]]],
    rows: [
      [
        [["Action"], values.action === "na" ? "NA" : formatTitle(values.action)],
        [["Skill Use"], formatTitle(values.skillUse)],
      ],
      [
        [["Requires Karma", "Req. Karma"], values.requiresKarma ? "Yes" : "No"],
        [["Strain"], String(values.strain || "None")],
      ],
    ],
    closing: [
      [[["Discipline Talent Use", "Discipline Talent"], values.disciplines.map(formatTitle).join(", ") || "None"]],
    ],
  };
}

function generateSpell({ nextInteger, nextBoolean, pickElement }) {
  const [threads, bonus] = [nextInteger(0, 4), nextInteger(1, 12)];
  const castingDifficulty = nextBoolean(0.3) ? nextInteger(2, 12) : null;
  const values = {
    threads,
    weaving: threads ? nextInteger(5, 15) : null,
    reattunement: nextInteger(7, 25),
    range: pickElement(["touch", "self", "40 yards"]),
    duration: pickElement(["1 round", "rank + 5 minutes", "rank hours"]),
    effect: { base: "willforce", bonus },
    against: castingDifficulty ? "difficulty" : "spellDefense",
    castingDifficulty,
  };
  return {
    values,
    opening: [],
    rows: [
      [
        [["Threads"], String(threads || "None")],
        [["Weaving Difficulty", "Weaving Diff."], `${values.weaving ?? "NA"}/${values.reattunement}`],
      ],
      [
        [["Range"], formatTitle(values.range)],
        [["Duration", "Dur."], values.duration],
      ],
    ],
    closing: [
      [[["Effect"], `Willforce + ${bonus}`]],
      [[["Casting Difficulty", "Cast. Diff."], String(castingDifficulty ?? "Target's Spell Defense")]],
    ],
  };
}

export const ENTRY_GENERATORS = { creature: generateCreature, talent: generateTalent, spell: generateSpell };

/** Introduces one typo into the first word of `label` that has 7 or more letters, after its first two letters. */
function insertTypo(label, { nextInteger, pickElement }) {
  return label.replace(/[a-z]{7,}/i, (word) => {
    const index = nextInteger(2, word.length - 2);
    return (
      word.slice(0, index) +
      pickElement([word[index + 1], word[index + 1] + word[index], word[index].repeat(2) + word[index + 1]]) +
      word.slice(index + 2)
    );
  });
}

const wrapText = (text, width) =>
  text.replace(new RegExp(String.raw`(.{1,${width}})(?: |$)`, "gm"), "$1\n").replaceAll("\n\n", "\n");

/** Corruptions of the whole text, applied in this order. */
const TEXT_CORRUPTIONS = {
  runTogether: (text) => text.replace(/\s+/g, " "),
  wrapped: (text, { nextInteger }) => wrapText(text, nextInteger(35, 70)),
  hyphenated: (text, { nextBoolean }) =>
    text.replace(/\b[A-Za-z][a-z]{7,}/g, (word) =>
      nextBoolean(0.2) ? `${word.slice(0, 4)}-\n${word.slice(4)}` : word,
    ),
  recased: (text, { nextBoolean }) => (nextBoolean(0.5) ? text.toUpperCase() : text.toLowerCase()),
  ligatures: (text) =>
    text.replaceAll("ffi", "ﬃ").replaceAll("ff", "ﬀ").replaceAll("fi", "ﬁ").replaceAll("fl", "ﬂ").replaceAll("'", "’"),
  oddSpaces: (text, { pickElement }) =>
    text.replace(/ /g, () => pickElement([" ", " ", "\u00a0", "\t", "\u2009", "  ", " \u200b"])),
  windows: (text) => `\ufeff${text.replaceAll("\n", " \r\n")}`,
};
export const CORRUPTION_NAMES = ["columns", "abbreviated", "misspelt", "glued", ...Object.keys(TEXT_CORRUPTIONS)];

/**
 * Generates one entry for each of `kinds` and applies `corruptions`. Returns the `text` and the expected parsed
 * `entries`.
 */
export function generateChapter(kinds, corruptions, random) {
  const { nextBoolean, pickElement } = random;
  const hasCorruption = (corruption) => corruptions.includes(corruption);
  const formatCell = ([labels, value]) => {
    const label = hasCorruption("abbreviated") ? pickElement(labels) : labels[0];
    return `${hasCorruption("misspelt") && nextBoolean(0.3) ? insertTypo(label, random) : label}: ${value}`;
  };
  const entries = [];
  const pages = kinds.map((kind) => {
    const { values, opening, rows, closing } = ENTRY_GENERATORS[kind](random);
    const [name, prose] = [
      `${pickElement(NAME_PREFIXES)} ${pickElement(NAME_SUFFIXES)}`,
      `${pickElement(SENTENCES)} ${pickElement(SENTENCES)}`,
    ];
    entries.push({ kind, name, values, prose });
    const body = hasCorruption("columns")
      ? [0, 1].flatMap((column) => rows.flatMap((row) => (row[column] ? [[row[column]]] : [])))
      : rows;
    const lines = [...opening, ...body, ...closing].map((row) =>
      row.map(formatCell).join(hasCorruption("glued") ? "" : "   "),
    );
    return (kind === "creature" ? [name, "Attributes", ...lines, "Commentary", prose] : [name, ...lines, prose]).join(
      "\n",
    );
  });
  const text = Object.entries(TEXT_CORRUPTIONS).reduce(
    (currentText, [corruption, corruptText]) =>
      hasCorruption(corruption) ? corruptText(currentText, random) : currentText,
    pages.join("\n\n"),
  );
  return { text, entries };
}
