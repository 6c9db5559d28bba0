import { SITUATIONAL_TALENT_IDS } from "../../src/forecast/tactics.ts";
import { createAdept, getPackSource, createCreature, createItem } from "./actors.ts";

/** Builds forecast encounters from the real pack sources. */

export const toCombatantConfig = ({ snapshot, derive }, overrides = {}) => ({
  snapshot,
  derive,
  attacks: 1,
  excludedIds: SITUATIONAL_TALENT_IDS,
  ...overrides,
});

export const createCreatureConfig = (id, options) =>
  toCombatantConfig(createCreature(id, options), { attacks: getPackSource("creature", id).system.attackCount ?? 1 });

export const createEncounter = (party, opponents, overrides = {}) => ({
  sides: [party, opponents],
  fights: 100,
  seed: 1,
  karma: true,
  focus: false,
  now: 0,
  ...overrides,
});

/** Creates a magician with `spell` attuned to a Spell Matrix. */
export function createMagician(discipline, spell, { items = [], ...overrides } = {}) {
  const matrix = createItem("talent", "spell-matrix", { rank: 8 });
  const actor = createAdept({
    name: discipline,
    discipline,
    circle: 8,
    attributes: { per: 17, wil: 16 },
    talents: { spellcasting: 3, "thread-weaving": 3 },
    items: [matrix, spell, ...items],
    ...overrides,
  });
  actor.commitIntents([{ kind: "magic", step: { what: "attune", spell: spell.contentId, matrix: matrix.id } }]);
  return actor;
}

/**
 * Returns combatant configs for five adepts (four of Third Circle, and a magician) that together cover every forecast
 * tactic.
 */
export function createAdeptParty() {
  const createMartialAdept = (discipline, race, talents, items) =>
    createAdept({
      name: discipline,
      discipline,
      race,
      circle: 3,
      attributes: { dex: 16, str: 15, tou: 14 },
      talents: { durability: 2, "avoid-blow": 3, ...talents },
      items,
      karma: 10,
    });
  const swordAndArmor = ["weapon broadsword", "armor hardened-leather"];
  return [
    createMartialAdept("swordmaster", "tskrang", { "melee-weapons": 4, riposte: 3, "wound-balance": 2 }, swordAndArmor),
    createMartialAdept("warrior", "dwarf", { "melee-weapons": 4 }, ["weapon battle-axe", "armor ring-mail"]),
    createMartialAdept("sky-raider", "troll", { "melee-weapons": 4, "crushing-blow": 2 }, swordAndArmor),
    createMartialAdept("archer", "elf", { "missile-weapons": 4 }, [
      "weapon longbow",
      "gear 20-longbow-arrows",
      "weapon dagger",
    ]),
    createMagician("elementalist", createItem("spell", "earth-darts"), { karma: 10 }),
  ].map((actor) => toCombatantConfig(actor));
}

/** Returns combatant configs for eight creatures. */
export const createCreatureGroup = () => [
  ...Array(7).fill(createCreatureConfig("bog-gob")),
  createCreatureConfig("espagra"),
];
