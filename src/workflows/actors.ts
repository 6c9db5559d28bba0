import { ActionError } from "../core/action-error.ts";
import { type AnyActor, getActorName, resolveActor, findAnyActor, requireExistingActor } from "../operations/actors.ts";
import { isWriterPage } from "../operations/writer-page.ts";
import { getActorModel, type EarthdawnActorModel } from "../data/actor/earthdawn-actor.ts";
import type { ActorSnapshot } from "../rules/actor-snapshot.ts";
import { withDefaultAbilities } from "../rules/character/abilities.ts";
import { defaultTalents } from "./compendium/content.ts";

/** Lookup of Earthdawn actors, and their snapshots. */

/** Whether `actor` is an Earthdawn type that players play: it can join the party, earn Legend and use default talents. */
export const isCharacter = (actor: AnyActor): boolean => getActorModel(actor)?.metadata.isPlayerCharacter ?? false;

export function requireActorModel(actor: AnyActor): EarthdawnActorModel {
  const model = getActorModel(actor);
  if (!model) throw new ActionError("notAnActor");
  return model;
}

export function getActorSnapshot(actor: AnyActor): ActorSnapshot {
  const snapshot = { ...requireActorModel(actor).snapshot, uuid: actor.uuid, name: getActorName(actor) };
  return isCharacter(actor) ? withDefaultAbilities(snapshot, defaultTalents) : snapshot;
}

/** Like `resolveActor`, but returns only a character or a creature. */
export function resolveEarthdawnActor(actorOrToken: unknown): AnyActor | null {
  const actor = resolveActor(actorOrToken);
  return getActorModel(actor) && actor;
}

/** Like `findAnyActor`, but returns only a character or a creature. */
export const findActor = (uuid: string): AnyActor | null => resolveEarthdawnActor(findAnyActor(uuid));

export function findActorSnapshot(uuid: string): ActorSnapshot | null {
  const actor = findActor(uuid);
  return actor && getActorSnapshot(actor);
}

export const requireActor = (uuid: string): AnyActor => requireExistingActor(findActor(uuid), uuid);

/**
 * Returns the characters and creatures of `actorsOrTokens`, deduplicated by uuid: tokens of one linked actor yield it
 * once.
 */
export function getDistinctActors(actorsOrTokens: Iterable<unknown>): AnyActor[] {
  const actors = [...actorsOrTokens].flatMap((actorOrToken) => resolveEarthdawnActor(actorOrToken) ?? []);
  return [...new Map(actors.map((actor) => [actor.uuid, actor])).values()];
}

export const getTargetedActors = (): AnyActor[] => getDistinctActors(game.user.targets);

export const getSelectedActors = (): AnyActor[] => getDistinctActors(canvas.tokens?.controlled ?? []);

/** Returns the actors of the user's selected tokens or, if there are none, the user's assigned character. */
export function getControlledActors(): AnyActor[] {
  const selectedActors = getSelectedActors();
  return selectedActors.length ? selectedActors : getDistinctActors([game.user.character]);
}

export const getPartyActors = (): AnyActor[] =>
  game.actors.filter((actor) => isCharacter(actor) && actor.hasPlayerOwner);

/** Returns every actor that may have a timed effect: world actors, the viewed scene's tokens, and all combatants. */
export function getActiveActors(): AnyActor[] {
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  return getDistinctActors([...game.actors, ...(canvas.scene?.tokens ?? []), ...combatants]);
}

/** Returns the active actors that this page writes. */
export const getLocallyWrittenActors = (): AnyActor[] => getActiveActors().filter(isWriterPage);
