import { parseText, parseInteger } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel, createLiteralLabel } from "../../core/terms.ts";
import { divideAward } from "../../rules/advancement/award.ts";
import { LIMITS } from "../../rules/limits.ts";
import { callPostHook, callPreHook } from "../action-hooks.ts";
import type { Message } from "../chat/messages.ts";
import { type AnyActor, getActorName } from "../../operations/actors.ts";
import { isCharacter } from "../actors.ts";
import { requireGM } from "../../operations/permissions.ts";
import { commitAndPostChange, commitAndPostChanges } from "../chat/change-cards.ts";

const parseReason = (rawInput: unknown) => parseText(rawInput, "Award.reason", LIMITS.text);

export async function awardLegend(
  recipients: { actor: AnyActor; extra?: unknown }[],
  amount: unknown,
  rawReason: unknown,
  shared = false,
): Promise<Message> {
  requireGM();
  const creature = recipients.find(({ actor }) => !isCharacter(actor));
  if (creature) throw new ActionError("notACharacter", { name: createLiteralLabel(getActorName(creature.actor)) });
  const reason = parseReason(rawReason);
  const amounts = divideAward({
    amount,
    shared,
    recipients: recipients.map(({ actor, extra }) => ({ name: getActorName(actor), extra })),
  });
  const awards = recipients.map(({ actor }, index) => ({ actor, amount: amounts[index] ?? 0 }));
  callPreHook("Award", { awards, reason });
  const timestamp = Date.now();
  const jobs = awards.map(({ actor, amount: points }) => ({
    actor,
    intents: [
      { kind: "legend", amount: parseInteger(points, "Word.amount", LIMITS.legend), reason, at: timestamp } as const,
    ],
  }));
  const card = await commitAndPostChanges(createLocalizedLabel("Title.award"), jobs, reason);
  callPostHook("Award", { awards, reason, card });
  return card;
}

export async function spendLegend(actor: AnyActor, rawInput: unknown, rawReason: unknown): Promise<Message> {
  const amount = -parseInteger(rawInput, "Word.amount", LIMITS.legend);
  const reason = parseReason(rawReason);
  return commitAndPostChange(
    actor,
    createLocalizedLabel("Title.spend"),
    [{ kind: "legend", amount, reason, at: Date.now() }],
    reason,
  );
}
