import { ActionError, type ActionErrorCode } from "../../core/action-error.ts";
import type { TranslationData } from "../../core/i18n.ts";
import type { ActorSnapshot } from "../actor-snapshot.ts";
import type { DisciplineData } from "../items/discipline.ts";
import { type ItemGrant, type ItemSnapshot, filterByType } from "../item-snapshot.ts";
import type { Draft } from "../changes/draft.ts";
import type { Attribute } from "../constants.ts";
import type { GhostMaster, Instructor } from "./advancement-data.ts";

/** A purchase with Legend. It specifies the target `rank`, so that the same request cannot be applied twice. */
export type PurchaseRequest =
  | { what: "rank"; item: string; rank: number; trainer?: number }
  | { what: "talent"; talent: ItemGrant }
  | { what: "borrow"; talent: ItemGrant; circle: number }
  | { what: "skill"; skill: ItemGrant; trainer?: number }
  | { what: "attribute"; attribute: Attribute }
  | { what: "karma"; points: number }
  | { what: "thread"; item: string; rank: number }
  | { what: "discipline"; discipline: ItemGrant & Pick<DisciplineData, "forbiddenRaces">; talents: ItemGrant[] };

/** A step towards a new Circle. `pledge` is an index into `AdvancementData.pledges`. */
export type TrainingRequest =
  | { what: "hire"; discipline: string; instructor: Instructor; fee: number }
  | { what: "pledge"; discipline: string; instructor: Instructor }
  | { what: "train"; hours: number }
  | { what: "advance"; discipline: string; circle: number }
  | { what: "coin"; pledge: number; state: "lost" | "held" | "passed" }
  | { what: "breach"; pledge: number }
  | { what: "nameMaster"; master: Omit<GhostMaster, "coin"> }
  | { what: "masterAppears" };

export type AdvancementRequest = PurchaseRequest | TrainingRequest;

/** The cost of an advancement request, and the function that applies it. */
export interface AdvancementQuote {
  title: string;
  legend?: number;
  silver?: number;
  /** The time that it takes, as localized text. */
  time?: string;
  /** Whether it writes a ledger line even if it costs no Legend. */
  forceLedgerLine?: boolean;
  apply: (draft: Draft) => void;
}

/** Context for pricing an advancement: the actor snapshot and the world time in seconds (`now`). */
export interface AdvancementContext {
  snapshot: ActorSnapshot;
  now: number;
  /** Whether the GM waives the costs and the prerequisites that `requireUnlessFree` checks. */
  free: boolean;
}

/** Throws an `ActionError` with `reason` if `condition` is falsy, unless the advancement is `free`. */
export function requireUnlessFree(
  { snapshot, free }: AdvancementContext,
  condition: unknown,
  reason: ActionErrorCode,
  details: TranslationData = {},
): void {
  if (!condition && !free) throw new ActionError(reason, { name: snapshot.name, ...details });
}

export function requireItem<Type extends ItemSnapshot["type"]>(
  { items }: ActorSnapshot,
  id: string,
  ...types: Type[]
): ItemSnapshot<Type> {
  const item = filterByType(items, ...types).find((candidate) => candidate.id === id);
  if (!item) throw new ActionError("missing.item", { id });
  return item;
}
