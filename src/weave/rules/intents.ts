import { ActionError } from "../../core/action-error.ts";
import { parseInteger } from "../../core/parsing.ts";
import { createLocalizedLabel, createLiteralLabel, type Term, createTerm } from "../../core/terms.ts";
import {
  type BodyState,
  getBodyState,
  type WeaveDamage,
  getIncapacitatingStatus,
  getHitLocation,
  markDamage,
  clearDamage,
} from "./hit-locations.ts";
import { applyWeaveChange } from "./change.ts";
import {
  type WeaveChange,
  type CasterSnapshot,
  type WeaveCounter,
  WEAVE_COUNTERS,
  type WeaveActorSnapshot,
  WEAVE_DAMAGE_KINDS,
  type FreeformEffect,
  type Specialty,
  type WeaveSpellSnapshot,
  getRemainingItemUses,
} from "./snapshot.ts";
import type { DiceSet } from "./sets.ts";
import { isSchoolProhibited, getSpellRefund, requirePermittedSchool } from "./spells.ts";
import { WEAVE_BOUNDS, LEARNING_COST, type HitLocation, HIT_LOCATIONS } from "./constants.ts";

/** A requested change to a caster or a mob. The writer resolves it against the actor's state at commit time. */
export type WeaveIntent =
  | { kind: "set" | "adjust"; counter: WeaveCounter; value: number }
  | { kind: "pay"; points: number }
  /** Returns weave points, up to the maximum. Negative `points` are a further payment. */
  | { kind: "refund"; points: number }
  | { kind: "hit"; set: DiceSet; damage: WeaveDamage }
  /** Damage that ignores armor. */
  | { kind: "bleed"; location: HitLocation; damage: WeaveDamage }
  | { kind: "heal"; damage: WeaveDamage }
  | { kind: "begin"; effect: FreeformEffect }
  | { kind: "end"; effects: string[] }
  | { kind: "last"; id: string; rounds: number }
  | { kind: "lengthen"; id: string; by: number }
  /** Changes nothing, but prevents operation `on` from being undone before this one. */
  | { kind: "rest"; on: string }
  | { kind: "use"; item: string }
  | { kind: "learn"; spell: string; price: number }
  | { kind: "specialise"; specialty: Specialty }
  | { kind: "newDay" };

function createBodyChange(snapshot: WeaveActorSnapshot, mutateBody: (body: BodyState) => void): WeaveChange {
  const [before, body] = [getBodyState(snapshot), getBodyState(snapshot)];
  mutateBody(body);
  // After armor is removed, the stored damage can exceed the boxes. A location that changes drops that excess.
  const deltas = HIT_LOCATIONS.filter((location) =>
    WEAVE_DAMAGE_KINDS.some((kind) => body[location][kind] !== before[location][kind]),
  ).flatMap((location) =>
    WEAVE_DAMAGE_KINDS.map((kind) => [
      `${location}_${kind}`,
      body[location][kind] - snapshot.play[`${location}_${kind}`],
    ]),
  );
  return { deltas: Object.fromEntries(deltas) as WeaveChange["deltas"] };
}

function createHitChange(
  snapshot: WeaveActorSnapshot,
  { width, height }: DiceSet,
  { shock, killing }: WeaveDamage,
): WeaveChange {
  if (snapshot.kind === "mob") return { deltas: { members: Math.max(width, height) >= snapshot.threat ? -1 : 0 } };
  const location = getHitLocation(height);
  return createBodyChange(snapshot, (body) => {
    const { armor } = body[location];
    markDamage(body, location, { shock: Math.max(0, shock - armor), killing: Math.max(0, killing - armor) });
  });
}

export function requireById<ItemData extends { id: string }>(items: ItemData[], id: string): ItemData {
  const item = items.find((candidate) => candidate.id === id);
  if (!item) throw new ActionError("missing.item", { id });
  return item;
}

export function requireCaster(snapshot: WeaveActorSnapshot): CasterSnapshot {
  if (snapshot.kind === "mob") throw new ActionError("weave.notACaster", { name: createLiteralLabel(snapshot.name) });
  return snapshot;
}

export function requireCounterAmount(
  { name, play }: WeaveActorSnapshot,
  counter: "points" | "experience",
  needed: number,
): void {
  if (play[counter] < needed)
    throw new ActionError(`weave.${counter}`, { name: createLiteralLabel(name), current: play[counter], needed });
}

function createLearnChange(caster: CasterSnapshot, spell: WeaveSpellSnapshot, price: number): WeaveChange {
  if (!spell.fixed) throw new ActionError("weave.unnamed", { spell: createLiteralLabel(spell.name) });
  if (spell.rank >= WEAVE_BOUNDS.rank.max) throw new ActionError("weave.topRank", { max: WEAVE_BOUNDS.rank.max });
  requirePermittedSchool(caster, spell.power.school);
  requireCounterAmount(caster, "experience", price);
  return { deltas: { experience: -price }, tallies: { [spell.id]: { rank: 1, premium: price - LEARNING_COST.skill } } };
}

function createSpecialtyChange({ name, tradition, play, spells }: CasterSnapshot, specialty: Specialty): WeaveChange {
  if (tradition !== "wizard") throw new ActionError("weave.onlyWizards");
  if (play.specialty) throw new ActionError("weave.specialised", { name: createLiteralLabel(name) });
  const barredSpells = spells.filter(({ power }) => isSchoolProhibited(specialty, power.school));
  return {
    specialty,
    deltas: { experience: barredSpells.reduce((total, spell) => total + getSpellRefund(spell), 0) },
    tallies: Object.fromEntries(barredSpells.map(({ id, rank, premium }) => [id, { rank: -rank, premium: -premium }])),
  };
}

/** Returns the highest value that weave points may be given. Points above a lowered maximum can still be reduced. */
const getPointLimit = (snapshot: WeaveActorSnapshot) =>
  Math.max(snapshot.play.points, snapshot.kind === "caster" ? (snapshot.weave?.max ?? WEAVE_BOUNDS.points.max) : 0);

function createIntentChange(snapshot: WeaveActorSnapshot, intent: WeaveIntent): WeaveChange {
  const { play, items } = snapshot;
  switch (intent.kind) {
    case "set":
    case "adjust": {
      const { kind, counter } = intent;
      const value = Math.max(0, kind === "set" ? intent.value : play[counter] + intent.value);
      if (counter === "points") parseInteger(value, "Counter.points", { min: 0, max: getPointLimit(snapshot) });
      return { deltas: { [counter]: value - play[counter] } };
    }
    case "refund":
      return { deltas: { points: Math.min(intent.points, getPointLimit(snapshot) - play.points) } };
    case "pay":
      requireCounterAmount(snapshot, "points", intent.points);
      return { deltas: { points: -intent.points } };
    case "hit":
      return createHitChange(snapshot, intent.set, intent.damage);
    case "bleed":
      return createBodyChange(snapshot, (body) => markDamage(body, intent.location, intent.damage));
    case "heal":
      return getIncapacitatingStatus(snapshot) === "dead"
        ? { deltas: {} }
        : createBodyChange(snapshot, (body) => clearDamage(body, intent.damage));
    case "begin":
      return { deltas: {}, began: [intent.effect] };
    case "end":
      return { deltas: {}, ended: play.shaped.filter(({ id }) => intent.effects.includes(id)) };
    case "last": {
      const effect = play.shaped.find(({ id }) => id === intent.id);
      return { deltas: {}, rounds: effect && { [effect.id]: intent.rounds - effect.rounds } };
    }
    case "lengthen":
      return { deltas: {}, rounds: { [intent.id]: intent.by } };
    case "rest":
      return { deltas: {} };
    case "use": {
      const item = requireById(items, intent.item);
      if (!getRemainingItemUses(item)) throw new ActionError("weave.usedUp", { item: createLiteralLabel(item.name) });
      return { deltas: {}, tallies: { [item.id]: { used: 1 } } };
    }
    case "learn":
      return createLearnChange(requireCaster(snapshot), requireById(snapshot.spells, intent.spell), intent.price);
    case "specialise":
      return createSpecialtyChange(requireCaster(snapshot), intent.specialty);
    case "newDay": {
      const dailyItems = items.filter(({ uses }) => uses === "daily");
      return { deltas: {}, tallies: Object.fromEntries(dailyItems.map(({ id, used }) => [id, { used: -used }])) };
    }
  }
}

const omitZeroDeltas = <Key extends string>(entries: [Key, number][]) =>
  Object.fromEntries(entries.filter(([, delta]) => delta)) as Record<Key, number>;

function computeChange(
  previous: WeaveActorSnapshot,
  next: WeaveActorSnapshot,
): Required<Omit<WeaveChange, "specialty" | "on">> & WeaveChange {
  const [previousEffects, nextEffects] = [previous.play.shaped, next.play.shaped];
  const findEffect = (effects: FreeformEffect[], id: string) => effects.find((effect) => effect.id === id);
  const tallies = [
    ...next.spells.map(({ id, rank, premium }) => {
      const previousSpell = requireById(previous.spells, id);
      return { id, deltas: { rank: rank - previousSpell.rank, premium: premium - previousSpell.premium } };
    }),
    ...next.items.map(({ id, used }) => ({ id, deltas: { used: used - requireById(previous.items, id).used } })),
  ].filter(({ deltas }) => Object.values(deltas).some(Boolean));
  return {
    deltas: omitZeroDeltas(WEAVE_COUNTERS.map((counter) => [counter, next.play[counter] - previous.play[counter]])),
    tallies: Object.fromEntries(tallies.map(({ id, deltas }) => [id, deltas])),
    began: nextEffects.filter(({ id }) => !findEffect(previousEffects, id)),
    ended: previousEffects.filter(({ id }) => !findEffect(nextEffects, id)),
    rounds: omitZeroDeltas(
      nextEffects.map(({ id, rounds }) => [id, rounds - (findEffect(previousEffects, id)?.rounds ?? rounds)]),
    ),
    ...(next.play.specialty !== previous.play.specialty && { specialty: next.play.specialty }),
  };
}

function summarizeChange(
  previous: WeaveActorSnapshot,
  next: WeaveActorSnapshot,
  change: ReturnType<typeof computeChange>,
): Term[] {
  const [previousStatus, nextStatus] = [getIncapacitatingStatus(previous), getIncapacitatingStatus(next)];
  const createItemTerms = <ItemData extends { id: string; name: string }>(
    items: ItemData[],
    counter: "rank" | "used",
  ) =>
    items.map(({ id, name }) =>
      createTerm(createLocalizedLabel(`Change.weave.${counter}`, name), change.tallies[id]?.[counter] ?? 0),
    );
  return [
    ...WEAVE_COUNTERS.map((counter) => createTerm(`Change.weave.${counter}`, change.deltas[counter] ?? 0)),
    ...createItemTerms(next.spells, "rank"),
    ...createItemTerms(next.items, "used"),
    ...change.began.map(({ name }) => createTerm(createLiteralLabel(name), 1)),
    ...change.ended.map(({ name }) => createTerm(createLiteralLabel(name), -1)),
    createTerm(createLocalizedLabel("Weave.specialistOf", change.specialty?.school), change.specialty ? 1 : 0),
    createTerm(`Status.${nextStatus ?? previousStatus ?? ""}`, nextStatus === previousStatus ? 0 : nextStatus ? 1 : -1),
  ].filter(({ value }) => value);
}

/** Resolves `intents` in order. Throws if any is not allowed, in which case none applies. */
export function resolveWeaveIntents<Snapshot extends WeaveActorSnapshot>(
  snapshot: Snapshot,
  intents: readonly WeaveIntent[],
) {
  const next = intents.reduce((state, intent) => applyWeaveChange(state, createIntentChange(state, intent)), snapshot);
  const on = intents.find((intent) => intent.kind === "rest")?.on;
  const change = { ...computeChange(snapshot, next), ...(on && { on }) };
  return { next, change: change as WeaveChange, summary: summarizeChange(snapshot, next, change) };
}
