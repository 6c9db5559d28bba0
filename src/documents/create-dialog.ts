import { getTypeMetadata } from "../data/type-metadata.ts";
import { getSetting } from "../platform/settings.ts";

/** Returns the create dialog's `options`, without "base" and without the types whose `requiredSetting` is off. */
export function filterCreateDialogTypes(
  documentName: "Actor" | "Item",
  allTypes: readonly string[],
  options: { types?: readonly string[] } = {},
): object {
  const types = (options.types ?? allTypes).filter((type) => {
    const requiredSetting = getTypeMetadata(documentName, type)?.requiredSetting;
    return type !== "base" && (!requiredSetting || getSetting(requiredSetting));
  });
  return { ...options, types };
}
