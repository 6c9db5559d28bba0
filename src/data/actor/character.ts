import { deriveCharacter } from "../../rules/character/character.ts";
import { LIMITS } from "../../rules/limits.ts";
import { ATTRIBUTES, mapFromKeys } from "../../rules/constants.ts";
import { createSchemaField, createHtmlField, createStringField, createIntegerField } from "../fields.ts";
import { createCommonFields, EarthdawnActorModel, COMMON_METADATA } from "./earthdawn-actor.ts";
import type { ActorSourceData } from "../../rules/actor-snapshot.ts";
import type { ActorTypeMetadata } from "./actor-model.ts";
import { getTokenSight } from "../../rules/character/token-sight.ts";
import { getIconPath } from "../../platform/icons.ts";

const defineCharacterSchema = () => ({
  ...createCommonFields(),
  /** Values before racial modifiers. */
  attributes: createSchemaField(mapFromKeys(ATTRIBUTES, () => createIntegerField(10, LIMITS.attribute))),

  languages: createStringField(),
  description: createHtmlField(),
});

export class CharacterModel extends EarthdawnActorModel<ReturnType<typeof defineCharacterSchema>> {
  static override readonly metadata: ActorTypeMetadata = {
    ...COMMON_METADATA,
    icon: getIconPath("teal", "cowled"),
    isPlayerCharacter: true,
  };
  static override defineSchema = defineCharacterSchema;

  createSnapshotDeriver(copy = <Data>(data: Data) => data) {
    const attributes = copy(this.attributes);
    return (sourceData: ActorSourceData) => deriveCharacter(sourceData, attributes);
  }

  override getTokenDefaults(): object {
    return { ...super.getTokenDefaults(), sight: getTokenSight(this.snapshot.items) };
  }
}
