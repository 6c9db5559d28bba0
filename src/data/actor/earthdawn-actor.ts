import { type ActorSnapshot, type ActorSourceData, getRating } from "../../rules/actor-snapshot.ts";
import { COUNTERS, mapFromKeys, COMBAT_OPTIONS } from "../../rules/constants.ts";
import { COINS } from "../../rules/character/currency.ts";
import type { AdvancementData, Pledge } from "../../rules/advancement/advancement-data.ts";
import { BONUS_KEYS } from "../../rules/character/modifiers.ts";
import type { Ledger } from "../../rules/advancement/ledger.ts";
import { unequipExtraArmor } from "../../rules/character/equipment.ts";
import { getOptionConflicts } from "../../rules/combat/options.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { ActorChange } from "../../rules/changes/actor-change.ts";
import { getEffectSnapshot } from "../effects.ts";
import { createOperationLogFields, readActorState } from "../operation-log.ts";
import {
  createSchemaField,
  createArrayField,
  createHealthStateField,
  createNumberField,
  createObjectField,
  createStringField,
  UNSIGNED_BOUNDS,
  createIntegerField,
} from "../fields.ts";
import { createFormatField } from "../format.ts";
import { getItemSnapshot } from "../item/snapshot.ts";
import type { Attunement, MagicState } from "../../rules/magic/state.ts";
import { ActorModel, type ActorTypeMetadata } from "./actor-model.ts";
import { buildRollData } from "./roll-data.ts";
import type { OpponentRecord } from "../../rules/party/combat-history.ts";

const createBarField = () =>
  createSchemaField({ value: createIntegerField(0, UNSIGNED_BOUNDS), max: createIntegerField(0, UNSIGNED_BOUNDS) });

export const createCommonFields = () => ({
  ...createFormatField(),
  /**
   * Written only by the actor's writer. Every counter is saved with each operation record, so concurrent writes
   * overwrite both or neither.
   */
  play: createSchemaField({
    ...mapFromKeys(COUNTERS, () => createNumberField(0, UNSIGNED_BOUNDS)),
    marks: createArrayField(createStringField()),
    healthState: createHealthStateField(),
    ...createOperationLogFields(),
  }),
  ledger: createObjectField<Ledger>(),
  growth: createSchemaField({
    increases: createArrayField(createObjectField<AdvancementData["increases"][number]>()),
    training: createObjectField<AdvancementData["training"]>(true),
    pledges: createArrayField(createObjectField<Pledge>()),
    master: createObjectField<AdvancementData["master"]>(true),
  }),
  magic: createSchemaField({
    attuned: createArrayField(createObjectField<Attunement>()),
    casting: createObjectField<MagicState["casting"]>(true),
    reattuning: createObjectField<MagicState["reattuning"]>(true),
    sets: createArrayField(createObjectField<MagicState["sets"][number]>()),
  }),
  purse: createSchemaField(mapFromKeys(COINS, () => createIntegerField(0, UNSIGNED_BOUNDS))),
  options: createSchemaField(mapFromKeys(COMBAT_OPTIONS, () => createIntegerField(0, { ...LIMITS.modifier, min: 0 }))),
  /** Always stored as 0. Active Effects change these values during data preparation. */
  bonuses: createSchemaField(
    mapFromKeys(BONUS_KEYS, () => createNumberField(0, { min: -LIMITS.points.max, max: LIMITS.points.max })),
  ),
  /** The public description. Limited permission shows this field, and never `description`. */
  appearance: createStringField(),
  /** Token bars, set during data preparation. Foundry allows a bar to be edited only if it is in the schema. */
  health: createBarField(),
  karma: createBarField(),
});

type CommonSchema = ReturnType<typeof createCommonFields>;
type CommonData = foundry.data.fields.SchemaField.InitializedData<CommonSchema>;

function getActorSourceData(
  actor: Actor.Implementation,
  { play, ledger, growth, magic, purse, options, bonuses }: CommonData,
): ActorSourceData {
  return {
    play: readActorState<ActorChange, typeof play>(actor, play),
    ledger,
    growth,
    magic,
    purse,
    options: { ...options, ...getOptionConflicts(options) },
    bonuses,
    uuid: actor.uuid,
    name: actor.name,
    items: unequipExtraArmor(
      actor.items.contents.sort((a, b) => a.sort - b.sort).flatMap((item) => getItemSnapshot(item) ?? []),
    ),
    effects: actor.effects.filter((effect) => effect.active).map(getEffectSnapshot),
    statuses: [...actor.statuses],
  };
}

function updateTokenBars({ health, karma }: CommonData, snapshot: ActorSnapshot): void {
  health.max = getRating(snapshot, "unconsciousness") || getRating(snapshot, "deathRating");
  health.value = Math.max(0, health.max - snapshot.play.damage);
  karma.max = getRating(snapshot, "karmaMax");
  karma.value = snapshot.play.karma;
}

/** The metadata that all Earthdawn actor types share. */
export const COMMON_METADATA = {
  ruleset: "earthdawn",
  bars: { health: { counter: "damage", isInverted: true }, karma: { counter: "karma" } },
} satisfies Partial<ActorTypeMetadata>;

/** The base of the actor types that the Earthdawn rules apply to. */
export abstract class EarthdawnActorModel<Schema extends CommonSchema = CommonSchema> extends ActorModel<Schema> {
  declare snapshot: ActorSnapshot;

  /** Returns the function that derives a snapshot with this actor's base statistics, which it passes through `copy`. */
  abstract createSnapshotDeriver(copy?: <Data>(data: Data) => Data): (sourceData: ActorSourceData) => ActorSnapshot;

  /** Returns the number of attacks per round before talents. */
  getAttackCount(): number {
    return 1;
  }

  /** Returns the Legend Points for defeating this actor, and how reliable that value is. */
  getLegendValue(): Pick<OpponentRecord, "worth" | "confidence"> {
    return { worth: null, confidence: "own" };
  }

  override prepareDerivedData(): void {
    // The fields of a generic schema have no static type.
    const model = this as unknown as EarthdawnActorModel;
    this.snapshot = this.createSnapshotDeriver()(getActorSourceData(model.parent, model));
    updateTokenBars(model, this.snapshot);
  }

  /** v14 also calls this while it applies effects, before `snapshot` has been derived. */
  override getRollData(): Record<string, unknown> | null {
    return "snapshot" in this ? buildRollData(this.snapshot) : null;
  }
}

/** Returns the model of an Earthdawn actor, or null for any other actor type. */
export function getActorModel(actor: Actor.Implementation | null | undefined): EarthdawnActorModel | null {
  const system: unknown = actor?.system;
  return system instanceof EarthdawnActorModel ? (system as EarthdawnActorModel) : null;
}
