import { parseDecimal, isBlank } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel, type Label } from "../../core/terms.ts";
import { COIN_TABLE } from "../tables/coins.ts";
import { validateGroupSize } from "./group.ts";

export interface SilverRecipient {
  name: string;
  /** The value of the recipient's purse, in silver. */
  wealth: number;
  /** Silver allocated to the recipient before the rest is divided. */
  extra?: unknown;
}

const MAX_SILVER = 10_000_000;

function parseSilverAsCopper(rawInput: unknown, fieldLabel: Label | string, min: number): number {
  const silver = parseDecimal(rawInput, fieldLabel, { min, max: MAX_SILVER });
  const copper = Math.round(silver * COIN_TABLE.silver);
  if (copper / COIN_TABLE.silver !== silver) throw new ActionError("partCopper", { silver });
  return copper;
}

/**
 * Divides `amount` exactly: extras first, then equal shares, then the remaining coppers, one each to the poorest
 * recipients. `remainder` is in copper; all other values are in silver, with copper as tenths.
 */
export function splitSilver(amount: unknown, recipients: readonly SilverRecipient[]) {
  const total = parseSilverAsCopper(amount, "Coin.silver", 1 / COIN_TABLE.silver);
  validateGroupSize(recipients);
  const extras = recipients.map(({ name, extra }) =>
    isBlank(extra) ? 0 : parseSilverAsCopper(extra, createLocalizedLabel("Award.extraFor", name), 0),
  );
  const sharedCopper = extras.reduce((remaining, extra) => remaining - extra, total);
  if (sharedCopper < 0) throw new ActionError("extrasTooLarge");
  const equalShare = Math.floor(sharedCopper / recipients.length);
  const remainder = sharedCopper % recipients.length;
  const poorest = recipients.toSorted((a, b) => a.wealth - b.wealth).slice(0, remainder);
  const toSilver = (copper: number) => copper / COIN_TABLE.silver;
  return {
    remainder,
    total: toSilver(total),
    shared: toSilver(sharedCopper),
    equalShare: toSilver(equalShare),
    shares: recipients.map((recipient, index) =>
      toSilver(equalShare + (extras[index] ?? 0) + Number(poorest.includes(recipient))),
    ),
  };
}
