import { createTerm, type Term, sumValues } from "../../core/terms.ts";
import { narrowRules, type Rule } from "../automation/rule.ts";
import type { Ability, ActorSnapshot, ActorSourceData, KarmaUse, ActorDerivedData } from "../actor-snapshot.ts";
import { type EffectSnapshot, getEffectOrigin } from "../effect-snapshot.ts";
import { type ItemSnapshot, filterByType } from "../item-snapshot.ts";
import { ALL_DISCIPLINES } from "../items/talent.ts";
import { getPublicLabelText } from "../checks/secret.ts";
import type { Attribute } from "../constants.ts";

export function getAttributeTerms(steps: ActorDerivedData["steps"], attribute: Attribute | "none"): Term[] | null {
  const step = attribute === "none" ? null : steps[attribute];
  return step === null ? null : [createTerm(`AttributeStep.${attribute}`, step)];
}

/**
 * Karma is optional for a Discipline talent, even one that normally requires it. Any other talent uses Karma only if it
 * requires it.
 */
function getKarmaUse(requiresKarma: boolean, isDisciplineTalent: boolean): KarmaUse {
  if (isDisciplineTalent) return "optional";
  return requiresKarma ? "required" : "no";
}

const GRANTED_ABILITY_DEFAULTS = {
  rank: 1,
  attribute: "none",
  stepBonus: 0,
  action: "no",
  strain: 0,
  against: "difficulty",
  difficulty: null,
  group: false,
  highest: false,
  limit: "none",
  usesRecovery: false,
  lead: "any",
  asks: "",
  role: "none",
  switched: "on",
} as const;

/**
 * Returns the ability that `effect` grants, if any: a fixed step with no Karma. It has costs only if a talent created
 * the effect.
 */
function getGrantedAbilities(effect: EffectSnapshot): Ability[] {
  const { id, label, img, timed } = effect;
  if (!timed?.grant) return [];
  const { step, rules, terms } = timed.grant;
  const limit = rules.some(({ kind }) => kind === "react") ? "round" : "none";
  return [
    {
      id,
      img,
      contentId: getEffectOrigin(effect) ?? id,
      name: getPublicLabelText(label),
      source: "granted",
      data: { ...GRANTED_ABILITY_DEFAULTS, limit, rules: narrowRules(rules), ...terms },
      isDisciplineTalent: false,
      karma: "no",
      karmaLimit: 1,
      base: [createTerm(label, step)],
    },
  ];
}

/** Returns whether `rule` adds the number that the player enters to the talent's own test. */
export const isInputModifierRule = (rule: Rule): rule is Rule<"modify"> =>
  rule.kind === "modify" && rule.when === "chosen" && rule.amount.per === "asked";

export function deriveAbilities({ items, effects }: ActorSourceData, steps: ActorDerivedData["steps"]): Ability[] {
  const disciplines = filterByType(items, "discipline");
  const disciplineIds = new Set(disciplines.flatMap(({ contentId }) => [contentId, ALL_DISCIPLINES]));
  const slots = disciplines.flatMap(({ data }) => data.circles.flatMap(({ talents }) => talents));
  const disciplineTalentIds = new Set(slots.filter((slot) => slot.discipline).map((slot) => slot.id));

  const itemAbilities = filterByType(items, "talent", "skill").map((item): Ability => {
    const { id, contentId, name, img, data } = item;
    const talent = item.type === "talent" ? item.data : null;
    const isDisciplineTalent =
      talent !== null &&
      (disciplineTalentIds.has(contentId) ||
        talent.disciplines.some((disciplineId) => disciplineIds.has(disciplineId)));
    // A talent that rolls another actor's step takes that step as player input.
    const attributeTerms =
      getAttributeTerms(steps, data.attribute) ?? (data.asks && data.rules.some(isInputModifierRule) ? [] : null);
    const base = attributeTerms && [
      ...attributeTerms,
      createTerm("Part.rank", data.rank),
      createTerm("Part.bonus", data.stepBonus ?? 0),
    ];
    const karma = getKarmaUse(talent?.requiresKarma ?? false, isDisciplineTalent);
    return {
      id,
      contentId,
      name,
      img,
      data,
      base,
      isDisciplineTalent,
      source: item.type,
      karma: karma === "optional" && !base ? "no" : karma,
      karmaLimit: talent?.karmaUntilSuccess ? data.rank : 1,
    };
  });
  return [...itemAbilities, ...effects.flatMap(getGrantedAbilities)];
}

/** A talent at rank 0 is not known. */
export const isAbilityKnown = (ability: Ability): boolean => ability.source === "default" || ability.data.rank > 0;

/**
 * Adds an attribute-only ability, with no Karma and no Strain, for each of `talents` that allows default use and that
 * the actor lacks.
 */
export function withDefaultAbilities(
  snapshot: ActorSnapshot,
  talents: readonly ItemSnapshot<"talent">[],
): ActorSnapshot {
  const knownIds = new Set(snapshot.abilities.filter(isAbilityKnown).map(({ contentId }) => contentId));
  const defaults = talents
    .filter(({ contentId, data }) => data.defaults && !knownIds.has(contentId))
    .map(({ contentId, name, img, data }): Ability => ({
      id: `default-${contentId}`,
      contentId,
      name,
      img,
      source: "default",
      data: { ...data, rank: 0, strain: 0 },
      isDisciplineTalent: false,
      karma: "no",
      karmaLimit: 1,
      base: getAttributeTerms(snapshot.steps, data.attribute),
    }));
  return { ...snapshot, abilities: [...snapshot.abilities, ...defaults] };
}

/** Finds an ability by item id or content id: the talent first, then the skill, then the default. */
export function findAbility(snapshot: ActorSnapshot, id: string): Ability | undefined {
  const matches = snapshot.abilities.filter(
    (ability) => ability.id === id || (ability.contentId === id && isAbilityKnown(ability)),
  );
  return matches.find(({ source }) => source === "talent") ?? matches[0];
}

/** Sorts by descending step, and a talent before a skill with the same step. */
export function compareAbilities(a: Ability, b: Ability): number {
  return (
    sumValues(b.base ?? []) - sumValues(a.base ?? []) || Number(b.source === "talent") - Number(a.source === "talent")
  );
}
