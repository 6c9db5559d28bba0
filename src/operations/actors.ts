import { ActionError } from "../core/action-error.ts";
import { getAnyActorModel } from "../data/actor/actor-model.ts";

/** Lookup of the actors of any ruleset. */

export type AnyActor = Actor.Implementation;

export const getActorName = (actor: AnyActor): string => actor.token?.name ?? actor.name;

/** Returns the Actor for an Actor, a TokenDocument or a Token, or null for any other value. */
export function resolveActor(actorOrToken: unknown): AnyActor | null {
  const actor: unknown =
    actorOrToken instanceof Actor || !actorOrToken || typeof actorOrToken !== "object" || !("actor" in actorOrToken)
      ? actorOrToken
      : actorOrToken.actor;
  return actor instanceof Actor ? (actor as AnyActor) : null;
}

/** Finds an actor of either ruleset by `uuid`. Returns null if the actor or its token has been deleted. */
export function findAnyActor(uuid: string): AnyActor | null {
  // Resolve a synthetic actor through its token: Foundry throws on the actor's own uuid once that token has been
  // linked.
  const actor = uuid
    ? resolveActor(fromUuidSync(/^Scene\.\w+\.Token\.\w+/.exec(uuid)?.[0] ?? uuid, { strict: false }))
    : null;
  return actor?.uuid === uuid && getAnyActorModel(actor) ? actor : null;
}

export function requireExistingActor(actor: AnyActor | null, uuid: string): AnyActor {
  if (!actor) throw new ActionError("missing.actor", { id: uuid });
  return actor;
}

export const requireAnyActor = (uuid: string): AnyActor => requireExistingActor(findAnyActor(uuid), uuid);

/** Lists the items that failed validation, which Foundry silently omits from `actor.items`. */
export const getInvalidItems = ({ items }: AnyActor) =>
  [...items.invalidDocumentIds].map((id) => ({ id, name: (items.getInvalid(id) as Item).name || id }));
