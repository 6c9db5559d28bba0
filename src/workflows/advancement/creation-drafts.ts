import type { AnyActor } from "../../operations/actors.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { createCreationDraft, type CreationDraft } from "../../rules/creation/draft.ts";

/** Stores unfinished character creations in the browser, so that they survive a reload with no request per choice. */

const getStorageKey = (actor: AnyActor) => `${SYSTEM_ID}.creation.${game.user.id}.${actor.uuid}`;

export const loadCreationDraft = (actor: AnyActor): CreationDraft => ({
  ...createCreationDraft(),
  ...(JSON.parse(localStorage.getItem(getStorageKey(actor)) ?? "{}") as Partial<CreationDraft>),
});

export const saveCreationDraft = (actor: AnyActor, draft: CreationDraft): void =>
  localStorage.setItem(getStorageKey(actor), JSON.stringify(draft));

export const deleteCreationDraft = (actor: AnyActor): void => localStorage.removeItem(getStorageKey(actor));
