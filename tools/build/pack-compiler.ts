import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { readManifest } from "../manifest.ts";
import { DIST_DIRECTORY, getProjectPath } from "../paths.ts";
import type { StoredDocument } from "../foundry-mock/shared/protocol.ts";
import { readPack } from "../pack-reader.ts";
import type { RecordsByPack } from "./pack-composition.ts";

/** Counts documents, including embedded ones. */
const countDocuments = (records: StoredDocument[]) => JSON.stringify(records).match(/"_id":/g)?.length ?? 0;

/**
 * Compiles each pack, then reads it back and compares document counts, because the compiler silently skips invalid
 * records.
 */
export async function compilePacks(packs: RecordsByPack): Promise<{ pack: string; entryCount: number }[]> {
  return Promise.all(
    readManifest(getProjectPath()).packs.map(async ({ name, path }) => {
      const records = packs[name] ?? [];
      const tempDirectory = await mkdtemp(join(tmpdir(), "earthdawn1e-"));
      await Promise.all(
        records.map((record) => writeFile(join(tempDirectory, `${record._id}.json`), JSON.stringify(record))),
      );
      await compilePack(tempDirectory, join(DIST_DIRECTORY, path));
      await rm(tempDirectory, { recursive: true });

      const [expectedCount, actualCount] = [records, await readPack(join(DIST_DIRECTORY, path))].map(countDocuments);
      if (actualCount !== expectedCount)
        throw new Error(`Compiled pack "${name}" has ${actualCount} documents, expected ${expectedCount}.`);
      return { pack: name, entryCount: records.filter(({ _key }) => !String(_key).startsWith("!folders!")).length };
    }),
  );
}
