import type { ActorSnapshot } from "../rules/actor-snapshot.ts";
import type { EffectSnapshot } from "../rules/effect-snapshot.ts";
import type { TargetData } from "../rules/checks/test-data.ts";
import { isSecretLabel, SECRET_LABEL_KEY } from "../rules/checks/secret.ts";
import { findActor, getActorSnapshot } from "./actors.ts";
import type { AnyActor } from "../operations/actors.ts";
import {
  type AnyToken,
  findTargetedToken,
  getRedactedName,
  getTokenIdentity,
  type TokenIdentity,
} from "../operations/visibility.ts";
import { isConcealed } from "../operations/permissions.ts";
import type { Card } from "../data/message/card.ts";
import { findCardIdentity } from "./chat/card-identity.ts";

/** Removes Earthdawn data that the current user may not see. */

const toStoredIdentity = (actor: AnyActor, identity: TokenIdentity) => ({
  name: getRedactedName(actor, identity),
  ...(identity.token && !actor.token && { token: identity.token.uuid }),
});

/** Returns the snapshot of `actor` with the name and the token that a card stores for it. */
export const getTargetSnapshot = (actor: AnyActor, token?: AnyToken | null): ActorSnapshot => ({
  ...getActorSnapshot(actor),
  ...toStoredIdentity(actor, getTokenIdentity(actor, token)),
});

/** Names each of `targets` after the token that `sourceCard` recorded for it, or else the one that the user targets. */
export const redactTargetNames = (targets: TargetData[], sourceCard?: Card): TargetData[] =>
  targets.map((target) => {
    const actor = findActor(target.uuid);
    if (!actor) return target;
    const identity = findCardIdentity(actor, sourceCard) ?? getTokenIdentity(actor, findTargetedToken(actor));
    return { ...target, ...toStoredIdentity(actor, identity) };
  });

/** Returns `key`, except that players get a generic translation key for a secret label. */
export const redactTranslationKey = (key: string): string =>
  key === SECRET_LABEL_KEY && !game.user.isGM ? "Secret.unknown" : key;

/** Returns `target` without its secret modifiers, unless the current user is a GM. */
export const redactSecretModifiers = (target: ActorSnapshot): ActorSnapshot =>
  game.user.isGM ? target : { ...target, modifiers: target.modifiers.filter((modifier) => !isSecretLabel(modifier)) };

/**
 * Returns the effects that the current user may see. A Horror Mark is hidden even from players who may see the Horror's
 * statistics.
 */
export const getVisibleEffects = ({ effects }: ActorSnapshot): EffectSnapshot[] =>
  effects.filter(({ timed }) => game.user.isGM || !timed?.victim);

/** Whether the duration of `effect` would tell the current user a concealed Defense, or the result of a private roll. */
export function isDurationSecret({ label, timed }: EffectSnapshot): boolean {
  if (isSecretLabel(label) && !game.user.isGM) return true;
  return timed?.marginOver !== undefined && isConcealed(findActor(timed.marginOver));
}
