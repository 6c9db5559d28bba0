import { readFile, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { getRuleDefinition, type Rule } from "../src/rules/automation/rule.ts";
import { isConfirmed } from "../src/rules/constants.ts";
import { loadSources, type PackSource } from "./build/sources.ts";
import { getProjectPath } from "./paths.ts";

/**
 * Counts pack entries by automation level and by confidence. Run this file to regenerate the tables in docs/rulings.md.
 */

export interface CountedEntry {
  id: string;
  type: string;
  circle: number;
  summary: string;
  automation: string;
  confidence: string;
  marks: { field: string; confidence: string }[];
  rules: Rule[];
  effect?: { base: string };
}

export const RULINGS_PATH = getProjectPath("docs/rulings.md");
const TABLES_HEADING = "## What the packs hold\n";

/** Returns the talents and spells in `sources`. A talent that no race or Discipline offers gets `circle: Infinity`. */
export function getCountedEntries(sources: PackSource[]): CountedEntry[] {
  const offeredTalentIds = new Set(
    sources.flatMap(({ type, system }) => {
      if (type === "race") return system.talents as string[];
      if (type !== "discipline") return [];
      const circles = system.circles as { talents: { id: string }[] }[];
      return circles.flatMap(({ talents }) => talents.map(({ id }) => id));
    }),
  );
  return sources
    .filter(({ type }) => type === "talent" || type === "spell")
    .map(({ id, type, system }) => {
      const entry = { ...system, id, type } as unknown as CountedEntry;
      return type === "spell" || offeredTalentIds.has(id) ? entry : { ...entry, circle: Infinity };
    });
}

const NUMERIC_EFFECT_PATTERN =
  /\b(?:damage[sd]?|heal(?:s|ed|ing)?|bonus(?:es)?|penalt(?:y|ies)|steps?|initiative)\b|\b(?:Tests?|Armor|Ratings?|Threshold|(?:a|one|\d+) Wounds?|Movement)\b|\b(?:[Aa]dds?|[Gg]ains?|[Ll]oses?|[Rr]aises?|[Ll]owers?|[Tt]akes?)\b[^.]*\b(?:to|off|of|from) [\w' ]*Defense/;

/**
 * False for a countdown marker, a display-only value and a modifier to the entry's own difficulty, which change no
 * actor's statistics.
 */
const isNumericRule = (rule: Rule) =>
  !getRuleDefinition(rule).isDisplayOnly && !(rule.kind === "modify" && rule.stat === "difficulty");

/** True if the summary states that no source explains the spell's Effect Test. */
export const hasUnexplainedEffect = ({ summary }: CountedEntry): boolean =>
  summary.includes("Effect Test decides is unknown");

/** True if the effect is numeric: damage, healing, a bonus, a penalty or another test. Ignores `entry.automation`. */
export function hasNumericEffect(entry: CountedEntry): boolean {
  const { effect, rules, summary } = entry;
  if (hasUnexplainedEffect(entry)) return false;
  return (effect?.base ?? "none") !== "none" || rules.some(isNumericRule) || NUMERIC_EFFECT_PATTERN.test(summary);
}

const ROW_GROUPS: [string, string, number, number][] = [
  ["Talents, Circles 1-4", "talent", 1, 4],
  ["Talents, Circles 5-8", "talent", 5, 8],
  ["Other talents", "talent", 9, Infinity],
  ["Spells, Circles 1-3", "spell", 1, 3],
  ["Spells, Circles 4-8", "spell", 4, 8],
];

type Column = [string, (entry: CountedEntry) => boolean];
const createAutomationColumn = (label: string, automationLevel: string): Column => [
  label,
  ({ automation }) => automation === automationLevel,
];
const hasUnconfirmedField = ({ marks }: CountedEntry) => marks.some(({ confidence }) => !isConfirmed(confidence));

const AUTOMATION_COLUMNS: Column[] = [
  createAutomationColumn("Fully", "full"),
  createAutomationColumn("Partly", "partial"),
  createAutomationColumn("Judged at the table", "manual"),
  createAutomationColumn("Not described", "unknown"),
  ["Effect is a number", hasNumericEffect],
  ["Of those, fully", (entry) => hasNumericEffect(entry) && entry.automation === "full"],
  ["Effect Test unexplained", hasUnexplainedEffect],
];
const CONFIDENCE_COLUMNS: Column[] = [
  ["All confirmed for first edition", (entry) => isConfirmed(entry.confidence) && !hasUnconfirmedField(entry)],
  ["Confirmed, with exceptions", (entry) => isConfirmed(entry.confidence) && hasUnconfirmedField(entry)],
  ["From a later edition or memory", (entry) => !isConfirmed(entry.confidence)],
];

function formatTable(entries: CountedEntry[], title: string, columns: Column[]): string {
  const allColumns: Column[] = [["Entries", () => true], ...columns];
  const rows = ROW_GROUPS.map(([label, type, minCircle, maxCircle]) => {
    const groupEntries = entries.filter(
      (entry) => entry.type === type && entry.circle >= minCircle && entry.circle <= maxCircle,
    );
    return [label, ...allColumns.map(([, predicate]) => groupEntries.filter(predicate).length)];
  });
  return [[title, ...allColumns.map(([label]) => label)], ["---", ...allColumns.map(() => "---")], ...rows]
    .map((cells) => `| ${cells.join(" | ")} |\n`)
    .join("");
}

/** Returns `markdown` with the first two tables after `TABLES_HEADING` regenerated from `entries`. */
export function updateCountTables(markdown: string, entries: CountedEntry[]): string {
  const [before, after] = markdown.split(TABLES_HEADING);
  if (after === undefined) throw new Error(`The Markdown has no heading "${TABLES_HEADING.trim()}".`);
  const tables = [
    formatTable(entries, "Figures", CONFIDENCE_COLUMNS),
    formatTable(entries, "Automated", AUTOMATION_COLUMNS),
  ];
  return before + TABLES_HEADING + after.replace(/(?:^\|.*\n)+/gm, (existingTable) => tables.shift() ?? existingTable);
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) {
  const entries = getCountedEntries(await loadSources(getProjectPath("packs")));
  await writeFile(RULINGS_PATH, updateCountTables(await readFile(RULINGS_PATH, "utf8"), entries));
}
