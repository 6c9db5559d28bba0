import type { InferData } from "../../core/schema.ts";
import { ARMOR } from "./armor.ts";
import { DISCIPLINE } from "./discipline.ts";
import { GEAR } from "./gear.ts";
import { GRIMOIRE } from "./grimoire.ts";
import { RACE } from "./race.ts";
import { SHIELD } from "./shield.ts";
import { SKILL } from "./skill.ts";
import { SPELL } from "./spell.ts";
import { TALENT } from "./talent.ts";
import { THREAD_ITEM } from "./thread-item.ts";
import { WEAPON } from "./weapon.ts";

/** Every item type. Each also needs an entry in system.json and its labels in lang/en.json. */
export const ITEM_DEFINITIONS = {
  race: RACE,
  discipline: DISCIPLINE,
  talent: TALENT,
  skill: SKILL,
  spell: SPELL,
  weapon: WEAPON,
  armor: ARMOR,
  shield: SHIELD,
  gear: GEAR,
  grimoire: GRIMOIRE,
  threadItem: THREAD_ITEM,
};

export type ItemType = keyof typeof ITEM_DEFINITIONS;
export const ITEM_TYPES = Object.keys(ITEM_DEFINITIONS) as ItemType[];

type DataByType = { [Type in ItemType]: InferData<(typeof ITEM_DEFINITIONS)[Type]["fields"]> };
/** The `system` data of an item of `Type`. */
export type ItemData<Type extends ItemType> = DataByType[Type];
