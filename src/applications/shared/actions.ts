import { runAndNotifyErrors } from "../../platform/notifications.ts";
import { getDatasetValue, isRepeatClick } from "./dom.ts";
import { addArrayElement, type EditableDocument, removeArrayElement } from "./document-fields.ts";

/** Helpers for ApplicationV2 actions, and the actions common to all document sheets. */

export type ActionHandler<Application> = (sheet: Application, target: HTMLElement, event: MouseEvent) => unknown;

/** Whether `event` is a later click of a double click, on a button without `data-repeatable`. */
export const isIgnoredClick = (event: MouseEvent, target: HTMLElement): boolean =>
  isRepeatClick(event) && !target.hasAttribute("data-repeatable");

/**
 * Converts handlers to ApplicationV2 actions. `editActions` require an editable sheet and ignore the second click of a
 * double click, unless the button has `data-repeatable`. `viewActions` are available to every user who can view the sheet.
 */
export function createActions<Application extends { isEditable: boolean }>(
  editActions: Record<string, ActionHandler<Application>>,
  viewActions: Record<string, ActionHandler<Application>> = {},
) {
  const wrapHandler = (handler: ActionHandler<Application>, requiresEditable: boolean) =>
    function (this: Application, event: MouseEvent, target: HTMLElement): void {
      if (requiresEditable && (!this.isEditable || isIgnoredClick(event, target))) return;
      void runAndNotifyErrors(() => handler(this, target, event));
    };
  return Object.fromEntries(
    Object.entries({ ...editActions, ...viewActions }).map(([name, handler]) => [
      name,
      wrapHandler(handler, name in editActions),
    ]),
  );
}

export interface DocumentSheetLike {
  document: EditableDocument;
  runEdit(control: HTMLElement, edit: () => unknown): Promise<void>;
}

/**
 * Removes the row of `button` from the DOM and renumbers the later rows, so that what is typed in them while the
 * removal is being saved goes to the right elements of the array at `path`.
 */
function removeRowElement(button: HTMLElement, path: string, removedIndex: number): void {
  const row = button.closest(".ed-array-row, .ed-slot");
  const renumber = (index: string) => String(Number(index) - Number(Number(index) > removedIndex));
  const indexPattern = new RegExp(`(?<=^${path}\\.)\\d+`);
  for (const { dataset } of row?.parentElement?.querySelectorAll<HTMLElement>("[data-field], [data-row]") ?? []) {
    if (dataset.row && dataset.arrayPath === path) dataset.row = renumber(dataset.row);
    for (const key of ["field", "arrayPath"]) dataset[key] &&= dataset[key].replace(indexPattern, renumber);
  }
  if (button.matches(":focus")) row?.nextElementSibling?.querySelector<HTMLElement>(":scope > button")?.focus();
  row?.remove();
}

export const DOCUMENT_ACTIONS: Record<string, ActionHandler<DocumentSheetLike>> = {
  addRow: ({ document }, target) => addArrayElement(document, getDatasetValue(target, "array-path")),
  removeRow(sheet, target) {
    const [path, row] = [getDatasetValue(target, "array-path"), getDatasetValue(target, "row")];
    const removal = sheet.runEdit(target, () => removeArrayElement(sheet.document, path, row));
    if (!target.matches(".ed-chip")) removeRowElement(target, path, Number(row));
    return removal;
  },
  pickImage({ document }) {
    const saveImage = (img: string) => void runAndNotifyErrors(() => (document as Item.Implementation).update({ img }));
    return new foundry.applications.apps.FilePicker.implementation({
      type: "image",
      current: document.img ?? "",
      callback: saveImage,
    }).browse();
  },
};
