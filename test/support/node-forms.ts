/** Drives sheets, windows and dialogs in a `NodeClient`'s DOM. */

/** Opens the sheet of `document`, on `tab` if given, and returns its element. */
export async function openSheet(world, { sheet }, tab) {
  if (tab) sheet.viewState.tab = tab;
  return (await world.waitFor(sheet.render({ force: true }))).element;
}

/** Replaces the text of `input` and commits it, as typing and pressing Enter does. */
export function typeText(input, text) {
  const { Event } = input.ownerDocument.defaultView;
  input.focus();
  input.value = text;
  for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
}

export const findButton = (root, label) =>
  [...root.querySelectorAll("button:not([hidden])")].find(
    (button) => (button.getAttribute("aria-label") ?? button.textContent.trim()) === label,
  );

export const getWarnings = (client) =>
  client.notifications.filter(({ type }) => type === "warn").map(({ message }) => message);
