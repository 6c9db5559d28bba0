import type { GameTime } from "../../core/game-time.ts";
import { runProcedureSync } from "../../core/procedure.ts";
import type { Term } from "../../core/terms.ts";
import type { ActorSnapshot } from "../actor-snapshot.ts";
import { performTest, type RollProcedure } from "../checks/perform.ts";
import { getRollerIntents, type TestData } from "../checks/test-data.ts";
import { planKnockdownTest } from "../combat/automatic-tests.ts";
import type { ActorChange } from "./actor-change.ts";
import { Draft } from "./draft.ts";
import { getEffectId, hasDraftStatus } from "./effects.ts";
import { isIncapacitated, type RatingsDeriver, reconcileHealthStatuses } from "./health-statuses.ts";
import type { ResolutionContext } from "./intent-handler.ts";
import { applyIntent, type Intent } from "./intents.ts";

export interface Resolution {
  change: ActorChange;
  summary: Term[];
  /** The Knockdown Test that the intents forced, if any. */
  knockdown: TestData | null;
}

/** Rolls and applies the draft's pending Knockdown Test. Returns null if the actor makes none. */
function* resolveKnockdown(draft: Draft, context: ResolutionContext): RollProcedure<TestData | null> {
  const difficulty = draft.pendingKnockdown;
  draft.pendingKnockdown = null;
  if (isIncapacitated(draft) || hasDraftStatus(draft, "knockedDown")) return null;
  const knockdownTest = planKnockdownTest(draft.current);
  if (!knockdownTest) return null;
  const testData = yield* performTest(draft.current, knockdownTest.plan, { karma: knockdownTest.karma, difficulty });
  for (const intent of getRollerIntents(testData)) if (intent.kind !== "harm") applyIntent(draft, intent, context);
  return testData;
}

/** Resolves `intents` against `snapshot` atomically: it returns all their changes or throws an `ActionError`. */
export function* resolveIntents(
  snapshot: ActorSnapshot,
  intents: readonly Intent[],
  context: ResolutionContext,
  deriveRatings?: RatingsDeriver,
): RollProcedure<Resolution> {
  // Effects left by an interrupted attempt at this operation are created again, so that its record includes them.
  const effects = snapshot.effects.filter((effect) => effect.id !== getEffectId(effect, context.cause));
  const draft = new Draft({ ...snapshot, effects });
  let knockdown: TestData | null = null;
  for (const intent of intents) {
    applyIntent(draft, intent, context);
    if (draft.pendingKnockdown !== null) knockdown = (yield* resolveKnockdown(draft, context)) ?? knockdown;
  }
  reconcileHealthStatuses(draft, deriveRatings);
  return { change: draft.toChange(), summary: draft.summary, knockdown };
}

/** Returns what paying `costs` would change, or throws an `ActionError`. Costs never need dice. */
export function previewCosts(snapshot: ActorSnapshot, costs: readonly Intent[], gameTime: GameTime): Resolution {
  return runProcedureSync(resolveIntents(snapshot, costs, { ...gameTime, cause: "" }), () => {
    throw new Error("previewCosts: an intent in `costs` requested a roll, but costs must resolve without dice.");
  });
}
