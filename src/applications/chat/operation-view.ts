import { getOperationState } from "../../operations/operation-state.ts";
import { getRowDisplayName } from "../../operations/visibility.ts";
import { isConcealed } from "../../operations/permissions.ts";
import type { OperationRef } from "../../data/message/card.ts";
import { t } from "../../core/i18n.ts";
import { buildSummaryChips } from "../shared/format.ts";

/** View model of an operation's summary and current status. */
export function prepareOperationView(operationRef: OperationRef) {
  const operationState = getOperationState(operationRef.actor, operationRef);
  const status = operationState?.status ?? "deleted";
  return {
    name: getRowDisplayName(operationRef.name, operationRef.actor),
    chips: buildSummaryChips(operationRef.summary, isConcealed(operationState?.actor ?? null)),
    // An operation with no record was overwritten, unless its card was posted before the commit (`operationRef.request`
    // is set).
    undone: status === "undone" || (status === "pending" && !operationRef.request),
    note: status === "applied" ? "" : t(`OperationStatus.${status}`),
  };
}
