import type { TypeMetadata } from "../type-metadata.ts";
import type { AnyEditableCounter, RulesetId } from "./ruleset-config.ts";

export interface TokenBarConfig {
  /** The counter that editing the bar changes. */
  counter: AnyEditableCounter;
  /** Whether the bar shows its maximum minus `counter`, as health does with damage. */
  isInverted?: boolean;
}

export interface ActorTypeMetadata extends TypeMetadata {
  /** The registered ruleset that commits and undoes this type's operations. */
  ruleset: RulesetId;
  /** Whether players play this type. Its token is linked and friendly, and all players see a player's statistics. */
  isPlayerCharacter: boolean;
  /** The token bars, by the name of a `{ value, max }` field in the schema. */
  bars: Record<string, TokenBarConfig>;
}

/** The base of every actor type, in any ruleset. */
export abstract class ActorModel<Schema extends foundry.data.fields.DataSchema = Record<never, never>> extends foundry
  .abstract.TypeDataModel<Schema, Actor.Implementation> {
  declare static readonly metadata: ActorTypeMetadata;

  get metadata(): ActorTypeMetadata {
    return (this.constructor as typeof ActorModel).metadata;
  }

  /** Returns the prototype token data of a new actor. */
  getTokenDefaults(): object {
    const { OWNER, OWNER_HOVER } = CONST.TOKEN_DISPLAY_MODES;
    return this.metadata.isPlayerCharacter
      ? { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY, displayBars: OWNER }
      : { displayBars: OWNER_HOVER };
  }

  /** Returns the `@…` values of roll formulas, or null to use Foundry's default. */
  getRollData(): Record<string, unknown> | null {
    return null;
  }
}

/** Returns the model of an actor of any ruleset, or null for a type that a module adds. */
export function getAnyActorModel(actor: Actor.Implementation | null | undefined): ActorModel | null {
  const system: unknown = actor?.system;
  return system instanceof ActorModel ? (system as ActorModel) : null;
}
