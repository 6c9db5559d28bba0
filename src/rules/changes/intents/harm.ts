import { calculateDamageResult, type DamageData } from "../../combat/damage-result.ts";
import { endEffects, isEndedByHit } from "../effects.ts";
import { type IntentHandler, parsePoints } from "../intent-handler.ts";

/** Deals damage, which may cause a Wound and force a Knockdown Test. */
export interface HarmIntent {
  kind: "harm";
  harm: DamageData;
}

export const harmHandler: IntentHandler<HarmIntent> = {
  canTarget: true,
  apply(draft, { harm }, context) {
    const { counters } = draft;
    const damageResult = calculateDamageResult(draft.snapshot, { ...harm, amount: parsePoints(harm.amount) });
    counters.damage += damageResult.damage;
    if (harm.isWarping) draft.otherChanges.undoableBy = "gm";
    if (harm.style === "stun" && damageResult.damage) {
      counters.stun += damageResult.damage;
      counters.dazed = 1;
    }
    if (damageResult.armor) draft.addSummary("absorbed", damageResult.armor);
    draft.addSummary(harm.style === "stun" ? "stun" : "damage", damageResult.damage);
    if (damageResult.wound) {
      counters.wounds += 1;
      draft.addSummary("wound", 1);
    }

    if (draft.effects.length) {
      const isEnded = isEndedByHit(damageResult.wound, context.now);
      endEffects(draft, (effect) => isEnded(effect) && draft.snapshot.effects.includes(effect));
    }
    draft.pendingKnockdown = damageResult.knockdown;
  },
};
