import { isAllowed } from "../../core/action-error.ts";
import type { GameTime } from "../../core/game-time.ts";
import type { ActorSnapshot } from "../actor-snapshot.ts";
import type { Intent } from "../changes/intents.ts";
import { previewCosts } from "../changes/resolve.ts";

/**
 * Returns whether the actor can pay the `costs` of a reaction at `gameTime`. A reaction that was used up in
 * `attackRound` does not become available against that attack in a later round.
 */
export function canPayForReaction(
  snapshot: ActorSnapshot,
  costs: readonly Intent[],
  gameTime: GameTime,
  attackRound = gameTime.round,
): boolean {
  return isAllowed(() => {
    previewCosts(snapshot, costs, gameTime);
    if (!attackRound || attackRound === gameTime.round) return;
    // The usage records of earlier rounds remain only in the operation log.
    const marks = snapshot.play.records.flatMap(({ undone, change }) => (undone ? [] : (change.marked ?? [])));
    const roundLimits = costs.filter((cost) => cost.kind === "mark" && cost.period === "round");
    const attackTime = { ...gameTime, fight: attackRound.split(".")[0] ?? "", round: attackRound };
    previewCosts({ ...snapshot, play: { ...snapshot.play, marks } }, roundLimits, attackTime);
  });
}
