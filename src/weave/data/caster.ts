import { mapFromKeys } from "../../core/objects.ts";
import { WEAVE_BOUNDS, CORE_SKILLS, DIE_KINDS, WEAVE_STATS, TRADITIONS } from "../rules/constants.ts";
import {
  createChoiceField,
  createSchemaField,
  createArrayField,
  createStringField,
  UNSIGNED_BOUNDS,
  createIntegerField,
} from "../../data/fields.ts";
import { createCommonFields, WeaveActorModel, COMMON_METADATA, type CommonSnapshot } from "./weave-actor.ts";
import type { ActorTypeMetadata } from "../../data/actor/actor-model.ts";
import { getIconPath } from "../../platform/icons.ts";
import type { WeaveActorSnapshot } from "../rules/snapshot.ts";

const STARTING_POINTS = 10;

const createSkillFields = () => ({
  rank: createIntegerField(0, WEAVE_BOUNDS.rank),
  die: createChoiceField("Weave.Best", DIE_KINDS),
});

const defineCasterSchema = () => ({
  ...createCommonFields({ points: STARTING_POINTS }),
  tradition: createChoiceField("Weave.Tradition", TRADITIONS),
  stats: createSchemaField(mapFromKeys(WEAVE_STATS, () => createIntegerField(2, { ...WEAVE_BOUNDS.rank, min: 1 }))),
  core: createSchemaField(mapFromKeys(CORE_SKILLS, () => createSchemaField(createSkillFields()))),
  skills: createArrayField(
    createSchemaField({
      name: createStringField(),
      withStat: createChoiceField("Weave.Stat", WEAVE_STATS),
      ...createSkillFields(),
    }),
  ),
  domains: createStringField(),
  /** The token bar. `prepareDerivedData` sets its `value`. */
  weave: createSchemaField({
    value: createIntegerField(0, UNSIGNED_BOUNDS),
    max: createIntegerField(STARTING_POINTS, WEAVE_BOUNDS.points),
  }),
});

export class CasterModel extends WeaveActorModel<ReturnType<typeof defineCasterSchema>> {
  static override readonly metadata: ActorTypeMetadata = {
    ...COMMON_METADATA,
    icon: getIconPath("violet", "wizard-face"),
    isPlayerCharacter: true,
    bars: { weave: { counter: "points" } },
  };
  static override defineSchema = defineCasterSchema;

  createSnapshot(common: CommonSnapshot): WeaveActorSnapshot {
    return Object.assign({}, this, common, { kind: "caster" as const });
  }

  get canBeHealed(): boolean {
    return true;
  }

  get areLossesPublic(): boolean {
    return false;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.weave.value = this.play.points;
  }

  override getTokenDefaults(): object {
    return { ...super.getTokenDefaults(), sight: { enabled: true }, bar1: { attribute: "weave" } };
  }
}
