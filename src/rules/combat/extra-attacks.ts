import { isAllowed, ActionError } from "../../core/action-error.ts";
import type { Rule } from "../automation/rule.ts";
import { hasCommonTag } from "../automation/modifier.ts";
import type { Ability, ActorSnapshot, Weapon } from "../actor-snapshot.ts";
import { isAbilityKnown } from "../character/abilities.ts";
import { getTestLevel, type TestData } from "../checks/test-data.ts";
import type { TestPlan } from "../checks/plan.ts";
import { matchesTrigger } from "../checks/result-rules.ts";
import { planAttackTest } from "./attack.ts";
import { findAttackRule, getAttackAbilities } from "./weapons.ts";

/** The initiatives of the user and the target, or null if either has none. */
export type InitiativePair = readonly [userInitiative: number, targetInitiative: number] | null;

function meetsInitiativeRequirement({ data: { lead } }: Ability, initiatives: InitiativePair): boolean {
  if (lead === "any" || !initiatives) return true;
  const [userInitiative, targetInitiative] = initiatives;
  return lead === "higher" ? userInitiative > targetInitiative : userInitiative >= 2 * targetInitiative;
}

/**
 * Throws an `ActionError` if the user's initiative is too low for `ability`. Skips the check if `initiatives` is null.
 */
export function requireInitiativeLead(ability: Ability, initiatives: InitiativePair): void {
  const { lead } = ability.data;
  if (lead !== "any" && !meetsInitiativeRequirement(ability, initiatives))
    throw new ActionError(`tooSlow.${lead}`, { what: ability.name });
}

/** A talent that attacks several times a round requires Karma only for the first attack. */
export const toExtraAttackPlan = (plan: TestPlan): TestPlan =>
  plan.karma === "required" && plan.ability?.data.limit === "rank" ? { ...plan, karma: "optional" } : plan;

export interface ExtraAttack {
  /** The talent that grants the attack. */
  talent: Ability;
  /** The ability to roll: `talent` if it is an attack talent, otherwise the weapon's default. */
  ability: Ability | null;
  weapon: Weapon;
}

/**
 * Returns the attacks that `follow` rules offer after `firstAttack`, with the same weapon if the talent can use it. An
 * extra attack grants no further one, unless it uses the same talent and that talent may be used several times a round.
 */
export function getExtraAttacks(
  snapshot: ActorSnapshot,
  firstAttack: TestData,
  initiatives: InitiativePair,
): ExtraAttack[] {
  if (firstAttack.purpose !== "attack") return [];
  const level = getTestLevel(firstAttack);
  const usedWeapons = snapshot.weapons.filter(({ id }) => id === firstAttack.attack?.weaponId);
  return snapshot.abilities.flatMap((talent) => {
    const { rules, switched, limit } = talent.data;
    const rule = rules.find(
      (candidate): candidate is Rule<"follow"> =>
        candidate.kind === "follow" &&
        hasCommonTag(candidate.tags, firstAttack.tags) &&
        matchesTrigger(candidate.on, level),
    );
    if (!rule || !isAbilityKnown(talent) || !meetsInitiativeRequirement(talent, initiatives)) return [];
    if (rule.when === "switched" && (switched === "off" || !initiatives)) return [];
    const isSameTalent = firstAttack.subtitle?.name === talent.name;
    if (limit === "rank" ? !isSameTalent : isSameTalent || firstAttack.extra) return [];

    const isAttackTalent = rules.some(
      (candidate) => candidate.kind === "replace" && candidate.tags.some((tag) => /attack$/i.test(tag)),
    );
    const weapon = isAttackTalent
      ? [...usedWeapons, ...snapshot.weapons].find((candidate) => findAttackRule(snapshot, talent, candidate))
      : usedWeapons[0];
    if (!weapon) return [];
    const ability = isAttackTalent ? talent : getAttackAbilities(snapshot, weapon).usual;
    return isAllowed(() => planAttackTest(snapshot, weapon, ability)) ? { talent, ability, weapon } : [];
  });
}
