import { parseChoice, parseInteger } from "../../core/parsing.ts";
import { createLocalizedLabel } from "../../core/terms.ts";
import { getWoundHealingIntents } from "../../rules/combat/healing.ts";
import { LIMITS } from "../../rules/limits.ts";
import { ARMOR_TYPES } from "../../rules/constants.ts";
import type { Message } from "../chat/messages.ts";
import type { AnyActor } from "../../operations/actors.ts";
import type { AnyToken } from "../../operations/visibility.ts";
import { getActorSnapshot } from "../actors.ts";
import { commitAndPostChange } from "../chat/change-cards.ts";

export async function applyDamage(
  actor: AnyActor,
  damageInput: { amount?: unknown; armor?: unknown; stun?: boolean },
  token?: AnyToken,
): Promise<Message> {
  const amount = parseInteger(damageInput.amount, "Word.amount", LIMITS.points);
  const armor = parseChoice(damageInput.armor ?? "physical", "Word.armor", ARMOR_TYPES);
  const harm = { amount, armor, ...(damageInput.stun && { style: "stun" as const }) };
  return commitAndPostChange(
    actor,
    createLocalizedLabel(`Title.damage.${armor}`, String(amount)),
    [{ kind: "harm", harm }],
    "",
    token,
  );
}

/** Heals a Wound with the day's first Recovery Test. Returns null if `actor` has damage, which needs a roll instead. */
export function healWound(actor: AnyActor): Promise<Message> | null {
  const intents = getWoundHealingIntents(getActorSnapshot(actor));
  return intents && commitAndPostChange(actor, createLocalizedLabel("Purpose.recovery"), intents);
}
