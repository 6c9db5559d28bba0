import { LINK_ENRICHER } from "../enrichers/link-enricher.ts";
import { handleHotbarDrop } from "../../applications/actor/hotbar.ts";
import { registerTour } from "../../applications/actor/tour.ts";
import { renderTrackerEffects } from "../../applications/shared/combat-tracker.ts";

export function registerIntegrationHooks(): void {
  CONFIG.TextEditor.enrichers.push(LINK_ENRICHER);
  Hooks.on("hotbarDrop", (_hotbar, dropData, slot) => handleHotbarDrop(dropData, slot));
  Hooks.once("ready", registerTour);
  Hooks.on("renderCombatTracker", (tracker, element) => renderTrackerEffects(tracker.viewed, element));
  Hooks.on("updateWorldTime", () => void ui.combat?.render());
}
