import { getIncapacitatingStatus } from "./hit-locations.ts";
import type { WeaveAction } from "./actions.ts";
import type { WeaveActorSnapshot } from "./snapshot.ts";
import { type WeaveIntent, resolveWeaveIntents } from "./intents.ts";
import { createBeginEffectIntents, type WeaveRollData } from "./roll.ts";
import { compareSets, type DiceSet } from "./sets.ts";
import { MIN_SET_WIDTH } from "./constants.ts";

/** Resolves a round of conflict. After everyone has rolled, the sets act in descending order of width. */

export interface DeclaredRoll {
  actor: string;
  facts: WeaveRollData;
  targets: string[];
}

/** An action with its set, whose width is limited to the action's `cap`. */
export interface RolledAction {
  deed: WeaveAction;
  set: DiceSet | null;
  /** Whether these are a spell's own dice, which act together with its casting. */
  instant: boolean;
}

export type RoundStepOutcome = "acts" | "failed" | "spoiled" | "down";

export interface RoundStep<Declaration extends DeclaredRoll> extends RolledAction {
  roll: Declaration;
  /** The index among the roll's actions. */
  index: number;
  /** The set's width at the start of the round. */
  from: number;
  outcome: RoundStepOutcome;
  /** The intent for each target. It is null if the attack was parried or dodged. */
  effects: { target: string; intent: WeaveIntent | null }[];
}

export function getRolledActions({ throws }: WeaveRollData): RolledAction[] {
  return throws.flatMap(({ deeds, picks }, throwIndex) =>
    deeds.map((deed, index) => {
      const pick = deed.follows && !picks[0] ? null : picks[index];
      return {
        deed,
        instant: throwIndex > 0,
        set: pick ? { width: Math.min(pick.width, deed.cap), height: pick.height } : null,
      };
    }),
  );
}

export const hasAttackAction = (facts: WeaveRollData): boolean =>
  getRolledActions(facts).some(({ deed }) => deed.use === "attack");

/**
 * Returns the actors that `deed` affects. A magical attack affects every target; non-magical attacks take one target
 * each, in order. Healing affects the roller if there are no targets or if the roll includes an attack.
 */
export function getActionRecipients(deed: WeaveAction, { actor, facts, targets }: DeclaredRoll): string[] {
  if (deed.use === "heal") return targets.length && !hasAttackAction(facts) ? targets : [actor];
  if (!deed.blow) return deed.use === "attack" ? targets : [];
  const mundaneAttacks = facts.throws[0]?.deeds.filter(({ blow }) => blow) ?? [];
  return targets.filter((_, targetIndex) => targetIndex === mundaneAttacks.indexOf(deed) % targets.length);
}

/** Creates the intent for an attack or a healing action that acts with `set`. */
export function createHitOrHealIntent(
  { use, harm }: WeaveAction,
  set: DiceSet,
): Extract<WeaveIntent, { kind: "hit" | "heal" }> {
  const getAmount = (bonus: number | null) => (bonus === null ? 0 : Math.max(0, set.width + bonus));
  const damage = { shock: getAmount(harm.shock), killing: getAmount(harm.killing) };
  return use === "heal" ? { kind: "heal", damage } : { kind: "hit", set, damage };
}

/**
 * Spends gobble dice from the `defenses` that are at least as high as `attack`, and mutates their widths. Returns the
 * narrowed set, or null if it is broken.
 */
function applyGobbleDice(attack: DiceSet, defenses: DiceSet[]): DiceSet | null {
  let { width } = attack;
  let isBroken = false;
  for (const defense of defenses.filter(({ height }) => height >= attack.height).sort((a, b) => a.height - b.height)) {
    for (; defense.width && !isBroken; defense.width--) isBroken = --width < MIN_SET_WIDTH;
  }
  return isBroken ? null : { ...attack, width };
}

/** Returns the round's steps in resolution order, followed by the steps that have no set. */
export function resolveWeaveRound<Declaration extends DeclaredRoll>(
  rolls: Declaration[],
  snapshots: Map<string, WeaveActorSnapshot>,
): RoundStep<Declaration>[] {
  const steps = rolls.flatMap((roll) =>
    getRolledActions(roll.facts).map((rolledAction, index): RoundStep<Declaration> => ({
      ...rolledAction,
      roll,
      index,
      from: rolledAction.set?.width ?? 0,
      outcome: "failed",
      effects: [],
    })),
  );
  type StepWithSet = RoundStep<Declaration> & { set: DiceSet };
  const pendingSteps = new Set(steps.filter((step): step is StepWithSet => step.set !== null));
  const resolvedSteps: RoundStep<Declaration>[] = [];
  const states = new Map(snapshots);
  const defenses = new Map<string, DiceSet[]>();

  const isDependent = ({ deed, instant }: RolledAction) => deed.follows || instant;
  const getPendingSteps = (actor: string) => [...pendingSteps].filter(({ roll }) => roll.actor === actor);
  const finishStep = (step: StepWithSet, outcome: RoundStepOutcome) => {
    if (!pendingSteps.delete(step)) return;
    resolvedSteps.push(Object.assign(step, { outcome }));
    if (outcome === "acts" || step.index) return;
    for (const otherStep of pendingSteps)
      if (otherStep.roll === step.roll && isDependent(otherStep)) finishStep(otherStep, outcome);
  };

  /** Applies `intent` to `target`. A hit also removes one die from the target's best pending set. */
  const applyToTarget = (target: string, intent: WeaveIntent) => {
    const before = states.get(target);
    if (!before) return;
    const { next } = resolveWeaveIntents(before, [intent]);
    states.set(target, next);
    if (intent.kind !== "hit") return;
    const targetSteps = getPendingSteps(target).filter(({ instant }) => !instant);
    if (getIncapacitatingStatus(next) && !getIncapacitatingStatus(before))
      for (const step of targetSteps) finishStep(step, "down");
    const [bestStep] = targetSteps.filter((step) => pendingSteps.has(step)).sort((a, b) => compareSets(a.set, b.set));
    if (bestStep && --bestStep.set.width < MIN_SET_WIDTH) finishStep(bestStep, "spoiled");
  };

  while (pendingSteps.size) {
    const readySteps = [...pendingSteps]
      .filter(
        (step) => !isDependent(step) || ![...pendingSteps].some(({ roll, index }) => roll === step.roll && !index),
      )
      .sort((a, b) => compareSets(a.set, b.set));
    // Equal sets act simultaneously, so neither spoils the other. A spell's own dice act with its casting.
    const simultaneousSteps = readySteps
      .filter(({ set }) => readySteps[0] && !compareSets(set, readySteps[0].set))
      .flatMap((step) => [
        step,
        ...[...pendingSteps].filter(
          ({ roll, instant }) => instant && roll === step.roll && !step.index && !step.instant,
        ),
      ]);
    for (const step of simultaneousSteps) {
      finishStep(step, "acts");
      const { actor } = step.roll;
      if (step.deed.use === "defend") defenses.set(actor, [...(defenses.get(actor) ?? []), { ...step.set }]);
    }
    for (const { deed, roll, set, effects } of simultaneousSteps) {
      for (const target of getActionRecipients(deed, roll)) {
        const remainingSet = deed.use === "attack" ? applyGobbleDice(set, defenses.get(target) ?? []) : set;
        const intent = remainingSet && createHitOrHealIntent(deed, { ...remainingSet });
        effects.push({ target, intent });
        if (intent) applyToTarget(target, intent);
      }
    }
  }
  return [...resolvedSteps, ...steps.filter(({ set }) => !set)];
}

/**
 * Returns the intents that correct an already paid casting after the round: a narrowed set shortens the effect, and a
 * spoiled set makes the casting fail.
 */
export function getCastingCorrections({ roll, index, set, from, outcome }: RoundStep<DeclaredRoll>): WeaveIntent[] {
  const { casting, blind } = roll.facts;
  if (!casting || index || !(set || blind)) return [];
  const { shapes, paid } = casting;
  if (set && outcome === "acts") {
    if (blind) return createBeginEffectIntents(casting, set.width);
    return shapes ? [{ kind: "lengthen", id: shapes.id, by: set.width - from }] : [];
  }
  return [
    { kind: "refund", points: paid.success - paid.failure },
    { kind: "end", effects: shapes ? [shapes.id] : [] },
  ];
}
