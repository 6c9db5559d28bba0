import type { Json } from "../../shared/protocol.ts";
import { promptForConfirmation } from "../../ui/dialogs.ts";
import type { Collection } from "../collection.ts";
import { Document } from "../document.ts";
import { CONFIG, type session, getViewedSceneId, getWorldCollection } from "../environment.ts";
import { Hooks } from "../hooks.ts";
import { assertSupportedOptions } from "../strict.ts";
import type { Actor } from "./actor.ts";
import {
  createBooleanField,
  createNullableStringField,
  createNumberField,
  createStringField,
} from "./common-fields.ts";
import type { Scene, TokenDocument } from "./scene.ts";

/** Returns the tracker's combat: the first that has no scene, or whose scene is the viewed one. */
export const getViewedCombat = <CombatDocument extends Combat>(): CombatDocument | undefined =>
  getWorldCollection<CombatDocument>("Combat").find(({ _source: { scene } }) => !scene || scene === getViewedSceneId());

export class Combatant extends Document {
  static override documentName = "Combatant";
  static override defineSchema = () => ({
    name: createStringField(),
    img: createNullableStringField(),
    tokenId: createNullableStringField(),
    sceneId: createNullableStringField(),
    actorId: createNullableStringField(),
    initiative: createNumberField(null),
    hidden: createBooleanField(),
    defeated: createBooleanField(),
  });

  declare img: string | null;
  declare tokenId: string;
  declare sceneId: string;
  declare actorId: string;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "";
    this.img ??= this.token?.texture.src ?? this.actor?.img ?? null;
  }

  get combat(): Document | null {
    return this.parent;
  }
  get token(): TokenDocument | null {
    return getWorldCollection<Scene>("Scene").get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
  get actor(): Actor | null {
    return this.token ? this.token.actor : (getWorldCollection<Actor>("Actor").get(this.actorId) ?? null);
  }
  get isDefeated(): boolean {
    return this.defeated || (this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) ?? false);
  }
  get isNPC(): boolean {
    return !this.actor || !this.hasPlayerOwner;
  }
  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }
  override getUserLevel(user: typeof session.user): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }
}

/**
 * Only the methods that the system inherits. It defines `startCombat`, `nextTurn`, `nextRound` and `rollInitiative`
 * itself.
 * Evidence: the typings, client/documents/combat, and client/hooks for `combatTurn` and `combatRound`.
 */
export class Combat extends Document {
  static override documentName = "Combat";
  static override embedded = ["Combatant"];
  static override defineSchema = () => ({
    scene: createNullableStringField(),
    round: createNumberField(),
    turn: createNumberField(null),
  });

  declare round: number;
  /** An index into `turns`. */
  declare turn: number | null;
  declare combatants: Collection<Combatant>;
  declare turns: Combatant[];
  declare rollInitiative: (ids: string[], options?: Json) => Promise<this>;

  override prepareDerivedData(): void {
    // oxlint-disable-next-line typescript/unbound-method -- Foundry calls it unbound.
    this.turns = this.combatants.contents.sort(this._sortCombatants);
  }

  protected _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a._id > b._id ? 1 : -1);
  }

  get started(): boolean {
    return this.round > 0;
  }
  get combatant(): Combatant | null {
    return this.turns[this.turn ?? -1] ?? null;
  }

  private async rewindTo(hook: string, data: { round: number; turn: number | null }, delta: number): Promise<this> {
    const options = { direction: -1, worldTime: { delta } };
    Hooks.callAll(hook, this, data, options);
    await this.update(data, options);
    return this;
  }

  /**
   * Goes to the last turn of the previous round, and rewinds world time. For round 0, `turn` is null and no time is
   * rewound.
   */
  async previousRound(): Promise<this> {
    if (!this.started) return this;
    const round = this.round - 1;
    const turn = round > 0 && this.turn !== null && this.turns.length > 0 ? this.turns.length - 1 : null;
    return this.rewindTo("combatRound", { round, turn }, round > 0 ? -CONFIG.time.roundTime : 0);
  }

  /** Does nothing in round 0 (foundryvtt/foundryvtt#12014). Defeated combatants are not skipped. */
  async previousTurn(): Promise<this> {
    if (!this.started) return this;
    if (this.turn === 0 || !this.turns.length) return this.previousRound();
    return this.rewindTo("combatTurn", { round: this.round, turn: (this.turn ?? this.turns.length) - 1 }, 0);
  }

  private listUnrolledCombatants(): Combatant[] {
    return this.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
  }

  rollAll(options?: Json): Promise<this> {
    const ids = this.listUnrolledCombatants().map(({ _id }) => _id);
    return this.rollInitiative(ids, options);
  }

  rollNPC(options?: Json): Promise<this> {
    const ids = this.listUnrolledCombatants().flatMap(({ _id, isNPC }) => (isNPC ? _id : []));
    return this.rollInitiative(ids, options);
  }

  /** Clears every initiative. With `updateTurn`, the same combatant keeps the turn (foundryvtt/foundryvtt#12312). */
  async resetAll(options: { updateTurn?: boolean } = {}): Promise<this | undefined> {
    assertSupportedOptions("resetAll", options, ["updateTurn"]);
    const currentCombatant = options.updateTurn === false ? null : this.combatant;
    for (const combatant of this.combatants) combatant.updateSource({ initiative: null });
    this.prepareData();
    const combatants = this.combatants.map(({ _id }) => ({ _id, initiative: null }));
    const changes = { combatants, ...(currentCombatant && { turn: this.turns.indexOf(currentCombatant) }) };
    return (await this.update(changes, { diff: false, turnEvents: false })) && this;
  }

  /** Deletes the combat if the user confirms. */
  async endCombat(): Promise<this> {
    if (await promptForConfirmation("End combat", "End this combat and empty the tracker?")) await this.delete();
    return this;
  }
}
