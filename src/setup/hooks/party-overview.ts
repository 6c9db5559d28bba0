import { registerRequestCardHooks } from "../../applications/chat/request-card.ts";
import { recordFight } from "../../workflows/party/fight-history.ts";
import { watchActorChanges } from "../../operations/actor-observer.ts";
import { onBecomeWriter, runOnLeaderPage } from "../../operations/writer-page.ts";
import { addDirectoryButton } from "./compendium.ts";
import { addGMTool } from "./scene-controls.ts";

function registerFightHistoryHooks(): void {
  const recordCombats = (combats: Iterable<Combat.Implementation>, ended?: boolean) => {
    for (const combat of combats) runOnLeaderPage(() => recordFight(combat, ended));
  };
  const recordAllCombats = () => recordCombats(game.combats);
  for (const hook of ["updateCombat", "createCombatant", "updateCombatant"] as const) Hooks.on(hook, recordAllCombats);
  onBecomeWriter(recordAllCombats);
  watchActorChanges(recordAllCombats);
  Hooks.on("deleteCombat", (combat) => recordCombats([combat], true));
}

const launchPartyOverview = async () =>
  (await import("../../applications/gm/party-overview-window.ts")).openPartyOverview();

export function registerPartyOverviewHooks(): void {
  addGMTool("desk", "desk", "fa-users", launchPartyOverview);
  // The token controls are unavailable without a scene, so the Actors directory also gets a button.
  Hooks.on("renderActorDirectory", (_app, html) => {
    if (game.user.isGM) addDirectoryButton(html, "desk", "fa-users", launchPartyOverview);
  });
  registerFightHistoryHooks();
  registerRequestCardHooks();
}
