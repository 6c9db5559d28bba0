import { readFileSync } from "node:fs";
import { getProjectPath } from "./paths.ts";
import type { Json } from "./foundry-mock/shared/protocol.ts";

export const readEnglishTranslations = () =>
  JSON.parse(readFileSync(getProjectPath("lang/en.json"), "utf8")) as Json & { ED: Record<string, Json> };
