import { areSettingsStale } from "../../data/format.ts";
import { getItemSnapshot } from "../../data/item/snapshot.ts";
import type { ItemModel } from "../../data/item/models.ts";
import {
  getContentKey,
  applyCorrection,
  applyCircleCorrections,
  type Correction,
} from "../../rules/compendium/correction.ts";
import { SYSTEM_ID } from "../../platform/system.ts";

/**
 * A world's corrections to the system's compendium content. They are a world setting, so system updates preserve them.
 */

export type Corrections = Partial<Record<string, Correction>>;

export const getCorrections = (): Corrections =>
  areSettingsStale() ? {} : game.settings.get(SYSTEM_ID, "corrections");

export const isSystemPack = (packId: string | null | undefined): boolean => !!packId?.startsWith(`${SYSTEM_ID}.`);

/** Returns the `system` source data of `item` with the world's corrections applied, or null if there is none for it. */
export function getCorrectedFields(item: Item.Implementation): object | null {
  const itemSnapshot = Object.keys(getCorrections()).length ? getItemSnapshot(item) : null;
  if (itemSnapshot?.type === "discipline")
    return { ...item.toObject().system, circles: applyCircleCorrections(itemSnapshot, getCorrections()) };
  const correction = itemSnapshot && getCorrections()[getContentKey(itemSnapshot)];
  return correction ? applyCorrection(item.type, item.toObject().system as ItemModel<"talent">, correction) : null;
}

/**
 * Returns a corrected copy of an item in a system pack, including one embedded in a pregenerated character. Returns any
 * other `item` unchanged.
 */
export function getCorrectedItem(item: Item.Implementation): Item.Implementation {
  const system = isSystemPack(item.pack) && getCorrectedFields(item);
  return system
    ? new Item.implementation({ ...item.toObject(), system } as Item.CreateData, { pack: item.pack })
    : item;
}
