import { slugify } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLiteralLabel } from "../../core/terms.ts";
import type { Ability, ActorSnapshot, Weapon } from "../../rules/actor-snapshot.ts";
import { findAbility } from "../../rules/character/abilities.ts";
import {
  planAttackTest,
  getScreenedTargets,
  type AttackSituation,
  findWeaponForAbility,
} from "../../rules/combat/attack.ts";
import { prepareRecoveryTest } from "../../rules/combat/healing.ts";
import { isRanged, getAttackAbilities } from "../../rules/combat/weapons.ts";
import { LIMITS } from "../../rules/limits.ts";
import {
  planAbilityTest,
  planAttributeTest,
  planPowerTest,
  findAbilityRule,
  type TestPlan,
} from "../../rules/checks/plan.ts";
import type { Attribute } from "../../rules/constants.ts";
import type { PendingTest } from "./roll.ts";
import { findTargetedToken, getTokenIdentity } from "../../operations/visibility.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { getActorSnapshot, getTargetedActors } from "../actors.ts";
import { findCombatant } from "../../operations/game-time.ts";
import { findActorsInRange, measureDistance } from "../combat/distance.ts";
import { getAstralSightRange, planAstralSight, withAstralImprints } from "../../rules/character/astral-sight.ts";
import { planGhostMasterRitual, withPortal } from "../../rules/advancement/ghost-master-ritual.ts";
import type { TestData } from "../../rules/checks/test-data.ts";
import { type InitiativePair, requireInitiativeLead } from "../../rules/combat/extra-attacks.ts";

/** Creates the tests that start from a sheet or a macro, against the user's targets. */

/** A non-empty list of tests, rolled in order. */
export type PendingTests = [PendingTest, ...PendingTest[]];

export function requireAbility(snapshot: ActorSnapshot, abilityId: string): Ability {
  const ability = findAbility(snapshot, abilityId) ?? findAbility(snapshot, slugify(abilityId));
  if (!ability) throw new ActionError("unknownTalent", { name: createLiteralLabel(snapshot.name), id: abilityId });
  return ability;
}

export function createBasicTests(actor: AnyActor, buildPlan: (snapshot: ActorSnapshot) => TestPlan): PendingTests {
  const targets = getTargetedActors();
  return [
    {
      actor,
      prepare: (snapshot) => ({ plan: buildPlan(snapshot), choices: { targets: targets.map(getActorSnapshot) } }),
    },
  ];
}

export const createAttributeTests = (actor: AnyActor, attribute: Attribute): PendingTests =>
  createBasicTests(actor, (snapshot) => planAttributeTest(snapshot, attribute));
export const createPowerTests = (actor: AnyActor, index: number): PendingTests =>
  createBasicTests(actor, (snapshot) => planPowerTest(snapshot, index));

export function getInitiativePair(actor: AnyActor, target?: AnyActor | null): InitiativePair {
  const [actorInitiative, targetInitiative] = [actor, target].map(
    (participant) => participant && findCombatant(participant)?.initiative,
  );
  return typeof actorInitiative === "number" && typeof targetInitiative === "number"
    ? [actorInitiative, targetInitiative]
    : null;
}

/**
 * Creates one attack per target, or one untargeted attack. Without `abilityId`, uses the default talent, skill or
 * attribute for the weapon.
 */
export function createAttackTests(
  actor: AnyActor,
  weaponId: string,
  abilityId?: string,
  targets = getTargetedActors(),
): PendingTests {
  const requireWeapon = (snapshot: ActorSnapshot): Weapon => {
    const weapon = snapshot.weapons.find(({ id }) => id === weaponId);
    if (!weapon) throw new ActionError("missing.weapon", { id: weaponId });
    return weapon;
  };
  const createAttackTest = (target?: AnyActor): PendingTest => ({
    actor,
    optionalInputs: isRanged(requireWeapon(getActorSnapshot(actor))) ? ["band", "bodies", "blindside"] : ["blindside"],
    prepare(snapshot, { band, blindside, bodies }) {
      const weapon = requireWeapon(snapshot);
      const ability = abilityId ? requireAbility(snapshot, abilityId) : getAttackAbilities(snapshot, weapon).usual;
      const initiatives = getInitiativePair(actor, target);
      if (ability) requireInitiativeLead(ability, initiatives);
      const targetSituation = target && {
        target: { ...getActorSnapshot(target), name: getTokenIdentity(target, findTargetedToken(target)).name },
        distance: measureDistance(actor, target),
        first: initiatives ? initiatives[0] > initiatives[1] : undefined,
      };
      const situation: AttackSituation = { band, blindside, bodies, ...targetSituation };
      return {
        plan: planAttackTest(snapshot, weapon, ability, situation),
        choices: { targets: getScreenedTargets(situation) },
      };
    },
  });
  const [firstTarget, ...otherTargets] = targets;
  if (otherTargets.length >= LIMITS.targets) throw new ActionError("tooManyTargets", { max: LIMITS.targets });
  return [createAttackTest(firstTarget), ...otherTargets.map(createAttackTest)];
}

export function createRecoveryTests(actor: AnyActor, abilityId?: string): PendingTests {
  const prepare = (snapshot: ActorSnapshot) =>
    prepareRecoveryTest(snapshot, abilityId ? requireAbility(snapshot, abilityId) : null);
  return [{ actor, prepare }];
}

export function createRitualTests(actor: AnyActor): PendingTests {
  const prepare = (snapshot: ActorSnapshot) => {
    const { plan, difficulty } = planGhostMasterRitual(snapshot, game.time.worldTime);
    return { plan, choices: { difficulty }, finish: withPortal };
  };
  return [{ actor, prepare }];
}

export function createAstralSightTests(actor: AnyActor): PendingTests {
  const prepare = (snapshot: ActorSnapshot) => {
    const nearbySnapshots = findActorsInRange(actor, getAstralSightRange(snapshot) ?? 0).map((nearbyActor) => ({
      ...getActorSnapshot(nearbyActor),
      name: getTokenIdentity(
        nearbyActor,
        nearbyActor.getActiveTokens(true, true).find(({ hidden }) => !hidden),
      ).name,
    }));
    return {
      plan: planAstralSight(snapshot),
      choices: { difficulty: null },
      finish: (testData: TestData) => withAstralImprints(testData, nearbySnapshots),
    };
  };
  return [{ actor, prepare }];
}

/**
 * Creates the tests for the talent or skill `abilityId`. An attack ability uses the first suitable equipped weapon, if
 * there is one.
 */
export function createAbilityTests(actor: AnyActor, abilityId: string): PendingTests {
  const snapshot = getActorSnapshot(actor);
  const ability = requireAbility(snapshot, abilityId);
  if (findAbilityRule(ability, "replace", ["recovery"])) return createRecoveryTests(actor, ability.id);
  if (ability.data.role === "ghostMaster" && snapshot.growth.master) return createRitualTests(actor);
  const weapon = findWeaponForAbility(snapshot, ability);
  if (weapon) return createAttackTests(actor, weapon.id, ability.id);
  for (const target of getTargetedActors()) requireInitiativeLead(ability, getInitiativePair(actor, target));
  return createBasicTests(actor, (currentSnapshot) =>
    planAbilityTest(currentSnapshot, requireAbility(currentSnapshot, ability.id)),
  );
}
