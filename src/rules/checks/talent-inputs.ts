import { isBlank, parseInteger } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { type Label, createLiteralLabel } from "../../core/terms.ts";
import { getRuleVariant } from "../automation/rule.ts";
import type { Ability, ActorSnapshot } from "../actor-snapshot.ts";
import { type ItemSnapshot, filterByType } from "../item-snapshot.ts";
import { LIMITS } from "../limits.ts";
import { requireSpell } from "../magic/spells.ts";
import type { DifficultySource } from "../constants.ts";
import type { Intent } from "../changes/intents.ts";

/** Inputs that some talents require before they are rolled. */

const DICE_COUNT_BOUNDS = { min: 2, max: 20 };

/**
 * Parses the number that the player enters for a talent. For a damage transfer, a negative number moves damage to the
 * target, and the amount is capped at the source's current damage.
 */
export function parseTalentInput(
  snapshot: ActorSnapshot,
  { data, name }: Ability,
  targets: readonly ActorSnapshot[],
  rawInput: unknown,
): number {
  const fieldLabel = createLiteralLabel(data.asks);
  if (data.against === "askedDice") return parseInteger(rawInput, fieldLabel, DICE_COUNT_BOUNDS);
  if (!data.rules.some((rule) => getRuleVariant(rule) === "transfer"))
    return isBlank(rawInput) ? 0 : parseInteger(rawInput, fieldLabel, LIMITS.points);
  const [target] = targets;
  if (!target || targets.length > 1 || target.uuid === snapshot.uuid)
    throw new ActionError("oneOtherTarget", { what: name });
  const requestedAmount = parseInteger(rawInput, fieldLabel, { min: -LIMITS.points.max, max: LIMITS.points.max });
  return Math.max(-snapshot.play.damage, Math.min(target.play.damage, requestedAmount));
}

/**
 * Returns the difficulty of a talent with no target: the user's Toughness step, the weaving difficulty of the spell
 * being cast, or `data.difficulty`.
 */
export function getUntargetedDifficulty(
  snapshot: ActorSnapshot,
  { data }: Ability,
  against: DifficultySource,
): number | null {
  if (against === "toughnessStep") return snapshot.steps.tou;
  const { casting } = snapshot.magic;
  if (data.role !== "holdThread" || !casting) return data.difficulty;
  return requireSpell(snapshot, casting.spell, casting.method === "grimoire").data.weaving;
}

export const getForgeableWeapons = ({ items }: ActorSnapshot): ItemSnapshot<"weapon">[] =>
  filterByType(items, "weapon").filter(({ data }) => data.kind === "melee" && data.damage !== null);

/**
 * Returns the weapon `weaponId`, or the only forgeable weapon, with its Damage step as the difficulty. Null means that
 * the difficulty must be entered.
 */
export function findWeaponToForge(
  snapshot: ActorSnapshot,
  weaponId: unknown,
): { id: string; label: Label; difficulty: number } | null {
  const weapons = getForgeableWeapons(snapshot);
  const weapon =
    isBlank(weaponId) && weapons.length === 1 ? weapons[0] : weapons.find((candidate) => candidate.id === weaponId);
  if (!weapon && !isBlank(weaponId)) throw new ActionError("missing.weapon", { id: String(weaponId) });
  if (!weapon) return null;
  const { damage, forged } = weapon.data;
  return { id: weapon.id, label: createLiteralLabel(weapon.name), difficulty: Math.max(1, (damage ?? 0) + forged) };
}

/** Every forging attempt counts towards the weapon's limit, whether or not it succeeds. */
export function getForgingCosts({ data }: Ability, item: string): Intent[] {
  return data.rules.some((rule) => getRuleVariant(rule) === "forge")
    ? [{ kind: "forge", item, steps: 0, limit: data.rank }]
    : [];
}
