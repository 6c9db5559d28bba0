import { session } from "../client/environment.ts";

/** Foundry's keybindings consume every key, unless `hasFocus` is true for the focused element. */

function hasFocus(element: HTMLElement): boolean {
  const { keyboardFocus } = element.dataset;
  if (keyboardFocus !== undefined) return keyboardFocus !== "false";
  return element.isContentEditable || element.matches("input, select, textarea, form button");
}

/**
 * In Foundry, Tab cycles through tokens and Space pauses the game. The mock consumes them only in the system's
 * elements.
 */
export function registerKeybindings(): void {
  addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    if (["Tab", " "].includes(event.key) && target.closest(`.${session.manifest.id}`) && !hasFocus(target))
      event.preventDefault();
  });
}
