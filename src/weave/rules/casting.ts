import { parseText, slugify } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import {
  createLocalizedLabel,
  type Label,
  createLiteralLabel,
  createTerm,
  type Sum,
  createSum,
} from "../../core/terms.ts";
import { getBodyState, type WeaveDamage, getIncapacitatingStatus } from "./hit-locations.ts";
import {
  getCoreSkillSources,
  type WeaveAction,
  createFreeformAction,
  createPooledAction,
  createPowerAction,
  getStatSource,
} from "./actions.ts";
import {
  type CasterSnapshot,
  type WeaveClock,
  getRemainingRounds,
  type FreeformEffect,
  type WeaveSpellSnapshot,
  type PowerUse,
} from "./snapshot.ts";
import { type WeavePool, getPoolSize } from "./pool.ts";
import { calculateWeaveCastingPrice } from "./casting-cost.ts";
import { type WeaveIntent, requireCounterAmount, resolveWeaveIntents } from "./intents.ts";
import { isSameName, requireCastingSkill, requireSchool, requireWithinLimits } from "./spells.ts";
import {
  BLOOD_POINTS_PER_BOX,
  CASTING_STAT,
  CASTING_COST,
  DIE_FACE_COUNT,
  type HolySymbol,
  type HitLocation,
  HIT_LOCATIONS,
  MAX_WEAVE_NAME_LENGTH,
} from "./constants.ts";

/** Options common to casting a spell and casting a freeform effect. */
export interface WeaveCastingOptions {
  dice: WeavePool;
  use?: PowerUse;
  /** The school, for a freeform effect or a spell that has none. */
  school?: string;
  symbol?: HolySymbol;
  blood?: WeaveDamage & { location: HitLocation };
  sacrifice?: boolean;
}

export interface FreeformCastingOptions extends WeaveCastingOptions {
  /** The id to give the freeform effect. */
  id: string;
  name: string;
  surcharge?: number;
  /** Whether the effect is used in the round in which it is cast, as a multiple action. */
  atOnce?: boolean;
}

/** A validated casting that the caster can afford. */
export interface WeaveCastingPlan {
  /** The casting action, followed by the effect's action if `atOnce` is set. */
  deeds: WeaveAction[];
  /** The action for the spell's own dice, rolled only if the casting succeeds. */
  effect: WeaveAction | null;
  /** The freeform effect that a success creates, or null for a spell. */
  shapes: Omit<FreeformEffect, "rounds"> | null;
  price: Sum;
  difficulty: Sum;
  /** Weave points from Arcane Blood, which are spent first. */
  blood: number;
  /** The weave points deducted from the caster after `blood` is spent, by result. */
  paid: { success: number; failure: number };
  /** Intents that apply whatever the result of the roll. */
  costs: WeaveIntent[];
}

/** Calculates Arcane Blood: the weave `points` gained, the `difficultyReduction`, and the `wounds` to apply. */
function calculateArcaneBlood(
  caster: CasterSnapshot,
  { blood, sacrifice }: WeaveCastingOptions,
): { points: number; difficultyReduction: number; wounds: WeaveIntent[] } {
  if (!sacrifice && !blood?.shock && !blood?.killing) return { points: 0, difficultyReduction: 0, wounds: [] };
  if (caster.tradition !== "sorcerer") throw new ActionError("weave.onlySorcerers");
  if (sacrifice || !blood) {
    const body = getBodyState(caster);
    const getRemainingBoxes = (location: HitLocation) => body[location].boxes - body[location].killing;
    const boxCount = HIT_LOCATIONS.reduce((total, location) => total + getRemainingBoxes(location), 0);
    const wounds = HIT_LOCATIONS.map((location): WeaveIntent => ({
      kind: "bleed",
      location,
      damage: { shock: 0, killing: getRemainingBoxes(location) },
    }));
    return { points: boxCount * BLOOD_POINTS_PER_BOX.sacrifice, difficultyReduction: boxCount, wounds };
  }
  const { location, shock, killing } = blood;
  const wounds: WeaveIntent[] = [{ kind: "bleed", location, damage: { shock, killing } }];
  if (getIncapacitatingStatus(resolveWeaveIntents(caster, wounds).next) === "dead")
    throw new ActionError("weave.bloodKills", { name: createLiteralLabel(caster.name) });
  return {
    points: shock * BLOOD_POINTS_PER_BOX.shock + killing * BLOOD_POINTS_PER_BOX.killing,
    difficultyReduction: 1,
    wounds,
  };
}

function planCastingCosts(
  caster: CasterSnapshot,
  options: WeaveCastingOptions,
  school = "",
  spellSkill = 0,
  surcharge = 0,
) {
  requireSchool(caster, school);
  const { tradition, play } = caster;
  const price = calculateWeaveCastingPrice(
    {
      dice: options.dice,
      spellSkill,
      sorcerer: tradition === "sorcerer",
      specialist: tradition === "wizard" && isSameName(play.specialty?.school ?? "", school),
      holySymbol: tradition === "cleric" ? options.symbol : "none",
    },
    surcharge,
  );
  const { points: blood, difficultyReduction, wounds } = calculateArcaneBlood(caster, options);
  const difficulty = createSum(
    [createTerm("Weave.intensity", getPoolSize(options.dice)), createTerm("Weave.blood", -difficultyReduction)],
    1,
  );
  if (difficulty.value > DIE_FACE_COUNT) throw new ActionError("weave.impossible", { difficulty: difficulty.value });
  requireCounterAmount({ ...caster, play: { ...play, points: play.points + blood } }, "points", price.value);
  const getCasterShare = (cost: number) => Math.min(play.points, Math.max(0, cost - blood));
  return {
    price,
    difficulty,
    blood,
    costs: wounds,
    paid: { success: getCasterShare(price.value), failure: getCasterShare(CASTING_COST.failure) },
  };
}

const createCastingAction = (title: Label, sources: Parameters<typeof createPooledAction>[1], { value }: Sum) =>
  createPooledAction(title, sources, { use: "cast", difficulty: value });

export function planWeaveSpell(
  caster: CasterSnapshot,
  { name, rank, power }: WeaveSpellSnapshot,
  options: WeaveCastingOptions,
): WeaveCastingPlan {
  if (!rank)
    throw new ActionError("weave.notLearned", {
      name: createLiteralLabel(caster.name),
      spell: createLiteralLabel(name),
    });
  requireWithinLimits(caster, power, options.dice, options.sacrifice);
  const costPlan = planCastingCosts(caster, options, slugify(power.school) ? power.school : options.school, rank);
  const statSource = getStatSource(caster, CASTING_STAT[caster.tradition]);
  return {
    ...costPlan,
    deeds: [
      createCastingAction(
        createLiteralLabel(name),
        [statSource, [createLocalizedLabel("Weave.spellSkill"), { normal: rank }]],
        costPlan.difficulty,
      ),
    ],
    effect: createPowerAction(name, power, options.dice, options.use),
    shapes: null,
  };
}

export function planFreeformCasting(
  caster: CasterSnapshot,
  options: FreeformCastingOptions,
  clock: WeaveClock,
): WeaveCastingPlan {
  const { id, dice, use = "useful", atOnce } = options;
  const name = parseText(options.name, "Weave.effect", MAX_WEAVE_NAME_LENGTH);
  requireCastingSkill(caster);
  const limit = caster.core.casting.rank;
  if (getPoolSize(dice) > limit)
    throw new ActionError("weave.tooManyDice", {
      name: createLiteralLabel(caster.name),
      value: getPoolSize(dice),
      limit,
    });
  const costPlan = planCastingCosts(caster, options, options.school, 0, options.surcharge);
  if (!name) throw new ActionError("empty", { what: createLocalizedLabel("Weave.effect") });
  const shapes = { id, name, dice, use, from: clock.round + Number(clock.fighting && !atOnce) };
  const expiredIds = caster.play.shaped
    .filter((effect) => !getRemainingRounds(effect, clock))
    .map((effect) => effect.id);
  return {
    ...costPlan,
    deeds: [
      createCastingAction(createLiteralLabel(name), getCoreSkillSources(caster, "casting"), costPlan.difficulty),
      ...(atOnce ? [{ ...createFreeformAction(caster, shapes), follows: true }] : []),
    ],
    effect: null,
    shapes,
    costs: [...costPlan.costs, { kind: "end", effects: expiredIds }],
  };
}
