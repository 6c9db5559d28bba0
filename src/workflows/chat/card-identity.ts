import type { Card } from "../../data/message/card.ts";
import { TestCardModel } from "../../data/message/test-card.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { getTokenIdentity, type TokenIdentity } from "../../operations/visibility.ts";
import { getCardTargets } from "../checks/exchange.ts";

/** A card records the tokens of its roller and its targets, and the cards that follow from it use the same ones. */

/** If the token has been deleted, the recorded `name` stands. An empty one means that the token was hidden. */
function getRecordedIdentity(actor: AnyActor, tokenUuid: string | undefined, name: string | undefined): TokenIdentity {
  const token: unknown = actor.token ?? (tokenUuid && fromUuidSync(tokenUuid, { strict: false }));
  if (token instanceof TokenDocument) return getTokenIdentity(actor, token as TokenDocument.Implementation);
  return { ...getTokenIdentity(actor), ...(name ? { name } : { isHidden: true }) };
}

/** Returns how `card` presents `actor`, or null if `actor` is neither its roller nor a target. */
export function findCardIdentity(actor: AnyActor, card?: Card | null): TokenIdentity | null {
  if (!(card instanceof TestCardModel)) return null;
  const { scene, token, alias } = card.parent.speaker;
  if (card.actor === actor.uuid) return getRecordedIdentity(actor, token ? `Scene.${scene}.Token.${token}` : "", alias);
  const target = getCardTargets(card).find(({ uuid }) => uuid === actor.uuid);
  return target ? getRecordedIdentity(actor, target.token, target.name) : null;
}
