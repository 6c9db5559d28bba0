import type { Label, Term } from "./terms.ts";

/** Maximum number of operation records stored per actor. Older records are evicted. */
export const MAX_OPERATION_RECORDS = 60;

/** One attempt to change one actor. */
export interface Operation {
  /** Derived from the cause, so that every client that requests the same change computes the same id. */
  id: string;
  /** Incremented each time the operation is reapplied after an undo, so that a delayed retry cannot apply it again. */
  attempt: number;
  /** The latest serial number in the actor's log when the cause was created. */
  since: number;
}

/** The record of the changes that an operation applied. */
export interface OperationRecord<Change> {
  id: string;
  attempt: number;
  serial: number;
  undone: boolean;
  /** The requesting user's id. Together with `request`, it distinguishes a retry from a concurrent request. */
  user: string;
  request: string;
  title: Label;
  summary: Term[];
  change: Change;
  /** The effects and items that are deleted once this record is saved. */
  deletedIds?: string[];
}

/** Who may undo an operation. A GM owns every actor. */
export type UndoRole = "owner" | "gm" | "nobody";

export interface OperationLog<Change> {
  /** Oldest first. The most recently written record is always last. */
  records: OperationRecord<Change>[];
  /** Serial number of the newest evicted record, or of the newest that was lost when the actor was replaced. */
  horizon: number;
}

/** An "expired" operation may have had its record evicted, so it is unknown whether it was applied. */
export type OperationStatus = "pending" | "applied" | "undone" | "expired";

export const getLatestSerial = (log: OperationLog<unknown>): number =>
  Math.max(log.records.at(-1)?.serial ?? 0, log.horizon);

export function getOperationStatus(
  record: OperationRecord<unknown> | undefined,
  operation: Operation,
  lastEvictedSerial: number,
): OperationStatus {
  if (!record) return operation.since < lastEvictedSerial ? "expired" : "pending";
  if (record.attempt > operation.attempt) return "undone";
  if (!record.undone) return "applied";
  return record.attempt === operation.attempt ? "undone" : "pending";
}

/** Returns the attempt number that is applied, or the next one to use if `record` is undone or missing. */
export function getCurrentAttempt(record: OperationRecord<unknown> | undefined): number {
  return record ? record.attempt + Number(record.undone) : 0;
}

/**
 * Returns a copy of `log` with `record` as its newest entry. Replaces a record with the same id and evicts the oldest
 * ones.
 */
export function appendOperationRecord<Change>(
  log: OperationLog<Change>,
  record: Omit<OperationRecord<Change>, "serial">,
): OperationLog<Change> {
  const serial = getLatestSerial(log) + 1;
  const otherRecords = log.records.filter(({ id }) => id !== record.id);
  const evicted = otherRecords.filter((other) => other.serial <= serial - MAX_OPERATION_RECORDS);
  const records = [...otherRecords.slice(evicted.length), { ...record, serial }];
  return { records, horizon: Math.max(evicted.at(-1)?.serial ?? 0, log.horizon) };
}
