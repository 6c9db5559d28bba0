import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel, sumValues } from "../../core/terms.ts";
import type { ActorSnapshot } from "../actor-snapshot.ts";
import type { Attribute } from "../constants.ts";
import { filterByType } from "../item-snapshot.ts";
import { getRace } from "./equipment.ts";

/** What a race forbids. A purchase throws these errors, and a direct edit shows them as warnings. */

/** Returns the error if `attribute`, raised by `increase`, is outside the race's limits. Magic is not counted. */
export function findAttributeViolation(
  { items, values }: ActorSnapshot,
  attribute: Attribute,
  increase = 0,
): ActionError | null {
  const race = getRace(items);
  if (!race || !values || (attribute !== "str" && attribute !== "tou")) return null;
  const { minStr, maxStr, minTou } = race.data.limits;
  const [min, max] = attribute === "str" ? [minStr, maxStr] : [minTou, null];
  const value = increase + sumValues(values[attribute].parts.filter(({ key }) => /^Part\.(base|increases)$/.test(key)));
  const details = { race: race.name, what: createLocalizedLabel(`Attribute.${attribute}`) };
  if (max !== null && value > max)
    return new ActionError("aboveRacialLimit", {
      ...details,
      limit: max,
      modified: max + race.data.attributes[attribute],
    });
  // An increase towards the minimum is allowed.
  return min !== null && value < min && !increase
    ? new ActionError("belowRacialLimit", { ...details, limit: min, modified: min + race.data.attributes[attribute] })
    : null;
}

/** Returns the error if the character has Versatility and a race that does not grant it. */
export function findVersatilityViolation({ items }: ActorSnapshot): ActionError | null {
  const race = getRace(items);
  const talent = filterByType(items, "talent").find(({ data }) => data.role === "versatility");
  return race && talent && !race.data.talents.includes(talent.contentId)
    ? new ActionError("notRacialTalent", { race: race.name, item: talent.name })
    : null;
}

export const getRacialViolations = (snapshot: ActorSnapshot): ActionError[] =>
  [
    findAttributeViolation(snapshot, "str"),
    findAttributeViolation(snapshot, "tou"),
    findVersatilityViolation(snapshot),
  ].filter((violation) => violation !== null);
