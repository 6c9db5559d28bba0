import { parseChoice } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel, type Label, createLiteralLabel, createTerm } from "../../core/terms.ts";
import type { ActorSnapshot } from "../actor-snapshot.ts";
import { type EffectSnapshot, getEffectOrigin } from "../effect-snapshot.ts";
import { getAttributeTerms, compareAbilities } from "../character/abilities.ts";
import { getDispelDifficulty } from "../combat/effects.ts";
import type { Consequence, SpellCastData, TestData } from "../checks/test-data.ts";
import type { PreparedTest } from "../checks/perform.ts";
import { planTest, findAbilityRule } from "../checks/plan.ts";
import { ARMOR_TYPES } from "../constants.ts";
import { getRuleVariant, narrowRules } from "../automation/rule.ts";
import type { SpellData } from "../items/spell.ts";

/**
 * The possible outcomes of an Effect Test: damage against a kind of armor, healing, or "other", which the GM
 * adjudicates.
 */
export const EFFECT_OUTCOMES = [...ARMOR_TYPES, "healing", "other"] as const;

/** Returns null if the spell does not specify an outcome, in which case the caster must choose one. */
export function getSpellOutcome({ use, armor }: SpellCastData): (typeof EFFECT_OUTCOMES)[number] | "dispel" | null {
  if (use === "damage") return armor === "unknown" ? null : armor;
  return use === "unknown" ? null : use;
}

export const getDispellableEffects = (targets: readonly ActorSnapshot[]): EffectSnapshot[] =>
  targets.flatMap(({ effects }) => effects.filter(({ timed }) => timed?.rank));

/**
 * Plans to end every effect on `targets` that comes from one spell or talent: that of `group`, or else of the first
 * dispellable effect.
 */
export function planDispel(targets: readonly ActorSnapshot[], group?: unknown) {
  const effects = getDispellableEffects(targets);
  const selectedEffect = group ? effects.find(({ timed }) => timed?.group === group) : effects[0];
  const endedEffects = effects.filter(
    (effect) => selectedEffect && getEffectOrigin(effect) === getEffectOrigin(selectedEffect),
  );
  if (!endedEffects.length) throw new ActionError("nothingToDispel");
  const consequence: Consequence = {
    on: "success",
    recipient: "target",
    intent: { kind: "end", effects: endedEffects.map(({ id }) => id) },
  };
  return {
    difficulty: getDispelDifficulty(Math.max(...endedEffects.map(({ timed }) => timed?.rank ?? 0))),
    consequences: [consequence],
  };
}

/**
 * Returns the terms of an Effect Test's step: Willforce, or Willpower if the caster lacks it, plus the spell's `bonus`.
 */
export function getSpellEffectStep(snapshot: ActorSnapshot, { base, bonus }: SpellData["effect"], spellLabel: Label) {
  const willforceAbilities =
    base === "willforce"
      ? snapshot.abilities.filter(
          (candidate) => candidate.source !== "default" && findAbilityRule(candidate, "replace", ["spellEffect"]),
        )
      : [];
  const [ability = null] = willforceAbilities.sort(compareAbilities);
  const baseTerms =
    base === "step"
      ? []
      : (ability?.base ?? getAttributeTerms(snapshot.steps, base === "strength" ? "str" : "wil") ?? []);
  return { ability, parts: [...baseTerms, createTerm(spellLabel, bonus)] };
}

/**
 * Whether the caster can still repeat a lasting spell's Effect Test (`mode` "repeat") or its Spellcasting Test
 * ("recast").
 */
export const canRepeatSpellTest = (
  { effects }: ActorSnapshot,
  { spell, results }: TestData,
  mode: "repeat" | "recast" = "repeat",
): boolean =>
  Boolean(spell?.effect && results?.rules.some((rule) => getRuleVariant(rule) === mode)) &&
  effects.some((effect) => getEffectOrigin(effect) === results?.origin && effect.timed?.user === results?.user);

/** Prepares the Effect Test for the spell cast in `castingData`. */
export function prepareEffectTest(
  snapshot: ActorSnapshot,
  castingData: TestData,
  targets: readonly ActorSnapshot[],
  input: { outcome?: unknown; dispel?: unknown } = {},
): Required<PreparedTest> {
  const { spell, title, img } = castingData;
  if (!spell?.effect) throw new ActionError("noHit");
  if (!getSpellOutcome(spell) && !input.outcome)
    throw new ActionError("figureUnknown", { item: title, what: createLocalizedLabel("Roll.outcome") });
  const outcome = getSpellOutcome(spell) ?? parseChoice(input.outcome, "Roll.outcome", EFFECT_OUTCOMES);
  const { ability, parts } = getSpellEffectStep(snapshot, spell.effect, title);
  const { difficulty = null, consequences = [] } = outcome === "dispel" ? planDispel(targets, input.dispel) : {};
  const plan = planTest(snapshot, {
    purpose: "effect",
    title,
    img,
    ability,
    consequences,
    subtitle: ability && createLiteralLabel(ability.name),
    parts,
    tags: ["spellEffect"],
    rules: spell.results ? narrowRules(spell.results.rules) : undefined,
    against: outcome === "dispel" ? "none" : spell.effectAgainst,
    strikes: outcome === "physical" || outcome === "mystic" ? outcome : undefined,
    involuntary: true,
  });

  const finish = (testData: TestData): TestData => {
    // Each target keeps the `since` serial from the casting, so a card that has expired for that target is still
    // rejected.
    const updatedTargets = testData.targets.map((target) => ({
      ...target,
      since: castingData.targets.find(({ uuid }) => uuid === target.uuid)?.since ?? target.since,
    }));
    const facts = { ...testData, targets: updatedTargets, results: spell.results };
    const amount = facts.rolled?.total ?? 0;
    if (outcome === "healing")
      return { ...facts, consequences: [{ on: "use", recipient: "target", intent: { kind: "heal", amount } }] };
    return outcome === "other" || outcome === "dispel"
      ? facts
      : {
          ...facts,
          harm: {
            amount,
            armor: outcome,
            illusion: spell.illusion,
            ruling: null,
            ...(facts.conditions.length > 0 && { conditions: facts.conditions }),
          },
        };
  };
  return { plan, choices: plan.against === "none" ? { difficulty, targets } : { targets }, finish };
}
