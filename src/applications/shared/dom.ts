import morphdom from "morphdom";

export type FormControlElement = HTMLInputElement | HTMLSelectElement;

/** Creates an HTML element. Strings in `children` become text nodes and are not parsed as HTML. */
export function createElement(
  tag: string,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Returns the `data-<name>` attribute of `element` or of its closest ancestor that has one, or "" if there is none. */
export function getDatasetValue(element: HTMLElement, name: string): string {
  const attribute = `data-${name}`;
  return element.closest(`[${attribute}]`)?.getAttribute(attribute) ?? "";
}

/** Whether `event` is the second or a later click of a multiple click. */
export const isRepeatClick = (event: MouseEvent): boolean => event.detail > 1;

export const hasModifierKey = (event: MouseEvent): boolean =>
  event.shiftKey || event.ctrlKey || event.metaKey || event.altKey;

function hasUncommittedInput(element: HTMLElement): boolean {
  const input = element as HTMLInputElement;
  return (
    element === element.ownerDocument.activeElement &&
    input.type?.startsWith("text") &&
    input.value !== input.defaultValue
  );
}

/** Returns the open ProseMirror editor in `container`, or null. */
export function findOpenEditor(container: Element): FormControlElement | null {
  const editor = container.querySelector<FormControlElement & { open: boolean }>("prose-mirror");
  return editor?.open ? editor : null;
}

/**
 * Morphs `element` into `updated` in place, preserving focus, scroll position, open `<details>` and a click in
 * progress. An element with `data-replace-key` is not morphed: it is replaced when that value changes, unless it contains an
 * open editor.
 */
export function patchElement(element: HTMLElement, updated: HTMLElement): void {
  const replacements: [HTMLElement, HTMLElement][] = [];
  morphdom(element, updated, {
    onBeforeElUpdated(oldElement, newElement) {
      if (oldElement.hasAttribute("data-replace-key") || newElement.hasAttribute("data-replace-key")) {
        if (
          oldElement.dataset.replaceKey !== newElement.dataset.replaceKey &&
          !(newElement.dataset.replaceKey && findOpenEditor(oldElement)) &&
          !(hasUncommittedInput(oldElement) && oldElement.dataset.field === newElement.dataset.field)
        )
          replacements.push([oldElement, newElement]);
        return false;
      }
      if (oldElement.tagName === "DETAILS") newElement.toggleAttribute("open", oldElement.hasAttribute("open"));
      return !hasUncommittedInput(oldElement);
    },
  });
  // Insert the original node, not a clone: Foundry's editor reads its content in its constructor.
  for (const [oldElement, newElement] of replacements) oldElement.replaceWith(newElement);
}

/** Returns the tab that ArrowLeft, ArrowRight, Home or End selects. */
function findTabForKey({ key, target }: KeyboardEvent): HTMLElement | undefined {
  const tabs = [
    ...((target as HTMLElement).closest("[role=tablist]")?.querySelectorAll<HTMLElement>("[role=tab]") ?? []),
  ];
  const currentIndex = tabs.indexOf(target as HTMLElement);
  const nextIndex = { ArrowLeft: currentIndex - 1, ArrowRight: (currentIndex + 1) % tabs.length, Home: 0, End: -1 }[
    key
  ];
  return currentIndex < 0 || nextIndex === undefined ? undefined : tabs.at(nextIndex);
}

/**
 * Blurs the button, link or checkbox that a pointer click has focused. Foundry ignores its keybindings while such a
 * control has focus, and Space would activate it again. Evidence: `hasFocus` in the typings'
 * helpers/interaction/keyboard-manager; foundryvtt/foundryvtt issue 7270.
 */
export function blurAfterPointerClick({ detail, target }: MouseEvent): void {
  // `detail` is 0 for a click by keyboard. A prompt keeps the focus, since it handles Enter and Escape.
  const control = detail > 0 && (target as HTMLElement).closest<HTMLElement>("button, a, summary, label");
  if (!control || control.closest(".ed-prompt")) return;
  const checkbox = control.querySelector<HTMLElement>("[type=checkbox]");
  // A label focuses its checkbox only after this event.
  if (checkbox) setTimeout(() => checkbox.blur());
  else control.blur();
}

/**
 * Adds keyboard support to `root`: Enter and Space activate links, arrow keys switch tabs, and focus shows tooltips.
 */
export function bindKeyboardHandlers(root: HTMLElement): void {
  root.addEventListener("click", blurAfterPointerClick, { capture: true });
  root.addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    // Foundry's keybindings would otherwise consume these keys on a link, or on a button outside a form.
    if (/^(Tab|Enter| )$/.test(event.key)) event.stopPropagation();
    const elementToClick =
      /^(Enter| )$/.test(event.key) && target.matches(".ed a[data-action]") ? target : findTabForKey(event);
    if (!elementToClick) return;
    event.preventDefault();
    event.stopPropagation();
    elementToClick.focus();
    elementToClick.click();
  });
  root.addEventListener("focusin", (event) => {
    const target = event.target as HTMLElement;
    if (target.matches(":is([data-tooltip-html], [data-tooltip-text]):focus-visible")) game.tooltip.activate(target);
  });
  // Foundry also renders tour steps in its tooltip, so deactivate the tooltip only if it belongs to `target`.
  root.addEventListener("focusout", ({ target }) => game.tooltip.element === target && game.tooltip.deactivate());
}
