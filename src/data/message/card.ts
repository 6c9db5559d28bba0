import type { DataModelConfig } from "@league-of-foundry-developers/foundry-vtt-types/configuration";
import type { Operation } from "../../core/operation-log.ts";
import type { Term } from "../../core/terms.ts";
import type { createFormatField } from "../format.ts";

/** A card's reference to an operation. The operation's status is read from the actor's operation log. */
export interface OperationRef extends Operation {
  actor: string;
  name: string;
  summary: Term[];
  /** Set if the card was posted before its commit completed: the request id that the operation record must have. */
  request?: string;
  /** Set to `attempt` if that attempt is undone and its record is about to be evicted. */
  undoneAttempt?: number;
}

/** An operation, committed or not, whose status a card reads from the log of `actor`. */
export interface LogRef {
  actor: string;
  id: string;
  since?: number;
}

type CardSchema = ReturnType<typeof createFormatField>;

/**
 * The base of every chat card. A message stores only data, from which each client renders the card for its own user.
 * A card whose data the workflows read declares its schema in an abstract subclass here, and completes it in the
 * applications layer.
 */
export abstract class CardModel<Schema extends CardSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  ChatMessage.Implementation
> {
  /** The operations that were committed with the card, oldest first. */
  abstract get operationRefs(): OperationRef[];

  /** The Handlebars template, as a path under `templates/` with no extension. */
  abstract get template(): string;

  /** Returns the template's context for the current user. The renderer adds `canUndo`. */
  abstract prepareView(): object | Promise<object>;

  /** Handles a click on `button`, whose `data-card-action` is `action`. The action "undo" calls `undo` instead. */
  abstract handleAction(action: string, button: HTMLElement, event: MouseEvent): unknown;

  /** Whether the current user gets an Undo button. */
  abstract canUndo(): boolean;

  /** Undoes the card and every operation that depends on it. Must be idempotent. */
  abstract undo(): Promise<void>;

  /** Returns the operations on which the whole card depends. It is inert once the status of all of them is lost. */
  getOwnLogRefs(): LogRef[] {
    return this.operationRefs;
  }

  /** Returns the operations on which only one row of the card depends. */
  getOtherLogRefs(): LogRef[] {
    return [];
  }

  /** Whether the card's message is left out of the current user's chat log. */
  isHidden(): boolean {
    return false;
  }

  /** Returns the operation ids, message ids and effect origins whose changes re-render the card. */
  getDependencyKeys(): (string | undefined)[] {
    return this.operationRefs.map(({ id }) => id);
  }
}

/** A card of any type. */
export type Card = CardModel<CardSchema>;

/** The `type` of a message that is a card. */
export type CardType = keyof DataModelConfig["ChatMessage"];

/** A card class that can be registered: one that leaves no member abstract. */
export type CardClass = new (...args: never) => Card;

/** A card's button handlers, keyed by `data-card-action`. */
export type CardActions<Model> = Partial<
  Record<string, (card: Model, button: HTMLElement, event: MouseEvent) => unknown>
>;

/** Returns the card model of `message`, or null if it is not one of the system's cards. */
export function getCard(message: ChatMessage.Implementation | null | undefined): Card | null {
  const system: unknown = message?.system;
  return system instanceof CardModel ? (system as Card) : null;
}

/** Returns the cards of type `model` in `messages`, in the same order. */
export function getCards<Model extends Card>(
  model: abstract new (...args: never) => Model,
  messages = game.messages.contents,
): Model[] {
  return messages.map(getCard).filter((card): card is Model => card instanceof model);
}

export const getCardId = (card: Card): string => card.parent.id ?? "";

/** Returns the scene of the token that acted or, if the card has none, the scene that the user is viewing. */
export const getCardScene = (card: Card): Scene.Implementation | null =>
  game.scenes.get(card.parent.speaker.scene ?? "") ?? canvas.scene;
