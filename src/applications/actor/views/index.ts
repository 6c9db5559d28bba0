/** The view models of the character and creature sheets. Imported when the first such sheet is rendered. */
export { loadTabModule, prepareCharacterViews } from "./character.ts";
export { prepareCreatureViews } from "./creature.ts";
export { prepareViewsWithFallback } from "./invalid-items.ts";
