import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { parse } from "yaml";
import { isConfirmed } from "../../src/rules/constants.ts";
import { SYSTEM_ID } from "../../src/platform/system.ts";
import type { Json } from "../foundry-mock/shared/protocol.ts";
import { validateSources } from "./validation.ts";

/** An item or creature read from a pack's YAML. */
export interface PackSource {
  pack: string;
  folder: string | null;
  id: string;
  name: string;
  type: string;
  img: string;
  system: Json;
}

interface YamlEntry extends Json {
  id: string;
  name: string;
  type: string;
  icon: string;

  marks?: Record<string, string>;
  circles?: { confidence: string; talents: { id: string }[] }[];
  /** For a skill: the id of the talent that it is the mundane form of. */
  talent?: string;
}

/** Packs with their own source formats, which are built from the other packs' sources. */
const COMPOSED_PACKS = ["characters", "macros", "guides", "adventures"];
const getPackName = (file: string) => file.split(/[\\/]/)[0] ?? "";

/** Fields that a skill inherits from its talent. Karma and Strain are magical, so they are excluded. */
const INHERITED_FIELDS = [
  "summary",
  "automation",
  "stepBonus",
  "action",
  "against",
  "group",
  "limit",
  "role",
  "rules",
  "asks",
  "lead",
  "difficulty",
  "highest",
  "usesRecovery",
];

/** Returns the lowest Circle at which any Discipline offers `talentId`, or 1 if none does. */
function getLowestCircle(talentId: string, allEntries: YamlEntry[]): number {
  const circles = allEntries.map(
    (entry) => 1 + (entry.circles?.findIndex(({ talents }) => talents.some((slot) => slot.id === talentId)) ?? -1),
  );
  return circles.filter(Boolean).sort((a, b) => a - b)[0] ?? 1;
}

function buildSystemData(
  { id, name: _name, type, icon: _icon, talent, ...authoredFields }: YamlEntry,
  allEntries: YamlEntry[],
): Json {
  const parentTalent = allEntries.find((entry) => entry.type === "talent" && entry.id === talent);
  if (talent && !parentTalent) throw new Error(`skill ${id}: unknown talent "${talent}"`);
  const inheritedFields = Object.fromEntries(
    Object.entries(parentTalent ?? {}).filter(([key]) => INHERITED_FIELDS.includes(key)),
  );
  const { marks = {}, circles, ...otherFields } = { ...inheritedFields, ...authoredFields };
  return {
    ...otherFields,
    contentId: id,
    ...(type === "talent" && { circle: getLowestCircle(id, allEntries) }),
    marks: Object.entries(marks).map(([field, confidence]) => ({ field, confidence })),

    ...(circles && { circles: circles.map((circle) => ({ ...circle, accepted: isConfirmed(circle.confidence) })) }),
  };
}

export const getIconPath = (icon: string): string => `systems/${SYSTEM_ID}/icons/${icon}.svg`;

export const readYaml = async <T>(...pathSegments: string[]): Promise<T> =>
  parse(await readFile(join(...pathSegments), "utf8")) as T;

/**
 * Reads the entries of `files` without validating them. Each path is relative to `packsDirectory` and starts with its
 * pack name.
 */
export async function readSources(packsDirectory: string, files: string[]): Promise<PackSource[]> {
  const entriesByFile = await Promise.all(
    files.map(async (file) => {
      const { folder = null, entries } = await readYaml<{ folder?: string; entries: YamlEntry[] }>(
        packsDirectory,
        file,
      );
      return entries.map((entry) => ({ pack: getPackName(file), folder, entry }));
    }),
  );
  const allEntries = entriesByFile.flat().map(({ entry }) => entry);
  return entriesByFile.flat().map(({ pack, folder, entry }) => ({
    pack,
    folder,
    id: entry.id,
    name: entry.name,
    type: entry.type,
    img: getIconPath(entry.icon),
    system: buildSystemData(entry, allEntries),
  }));
}

/** Reads and validates the items and creatures in `<pack>/<folder>.yml`. A validation error names the entry's id. */
export async function loadSources(packsDirectory: string): Promise<PackSource[]> {
  const files = (await readdir(packsDirectory, { recursive: true })).filter(
    (file) => file.endsWith(".yml") && !COMPOSED_PACKS.includes(getPackName(file)),
  );
  return validateSources(await readSources(packsDirectory, files.sort()));
}
