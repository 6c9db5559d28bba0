import { createLocalizedLabel } from "../../core/terms.ts";
import type { Intent } from "../../rules/changes/intents.ts";
import type { Message } from "../chat/messages.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { commitAndPostChange, commitAndPostChanges } from "../chat/change-cards.ts";

export async function startNewDay(actors: AnyActor[]): Promise<Message> {
  const intents: Intent[] = [{ kind: "newDay" }];
  const [firstActor] = actors;
  if (firstActor && actors.length === 1)
    return commitAndPostChange(firstActor, createLocalizedLabel("Title.newDay"), intents);
  return commitAndPostChanges(
    createLocalizedLabel("Title.newDay"),
    actors.map((actor) => ({ actor, intents })),
  );
}
