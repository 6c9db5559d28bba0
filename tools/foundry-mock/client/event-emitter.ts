import { StrictObject } from "./strict.ts";

type Listener = (event: Event) => void;

/**
 * The listeners of an application's life-cycle events. Evidence: typings common/utils/event-emitter, and
 * `EmittedEvents` in client/applications/api/application; dnd5e module/applications/actor/bastion-attack-dialog.mjs.
 */
export class EventEmitter extends StrictObject {
  /** Foundry also emits "position", which the mock lacks. */
  static readonly emittedEvents = ["render", "close"];

  readonly #target = new EventTarget();

  addEventListener(type: string, listener: Listener, options?: { once?: boolean }): void {
    if (!EventEmitter.emittedEvents.includes(type)) throw new Error(`The mock emits no application event "${type}".`);
    this.#target.addEventListener(type, listener, options);
  }

  removeEventListener(type: string, listener: Listener): void {
    this.#target.removeEventListener(type, listener);
  }

  dispatchEvent(event: Event): boolean {
    return this.#target.dispatchEvent(event);
  }
}
