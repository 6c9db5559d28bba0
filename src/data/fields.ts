import type { StoredHealthState } from "../core/health-state.ts";
import type { Bounds } from "../core/parsing.ts";

const { fields } = foundry.data;
type Schema = foundry.data.fields.DataSchema;

/**
 * Field factories with stricter defaults than Foundry's: every field is required, and only the nullable variants accept
 * null.
 */

export const createIntegerField = (initial: number, bounds: Bounds) =>
  new fields.NumberField({ required: true, nullable: false, integer: true, initial, ...bounds });

export const createNullableIntegerField = (bounds: Bounds, initial: number | null = null) =>
  new fields.NumberField({ required: true, nullable: true, integer: true, initial, ...bounds });

export const createNumberField = (initial: number, bounds: Bounds) =>
  new fields.NumberField({ required: true, nullable: false, initial, ...bounds });

export const createNullableNumberField = (bounds: Bounds, initial: number | null = null) =>
  new fields.NumberField({ required: true, nullable: true, initial, ...bounds });

export const createBooleanField = (initial = false) => new fields.BooleanField({ required: true, initial });
export const createStringField = () => new fields.StringField({ required: true, blank: true, initial: "" });
export const createHtmlField = () => new fields.HTMLField({ required: true, blank: true, initial: "" });

/** Creates a field that holds one of `values`, by default the first. Each value's label is `ED.<section>.<value>`. */
export function createChoiceField<const Value extends string>(
  section: string,
  values: readonly Value[],
  initial?: Value,
) {
  const choices: Record<string, string> = Object.fromEntries(values.map((value) => [value, `ED.${section}.${value}`]));
  const field = new fields.StringField({ required: true, blank: false, choices, initial: initial ?? values[0] });
  return field as unknown as foundry.data.fields.StringField<{ required: true }, Value | undefined, Value, Value>;
}

export const createHealthStateField = () =>
  new fields.StringField({
    required: true,
    blank: true,
    initial: "standing",
  }) as unknown as foundry.data.fields.StringField<
    { required: true },
    StoredHealthState | undefined,
    StoredHealthState,
    StoredHealthState
  >;

export const createSchemaField = <Fields extends Schema>(schema: Fields): foundry.data.fields.SchemaField<Fields> =>
  new fields.SchemaField<Fields>(schema);
export const createArrayField = <Element extends foundry.data.fields.DataField.Any>(
  element: Element,
): foundry.data.fields.ArrayField<Element> => new fields.ArrayField(element);

/**
 * Creates a field for JSON that only the system writes. `Value` is its type in the rules core, and is not validated.
 */
export function createObjectField<Value extends object | null>(nullable = false) {
  const field = new fields.ObjectField(nullable ? { required: true, nullable, initial: null } : { required: true });
  return field as unknown as foundry.data.fields.DataField<{ required: true }, Value | undefined, Value, Value>;
}

export { UNSIGNED_BOUNDS } from "../core/schema.ts";
