import { expect, test } from "vitest";
import { getRequiredCondition } from "../../../src/rules/automation/rule.ts";
import { planAttackTest, findWeaponForAbility } from "../../../src/rules/combat/attack.ts";
import { planInitiativeTest, planKnockdownTest } from "../../../src/rules/combat/automatic-tests.ts";
import { canHit } from "../../../src/rules/combat/damage.ts";
import { planRecoveryTest, withHealing } from "../../../src/rules/combat/healing.ts";
import { planReactionTest, getAvailableReactions } from "../../../src/rules/combat/reactions.ts";
import { prepareCastingTest } from "../../../src/rules/magic/casting.ts";
import { prepareEffectTest } from "../../../src/rules/magic/effect-test.ts";
import { isPassive, findAbilityRule } from "../../../src/rules/checks/plan.ts";
import { isCostRule } from "../../../src/rules/checks/result-rules.ts";
import { isTargeted } from "../../../src/rules/checks/targets.ts";
import { createAdept, createItem, getRoundTime, packSources } from "../../support/actors.ts";
import { TestScenario } from "../../support/test-scenario.ts";

/**
 * Uses every talent, skill and spell in the packs through each action that its cards offer, at three totals, and undoes
 * it.
 */

const GEAR = ["weapon broadsword", "weapon dagger", "weapon shortbow", "gear 20-shortbow-arrows"];
const INJURED_STATE = { damage: 9, wounds: 1, recoveries: 1 };
const STURDY_ATTRIBUTES = { str: 16, tou: 18 };
/** A failure, an Average success and an Extraordinary success against the opponent's Defenses, which are all 6. */
const TEST_TOTALS = [2, 7, 40];

const createOpponent = () =>
  createAdept({ name: "Foe", attributes: STURDY_ATTRIBUTES, talents: { taunt: 1 }, items: GEAR, play: INJURED_STATE });
const getRuleConditions = ({ rules }) => rules.flatMap((rule) => getRequiredCondition(rule) || []);
const prepareAttack = (actor, weapon, ability, target) => ({
  plan: planAttackTest(actor.snapshot, weapon, ability, { target: target.snapshot }),
  choices: { targets: [target.snapshot] },
});

function applyFollowUps(scenario, testData, opponent, total, firstTest) {
  scenario.applyResult(testData, opponent, firstTest);
  for (const outcome of ["resist", "oppose"])
    scenario.rollResistance(testData, opponent, total, { outcome, first: firstTest });
  scenario.receiveEffects(testData, opponent);
}

/**
 * The roles that an ability can have in other tests. Each method returns the test that used `ability`, or a falsy value
 * if the role does not apply.
 */
const ABILITY_USAGES = {
  attack(scenario, character, opponent, ability, total) {
    const weapon = findWeaponForAbility(character.snapshot, ability);
    if (!weapon) return null;
    const attack = scenario.rollTest(character, prepareAttack(character, weapon, ability, opponent), total);
    if (canHit(attack, null))
      applyFollowUps(scenario, scenario.rollDamage(character, attack, opponent, 5), opponent, total, attack);
    scenario.receiveEffects(attack, opponent);
    return attack;
  },
  damage(scenario, character, opponent, ability, total) {
    const weapon = character.snapshot.weapons.find((candidate) =>
      findAbilityRule(ability, "replace", [`${candidate.kind}Damage`]),
    );
    if (!weapon) return null;
    const attack = scenario.rollTest(character, prepareAttack(character, weapon, null, opponent), 7);
    const damage = scenario.rollDamage(character, attack, opponent, total, { talent: ability.id, asked: 2 });
    scenario.applyResult(damage, opponent, attack);
    return damage;
  },
  react(scenario, character, opponent, ability, total) {
    if (!ability.data.rules.some(({ kind }) => kind === "react")) return null;
    const incomingTests = [
      scenario.rollTest(opponent, prepareAttack(opponent, opponent.snapshot.weapons[0], null, character), 6),
      scenario.useAbility(opponent, "taunt", 6, { targets: [character] }),
    ];
    const { snapshot } = character;
    const currentAbility = snapshot.abilities.find(({ id }) => id === ability.id);
    const incomingTest = incomingTests.find((candidate) =>
      getAvailableReactions(snapshot, candidate).includes(currentAbility),
    );
    if (!incomingTest) return null;
    const { plan, difficulty } = planReactionTest(snapshot, currentAbility, incomingTest, opponent.snapshot.uuid);
    return scenario.rollTest(character, { plan, choices: { difficulty, targets: [opponent.snapshot] } }, total);
  },
  automatic(scenario, character, _opponent, ability, total) {
    const plan = [planInitiativeTest, planKnockdownTest]
      .map((createPlan) => createPlan(character.snapshot).plan)
      .find(
        (candidate) =>
          candidate.ability?.id === ability.id || candidate.parts.some(({ name }) => name === ability.name),
      );
    return plan && scenario.rollTest(character, { plan, choices: { difficulty: 6 } }, total);
  },
  recovery: (scenario, character, _opponent, ability, total) =>
    findAbilityRule(ability, "replace", ["recovery"]) &&
    scenario.rollTest(character, { plan: planRecoveryTest(character.snapshot, ability), finish: withHealing }, total),
};

function useAbility(scenario, character, opponent, ability, total) {
  const { data } = ability;
  if (
    Object.values(ABILITY_USAGES).some((tryUsage) => tryUsage(scenario, character, opponent, ability, total)) ||
    isPassive(ability)
  )
    return;
  if (findAbilityRule(ability, "replace", ["revival"]))
    scenario.commitIntents(character, [{ kind: "strain", points: 40 }]);
  const hasOwnDifficulty = isTargeted(data.against) || data.difficulty || /none|askedDice|Step$/.test(data.against);
  const difficulty = hasOwnDifficulty && data.against !== "poisonStep" ? undefined : 6;
  const inputs = {
    targets: [opponent],
    asked: 2,
    difficulty,
    conditions: getRuleConditions(data),
    weapon: character.snapshot.weapons[0].id,
  };
  applyFollowUps(scenario, scenario.useAbility(character, ability.id, total, inputs), opponent, total);
}

function castSpell(scenario, character, opponent, { contentId, data }, total, effectTotal) {
  const inputs = { threads: 1, figure: 6, difficulty: data.against === "spellDefense" ? undefined : 6 };
  const conditions = getRuleConditions(data);
  let casting;
  do {
    const prepared = prepareCastingTest(character.snapshot, contentId, "raw", inputs, [opponent.snapshot]);
    casting = scenario.rollTest(character, prepared, prepared.plan.purpose === "weaving" ? 99 : total, { conditions });
  } while (casting.purpose === "weaving");
  const hasEffectTest = casting.spell.effect && canHit(casting, null);
  if (data.use === "dispel")
    scenario.applyResult(scenario.useAbility(opponent, "taunt", 9, { targets: [opponent] }), opponent);
  if (hasEffectTest) {
    const prepared = prepareEffectTest(character.snapshot, casting, [opponent.snapshot], { outcome: "physical" });
    applyFollowUps(
      scenario,
      scenario.rollTest(character, prepared, effectTotal, { conditions }),
      opponent,
      effectTotal,
      casting,
    );
  }
  applyFollowUps(scenario, casting, opponent, total);
}

/**
 * Calls `runScenario` with new actors for each of `results`, and asserts that undo restores them. Returns the `result`
 * rules that were never triggered.
 */
function findUntriggeredRules({ system }, createCharacter, results, runScenario) {
  const triggeredRules = new Set();
  for (const result of results) {
    const [scenario, character, opponent] = [new TestScenario(getRoundTime(1)), createCharacter(), createOpponent()];
    const initialState = [character.state, opponent.state];
    runScenario(scenario, character, opponent, result);
    scenario.undoAll();
    expect([character.state, opponent.state]).toEqual(initialState);
    for (const rule of scenario.triggeredRules) triggeredRules.add(rule);
  }
  return system.rules.filter((rule) => rule.kind === "result" && !isCostRule(rule) && !triggeredRules.has(rule));
}

const filterSourcesByType = (...types) => packSources.filter(({ type }) => types.includes(type));
const collectErrors = (source, findRules) => {
  try {
    return findRules().map(
      ({ outcome, on }) => `${source.id}: the rule with outcome "${outcome}" on "${on}" was never triggered`,
    );
  } catch (error) {
    return [`${source.id}: ${error.message}`];
  }
};

test("every talent and skill can be used and undone, and each of its result rules can be triggered", () => {
  const matchingSources = filterSourcesByType("talent", "skill");
  expect(matchingSources.length).toBeGreaterThan(350);
  const errors = matchingSources.flatMap((source) => {
    const item = createItem(source.type, source.id, { rank: 3, switched: "on" });
    const createCharacter = () =>
      createAdept({ attributes: STURDY_ATTRIBUTES, items: [...GEAR, item], play: INJURED_STATE });
    return collectErrors(source, () =>
      findUntriggeredRules(
        source,
        createCharacter,
        source.system.rules.length ? TEST_TOTALS : [7],
        (scenario, character, opponent, total) =>
          useAbility(scenario, character, opponent, character.getAbility(item.id), total),
      ),
    );
  });
  expect(errors).toEqual([]);
}, 120_000);

test("every spell can be woven, cast and undone, and each of its result rules can be triggered", () => {
  const matchingSources = filterSourcesByType("spell");
  expect(matchingSources.length).toBeGreaterThan(200);
  const errors = matchingSources.flatMap((source) => {
    const spell = createItem("spell", source.id);
    const talents = { spellcasting: 3, "thread-weaving": 3 };
    const createCharacter = () =>
      createAdept({
        discipline: spell.data.discipline,
        circle: 15,
        attributes: STURDY_ATTRIBUTES,
        talents,
        items: [spell],
        play: INJURED_STATE,
      });
    const results = [...TEST_TOTALS.map((total) => [total, total]), [7, 2]];
    return collectErrors(source, () =>
      findUntriggeredRules(source, createCharacter, results, (scenario, character, opponent, totals) =>
        castSpell(scenario, character, opponent, spell, ...totals),
      ),
    );
  });
  expect(errors).toEqual([]);
}, 120_000);
