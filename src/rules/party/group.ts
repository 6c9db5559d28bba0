import { ActionError } from "../../core/action-error.ts";
import { LIMITS } from "../limits.ts";

/** Throws an `ActionError` if the group is empty or larger than `LIMITS.targets`. */
export function validateGroupSize({ length }: readonly unknown[]): void {
  if (!length) throw new ActionError("noRecipients");
  if (length > LIMITS.targets) throw new ActionError("tooManyTargets", { max: LIMITS.targets });
}
