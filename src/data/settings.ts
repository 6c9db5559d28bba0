import { findWorldBlock, areSettingsStale } from "./format.ts";
import { ActionError } from "../core/action-error.ts";

/** Saves a setting that stores world data. Throws if the world's settings are not in the current format. */
export const saveSetting: typeof game.settings.set = (...args) => {
  const block = findWorldBlock() ?? (areSettingsStale() && "migrationFailed");
  if (block) throw new ActionError(block);
  return game.settings.set(...args);
};
