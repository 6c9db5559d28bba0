import { ActionError } from "../../core/action-error.ts";
import {
  createLocalizedLabel,
  type Label,
  createLiteralLabel,
  type Term,
  createTerm,
  createSum,
} from "../../core/terms.ts";
import { toTerms, filterModifiers, type Modifier, hasCommonTag } from "../automation/modifier.ts";
import { getRuleModifiers, getRuleVariant, type Rule } from "../automation/rule.ts";
import type { ScaleValues } from "../automation/amount.ts";
import { type Ability, type ActorSnapshot, hasStatus, type KarmaUse, getRating } from "../actor-snapshot.ts";
import { getAttributeTerms, isAbilityKnown } from "../character/abilities.ts";
import type { Intent } from "../changes/intents.ts";
import { ACTION_COST } from "../changes/intents/mark.ts";
import type { DifficultySource, Attribute, TestTag } from "../constants.ts";
import type { AttackData, Consequence, TestPurpose } from "./test-data.ts";
import { getRuleCosts, hasResultRules } from "./result-rules.ts";

/** A test computed up to the choice of Karma and difficulty. */
export interface TestPlan {
  purpose: TestPurpose;
  title: Label;
  /** The test's instrument or subject, such as the weapon. */
  subtitle: Label | null;
  img: string;
  tags: TestTag[];
  /** Null for a talent that is used without a roll. */
  parts: Term[] | null;
  karma: KarmaUse;
  karmaLimit: number;
  against: DifficultySource;
  /** All costs other than Karma. */
  costs: Intent[];
  /** Consequences in addition to the ability's `result` rules. */
  consequences: Consequence[];
  ability: Ability | null;
  attack: AttackData | null;
  /** Whether the test can be made while surprised, unconscious or dead. */
  involuntary: boolean;
  /** For a Damage Test, the modifiers carried over from its attack. */
  carried?: Modifier[];
  /** A spell's rules, whose conditions the player may select. */
  rules?: Rule[];
  /** The armor type that applies to its damage. */
  strikes?: "physical" | "mystic";
  /** Localized messages about the unconfirmed restrictions that the test violates. */
  warnings?: string[];
}

export const getPlanStep = (plan: TestPlan): number => createSum(plan.parts ?? [], 1).value;

export const getAbilityScales = (snapshot: ActorSnapshot, ability: Ability | null): ScaleValues => ({
  rank: ability?.data.rank ?? 0,
  circle: snapshot.circle,
});

/** Returns the modifiers of `ability` whose activation mode is `when`. */
export const getAbilityModifiers = (
  snapshot: ActorSnapshot,
  ability: Ability | null,
  when: Rule<"modify">["when"],
): Modifier[] =>
  ability
    ? getRuleModifiers(ability.data.rules, when, createLiteralLabel(ability.name), getAbilityScales(snapshot, ability))
    : [];

/** Each Wound after the first costs a step, except on Recovery Tests. */
function getWoundPenalty({ play }: ActorSnapshot, tags: readonly TestTag[]): Term {
  return createTerm("Part.wounds", tags.includes("recovery") ? 0 : Math.min(0, 1 - play.wounds));
}

/** Returns the usage intent for a talent that works only once per opponent. */
export const getPerOpponentCosts = ({ data, contentId, name }: Ability, opponentUuid: string): Intent[] =>
  data.limit === "opponent" && opponentUuid
    ? [{ kind: "mark", what: `${contentId}/${opponentUuid}`, label: createLiteralLabel(name), limit: 1, period: "day" }]
    : [];

/** Returns the costs of using `ability`: usage limits, rule costs, a Recovery Test, Strain and the action. */
export function getAbilityCosts(ability: Ability, opponentUuid = ""): Intent[] {
  const { data, contentId, name } = ability;
  const costs = getPerOpponentCosts(ability, opponentUuid);
  if (data.limit !== "none" && data.limit !== "opponent") {
    const period = data.limit === "rank" ? "round" : data.limit === "rankDaily" ? "day" : data.limit;
    const limit = period === data.limit ? 1 : data.rank;
    costs.push({ kind: "mark", what: contentId, label: createLiteralLabel(name), period, limit });
  }
  if (data.rules.length) costs.push(...getRuleCosts(data.rules));
  if (data.usesRecovery) costs.push({ kind: "recoveryTest" });
  if (data.strain) costs.push({ kind: "strain", points: data.strain });
  return data.action === "yes" ? [...costs, ACTION_COST] : costs;
}

type PartialTestPlan = Pick<TestPlan, "purpose" | "title" | "parts"> & Partial<TestPlan>;

/**
 * Completes `partialPlan` with the Wound penalty and every modifier that matches its tags. A test without a talent may
 * use Karma only if a Circle allows it for one of `karmaTags`.
 */
export function planTest(
  snapshot: ActorSnapshot,
  partialPlan: PartialTestPlan,
  karmaTags = partialPlan.tags ?? [],
): TestPlan {
  const { ability = null, costs = ability ? getAbilityCosts(ability) : [] } = partialPlan;
  const attributeTags = ability && ability.data.attribute !== "none" ? [ability.data.attribute] : [];
  const role = ability?.data.role;
  // A bonus to Thread Weaving or Spellcasting applies to every test of that talent, whatever its purpose.
  const roleTags = role === "threadWeaving" || role === "spellcasting" ? [role] : [];
  const tags = [...new Set([...attributeTags, ...roleTags, ...(partialPlan.tags ?? [])])];
  const modifiers = filterModifiers(
    [...snapshot.modifiers, ...getAbilityModifiers(snapshot, ability, "chosen")],
    "step",
    tags,
    ability?.contentId,
  );
  const consumedEffectIds = partialPlan.parts ? modifiers.flatMap(({ spends }) => spends ?? []) : [];
  const isAttributeOnly = !ability || ability.source === "default";
  const circleAllowsKarma =
    getRating(snapshot, "karmaStep") > 0 &&
    hasCommonTag(
      snapshot.karmaTags,
      isAttributeOnly ? [...attributeTags, ...karmaTags] : karmaTags.filter(isTalentKarmaTag),
    );

  return {
    subtitle: null,
    img: ability?.img ?? "",
    karma:
      ability && ability.karma !== "no" ? ability.karma : circleAllowsKarma && partialPlan.parts ? "optional" : "no",
    karmaLimit: ability?.karmaLimit ?? 1,
    against: ability?.data.against ?? "difficulty",
    consequences: [],
    attack: null,
    involuntary: false,
    ...partialPlan,
    ability,
    tags,
    parts: partialPlan.parts && [...partialPlan.parts, getWoundPenalty(snapshot, tags), ...toTerms(modifiers)],
    costs: consumedEffectIds.length ? [...costs, { kind: "end", effects: consumedEffectIds }] : costs,
  };
}

/** A Circle's Karma for damage, spell effects or recovery applies even when a talent replaces the test. */
const isTalentKarmaTag = (tag: TestTag) => tag === "recovery" || tag === "spellEffect" || tag.endsWith("Damage");

/** Returns the rule by which `ability` replaces, or reacts to, a test with `tags`. */
export function findAbilityRule<Kind extends "replace" | "react">(
  ability: Ability,
  kind: Kind,
  tags: readonly TestTag[],
): Rule<Kind> | undefined {
  if (!ability.base || !isAbilityKnown(ability)) return undefined;
  const { rules } = ability.data;
  const match = rules.find(
    (rule) => (rule.kind === "replace" || rule.kind === "react") && rule.kind === kind && hasCommonTag(rule.tags, tags),
  );
  // If the talent grants an ability, these rules belong to the granted ability instead.
  return match && rules.some((rule) => getRuleVariant(rule) === "grant")
    ? undefined
    : (match as Rule<Kind> | undefined);
}

/** Returns whether an ability is always active and cannot be rolled. */
export const isPassive = ({ data }: Ability): boolean => data.action === "na" && !hasResultRules(data.rules);

/** Plans the direct use of a talent or skill. */
export function planAbilityTest(snapshot: ActorSnapshot, ability: Ability): TestPlan {
  const label = createLiteralLabel(ability.name);
  if (isPassive(ability)) throw new ActionError("alwaysInUse", { what: label });
  if (!isAbilityKnown(ability)) throw new ActionError("rankZero", { what: label });
  const { against, rules } = ability.data;
  const replacedTags = rules.flatMap((rule) => (rule.kind === "replace" ? rule.tags.slice(0, 1) : []));
  const isAttack = replacedTags.some((tag) => tag.endsWith("Attack"));
  const isRevival = replacedTags.includes("revival");
  if (isRevival && !hasStatus(snapshot, "dead")) throw new ActionError("notDead", { what: label });
  return planTest(snapshot, {
    involuntary: isRevival,
    purpose: ability.source === "granted" ? "power" : ability.source,
    title: label,
    parts: ability.base,
    ability,
    tags: [...replacedTags, ...(isAttack ? ["attack" as const] : []), ...getSocialTags(against)],
  });
}

export const getSocialTags = (against: DifficultySource): TestTag[] => (against === "socialDefense" ? ["social"] : []);

export function planAttributeTest(snapshot: ActorSnapshot, attribute: Attribute): TestPlan {
  const title = createLocalizedLabel(`Attribute.${attribute}`);
  const parts = getAttributeTerms(snapshot.steps, attribute);
  if (!parts) throw new ActionError("noSuchStep", { name: createLiteralLabel(snapshot.name), what: title });
  return planTest(snapshot, { purpose: "attribute", title, parts, tags: [attribute] });
}

/** Plans the test of a creature's power. A creature with Karma may spend it on any test. */
export function planPowerTest(snapshot: ActorSnapshot, index: number): TestPlan {
  const power = snapshot.powers[index];
  if (!power) throw new ActionError("missing.power", { id: index + 1 });
  const parts = power.step === null ? null : [createTerm("Part.statBlock", power.step)];
  const { against } = power;
  const partialPlan = {
    title: createLiteralLabel(power.name),
    parts,
    against,
    tags: getSocialTags(against),
    costs: [ACTION_COST],
  };
  return planTest(snapshot, { purpose: "power", ...partialPlan }, ["attack"]);
}

/** Plans a test of exactly `step`, with no modifiers. */
export function planStepTest(step: number, title = createLocalizedLabel("Purpose.step")): TestPlan {
  return {
    purpose: "step",
    title,
    subtitle: null,
    img: "",
    tags: [],
    parts: [createTerm("Word.step", step)],
    karma: "optional",
    karmaLimit: 1,
    against: "difficulty",
    costs: [],
    consequences: [],
    ability: null,
    attack: null,
    involuntary: true,
  };
}
