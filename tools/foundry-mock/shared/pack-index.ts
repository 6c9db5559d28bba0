import type { StoredDocument } from "./protocol.ts";

/** The fields of a compendium's default index. Evidence: `compendiumIndexFields` in the typings, common/documents/item. */
export const INDEX_FIELDS = ["_id", "name", "img", "type", "sort", "folder"];

export const isFolderRecord = ({ _key }: StoredDocument): boolean => String(_key).startsWith("!folders!");

/** Returns what a page receives of a pack at start: its folders, and the `INDEX_FIELDS` of its other records. */
export const buildPackIndex = (records: StoredDocument[]): StoredDocument[] =>
  records.map((record) =>
    isFolderRecord(record)
      ? record
      : (Object.fromEntries(INDEX_FIELDS.map((field) => [field, record[field]])) as StoredDocument),
  );
