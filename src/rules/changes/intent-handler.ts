import type { GameTime } from "../../core/game-time.ts";
import { parseInteger } from "../../core/parsing.ts";
import { LIMITS } from "../limits.ts";
import type { Draft } from "./draft.ts";

/** The game time, and `cause`, the key from which the ids of new effects are derived. */
export interface ResolutionContext extends GameTime {
  cause: string;
}

/** Everything particular to one kind of intent. */
export interface IntentHandler<HandledIntent> {
  /** Whether one actor's test may apply it to another actor. */
  canTarget: boolean;
  /** Returns whether only a GM may commit `intent`. By default, any owner of the actor may. */
  requiresGM?: (intent: HandledIntent) => boolean;
  /** Applies `intent` to `draft`, or throws an `ActionError`. */
  apply: (draft: Draft, intent: HandledIntent, context: ResolutionContext) => void;
}

export const parsePoints = (value: number): number => parseInteger(value, "Word.amount", LIMITS.points);
