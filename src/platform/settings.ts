import { SYSTEM_ID } from "./system.ts";

/** The options in the settings menu. `setup/settings.ts` registers every setting. */
export const BOOLEAN_SETTINGS = ["attackersApply", "revealCreatures", "weave"] as const;
export type BooleanSettingName = (typeof BOOLEAN_SETTINGS)[number];

export const getSetting = (name: BooleanSettingName): boolean => game.settings.get(SYSTEM_ID, name);
