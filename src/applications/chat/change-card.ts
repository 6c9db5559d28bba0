import { ChangeCardModel } from "../../data/message/change-card.ts";
import { getOperationStates } from "../../operations/operation-state.ts";
import { canUndoOperations, filterOperationsToUndo, undoOperations } from "../../operations/undo.ts";
import { isRowVisible } from "../../operations/visibility.ts";
import { ICONS } from "../../platform/icons.ts";
import { localizeLabel } from "../../core/i18n.ts";
import { prepareOperationView } from "./operation-view.ts";
import { getInertReason } from "../../workflows/chat/inert-cards.ts";

const TITLE_ICONS: [RegExp, string][] = [
  [/award|spend|advance/, ICONS.legend],
  [/damage/, ICONS.damage],
  [/newDay/, ICONS.newDay],
  [/recovery/, ICONS.recovery],
  [/^$|silver/, ICONS.gear],
];

export class ChangeCard extends ChangeCardModel {
  get template(): string {
    return "chat/list";
  }

  prepareView(): object {
    // An inert card has one notice for all its rows.
    const sharedView = getInertReason(this) && { note: "" };
    const rows = this.entries
      .filter(isRowVisible)
      .map((entry) => Object.assign(prepareOperationView(entry), sharedView));
    return {
      img: TITLE_ICONS.find(([pattern]) => pattern.test(this.title.key))?.[1] ?? ICONS.effect,
      title: localizeLabel(this.title),
      subtitle: this.note,
      rows,
      undone: rows.length > 0 && rows.every((row) => row.undone),
    };
  }

  /** Undo is the only button. */
  handleAction(): void {}

  canUndo(): boolean {
    return canUndoOperations(getOperationStates(this.entries));
  }

  async undo(): Promise<void> {
    await undoOperations(filterOperationsToUndo(getOperationStates(this.entries)));
  }
}
