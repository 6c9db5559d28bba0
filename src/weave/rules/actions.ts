import { slugify } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel, type Label, createLiteralLabel, type Term, createTerm } from "../../core/terms.ts";
import {
  type CasterSnapshot,
  type WeaveClock,
  type WeaveActorSnapshot,
  type WeaveDamageBonus,
  type WeaveItemSnapshot,
  type WeavePower,
  getRemainingRounds,
  type FreeformEffect,
  type WeaveSkill,
  type PowerUse,
} from "./snapshot.ts";
import { t } from "../../core/i18n.ts";
import { combinePools, type WeavePool, createPool, getPoolSize } from "./pool.ts";
import type { WeaveIntent } from "./intents.ts";
import { isSameName } from "./spells.ts";
import {
  CASTING_STAT,
  CORE_SKILLS,
  type CoreSkill,
  MAX_POOL_SIZE,
  type WeaveStat,
  WEAVE_STATS,
  WEAPON_BONUS,
} from "./constants.ts";

/** The actions that a caster or a mob can roll, other than casting. */

/** One action of a roll. */
export interface WeaveAction {
  title: Label;
  use: PowerUse | "cast";
  pool: WeavePool;
  /** The terms that make up `pool`. */
  parts: Term[];
  difficulty: number;
  /** The maximum effective width of the action's set. */
  cap: number;
  harm: WeaveDamageBonus;
  /** Whether the action uses the effect that the roll's first action casts. */
  follows: boolean;
  /** Whether the action is a non-magical attack, which has one target. */
  blow?: boolean;
  /** Whether the action is a power of one die. One die cannot match, so a single die counts as a set of width 1. */
  singleDie?: boolean;
}

/** An action that an actor can choose. `costs` apply whether or not it succeeds. */
export interface AvailableWeaveAction extends WeaveAction {
  id: string;
  costs: WeaveIntent[];
}

const MUNDANE_ATTACK = { use: "attack", blow: true } as const;
const UNARMED_DAMAGE: WeaveDamageBonus = { shock: 0, killing: null };
/** The damage of a freeform attack and the healing of a freeform cure. This is our interpretation of the rules. */
const FREEFORM_DAMAGE: WeaveDamageBonus = { shock: 0, killing: 0 };

export const createWeaveAction = (
  title: Label,
  pool: WeavePool,
  overrides: Partial<WeaveAction> = {},
): WeaveAction => ({
  title,
  pool,
  use: "useful",
  parts: [],
  difficulty: 1,
  cap: MAX_POOL_SIZE,
  harm: UNARMED_DAMAGE,
  follows: false,
  ...overrides,
});

type DiceSource = [Label, Partial<WeavePool>];

/** Creates an action whose pool combines `sources`: a stat, a skill and any bonus. */
export function createPooledAction(
  title: Label,
  sources: DiceSource[],
  overrides: Partial<WeaveAction> = {},
): WeaveAction {
  const parts = sources
    .map(([label, dice]) => createTerm(label, getPoolSize(createPool(dice))))
    .filter(({ value }) => value);
  return createWeaveAction(title, combinePools(...sources.map(([, dice]) => dice)), { parts, ...overrides });
}

export const getStatSource = (caster: CasterSnapshot, stat: WeaveStat): DiceSource => [
  createLocalizedLabel(`Weave.Stat.${stat}`),
  { normal: caster.stats[stat] },
];
const getSkillDice = ({ rank, die }: WeaveSkill): Partial<WeavePool> =>
  rank && die !== "normal" ? { normal: rank - 1, [die]: 1 } : { normal: rank };

export function getCoreSkillLabel({ tradition, play }: CasterSnapshot, skill: CoreSkill): Label {
  return skill === "casting"
    ? createLocalizedLabel(`Weave.Art.${tradition}`)
    : createLocalizedLabel(`Weave.Skill.${skill}`, play.specialty?.school);
}

export function getCoreSkillSources(caster: CasterSnapshot, skill: CoreSkill): DiceSource[] {
  const statBySkill = { casting: CASTING_STAT[caster.tradition], dodge: "coordination", student: "knowledge" } as const;
  const stat = skill === "fight" || skill === "parry" ? "body" : statBySkill[skill];
  const [shield] = caster.items
    .filter(({ kind, equipped }) => skill === "parry" && kind === "shield" && equipped)
    .sort((a, b) => b.plus - a.plus);
  return [
    getStatSource(caster, stat),
    [getCoreSkillLabel(caster, skill), getSkillDice(caster.core[skill])],
    [createLocalizedLabel("Weave.specialist"), { normal: Number(skill === "student") }],
    [createLiteralLabel(shield?.name ?? ""), { normal: shield?.plus ?? 0 }],
  ];
}

const getCustomSkillSources = (caster: CasterSnapshot, skill: CasterSnapshot["skills"][number]): DiceSource[] => [
  getStatSource(caster, skill.withStat),
  [createLiteralLabel(skill.name), getSkillDice(skill)],
];

/** Returns the stat and skill dice for a weapon, or null if `caster` lacks the skill named by `wielded`. */
export function getWeaponSkillSources(caster: CasterSnapshot, { wielded }: WeaveItemSnapshot): DiceSource[] | null {
  const skill = caster.skills.find((candidate) => isSameName(candidate.name, wielded));
  if (skill) return getCustomSkillSources(caster, skill);
  return !slugify(wielded) || isSameName(wielded, t("Weave.Skill.fight")) ? getCoreSkillSources(caster, "fight") : null;
}

function createWeaponAction(caster: CasterSnapshot, weapon: WeaveItemSnapshot): WeaveAction {
  const { name, plus, harm } = weapon;
  const sources = getWeaponSkillSources(caster, weapon) ?? [getStatSource(caster, "body")];
  return createPooledAction(
    createLiteralLabel(name),
    [...sources, [createLiteralLabel(name), WEAPON_BONUS[plus] ?? {}]],
    { ...MUNDANE_ATTACK, harm },
  );
}

/** Returns the possible uses of a power, the default first. */
export function getPowerUses({ qualities, heals }: WeavePower): PowerUse[] {
  const uses = (["attack", "defend", "useful"] as const).filter((use) => qualities.includes(use));
  return heals ? ["heal"] : uses.length ? uses : ["useful"];
}

/** Creates the action that rolls a power's own `dice`. */
export function createPowerAction(
  name: string,
  power: WeavePower,
  dice: WeavePool,
  use = getPowerUses(power)[0],
): WeaveAction {
  return createWeaveAction(createLiteralLabel(name), dice, {
    use,
    harm: power.harm,
    ...(getPoolSize(dice) === 1 && { singleDie: true }),
    parts: [createTerm(createLiteralLabel(name), getPoolSize(dice))],
  });
}

/**
 * Creates the action that uses a freeform effect. Its pool is the casting stat plus `dice`, and its width is capped at
 * the size of `dice`.
 */
export function createFreeformAction(
  caster: CasterSnapshot,
  { name, dice, use }: Pick<FreeformEffect, "name" | "dice" | "use">,
): WeaveAction {
  const stat = CASTING_STAT[caster.tradition];
  const { parts } = createPooledAction(createLiteralLabel(name), [
    getStatSource(caster, stat),
    [createLiteralLabel(name), dice],
  ]);
  const pool = { ...dice, normal: dice.normal + caster.stats[stat] };
  return createWeaveAction(createLiteralLabel(name), pool, {
    use,
    parts,
    cap: getPoolSize(dice),
    harm: FREEFORM_DAMAGE,
  });
}

export function getAvailableWeaveActions(snapshot: WeaveActorSnapshot, clock: WeaveClock): AvailableWeaveAction[] {
  const toAvailableAction = (id: string, action: WeaveAction, ...costs: WeaveIntent[]): AvailableWeaveAction => ({
    ...action,
    id,
    costs,
  });
  if (snapshot.kind === "mob") {
    const memberSources: DiceSource[] = [[createLocalizedLabel("Counter.members"), { normal: snapshot.play.members }]];
    return [
      toAvailableAction(
        "fight",
        createPooledAction(createLocalizedLabel("Word.attack"), memberSources, {
          ...MUNDANE_ATTACK,
          harm: snapshot.harm,
        }),
      ),
      toAvailableAction("act", createPooledAction(createLocalizedLabel("Weave.otherAction"), memberSources)),
    ];
  }
  const { play, items } = snapshot;
  const useBySkill = { parry: "defend", dodge: "defend", casting: "useful", student: "useful" } as const;
  return [
    ...items
      .filter(({ kind, equipped }) => kind === "weapon" && equipped)
      .map((item) => toAvailableAction(`weapon-${item.id}`, createWeaponAction(snapshot, item))),
    ...CORE_SKILLS.filter((skill) => skill !== "student" || play.specialty).map((skill) =>
      toAvailableAction(
        skill,
        createPooledAction(
          getCoreSkillLabel(snapshot, skill),
          getCoreSkillSources(snapshot, skill),
          skill === "fight" ? MUNDANE_ATTACK : { use: useBySkill[skill] },
        ),
      ),
    ),
    ...snapshot.skills.map((skill, index) =>
      toAvailableAction(
        `skill-${index}`,
        createPooledAction(createLiteralLabel(skill.name), getCustomSkillSources(snapshot, skill)),
      ),
    ),
    ...WEAVE_STATS.map((stat) =>
      toAvailableAction(
        stat,
        createPooledAction(createLocalizedLabel(`Weave.Stat.${stat}`), [getStatSource(snapshot, stat)]),
      ),
    ),
    // Outside combat no rounds elapse, so each use deducts one round.
    ...play.shaped
      .filter((effect) => getRemainingRounds(effect, clock))
      .map(({ id, rounds, ...effect }) =>
        toAvailableAction(
          id,
          createFreeformAction(snapshot, effect),
          ...(clock.fighting ? [] : [{ kind: "last", id, rounds: rounds - 1 } as const]),
        ),
      ),
    ...items
      .filter((item) => item.uses !== "none")
      .map(({ id, name, power }) =>
        toAvailableAction(id, createPowerAction(name, power, power.dice), { kind: "use", item: id }),
      ),
  ];
}

export function requireAvailableWeaveAction(
  snapshot: WeaveActorSnapshot,
  id: string,
  clock: WeaveClock,
): AvailableWeaveAction {
  const action = getAvailableWeaveActions(snapshot, clock).find((candidate) => candidate.id === id);
  if (!action) throw new ActionError("missing.action", { id });
  const pendingEffect =
    clock.fighting && snapshot.play.shaped.find((effect) => effect.id === id && effect.from > clock.round);
  if (pendingEffect) throw new ActionError("weave.notYet", { effect: createLiteralLabel(pendingEffect.name) });
  return action;
}
