import { assertSupportedOptions, StrictObject } from "./strict.ts";

interface DragDropConfig {
  permissions?: { drop: () => boolean };
  callbacks: { drop: (event: DragEvent) => unknown };
}

/** Supports only drops, on the whole element. A second controller on one element replaces the first. */
export class DragDrop extends StrictObject {
  readonly #config: DragDropConfig;

  constructor(config: DragDropConfig) {
    super();
    assertSupportedOptions("DragDrop", config, ["permissions", "callbacks"]);
    assertSupportedOptions("DragDrop's callbacks", config.callbacks, ["drop"]);
    this.#config = config;
  }

  bind(element: HTMLElement): this {
    const { permissions, callbacks } = this.#config;
    const canDrop = permissions?.drop() ?? true;
    element.ondragover = canDrop ? (event) => event.preventDefault() : null;
    element.ondrop = canDrop
      ? (event) => {
          event.preventDefault();
          callbacks.drop(event);
        }
      : null;
    return this;
  }
}
