import type { HealthState } from "../../core/health-state.ts";
import type { AdvancementData } from "../advancement/advancement-data.ts";
import type { Purse } from "../character/currency.ts";
import type { Counter } from "../constants.ts";
import type { EffectSnapshot } from "../effect-snapshot.ts";
import type { ItemRef } from "../item-snapshot.ts";
import type { ForgingData } from "../items/weapon.ts";
import type { MagicState } from "../magic/state.ts";

/** The values of some fields before and after a change. */
export interface FieldDiff<Fields> {
  from: Partial<Fields>;
  to: Partial<Fields>;
}

/** The changes that an operation applied, in an invertible form. Its keys are stored in operation records. */
export interface ActorChange {
  deltas: Partial<Record<Counter, number>>;
  /** Usage records that were added (`marked`) and removed (`unmarked`). */
  marked?: string[];
  unmarked?: string[];
  added?: EffectSnapshot[];
  /** `stored` is the deleted document's data, so that undo can restore all of it. */
  removed?: (EffectSnapshot & { stored?: object })[];
  /** The new health state, if it changed. */
  healthState?: HealthState;
  /** The previous health state, if the GM had removed its status. Undo then leaves that status off. */
  waivedState?: HealthState;
  /** Quantity deltas, by item id. */
  supplies?: Record<string, number>;
  line?: LedgerLine;
  avoided?: true;
  /** Set if the actor's owners may not undo the change. */
  undoableBy?: "gm" | "nobody";
  /** A talent's or skill's rank, or a Discipline's Circle, by item id. */
  levels?: Record<string, { from: number; to: number }>;
  /** By weapon id. */
  forged?: Record<string, { from: ForgingData; to: ForgingData }>;
  gained?: ItemRef[];
  lost?: ItemRef[];
  coins?: Partial<Purse>;
  growth?: FieldDiff<AdvancementData>;
  magic?: FieldDiff<MagicState>;
}

/** One award or expense. A line is never removed, only marked `undone`. */
export interface LedgerLine {
  /** Positive for an award. */
  amount: number;
  reason: string;
  /** Real time in milliseconds, which orders the lines. */
  at: number;
  undone: boolean;
  /** Whether the GM granted or imposed it, in which case only a GM can undo it. */
  granted?: boolean;
  /** The rest of the operation's change, so that it can be refunded at any time. */
  change?: ActorChange;
}
