import { GROUPED_DIGITS, parseOptionalInteger, normalizeText, parseInteger } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel } from "../../core/terms.ts";
import { LIMITS } from "../limits.ts";

export interface LegendAward {
  amount: unknown;
  /** Whether `amount` is divided between the recipients instead of given to each. */
  shared: boolean;
  recipients: { name: string; extra?: unknown }[];
}

/** Returns the Legend for each recipient. Shares are equal, so any remainder is dropped. */
export function divideAward({ amount, shared, recipients }: LegendAward): number[] {
  const points = parseInteger(amount, "Word.amount", LIMITS.legend);
  if (!recipients.length) throw new ActionError("noRecipients");
  if (recipients.length > LIMITS.targets) throw new ActionError("tooManyTargets", { max: LIMITS.targets });
  const share = shared ? Math.floor(points / recipients.length) : points;
  if (share < 1) throw new ActionError("shareTooSmall", { points, count: recipients.length });
  const extraBounds = { ...LIMITS.legend, min: 0 };
  return recipients.map(
    ({ name, extra }) =>
      share + (parseOptionalInteger(extra, createLocalizedLabel("Award.extraFor", name), extraBounds) ?? 0),
  );
}

const COMMAND_PATTERN = new RegExp(String.raw`^(${GROUPED_DIGITS}|[^ ]+?)[,:]?(?: (.*))?$`);

/** Parses the arguments of `/legend`: an amount and a reason. If `text` is empty, the award window prompts for both. */
export function parseLegendCommand(text: string): { amount: number | null; reason: string } {
  const [, amount, reason = ""] = COMMAND_PATTERN.exec(normalizeText(text)) ?? [];
  // In "100 200 orks", the second number may begin the reason. A group with a leading zero, as in "1 000", cannot.
  const [, first] = /^(.+) [1-9]\d\d$/.exec(amount ?? "") ?? [];
  if (amount && first && reason)
    throw new ActionError("ambiguousAmount", { text: amount, first, joined: amount.replaceAll(" ", ",") });
  return { amount: parseOptionalInteger(amount, "Word.amount", LIMITS.legend), reason };
}
