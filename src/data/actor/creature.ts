import { deriveCreature } from "../../rules/character/creature.ts";
import { LIMITS } from "../../rules/limits.ts";
import {
  DIFFICULTY_SOURCES,
  ARMOR_TYPES,
  ATTRIBUTES,
  DEFENSES,
  mapFromKeys,
  type Rating,
  RATINGS,
  WEAPON_KINDS,
} from "../../rules/constants.ts";
import {
  createChoiceField,
  createSchemaField,
  createArrayField,
  createNullableNumberField,
  createNullableIntegerField,
  createStringField,
  createIntegerField,
} from "../fields.ts";
import { createContentFields } from "../shared-fields.ts";
import { createCommonFields, EarthdawnActorModel, COMMON_METADATA } from "./earthdawn-actor.ts";
import type { ActorSourceData } from "../../rules/actor-snapshot.ts";
import type { ActorTypeMetadata } from "./actor-model.ts";
import { getIconPath } from "../../platform/icons.ts";

const DEFAULT_CREATURE_RATINGS: Partial<Record<Rating, number>> = {
  physicalDefense: 6,
  spellDefense: 6,
  socialDefense: 6,
  physicalArmor: 0,
  mysticArmor: 0,
  deathRating: 31,
  unconsciousness: 22,
  woundThreshold: 8,
  recoveryTests: 2,
  combatMove: 25,
  fullMove: 50,
};

const defineCreatureSchema = () => ({
  ...createCommonFields(),
  ...createContentFields(),
  steps: createSchemaField(mapFromKeys(ATTRIBUTES, () => createNullableIntegerField(LIMITS.step, 5))),
  ratings: createSchemaField(
    mapFromKeys(RATINGS, (name) =>
      (name === "recoveryTests" ? createNullableNumberField : createNullableIntegerField)(
        LIMITS.points,
        DEFAULT_CREATURE_RATINGS[name],
      ),
    ),
  ),
  initiative: createNullableIntegerField(LIMITS.step, 5),
  knockdown: createNullableIntegerField(LIMITS.step, 5),
  spellcasting: createNullableIntegerField(LIMITS.step),
  attackCount: createNullableIntegerField(LIMITS.points, 1),
  spellCount: createNullableIntegerField(LIMITS.points),
  legendAward: createNullableIntegerField({ ...LIMITS.legend, min: 0 }),
  attacks: createArrayField(
    createSchemaField({
      name: createStringField(),
      kind: createChoiceField("WeaponKind", WEAPON_KINDS, "unarmed"),
      step: createIntegerField(5, LIMITS.step),
      damage: createNullableIntegerField(LIMITS.step, 5),
      against: createChoiceField("Against", DEFENSES),
      armor: createChoiceField("Armor", ARMOR_TYPES),
    }),
  ),
  powers: createArrayField(
    createSchemaField({
      name: createStringField(),
      step: createNullableIntegerField(LIMITS.step),
      against: createChoiceField("Against", DIFFICULTY_SOURCES, "difficulty"),
      text: createStringField(),
    }),
  ),
});

export class CreatureModel extends EarthdawnActorModel<ReturnType<typeof defineCreatureSchema>> {
  static override readonly metadata: ActorTypeMetadata = {
    ...COMMON_METADATA,
    icon: getIconPath("red", "monster-grasp"),
    isPlayerCharacter: false,
  };
  static override defineSchema = defineCreatureSchema;

  createSnapshotDeriver(copy = <Data>(data: Data) => data) {
    const { steps, ratings, initiative, knockdown, spellcasting, attacks, powers } = this;
    const statBlock = copy({ steps, ratings, initiative, knockdown, spellcasting, attacks, powers });
    return (sourceData: ActorSourceData) => deriveCreature(sourceData, statBlock);
  }

  override getAttackCount(): number {
    return this.attackCount ?? 1;
  }

  override getLegendValue() {
    const { confidence } = this.marks.find(({ field }) => field === "legendAward") ?? this;
    return { worth: this.legendAward, confidence };
  }

  override getRollData(): Record<string, unknown> | null {
    const rollData = super.getRollData();
    return rollData && { ...rollData, legendAward: this.legendAward };
  }
}
