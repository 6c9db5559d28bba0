import type { ActorSnapshot } from "../actor-snapshot.ts";
import { COUNTERS, type Attribute, mapFromKeys, COMBAT_OPTIONS } from "../constants.ts";
import { deriveCharacter } from "../character/character.ts";
import { COINS } from "../character/currency.ts";
import type { ItemSnapshot } from "../item-snapshot.ts";
import { EMPTY_ADVANCEMENT_DATA } from "../advancement/advancement-data.ts";
import { EMPTY_MAGIC_STATE } from "../magic/state.ts";

/** One item of a new character: the catalog's `sourceItem`, and the `changes` to apply to the character's copy. */
export interface BuildItem {
  sourceItem: ItemSnapshot;
  changes: { rank?: number; circle?: number; quantity?: number; equipped?: boolean; contentId?: string };
  /** The name of a custom skill, for which `sourceItem` is the template. */
  name?: string;
}

/** All the data needed to create a character. */
export interface CharacterBuild {
  name: string;
  attributes: Record<Attribute, number>;
  karma: number;
  silver: number;
  languages: string[];
  /** Legend that was earned and spent on ranks above the starting ones. */
  legend: number;
  items: BuildItem[];
}

/** Returns the snapshot of the character that a build would create. */
export function previewBuild({ name, attributes, karma, items }: CharacterBuild): ActorSnapshot {
  const itemSnapshots = items.map(
    ({ sourceItem, changes }, index) =>
      ({ ...sourceItem, id: String(index), data: { ...sourceItem.data, ...changes } }) as ItemSnapshot,
  );
  return deriveCharacter(
    {
      name,
      items: itemSnapshots,
      uuid: "",
      effects: [],
      statuses: [],
      bonuses: {},
      ledger: {},
      options: mapFromKeys(COMBAT_OPTIONS, () => 0),
      purse: mapFromKeys(COINS, () => 0),
      growth: EMPTY_ADVANCEMENT_DATA,
      magic: EMPTY_MAGIC_STATE,
      play: { ...mapFromKeys(COUNTERS, () => 0), karma, marks: [], records: [], horizon: 0 },
    },
    attributes,
  );
}
