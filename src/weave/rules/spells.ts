import { parseText, slugify, normalizeText } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel, createLiteralLabel, createTerm, type Sum, createSum } from "../../core/terms.ts";
import type { CasterSnapshot, WeavePower, Specialty, WeaveSpellSnapshot } from "./snapshot.ts";
import { type WeavePool, calculatePoolPrice, getPoolSize, removeDice } from "./pool.ts";
import { BUILD_FACTOR, LEARNING_COST, LIMIT_MULTIPLIER, MAX_WEAVE_NAME_LENGTH, QUALITY_PRICE } from "./constants.ts";

/** Building and learning spells, and the schools prohibited to a specialist. */

/** Returns the price of one normal die, including the extras that cover every die. */
export const calculateDiePrice = ({ price, qualities, extras, flaws }: WeavePower): Sum =>
  createSum(
    [
      createTerm("Weave.effect", price),
      ...qualities.map((quality) => createTerm(`Weave.Quality.${quality}`, QUALITY_PRICE)),
      ...extras
        .filter(({ dice }) => dice === null)
        .map((extra) => createTerm(createLiteralLabel(extra.name), extra.price)),
      ...flaws.map((flaw) => createTerm(createLiteralLabel(flaw.name), -flaw.price)),
    ],
    1,
  );

/**
 * Returns the Build Cost of `power` with `dice`. An extra on only some dice covers the cheapest ones, up to the size of
 * the pool.
 */
export function calculateBuildCost(power: WeavePower, dice = power.dice): Sum {
  const getCheapestDice = (count: number) =>
    removeDice(dice, getPoolSize(dice) - count, ["master", "expert", "normal"]);
  return createSum([
    createTerm("Weave.dice", calculatePoolPrice(dice, BUILD_FACTOR) * calculateDiePrice(power).value),
    ...power.extras.flatMap((extra) =>
      extra.dice === null
        ? []
        : createTerm(
            createLiteralLabel(extra.name),
            calculatePoolPrice(getCheapestDice(extra.dice), BUILD_FACTOR) * extra.price,
          ),
    ),
  ]);
}

export const getCastingLimits = ({ core }: CasterSnapshot, sacrifice = false) => ({
  intensity: core.casting.rank * (sacrifice ? LIMIT_MULTIPLIER.sacrifice : LIMIT_MULTIPLIER.intensity),
  build: core.casting.rank * LIMIT_MULTIPLIER.build,
});

/** Returns the minimum casting skill that can cast `power` as built. */
export const getRequiredCastingSkill = (power: WeavePower): number =>
  Math.ceil(
    Math.max(
      getPoolSize(power.dice) / LIMIT_MULTIPLIER.intensity,
      calculateBuildCost(power).value / LIMIT_MULTIPLIER.build,
    ),
  );

export function requireWithinLimits(
  caster: CasterSnapshot,
  power: WeavePower,
  dice: WeavePool,
  sacrifice = false,
): void {
  requireCastingSkill(caster);
  const limits = getCastingLimits(caster, sacrifice);
  const values = { intensity: getPoolSize(dice), build: calculateBuildCost(power, dice).value };
  for (const limitKey of ["intensity", "build"] as const) {
    if (values[limitKey] <= limits[limitKey]) continue;
    const details = {
      what: createLocalizedLabel(`Weave.${limitKey}`),
      value: values[limitKey],
      limit: limits[limitKey],
    };
    throw new ActionError("weave.overLimit", { name: createLiteralLabel(caster.name), ...details });
  }
}

/** Whether two free-text names refer to the same school, domain or skill. */
export const isSameName = (a: string, b: string): boolean => slugify(a) !== "" && slugify(a) === slugify(b);

export const isSchoolProhibited = (specialty: Specialty | null, school: string): boolean =>
  specialty?.barred.some((barredSchool) => isSameName(barredSchool, school)) ?? false;

export function requirePermittedSchool({ name, play }: CasterSnapshot, school: string): void {
  if (isSchoolProhibited(play.specialty, school))
    throw new ActionError("weave.barred", { name: createLiteralLabel(name), school: createLiteralLabel(school) });
}

/** Requires a specialist to name a permitted `school`, since an empty one would bypass the prohibition. */
export function requireSchool(caster: CasterSnapshot, school: string): void {
  if (caster.play.specialty && !slugify(school))
    throw new ActionError("weave.noSchool", { name: createLiteralLabel(caster.name) });
  requirePermittedSchool(caster, school);
}

export function requireCastingSkill({ name, core, tradition }: CasterSnapshot): void {
  if (!core.casting.rank)
    throw new ActionError("weave.noArt", {
      name: createLiteralLabel(name),
      skill: createLocalizedLabel(`Weave.Art.${tradition}`),
    });
}

export const isFavouredDomain = ({ domains }: CasterSnapshot, { domain }: WeavePower): boolean =>
  normalizeText(domains)
    .split(/[,;/]/)
    .some((favouredDomain) => isSameName(favouredDomain, domain));

/** Whether the caster can learn the spell's next rank from a scroll, book or teacher. */
export const canLearnFromText = ({ tradition }: CasterSnapshot, { rank }: Pick<WeaveSpellSnapshot, "rank">): boolean =>
  tradition === "wizard" && rank === 0;

export const getLearningPrice = (power: WeavePower, fromText: boolean): number =>
  fromText
    ? Math.max(LEARNING_COST.minimum, getPoolSize(power.dice) - LEARNING_COST.belowIntensity)
    : LEARNING_COST.skill;

export const getSpellRefund = ({ rank, premium }: WeaveSpellSnapshot): number =>
  rank && Math.max(0, rank * LEARNING_COST.skill + premium);

/** Parses a specialist's school and the two prohibited schools. */
export function parseSpecialty(...inputs: [unknown, unknown, unknown]): Specialty {
  const [school = "", ...barred] = inputs.map((input) =>
    normalizeText(parseText(input, "Weave.school", MAX_WEAVE_NAME_LENGTH)),
  );
  if (new Set([school, ...barred].map(slugify).filter(Boolean)).size < inputs.length)
    throw new ActionError("weave.threeSchools");
  return { school, barred };
}
