import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Manifest } from "./foundry-mock/shared/protocol.ts";

export const readManifest = (directory: string): Manifest =>
  JSON.parse(readFileSync(join(directory, "system.json"), "utf8")) as Manifest;
