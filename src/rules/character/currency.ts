import { ActionError } from "../../core/action-error.ts";
import { sumValues } from "../../core/terms.ts";
import { COIN_TABLE } from "../tables/coins.ts";

import { mapFromKeys } from "../constants.ts";

export type Coin = keyof typeof COIN_TABLE;
export type Purse = Record<Coin, number>;
export const COINS = Object.keys(COIN_TABLE) as Coin[];

/** Coins that a payment may use, in order. Elemental and orichalcum coins are never spent automatically. */
const COMMON_COINS = ["silver", "gold", "copper"] as const;

export function getSilverValue(purse: Purse, coins: readonly Coin[] = COINS): number {
  return sumValues(coins.map((coin) => ({ value: purse[coin] * COIN_TABLE[coin] }))) / COIN_TABLE.silver;
}

/** Converts an amount of silver to silver and copper pieces. */
export function toCoins(silver: number): Pick<Purse, "silver" | "copper"> {
  const copper = Math.round(silver * COIN_TABLE.silver);
  return { silver: Math.floor(copper / COIN_TABLE.silver), copper: copper % COIN_TABLE.silver };
}

/**
 * Returns the purse delta that pays `price` in silver: silver first, then gold, then copper, with change in silver and
 * copper.
 */
export function calculatePayment({ purse, name }: { purse: Purse; name: string }, price: number): Partial<Purse> {
  const current = getSilverValue(purse, COMMON_COINS);
  if (current < price) throw new ActionError("tooLittleSilver", { name, needed: price, current });
  const delta = { silver: 0, gold: 0, copper: 0 };
  let owed = Math.round(price * COIN_TABLE.silver);
  for (const coin of COMMON_COINS) {
    const coinCount = Math.min(purse[coin], Math.max(0, Math.ceil(owed / COIN_TABLE[coin])));
    delta[coin] -= coinCount;
    owed -= coinCount * COIN_TABLE[coin];
  }
  const overpayment = toCoins(-owed / COIN_TABLE.silver);
  return { ...delta, silver: delta.silver + overpayment.silver, copper: delta.copper + overpayment.copper };
}

/**
 * Returns the delta that reverses `paid`. If received coins have since been spent, it uses the same value in other
 * coins.
 */
export function calculateRefund(owner: { purse: Purse; name: string }, paid: Partial<Purse>): Partial<Purse> {
  const reversal = mapFromKeys(COINS, (coin) => 0 - (paid[coin] ?? 0));
  if (COINS.every((coin) => owner.purse[coin] + reversal[coin] >= 0)) return reversal;
  const silverValue = getSilverValue(reversal);
  return silverValue < 0 ? calculatePayment(owner, -silverValue) : toCoins(silverValue);
}

export const applyPurseDelta = (purse: Purse, delta: Partial<Purse>): Purse =>
  mapFromKeys(COINS, (coin) => purse[coin] + (delta[coin] ?? 0));
