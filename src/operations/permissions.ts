import { requireWritable } from "../data/format.ts";
import { ActionError } from "../core/action-error.ts";
import { createLocalizedLabel, createLiteralLabel } from "../core/terms.ts";
import { getSetting } from "../platform/settings.ts";
import type { AnyActor } from "./actors.ts";
import { getPlayerVisibleName } from "./visibility.ts";
import { getAnyActorModel } from "../data/actor/actor-model.ts";

export function requireOwner(actor: AnyActor, user: User.Implementation = game.user): void {
  if (actor.pack) throw new ActionError("inCompendium", { name: createLiteralLabel(actor.name) });
  requireWritable(actor);
  if (actor.testUserPermission(user, "OWNER")) return;
  const isNameVisible = actor.hasPlayerOwner || actor.testUserPermission(user, "LIMITED");
  throw new ActionError("notOwner", {
    name: isNameVisible ? createLiteralLabel(getPlayerVisibleName(actor)) : createLocalizedLabel("Secret.actor"),
  });
}

export function requireGM(user: User.Implementation = game.user): void {
  if (!user.isGM) throw new ActionError("onlyGM");
}

/**
 * Whether the Defenses, armor and health of `actor` are hidden from the current user. A deleted actor (null) counts as
 * concealed.
 */
export function isConcealed(actor: AnyActor | null): boolean {
  if (game.user.isGM || getSetting("revealCreatures")) return false;
  const isPlayerCharacter = getAnyActorModel(actor)?.metadata.isPlayerCharacter && actor?.hasPlayerOwner;
  return !isPlayerCharacter && !actor?.testUserPermission(game.user, "OBSERVER");
}
