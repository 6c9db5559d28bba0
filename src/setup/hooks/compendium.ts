import { getCorrectedFields, getCorrections } from "../../workflows/compendium/corrections.ts";
import { t } from "../../core/i18n.ts";
import { runAndNotifyErrors } from "../../platform/notifications.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { createElement } from "../../applications/shared/dom.ts";

/** Adds a button, labeled `ED.Library.<name>`, to the system's button row at the top of a sidebar tab. */
export function addDirectoryButton(
  html: HTMLElement,
  name: string,
  iconClass: string,
  onClick: () => Promise<void>,
): void {
  if (html.querySelector(`.ed-open-${name}`)) return;
  const iconElement = createElement("i", { class: `fa-solid ${iconClass}`, "aria-hidden": "true" });
  const button = createElement(
    "button",
    { type: "button", class: `ed-open-${name}` },
    iconElement,
    " ",
    t(`Library.${name}`),
  );
  button.addEventListener("click", () => void runAndNotifyErrors(onClick));
  const buttonRow =
    html.querySelector(".ed-directory-buttons") ??
    createElement("div", { class: "header-actions action-buttons flexrow ed-directory-buttons" });
  buttonRow.append(button);
  html.querySelector("header")?.prepend(buttonRow);
}

function addCompendiumButtons(_app: unknown, html: HTMLElement): void {
  addDirectoryButton(html, "browser", "fa-book-open", async () =>
    (await import("../../applications/dialogs/compendium-browser.ts")).openCompendiumBrowser(),
  );
  if (game.user.isGM)
    addDirectoryButton(html, "paste", "fa-paste", async () =>
      (await import("../../applications/gm/import-window.ts")).openImportWindow(),
    );
}

function isImportedFromSystemPack({ _stats, parent, pack }: Item.Implementation | Actor.Implementation): boolean {
  return (
    !parent && !pack && !_stats.duplicateSource && !!_stats.compendiumSource?.startsWith(`Compendium.${SYSTEM_ID}.`)
  );
}

/** Applies the world's correction to an item that is imported from a system pack, as a drop on a sheet does. */
function applyItemCorrection(item: Item.Implementation): void {
  const system = isImportedFromSystemPack(item) && getCorrectedFields(item);
  if (system) item.updateSource({ system });
}

/**
 * Applies the world's corrections to the talents, spells, Disciplines and grimoires of an imported pregenerated
 * character.
 */
function applyActorCorrections(actor: Actor.Implementation, _options: unknown, userId: string): void {
  if (userId !== game.user.id || !isImportedFromSystemPack(actor) || !Object.keys(getCorrections()).length) return;
  const itemUuids = actor.items
    .filter(({ type }) => /talent|spell|discipline|grimoire/.test(type))
    .map(({ uuid }) => uuid);
  if (itemUuids.length)
    void runAndNotifyErrors(async () =>
      (await import("../../workflows/compendium/item-refresh.ts")).refreshItems([actor], itemUuids),
    );
}

export function registerCompendiumHooks(): void {
  for (const directoryName of ["Actor", "Item", "Compendium"] as const)
    Hooks.on(`render${directoryName}Directory`, addCompendiumButtons);
  Hooks.on("preCreateItem", applyItemCorrection);
  Hooks.on("createActor", applyActorCorrections);
  // Babele's default mappings use the field paths of other systems.
  const textMapping = { description: "system.description", summary: "system.summary", note: "system.note" };
  Hooks.once("babele.init", (babele) => babele.registerMapping({ Item: textMapping, Actor: textMapping }));
}
