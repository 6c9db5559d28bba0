import { slugify } from "../core/parsing.ts";
import { t } from "../core/i18n.ts";
import type { TalentData } from "../rules/items/talent.ts";
import { LIMITS } from "../rules/limits.ts";
import type { FieldBlock } from "./blocks.ts";
import { parseLeadingDisciplines } from "./value-length.ts";
import { omitUndefined, FieldReader, isTextReference, isNotApplicable, parseStepFormula } from "./field-reader.ts";
import { LAYOUTS } from "./layouts.ts";
import { getExcerpt, isWithinOneEdit } from "./strings.ts";

/** Only the values present in the text, so that an existing item's other fields are unchanged. */
export type ParsedTalentValues = Partial<
  Pick<TalentData, "attribute" | "stepBonus" | "action" | "requiresKarma" | "strain" | "disciplines"> & {
    skillUse: "yes" | "no";
  }
>;

export const SMALL_COUNT_BOUNDS = { ...LIMITS.modifier, min: 0 };

function parseStep(reader: FieldReader): ParsedTalentValues {
  const value = reader.getValue("step");
  if (value === undefined) return {};
  if (isNotApplicable(value)) return { attribute: "none", stepBonus: 0 };
  const formula = value.replace(/ ?\([^()]*\)$|\*$/, "");
  const sum = parseStepFormula(formula.replace(/\btalent /i, ""));
  const hasRankTerm = sum?.words.length === 1 && isWithinOneEdit(sum.words[0] ?? "", "rank");
  if (!sum || !hasRankTerm || (!sum.attribute && sum.bonus) || Math.abs(sum.bonus) > LIMITS.modifier.max) {
    reader.addWarning("step", value);
    return {};
  }
  if (formula !== value) reader.addWarning("step", value, formula);
  return { attribute: sum.attribute ?? "none", stepBonus: sum.bonus };
}

function parseYesNo(reader: FieldReader, name: string): "yes" | "no" | "na" | undefined {
  const value = reader.getValue(name);
  if (value === undefined) return undefined;
  const [, word = "", rest = ""] = /^([\p{L}/]*)\.?(.*)$/u.exec(value.toLowerCase()) ?? [];
  const parsed = /^y(?:es)?$/.test(word)
    ? "yes"
    : /^no?$|^none$/.test(word)
      ? "no"
      : isNotApplicable(word || value)
        ? "na"
        : undefined;
  // "Yes/No" and "Yes or No" are ambiguous.
  const unambiguous = /\b(?:yes|no)\b/.test(rest) ? undefined : parsed;
  if (!unambiguous || (word && /[^,;]/.test(rest)))
    reader.addWarning(name, value, unambiguous && t(`Action.${unambiguous}`));
  return unambiguous;
}

/** Returns the content ids of the Disciplines listed in field `name`. */
export function parseDisciplines(
  reader: FieldReader,
  name: string,
  disciplineIds: readonly string[],
): string[] | undefined {
  const value = reader.getValue(name);
  if (value === undefined) return undefined;
  if (isNotApplicable(value) || /^no\.?$/i.test(value)) return [];
  const list = value.replace(/ ?\([^()]*\)|\.$/g, "");
  const items = list.split(/[,;/&]|\b(?:and|or)\b/i).filter((item) => item.trim());
  if (
    !items.length ||
    isTextReference(value) ||
    /^yes$|\ball \S/i.test(list.replace(/^all disciplines$/i, "")) ||
    items.some((item) => item.trim().split(" ").length > 3)
  ) {
    reader.addWarning(name, value);
    return undefined;
  }
  if (list !== value.replace(/\.$/, "")) reader.addWarning(name, value, list);
  const ids = items.flatMap((item) => {
    const { ids: matchedIds, length } = parseLeadingDisciplines(item, disciplineIds);
    if (length && !/^ ?(?:disciplines)? ?$/i.test(item.slice(length)))
      reader.addWarning(name, value, matchedIds.join(", "));
    if (!length) reader.warnings.push(t("Reading.discipline", { text: getExcerpt(item) }));
    return length ? matchedIds : slugify(item);
  });
  return [...new Set(ids)].filter((id) => id && id !== "none").sort();
}

export function parseTalent(
  block: FieldBlock,
  disciplineIds: readonly string[],
): { reader: FieldReader; values: ParsedTalentValues } {
  const reader = new FieldReader(block, (name) => `Field.${name}`);
  reader.expectFields(Object.keys(LAYOUTS.talent));
  const [skillUse, karma] = [parseYesNo(reader, "skillUse"), parseYesNo(reader, "requiresKarma")];
  const strain = /^no$/i.test(reader.getValue("strain") ?? "") ? 0 : reader.readNumber("strain", SMALL_COUNT_BOUNDS);
  const values: ParsedTalentValues = {
    ...parseStep(reader),
    action: parseYesNo(reader, "action"),
    skillUse: skillUse === "na" ? "no" : skillUse,
    requiresKarma: karma && karma === "yes",
    strain: strain === null ? 0 : strain,
    disciplines: parseDisciplines(reader, "disciplines", disciplineIds),
  };
  return { reader, values: omitUndefined(values) };
}
