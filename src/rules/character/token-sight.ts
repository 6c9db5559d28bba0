import type { ItemSnapshot } from "../item-snapshot.ts";
import { getRace } from "./equipment.ts";

export interface TokenSight {
  enabled: true;
  visionMode: string;
  /** Null means unlimited. */
  range: number | null;
}

/** Returns the token vision of a character's race. Foundry has no heat sight, so darkvision is used for it. */
export function getTokenSight(items: readonly ItemSnapshot[]): TokenSight {
  const { sight, sightRange = null } = getRace(items)?.data ?? {};
  if (sight === "heat") return { enabled: true, visionMode: "darkvision", range: sightRange };
  return { enabled: true, visionMode: sight === "lowLight" ? "lowLight" : "basic", range: 0 };
}
