import { ActionError, type ActionErrorCode } from "../core/action-error.ts";
import { type TranslationData, t } from "../core/i18n.ts";

/** A restriction that an action violates, such as a weapon's minimum Strength. */
export interface Violation {
  reason: ActionErrorCode;
  details: TranslationData;
  /** Whether every value that the restriction depends on is confirmed for first edition. */
  isConfirmed: boolean;
}

/** Extends `problem`, the message of an unconfirmed restriction, to say that the action is allowed. */
export const formatUnconfirmedWarning = (problem: string): string => t("Sheet.unconfirmedRestriction", { problem });

export function formatViolation({ reason, details, isConfirmed }: Violation): string {
  const problem = t(`Refusal.${reason}`, details);
  return isConfirmed ? problem : formatUnconfirmedWarning(problem);
}

/** Throws an `ActionError` for the first confirmed violation. Otherwise returns a warning for each violation. */
export function enforceRestrictions(violations: readonly Violation[]): string[] {
  const confirmed = violations.find(({ isConfirmed }) => isConfirmed);
  if (confirmed) throw new ActionError(confirmed.reason, confirmed.details);
  return violations.map(formatViolation);
}
