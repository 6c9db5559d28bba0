import { ActionError } from "../../core/action-error.ts";
import { createLiteralLabel } from "../../core/terms.ts";
import { evaluateAmount } from "../automation/amount.ts";
import type { Ability, ActorSnapshot } from "../actor-snapshot.ts";
import { isSuccess } from "../dice/success.ts";
import type { TestData } from "../checks/test-data.ts";
import { getAbilityCosts, planTest, findAbilityRule, getAbilityScales, type TestPlan } from "../checks/plan.ts";
import { createAttackData } from "./attack.ts";
import { getAttackLevel } from "./damage.ts";

const isCounterattack = ({ data }: Ability) =>
  data.rules.some((rule) => rule.kind === "result" && rule.outcome === "counter");
const findMeleeWeapon = ({ weapons }: ActorSnapshot) => weapons.find(({ kind }) => kind === "melee");

/** Returns the talents with which a target may react to a test that succeeded against it. */
export function getAvailableReactions(snapshot: ActorSnapshot, incomingTest: TestData): Ability[] {
  const level = getAttackLevel(incomingTest, snapshot.uuid);
  if (!level || !isSuccess(level)) return [];
  // Only an attack against Physical Defense that is not a blindside can be dodged or parried.
  if (incomingTest.attack && (incomingTest.attack.blindside || incomingTest.against !== "physicalDefense")) return [];
  return snapshot.abilities.filter(
    (ability) =>
      findAbilityRule(ability, "react", incomingTest.tags) && (!isCounterattack(ability) || findMeleeWeapon(snapshot)),
  );
}

/** Plans a reaction. Its difficulty is the result of `incomingTest` plus the rule's amount. */
export function planReactionTest(
  snapshot: ActorSnapshot,
  ability: Ability,
  incomingTest: TestData,
  opponentUuid: string,
): { plan: TestPlan; difficulty: number } {
  const rule = findAbilityRule(ability, "react", incomingTest.tags);
  if (!rule || !incomingTest.rolled || !getAvailableReactions(snapshot, incomingTest).includes(ability))
    throw new ActionError("cannotReact", { what: createLiteralLabel(ability.name) });
  const weapon = isCounterattack(ability) ? findMeleeWeapon(snapshot) : undefined;
  const plan = planTest(snapshot, {
    purpose: "reaction",
    title: createLiteralLabel(ability.name),
    subtitle: weapon?.label ?? null,
    ability,
    parts: ability.base,
    tags: weapon ? ["meleeAttack"] : [],
    against: weapon ? "physicalDefense" : "opposingResult",
    costs: getAbilityCosts(ability, opponentUuid),
    consequences: [{ on: "success", recipient: "self", intent: { kind: "avoid" } }],
    attack: weapon ? createAttackData(snapshot, weapon) : null,
  });
  return {
    plan,
    difficulty: incomingTest.rolled.total + evaluateAmount(rule.amount, getAbilityScales(snapshot, ability)),
  };
}
