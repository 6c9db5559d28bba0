import { type Label, createLiteralLabel } from "../core/terms.ts";
import { getRuleDefinition, getRuleRecipient } from "../rules/automation/rule.ts";
import type { Ability, ActorSnapshot } from "../rules/actor-snapshot.ts";
import { isAbilityKnown } from "../rules/character/abilities.ts";
import { getDamageTags } from "../rules/combat/attack.ts";
import { planInitiativeTest, planKnockdownTest } from "../rules/combat/automatic-tests.ts";
import { calculateDamageResult } from "../rules/combat/damage-result.ts";
import { filterByType } from "../rules/item-snapshot.ts";
import type { Spell } from "../rules/items/spell.ts";
import { calculateOdds } from "../rules/dice/odds.ts";
import { getMatrices } from "../rules/magic/matrices.ts";
import { getOrCreateCasting } from "../rules/magic/casting-progress.ts";
import { getSingleDifficulty } from "../rules/checks/perform.ts";
import { findAbilityRule, type TestPlan } from "../rules/checks/plan.ts";
import { WEAPON_KINDS } from "../rules/constants.ts";
import type { CombatantConfig } from "./combatant.ts";
import {
  type SimulatedTest,
  createAttackMethodTest,
  type AttackMethod,
  createDamageTests,
  estimateTestResult,
  tryOrNull,
} from "./test-setup.ts";

/** Chooses each combatant's attack methods, once before the first fight. */

/**
 * Talents that need a mount, height, surprise, a shield blow or a spirit. They are excluded unless the GM enables them.
 */
export const SITUATIONAL_TALENT_IDS = ["charge", "down-strike", "surprise-strike", "shield-charge", "spirit-dodge"];

/** Attack methods are ranked against an evenly spaced sample of at most this many opponents. */
const MAX_SAMPLED_OPPONENTS = 5;
const ATTACK_TAGS = [...WEAPON_KINDS.map((kind) => `${kind}Attack` as const), "spellcasting" as const];
const DAMAGE_TAGS = WEAPON_KINDS.flatMap(getDamageTags);

/** Whether a spell deals its damage in one Effect Test, with no value left to enter and no test by its target. */
export const isSimpleDamageSpell = ({ data }: Spell): boolean =>
  data.use === "damage" &&
  !data.delayed &&
  data.armor !== "unknown" &&
  data.effect.base !== "none" &&
  !data.rules.some((rule) => getRuleDefinition(rule).offersTest);

const getDamageSpells = (snapshot: ActorSnapshot) => [
  ...new Set(getMatrices(snapshot).flatMap(({ spells }) => spells.filter(isSimpleDamageSpell))),
];

const isOptionalAbility = (ability: Ability) =>
  ability.source !== "default" &&
  Boolean(findAbilityRule(ability, "react", ATTACK_TAGS) ?? findAbilityRule(ability, "replace", DAMAGE_TAGS));

/** Returns what the GM can exclude: damage talents, reactions, and damage spells in matrices. */
export function getExcludableOptions(snapshot: ActorSnapshot): { contentId: string; name: string }[] {
  const options = [...snapshot.abilities.filter(isOptionalAbility), ...getDamageSpells(snapshot)];
  return [...new Map(options.map(({ contentId, name }) => [contentId, { contentId, name }])).values()];
}

/** Evaluates `method` against one `opponent`. Returns its `tests` and a `score`, the approximate damage per round. */
function evaluateAttackMethod(
  snapshot: ActorSnapshot,
  excludedIds: readonly string[],
  method: AttackMethod,
  opponent: ActorSnapshot,
) {
  const casting = "spell" in method ? getOrCreateCasting(snapshot, method.spell.contentId, "matrix").casting : null;
  const remainingThreads = (casting?.needed ?? 0) - (casting?.woven ?? 0);
  const readySnapshot = casting
    ? { ...snapshot, magic: { ...snapshot.magic, casting: { ...casting, woven: casting.needed ?? 0 } } }
    : snapshot;
  const [firstTest, hitTest] = [snapshot, readySnapshot].map((attacker) =>
    createAttackMethodTest(attacker, method, opponent),
  );
  if (!firstTest || !hitTest) return null;
  const getFinishedData = ({ setup: { facts }, finish }: SimulatedTest) => finish?.(facts) ?? facts;
  const [damageTest] = createDamageTests(snapshot, getFinishedData(hitTest), opponent, excludedIds);
  const harm = damageTest && getFinishedData(damageTest).harm;
  if (!harm) return null;

  const getSuccessChance = ({ setup: { facts, karmaStep } }: SimulatedTest) => {
    const difficulty = getSingleDifficulty(facts);
    return difficulty ? calculateOdds({ step: facts.step, karmaStep: karmaStep || undefined, difficulty }).success : 1;
  };
  const damage = Math.max(
    1,
    calculateDamageResult(opponent, { ...harm, amount: estimateTestResult(damageTest) }).damage,
  );
  const rounds = 1 + (remainingThreads > 0 ? remainingThreads / getSuccessChance(firstTest) : 0);
  return { tests: [firstTest, hitTest, damageTest], score: (getSuccessChance(hitTest) * damage) / rounds };
}

export interface Tactic {
  /** Best first. A later method is used when the earlier ones are unavailable, for example when ammunition runs out. */
  attackMethods: AttackMethod[];
  /**
   * The best method's weapon or spell and the talents rolled for it, then the reactions, then the talents for
   * Initiative and Knockdown Tests. Empty if there is no method.
   */
  uses: Label[];
  ignored: Label[];
  /** Whether one of its talents or spells has a per-opponent limit or grants a bonus against one opponent. */
  distinguishesOpponents: boolean;
}

/** Whether an ability is irrelevant to a fight or applies automatically, so that it is not reported as ignored. */
const isPassiveOrIrrelevant = ({ data: { role, rules }, source }: Ability) =>
  source === "default" ||
  (source === "skill" && !rules.length) ||
  (role !== "none" && role !== "holdThread") ||
  (rules.length > 0 && rules.every((rule) => rule.kind === "modify" && rule.when === "always"));

export function chooseTactic(config: CombatantConfig, opponents: readonly CombatantConfig[]): Tactic {
  const { excludedIds, attacks } = config;
  // Statuses such as surprise are temporary, so they do not affect the choice.
  const snapshot = { ...config.snapshot, statuses: [] };
  // Opponents are evaluated without statuses such as cover.
  const sampleInterval = Math.ceil(opponents.length / MAX_SAMPLED_OPPONENTS);
  const sampledOpponents = opponents
    .filter((_, index) => index % sampleInterval === 0)
    .map((opponent) => ({ ...opponent.snapshot, statuses: [] }));
  // A stat block lists its primary attack first; the others are usually conditional.
  const statBlockWeapons = snapshot.weapons.filter(({ step }) => step !== null);
  const primaryWeapon = statBlockWeapons.find(({ damage }) => damage !== null);
  const weapons = attacks ? (primaryWeapon ? [primaryWeapon] : snapshot.weapons) : [];
  const spells = getDamageSpells(snapshot).filter(({ contentId }) => !excludedIds.includes(contentId));
  const ranked = [...weapons.map((weapon) => ({ weapon })), ...spells.map((spell) => ({ spell }))]
    .map((method) => {
      const evaluations = sampledOpponents.flatMap(
        (opponent) => tryOrNull(() => evaluateAttackMethod(snapshot, excludedIds, method, opponent)) ?? [],
      );
      return {
        method,
        tests: evaluations[0]?.tests ?? [],
        score: evaluations.reduce((total, { score }) => total + score, 0),
      };
    })
    .filter(({ tests }) => tests.length)
    .sort((a, b) => b.score - a.score);

  const [best] = ranked;
  const rolledAbilities = new Set(best?.tests.flatMap(({ plan }) => plan.ability ?? []));
  const isUsable = (ability: Ability) => ability.karma !== "required" || snapshot.play.karma > 0;
  for (const ability of snapshot.abilities.filter(isOptionalAbility))
    if (findAbilityRule(ability, "react", ATTACK_TAGS) && isUsable(ability) && !excludedIds.includes(ability.contentId))
      rolledAbilities.add(ability);
  const automaticPlans = [planInitiativeTest(snapshot), planKnockdownTest(snapshot)].flatMap(
    (test) => test?.plan ?? [],
  );
  const plans = [...automaticPlans, ...ranked.flatMap(({ tests }) => tests.map(({ plan }) => plan))];
  const isInPlans = (ability: Ability, testPlans: TestPlan[]) =>
    testPlans.some((plan) => plan.ability === ability || plan.parts?.some(({ name }) => name === ability.name));
  for (const ability of snapshot.abilities)
    if (!isPassiveOrIrrelevant(ability) && isInPlans(ability, automaticPlans)) rolledAbilities.add(ability);
  const isUsed = (ability: Ability) => rolledAbilities.has(ability) || isInPlans(ability, plans);
  const isIgnored = (ability: Ability) => !isUsed(ability) && !isPassiveOrIrrelevant(ability);
  const chosenSpell = best && "spell" in best.method ? best.method.spell : null;
  const relevantItems = [
    ...snapshot.abilities.filter((ability) => isUsed(ability) || isOptionalAbility(ability)),
    ...spells,
  ];

  return {
    distinguishesOpponents: relevantItems.some(
      ({ data }) =>
        ("limit" in data && data.limit === "opponent") ||
        data.rules.some((rule) => getRuleRecipient(rule) === "versus"),
    ),
    attackMethods: ranked.map(({ method }) => method),
    uses: best?.tests[1]
      ? [best.tests[1].plan.title, ...[...rolledAbilities].map(({ name }) => createLiteralLabel(name))]
      : [],
    ignored: [
      ...statBlockWeapons.filter((weapon) => weapon !== primaryWeapon).map(({ label }) => label),
      ...[
        ...snapshot.powers,
        ...snapshot.abilities.filter((ability) => isAbilityKnown(ability) && isIgnored(ability)),
        ...filterByType(snapshot.items, "spell").filter((spell) => spell !== chosenSpell),
      ].map(({ name }) => createLiteralLabel(name)),
    ],
  };
}
