import { ApplicationV2 } from "../client/application.ts";
import type { Document } from "../client/document.ts";
import type { Item } from "../client/documents/actor.ts";
import { getDocumentClass, session, getWorldCollection } from "../client/environment.ts";
import { Hooks } from "../client/hooks.ts";
import { type Pack, packs } from "../client/packs.ts";
import { createStrictProxy } from "../client/strict.ts";
import type { Json, StoredDocument, Write } from "../shared/protocol.ts";
import { createElement, makeDraggable } from "./dom.ts";
import { openDocument } from "./core-sheets.ts";

/** The sidebar's directories of world documents and of packs. */

function renderEntry(type: string, { _id, name, img, uuid }: Json): HTMLElement {
  const image =
    typeof img === "string" && createElement("img", { src: img, alt: "", loading: "lazy", draggable: "false" });
  const button = createElement(
    "button.entry-name",
    { type: "button", click: () => openDocument(String(uuid)) },
    image,
    String(name),
  );
  return makeDraggable(createElement("li.directory-item.entry", { "data-entry-id": String(_id) }, button), () => ({
    type,
    uuid,
  }));
}

const renderFolderHeading = ({ name, uuid }: Document) =>
  makeDraggable(createElement("li.folder", {}, name), () => ({ type: "Folder", uuid }));

/** Renders the entries that have no folder, then each non-empty folder. */
function renderEntryList(type: string, entries: Json[], folders: Document[]): HTMLElement[] {
  const renderFolderEntries = (id: string | null) =>
    entries
      .filter(({ folder }) => (folders.find(({ _id }) => _id === folder)?.id ?? null) === id)
      .map((entry) => renderEntry(type, entry));
  const folderGroups = folders
    .sort((a, b) => a.name.localeCompare(b.name))
    .map((folder) => [renderFolderHeading(folder), ...renderFolderEntries(folder.id)]);
  return [...renderFolderEntries(null), ...folderGroups.filter(({ length }) => length > 1).flat()];
}

/** A tab with Foundry's markup. A full render replaces its header, list and footer, and each render calls the hook. */
function createDirectory(hook: string, renderActions: () => HTMLElement[], renderRows: () => HTMLElement[]) {
  const element = createElement("div.directory-tab");
  const renderDirectory = () => {
    const buttons = renderActions();
    element.replaceChildren(
      createElement(
        "header.directory-header",
        {},
        buttons.length > 0 && createElement("div.header-actions.action-buttons", {}, ...buttons),
      ),
      createElement("ul.directory.directory-list", {}, ...renderRows()),
      createElement("footer.directory-footer.action-buttons"),
    );
    Hooks.callAll(hook, app, element, {}, { parts: ["header", "directory", "footer"] });
  };
  const app = createStrictProxy(hook, { element, render: renderDirectory });
  return app;
}

function renderCreateButtons(name: string): HTMLElement[] {
  if (!session.manifest.documentTypes[name] || !session.user.isGM) return [];
  const openCreateDialog = () => (getDocumentClass(name) as typeof Item).createDialog({ folder: null }, {}, {});
  return [createElement("button.create-entry", { type: "button", click: openCreateDialog }, `Create ${name}`)];
}

function createWorldDirectory(name: string, hook = `render${name}Directory`) {
  const renderRows = () =>
    renderEntryList(
      name,
      getWorldCollection(name)
        .filter(({ visible }) => visible)
        .map(({ _source, uuid }) => ({ ..._source, uuid })),
      getWorldCollection("Folder").filter(({ type }) => type === name),
    );
  const app = createDirectory(hook, () => renderCreateButtons(name), renderRows);
  const displayedFields = ["name", "img", "ownership", "folder"];
  Hooks.on("preview.worldChanged", ({ name: writtenName, action, parent, data }: Write) => {
    const affectsList = action !== "update" || data.some((changes) => displayedFields.some((key) => key in changes));
    if (affectsList && !parent && [name, "Folder"].includes(writtenName)) app.render();
  });
  return app;
}

const renderPackRow = (pack: Pack) =>
  createElement(
    "li.directory-item.entry.compendium",
    { "data-pack": pack.collection },
    createElement(
      "button",
      { type: "button", click: () => pack.render(true) },
      createElement("i.fa-solid.fa-book", { "aria-hidden": "true" }),
      pack.title,
    ),
  );

/** The sidebar's tabs, keyed as in `ui`. */
export const directories = {
  scenes: createWorldDirectory("Scene"),
  actors: createWorldDirectory("Actor"),
  items: createWorldDirectory("Item"),
  journal: createWorldDirectory("JournalEntry", "renderJournalDirectory"),
  compendium: createDirectory(
    "renderCompendiumDirectory",
    () => [],
    () => packs.filter(({ visible }) => visible).map(renderPackRow),
  ),
};

Hooks.on("preview.worldChanged", ({ name }: Write) => name === "Compendium" && directories.compendium.render());

class PackWindow extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Json = { classes: ["compendium"], position: { width: 300, height: 620 } };
  readonly #pack: Pack;

  constructor(pack: Pack) {
    super();
    this.#pack = pack;
  }

  override get title(): string {
    return this.#pack.metadata.label;
  }

  protected override async _renderHTML(): Promise<Record<string, HTMLElement>> {
    const { index, folders, documentName } = this.#pack;
    const compareNames = (a: StoredDocument, b: StoredDocument) => String(a.name).localeCompare(String(b.name));
    const list = createElement("ul.directory");
    const renderMatches = (search: string) => {
      const matches = index
        .filter(({ name }) => String(name).toLowerCase().includes(search.toLowerCase()))
        .sort(compareNames);
      list.replaceChildren(...renderEntryList(documentName, matches, folders.contents));
    };
    renderMatches("");
    const search = createElement("input", {
      type: "search",
      placeholder: "Search",
      "aria-label": "Search",
      input: ({ target }: Event) => renderMatches((target as HTMLInputElement).value),
    });
    return { search, list };
  }
}

const packWindows = new Map<Pack, PackWindow>();
Hooks.on("preview.openPack", (pack: Pack) => {
  if (!packWindows.has(pack)) packWindows.set(pack, new PackWindow(pack));
  return packWindows.get(pack)?.render(true);
});
