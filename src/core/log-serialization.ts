import { type OperationLog, type OperationRecord, MAX_OPERATION_RECORDS, getLatestSerial } from "./operation-log.ts";

/**
 * The stored form of an `OperationLog`: a ring buffer of slots, so that an update sends only its own record. Each slot
 * is JSON text, because Foundry would merge an object into the one that it replaces.
 */
export interface SerializedLog {
  slots: Record<string, string>;
  /** Serial number of the newest record. A slot with a higher serial is left over from an overwritten update. */
  serial: number;
  /** Serial number of the newest evicted record. */
  horizon: number;
}

export const getSlotKey = ({ serial }: OperationRecord<unknown>): string => `s${serial % MAX_OPERATION_RECORDS}`;

/** Parsed records by slot key, so that only slots whose text has changed are parsed again. */
export type SlotCache<Change> = Record<string, { text: string; record: OperationRecord<Change> }>;

/** Parses the stored slots into a log that holds the newest record of each operation. Updates `cache` in place. */
export function deserializeLog<Change>(
  { slots, serial, horizon }: SerializedLog,
  cache: SlotCache<Change> = {},
): OperationLog<Change> {
  const liveRecords = Object.entries(slots)
    .map(([slot, text]) => {
      const cached = cache[slot];
      return (
        cached?.text === text ? cached : (cache[slot] = { text, record: JSON.parse(text) as OperationRecord<Change> })
      ).record;
    })
    .filter((record) => record.serial <= serial && record.serial > serial - MAX_OPERATION_RECORDS)
    .sort((a, b) => a.serial - b.serial);
  const latestById = new Map(liveRecords.map((record) => [record.id, record]));
  return { records: liveRecords.filter((record) => latestById.get(record.id) === record), horizon };
}

/** Returns the update that, merged into the stored form of `before`, gives the stored form of `after`. */
export function serializeLogUpdate(before: OperationLog<unknown>, after: OperationLog<unknown>): SerializedLog {
  const recordsBySerial = new Map(before.records.map((record) => [record.serial, record]));
  const changedRecords = after.records.filter((record) => {
    const previous = recordsBySerial.get(record.serial);
    return previous !== record && JSON.stringify(previous) !== JSON.stringify(record);
  });
  const slots = Object.fromEntries(changedRecords.map((record) => [getSlotKey(record), JSON.stringify(record)]));
  return { slots, serial: getLatestSerial(after), horizon: after.horizon };
}
