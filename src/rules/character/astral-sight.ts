import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel } from "../../core/terms.ts";
import type { ActorSnapshot } from "../actor-snapshot.ts";
import { MINIMUM_RESULT } from "../dice/steps.ts";
import type { TestData } from "../checks/test-data.ts";
import { planAttributeTest, type TestPlan } from "../checks/plan.ts";
import { getTargetDifficulty } from "../checks/targets.ts";
import { getRace } from "./equipment.ts";

/** Returns the range in yards of the actor's astral-sensitive sight, or null if it has none. */
export function getAstralSightRange({ items }: ActorSnapshot): number | null {
  const race = getRace(items)?.data;
  return race?.sight === "astral" ? (race.sightRange ?? Infinity) : null;
}

/** Plans a Perception Test that takes no action. */
export function planAstralSight(snapshot: ActorSnapshot): TestPlan {
  if (getAstralSightRange(snapshot) === null) throw new ActionError("noAstralSight", { name: snapshot.name });
  return {
    ...planAttributeTest(snapshot, "per"),
    purpose: "sense",
    title: createLocalizedLabel("Sight.astral"),
    against: "none",
  };
}

/** Lists the `nearby` actors whose Spell Defense is at most the result. The lowest possible roll costs 1 Strain. */
export function withAstralImprints(testData: TestData, nearby: readonly ActorSnapshot[]): TestData {
  const { total = 0, allOnes = false } = testData.rolled ?? {};
  const visibleNames = nearby
    .filter((other) => (getTargetDifficulty(other, "spellDefense") ?? Infinity) <= total)
    .map(({ name }) => name);
  return {
    ...testData,
    finding: visibleNames.length
      ? createLocalizedLabel("Sight.seen", visibleNames.join(", "))
      : createLocalizedLabel("Sight.unseen"),
    costs: allOnes || total === MINIMUM_RESULT ? [...testData.costs, { kind: "strain", points: 1 }] : testData.costs,
  };
}
