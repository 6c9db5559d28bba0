import { ActionError } from "../core/action-error.ts";
import type { GameTime } from "../core/game-time.ts";
import type { OperationLog, OperationRecord, UndoRole } from "../core/operation-log.ts";
import type { Term } from "../core/terms.ts";
import { getAnyActorModel } from "../data/actor/actor-model.ts";
import type { RulesetChange, RulesetId, RulesetIntent } from "../data/actor/ruleset-config.ts";
import type { AnyActor } from "./actors.ts";
import type { RequestSender } from "./socket.ts";

/** Sent over the socket, so it must be JSON. A ruleset adds its own fields in setup/type-augmentations.ts. */
export interface OperationResult {
  summary: Term[];
}

type RulesetRecord<Id extends RulesetId> = OperationRecord<RulesetChange<Id>>;
export type RecordHeader = Omit<OperationRecord<never>, "serial" | "summary" | "change">;

/** Everything that the commit path asks of a game. An actor's model names its ruleset in `metadata.ruleset`. */
export interface Ruleset<Id extends RulesetId = RulesetId> {
  getOperationLog(actor: AnyActor): OperationLog<RulesetChange<Id>>;
  /** Returns the record of `operationId`. A ruleset may rebuild a record that the log has evicted. */
  findRecord(actor: AnyActor, operationId: string): RulesetRecord<Id> | undefined;
  /** Whether only a GM may commit `intent`. An owner may commit any other. */
  isGMOnlyIntent(intent: RulesetIntent<Id>): boolean;
  /** Returns who may undo `change` now. */
  getUndoRole(actor: AnyActor, change: RulesetChange<Id>): UndoRole;
  /** Resolves `intents`, and saves the resulting change with its operation record. */
  applyIntents(
    actor: AnyActor,
    intents: RulesetIntent<Id>[],
    header: RecordHeader,
    gameTime: GameTime,
  ): Promise<OperationResult>;
  /** Makes the unconscious and dead statuses follow the numbers. Runs on the writer, outside the actor's queue. */
  reconcileStatuses(actor: AnyActor): Promise<void>;
  /** Throws if `record` cannot be undone. Otherwise returns the function that undoes it. */
  prepareUndo(actor: AnyActor, record: RulesetRecord<Id>): () => Promise<void>;
  /** Runs on the writer after a commit or its resend, outside the actor's queue, so it may commit further operations. */
  afterCommit?(actor: AnyActor, record: RulesetRecord<Id>, sender: RequestSender): Promise<void>;
  /** Runs on the writer after an undo, outside the actor's queue. `record` is as it was before the undo. */
  afterUndo?(actor: AnyActor, record: RulesetRecord<Id>): Promise<void>;
}

const rulesets = new Map<RulesetId, Ruleset>();

export function registerRuleset<Id extends RulesetId>(id: Id, ruleset: Ruleset<Id>): void {
  rulesets.set(id, ruleset);
}

/** Returns the ruleset of `actor`. Throws for an actor type that a module adds. */
export function getRuleset(actor: AnyActor): Ruleset {
  const model = getAnyActorModel(actor);
  const ruleset = model && rulesets.get(model.metadata.ruleset);
  if (!ruleset) throw new ActionError("notAnActor");
  return ruleset;
}

export const getOperationLog = (actor: AnyActor): OperationLog<unknown> => getRuleset(actor).getOperationLog(actor);

export const findOperationRecord = (actor: AnyActor, operationId: string) =>
  getRuleset(actor).findRecord(actor, operationId);

/** Marks `record` as undone and drops its change data, which is no longer needed. */
export const toUndoneRecord = (record: OperationRecord<unknown>) => ({
  ...record,
  undone: true,
  change: { deltas: {} },
});
