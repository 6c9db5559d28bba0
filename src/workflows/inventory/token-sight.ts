import { type TokenSight, getTokenSight } from "../../rules/character/token-sight.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { getActorSnapshot } from "../actors.ts";

export const getActorSight = (actor: AnyActor): TokenSight => getTokenSight(getActorSnapshot(actor).items);

export async function updateTokenSight(actor: AnyActor): Promise<void> {
  // `getDependentTokens` also returns previews and deleted tokens.
  const placedTokens = actor
    .getDependentTokens({ linked: !actor.isToken })
    .filter((token) => token.parent?.tokens.get(token.id ?? "") === token);
  for (const token of placedTokens) await token.update({ sight: getActorSight(actor) });
}
