/** The three layouts that can be imported: each field, the shape of its value, and the spellings of its label. */

export const ENTRY_KINDS = ["creature", "talent", "spell"] as const;
export type ImportEntryKind = (typeof ENTRY_KINDS)[number];

/** "figure" is a scalar (one number or word), "line" is a phrase, and "list" may span several lines. */
export type ValueShape = "figure" | "line" | "list" | "disciplines" | "difficulty";

const defineField = (shape: ValueShape, spellings: string) => ({ shape, spellings: spellings.split(", ") });
const defineScalarField = (spellings: string) => defineField("figure", spellings);
const getCountSpellings = (noun: string) =>
  ["number of", "no of", "# of", "number", "#"].map((prefix) => `${prefix} ${noun}`).join(", ");

/** The first field of each layout is the one that opens an entry. */
export const LAYOUTS = {
  creature: {
    dex: defineScalarField("dex, dexterity"),
    str: defineScalarField("str, strength"),
    tou: defineScalarField("tou, toughness"),
    per: defineScalarField("per, perception"),
    wil: defineScalarField("wil, willpower"),
    cha: defineScalarField("cha, charisma"),
    initiative: defineScalarField("initiative, initiative step"),
    attack: defineField("line", "attack, attack step, atk"),
    attackCount: defineScalarField(`${getCountSpellings("attacks")}, attacks, actions`),
    damage: defineField("line", "damage, damage step, dmg"),
    spellCount: defineScalarField(getCountSpellings("spells")),
    spellcasting: defineScalarField("spellcasting, spell casting, spellcasting step"),
    effect: defineField("line", "effect, effect step"),
    physicalDefense: defineScalarField("physical defense, physical defence, physical, pd"),
    spellDefense: defineScalarField("spell defense, spell defence, spell, sp defense"),
    socialDefense: defineScalarField("social defense, social defence, social"),
    physicalArmor: defineScalarField("armor, armour, physical armor, physical armour, pa"),
    mysticArmor: defineScalarField("mystic armor, mystic armour, mystical armor, mystic, ma"),
    knockdown: defineScalarField("knockdown, knockdown step, kd"),
    recoveryTests: defineScalarField(
      "recovery tests, recovery, recoveries, recovery tests per day, recovery tests day",
    ),
    deathRating: defineScalarField("death rating, death, dr"),
    woundThreshold: defineScalarField("wound threshold, wound, wt"),
    unconsciousness: defineScalarField("unconsciousness rating, unconsciousness, unconsciousness threshold, ur"),
    combatMove: defineScalarField("combat movement, combat mvmt"),
    fullMove: defineScalarField("full movement, full mvmt"),
    karmaMax: defineScalarField("karma points, karma pts, karma, maximum karma"),
    karmaStep: defineScalarField("karma step, karma steps"),
    legendAward: defineScalarField("legend points, legend pts, legend, legend award, legend point award, lp"),
    powers: defineField("list", "powers, special powers"),
    spells: defineField("list", "spells"),
    equipment: defineField("list", "equipment"),
    loot: defineField("list", "loot, treasure"),
  },
  talent: {
    step: defineField("line", "step, step number, step no, step #"),
    action: defineScalarField("action"),
    skillUse: defineScalarField("skill use, skill"),
    requiresKarma: defineScalarField("requires karma, karma required, require karma, karma"),
    strain: defineScalarField("strain"),
    disciplines: defineField("disciplines", "discipline talent use, discipline talent, discipline talents, discipline"),
  },
  spell: {
    threads: defineScalarField(`threads, ${getCountSpellings("threads")}`),
    weaving: defineScalarField("weaving difficulty, weave difficulty, weaving"),
    range: defineField("line", "range"),
    duration: defineField("line", "duration"),
    effect: defineField("line", "effect"),
    casting: defineField("difficulty", "casting difficulty, casting"),
    circle: defineScalarField("circle"),
    discipline: defineField("disciplines", "discipline"),
  },
};

export const OPENING_FIELDS: readonly string[] = ENTRY_KINDS.map((kind) => Object.keys(LAYOUTS[kind])[0] ?? "");
/** Fields that may appear between an entry's name and its opening field. */
export const PREFIX_FIELDS: readonly string[] = ["circle", "discipline"];
/** Fields that a creature may have several times. */
export const REPEATABLE_FIELDS: readonly string[] = ["attack", "damage", "effect"];

export const getValueShape = (kind: ImportEntryKind, fieldName: string): ValueShape =>
  (LAYOUTS[kind] as Partial<Record<string, { shape: ValueShape }>>)[fieldName]?.shape ?? "line";
