import { ActionError } from "../core/action-error.ts";
import { createLiteralLabel, createLocalizedLabel } from "../core/terms.ts";
import { type Card, getCard, getCardId } from "../data/message/card.ts";
import { TestCardModel } from "../data/message/test-card.ts";
import type { AnyActor } from "../operations/actors.ts";
import { getActorSnapshot, resolveEarthdawnActor } from "../workflows/actors.ts";
import type { AnyToken } from "../operations/visibility.ts";
import type { PendingTests } from "../workflows/checks/actor-tests.ts";
import { waitForSavedCard } from "../workflows/chat/optimistic-commit.ts";
import { requireActiveCard } from "../workflows/chat/inert-cards.ts";

/** Validates the arguments that macros pass to `game.system.api`. */

export function parseActorArgument(actorOrToken: unknown): AnyActor {
  const actor = resolveEarthdawnActor(actorOrToken);
  if (!actor) throw new ActionError("notAnActor");
  return actor;
}

/** Returns the TokenDocument of `actorOrToken`, or undefined if it is an actor. */
export function findTokenArgument(actorOrToken: unknown): AnyToken | undefined {
  const token: unknown = Reflect.has(Object(actorOrToken), "document")
    ? Reflect.get(Object(actorOrToken), "document")
    : actorOrToken;
  return token instanceof TokenDocument ? (token as AnyToken) : undefined;
}

/** Returns `tests` as made by `actorOrToken`, so that their cards record it if it is a token. */
export function withActingToken([firstTest, ...otherTests]: PendingTests, actorOrToken: unknown): PendingTests {
  const token = findTokenArgument(actorOrToken);
  return [{ ...firstTest, token }, ...otherTests.map((test) => ({ ...test, token }))];
}

/** Returns each distinct actor of `actorsOrTokens`, with the token that was given for it. */
export function parseTargetsArgument(actorsOrTokens: unknown): { actor: AnyActor; token?: AnyToken }[] {
  const isIterable = typeof actorsOrTokens === "object" && actorsOrTokens !== null && Symbol.iterator in actorsOrTokens;
  const targets = (isIterable ? [...(actorsOrTokens as Iterable<unknown>)] : [actorsOrTokens]).map((actorOrToken) => ({
    actor: parseActorArgument(actorOrToken),
    token: findTokenArgument(actorOrToken),
  }));
  return [...new Map(targets.map((target) => [target.actor.uuid, target])).values()];
}

export const parseActorsArgument = (actorsOrTokens: unknown): AnyActor[] =>
  parseTargetsArgument(actorsOrTokens).map(({ actor }) => actor);

export function parseOptionalBoolean(value: unknown, labelKey: string): boolean | undefined {
  if (value !== undefined && typeof value !== "boolean")
    throw new ActionError("notYesOrNo", { what: createLocalizedLabel(labelKey) });
  return value;
}

export function parseCardArgument(message: unknown): Card {
  const card = message instanceof ChatMessage ? getCard(message as ChatMessage.Implementation) : null;
  if (!card) throw new ActionError("notACard");
  return card;
}

/** Returns the current data of the test card in `message`, once its commit has been saved. */
export async function parseTestCardArgument(message: unknown): Promise<TestCardModel> {
  const card = await waitForSavedCard(getCardId(parseCardArgument(message)));
  if (!(card instanceof TestCardModel)) throw new ActionError("notATestCard");
  requireActiveCard(card);
  return card;
}

/** Returns the id of a ready weapon of `actor`. `weapon` is its Item, or the name of an attack in a stat block. */
export function parseWeaponArgument(actor: AnyActor, weapon: unknown): string {
  // An unlinked token's actor has the id, and the item ids, of its base actor.
  const item = weapon instanceof Item && weapon.parent?.id === actor.id ? actor.items.get(weapon.id ?? "") : undefined;
  const readyWeapon = getActorSnapshot(actor).weapons.find(({ id, label }) =>
    typeof weapon === "string" ? label.name === weapon : id === item?.id,
  );
  if (readyWeapon) return readyWeapon.id;
  if (item?.type === "weapon") throw new ActionError("notReady", { item: createLiteralLabel(item.name) });
  throw new ActionError("notAWeapon", { name: createLiteralLabel(actor.name) });
}
