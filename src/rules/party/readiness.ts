import type { ActorSnapshot } from "../actor-snapshot.ts";
import type { ItemSnapshot } from "../item-snapshot.ts";
import { getNextCircleProgress } from "../advancement/circles.ts";
import { hasCompletedTraining, isTraining } from "../advancement/training.ts";
import { LIMITS } from "../limits.ts";

export interface CircleReadiness {
  /**
   * `affordable` and `short`: Current Legend does or does not cover the missing ranks. `blocked`: no amount of Legend
   * would meet the requirements.
   */
  stage: "top" | "trained" | "training" | "ready" | "affordable" | "short" | "blocked";
  circle: number;
  /** Depending on `stage`: the hours trained, the price of the missing ranks, or the Legend shortfall. */
  amount: number;
}

/** Returns an adept's progress towards the next Circle of `discipline`. */
export function getCircleReadiness(
  snapshot: ActorSnapshot,
  discipline: ItemSnapshot<"discipline">,
  now: number,
): CircleReadiness {
  const { circle, met, plan } = getNextCircleProgress(snapshot.items, discipline);
  const createReadiness = (stage: CircleReadiness["stage"], amount = 0) => ({ stage, circle, amount });
  if (circle > LIMITS.circle.max) return createReadiness("top");
  const { training } = snapshot.growth;
  if (met && training?.discipline === discipline.id && isTraining(snapshot, now))
    return createReadiness(hasCompletedTraining(training) ? "trained" : "training", training.hours);
  if (met) return createReadiness("ready");
  if (!plan) return createReadiness("blocked");
  const shortfall = plan.price - snapshot.legend.current;
  return shortfall > 0 ? createReadiness("short", shortfall) : createReadiness("affordable", plan.price);
}
