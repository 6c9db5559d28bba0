import { mapFromKeys } from "../../core/objects.ts";
import {
  WEAVE_COUNTERS,
  type FreeformEffect,
  type Specialty,
  type WeaveActorState,
  type WeaveChange,
  type WeaveActorSnapshot,
} from "../rules/snapshot.ts";
import { createOperationLogFields, readActorState } from "../../data/operation-log.ts";
import {
  createSchemaField,
  createArrayField,
  createHealthStateField,
  createObjectField,
  createHtmlField,
  createStringField,
  UNSIGNED_BOUNDS,
  createIntegerField,
} from "../../data/fields.ts";
import { createFormatField } from "../../data/format.ts";
import { ActorModel, type ActorTypeMetadata } from "../../data/actor/actor-model.ts";

export const createCommonFields = (initialCounters: Partial<Record<string, number>>) => ({
  ...createFormatField(),
  /** Written only by the actor's writer. */
  play: createSchemaField({
    ...mapFromKeys(WEAVE_COUNTERS, (counter) => createIntegerField(initialCounters[counter] ?? 0, UNSIGNED_BOUNDS)),
    shaped: createArrayField(createObjectField<FreeformEffect>()),
    specialty: createObjectField<Specialty | null>(true),
    healthState: createHealthStateField(),
    ...createOperationLogFields(),
  }),
  appearance: createStringField(),
  description: createHtmlField(),
});

export type CommonSnapshot = Pick<WeaveActorSnapshot, "name" | "play" | "spells" | "items">;
type CommonSchema = ReturnType<typeof createCommonFields>;

/** The metadata that all actor types of weave magic share. */
export const COMMON_METADATA = { ruleset: "weave", requiredSetting: "weave" } satisfies Partial<ActorTypeMetadata>;

/** The base of the actor types of weave magic. */
export abstract class WeaveActorModel<Schema extends CommonSchema = CommonSchema> extends ActorModel<Schema> {
  declare state: WeaveActorState;

  /** Returns the snapshot that the rules read: `common` with this type's fields. */
  abstract createSnapshot(common: CommonSnapshot): WeaveActorSnapshot;

  /** Whether healing can target this actor. */
  abstract get canBeHealed(): boolean;

  /** Whether cards show this actor's losses to every user, even if its statistics are concealed. */
  abstract get areLossesPublic(): boolean;

  override prepareDerivedData(): void {
    const { parent, play } = this as WeaveActorModel;
    this.state = readActorState<WeaveChange, typeof play>(parent, play);
  }
}

/** Returns the model of an actor of weave magic, or null for any other actor type. */
export function getWeaveActorModel(actor: Actor.Implementation | null | undefined): WeaveActorModel | null {
  const system: unknown = actor?.system;
  return system instanceof WeaveActorModel ? (system as WeaveActorModel) : null;
}
