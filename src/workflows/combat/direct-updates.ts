import { getAnyActorModel } from "../../data/actor/actor-model.ts";
import { getActorModel } from "../../data/actor/earthdawn-actor.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { getOptionConflicts } from "../../rules/combat/options.ts";

/** Applies the rules to an actor update that is not a commit, such as a macro's or another module's. */

type SystemChanges = Partial<Record<string, Record<string, number>>>;
type Bars = Partial<Record<string, { value: number; max: number }>>;

/** Returns the maximum of the bar `barName` after `changes`, which may change that maximum too. */
function getUpdatedMaximum(actor: AnyActor, barName: string, changes: SystemChanges): number {
  const copy = new CONFIG.Actor.documentClass(actor.toObject());
  copy.updateSource({ system: structuredClone(changes) });
  return (copy.system as Bars)[barName]?.max ?? Infinity;
}

/** Mutates `changes`, the `system` part of a pending update, and commits any bar value in it as an edit of that bar. */
export async function applyRulesToUpdate(actor: AnyActor, changes: SystemChanges): Promise<void> {
  const { play, options } = changes;
  // A commit and an import write the operation log, together with counters that are already valid.
  if (play && "serial" in play) return;
  const model = getActorModel(actor);
  if (options && model) Object.assign(options, getOptionConflicts(model.options, options));

  for (const [barName, { counter, isInverted }] of Object.entries(getAnyActorModel(actor)?.metadata.bars ?? {})) {
    const { value: currentValue = 0, max = 0 } = (actor.system as Bars)[barName] ?? {};
    const counterValue = play?.[counter];
    if (play && counterValue && !isInverted && counterValue > Math.max(max, currentValue))
      play[counter] = Math.min(counterValue, Math.max(currentValue, getUpdatedMaximum(actor, barName, changes)));

    const barChanges = changes[barName];
    if (barChanges?.value === undefined || actor.pack) continue;
    const { value } = barChanges;
    delete barChanges.value;
    // A bar's stored value is a placeholder, which a copy of the source data repeats.
    const isSourceCopy = "max" in barChanges && value === (actor._source.system as Bars)[barName]?.value;
    if (!isSourceCopy && value !== currentValue) await actor.modifyTokenAttribute(barName, value, false, true);
  }
}
