import type { OperationRef } from "../../data/message/card.ts";
import { ActionError } from "../../core/action-error.ts";
import type { Label } from "../../core/terms.ts";
import type { Intent } from "../../rules/changes/intents.ts";
import { commitIntents } from "../../operations/commit.ts";
import { getAudience, type Message, postChangeCard, postKnockdownCard, getDefaultAudience } from "./messages.ts";
import type { AnyIntent } from "../../data/actor/ruleset-config.ts";
import { type AnyToken, getRedactedName } from "../../operations/visibility.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { requireOwner } from "../../operations/permissions.ts";

/** Commits changes that need no test, and posts their change cards. */

/** Commits `intents` to `actor` and posts a change card, followed by any Knockdown Test that they caused. */
export async function commitAndPostChange(
  actor: AnyActor,
  title: Label,
  intents: AnyIntent[],
  note = "",
  token?: AnyToken,
): Promise<Message> {
  const commitResult = await commitIntents(actor, title, intents);
  const audience = getDefaultAudience(actor, undefined, token);
  const entry = { ...commitResult.entry, name: audience.speaker?.alias ?? commitResult.entry.name };
  const message = await postChangeCard(title, [entry], audience, actor, note);
  await postKnockdownCard(actor, commitResult, commitResult.entry, audience);
  return message;
}

/**
 * Commits each job and posts one card, which is public unless all the actors are hidden. If a commit fails, posts the
 * successful ones and then throws.
 */
export async function commitAndPostChanges(
  title: Label,
  jobs: { actor: AnyActor; intents: Intent[] }[],
  note = "",
): Promise<Message> {
  for (const { actor } of jobs) requireOwner(actor);
  const results = await Promise.allSettled(
    jobs.map(async ({ actor, intents }) => ({
      ...(await commitIntents(actor, title, intents)).entry,
      name: getRedactedName(actor),
    })),
  );
  const entries: OperationRef[] = results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
  const audience = getAudience(entries.some(({ name }) => name) ? "public" : "gm");
  const message = entries.length ? await postChangeCard(title, entries, audience, undefined, note) : null;
  const failure = results.find((result) => result.status === "rejected");
  if (failure || !message) throw failure?.reason ?? new ActionError("noRecipients");
  return message;
}
