import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel, createLiteralLabel, createTerm } from "../../core/terms.ts";
import { type Ability, type ActorSnapshot, hasStatus, requireCanAct } from "../actor-snapshot.ts";
import { getAttributeTerms } from "../character/abilities.ts";
import type { ItemSnapshot } from "../item-snapshot.ts";
import type { Intent } from "../changes/intents.ts";
import { getRemainingRecoveries } from "../changes/usage-limits.ts";
import type { TestData } from "../checks/test-data.ts";
import { getAbilityCosts, planTest, type TestPlan, planStepTest } from "../checks/plan.ts";
import type { PreparedTest } from "../checks/perform.ts";

/** Plans a Recovery Test with Toughness or `ability`. The first one after stun damage adds the Willpower step. */
export function planRecoveryTest(snapshot: ActorSnapshot, ability: Ability | null): TestPlan {
  const base = ability?.base ?? getAttributeTerms(snapshot.steps, "tou");
  if (!base)
    throw new ActionError("noSuchStep", {
      name: createLiteralLabel(snapshot.name),
      what: createLocalizedLabel("Attribute.tou"),
    });
  const willpowerTerms =
    snapshot.play.dazed && snapshot.play.stun ? (getAttributeTerms(snapshot.steps, "wil") ?? []) : [];
  return planTest(snapshot, {
    purpose: "recovery",
    title: createLocalizedLabel("Purpose.recovery"),
    subtitle: ability && createLiteralLabel(ability.name),
    ability,
    parts: [...base, ...willpowerTerms],
    tags: hasStatus(snapshot, "dead") ? ["recovery", "revival"] : ["recovery"],
    against: "none",
    costs: [
      { kind: "recoveryTest" },
      ...(ability ? getAbilityCosts(ability).filter(({ kind }) => kind !== "recoveryTest") : []),
    ],
    involuntary: !ability,
  });
}

/** Adds the healing consequence to the data of a rolled Recovery Test. */
export function withHealing(testData: TestData): TestData {
  const intent: Intent = { kind: "recover", result: testData.rolled?.total ?? 0 };
  return { ...testData, consequences: [...testData.consequences, { on: "use", recipient: "self", intent }] };
}

/**
 * With no damage, the day's first Recovery Test heals a Wound instead of being rolled. Returns null if the actor has
 * damage.
 */
export function getWoundHealingIntents(snapshot: ActorSnapshot): Intent[] | null {
  if (!snapshot.modifiers.some(({ tags }) => tags?.includes("revival"))) requireCanAct(snapshot, ["dead"]);
  const { damage, wounds, recoveries } = snapshot.play;
  if (damage) return null;
  if (!wounds) throw new ActionError("unhurt", { name: createLiteralLabel(snapshot.name) });
  if (recoveries) throw new ActionError("woundNeedsRest", { name: createLiteralLabel(snapshot.name) });
  return [{ kind: "recoveryTest" }, { kind: "mend", wounds: 1 }];
}

/** Prepares a rolled Recovery Test with Toughness or `ability`. Throws if the actor is dead or has no damage. */
export function prepareRecoveryTest(snapshot: ActorSnapshot, ability: Ability | null): PreparedTest {
  if (getWoundHealingIntents(snapshot)) throw new ActionError("noDamage", { name: createLiteralLabel(snapshot.name) });
  return { plan: planRecoveryTest(snapshot, ability), finish: withHealing };
}

/** Plans one Recovery Test that the reviving aid `item` allows a dead actor. */
export const planRevivalTest = (snapshot: ActorSnapshot, item: ItemSnapshot<"gear">): TestPlan => ({
  ...planRecoveryTest(snapshot, null),
  subtitle: createLiteralLabel(item.name),
});

/** Returns whether another test follows those rolled for `item`: a reviving aid allows all that remain for the day. */
export const hasFurtherRevivalTest = (snapshot: ActorSnapshot, item: ItemSnapshot<"gear">): boolean =>
  item.data.aid.revives && snapshot.play.damage > 0 && getRemainingRecoveries(snapshot) > 0;

export const isHealingAid = ({ data: { aid } }: ItemSnapshot<"gear">): boolean =>
  aid.revives || aid.recoverySteps + aid.wounds + aid.freeStep > 0;

/** Returns the intents of using `item`, or the plan of a Recovery Test that has them as costs. */
export function planGearUse(snapshot: ActorSnapshot, item: ItemSnapshot<"gear">): Intent[] | TestPlan {
  const { aid } = item.data;
  const label = createLiteralLabel(item.name);
  const intents: Intent[] = [{ kind: "useUp", item: item.id, label }];
  const hasNoRecoveries = !getRemainingRecoveries(snapshot);

  if (aid.revives) {
    const plan = planRevivalTest(snapshot, item);
    return {
      ...plan,
      costs: [...intents, ...plan.costs.filter(({ kind }) => !hasNoRecoveries || kind !== "recoveryTest")],
    };
  }
  requireCanAct(snapshot, ["dead"]);
  if (aid.wounds) intents.push({ kind: "mend", wounds: aid.wounds });
  if (aid.freeStep && hasNoRecoveries) {
    const plan = planStepTest(aid.freeStep, createLocalizedLabel("Purpose.recovery"));
    return {
      ...plan,
      purpose: "recovery",
      subtitle: label,
      parts: [createTerm(label, aid.freeStep)],
      karma: "no",
      against: "none",
      costs: intents,
    };
  }
  if (aid.recoverySteps) {
    const modifiers = [{ ...label, stat: "step" as const, tags: ["recovery" as const], value: aid.recoverySteps }];
    const timed = { modifiers, expires: null, ending: "use" as const, user: "", group: item.contentId, rank: 0 };
    intents.push({ kind: "effect", effect: { label, img: item.img, statuses: [], timed }, seconds: null });
  }
  return intents;
}
