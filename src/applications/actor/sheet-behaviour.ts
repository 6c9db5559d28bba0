import { createActions } from "../shared/actions.ts";
import { EDIT_ACTIONS, VIEW_ACTIONS } from "./sheet-actions.ts";

/** What an open actor sheet does. Imported when the first one is rendered. */

export { addItem } from "../../workflows/inventory/items.ts";
export { handleSpellDrop } from "./magic-actions.ts";
export { saveActorInput, updateViewState } from "./sheet-actions.ts";

export const SHEET_ACTIONS = createActions(EDIT_ACTIONS, VIEW_ACTIONS);
