import { getEffectOrigin } from "../../effect-snapshot.ts";
import { endEffects } from "../effects.ts";
import type { IntentHandler } from "../intent-handler.ts";

/** Ends every effect of the talent or spell whose content id is `origin`. */
export interface NegateIntent {
  kind: "negate";
  origin: string;
}

export const negateHandler: IntentHandler<NegateIntent> = {
  canTarget: true,
  apply(draft, { origin }) {
    endEffects(draft, (effect) => getEffectOrigin(effect) === origin);
  },
};
