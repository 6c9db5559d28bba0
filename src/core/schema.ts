import type { Bounds } from "./parsing.ts";

/**
 * Field descriptors: a schema as plain data. The rules infer their types from it, and the data layer converts it to
 * Foundry's fields.
 */

export type FieldDescriptor =
  | { type: "number"; integer: boolean; nullable: boolean; initial: number | null; bounds: Bounds }
  | { type: "boolean"; initial: boolean }
  | { type: "string" | "html" | "object" }
  | { type: "choice"; section: string; values: readonly string[]; initial?: string }
  | { type: "array"; element: FieldDescriptor }
  | { type: "schema"; fields: Schema };

/**
 * A descriptor whose data is read as `Value` and stored as `Source`. Both describe the same object; `Value` may only be
 * a narrower view. The `types` property exists only for type inference.
 */
export type Field<Value, Source = Value> = FieldDescriptor & { readonly types?: [Value, Source] };
export type Schema = Record<string, FieldDescriptor>;

/** The type of the data that the schema `Fields` describes, as it is read. */
export type InferData<Fields> = {
  -readonly [Name in keyof Fields]: Fields[Name] extends { types?: [infer Value, unknown] } ? Value : never;
};

/** The type of the data that the schema `Fields` describes, as it is stored. */
export type InferSource<Fields> = {
  -readonly [Name in keyof Fields]: Fields[Name] extends { types?: [unknown, infer Source] } ? Source : never;
};

export function defineInteger(initial: number, bounds: Bounds): Field<number> {
  return { type: "number", integer: true, nullable: false, initial, bounds };
}

export function defineNullableInteger(bounds: Bounds, initial: number | null = null): Field<number | null> {
  return { type: "number", integer: true, nullable: true, initial, bounds };
}

export function defineNumber(initial: number, bounds: Bounds): Field<number> {
  return { type: "number", integer: false, nullable: false, initial, bounds };
}

export function defineNullableNumber(bounds: Bounds): Field<number | null> {
  return { type: "number", integer: false, nullable: true, initial: null, bounds };
}

export const defineBoolean = (initial = false): Field<boolean> => ({ type: "boolean", initial });
export const defineString = (): Field<string> => ({ type: "string" });
export const defineHtml = (): Field<string> => ({ type: "html" });

/** Defines a field that holds one of `values`, by default the first. Each value's label is `ED.<section>.<value>`. */
export function defineChoice<const Value extends string>(
  section: string,
  values: readonly Value[],
  initial?: NoInfer<Value>,
): Field<Value> {
  return { type: "choice", section, values, initial };
}

/** Defines a field for JSON that only the system writes. Its content is not validated. */
export const defineObject = <Value extends object, Source = Value>(): Field<Value, Source> => ({ type: "object" });

export const defineArray = <Value, Source>(element: Field<Value, Source>): Field<Value[], Source[]> => ({
  type: "array",
  element,
});

export function defineSchema<Fields extends Schema>(fields: Fields): Field<InferData<Fields>, InferSource<Fields>> {
  return { type: "schema", fields };
}

export const UNSIGNED_BOUNDS = { min: 0, max: 1_000_000_000 };
