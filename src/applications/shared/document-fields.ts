import { parseAmount, parseDecimal, parseInteger, isBlank, parseText, slugify } from "../../core/parsing.ts";
import { KeyedQueue } from "../../core/keyed-queue.ts";
import { commitAmountInput } from "../../workflows/inventory/amounts.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel } from "../../core/terms.ts";
import { t } from "../../core/i18n.ts";
import { ATTRIBUTES, RATINGS } from "../../rules/constants.ts";
import type { SelectOption, ControlView } from "./form-controls.ts";
import type { FormControlElement } from "./dom.ts";

/**
 * Form controls generated from a document's schema. Controls show source values and each edit updates one field, so an
 * effect's bonus is never saved and one user's edit never overwrites another's.
 */

export type EditableDocument = Actor.Implementation | Item.Implementation;
type DataField = foundry.data.fields.DataField.Any;

const { ArrayField, BooleanField, HTMLField, NumberField, SchemaField } = foundry.data.fields;
const MAX_TEXT_LENGTH = 2000;
const DEFAULT_SPELL_RULE = { kind: "result", on: "success", recipient: "target" };
const isArrayIndex = (key: string) => /^\d+$/.test(key);

/** Modifiers that are stored without a sign, but are written with one. */
const MODIFIER_PATH_PATTERN = /(^|\.)(plus|forged|recoverySteps|initiativePenalty)$/;

/** Whether a typed sign is part of the field's value. In every other number field it means a change. */
const isSignedField = ({ min }: { min?: number }, path: string) => (min ?? 0) < 0 || MODIFIER_PATH_PATTERN.test(path);

/** The state of a form control at the time of its change event. */
type InputState = Pick<HTMLInputElement, "value" | "checked" | "tagName">;

const editQueue = new KeyedQueue();

/** Runs `edit` once this page's earlier edits of `document` are saved, so that it reads their results. */
export const enqueueEdit = <Result>(document: EditableDocument, edit: () => Promise<Result>): Promise<Result> =>
  editQueue.add(document.uuid, edit);

function getSchemaField(document: EditableDocument, path: string): DataField {
  let field: DataField | undefined = (document.system as foundry.abstract.DataModel.Any).schema;
  for (const key of path.split(".")) {
    if (field instanceof ArrayField) field = field.element as DataField;
    else field = field instanceof SchemaField ? (field.fields as Record<string, DataField>)[key] : undefined;
  }
  if (!field) throw new Error(`The schema of document type "${document.type}" has no field at path "${path}".`);
  return field;
}

/** Returns the source (not derived) value at `path`, which is relative to `system`. */
export const getSourceValue = (document: EditableDocument, path: string): unknown =>
  foundry.utils.getProperty(document._source.system, path);

/** Returns the translation key of the label of the field at `path`. */
export function getFieldLabelKey(path: string): string {
  const keys = path.split(".").filter((key) => !isArrayIndex(key));
  const lastKey = keys.at(-1) ?? "";
  // Under `rules`, "per" is the preposition and not the Perception attribute.
  if ((ATTRIBUTES as readonly string[]).includes(lastKey) && keys[0] !== "rules") return `Attribute.${lastKey}`;
  if ((RATINGS as readonly string[]).includes(lastKey) && keys[0] !== "durability") return `Stat.${lastKey}`;
  if (keys[0] === "purse") return `Coin.${lastKey}`;
  return `Field.${(path.split(".").some(isArrayIndex) ? keys.slice(1) : keys).join("_")}`;
}

function getFieldOptions(field: DataField): SelectOption[] | undefined {
  const choices = "choices" in field ? (field.choices as Record<string, string> | undefined) : undefined;
  return choices && Object.entries(choices).map(([value, key]) => ({ value, label: game.i18n.localize(key) }));
}

export function createFieldControl(document: EditableDocument, path: string): ControlView {
  const field = getSchemaField(document, path);
  const value = getSourceValue(document, path);
  const view = { path, label: t(getFieldLabelKey(path)) };
  if (field instanceof BooleanField) return { ...view, checkbox: { checked: value === true } };
  if (field instanceof NumberField)
    return {
      ...view,
      numeric: true,
      signed: isSignedField(field, path),
      value: (value as number | null) ?? "",
      placeholder: "–",
    };
  if (!Array.isArray(value)) {
    const options = getFieldOptions(field)?.map((option) => ({ ...option, selected: option.value === value }));
    return {
      ...view,
      value: String(value),
      options,
      twoColumns: options?.some(({ label }) => label.length > 12),
      wide: /(summary|note|text|languages|knowledge|deed|asks|condition)$/.test(path),
      ...(/(summary|\.text)$/.test(path) && !path.startsWith("rules.") && { multiline: true }),
    };
  }
  const allOptions = getFieldOptions(getSchemaField(document, `${path}.0`));
  return allOptions
    ? toMultiSelect(view, allOptions, value)
    : { ...view, value: value.join(", "), wide: true, placeholder: "–" };
}

/** Converts `view` to a multi-select: chips for `selectedValues`, and a menu of the remaining options. */
export function toMultiSelect(view: ControlView, allOptions: SelectOption[], selectedValues: unknown[]): ControlView {
  const selectedOptions = allOptions.filter((option) => selectedValues.includes(option.value));
  return {
    ...view,
    wide: true,
    selectedOptions,
    options: [
      { value: "", label: t("Sheet.addMore") },
      ...allOptions.filter((option) => !selectedOptions.includes(option)),
    ],
  };
}

/** Updates the field at `path`. Foundry replaces arrays whole, so a path inside an array updates the entire array. */
async function updateField(document: EditableDocument, path: string, value: unknown): Promise<void> {
  const keys = path.split(".");
  const updatePath = keys.slice(0, keys.some(isArrayIndex) ? keys.findIndex(isArrayIndex) : undefined).join(".");
  const system = foundry.utils.deepClone(document._source.system);
  foundry.utils.setProperty(system, path, value);
  await (document as Item.Implementation).update({
    [`system.${updatePath}`]: foundry.utils.getProperty(system, updatePath),
  });
}

function parseFieldInput(document: EditableDocument, path: string, input: InputState): unknown {
  const field = getSchemaField(document, path);
  const labelKey = getFieldLabelKey(path);
  if (field instanceof BooleanField) return input.checked;
  if (field instanceof HTMLField) return input.value;
  if (field instanceof NumberField) {
    if (field.nullable && isBlank(input.value.replace(/^\s*(n\/?a|none|immune|[-–—])\s*$/i, ""))) return null;
    const bounds = { min: field.min ?? 0, max: field.max ?? Infinity };
    return isSignedField(field, path)
      ? (field.integer ? parseInteger : parseDecimal)(input.value, labelKey, bounds)
      : parseAmount(input.value, Number(getSourceValue(document, path)), labelKey, bounds, field.integer);
  }
  const text = parseText(input.value, labelKey, MAX_TEXT_LENGTH);
  if (!(field instanceof ArrayField)) return text;
  // A Circle's talents are objects, and the same talent may occur twice, so append without deduplicating.
  if (field.element instanceof SchemaField)
    return [
      ...(getSourceValue(document, path) as object[]),
      ...(text ? [getSchemaField(document, `${path}.0`).clean({ id: text })] : []),
    ];
  if (input.tagName === "SELECT")
    return [...new Set([...(getSourceValue(document, path) as string[]), text])].filter(Boolean);
  return [...new Set(text.split(/[,;\n]/).map(slugify))].filter(Boolean);
}

async function saveName(document: EditableDocument, text: string): Promise<void> {
  const name = parseText(text, "Word.name", MAX_TEXT_LENGTH);
  if (!name) throw new ActionError("empty", { what: createLocalizedLabel("Word.name") });
  await (document as Item.Implementation).update({ name });
}

/** Validates and saves the value of `input`. Throws on invalid input, where Foundry would silently clamp a number. */
export function saveFieldInput(document: EditableDocument, path: string, input: FormControlElement): Promise<unknown> {
  const { value, checked, tagName } = input as HTMLInputElement;
  return enqueueEdit(document, async () => {
    if (path === "@name") return saveName(document, value);
    return (
      commitAmountInput(document, path, value) ??
      updateField(document, path, parseFieldInput(document, path, { value, checked, tagName }))
    );
  });
}

const updateArray = (document: EditableDocument, path: string, transform: (elements: unknown[]) => unknown[]) =>
  enqueueEdit(document, () => updateField(document, path, transform(getSourceValue(document, path) as unknown[])));

export function addArrayElement(document: EditableDocument, path: string): Promise<void> {
  const row = getSchemaField(document, `${path}.0`).clean({
    ...(document.type === "spell" && path === "rules" && DEFAULT_SPELL_RULE),
  });
  return updateArray(document, path, (elements) => [...elements, row]);
}

/** Removes the element of the array at `path` whose index or value equals `indexOrValue`. */
export const removeArrayElement = (document: EditableDocument, path: string, indexOrValue: string): Promise<void> =>
  updateArray(document, path, (elements) =>
    elements.filter((element, index) => element !== indexOrValue && String(index) !== indexOrValue),
  );

/** Creates a titled section with a control for each of `paths`. */
export const createFieldSection = (document: EditableDocument, titleKey: string, paths: readonly string[]) => ({
  title: t(titleKey),
  controls: paths.map((path) => createFieldControl(document, path)),
});

/** Creates a section for the array field at `path`, whose rows can be added and removed. */
export function createArraySection<Row>(
  document: EditableDocument,
  titleKey: string,
  path: string,
  getRowFields: (row: Row) => readonly string[],
) {
  const rows = (getSourceValue(document, path) as Row[]).map((row, index) => ({
    index,
    controls: getRowFields(row).map((name) => createFieldControl(document, `${path}.${index}.${name}`)),
  }));
  return { title: t(titleKey), arrayPath: path, rows };
}
