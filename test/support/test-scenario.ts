import {
  getSecondRollIntents,
  planDamageTest,
  getSecondRollLevel,
  withDamageData,
} from "../../src/rules/combat/damage.ts";
import {
  getTriggeredRules,
  getRecipientIntents,
  isSecondRoll,
  getLevelAgainst,
  getTestLevel,
  isAwaitingSecondRoll,
} from "../../src/rules/checks/test-data.ts";
import { planAbilityTest } from "../../src/rules/checks/plan.ts";
import { planReceiving, prepareResistanceTest, getResistance } from "../../src/rules/checks/resistance.ts";
import { OUT_OF_COMBAT } from "./actors.ts";

/** Runs tests with fixed totals, applies their results as the chat cards do, and records each operation for `undoAll`. */
export class TestScenario {
  #operations = [];
  /** The `result` rules that have been triggered. */
  triggeredRules = new Set();

  constructor(gameTime = OUT_OF_COMBAT) {
    this.gameTime = gameTime;
  }

  commitIntents(actor, intents) {
    const resolution = actor.commitIntents(intents, { gameTime: this.gameTime });
    this.#operations.push([actor, resolution]);
    return resolution;
  }

  /** Performs a prepared test with its roll fixed at `total`, before result bonuses. */
  rollTest(actor, { plan, choices, finish = (testData) => testData }, total, inputs = {}) {
    const overrideTotal = (testData) => {
      const bonus = testData.bonus.reduce((sum, { value }) => sum + value, 0);
      return finish({ ...testData, rolled: testData.rolled && { total: total + bonus, allOnes: false } });
    };
    const testData = actor.performTest(plan, {
      ...choices,
      ...inputs,
      gameTime: this.gameTime,
      finish: overrideTotal,
    });
    this.#operations.push([actor, testData]);
    for (const rule of getTriggeredRules(testData, getTestLevel(testData))) this.triggeredRules.add(rule);
    return testData;
  }

  useAbility(actor, id, total, { targets = [], ...inputs } = {}) {
    const plan = planAbilityTest(actor.snapshot, actor.getAbility(id));
    return this.rollTest(actor, { plan, choices: { targets: targets.map(({ snapshot }) => snapshot) } }, total, inputs);
  }

  rollDamage(actor, { attack }, target, total, { talent = null, ...inputs } = {}) {
    const plan = planDamageTest(actor.snapshot, attack, talent && actor.getAbility(talent));
    const finish = (testData) => withDamageData(actor.snapshot, plan, attack, testData);
    return this.rollTest(actor, { plan, choices: { targets: [target.snapshot] }, finish }, total, inputs);
  }

  #getLevelForTarget(testData, target, firstTest) {
    const { uuid } = target.snapshot;
    if (isSecondRoll(testData)) return getSecondRollLevel(testData, firstTest, uuid);
    return getLevelAgainst(
      testData,
      testData.targets.find((candidate) => candidate.uuid === uuid)?.difficulty ?? testData.difficulty,
    );
  }

  /**
   * Applies `testData` to `target`, as the card's Apply button does. For a Damage or Effect Test, `firstTest` is the
   * preceding attack or Spellcasting Test.
   */
  applyResult(testData, target, firstTest = null) {
    const level = this.#getLevelForTarget(testData, target, firstTest);
    for (const rule of getTriggeredRules(testData, level)) this.triggeredRules.add(rule);
    if (isSecondRoll(testData))
      return this.commitIntents(target, getSecondRollIntents(testData, firstTest, target.snapshot.uuid));
    const targetData = testData.targets.find(({ uuid }) => uuid === target.snapshot.uuid);
    const isDeferred = !targetData || isAwaitingSecondRoll(testData);
    return this.commitIntents(
      target,
      isDeferred ? [] : getRecipientIntents(testData, "target", level, targetData.difficulty),
    );
  }

  /**
   * Rolls the target's resistance test or, with `outcome: "oppose"`, any actor's opposing test. Returns null if
   * `testData` offers none.
   */
  rollResistance(testData, actor, total, { outcome = "resist", first: firstTest = null, talent } = {}) {
    const rollerLevel = getTestLevel(testData) ?? (isSecondRoll(testData) ? "average" : null);
    const resistance = getResistance(
      testData,
      outcome,
      outcome === "resist" ? this.#getLevelForTarget(testData, actor, firstTest) : rollerLevel,
    );
    if (!resistance) return null;
    for (const rule of testData.results.rules) if (rule.on.endsWith("resisted")) this.triggeredRules.add(rule);
    return this.rollTest(
      actor,
      prepareResistanceTest(actor.snapshot, testData, resistance, null, talent && actor.getAbility(talent)),
      total,
    );
  }

  receiveEffects(testData, actor) {
    return this.rollTest(
      actor,
      { plan: planReceiving(testData, getRecipientIntents(testData, "others", getTestLevel(testData))) },
      0,
    );
  }

  undoAll() {
    for (const [actor, operation] of this.#operations.splice(0).toReversed()) actor.undo(operation);
  }
}
