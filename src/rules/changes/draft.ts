import { mapFromKeys } from "../../core/objects.ts";
import { createLocalizedLabel, type Term, createTerm } from "../../core/terms.ts";
import type { ActorSnapshot } from "../actor-snapshot.ts";
import type { AdvancementData } from "../advancement/advancement-data.ts";
import { type Counter, COUNTERS } from "../constants.ts";
import type { EffectSnapshot } from "../effect-snapshot.ts";
import { getRankOrCircle, type ItemRef, type RankedItem } from "../item-snapshot.ts";
import type { MagicState } from "../magic/state.ts";
import type { ActorChange, FieldDiff, LedgerLine } from "./actor-change.ts";

function updateFieldDiff<Fields extends object>(
  original: Fields,
  previousDiff: FieldDiff<Fields> | undefined,
  changes: Partial<Fields>,
): FieldDiff<Fields> {
  const to = { ...previousDiff?.to, ...changes };
  return { from: Object.fromEntries(Object.entries(original).filter(([key]) => key in to)) as Partial<Fields>, to };
}

/** A mutable working copy of an actor's state, to which intents are applied in order. */
export class Draft {
  readonly snapshot: ActorSnapshot;
  readonly counters: Record<Counter, number>;
  marks: string[];
  effects: EffectSnapshot[];
  readonly otherChanges: Omit<ActorChange, "deltas" | "marked" | "unmarked" | "added" | "removed"> = {};
  /** The lines to show on the chat card, in order. */
  readonly summary: Term[] = [];
  /** The difficulty of a Knockdown Test that the latest intent forced, which is rolled before the next intent. */
  pendingKnockdown: number | null = null;

  constructor(snapshot: ActorSnapshot) {
    this.snapshot = snapshot;
    this.counters = mapFromKeys(COUNTERS, (counter) => snapshot.play[counter]);
    this.marks = [...snapshot.play.marks];
    this.effects = [...snapshot.effects];
  }

  addSummary(key: string, value = 0, name = ""): void {
    this.summary.push(createTerm(createLocalizedLabel(`Change.${key}`, name), value));
  }

  setRankOrCircle(item: RankedItem, to: number): void {
    this.otherChanges.levels = { ...this.otherChanges.levels, [item.id]: { from: getRankOrCircle(item), to } };
  }

  addItems(items: readonly ItemRef[]): void {
    this.otherChanges.gained = items.map(({ id, name, stored }) => ({ id, name, stored }));
  }

  removeItems(items: readonly ItemRef[]): void {
    this.otherChanges.lost = items.map(({ id, name }) => ({ id, name }));
    for (const { name } of items) this.addSummary("lost", 0, name);
  }

  updateGrowth(changes: Partial<AdvancementData>): void {
    this.otherChanges.growth = updateFieldDiff(this.snapshot.growth, this.otherChanges.growth, changes);
  }

  updateMagic(changes: Partial<MagicState>): void {
    this.otherChanges.magic = updateFieldDiff(this.snapshot.magic, this.otherChanges.magic, changes);
  }

  /** The snapshot with the draft's counters, usage records and magic state applied. */
  get current(): ActorSnapshot {
    return {
      ...this.snapshot,
      play: { ...this.snapshot.play, ...this.counters, marks: this.marks },
      magic: { ...this.snapshot.magic, ...this.otherChanges.magic?.to },
    };
  }

  toChange(): ActorChange {
    const { snapshot, counters } = this;
    counters.stun = Math.min(counters.stun, counters.damage);
    const deltas: ActorChange["deltas"] = {};
    for (const counter of COUNTERS)
      if (counters[counter] !== snapshot.play[counter]) deltas[counter] = counters[counter] - snapshot.play[counter];

    const change: ActorChange = { deltas, ...this.otherChanges };
    const marked = subtractList(this.marks, snapshot.play.marks);
    const unmarked = subtractList(snapshot.play.marks, this.marks);
    const added = subtractList(this.effects, snapshot.effects);
    const removed = subtractList(snapshot.effects, this.effects);
    if (marked.length) change.marked = marked;
    if (unmarked.length) change.unmarked = unmarked;
    if (added.length) change.added = added;
    if (removed.length) change.removed = removed;
    return change;
  }
}

/** Returns `list` with one occurrence of each element of `removals` removed. */
export function subtractList<T>(list: readonly T[], removals: readonly T[] = []): T[] {
  const remaining = [...list];
  for (const element of removals) if (remaining.includes(element)) remaining.splice(remaining.indexOf(element), 1);
  return remaining;
}

export const isEmptyChange = ({ deltas, ...rest }: ActorChange): boolean => !Object.keys({ ...deltas, ...rest }).length;

/** Returns the counters and usage records that result from applying `change`. */
export function getStateAfterChange(
  { play }: ActorSnapshot,
  change: ActorChange,
): Record<Counter, number> & { marks: string[] } {
  return {
    ...mapFromKeys(COUNTERS, (counter) => play[counter] + (change.deltas[counter] ?? 0)),
    marks: [...subtractList(play.marks, change.unmarked), ...(change.marked ?? [])].sort(),
  };
}

/** Returns `change` as it is stored in an operation record, without the document data of added items. */
export function toStoredChange(change: ActorChange): ActorChange {
  return change.gained ? { ...change, gained: change.gained.map(({ id, name }) => ({ id, name })) } : change;
}

/** Returns the ledger line that `change` writes. The line embeds the rest of the change, so that it can be refunded. */
export function getLedgerLine(change: ActorChange): LedgerLine | undefined {
  const { line, ...rest } = toStoredChange(change);
  return line && (line.undone || isEmptyChange(rest) ? line : { ...line, change: rest });
}
