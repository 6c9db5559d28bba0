import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import type { StoredDocument } from "./foundry-mock/shared/protocol.ts";

/**
 * Reads every record of a compiled pack with Foundry's CLI. Works on a temporary copy, because opening a LevelDB
 * database modifies its files.
 */
export async function readPack(packDirectory: string): Promise<StoredDocument[]> {
  const tempDirectory = await mkdtemp(join(tmpdir(), "earthdawn1e-"));
  const records: StoredDocument[] = [];
  try {
    await cp(packDirectory, join(tempDirectory, "pack"), { recursive: true });
    const transformEntry = (entry: object) => !records.push(entry as StoredDocument);
    await extractPack(join(tempDirectory, "pack"), join(tempDirectory, "out"), { transformEntry });
  } finally {
    await rm(tempDirectory, { recursive: true });
  }
  return records;
}
