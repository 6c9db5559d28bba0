import { applyMagicCommand } from "../../magic/commands.ts";
import type { MagicCommand } from "../../magic/state.ts";
import type { IntentHandler } from "../intent-handler.ts";

/** Changes a magician's matrices, casting progress or known spells. */
export interface MagicIntent {
  kind: "magic";
  step: MagicCommand;
}

export const magicHandler: IntentHandler<MagicIntent> = {
  canTarget: false,
  requiresGM: ({ step }) => "waived" in step && Boolean(step.waived),
  apply(draft, { step }, context) {
    applyMagicCommand(draft, step, context);
  },
};
