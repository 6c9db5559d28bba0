import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { loadSources } from "../../../tools/build/sources.ts";
import { readManifest } from "../../../tools/manifest.ts";
import { DIST_DIRECTORY } from "../../../tools/paths.ts";
import { readPack } from "../../../tools/pack-reader.ts";
import { getPackSource, packSources } from "../../support/actors.ts";

describe("compiled packs", async () => {
  const packs = await Promise.all(readManifest(DIST_DIRECTORY).packs.map(async ({ name, path }) => ({ name, records: await readPack(join(DIST_DIRECTORY, path)) })));
  const getDocumentRecords = ({ records }) => records.filter(({ _key }) => !_key.startsWith("!folders!"));

  test("contain the expected number of entries", () => {
    expect(Object.fromEntries(packs.map((pack) => [pack.name, getDocumentRecords(pack).length]))).toMatchObject({
      races: 8, disciplines: 13, talents: 242, skills: 117, spells: 243, equipment: 126, creatures: 29,
      characters: 13, adventures: 1, guides: 2, macros: 8,
    });
  });

  test("have valid ids, existing icons and folders, and a v13 core version", () => {
    for (const pack of packs) {
      for (const { _id, img, folder, _stats } of getDocumentRecords(pack)) {
        expect(_id).toMatch(/^[A-Za-z0-9]{16}$/);
        if (pack.name !== "guides") expect(existsSync(join(DIST_DIRECTORY, img.replace("systems/earthdawn1e/", ""))), img).toBe(true);
        expect(folder === null || pack.records.some((record) => record._id === folder)).toBe(true);
        expect(_stats.coreVersion).toMatch(/^13\./);
      }
    }
  });
});

test("sources preserve confidence marks and null for unknown values", () => {
  const originalSources = packSources.filter(({ pack, system }) => system.confidence === "own" && !pack.startsWith("weave"));
  expect(originalSources.filter(({ system }) => !system.note.startsWith("Written for this game system"))).toEqual([]);
  expect(new Set(originalSources.map(({ type }) => type))).toEqual(new Set(["creature", "threadItem"]));
  expect(getPackSource("spell", "razor-orb").system.marks).toContainEqual({ field: "armor", confidence: "other-edition" });
  expect(getPackSource("weapon", "net").system.damage).toBeNull();
  expect(getPackSource("talent", "quick-shot").system.stepBonus).toBeNull();
});

describe("loadSources rejects", () => {
  const talent = { id: "reed-step", name: "Reed Step", type: "talent", icon: "teal/run", confidence: "own" };

  test.each([
    ["a duplicate id", [talent, talent], /used twice/],
    ["a broken reference", [{ ...talent, disciplines: ["bard"] }], /no discipline "bard"/],
    ["a misspelled field", [{ ...talent, stain: 1 }], /stain is not in the schema/],
    ["an out-of-range number", [{ ...talent, strain: -1 }], /system.strain cannot be -1/],
    ["a value that is not among the field's choices", [{ ...talent, attribute: "luck" }], /attribute cannot be "luck"/],
    ["a missing confidence mark", [{ ...talent, confidence: undefined }], /no confidence mark/],
    ["an entry in the wrong pack", [{ ...talent, type: "skill" }], /does not belong in talents/],
  ])("%s", async (_, entries, expectedMessage) => {
    const packsDirectory = await mkdtemp(join(tmpdir(), "packs-"));
    await mkdir(join(packsDirectory, "talents"));
    await writeFile(join(packsDirectory, "talents/test.yml"), stringify({ entries }));
    await expect(loadSources(packsDirectory)).rejects.toThrow(expectedMessage);
    await rm(packsDirectory, { recursive: true });
  });
});
