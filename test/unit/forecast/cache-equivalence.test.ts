import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isAllowed } from "../../../src/core/action-error.ts";
import { Forecast } from "../../../src/forecast/forecast.ts";
import { isSimpleDamageSpell } from "../../../src/forecast/tactics.ts";
import { COMBAT_OPTIONS, STATUSES } from "../../../src/rules/constants.ts";
import { prepareCastingTest } from "../../../src/rules/magic/casting.ts";
import { prepareEffectTest } from "../../../src/rules/magic/effect-test.ts";
import { hasSecondRoll } from "../../../src/rules/checks/test-data.ts";
import { catalog, createAdept, createCreature, createItem, packSources } from "../../support/actors.ts";
import { createEncounter, createMagician, toCombatantConfig } from "../../support/encounters.ts";
import { TestScenario } from "../../support/test-scenario.ts";

/**
 * The forecast's cache keys list the fields that the rules read. If a rule reads a field that a key omits, a cached
 * fight diverges from an uncached one. This property deals every pack entry into some encounter and compares the two.
 */

const ENCOUNTER_COUNT = 32;
const FIGHTS_PER_ENCOUNTER = 6;
const SUCCESSFUL_TOTAL = 14;

const getIds = (type, predicate = () => true) =>
  catalog.filter((item) => item.type === type && predicate(item)).map(({ contentId }) => contentId);

const DECKS = {
  ...Object.fromEntries([...new Set(catalog.map(({ type }) => type))].map((type) => [type, getIds(type)])),
  creature: packSources.filter(({ type }) => type === "creature").map(({ id }) => id),
  damageSpell: getIds("spell", isSimpleDamageSpell),
  option: COMBAT_OPTIONS,
  status: STATUSES.filter((status) => !/dead|unconscious/.test(status)),
};

const shuffledDecksArbitrary = fc.record(
  Object.fromEntries(
    Object.entries(DECKS).map(([name, ids]) => [name, fc.shuffledSubarray([...ids], { minLength: ids.length })]),
  ),
);

/** Returns hand `index` of `handCount`. The hands cover `deck`, and a short deck repeats. */
const getHand = (deck, index, handCount = ENCOUNTER_COUNT) =>
  deck.length < handCount ? [deck[index % deck.length]] : deck.filter((_, position) => position % handCount === index);

/** Uses each talent and casts each spell at `target`, so that the fight starts with their timed effects. */
function applyTimedEffects(actor, target, talentIds, spellIds) {
  const scenario = new TestScenario();
  const applyToBoth = (testData, firstTest) => {
    for (const recipient of [actor, target]) isAllowed(() => scenario.applyResult(testData, recipient, firstTest));
  };
  for (const id of talentIds)
    isAllowed(() => applyToBoth(scenario.useAbility(actor, id, SUCCESSFUL_TOTAL, { targets: [target], asked: 2 })));
  for (const id of spellIds) {
    const spell = createItem("spell", id, { threads: 0 });
    const caster = createAdept({ discipline: spell.data.discipline, talents: { spellcasting: 3 }, items: [spell] });
    isAllowed(() => {
      const prepared = prepareCastingTest(caster.snapshot, id, "raw", { figure: 6 }, [actor.snapshot]);
      const casting = scenario.rollTest(caster, prepared, SUCCESSFUL_TOTAL);
      scenario.applyResult(casting, actor);
      if (!hasSecondRoll(casting)) return;
      const effect = scenario.rollTest(caster, prepareEffectTest(caster.snapshot, casting, [actor.snapshot]), 3);
      scenario.applyResult(effect, actor, casting);
    });
  }
  // The effects matter here, not the damage that came with them.
  for (const recipient of [actor, target]) recipient.commitIntents([{ kind: "set", counter: "damage", value: 0 }]);
}

function createSides(decks, index) {
  const deal = (name) => getHand(decks[name], index);
  const talentIds = deal("talent");
  const options = {
    race: deal("race")[0],
    attributes: { dex: 15, str: 17, tou: 15, per: 17, wil: 15 },
    talents: {
      "melee-weapons": 3,
      "missile-weapons": 3,
      "avoid-blow": 2,
      spellcasting: 5,
      "thread-weaving": 5,
      ...Object.fromEntries(talentIds.map((id) => [id, { rank: 3, switched: index % 2 ? "on" : "karma" }])),
    },
    skills: Object.fromEntries(deal("skill").map((id) => [id, 2])),
    karma: 12,
  };
  const equipment = ["weapon", "armor", "shield", "gear", "grimoire", "threadItem"].flatMap((type) =>
    deal(type).map((id) => createItem(type, id, { equipped: true, quantity: 2, rank: 3 })),
  );
  const fighter = createAdept({
    ...options,
    name: "Fighter",
    discipline: deal("discipline")[0],
    circle: 8,
    items: equipment,
    options: { [deal("option")[0]]: 1 },
  });
  const spells = deal("damageSpell").map((id) => createItem("spell", id));
  const magicians = spells.map((spell) =>
    createMagician(spell.data.discipline, spell, { ...options, name: spell.name, karma: index % 4 }),
  );
  const [creatureId] = deal("creature");
  const creatures = [createCreature(creatureId, { statuses: deal("status") }), createCreature(creatureId)];
  applyTimedEffects(fighter, creatures[1], talentIds, deal("spell"));
  const [fighterConfig, ...otherConfigs] = [fighter, ...magicians].map((actor) =>
    toCombatantConfig(actor, { excludedIds: [], attacks: actor === fighter ? 1 : 0 }),
  );
  const creatureConfigs = creatures.map((creature) => toCombatantConfig(creature, { attacks: 1 + (index % 2) }));
  return [[fighterConfig, ...otherConfigs], creatureConfigs];
}

/** Returns every combatant's state after each round. */
function traceRounds(sides, seed, cacheCapacity) {
  const forecast = new Forecast(createEncounter(...sides, { seed, focus: seed % 2 === 0 }), { cacheCapacity });
  const trace = [];
  while (forecast.played < FIGHTS_PER_ENCOUNTER) {
    forecast.simulateRound();
    trace.push(
      JSON.stringify(
        forecast.combatants.map(({ snapshot: { play, statuses, effects }, testCount }) => [
          play,
          statuses,
          effects.map(({ timed }) => timed),
          testCount,
        ]),
      ),
    );
  }
  return trace;
}

test("cached and uncached fights are identical for all pack content", { timeout: 180_000 }, async () => {
  expect(Object.values(DECKS).flat().length).toBeGreaterThan(packSources.length);
  const expectEqualTraces = (decks, seed) => {
    let effectCount = 0;
    for (let index = 0; index < ENCOUNTER_COUNT; index++) {
      const sides = createSides(decks, index);
      effectCount += sides.flat().flatMap(({ snapshot }) => snapshot.effects.filter(({ timed }) => timed)).length;
      expect(traceRounds(sides, seed + index), `encounter ${index}`).toEqual(traceRounds(sides, seed + index, 0));
    }
    expect(effectCount).toBeGreaterThan(2 * ENCOUNTER_COUNT);
  };
  await fc.assert(fc.property(shuffledDecksArbitrary, fc.nat(1000), expectEqualTraces), {
    seed: Number(process.env.SEED ?? 3),
    numRuns: 1,
    endOnFailure: true,
  });
});
