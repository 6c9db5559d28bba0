import { endEffects } from "../effects.ts";
import type { IntentHandler } from "../intent-handler.ts";

/** Ends the effects whose ids are in `effects`. */
export interface EndIntent {
  kind: "end";
  effects: string[];
}

export const endHandler: IntentHandler<EndIntent> = {
  canTarget: true,
  apply(draft, { effects }) {
    endEffects(draft, ({ id }) => effects.includes(id));
  },
};
