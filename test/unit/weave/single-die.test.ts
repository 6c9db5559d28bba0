import { expect, test } from "vitest";
import { calculateSetupOdds } from "../../../src/weave/rules/odds.ts";
import { getRolledActions } from "../../../src/weave/rules/round.ts";
import {
  createCaster,
  createWeaveItem,
  createWeavePower,
  createWeaveSpell,
  planActionRoll,
  planSpellRoll,
  rollScripted,
} from "../../support/weave-fixtures.ts";

const getSets = ({ facts }) => getRolledActions(facts).map(({ set }) => set && `${set.width}x${set.height}`);
const createSpellCaster = (dice) =>
  createCaster({ spells: [createWeaveSpell("Feather Fall", createWeavePower(dice), 1)] });

test("a spell of one die takes effect when it is cast, and one of two dice still needs a match", () => {
  const [oneDie, twoDice] = ["1d", "2d"].map(createSpellCaster);
  expect(getSets(rollScripted(oneDie, planSpellRoll(oneDie), "9999", "3"))).toEqual(["4x9", "1x3"]);
  expect(getSets(rollScripted(twoDice, planSpellRoll(twoDice), "9999", "34"))).toEqual(["4x9", null]);
  expect(calculateSetupOdds(planSpellRoll(oneDie).setups[1]).success).toBe(1);
  expect(calculateSetupOdds(planSpellRoll(twoDice).setups[1]).success).toBeCloseTo(0.1);
});

test("an item of one die works if its die meets the difficulty", () => {
  const item = createWeaveItem("item", { id: "amulet", uses: "once", power: createWeavePower("1d") });
  const caster = createCaster({ items: [item] });
  const plan = planActionRoll(caster, ["amulet"], { difficulty: 4 });
  expect([4, 3].flatMap((face) => getSets(rollScripted(caster, plan, String(face))))).toEqual(["1x4", null]);
  expect(calculateSetupOdds(plan.setups[0]).success).toBeCloseTo(0.7);
});
