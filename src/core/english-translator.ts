import english from "../../lang/en.json" with { type: "json" };
import { setTranslator } from "./i18n.ts";

// Translator for the Node packages. Outside Foundry there is no language setting, so error messages are in English.
setTranslator((key, data) => {
  const text = key
    .split(".")
    .reduce<unknown>((node, segment) => (node as Record<string, unknown> | undefined)?.[segment], english.ED);
  return (typeof text === "string" ? text : key).replace(
    /\{(\w+)\}/g,
    (_, placeholder: string) => data[placeholder] ?? "",
  );
});
