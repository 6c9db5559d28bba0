import { RoundCardModel } from "../../data/message/round-card.ts";
import { requestRoundCardUndo, requireLatestRoundCard } from "../../workflows/combat/round-undo.ts";
import { isAllowed } from "../../core/action-error.ts";
import { getCardId, type LogRef } from "../../data/message/card.ts";
import { requireGM } from "../../operations/permissions.ts";
import { ICONS } from "../../platform/icons.ts";
import { localizeLabel, t } from "../../core/i18n.ts";
import { renderSumTooltip } from "../shared/format.ts";
import { prepareOperationView } from "./operation-view.ts";

export class RoundCard extends RoundCardModel {
  get template(): string {
    return "chat/list";
  }

  prepareView(): object {
    const operationsByActor = new Map(this.entries.map((operationRef) => [operationRef.actor, operationRef]));
    return {
      img: ICONS.initiative,
      title: t("Card.round", { round: this.round }),
      subtitle: t(this.opens ? "Purpose.initiative" : "Card.joins"),
      rows: this.rows.map(({ actor, name, talent, parts, step, total }) => {
        const operationRef = operationsByActor.get(actor);
        return {
          ...(operationRef?.summary.length ? prepareOperationView(operationRef) : {}),
          name,
          total,
          detail: [talent && localizeLabel(talent), t("Card.stepOnly", { step })].filter(Boolean).join(" · "),
          tooltip: renderSumTooltip(t("Word.step"), { value: step, parts }),
        };
      }),
      undone: this.undone,
    };
  }

  /** Undo is the only button. */
  handleAction(): void {}

  /** A round can be undone even if every combatant who paid for it has been deleted. */
  override getOwnLogRefs(): LogRef[] {
    return [];
  }

  override getOtherLogRefs(): LogRef[] {
    return this.entries;
  }

  override getDependencyKeys(): (string | undefined)[] {
    return [...super.getDependencyKeys(), `round/${this.combat}.${this.round}`];
  }

  canUndo(): boolean {
    return game.user.isGM && !this.undone && isAllowed(() => requireLatestRoundCard(this));
  }

  async undo(): Promise<void> {
    requireGM();
    await requestRoundCardUndo({ combat: this.combat, card: getCardId(this) });
  }
}
