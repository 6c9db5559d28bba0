import { createStableId } from "../../core/ids.ts";

/** Text fields that are copied from a compendium item, and that the owner may edit. */
const EDITABLE_TEXT_FIELDS = ["summary", "note"];

/** A hash of each text field's original value. An owned item stores it in the flag `given`. */
export type TextHashes = Partial<Record<string, string>>;

export const hashTextFields = (fields: object): TextHashes =>
  Object.fromEntries(
    Object.entries(fields).flatMap(([key, text]) =>
      EDITABLE_TEXT_FIELDS.includes(key) ? [[key, createStableId(text as string)]] : [],
    ),
  );

/**
 * Returns the text fields that the owner has edited. A field with no hash in `originalHashes` counts as edited if it is
 * not empty.
 */
export function getEditedTextFields(fields: Record<string, unknown>, originalHashes: TextHashes = {}): string[] {
  const currentHashes = hashTextFields(fields);
  return EDITABLE_TEXT_FIELDS.filter((key) =>
    originalHashes[key] ? originalHashes[key] !== currentHashes[key] : fields[key],
  );
}
