import type { FormControlElement } from "./dom.ts";
import { createWindowActions, PatchedWindow } from "./patched-window.ts";

const PAGE_SIZE = 40;

/** Base class of the windows that render a long list one page at a time. */
export abstract class PagedListWindow extends PatchedWindow {
  static override DEFAULT_OPTIONS: object = {
    classes: ["ed-list-window"],
    position: { width: 680, height: 700 },
    window: { resizable: true },
    actions: createWindowActions<PagedListWindow>({ showMore: (app) => (app.visibleRowCount += 2 * PAGE_SIZE) }),
  };

  protected visibleRowCount = PAGE_SIZE;

  protected abstract handleInput(control: FormControlElement): unknown;

  protected resetPagination(): void {
    this.visibleRowCount = PAGE_SIZE;
    this.element.querySelector(".ed-list")?.scrollTo(0, 0);
  }

  protected override attachListeners(): void {
    super.attachListeners();
    this.element.addEventListener("input", ({ target }) =>
      this.runAndRender(() => this.handleInput(target as FormControlElement)),
    );
    this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
  }
}
