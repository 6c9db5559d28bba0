import { bindItemDrops, callCoreItemDrop } from "../../platform/compat.ts";
import { SYSTEM_ID, getTemplatePath } from "../../platform/system.ts";
import { type FormControlElement, getDatasetValue } from "../shared/dom.ts";
import { createActions, DOCUMENT_ACTIONS } from "../shared/actions.ts";
import { IncrementalSheetMixin, type PartViews } from "../shared/incremental-sheet-mixin.ts";
import { addArrayElement, saveFieldInput, getSourceValue } from "../shared/document-fields.ts";
import { getCorrectedItem } from "../../workflows/compendium/corrections.ts";
import { removeGrimoireSpell, addGrimoireSpell } from "../../workflows/magic/grimoires.ts";
import { runAndNotifyErrors } from "../../platform/notifications.ts";
import type * as ViewModule from "./views/item.ts";

/** Imported when the first item sheet is rendered. */
let viewModule: typeof ViewModule;

export class EarthdawnItemSheet extends IncrementalSheetMixin(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS: object = {
    classes: [SYSTEM_ID, "ed-sheet", "ed-item"],
    position: { width: 540, height: 620 },
    window: { resizable: true },
    actions: createActions<EarthdawnItemSheet>({
      ...DOCUMENT_ACTIONS,
      editCircle(sheet, target) {
        const index = Number(getDatasetValue(target, "circle"));
        sheet.editedCircleIndex = sheet.editedCircleIndex === index ? -1 : index;
        return sheet.render();
      },
      addCircle(sheet) {
        sheet.editedCircleIndex = (getSourceValue(sheet.document, "circles") as unknown[]).length;
        return addArrayElement(sheet.document, "circles");
      },
      removeSpell: ({ document }, target) => removeGrimoireSpell(document, getDatasetValue(target, "id")),
    }),
  };
  static override PARTS = { body: { template: getTemplatePath("item/sheet") } };

  protected readonly partialGroup = "item";
  /** Index of the Discipline's Circle that is being edited, or -1 for none. */
  editedCircleIndex = -1;

  override async render(...options: unknown[]): Promise<this> {
    viewModule ??= await import("./views/item.ts");
    await viewModule.loadReferenceIndexes();
    return super.render(...(options as []));
  }

  protected preparePartViews(): PartViews {
    const { document, isEditable } = this;
    return {
      body: viewModule.prepareItemView(
        isEditable ? document : getCorrectedItem(document),
        isEditable,
        this.editedCircleIndex,
      ),
    };
  }

  protected saveInput(input: FormControlElement): Promise<unknown> {
    return saveFieldInput(this.document, getDatasetValue(input, "field"), input);
  }

  protected override attachListeners(): void {
    super.attachListeners();
    bindItemDrops(this.element, (event) => void this._onDrop(event));
  }

  /**
   * Writes a dropped spell into a grimoire. Only v14 has this method and calls it. Evidence: the v14 typings,
   * sheets/item-sheet.
   */
  protected async _onDrop(event: DragEvent): Promise<unknown> {
    const { type, uuid = "" } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as Partial<
      Record<string, string>
    >;
    if (type !== "Item") return callCoreItemDrop(this, event);
    const item = this.document.type === "grimoire" && this.isEditable && (await fromUuid(uuid));
    return (
      item instanceof Item && runAndNotifyErrors(() => addGrimoireSpell(this.document, item as Item.Implementation))
    );
  }
}
