import type { ItemGrant } from "../item-snapshot.ts";

export const CASTING_METHODS = ["matrix", "grimoire", "raw"] as const;
export type CastingMethod = (typeof CASTING_METHODS)[number];

/** The spells in one matrix, by content id. `matrix` is the item id of its talent or object. */
export interface Attunement {
  matrix: string;
  spells: string[];
}

/** A casting in progress. */
export interface CastingState {
  spell: string;
  method: CastingMethod;
  /** False until a grimoire spell has been attuned, which is needed once per casting. */
  attuned: boolean;
  /** The number of threads required. Null until the caster enters it for a variable spell. */
  needed: number | null;
  woven: number;
  /**
   * The round in which the latest thread was woven. An empty string rather than absent, because Foundry merges object
   * keys on update.
   */
  wovenIn: string;
  /** The world time at which the latest thread was woven. Absent only in a casting from format 1. */
  wovenAt?: number;
}

/** A magician's matrix contents and casting progress. Only a commit writes it. */
export interface MagicState {
  attuned: Attunement[];
  casting: CastingState | null;
  /** A pending attempt to re-attune on the fly. */
  reattuning: { spell: string; matrix: string } | null;
  sets: { name: string; attuned: Attunement[] }[];
}

export const EMPTY_MAGIC_STATE: MagicState = { attuned: [], casting: null, reattuning: null, sets: [] };

/** A requested change to a `MagicState`. With `waived`, the GM allows a ten-minute attunement during combat. */
export type MagicCommand =
  | { what: "attune"; spell: string; matrix: string; waived?: boolean }
  | { what: "reattune" | "reattuned"; spell: string; matrix: string }
  | { what: "empty" | "destroy"; matrix: string }
  | { what: "giveUp" | "abandon" }
  | { what: "begin" | "release"; spell: string; method: CastingMethod; needed: number | null }
  | { what: "openGrimoire"; spell: string }
  | { what: "weave"; spell: string; threads: number }
  | { what: "attuneSet"; name: string; waived?: boolean }
  | { what: "saveSet" | "dropSet"; name: string }
  | { what: "learn"; spell: ItemGrant };
