import "../../src/core/english-translator.ts";
import { runProcedureSync } from "../../src/core/procedure.ts";
import { mapFromKeys } from "../../src/core/objects.ts";
import { planFreeformCasting, planWeaveSpell } from "../../src/weave/rules/casting.ts";
import { requireAvailableWeaveAction } from "../../src/weave/rules/actions.ts";
import { WEAVE_COUNTERS } from "../../src/weave/rules/snapshot.ts";
import { parsePool } from "../../src/weave/rules/pool.ts";
import { resolveWeaveIntents } from "../../src/weave/rules/intents.ts";
import { planWeaveRoll, rollWeavePlan } from "../../src/weave/rules/roll.ts";
import { CORE_SKILLS, WEAVE_STATS } from "../../src/weave/rules/constants.ts";

export const COMBAT_CLOCK = { round: 1, fighting: true };

const createState = (overrides) => ({
  ...mapFromKeys(WEAVE_COUNTERS, () => 0),
  shaped: [],
  specialty: null,
  records: [],
  horizon: 0,
  ...overrides,
});

export function createCaster({ skill = 3, stats, core, state, ...overrides } = {}) {
  return {
    kind: "caster",
    name: "Peng Tong",
    tradition: "wizard",
    stats: { ...mapFromKeys(WEAVE_STATS, () => 3), ...stats },
    core: { ...mapFromKeys(CORE_SKILLS, (name) => ({ rank: name === "casting" ? skill : 0, die: "normal" })), ...core },
    skills: [],
    domains: "",
    spells: [],
    items: [],
    play: createState({ points: 20, ...state }),
    ...overrides,
  };
}

export const createMob = (members, threat = 1) => ({
  kind: "mob",
  name: "Mob",
  threat,
  harm: { shock: 0, killing: null },
  spells: [],
  items: [],
  play: createState({ members }),
});

export const createWeavePower = (dice, overrides) => ({
  dice: parsePool(dice),
  price: 1,
  qualities: [],
  extras: [],
  flaws: [],
  school: "",
  domain: "",
  harm: { shock: 0, killing: 0 },
  heals: false,
  ...overrides,
});

export const createWeaveSpell = (name, power, rank = 0) => ({
  id: name,
  name,
  img: "",
  power,
  fixed: true,
  rank,
  premium: 0,
});

export const createWeaveItem = (kind, overrides) => ({
  id: kind,
  name: kind,
  img: "",
  kind,
  power: createWeavePower("3d"),
  plus: 0,
  equipped: true,
  wielded: "",
  harm: { shock: 0, killing: null },
  armorRating: 0,
  covers: [],
  hardy: false,
  uses: "none",
  charges: 1,
  used: 0,
  ...overrides,
});

/**
 * Rolls `plan` with scripted dice and resolves its intents on `snapshot`. `scriptedFaces` has one string of digits per
 * pool, where 0 means 10. Set `plan.blind` for a blind roll.
 */
export function rollScripted(snapshot, plan, ...scriptedFaces) {
  const { facts, intents } = runProcedureSync(rollWeavePlan(plan, plan.blind), ({ pool }) => {
    const faces = Array.from(scriptedFaces.shift() ?? "", (digit) => Number(digit) || 10);
    if (faces.length !== pool.normal)
      throw new Error(`Expected ${pool.normal} scripted faces for the pool, got ${faces.length}`);
    return faces;
  });
  return { facts, intents, next: snapshot && resolveWeaveIntents(snapshot, intents).next };
}

export const planSpellRoll = (snapshot, { dice, ...options } = {}, spell = snapshot.spells[0]) =>
  planWeaveRoll(
    snapshot,
    planWeaveSpell(snapshot, spell, { dice: dice ? parsePool(dice) : spell.power.dice, ...options }),
    [],
  );

export const planFreeformRoll = (snapshot, dice, options, clock = COMBAT_CLOCK) =>
  planWeaveRoll(
    snapshot,
    planFreeformCasting(
      snapshot,
      { id: "flight", name: "Flight", school: "", dice: parsePool(dice), ...options },
      clock,
    ),
    [],
  );

export const planActionRoll = (snapshot, actionIds, options, clock = COMBAT_CLOCK) =>
  planWeaveRoll(
    snapshot,
    null,
    [actionIds].flat().map((id) => requireAvailableWeaveAction(snapshot, id, clock)),
    options,
  );
