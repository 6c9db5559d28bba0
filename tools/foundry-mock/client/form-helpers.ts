import Handlebars from "handlebars/dist/handlebars.js";
import type { Json } from "../shared/protocol.ts";
import { assertSupportedOptions } from "./strict.ts";

/** Handlebars helpers for forms. Evidence: typings client/applications/handlebars. */

export const formatDisabledAttribute = (value: unknown): string => (value ? "disabled" : "");

/**
 * Accepts only an array of `FormSelectOption` (typings client/applications/forms/fields), and no hash arguments. An
 * option's own `selected` is honoured (dnd5e module/applications/activity/activity-sheet.mjs, `allEffects`), and labels
 * are escaped (foundryvtt/foundryvtt#8330).
 */
export function renderSelectOptions(choices: unknown, { hash }: { hash: Json }): Handlebars.SafeString {
  assertSupportedOptions("selectOptions", hash, []);
  if (!Array.isArray(choices)) throw new Error("The mock's selectOptions accepts only an array of options.");
  const elements = choices.map((choice: Json) => {
    assertSupportedOptions("a select option", choice, ["value", "label", "selected"]);
    const { value, label, selected } = choice;
    if (typeof value !== "string" || typeof label !== "string")
      throw new Error(`A select option needs a string value and label: ${JSON.stringify(choice)}`);
    const escape = Handlebars.escapeExpression;
    return `<option value="${escape(value)}"${selected ? " selected" : ""}>${escape(label)}</option>`;
  });
  return new Handlebars.SafeString(elements.join(""));
}
