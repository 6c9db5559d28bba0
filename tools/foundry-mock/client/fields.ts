import { deepClone, isObject } from "../shared/json.ts";
import type { Json } from "../shared/protocol.ts";
import { assertSupportedOptions } from "./strict.ts";

/** `foundry.data.fields`. Cleaning coerces values silently, as in Foundry, but an unknown key throws. */

interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  choices?: Json;
  blank?: boolean;
  integer?: boolean;
  min?: number;
  max?: number;
}

export abstract class DataField implements FieldOptions {
  required = false;
  nullable = false;
  initial: unknown;

  protected configure(options: FieldOptions, extraOptionNames: string[] = []): void {
    assertSupportedOptions(this.constructor.name, options, ["required", "nullable", "initial", ...extraOptionNames]);
    Object.assign(this, options);
  }

  protected abstract cast(value: unknown, path: string): unknown;

  protected findFailure(_value: unknown, _path: string): string | false {
    return false;
  }

  clean(value: unknown, path = ""): unknown {
    const candidate = value === undefined ? deepClone(this.initial) : value;
    return candidate === undefined || candidate === null ? candidate : this.cast(candidate, path);
  }

  validate(value: unknown, path = ""): void {
    let failure;
    if (value === undefined) failure = this.required && "may not be undefined";
    else if (value === null) failure = !this.nullable && "may not be null";
    else failure = this.findFailure(value, path);
    if (failure) throw new Error(`${path.slice(1)} ${failure}`);
  }

  cleanAndValidate(value: unknown): unknown {
    const cleaned = this.clean(value);
    this.validate(cleaned);
    return cleaned;
  }
}

export class NumberField extends DataField {
  override nullable = true;
  integer = false;
  min: number | undefined;
  max: number | undefined;

  constructor(options: FieldOptions = {}) {
    super();
    this.configure(options, ["integer", "min", "max"]);
  }

  protected cast(value: unknown): number {
    const number = this.integer ? Math.round(Number(value)) : Number(value);
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override findFailure(value: unknown): string | false {
    return !Number.isFinite(value) && "must be a finite number";
  }
}

export class StringField extends DataField {
  blank: boolean;
  choices: Json | undefined;

  constructor(options: FieldOptions = {}) {
    super();
    this.blank = !options.choices;
    this.configure(options, ["blank", "choices"]);
  }

  protected cast(value: unknown): string {
    return String(value).trim();
  }

  protected override findFailure(value: unknown): string | false {
    if (value === "") return !this.blank && "may not be blank";
    return this.choices !== undefined && !(String(value) in this.choices) && `cannot be "${String(value)}"`;
  }
}

export class HTMLField extends StringField {}

/** Accepts only image paths. */
export class FilePathField extends DataField {
  constructor(options: FieldOptions & { categories: string[] }) {
    super();
    this.configure({ nullable: true, initial: null, ...options }, ["categories"]);
  }

  protected cast(value: unknown): string | null {
    return String(value).trim() || null;
  }

  protected override findFailure(value: unknown): string | false {
    return (
      !/^data:image\/|\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(String(value)) &&
      "does not have a valid file extension"
    );
  }
}

export class BooleanField extends DataField {
  constructor(options: FieldOptions = {}) {
    super();
    this.configure({ required: true, initial: false, ...options });
  }

  protected cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : Boolean(value);
  }
}

export class ObjectField extends DataField {
  constructor(options: FieldOptions = {}) {
    super();
    this.configure({ required: true, initial: {}, ...options });
  }

  protected cast(value: unknown): Json {
    return isObject(value) ? deepClone(value) : {};
  }
}

export class ArrayField extends DataField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super();
    this.element = element;
    this.configure({ required: true, initial: [], ...options });
  }

  /** Each element is cleaned as complete data, so a partial one gets defaults. */
  protected cast(value: unknown, path: string): unknown[] {
    const elements: unknown[] = isObject(value) ? Object.values(value) : [value].flat();
    return elements.map((element, index) => this.element.clean(element, `${path}.${index}`));
  }

  protected override findFailure(value: unknown, path: string): false {
    for (const [index, element] of (value as unknown[]).entries()) this.element.validate(element, `${path}.${index}`);
    return false;
  }
}

const fieldsWithParent = new WeakSet<DataField>();

export class SchemaField extends DataField {
  readonly fields: Record<string, DataField>;

  constructor(fields: Record<string, DataField>, options: FieldOptions = {}) {
    super();
    this.fields = fields;
    this.configure({ required: true, initial: {}, ...options });
    for (const [name, field] of Object.entries(fields)) {
      if (fieldsWithParent.has(field)) throw new Error(`The field "${name}" already belongs to another schema.`);
      fieldsWithParent.add(field);
    }
  }

  protected cast(value: unknown, path: string): Json {
    const data = isObject(value) ? value : {};
    const unknownKey = Object.keys(data).find((key) => !(key in this.fields));
    if (unknownKey) throw new Error(`${`${path}.${unknownKey}`.slice(1)} is not in the schema`);
    const cleaned: Json = {};
    for (const [key, field] of Object.entries(this.fields)) cleaned[key] = field.clean(data[key], `${path}.${key}`);
    return cleaned;
  }

  protected override findFailure(value: unknown, path: string): false {
    for (const [key, field] of Object.entries(this.fields)) field.validate((value as Json)[key], `${path}.${key}`);
    return false;
  }
}
