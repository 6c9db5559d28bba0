import type { BooleanSettingName } from "../platform/settings.ts";

/** What the data model of an actor or item type declares about that type, as its static `metadata`. */
export interface TypeMetadata {
  /** The path of the default artwork. The build generates the file. */
  icon: string;
  /** The create dialog offers the type only while this setting is on. */
  requiredSetting?: BooleanSettingName;
}

/** Returns the metadata of the model registered for `type`, or undefined for a type that a module adds. */
export function getTypeMetadata(documentName: "Actor" | "Item", type = ""): TypeMetadata | undefined {
  const model: object | undefined = CONFIG[documentName].dataModels[type];
  const metadata = model && "metadata" in model ? (model.metadata as Partial<TypeMetadata> | undefined) : undefined;
  return metadata?.icon ? { ...metadata, icon: metadata.icon } : undefined;
}
