import type { Json } from "../../shared/protocol.ts";
import { Document } from "../document.ts";
import { generation } from "../environment.ts";
import { ArrayField, ObjectField } from "../fields.ts";
import { getProperty, setProperty } from "../utils.ts";
import {
  createBooleanField,
  createNameField,
  createNumberField,
  createObjectField,
  createImageField,
  createStringField,
  createStringArrayField,
} from "./common-fields.ts";
import { migrateEffect, V13_MODES } from "./effect-migration.ts";

const [SHOW_ICON_IF_TEMPORARY, SHOW_ICON_ALWAYS] = [1, 2];

const OPERATIONS: Partial<Record<string, (current: number, value: number) => number>> = {
  add: (current, value) => current + value,
  multiply: (current, value) => current * value,
  upgrade: Math.max,
  downgrade: Math.min,
  override: (_current, value) => value,
};

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";
  static override defineSchema = () => ({
    name: createNameField(),
    type: createStringField("base"),
    img: createImageField(),
    system: createObjectField(),
    disabled: createBooleanField(),
    transfer: createBooleanField(true),
    statuses: createStringArrayField(),
    duration: createObjectField(),
    ...(generation === 13
      ? { changes: new ArrayField(new ObjectField()) }
      : { showIcon: createNumberField(1), start: new ObjectField({ nullable: true, initial: null }) }),
  });
  static override migrateData(data: Json): Json {
    if (generation === 14) {
      const migrated = migrateEffect(data);
      delete data.changes;
      Object.assign(data, migrated);
    }
    return super.migrateData(data);
  }

  declare img: string | null;
  declare showIcon: number;
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;

  protected override initialize(): void {
    super.initialize();
    this.statuses = new Set(this.statuses);
  }

  override prepareDerivedData(): void {
    if (generation === 14 && this.isTemporary && !this.hasDuration)
      throw new Error(`The effect "${this.name}" has isTemporary but no duration, so v14 may expire and suppress it.`);
  }

  get isSuppressed(): boolean {
    return false;
  }
  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  private get hasDuration(): boolean {
    return Object.values(this._source.duration as Json).some(Boolean);
  }
  get isTemporary(): boolean {
    return this.hasDuration || (generation === 13 && this.statuses.size > 0);
  }

  get isVisibleOnToken(): boolean {
    const showIcon = generation === 14 ? this.showIcon : SHOW_ICON_IF_TEMPORARY;
    return this.active && (showIcon === SHOW_ICON_IF_TEMPORARY ? this.isTemporary : showIcon === SHOW_ICON_ALWAYS);
  }

  /**
   * Supports only numeric values. v13 stores `changes` with a numeric `mode`; v14 stores `system.changes` with a
   * `type`.
   */
  applyTo(actor: Document): void {
    const changes = (
      generation === 13 ? this._source.changes : ((this._source.system as Json).changes ?? [])
    ) as Json[];
    for (const { key, mode, type, value } of changes) {
      const operation = OPERATIONS[String(generation === 13 ? V13_MODES[Number(mode)] : type)];
      const current = getProperty(actor, String(key));
      if (!operation || typeof current !== "number")
        throw new Error(`The mock cannot apply an effect to ${String(key)}`);
      setProperty(actor, String(key), operation(current, Number(value)));
    }
  }
}
