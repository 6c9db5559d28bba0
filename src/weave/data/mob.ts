import { WEAVE_BOUNDS } from "../rules/constants.ts";
import { createIntegerField } from "../../data/fields.ts";
import { createDamageField } from "./fields.ts";
import { createCommonFields, WeaveActorModel, COMMON_METADATA, type CommonSnapshot } from "./weave-actor.ts";
import type { ActorTypeMetadata } from "../../data/actor/actor-model.ts";
import { getIconPath } from "../../platform/icons.ts";
import type { WeaveActorSnapshot } from "../rules/snapshot.ts";

const defineMobSchema = () => ({
  ...createCommonFields({ members: 6 }),
  threat: createIntegerField(1, { ...WEAVE_BOUNDS.rank, min: 1 }),
  harm: createDamageField(null),
});

export class MobModel extends WeaveActorModel<ReturnType<typeof defineMobSchema>> {
  static override readonly metadata: ActorTypeMetadata = {
    ...COMMON_METADATA,
    icon: getIconPath("red", "three-friends"),
    isPlayerCharacter: false,
    bars: {},
  };
  static override defineSchema = defineMobSchema;

  createSnapshot(common: CommonSnapshot): WeaveActorSnapshot {
    return Object.assign({}, this, common, { kind: "mob" as const });
  }

  get canBeHealed(): boolean {
    return false;
  }

  get areLossesPublic(): boolean {
    return true;
  }
}
