import { isAnswerCard } from "../../data/message/request-card.ts";
import { findTestCard, TestCardModel } from "../../data/message/test-card.ts";
import { getDeferredOperationId } from "../../operations/operation-state.ts";
import { hasTargetedResults } from "../../rules/checks/result-rules.ts";
import { hasDeferredIntents } from "../../workflows/checks/deferred-intents.ts";
import { EXCHANGE_STAGES, getCardTargets, getFirstRoll, getStageOperationId } from "../../workflows/checks/exchange.ts";
import { canUndoTest, undoTest } from "../../workflows/checks/test-undo.ts";
import { memoizeImport } from "../../core/memoize-import.ts";

const importView = memoizeImport(() => import("./test-card-view.ts"));
const importActions = memoizeImport(() => import("./test-card-actions.ts"));
import type { LogRef } from "../../data/message/card.ts";

export class TestCard extends TestCardModel {
  get template(): string {
    return "chat/test";
  }

  async prepareView(): Promise<object> {
    return (await importView()).prepareTestCardView(this);
  }

  async handleAction(action: string, button: HTMLElement, event: MouseEvent): Promise<unknown> {
    return (await importActions()).TEST_CARD_ACTIONS[action]?.(this, button, event);
  }

  canUndo(): boolean {
    return canUndoTest(this);
  }

  undo(): Promise<void> {
    return undoTest(this);
  }

  /**
   * The answer to a request appears only on the request's card, unless the GM may still assign it targets or apply its
   * deferred intents.
   */
  override isHidden(): boolean {
    return (
      isAnswerCard(this) &&
      !hasTargetedResults(this.facts.results?.rules ?? []) &&
      !(game.user.isGM && hasDeferredIntents(this))
    );
  }

  override getOwnLogRefs(): LogRef[] {
    return this.entry || !this.actor ? this.operationRefs : [{ actor: this.actor, id: "", since: this.facts.since }];
  }

  override getOtherLogRefs(): LogRef[] {
    return getCardTargets(this).map(({ uuid, since }) => ({
      actor: uuid,
      id: getStageOperationId(this, "apply"),
      since,
    }));
  }

  override getDependencyKeys(): (string | undefined)[] {
    const stageIds = EXCHANGE_STAGES.map((stage) => getStageOperationId(this, stage));
    // Some buttons are shown only while the talent's or spell's effect is active, so its content id is a dependency.
    const originIds = [this, findTestCard(this.source)].map((originCard) => {
      const { spell, results } = originCard?.facts ?? {};
      return spell || results?.rules.some(({ outcome }) => outcome === "resist") ? results?.origin : undefined;
    });
    const rollerOperationIds = this.entry ? [this.entry.id, getDeferredOperationId(this.entry.id)] : [];
    return [
      ...rollerOperationIds,
      this.source,
      getDeferredOperationId(getStageOperationId(this, "react")),
      getFirstRoll(this)?.entry?.id,
      ...stageIds,
      ...originIds,
      ...this.getUsageKeys(),
    ];
  }

  /** Extra attacks and reactions depend on the round, and on the talents that each side has used in it. */
  private getUsageKeys(): string[] {
    const { attack, round } = this.facts;
    const targets = getCardTargets(this);
    if (round === undefined || !(attack ?? targets.length)) return [];
    return [`round/${round}`, ...[this.actor, ...targets.map(({ uuid }) => uuid)].map((uuid) => `usage/${uuid}`)];
  }
}
