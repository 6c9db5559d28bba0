import { createElement, createIconButton } from "./dom.ts";

/** Minimal mocks of Foundry's file picker and rich-text editor. */

export class FilePicker {
  readonly #options: { current: string; callback: (path: string) => void };

  constructor(options: { current: string; callback: (path: string) => void }) {
    this.#options = options;
  }

  browse(): void {
    const path = prompt("The preview has no file browser. Type the path of a picture:", this.#options.current);
    if (path) this.#options.callback(path);
  }
}

/** Shows its enriched content until toggled, and fires `change` on save. No source confirms that removal saves it. */
class ProseMirror extends HTMLElement {
  readonly #source = createElement(
    "textarea",
    { "aria-label": "HTML", change: (event: Event) => event.stopPropagation() },
    this.getAttribute("value") ?? "",
  ) as HTMLTextAreaElement;

  /**
   * No source confirms that the `value` attribute persists after construction, so it is removed and a clone is empty.
   */
  constructor() {
    super();
    this.removeAttribute("value");
  }

  get open(): boolean {
    return this.classList.contains("active");
  }
  get value(): string {
    return this.#source.value;
  }

  connectedCallback(): void {
    if (this.querySelector("button")) return;
    const content = createElement("div.editor-content", {}, ...this.childNodes);
    const toggleEditing = () => {
      const isEditing = this.classList.toggle("active");
      (isEditing ? content : this.#source).replaceWith(isEditing ? this.#source : content);
      if (isEditing) this.#source.focus();
      else this.dispatchEvent(new Event("change", { bubbles: true }));
    };
    this.append(content, createIconButton("fa-pen-to-square", "Edit or save", toggleEditing));
  }
}
customElements.define("prose-mirror", ProseMirror);
