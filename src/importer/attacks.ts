import { t } from "../core/i18n.ts";
import type { CreaturePower } from "../rules/actor-snapshot.ts";
import type { StatBlock } from "../rules/character/creature.ts";
import { LIMITS } from "../rules/limits.ts";
import { type FieldReader, isTextReference, isNotApplicable } from "./field-reader.ts";
import { getExcerpt, toNameKey, isWithinOneEdit, collapseWhitespace, toTitleCase } from "./strings.ts";

/** Parses a creature's attacks and powers: the fields that list several items, each with a name and a step. */

const MAX_LIST_ITEMS = 100;
const SEE_BELOW_PATTERN = /\s?\(?\bsee (?:below|text|commentary)\)?/gi;
/** Matches a number that is not part of a word, a die, a multiplier or a bonus. */
const STEP_PATTERN = /(?<![\p{L}\d+×.,-]|[+x×] )(?:step )?(\d+)(?![\p{L}\d×]|[.,]\d)/iu;
/** Matches commas, brackets, and the space between consecutive items of the form "Bite: 9", "Bite 9" or "9 (Bite)". */
const LIST_SEPARATOR_PATTERN =
  /([(),;/]|(?<=\d\)?) (?=\p{L}[\p{L} ]{1,30}(?:\([^()]{1,9}\))?:)|(?<=\p{L} \d{1,3}) (?=\p{Lu}\p{Ll}[\p{L} ]{1,30} \d)|(?<=\d \(\p{L}{2,20}\)) (?=\d+ \(\p{L}))/u;

interface ListItem {
  name: string;
  step: number | null;
  text: string;
}

/** Splits `value` at its separators, except inside brackets. */
function splitList(value: string, splitAtSlashes: boolean): string[] {
  const items = [""];
  let depth = 0;
  for (const token of value.split(LIST_SEPARATOR_PATTERN)) {
    if (token === "(" || token === ")") depth = Math.max(0, depth + (token === "(" ? 1 : -1));
    if (!depth && (/^[,; ]$/.test(token) || (splitAtSlashes && token === "/"))) items.push("");
    else items.push((items.pop() ?? "") + token);
  }
  return items.map((item) => item.trim().replace(/^and |\.$/gi, "")).filter(Boolean);
}

function extractName(text: string): string {
  const stripped = collapseWhitespace(text.replace(SEE_BELOW_PATTERN, "").replace(/\(\s?\)|:/g, " "));
  return toTitleCase(stripped.replace(/^\(([^()]*)\)$/, "$1").replace(/^[ -]{1,3}|[ -]{1,3}$/g, ""));
}

function parseListItems(reader: FieldReader, field: string, value: string): ListItem[] {
  const items = isNotApplicable(value) ? [] : splitList(value, field !== "powers" && !/\/ ?\d?d\d/i.test(value));
  if (items.length > MAX_LIST_ITEMS) reader.addProblem("Reading.tooMany", field, { max: MAX_LIST_ITEMS });
  return items.slice(0, MAX_LIST_ITEMS).map((item) => {
    const text = item.replace(/^(\d+) ?[x×] (\p{L}+)/u, "$2 (x$1)");
    if (
      /^(?:step )?\d/i.test(text) &&
      !/^\d+ ?(?:\(\p{L}{2}[^()]*\)|[\p{L} ]{3,})$/u.test(text.replace(/ ?\(?\bsteps?$|\s?\(see.*/i, ""))
    ) {
      return { name: "", text, step: reader.readNumber(field, LIMITS.step, text) ?? null };
    }
    // A number outside brackets takes precedence: "Claws (2): 9" has step 9.
    const outsideBrackets = text.replace(/\([^()]*\)/g, (bracketed) => " ".repeat(bracketed.length));
    const match = STEP_PATTERN.exec(outsideBrackets) ?? /(?<=\()(?:step )?(\d+)(?=\))/i.exec(text);
    if (!match) return { name: extractName(text), text, step: null };
    const name = extractName(text.slice(0, match.index) + text.slice(match.index + match[0].length));
    if (/\d/.test(outsideBrackets.replace(match[0], ""))) reader.addWarning(field, item, match[1]);
    return { name, text, step: reader.readNumber(field, LIMITS.step, match[1]) ?? null };
  });
}

/** Pairs attack steps with damage steps: by name, one to many, or else by position. */
export function parseAttacks(
  reader: FieldReader,
  attackValues: readonly string[],
  damageValues: readonly string[],
): StatBlock["attacks"] {
  const parseStepItems = (field: string, values: readonly string[]) =>
    values.slice(0, MAX_LIST_ITEMS + 1).flatMap((value) => {
      const items = value ? parseListItems(reader, field, value) : [];
      if (items.some(({ step, name }) => step === null && name) || (!value && values.length === 1))
        reader.addWarning(field, value);
      return isNotApplicable(value) && values.length > 1 ? [{ name: "", step: null, text: value }] : items;
    });
  const attacks = parseStepItems("attack", attackValues);
  const damages = parseStepItems("damage", damageValues);
  if (Math.max(attacks.length, damages.length) > MAX_LIST_ITEMS) {
    reader.addProblem("Reading.tooMany", "attack", { max: MAX_LIST_ITEMS });
    return [];
  }
  const createAttack = (attack: ListItem, damage?: ListItem): StatBlock["attacks"] => {
    const name = attack.name || (damage?.step === null ? "" : (damage?.name ?? ""));
    const { step } = attack;
    return step === null
      ? []
      : [{ name, step, damage: damage?.step ?? null, kind: "unarmed", against: "physicalDefense", armor: "physical" }];
  };
  const findDamageByName = ({ name }: ListItem) =>
    damages.find((damage) => name && isWithinOneEdit(toNameKey(damage.name), toNameKey(name)));

  const [firstAttack] = attacks;
  if (!attacks.some(({ step }) => step !== null)) {
    if (damages.some(({ step }) => step !== null)) reader.addWarning("damage", damageValues.join(", "));
    return [];
  }
  if (attacks.length === damages.length && attacks.every(findDamageByName))
    return attacks.flatMap((attack) => createAttack(attack, findDamageByName(attack)));
  if (
    attacks.length === damages.length &&
    !attacks.some((attack, index) => findDamageByName(attack) && findDamageByName(attack) !== damages[index])
  ) {
    return attacks.flatMap((attack, index) => createAttack(attack, damages[index]));
  }
  if (firstAttack && attacks.length === 1 && damages.length)
    return damages.flatMap((damage) => createAttack({ ...firstAttack, name: damage.name || firstAttack.name }, damage));
  if (damages.length <= 1 && !damages[0]?.name) return attacks.flatMap((attack) => createAttack(attack, damages[0]));
  if (damages.every((damage) => attacks.some((attack) => findDamageByName(attack) === damage)))
    return attacks.flatMap((attack) => createAttack(attack, findDamageByName(attack)));
  const formatItems = (items: ListItem[]) => getExcerpt(items.map(({ text }) => text).join(", "));
  reader.addProblem("Reading.unpaired", "attack", { attacks: formatItems(attacks), damages: formatItems(damages) });
  return [];
}

/** Returns the creature's spells, from the Spellcasting and Effect fields, followed by its listed powers. */
export function parsePowers(reader: FieldReader, spellcasting: number | null): CreaturePower[] {
  const createPower = (name: string, step: number | null, against: CreaturePower["against"]) => ({
    name,
    step,
    against,
    text: "",
  });
  const effects = reader
    .getValues("effect")
    .slice(0, MAX_LIST_ITEMS)
    .flatMap((value) => {
      const items = value && !isTextReference(value) ? parseListItems(reader, "effect", value) : [];
      if (isTextReference(value)) reader.preserveValue("effect", value);
      return items;
    });
  const spellNames = effects.filter(({ name, step }) => name && step === null).map(({ name }) => name);
  if (!spellNames.length && spellcasting !== null) spellNames.push(t("Reading.spellcasting"));
  const powers = parseListItems(reader, "powers", reader.getValue("powers") ?? "");
  return [
    ...spellNames.map((name) => createPower(name, spellcasting, "spellDefense")),
    ...effects.flatMap(({ name, step }) =>
      step === null ? [] : createPower(name || reader.getFieldLabel("effect"), step, "none"),
    ),
    ...powers.map(({ name, step, text }) => createPower(name || text, step, "unknown")),
  ];
}
