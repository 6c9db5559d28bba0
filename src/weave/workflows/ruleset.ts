import type { OperationLog } from "../../core/operation-log.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { type Ruleset, toUndoneRecord } from "../../operations/rulesets.ts";
import { runInActorQueue } from "../../operations/writer.ts";
import { reconcileWeaveStatuses } from "./health-statuses.ts";
import { getWeaveActorSnapshot } from "../data/snapshots.ts";
import { invertWeaveChange } from "../rules/change.ts";
import type { WeaveChange } from "../rules/snapshot.ts";

const getOperationLog = (actor: AnyActor): OperationLog<WeaveChange> => getWeaveActorSnapshot(actor).play;

/** Loaded at start, so it imports the rules that resolve intents on demand. */
export const WEAVE_RULESET: Ruleset<"weave"> = {
  getOperationLog,
  findRecord: (actor, operationId) => getOperationLog(actor).records.find(({ id }) => id === operationId),
  isGMOnlyIntent: () => false,
  // A wizard's choice of school.
  getUndoRole: (_actor, { specialty }) => (specialty ? "gm" : "owner"),
  applyIntents: async (actor, intents, header) =>
    (await import("./storage.ts")).applyWeaveIntents(actor, intents, header),
  reconcileStatuses: (actor) => runInActorQueue(actor, () => reconcileWeaveStatuses(actor)),
  prepareUndo(actor, record) {
    const change = invertWeaveChange(getWeaveActorSnapshot(actor), record);
    return async () => (await import("./storage.ts")).saveWeaveChange(actor, change, toUndoneRecord(record));
  },
};
