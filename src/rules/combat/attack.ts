import { parseOptionalInteger } from "../../core/parsing.ts";
import { isAllowed, ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel, createLiteralLabel, type Term, createTerm, sumValues } from "../../core/terms.ts";
import { toTerms, filterModifiers } from "../automation/modifier.ts";
import { type Ability, type ActorSnapshot, hasStatus, type Weapon } from "../actor-snapshot.ts";
import { getAttributeTerms } from "../character/abilities.ts";
import { LIMITS } from "../limits.ts";
import type { Intent } from "../changes/intents.ts";
import { ACTION_COST } from "../changes/intents/mark.ts";
import { BLINDSIDE_STEPS, OPTION_TABLE, OUTSIDE_SHIELD_STEPS, RANGE_STEPS } from "../tables/combat.ts";
import type { AttackData, Consequence } from "../checks/test-data.ts";
import { getAbilityCosts, getAbilityModifiers, planTest, type TestPlan } from "../checks/plan.ts";
import { isTargeted, withRating } from "../checks/targets.ts";
import { COMBAT_OPTIONS, type TestTag, type WeaponKind } from "../constants.ts";
import {
  getAmmunitionCosts,
  findAttackRule,
  getAttackTags,
  type RangeBand,
  getRangeBand,
  getRangeViolations,
  getWieldingViolations,
  isRanged,
} from "./weapons.ts";
import { enforceRestrictions } from "../restrictions.ts";

/** The circumstances of one attack. Every field is optional, so an attack needs no scene and no target. */
export interface AttackSituation {
  target?: ActorSnapshot;
  /** In yards. */
  distance?: number | null;
  /** Overrides `distance`. */
  band?: RangeBand;
  blindside?: boolean;
  /** Number of characters in the line of fire, as unparsed input. */
  bodies?: unknown;
  /** Whether the attacker has the higher initiative. */
  first?: boolean;
}

export const getDamageTags = (kind: WeaponKind): TestTag[] => ["damage", `${kind}Damage`];

/** Returns the target, if any, with 1 added to its Physical Defense for each character in the line of fire. */
export function getScreenedTargets({ target, bodies }: AttackSituation): ActorSnapshot[] {
  const defenseBonus = parseOptionalInteger(bodies, "Attack.bodies", { ...LIMITS.modifier, min: 0 }) ?? 0;
  const defense = target?.ratings.physicalDefense;
  if (!target || !defense || !defenseBonus) return target ? [target] : [];
  return [withRating(target, "physicalDefense", defense.value + defenseBonus)];
}

export function createAttackData(snapshot: ActorSnapshot, weapon: Weapon, extras: Term[] = []): AttackData {
  const { label, kind, damage, step, armor } = weapon;
  const harm: AttackData["harm"] = { armor };
  if (snapshot.options.attackToKnockDown) harm.style = "knockdown";
  else if (snapshot.options.attackToStun) harm.style = "stun";
  return {
    weapon: label,
    weaponId: weapon.id,
    kind,
    damage,
    addsStrength: step === null,
    extras,
    harm,
    blindside: false,
  };
}

const getRangeBonus = ({ modifiers }: ActorSnapshot, target?: ActorSnapshot) =>
  sumValues(modifiers.filter(({ stat, versus }) => stat === "range" && (!versus || versus === target?.uuid)));

/** Plans an attack with `weapon`. If `ability` is null, it uses the Dexterity step or the stat block's attack step. */
export function planAttackTest(
  snapshot: ActorSnapshot,
  weapon: Weapon,
  ability: Ability | null,
  situation: AttackSituation = {},
): TestPlan {
  const { target } = situation;
  const base =
    ability?.base ??
    (weapon.step === null ? getAttributeTerms(snapshot.steps, "dex") : [createTerm("Part.statBlock", weapon.step)]);
  if (!base)
    throw new ActionError("noSuchStep", {
      name: createLiteralLabel(snapshot.name),
      what: createLocalizedLabel("Attribute.dex"),
    });
  const warnings = enforceRestrictions(getWieldingViolations(snapshot, weapon));
  if (target && hasStatus(target, "fullCover"))
    throw new ActionError("fullCover", { name: createLiteralLabel(target.name) });

  const tags = getAttackTags(weapon);
  const isCloseCombat = !isRanged(weapon);
  const distance = isCloseCombat || situation.band ? null : (situation.distance ?? null);
  warnings.push(...enforceRestrictions(getRangeViolations(weapon, distance)));
  const band = isCloseCombat ? "short" : (situation.band ?? getRangeBand(weapon, distance));
  const rangeTerm = createTerm(
    `Band.${band}`,
    RANGE_STEPS[band] && Math.min(0, RANGE_STEPS[band] + getRangeBonus(snapshot, target)),
  );
  const blindside = situation.blindside ?? (target ? hasStatus(target, "blindsided") : false);
  const isInsideShield = isCloseCombat && snapshot.options.goingInsideShield > 0;
  const getDeclaredTerms = (testTags: TestTag[]) =>
    toTerms(filterModifiers(snapshot.modifiers, "declaredStep", testTags));
  const parts = [
    ...base,
    ...getDeclaredTerms(tags),
    rangeTerm,
    createTerm("Attack.blindside", blindside ? BLINDSIDE_STEPS : 0),
    createTerm("Option.goingInsideShield", isInsideShield && situation.first === false ? OUTSIDE_SHIELD_STEPS : 0),
    ...toTerms(filterModifiers(target?.modifiers ?? [], "incomingStep", tags)),
  ];

  const damageTags = getDamageTags(weapon.kind);
  const talentBonus = filterModifiers(getAbilityModifiers(snapshot, ability, "chosen"), "step", damageTags);
  const attack = createAttackData(snapshot, weapon, [
    rangeTerm,
    ...getDeclaredTerms(damageTags),
    ...toTerms(talentBonus),
  ]);
  attack.blindside = blindside;
  if (isInsideShield && situation.first !== false) attack.harm.pastShield = true;

  const costs = [
    ...(ability ? getAbilityCosts(ability, target?.uuid) : [ACTION_COST]),
    ...getAmmunitionCosts(snapshot, weapon),
  ];
  for (const option of COMBAT_OPTIONS) {
    if (isCloseCombat && snapshot.options[option] && OPTION_TABLE[option].strain === "attack")
      costs.push({ kind: "strain", points: 1 });
  }
  const knockdownIntent: Intent = { kind: "status", status: "knockedDown", active: true };
  const consequences: Consequence[] =
    weapon.kind === "melee" && snapshot.options.setAgainstCharge
      ? [{ on: "good", recipient: "target", intent: knockdownIntent }]
      : [];

  // A talent that targets another Defense, such as an attack through astral space, overrides the weapon's.
  const overridesDefense = ability && ability.data.against !== "physicalDefense" && isTargeted(ability.data.against);
  return planTest(snapshot, {
    purpose: "attack",
    title: weapon.label,
    subtitle: ability ? createLiteralLabel(ability.name) : null,
    img: weapon.img,
    against: overridesDefense ? ability.data.against : weapon.against,
    ability,
    tags,
    parts,
    costs,
    consequences,
    attack,
    warnings,
  });
}

/** Returns the first equipped weapon with which `ability` can currently attack. */
export function findWeaponForAbility(snapshot: ActorSnapshot, ability: Ability): Weapon | undefined {
  return snapshot.weapons.find(
    (weapon) => findAttackRule(snapshot, ability, weapon) && isAllowed(() => planAttackTest(snapshot, weapon, ability)),
  );
}
