import { t } from "../core/i18n.ts";
import { type AnyActor, findAnyActor, getActorName } from "./actors.ts";
import { findCombatant } from "./game-time.ts";

/**
 * Player-visible names and data of the GM's actors. A card stores no name for a hidden token, so the name stays secret
 * after the token is deleted.
 */

export type AnyToken = TokenDocument.Implementation;

/** How players know an actor. The token of a GM's linked actor may have a different name than the actor. */
export interface TokenIdentity {
  token: AnyToken | null;
  name: string;
  isHidden: boolean;
}

/** Returns the tokens of `actor` on all scenes, without the previews and deleted tokens that Foundry also lists. */
export const getPlacedTokens = (actor: AnyActor): AnyToken[] =>
  actor
    .getDependentTokens({ linked: !actor.isToken })
    .filter((token) => token.parent?.tokens.get(token.id ?? "") === token);

/**
 * Returns the token that stands for `actor` when the user has indicated none: one on the scene of its combat, or else on
 * the active scene, or else anywhere. It is the same on every client, whichever scene that is viewing.
 */
function findDefaultToken(actor: AnyActor): AnyToken | null {
  const placedTokens = getPlacedTokens(actor);
  const combatScene = findCombatant(actor)?.token?.parent;
  const tokensInPlay = placedTokens.filter(({ parent }) => (combatScene ? parent === combatScene : parent?.active));
  const tokens = tokensInPlay.length ? tokensInPlay : placedTokens;
  // If it is unknown where a GM's actor is in play, the token that reveals the least is used.
  const prefersHidden = !tokensInPlay.length && !actor.hasPlayerOwner;
  const getPriority = ({ hidden, name }: AnyToken) =>
    2 * Number(hidden === prefersHidden) + Number(name !== actor.name);
  return tokens.sort((a, b) => getPriority(b) - getPriority(a))[0] ?? null;
}

export function getTokenIdentity(actor: AnyActor, indicatedToken?: AnyToken | null): TokenIdentity {
  const token = actor.token ?? indicatedToken ?? findDefaultToken(actor);
  const usesActorName = !token || (actor.hasPlayerOwner && !actor.token);
  return { token, name: usesActorName ? actor.name : token.name, isHidden: token?.hidden ?? false };
}

/** Returns the token of `actor` that the user has selected or, for a player, has in view. */
export const findSelectedToken = (actor: AnyActor): AnyToken | undefined =>
  actor.getActiveTokens(true).find(({ controlled }) => controlled)?.document ??
  (game.user.isGM ? undefined : actor.getActiveTokens(true, true).find(({ hidden }) => !hidden));

export const findTargetedToken = (actor: AnyActor): AnyToken | undefined =>
  [...game.user.targets].find((token) => token.actor?.uuid === actor.uuid)?.document;

export const getPlayerVisibleName = (actor: AnyActor): string => getTokenIdentity(actor).name;

/** Returns the player-visible name, or "" if `actor` has no player owner and its token is hidden. */
export const getRedactedName = (actor: AnyActor, { name, isHidden } = getTokenIdentity(actor)): string =>
  isHidden && !actor.hasPlayerOwner ? "" : name;

/** Whether the current user may see a card row. A row with a redacted (empty) `name` is visible only to GMs. */
export const isRowVisible = ({ name }: { name: string }): boolean => name !== "" || game.user.isGM;

/** Returns the name to display on a row that passes `isRowVisible`. A redacted `name` is looked up by `uuid`. */
export function getRowDisplayName(name: string, uuid: string): string {
  const actor = name ? null : findAnyActor(uuid);
  return actor ? getActorName(actor) : name || t("Secret.unseen");
}
