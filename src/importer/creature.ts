import type { Bounds } from "../core/parsing.ts";
import type { StatBlock } from "../rules/character/creature.ts";
import { LIMITS } from "../rules/limits.ts";
import { ATTRIBUTES, mapFromKeys, RATINGS } from "../rules/constants.ts";
import { parseAttacks, parsePowers } from "./attacks.ts";
import type { FieldBlock } from "./blocks.ts";
import { isScalarValue } from "./value-length.ts";
import { FieldReader, isTextReference, isNotApplicable, parseStepFormula } from "./field-reader.ts";
import { LAYOUTS } from "./layouts.ts";
import { getExcerpt } from "./strings.ts";

export interface ParsedCreatureValues extends StatBlock {
  attackCount: number | null;
  spellCount: number | null;
  legendAward: number | null;
}

/**
 * An empty value would mean that the creature cannot act, be hit or die, so these fields must be present, if only as
 * NA.
 */
const REQUIRED_FIELDS: readonly string[] = [...ATTRIBUTES, "physicalDefense", "deathRating"];
const OPTIONAL_FIELDS = ["karmaMax", "karmaStep", "powers", "spells", "equipment", "loot"];
const EXPECTED_FIELDS = Object.keys(LAYOUTS.creature).filter(
  (name) => !REQUIRED_FIELDS.includes(name) && !OPTIONAL_FIELDS.includes(name),
);

function getFieldLabelKey(name: string): string {
  if ((ATTRIBUTES as readonly string[]).includes(name)) return `Attribute.${name}`;
  if ((RATINGS as readonly string[]).includes(name)) return `Stat.${name}`;
  return /^(?:attack|damage|effect|powers|spells|equipment|loot)$/.test(name) ? `Reading.${name}` : `Field.${name}`;
}

/**
 * Moves lines such as "Bite: 14" back under a bare "Damage:". A two-column layout leaves them after another field's
 * value.
 */
function collectDamageLines(block: FieldBlock): FieldBlock {
  const heading = block.fields.find(({ name, value }) => name === "damage" && (!value || value.includes(":")));
  if (!heading) return block;
  const lines = [heading.value];
  let isUnderHeading = false;
  const fields = block.fields.map((field) => {
    isUnderHeading =
      field === heading || (isUnderHeading && !/^(?:spellCount|spellcasting|effect|deathRating)$/.test(field.name));
    const [, fieldValue = "", line] = /^(\S+) (\p{L}[^:]{1,30}: ?\d.{0,200})$/u.exec(field.value) ?? [];
    if (!line || !isUnderHeading || field === heading || !isScalarValue(fieldValue)) return field;
    lines.push(line);
    return { ...field, value: fieldValue };
  });
  return {
    ...block,
    fields: fields.map((field) => (field === heading ? { ...field, value: lines.filter(Boolean).join(", ") } : field)),
  };
}

/** "Spells: 2" is a spell count, and "Attacks: Bite 9, Claws 7" is not an attack count. */
function renameAmbiguousFields(block: FieldBlock): FieldBlock {
  const isMissing = (name: string) => !block.fields.some((field) => field.name === name);
  const [lacksSpellCount, lacksAttack] = [isMissing("spellCount"), isMissing("attack")];
  const fields = block.fields.map((field) => {
    if (field.name === "spells" && lacksSpellCount && isScalarValue(field.value))
      return { ...field, name: "spellCount" };
    return field.name === "attackCount" && lacksAttack && /^\p{L}{3}.*\d/u.test(field.value)
      ? { ...field, name: "attack" }
      : field;
  });
  return { ...block, fields };
}

export function parseCreature(block: FieldBlock): { reader: FieldReader; values: ParsedCreatureValues } {
  const reader = new FieldReader(collectDamageLines(renameAmbiguousFields(block)), getFieldLabelKey);
  reader.expectFields(REQUIRED_FIELDS, "Reading.essential", reader.problems);
  reader.expectFields(EXPECTED_FIELDS);

  function readNumber(name: string, bounds: Bounds, value = reader.getValue(name), isInteger = true): number | null {
    const errorCount = reader.problems.length;
    const parsed = reader.readNumber(name, bounds, value, isInteger);
    const isUnreadable =
      parsed === undefined && value !== undefined && !isTextReference(value) && errorCount === reader.problems.length;
    if (isUnreadable && REQUIRED_FIELDS.includes(name))
      reader.addProblem("Reading.garbled", name, { text: getExcerpt(value) });
    return parsed ?? null;
  }
  // Step 0 has no dice.
  const readStep = (name: string, value?: string) => readNumber(name, { ...LIMITS.step, min: 0 }, value) || null;
  const steps = mapFromKeys(ATTRIBUTES, (name) => readStep(name));

  /** Evaluates a value such as "Strength step + 3". Returns any other value unchanged. */
  function evaluateStepFormula(value: string): string {
    const sum = parseStepFormula(value);
    const base = sum?.attribute && !sum.words.length ? steps[sum.attribute] : null;
    return base && sum ? String(base + sum.bonus) : value;
  }
  const readDerivedStep = (name: string) => readStep(name, reader.getValues(name).map(evaluateStepFormula)[0]);

  const ratings = mapFromKeys(RATINGS, (name) => {
    const value = reader.getValue(name);
    if (name.endsWith("Armor") && /^none\.?$/i.test(value ?? "")) return 0;
    if (name !== "recoveryTests") return readNumber(name, LIMITS.points);
    const [, tests, days] = /^(\d{1,2}) ?(?:[/⁄]|per|every) ?([1-9])(?: days)?$/i.exec(value ?? "") ?? [];
    return days ? Number(tests) / Number(days) : readNumber(name, LIMITS.points, value, false);
  });
  const spellcasting = readDerivedStep("spellcasting");
  const values = {
    steps,
    ratings,
    spellcasting,
    initiative: readDerivedStep("initiative"),
    knockdown: readDerivedStep("knockdown"),
    attackCount: readNumber("attackCount", LIMITS.points),
    spellCount: readNumber("spellCount", LIMITS.points),
    legendAward: readNumber("legendAward", { ...LIMITS.legend, min: 0 }),
    attacks: parseAttacks(
      reader,
      reader.getValues("attack").map(evaluateStepFormula),
      reader.getValues("damage").map(evaluateStepFormula),
    ),
    powers: parsePowers(reader, spellcasting),
  };
  for (const name of ["spells", "equipment", "loot"]) {
    const value = reader.getValue(name);
    if (value && !isNotApplicable(value)) reader.preserveValue(name, value);
  }
  return { reader, values };
}
