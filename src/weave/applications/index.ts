/** Entry point of weave magic's UI, imported on demand as one chunk. */
export { addWeaveItem } from "../workflows/advancement.ts";
export { handleOreCommand } from "./roll-dialogs.ts";
export { openFinalizeSpellDialog } from "./dialogs.ts";
export { prepareWeaveCardView } from "./card-view.ts";
export { prepareBuilderViews } from "./builder-views.ts";
export { WEAVE_CARD_ACTIONS, WEAVE_SHEET_ACTIONS } from "./actions.ts";
export { prepareWeaveActorViews } from "./actor-views.ts";
