import type { WeaveActorSnapshot } from "../rules/snapshot.ts";
import { getWeaveActorModel } from "./weave-actor.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLiteralLabel } from "../../core/terms.ts";

/** Returns an item's `system` data with its `id`, `name` and `img`. */
export const getWeaveItemSnapshot = <Snapshot>({ id, name, img, system }: Item.Implementation): Snapshot =>
  ({ ...(system as object), id, name, img }) as Snapshot;

/** Returns the snapshot that the rules read. Throws unless `actor` is an actor of weave magic. */
export function getWeaveActorSnapshot(actor: Actor.Implementation): WeaveActorSnapshot {
  const name = actor.token?.name ?? actor.name;
  const model = getWeaveActorModel(actor);
  if (!model) throw new ActionError("weave.notACaster", { name: createLiteralLabel(name) });
  const getItemsOfType = <Snapshot>(type: Item.SubType) =>
    actor.items
      .filter((item) => item.type === type)
      .sort((a, b) => a.sort - b.sort)
      .map(getWeaveItemSnapshot<Snapshot>);
  return model.createSnapshot({
    name,
    play: model.state,
    spells: getItemsOfType("weaveSpell"),
    items: getItemsOfType("weaveItem"),
  });
}
