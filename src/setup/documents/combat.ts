import { findNextActiveTurn, requestInitiative, requestNextRound } from "../../workflows/combat/rounds.ts";
import { trackDocument } from "../../operations/rollback.ts";
import { runAndNotifyErrors } from "../../platform/notifications.ts";
import { compareInitiative } from "../../rules/combat/turn-order.ts";
import { requestPreviousRound } from "../../workflows/combat/round-undo.ts";

export class EarthdawnCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  /** Called by modules and macros. Foundry's implementation needs a formula, and would commit no costs. */
  override async rollInitiative(): Promise<this> {
    await this.combat?.rollInitiative(this.id ?? "");
    return this;
  }
}

/** Rerolls initiative every round, and skips the turns of defeated combatants. */
export class EarthdawnCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  override prepareData(): void {
    super.prepareData();
    trackDocument(this as Combat.Implementation);
  }

  override startCombat(): Promise<this> {
    return this.started ? Promise.resolve(this) : this.nextRound();
  }

  override async nextRound(): Promise<this> {
    await runAndNotifyErrors(() => requestNextRound({ combat: this.id ?? "", from: this.round }));
    return this;
  }

  override async nextTurn(): Promise<this> {
    const turn = findNextActiveTurn(this);
    return this.started && turn >= 0 ? this.setTurn(turn, 1) : this.nextRound();
  }

  override async previousRound(): Promise<this> {
    await runAndNotifyErrors(() => requestPreviousRound({ combat: this.id ?? "", from: this.round }));
    return this;
  }

  override async previousTurn(): Promise<this> {
    const turn = this.turns.findLastIndex(({ isDefeated }, index) => index < (this.turn ?? 0) && !isDefeated);
    return this.started && turn >= 0 ? this.setTurn(turn, -1) : this.previousRound();
  }

  private async setTurn(turn: number, direction: 1 | -1): Promise<this> {
    const data = { round: this.round, turn };
    const options = { direction, worldTime: { delta: 0 } };
    Hooks.callAll("combatTurn", this, data, options as never);
    await this.update(data, options);
    return this;
  }

  override async rollInitiative(ids: string | string[]): Promise<this> {
    const combatantIds = [ids].flat();
    const rerollIds = combatantIds.filter((id) => this.combatants.get(id)?.initiative !== null);
    await runAndNotifyErrors(() => requestInitiative({ combat: this.id ?? "", ids: combatantIds, again: rerollIds }));
    return this;
  }

  /** Foundry calls this method without binding `this`. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return compareInitiative(
      { id: a.id ?? "", initiative: a.initiative },
      { id: b.id ?? "", initiative: b.initiative },
    );
  }

  /** Rolls initiative for combatants that join a started combat. Repeated requests roll once. */
  protected override _onCreateDescendantDocuments(...args: Combat.OnCreateDescendantDocumentsArgs): void {
    super._onCreateDescendantDocuments(...args);
    const [, collection, documents] = args;
    if (collection !== "combatants" || !this.started || !game.user.isActiveGM) return;
    const ids = documents.map(({ id }) => id ?? "");
    void runAndNotifyErrors(() => requestInitiative({ combat: this.id ?? "", ids, again: [] }));
  }
}
