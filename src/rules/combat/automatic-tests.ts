import { createLocalizedLabel, createLiteralLabel, type Term } from "../../core/terms.ts";
import { toTerms, filterModifiers } from "../automation/modifier.ts";
import { type Ability, type ActorSnapshot, getRating } from "../actor-snapshot.ts";
import type { Rule } from "../automation/rule.ts";
import { compareAbilities, isAbilityKnown } from "../character/abilities.ts";
import type { Intent } from "../changes/intents.ts";
import { OPTION_TABLE } from "../tables/combat.ts";
import { getAbilityCosts, getAbilityModifiers, planTest, findAbilityRule, type TestPlan } from "../checks/plan.ts";
import { COMBAT_OPTIONS, type TestTag } from "../constants.ts";

/** A test that the system rolls automatically, using the talents that the player has toggled on. */
export interface AutomaticTest {
  plan: TestPlan;
  karma: boolean;
}

type CostPredicate = (costs: Intent[]) => boolean;

const hasKarma = (snapshot: ActorSnapshot) => snapshot.play.karma > 0 && getRating(snapshot, "karmaStep") > 0;

/** Returns whether an ability has a toggle on the sheet: off, on, or on with Karma. */
export function isSwitchable({ data, source }: Ability): boolean {
  const isAutomaticRule = (rule: Rule) =>
    (rule.kind === "modify" || rule.kind === "replace") &&
    (rule.when === "switched" || rule.tags.includes("knockdown"));
  return source !== "default" && source !== "granted" && data.rules.some(isAutomaticRule);
}

/** Returns the best enabled talent that replaces a test with `tags`, skipping those whose costs cannot be paid. */
function findReplacementAbility(snapshot: ActorSnapshot, tags: TestTag[], canAfford: CostPredicate): Ability | null {
  const candidates = snapshot.abilities.filter((ability) => {
    const when = findAbilityRule(ability, "replace", tags)?.when;
    if (when !== "always" && !(when === "switched" && ability.data.switched !== "off")) return false;
    return (ability.karma !== "required" || hasKarma(snapshot)) && canAfford(getAbilityCosts(ability));
  });
  return candidates.sort(compareAbilities)[0] ?? null;
}

function createAutomaticTest(snapshot: ActorSnapshot, plan: TestPlan): AutomaticTest {
  const usesOptionalKarma = plan.karma === "optional" && plan.ability?.data.switched === "karma" && hasKarma(snapshot);
  return { plan, karma: plan.karma === "required" || usesOptionalKarma };
}

const getSubtitle = (ability: Ability | null) => ability && createLiteralLabel(ability.name);

export function planKnockdownTest(snapshot: ActorSnapshot): AutomaticTest | null {
  if (!snapshot.knockdown) return null;
  const ability = findReplacementAbility(snapshot, ["knockdown"], () => true);
  const knockdownIntent: Intent = { kind: "status", status: "knockedDown", active: true };
  return createAutomaticTest(
    snapshot,
    planTest(snapshot, {
      purpose: "knockdown",
      title: createLocalizedLabel("Purpose.knockdown"),
      subtitle: getSubtitle(ability),
      ability,
      parts: ability?.base ?? snapshot.knockdown,
      tags: ["knockdown"],
      against: "difficulty",
      consequences: [{ on: "failure", recipient: "self", intent: knockdownIntent }],
      involuntary: true,
    }),
  );
}

export function planInitiativeTest(
  snapshot: ActorSnapshot,
  canAfford: CostPredicate = () => true,
): AutomaticTest | null {
  const ability = findReplacementAbility(snapshot, ["initiative", "soleInitiative"], canAfford);
  const base = ability?.base ?? snapshot.initiative;
  if (!base) return null;

  const parts: Term[] = [...base];
  const costs = ability ? getAbilityCosts(ability) : [];
  if (!ability || !findAbilityRule(ability, "replace", ["soleInitiative"])) {
    parts.push(...snapshot.armorPenalty);
    for (const bonusAbility of snapshot.abilities.filter(
      (candidate) => candidate.data.switched !== "off" && isAbilityKnown(candidate),
    )) {
      const bonusModifiers = filterModifiers(getAbilityModifiers(snapshot, bonusAbility, "switched"), "step", [
        "initiative",
      ]);
      const bonusCosts: Intent[] = [
        ...getAbilityCosts(bonusAbility),
        ...(bonusAbility.karma === "required" ? [{ kind: "karma", points: 1 } as const] : []),
      ];
      if (!bonusModifiers.length || (bonusAbility !== ability && !canAfford([...costs, ...bonusCosts]))) continue;
      parts.push(...toTerms(bonusModifiers));
      if (bonusAbility !== ability) costs.push(...bonusCosts);
    }
  }
  for (const option of COMBAT_OPTIONS) {
    if (snapshot.options[option] && OPTION_TABLE[option].strain === "round") costs.push({ kind: "strain", points: 1 });
  }

  const title = createLocalizedLabel("Purpose.initiative");
  const partialPlan = { title, subtitle: getSubtitle(ability), ability, parts, costs, involuntary: true };
  return createAutomaticTest(
    snapshot,
    planTest(snapshot, { purpose: "initiative", tags: ["initiative"], against: "none", ...partialPlan }),
  );
}
