import { createLocalizedLabel } from "../../core/terms.ts";
import { getItemSnapshot } from "../../data/item/snapshot.ts";
import { commitIntents } from "../../operations/commit.ts";
import type { AmountRef } from "../../rules/changes/intents/edit-amount.ts";
import { COINS } from "../../rules/character/currency.ts";
import { findActor } from "../actors.ts";

type OwnedDocument = Actor.Implementation | Item.Implementation;

function findAmountRef(document: OwnedDocument, path: string): AmountRef | undefined {
  const coin = COINS.find((candidate) => path === `purse.${candidate}`);
  if (!(document instanceof Item)) return coin && { coin };
  const item = getItemSnapshot(document);
  // The Circle of a talent or a spell is a property of the content, not play state.
  if (item && (path === "quantity" || path === "rank" || (path === "circle" && item.type === "discipline")))
    return { item: item.id, field: path };
  return undefined;
}

/**
 * Commits the typed `input` if the field at `path` is an amount of a world actor's play state, so that the edit is in
 * its history. Returns undefined for any other field.
 */
export function commitAmountInput(document: OwnedDocument, path: string, input: string): Promise<unknown> | undefined {
  const amountRef = findAmountRef(document, path);
  const actor =
    amountRef && !document.pack && findActor((document instanceof Item ? document.actor : document)?.uuid ?? "");
  if (!amountRef || !actor) return undefined;
  return commitIntents(actor, createLocalizedLabel("Title.edit"), [{ kind: "editAmount", input, ...amountRef }]);
}
