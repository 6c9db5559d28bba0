import type { Json } from "../shared/protocol.ts";
import { testSetup } from "./environment.ts";
import { createStrictProxy } from "./strict.ts";
import { getProperty } from "./utils.ts";

export const translations: Json = {};

const hasTranslation = (key: string): boolean => typeof getProperty(translations, key) === "string";

/** Returns a missing `key` unchanged, as Foundry does, but also logs an error. */
function localizeKey(key: string): string {
  const text = getProperty(translations, key);
  if (typeof text === "string") return text;
  console.error(`There is no translation for "${key}".`);
  return key;
}

function formatTranslation(key: string, data: Json = {}): string {
  return localizeKey(key).replace(/\{(\w+)\}/g, (_, name: string) => {
    if (!(name in data)) console.error(`"${key}" was not given its {${name}}.`);
    return String(data[name]);
  });
}

export const i18n = createStrictProxy("game.i18n", {
  lang: testSetup.language?.lang ?? "en",
  has: hasTranslation,
  localize: localizeKey,
  format: formatTranslation,
});
