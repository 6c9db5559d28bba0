import { WeaveItemModel } from "./weave-item.ts";
import { WeaveSpellModel } from "./weave-spell.ts";
import { MobModel } from "./mob.ts";
import { CasterModel } from "./caster.ts";

export const WEAVE_ACTORS = { caster: CasterModel, mob: MobModel };

export const WEAVE_ITEMS = { weaveSpell: WeaveSpellModel, weaveItem: WeaveItemModel };
