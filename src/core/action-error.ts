import type english from "../../lang/en.json";
import { type TranslationData, t } from "./i18n.ts";

/** The dotted paths of the strings in `Section`. */
type StringPath<Section> = {
  [Key in keyof Section & string]: Section[Key] extends string ? Key : `${Key}.${StringPath<Section[Key]>}`;
}[keyof Section & string];

/** A key under `ED.Refusal` in the language file. Adding a message there adds its code. */
export type ActionErrorCode = StringPath<typeof english.ED.Refusal>;

/** Thrown when the rules or input validation reject an action. Nothing has been changed when it is thrown. */
export class ActionError extends Error {
  override name = "Refusal";
  readonly reason: ActionErrorCode;
  readonly details: TranslationData;

  constructor(reason: ActionErrorCode, details: TranslationData = {}) {
    super(t(`Refusal.${reason}`, details));
    this.reason = reason;
    this.details = details;
  }
}

/** Returns whether `action` runs without throwing an `ActionError`. Rethrows other errors. */
export function isAllowed(action: () => unknown): boolean {
  try {
    action();
    return true;
  } catch (error) {
    if (error instanceof ActionError) return false;
    throw error;
  }
}
