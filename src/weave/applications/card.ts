import { ActionError } from "../../core/action-error.ts";
import { getOperationStates } from "../../operations/operation-state.ts";
import { canUndoOperations } from "../../operations/undo.ts";
import { canUndoCostlessCard, undoRollCard } from "../../workflows/chat/costless-undo.ts";
import { WeaveCardModel } from "../data/card.ts";
import { getAppliedWeaveOperations, getWeaveStageIds, isWeaveCardResolved } from "../workflows/stages.ts";
import { loadWeaveApplications } from "./sheets.ts";
import type { LogRef } from "../../data/message/card.ts";

export class WeaveCard extends WeaveCardModel {
  get template(): string {
    return "weave/card";
  }

  async prepareView(): Promise<object> {
    return (await loadWeaveApplications()).prepareWeaveCardView(this);
  }

  async handleAction(action: string, button: HTMLElement, event: MouseEvent): Promise<unknown> {
    return (await loadWeaveApplications()).WEAVE_CARD_ACTIONS[action]?.(this, button, event);
  }

  canUndo(): boolean {
    if (isWeaveCardResolved(this)) return false;
    const dependents = getAppliedWeaveOperations(this);
    return this.entries.length
      ? canUndoOperations(getOperationStates(this.entries), dependents)
      : canUndoCostlessCard(this, dependents);
  }

  async undo(): Promise<void> {
    if (isWeaveCardResolved(this)) throw new ActionError("weave.settled");
    await undoRollCard(this, [...getAppliedWeaveOperations(this), ...getOperationStates(this.entries)]);
  }

  override getOwnLogRefs(): LogRef[] {
    return this.entries.length || !this.actor ? this.entries : [{ actor: this.actor, id: "", since: this.since }];
  }

  override getOtherLogRefs(): LogRef[] {
    return this.targets.map(({ uuid, since }) => ({ actor: uuid, id: "", since }));
  }

  override getDependencyKeys(): (string | undefined)[] {
    return [...super.getDependencyKeys(), ...getWeaveStageIds(this)];
  }
}
