import { type ActorSnapshot, getNaturalRating, getRating } from "../actor-snapshot.ts";
import { LIMITS } from "../limits.ts";
import type { ArmorType } from "../constants.ts";
import { KNOCKDOWN_OFFSET } from "../tables/combat.ts";
import { sumConditionalModifiers } from "../automation/modifier.ts";

/** Incoming damage, before armor. */
export interface DamageData {
  amount: number;
  armor: ArmorType;
  /** Whether it is an Armor-Defeating Hit. */
  defeating?: boolean;
  /** "knockdown" does no damage and only forces a Knockdown Test. */
  style?: "stun" | "knockdown";
  pastShield?: boolean;
  /** Whether only natural Mystic Armor applies. */
  natural?: boolean;
  /** Whether raw magic caused it, in which case only a GM may undo it. */
  isWarping?: boolean;
  /** Whether the damage is capped at one point below the Death Rating. */
  illusion?: boolean;
  /** Added to the difficulty of a Knockdown Test. */
  knockdown?: number;
  /** Whether the damage equals the Wound Threshold, regardless of `amount`. */
  wounding?: boolean;
  /** The selected conditions, which enable conditional armor modifiers. */
  conditions?: string[];
}

export interface DamageResult {
  /** The damage that armor absorbed. */
  armor: number;
  damage: number;
  wound: boolean;
  /** The difficulty of the Knockdown Test, or null if there is none. */
  knockdown: number | null;
}

function getEffectiveArmor(
  snapshot: ActorSnapshot,
  { armor, defeating, pastShield, natural, conditions }: DamageData,
): number {
  if (defeating || armor === "none") return 0;
  if (armor === "mystic" && natural) return getNaturalRating(snapshot, "mysticArmor");
  const stat = armor === "mystic" ? "mysticArmor" : "physicalArmor";
  const conditionalArmor = conditions ? sumConditionalModifiers(snapshot.modifiers, stat, conditions) : 0;
  return Math.max(
    0,
    getRating(snapshot, stat) + conditionalArmor - (pastShield && armor === "physical" ? snapshot.shieldArmor : 0),
  );
}

/** Computes the effect of `damageData` on an actor: armor, then a Wound, then the Knockdown Test's difficulty. */
export function calculateDamageResult(snapshot: ActorSnapshot, damageData: DamageData): DamageResult {
  const amount = damageData.wounding ? getRating(snapshot, "woundThreshold") : damageData.amount;
  const armor = Math.min(amount, getEffectiveArmor(snapshot, damageData));
  const maxNonLethalDamage = (snapshot.ratings.deathRating?.value ?? Infinity) - snapshot.play.damage - 1;
  const netDamage = Math.min(amount - armor, damageData.illusion ? Math.max(0, maxNonLethalDamage) : Infinity);
  const getKnockdownDifficulty = (base: number) =>
    Math.min(Math.max(base + (damageData.knockdown ?? 0), 1), LIMITS.difficulty.max);
  if (damageData.style === "knockdown")
    return { armor, damage: 0, wound: false, knockdown: netDamage ? getKnockdownDifficulty(netDamage) : null };

  const threshold = snapshot.ratings.woundThreshold?.value ?? Infinity;
  const wound = netDamage >= threshold;
  return {
    armor,
    damage: netDamage,
    wound,
    knockdown: wound ? getKnockdownDifficulty(netDamage - threshold + KNOCKDOWN_OFFSET) : null,
  };
}
