import { type ActorSnapshot, getRating } from "../actor-snapshot.ts";
import type { GameTime } from "../../core/game-time.ts";

export type UsagePeriod = "round" | "fight" | "day";

export const formatUsageRecord = (usageKey: string, period: UsagePeriod, gameTime: GameTime) =>
  `${usageKey}@${period === "day" ? period : gameTime[period]}`;

export const hasActed = (snapshot: ActorSnapshot, gameTime: GameTime): boolean =>
  gameTime.round !== "" && snapshot.play.marks.includes(formatUsageRecord("action", "round", gameTime));

/** Returns the number of Recovery Tests available. A rating of 0.5 gives one test, which is regained after two days. */
export function getRecoveryAllowance(snapshot: ActorSnapshot): number {
  const testsPerDay = getRating(snapshot, "recoveryTests");
  return testsPerDay > 0 ? Math.max(1, Math.floor(testsPerDay)) : 0;
}

export const getRemainingRecoveries = (snapshot: ActorSnapshot): number =>
  Math.max(0, Math.floor(getRecoveryAllowance(snapshot) - snapshot.play.recoveries));
