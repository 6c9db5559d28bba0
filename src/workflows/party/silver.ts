import { parseText } from "../../core/parsing.ts";
import { createLocalizedLabel } from "../../core/terms.ts";
import { calculatePayment, getSilverValue } from "../../rules/character/currency.ts";
import { LIMITS } from "../../rules/limits.ts";
import { splitSilver } from "../../rules/party/silver.ts";
import type { Intent } from "../../rules/changes/intents.ts";
import { commitAndPostChanges } from "../chat/change-cards.ts";
import type { Message } from "../chat/messages.ts";
import { type AnyActor, getActorName } from "../../operations/actors.ts";
import { getActorSnapshot } from "../actors.ts";
import { requireGM } from "../../operations/permissions.ts";

export interface SilverSplitInput {
  amount: unknown;
  sharers: { actor: AnyActor; extra?: unknown }[];
  /** The actor who pays the total, or null for loot. */
  payer: AnyActor | null;
}

/**
 * Computes the shares and each actor's net gain or loss. A `payer` who also has a share pays only the others' shares.
 */
export function planSilverSplit({ amount, sharers, payer }: SilverSplitInput) {
  const split = splitSilver(
    amount,
    sharers.map(({ actor, extra }) => ({
      name: getActorName(actor),
      wealth: getSilverValue(getActorSnapshot(actor).purse),
      extra,
    })),
  );
  const gains = new Map(sharers.map(({ actor }, index) => [actor, split.shares[index] ?? 0]));
  if (payer) {
    calculatePayment(getActorSnapshot(payer), split.total);
    gains.set(payer, Number(((gains.get(payer) ?? 0) - split.total).toFixed(1)));
  }
  return { ...split, gains: [...gains].filter(([, gain]) => gain) };
}

export async function commitSilverSplit(input: SilverSplitInput, rawReason: unknown): Promise<Message> {
  requireGM();
  const jobs = planSilverSplit(input).gains.map(([actor, amount]) => ({
    actor,
    intents: [{ kind: "silver", amount }] satisfies Intent[],
  }));
  return commitAndPostChanges(
    createLocalizedLabel("Title.silver"),
    jobs,
    parseText(rawReason, "Award.reason", LIMITS.text),
  );
}
