import type { RenderOptions } from "../client/application.ts";
import { Roll } from "../client/dice.ts";
import type { Adventure } from "../client/documents/adventure.ts";
import type { JournalEntry } from "../client/documents/journal.ts";
import type { Macro } from "../client/documents/macro.ts";
import type { Scene } from "../client/documents/scene.ts";
import { enrichHTML } from "../client/enrich.ts";
import { session } from "../client/environment.ts";
import { coreSheets } from "../client/sheet-registry.ts";
import { DocumentSheetV2 } from "../client/sheets.ts";
import { fromUuid } from "../client/uuid.ts";
import type { Json } from "../shared/protocol.ts";
import { createElement } from "./dom.ts";

/** Read-only mocks of Foundry's built-in sheets, and the links that open them. */

type Parts = Promise<Record<string, HTMLElement>>;

const createHtmlBlock = (selector: string, innerHTML: string) =>
  Object.assign(createElement(selector, { tabindex: "0" }), { innerHTML });
const createButton = (label: string, onClick: () => unknown) =>
  createElement("button", { type: "button", click: onClick }, label);

class ReadOnlySheet<SheetDocument extends JournalEntry | Macro | Adventure> extends DocumentSheetV2<SheetDocument> {
  static override DEFAULT_OPTIONS: Json = { position: { width: 520 } };
  /** Skips the disabling of form controls, so that the buttons work in a locked pack too. */
  protected override async _onRender(): Promise<void> {}
}

class JournalEntrySheet extends ReadOnlySheet<JournalEntry> {
  static override DEFAULT_OPTIONS: Json = { classes: ["journal-sheet"], position: { width: 920, height: 760 } };
  #pageId: unknown;

  protected override async _renderHTML(_context: Json, { pageId = this.#pageId }: RenderOptions): Parts {
    this.#pageId = pageId;
    const pages = this.document.pages.contents.sort((a, b) => a.sort - b.sort);
    const page = pages.find(({ id }) => id === pageId) ?? pages[0];
    const html = await enrichHTML(page?.text.content ?? "", { relativeTo: page, secrets: this.document.isOwner });
    const links = pages.map(({ id, name }) => createButton(name, () => this.render({ pageId: id })));
    return {
      contents: createElement("nav.toc", { "aria-label": this.title }, ...links),
      page: createElement(
        "article.journal-entry-page",
        {},
        createElement("h1", {}, page?.name),
        createHtmlBlock("section.journal-page-content", html),
      ),
    };
  }
}

class MacroConfig extends ReadOnlySheet<Macro> {
  protected override async _renderHTML(): Parts {
    const executeButton = createButton("Execute Macro", () => this.document.execute());
    return { command: createElement("pre", { tabindex: "0" }, this.document.command), run: executeButton };
  }
}

class AdventureImporter extends ReadOnlySheet<Adventure> {
  protected override async _renderHTML(): Parts {
    const description = createHtmlBlock("section", await enrichHTML(this.document.description));
    const importButton = createButton("Import Adventure", () => this.document.import().then(() => this.close()));
    return { description, ...(session.user.isGM && { start: importButton }) };
  }
}

/** Handles a click on a directory entry or a content link. */
export async function openDocument(uuid: string): Promise<unknown> {
  const target = await fromUuid(uuid);
  if (target?.documentName === "Scene") return (target as Scene).activate();
  if (target?.documentName !== "JournalEntryPage") return target?.sheet?.render(true);
  return target.parent?.sheet?.render({ force: true, pageId: target.id });
}

const findClosestTarget = (event: Event, selector: string) =>
  (event.target as HTMLElement).closest<HTMLElement>(selector);

export function installCoreSheets(): void {
  Object.assign(coreSheets, { JournalEntry: JournalEntrySheet, Macro: MacroConfig, Adventure: AdventureImporter });
  document.addEventListener("click", (event) => {
    const { uuid, formula } = findClosestTarget(event, "a[data-link], a.inline-roll")?.dataset ?? {};
    if (uuid) void openDocument(uuid);
    if (formula) void new Roll(formula).toMessage();
  });
  document.addEventListener("dragstart", (event) => {
    const { type, uuid } = findClosestTarget(event, "a[data-link]")?.dataset ?? {};
    if (uuid) event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid }));
  });
}
