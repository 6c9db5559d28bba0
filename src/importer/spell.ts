import { t } from "../core/i18n.ts";
import type { SpellData } from "../rules/items/spell.ts";
import { LIMITS } from "../rules/limits.ts";
import type { FieldBlock } from "./blocks.ts";
import { measureSpellDefense } from "./value-length.ts";
import { omitUndefined, FieldReader, isTextReference, isNotApplicable, parseStepFormula } from "./field-reader.ts";
import { parseCircle, type SpellSection } from "./headings.ts";
import { LAYOUTS, PREFIX_FIELDS } from "./layouts.ts";
import { toNameKey, isWithinOneEdit } from "./strings.ts";
import { parseDisciplines, SMALL_COUNT_BOUNDS } from "./talent.ts";

type ParsedField =
  | "discipline"
  | "circle"
  | "threads"
  | "weaving"
  | "reattunement"
  | "against"
  | "castingDifficulty"
  | "range"
  | "effect";
/** Only the values present in the text, so that an existing item's other fields are unchanged. */
export type ParsedSpellValues = Partial<Pick<SpellData, ParsedField> & { duration: string }>;

const getFieldLabelKey = (name: string) =>
  name === "effect" || name === "casting" ? `Reading.${name}` : `Field.${name}`;

function parseThreads(reader: FieldReader): number | null | undefined {
  const value = reader.getValue("threads");
  if (value && isTextReference(value)) {
    if (!/^vari\w+$/i.test(value)) reader.preserveValue("threads", value);
    return null;
  }
  const threads = reader.readNumber("threads", SMALL_COUNT_BOUNDS);
  return threads === null ? 0 : threads;
}

/** In "6/14", 6 is the weaving difficulty and 14 the re-attunement difficulty. */
function parseWeaving(reader: FieldReader): ParsedSpellValues {
  const value = reader.getValue("weaving");
  if (value === undefined) return {};
  const [weavingText = "", ...others] = value.replace(/\bn\/a\b/gi, "NA").split("/");
  const reattunementText = others.join("/").trim();
  const weaving = reader.readNumber("weaving", LIMITS.difficulty, weavingText.trim());
  if (!reattunementText) reader.expectFields(["reattunement"]);
  return { weaving, reattunement: reader.readNumber("reattunement", LIMITS.difficulty, reattunementText || undefined) };
}

function parseEffect(reader: FieldReader): ParsedSpellValues["effect"] {
  const value = reader.getValue("effect");
  if (value === undefined) return undefined;
  if (isNotApplicable(value)) return { base: "none", bonus: 0 };
  const formula = value.replace(/ ?\([^()]*\)$|\*$/, "");
  const sum = parseStepFormula(formula);
  const word = toNameKey(sum?.words.join("") ?? "");
  const isWillforce =
    isWithinOneEdit(word, "willforce") || word === "wf" || (sum?.attribute === "wil" && /^(?:force)?$/.test(word));
  const otherBase = !word && sum && (sum.attribute === "str" ? "strength" : /^(?:step )?\d+$/i.test(formula) && "step");
  const base = isWillforce ? "willforce" : otherBase;
  const bonus = sum?.bonus ?? 0;
  // Most effects are descriptions rather than formulas, so they are kept as text without a warning.
  if (!base && value && !/^will?f/i.test(value)) reader.preserveValue("effect", value);
  else if (!base || Math.abs(bonus) > LIMITS.modifier.max) reader.addWarning("effect", value);
  else {
    if (formula !== value) reader.addWarning("effect", value, formula);
    return { base, bonus };
  }
  return undefined;
}

function parseCastingDifficulty(reader: FieldReader): ParsedSpellValues {
  const value = reader.getValue("casting");
  if (value === undefined) return {};
  const length = measureSpellDefense(value);
  if (length) {
    if (value.slice(length).replace(".", "") || /caster/i.test(value))
      reader.addWarning("casting", value, t("Against.spellDefense"));
    return { against: "spellDefense", castingDifficulty: null };
  }
  const castingDifficulty = reader.readNumber("casting", LIMITS.difficulty);
  if (castingDifficulty === null) reader.preserveValue("casting", value);
  return castingDifficulty ? { against: "difficulty", castingDifficulty } : {};
}

const UNIT_ABBREVIATIONS: Record<string, string> = { yd: "yard", rnd: "round", min: "minute", hr: "hour" };

function parseTextField(reader: FieldReader, name: string): string | undefined {
  const value = reader.getValue(name);
  if (value === "" || (value && (value.length > LIMITS.text || /\d \d/.test(value)))) reader.addWarning(name, value);
  else
    return value
      ?.toLowerCase()
      .replace(/(?<=\d)(?=[a-z]{3})/g, " ")
      .replace(
        /\b(yd|rnd|min|hr)s?\b\.?/g,
        (_, abbreviation: string, offset: number, text: string) =>
          `${UNIT_ABBREVIATIONS[abbreviation]}${/^1 $/.test(text.slice(0, offset)) ? "" : "s"}`,
      )
      .replace(/[.,;]$/, "")
      .replace(/ ?\+ ?/g, " + ")
      .trim();
  return undefined;
}

export function parseSpell(
  block: FieldBlock,
  disciplineIds: readonly string[],
  section: SpellSection,
): { reader: FieldReader; values: ParsedSpellValues } {
  const reader = new FieldReader(block, getFieldLabelKey);
  reader.expectFields(Object.keys(LAYOUTS.spell).filter((name) => !PREFIX_FIELDS.includes(name)));
  const [discipline, secondDiscipline] = parseDisciplines(reader, "discipline", disciplineIds) ?? [];
  if (secondDiscipline) reader.addWarning("discipline", reader.getValue("discipline") ?? "", discipline);
  const circleText = reader.getValue("circle");
  const values: ParsedSpellValues = {
    discipline: discipline ?? section.discipline,
    circle:
      circleText === undefined
        ? section.circle
        : (parseCircle(circleText) ?? reader.readNumber("circle", LIMITS.circle) ?? undefined),
    threads: parseThreads(reader),
    ...parseWeaving(reader),
    range: parseTextField(reader, "range"),
    duration: parseTextField(reader, "duration"),
    effect: parseEffect(reader),
    ...parseCastingDifficulty(reader),
  };
  return { reader, values: omitUndefined(values) };
}
