import type { Label } from "./terms.ts";

export type TranslationData = Record<string, string | number | Label>;
type Translator = (key: string, data: Record<string, string>) => string;

let translator: Translator = (key, data) => `${key} ${JSON.stringify(data)}`;

/** Sets the function that `t` uses. The host (Foundry or the Node package) supplies it. */
export function setTranslator(hostTranslator: Translator): void {
  translator = hostTranslator;
}

/** Translates `key`, relative to the language file's `ED` section, and fills its placeholders from `details`. */
export function t(key: string, details: TranslationData = {}): string {
  const replacements: Record<string, string> = {};
  for (const [name, value] of Object.entries(details)) {
    replacements[name] = typeof value === "object" ? localizeLabel(value) : String(value);
  }
  return translator(key, replacements);
}

export const localizeLabel = ({ key, name }: Label): string => (key ? t(key, { name }) : name);
