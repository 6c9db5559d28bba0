import { parseChoice, parseOptionalInteger, parseText, slugify, normalizeText, parseInteger } from "../core/parsing.ts";
import { ActionError } from "../core/action-error.ts";
import { parseStepCommand, type StepCommand } from "./dice/command.ts";
import { parseLegendCommand } from "./advancement/award.ts";
import { LIMITS } from "./limits.ts";
import { type ArmorType, ARMOR_TYPES, type Attribute, ATTRIBUTES } from "./constants.ts";

/** A parsed journal link. `test` is an attribute, or the content id of a talent or skill. */
export type JournalLink =
  | ({ kind: "step" } & StepCommand)
  | { kind: "test"; test: string; difficulty: number | null }
  | { kind: "damage"; rolled: boolean; amount: number; armor: ArmorType }
  | { kind: "legend"; amount: number | null; reason: string };

const ATTRIBUTE_FULL_NAMES = ["dexterity", "strength", "toughness", "perception", "willpower", "charisma"];

export const findAttributeByName = (id: string): Attribute | undefined =>
  ATTRIBUTES.find(
    (abbreviation) => id === abbreviation || (ATTRIBUTE_FULL_NAMES.includes(id) && id.startsWith(abbreviation)),
  );

function parseTestLink(text: string): JournalLink {
  const [, name = "", difficulty] = /^(.*?)(?:,?(?: (?:vs?|versus|against|dn)\.?)? (-?\d[\d.,]*))?$/i.exec(text) ?? [];
  const id = slugify(name);
  if (!/\p{L}/u.test(id)) throw new ActionError("testLink");
  return {
    kind: "test",
    test: findAttributeByName(id) ?? id,
    difficulty: parseOptionalInteger(difficulty, "Word.difficulty", LIMITS.difficulty),
  };
}

function parseDamageLink(text: string): JournalLink {
  const [, stepPrefix, amount, armor = "physical"] = /^(step ?)?([^a-z]+?)(?:,? ([a-z]+))?$/i.exec(text) ?? [];
  if (!amount) throw new ActionError("damageLink");
  return {
    kind: "damage",
    rolled: Boolean(stepPrefix),
    amount: stepPrefix
      ? parseInteger(amount, "Word.step", LIMITS.step)
      : parseInteger(amount, "Word.amount", LIMITS.points),
    armor: parseChoice(armor, "Word.armor", ARMOR_TYPES),
  };
}

/** Parses the text between `[[/` and `]]`. */
export function parseLink(source: string): JournalLink {
  const [, kind = "", text = ""] =
    /^(\S*) ?(.*)$/.exec(normalizeText(parseText(source, "Link.link", 2 * LIMITS.text))) ?? [];
  switch (parseChoice(kind, "Link.link", ["step", "test", "damage", "legend"])) {
    case "step":
      return { kind: "step", ...parseStepCommand(text) };
    case "test":
      return parseTestLink(text);
    case "damage":
      return parseDamageLink(text);
    default:
      return { kind: "legend", ...parseLegendCommand(text) };
  }
}
