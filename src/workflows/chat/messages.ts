import { getCurrentVisibility, type Visibility } from "../../platform/compat.ts";
import { withCurrentFormat } from "../../data/format.ts";
import type { Card, CardType, OperationRef } from "../../data/message/card.ts";
import { ActionError } from "../../core/action-error.ts";
import type { Label } from "../../core/terms.ts";
import { type AnyToken, findSelectedToken, getTokenIdentity, type TokenIdentity } from "../../operations/visibility.ts";
import { findCardIdentity } from "./card-identity.ts";
import type { AnyActor } from "../../operations/actors.ts";
import type { CommitResult } from "../../operations/writer.ts";

export type Message = ChatMessage.Implementation;

/** The ChatMessage fields that control who sees a card, and under which name. */
export interface Audience {
  whisper: string[];
  blind: boolean;
  speaker?: ChatMessage.SpeakerData;
}

export function getAudience(visibility: Visibility): Audience {
  const recipients =
    visibility === "self" ? [game.user] : game.users.filter(({ isGM }) => isGM && visibility !== "public");
  return { whisper: recipients.map(({ id }) => id ?? ""), blind: visibility === "blind" };
}

const getActingIdentity = (actor: AnyActor, token?: AnyToken) =>
  getTokenIdentity(actor, token ?? findSelectedToken(actor));

const createSpeaker = (actor: AnyActor, { token, name } = getActingIdentity(actor)) => ({
  ...ChatMessage.getSpeaker({ actor, token }),
  alias: name,
});

/** Returns the user's roll mode, except that a GM's public roll for a hidden token becomes a GM roll. */
export function getDefaultVisibility(
  actor: AnyActor | null,
  identity: TokenIdentity | null = actor && getActingIdentity(actor),
): Visibility {
  const visibility = getCurrentVisibility();
  return game.user.isGM && identity?.isHidden && visibility === "public" ? "gm" : visibility;
}

/**
 * Returns the audience of `sourceCard` if that card is whispered, or else the default audience for `actor`. The speaker
 * is the token that `sourceCard` recorded for `actor`, or else `token`, or else the one that the user has selected.
 */
export function getDefaultAudience(actor: AnyActor | null, sourceCard?: Card, token?: AnyToken): Audience {
  const { whisper = [], blind = false } = sourceCard?.parent ?? {};
  const identity = actor && (findCardIdentity(actor, sourceCard) ?? getActingIdentity(actor, token));
  return {
    ...(whisper.length
      ? { whisper: [...whisper] as string[], blind }
      : getAudience(getDefaultVisibility(actor, identity))),
    ...(actor && identity && { speaker: createSpeaker(actor, identity) }),
  };
}

interface PostCardOptions {
  type: CardType;
  system: object;
  audience: Audience;
  actor?: AnyActor | null;
  rolls?: (Roll | string)[];
}

export async function postCard({ type, system, audience, actor, rolls = [] }: PostCardOptions): Promise<Message> {
  const speaker = actor ? createSpeaker(actor) : { alias: game.user.name };
  // Each client renders the card from `system`. The empty `content` element only stops Foundry from rendering the rolls
  // too.
  const data = {
    type,
    system: withCurrentFormat(system),
    speaker,
    rolls,
    ...audience,
    content: "<div></div>",
    sound: rolls.length ? CONFIG.sounds.dice : null,
    // Modules such as Dice So Nice recognize initiative by this flag.
    ...(type === "round" && { flags: { core: { initiativeRoll: true } } }),
  };
  const message = await ChatMessage.create(data as ChatMessage.CreateData);
  if (!message) throw new ActionError("notSaved");
  return message;
}

export function postChangeCard(
  title: Label,
  entries: OperationRef[],
  audience: Audience,
  actor?: AnyActor,
  note = "",
): Promise<Message> {
  return postCard({ type: "change", system: { title, note, entries }, audience, actor });
}

/** Posts the Knockdown Test that a commit caused, if any. Its card refers to that commit's operation, `entry`. */
export async function postKnockdownCard(
  actor: AnyActor,
  { knockdown }: CommitResult,
  entry: OperationRef,
  audience: Audience,
): Promise<void> {
  if (!knockdown) return;
  await postCard({
    type: "test",
    system: { actor: actor.uuid, facts: knockdown.facts, entry },
    audience,
    actor,
    rolls: knockdown.rolls,
  });
}
