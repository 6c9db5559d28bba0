import type { Json } from "../shared/protocol.ts";
import { getDragEventData, makeDraggable } from "../ui/dom.ts";
import { ApplicationV2 } from "./application.ts";
import type { Document } from "./document.ts";
import type { Actor, Item } from "./documents/actor.ts";
import { DragDrop } from "./drag-drop.ts";
import { generation } from "./environment.ts";
import { fromUuid } from "./uuid.ts";

export const SORT_DENSITY = 100_000;

export class DocumentSheetV2<SheetDocument extends Document> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Json = { tag: "form", classes: ["sheet"] };

  get document(): SheetDocument {
    return this.options.document as SheetDocument;
  }
  override get title(): string {
    return this.document.name;
  }
  /** A document in a pack is never editable. */
  get isEditable(): boolean {
    return !this.document.pack && this.document.isOwner;
  }

  protected override _canRender(): void {
    if (!this.document.visible) throw new Error("You do not have permission to view this sheet.");
  }

  protected override async _onFirstRender(): Promise<void> {
    this.document.apps[this.id] = this;
    // Foundry would submit every named input. The mock does not implement that, so a sheet must not submit.
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      console.error("The mock cannot submit a document sheet.");
    });
  }

  /** A sheet that cannot be edited has every form control disabled, buttons too. */
  protected override async _onRender(): Promise<void> {
    if (this.isEditable) return;
    for (const control of this.element.querySelectorAll<HTMLInputElement>(
      ".window-content :is(input, select, textarea, button)",
    ))
      control.disabled = true;
  }

  protected override _onClose(): void {
    delete this.document.apps[this.id];
  }
}

/** Returns null unless the drag data's `type` matches the document of its `uuid`. */
async function getDroppedDocument(event: DragEvent): Promise<Document | null> {
  const { type, uuid } = getDragEventData(event);
  const droppedDocument = await fromUuid(String(uuid));
  return droppedDocument?.documentName === type ? droppedDocument : null;
}

class PlainItemSheet extends DocumentSheetV2<Item> {
  get item(): Item {
    return this.document;
  }
}

/** v14 binds drops on an item's sheet, and accepts only effects. v13 binds none. */
class DroppableItemSheet extends PlainItemSheet {
  protected override async _onRender(): Promise<void> {
    await super._onRender();
    bindDrops(this, (event) => this._onDrop(event));
  }

  protected async _onDrop(event: DragEvent): Promise<void> {
    const droppedDocument = await getDroppedDocument(event);
    if (droppedDocument) await this._onDropDocument(event, droppedDocument);
  }

  protected async _onDropDocument(_event: DragEvent, droppedDocument: Document): Promise<Document | null> {
    if (droppedDocument.documentName !== "ActiveEffect" || droppedDocument.parent === this.item) return null;
    return (await this.item.createEmbeddedDocuments("ActiveEffect", [droppedDocument.toObject()]))[0] ?? null;
  }
}

export const ItemSheetV2 = generation === 13 ? PlainItemSheet : DroppableItemSheet;

function bindDrops({ element, isEditable }: DocumentSheetV2<Document>, onDrop: (event: DragEvent) => unknown): void {
  new DragDrop({ permissions: { drop: () => isEditable }, callbacks: { drop: onDrop } }).bind(element);
}

export class ActorSheetV2 extends DocumentSheetV2<Actor> {
  get actor(): Actor {
    return this.document;
  }

  /** Dragging and dropping both need an editable sheet. */
  protected override async _onRender(): Promise<void> {
    await super._onRender();
    const { element, isEditable } = this;
    for (const row of isEditable ? element.querySelectorAll<HTMLElement>(".draggable") : []) {
      makeDraggable(row, () => this.actor.items.get(row.dataset.itemId ?? "")?.toDragData());
    }
    bindDrops(this, (event) => this._onDrop(event));
  }

  protected async _onDrop(event: DragEvent): Promise<void> {
    const droppedDocument = await getDroppedDocument(event);
    if (droppedDocument?.documentName === "Item") await this._onDropItem(event, droppedDocument as Item);
    if (droppedDocument?.documentName === "Actor") await this._onDropActor(event, droppedDocument);
    if (droppedDocument?.documentName === "Folder") await this._onDropFolder(event, droppedDocument);
  }

  /** Sorts `item` if this actor owns it, and otherwise creates a copy of it. */
  protected async _onDropItem(event: DragEvent, item: Item): Promise<Document | null> {
    if (item.parent !== this.actor)
      return (await this.actor.createEmbeddedDocuments("Item", [item.toObject()]))[0] ?? null;
    const target = this.actor.items.get(
      (event.target as HTMLElement).closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "",
    );
    if (!target || target === item) return item;
    const sortedItems = this.actor.items.contents.sort((a, b) => a.sort - b.sort);
    const targetIndex = sortedItems.indexOf(target);
    sortedItems.splice(targetIndex, 0, ...sortedItems.splice(sortedItems.indexOf(item), 1));
    await this.actor.updateEmbeddedDocuments(
      "Item",
      sortedItems.map(({ _id }, index) => ({ _id, sort: (index + 1) * SORT_DENSITY })),
    );
    return item;
  }

  protected async _onDropActor(_event: DragEvent, _actor: Document): Promise<null> {
    return null;
  }
  protected async _onDropFolder(_event: DragEvent, _folder: Document): Promise<null> {
    return null;
  }
}
