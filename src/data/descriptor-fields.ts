import type { FieldDescriptor, Schema } from "../core/schema.ts";
import {
  createArrayField,
  createBooleanField,
  createChoiceField,
  createHtmlField,
  createObjectField,
  createSchemaField,
  createStringField,
} from "./fields.ts";

/** The Foundry schema that `createDataSchema` returns for the descriptors `Fields`. */
export type DataSchemaOf<Fields> = {
  [Name in keyof Fields]: Fields[Name] extends { types?: [infer Value, infer Source] }
    ? foundry.data.fields.DataField<{ required: true }, Value | undefined, Value, Source>
    : never;
};

function createDataField(descriptor: FieldDescriptor): foundry.data.fields.DataField.Any {
  switch (descriptor.type) {
    case "number": {
      const { nullable, integer, initial, bounds } = descriptor;
      return new foundry.data.fields.NumberField({
        required: true,
        nullable,
        ...(integer && { integer }),
        initial,
        ...bounds,
      });
    }
    case "boolean":
      return createBooleanField(descriptor.initial);
    case "string":
      return createStringField();
    case "html":
      return createHtmlField();
    case "object":
      return createObjectField();
    case "choice":
      return createChoiceField(descriptor.section, descriptor.values, descriptor.initial);
    case "array":
      return createArrayField(createDataField(descriptor.element));
    case "schema":
      return createSchemaField(createDataSchema(descriptor.fields));
  }
}

/**
 * Converts descriptors to Foundry fields. Each call creates new instances, because a field can have only one parent.
 */
export function createDataSchema<Fields extends Schema>(descriptors: Fields): DataSchemaOf<Fields> {
  const entries = Object.entries(descriptors).map(([name, descriptor]) => [name, createDataField(descriptor)]);
  return Object.fromEntries(entries) as DataSchemaOf<Fields>;
}
