import type { Status } from "../../constants.ts";
import { setStatus } from "../effects.ts";
import type { IntentHandler } from "../intent-handler.ts";

/** Adds or removes a status. */
export interface StatusIntent {
  kind: "status";
  status: Status;
  active: boolean;
}

export const statusHandler: IntentHandler<StatusIntent> = {
  canTarget: true,
  apply(draft, { status, active }, { cause }) {
    setStatus(draft, status, active, cause);
  },
};
