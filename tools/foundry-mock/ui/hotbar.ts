import type { Macro } from "../client/documents/macro.ts";
import { getDocumentClass, session, getWorldCollection } from "../client/environment.ts";
import { Hooks } from "../client/hooks.ts";
import { fromCompendium } from "../client/packs.ts";
import { fromUuid } from "../client/uuid.ts";
import { getDragEventData, createElement } from "./dom.ts";

const SLOT_COUNT = 10;
const hotbar = createElement("aside", { id: "hotbar", "aria-label": "Hotbar" });

/**
 * Unless `hotbarDrop` returns false, assigns a dropped macro to `slot`. Any other document gets a macro that opens its
 * sheet.
 */
async function handleDrop(event: DragEvent, slot: number): Promise<void> {
  event.preventDefault();
  const data = getDragEventData(event);
  if (!Hooks.call("hotbarDrop", { element: hotbar }, data, slot)) return;
  const droppedDocument = await fromUuid(String(data.uuid));
  if (!droppedDocument) return;
  const command = `(await fromUuid("${droppedDocument.uuid}")).sheet.render(true);`;
  const macro =
    droppedDocument.documentName !== "Macro"
      ? await getDocumentClass("Macro").create({ name: `Display ${droppedDocument.name}`, type: "script", command })
      : droppedDocument.pack
        ? await getDocumentClass("Macro").create(fromCompendium(droppedDocument))
        : droppedDocument;
  await session.user.assignHotbarMacro(macro ?? null, slot);
}

function renderSlot(slot: number): HTMLElement {
  const macro = getWorldCollection<Macro>("Macro").get(session.user.hotbar[slot] ?? "");
  return createElement(
    "button.slot",
    {
      type: "button",
      "data-slot": String(slot),
      "aria-label": `Slot ${slot}: ${macro?.name ?? "empty"}`,
      "data-tooltip-text": macro?.name ?? false,
      // No source confirms that the scope contains the click event, so a macro's `event` is `window.event`.
      click: () => macro?.execute(),
      dragover: (event: DragEvent) => event.preventDefault(),
      drop: (event: DragEvent) => handleDrop(event, slot),
    },
    macro?.img
      ? createElement("img", { src: macro.img, alt: "" })
      : macro
        ? createElement("i.fa-solid.fa-code")
        : String(slot % SLOT_COUNT),
  );
}

export function renderHotbar(): HTMLElement {
  const renderSlots = () =>
    hotbar.replaceChildren(...Array.from({ length: SLOT_COUNT }, (_, index) => renderSlot(index + 1)));
  for (const hook of ["updateUser", "updateMacro", "deleteMacro"]) Hooks.on(hook, renderSlots);
  renderSlots();
  return hotbar;
}
