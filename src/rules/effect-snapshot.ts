import type { Label } from "../core/terms.ts";
import type { Modifier } from "./automation/modifier.ts";
import type { RuleSource } from "./automation/rule.ts";
import type { EndCondition } from "./automation/rule-fields.ts";
import type { AbilityData } from "./items/ability-fields.ts";

/** The cost of each use of a granted ability. */
export type UsageCost = Pick<AbilityData, "strain" | "limit">;

/** The system's data for a timed effect, stored in the Active Effect's flags. */
export interface TimedEffectData {
  modifiers: Modifier[];
  /** Expiry as world time in seconds, or null for no limit. */
  expires: number | null;
  ending: EndCondition;
  /** UUID of the actor that created it. */
  user: string;
  /** A new effect replaces an existing one with the same `group`. */
  group: string;
  /** The rank or Circle that sets the dispel difficulty; 0 if it cannot be dispelled. */
  rank: number;
  /** For a Horror Mark, the UUID of the marked actor. Such an effect is hidden from players. */
  victim?: string;
  /** An ability that the effect grants. */
  grant?: { step: number; rules: RuleSource[]; terms?: UsageCost };
  stacks?: boolean;
  /** UUID of the actor whose Defense could be worked out from the duration, which scales with the margin over it. */
  marginOver?: string;
}

/** An Active Effect: a status, a timed effect, or one that the system did not create. */
export interface EffectSnapshot {
  id: string;
  label: Label;
  img: string;
  statuses: string[];
  timed: TimedEffectData | null;
}

/** Returns the content id of the talent or spell that created an effect. */
export const getEffectOrigin = ({ timed }: EffectSnapshot): string | undefined => timed?.group.split("/")[0];
