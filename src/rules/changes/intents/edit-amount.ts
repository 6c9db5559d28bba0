import { ActionError } from "../../../core/action-error.ts";
import { parseAmount } from "../../../core/parsing.ts";
import { UNSIGNED_BOUNDS } from "../../../core/schema.ts";
import { createTerm } from "../../../core/terms.ts";
import type { Coin } from "../../character/currency.ts";
import { filterByType, getRankOrCircle, PHYSICAL_ITEM_TYPES, RANKED_ITEM_TYPES } from "../../item-snapshot.ts";
import { LIMITS } from "../../limits.ts";
import type { Draft } from "../draft.ts";
import type { IntentHandler } from "../intent-handler.ts";

/** An amount that is play state: a kind of coin, or a field of the owned item whose id is `item`. */
export type AmountRef = { coin: Coin } | { item: string; field: "quantity" | "rank" | "circle" };

/** A manual edit. `input` is the typed text: a new value, or a change such as "+5". */
export type EditAmountIntent = { kind: "editAmount"; input: string } & AmountRef;

function editCoins(draft: Draft, coin: Coin, input: string): void {
  const current = draft.snapshot.purse[coin];
  const delta = parseAmount(input, current, `Coin.${coin}`, UNSIGNED_BOUNDS) - current;
  if (!delta) return;
  draft.otherChanges.coins = { [coin]: delta };
  draft.summary.push(createTerm(`Change.edit.purse.${coin}`, delta));
}

function requireItemById<Item extends { id: string }>(items: Item[], id: string): Item {
  const item = items.find((candidate) => candidate.id === id);
  if (!item) throw new ActionError("missing.item", { id });
  return item;
}

function editQuantity(draft: Draft, id: string, input: string): void {
  const { name, data } = requireItemById(filterByType(draft.snapshot.items, ...PHYSICAL_ITEM_TYPES), id);
  const delta = parseAmount(input, data.quantity, "Field.quantity", LIMITS.points) - data.quantity;
  if (!delta) return;
  draft.otherChanges.supplies = { [id]: delta };
  draft.addSummary("edit.quantity", delta, name);
}

function editRankOrCircle(draft: Draft, id: string, input: string): void {
  const item = requireItemById(filterByType(draft.snapshot.items, ...RANKED_ITEM_TYPES), id);
  const field = item.type === "discipline" ? "circle" : "rank";
  const current = getRankOrCircle(item);
  const value = parseAmount(input, current, `Field.${field}`, LIMITS[field]);
  if (value === current) return;
  draft.setRankOrCircle(item, value);
  draft.addSummary(`edit.${field}`, value - current, item.name);
}

export const editAmountHandler: IntentHandler<EditAmountIntent> = {
  canTarget: false,
  apply(draft, intent) {
    if ("coin" in intent) editCoins(draft, intent.coin, intent.input);
    else (intent.field === "quantity" ? editQuantity : editRankOrCircle)(draft, intent.item, intent.input);
  },
};
