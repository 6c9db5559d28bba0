import { deepClone } from "../shared/json.ts";
import type { Json } from "../shared/protocol.ts";
import { type DataField, SchemaField } from "./fields.ts";
import { StrictObject } from "./strict.ts";

/** Static methods of Foundry's DataModel that the mock would never call. */
const UNSUPPORTED_OVERRIDES = ["cleanData", "shimData", "validateJoint", "migrateDataSafe"];

const schemas = new WeakMap<object, SchemaField>();

/**
 * Assigns its fields in the constructor, as Foundry's does, so a subclass's class field would overwrite a loaded value.
 */
export class TypeDataModel extends StrictObject {
  declare readonly parent: unknown;
  declare readonly _source: Json;

  static defineSchema(): Record<string, DataField> {
    throw new Error(`${this.name} must define its schema.`);
  }

  /** Receives whole source data before cleaning, and partial updates. See `migrate-data.ts`. */
  static migrateData(source: Json): Json {
    return source;
  }

  static get schema(): SchemaField {
    const override = UNSUPPORTED_OVERRIDES.find((name) => name in this);
    if (override) throw new Error(`The mock never calls ${this.name}.${override}.`);
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  constructor(source: Json, { parent }: { parent: unknown }) {
    super();
    const descriptors = Object.entries(deepClone(source)).map(([key, value]) => [
      key,
      { value, enumerable: true, writable: true },
    ]);
    Object.defineProperties(this, {
      parent: { value: parent },
      _source: { value: source },
      ...(Object.fromEntries(descriptors) as PropertyDescriptorMap),
    });
  }

  get schema(): SchemaField {
    return (this.constructor as typeof TypeDataModel).schema;
  }

  toObject(): Json {
    return deepClone(this._source);
  }

  // The parent document calls these, with its own data. Evidence: the typings, common/abstract/type-data.
  async _preCreate(_data: Json, _options: Json, _user: unknown): Promise<boolean | void> {}
  async _preUpdate(_changes: Json, _options: Json, _user: unknown): Promise<boolean | void> {}
  async _preDelete(_options: Json, _user: unknown): Promise<boolean | void> {}
  _onCreate(_data: Json, _options: Json, _userId: string): void {}
  _onUpdate(_changes: Json, _options: Json, _userId: string): void {}
  _onDelete(_options: Json, _userId: string): void {}

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
}
