import type {
  DataModelConfig,
  FlagConfig,
  SettingConfig,
} from "@league-of-foundry-developers/foundry-vtt-types/configuration";
import type { OperationRecord } from "../core/operation-log.ts";
import type { ActorChange } from "../rules/changes/actor-change.ts";
import type { RollRequest } from "../rules/checks/perform.ts";
import type { SYSTEM_ID } from "../platform/system.ts";
import type { WeaveChange } from "../weave/rules/snapshot.ts";

type SourceOf<Model> = Model extends { defineSchema(): infer Schema extends foundry.data.fields.DataSchema }
  ? foundry.data.fields.SchemaField.SourceData<Schema>
  : never;

type SourcesOf<Models> = { [Type in keyof Models]: SourceOf<Models[Type]> };

/**
 * Everything that the system stores in a world. Nothing imports this type: `tools/stored-shape` expands it, and a test
 * compares the result with the frozen shape of the current format.
 */
export interface StoredData {
  system: { [Name in "Actor" | "Item" | "ChatMessage"]: SourcesOf<DataModelConfig[Name]> };
  flags: { [Name in keyof FlagConfig]: FlagConfig[Name] };
  settings: Pick<SettingConfig, Extract<keyof SettingConfig, `${typeof SYSTEM_ID}.${string}`>>;
  /** Stored as JSON text in `system.play.slots`. */
  operationRecords: { earthdawn: OperationRecord<ActorChange>; weave: OperationRecord<WeaveChange> };
  stepRollOptions: RollRequest;
}
