import { registerChatCommand } from "../applications/chat/commands.ts";
import { WeaveCard } from "./applications/card.ts";
import { loadWeaveApplications, BuilderSheet, CasterSheet, MobSheet } from "./applications/sheets.ts";
import * as publicRules from "./rules/index.ts";
import { WEAVE_PACK_NAME } from "./data/pack.ts";
import { WEAVE_ACTORS, WEAVE_ITEMS } from "./data/index.ts";
import { OneRoll } from "./dice/one-roll.ts";
import { getSetting } from "../platform/settings.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { registerActorTypes, registerItemTypes } from "../setup/document-types.ts";
import { registerRuleset } from "../operations/rulesets.ts";
import { WEAVE_RULESET } from "./workflows/ruleset.ts";
import { registerHotbarHandler } from "../applications/actor/hotbar.ts";

/**
 * Registers weave magic whatever the `weave` setting, so that existing documents always open. The setting only controls
 * whether its entry points are shown.
 */
export function registerWeave(api: object): void {
  // Macros depend on these keys, which docs/weave.md documents.
  Object.assign(api, { weave: { ...publicRules }, OneRoll });
  CONFIG.Dice.rolls.push(OneRoll);
  Object.assign(CONFIG.ChatMessage.dataModels, { weave: WeaveCard });
  registerRuleset("weave", WEAVE_RULESET);
  registerActorTypes(WEAVE_ACTORS, { caster: CasterSheet, mob: MobSheet });
  registerItemTypes(WEAVE_ITEMS, BuilderSheet);
  registerHotbarHandler(Object.keys(WEAVE_ITEMS), async (...args) =>
    (await import("./applications/hotbar.ts")).useWeaveItem(...args),
  );

  registerChatCommand("ore", {
    execute: async (text) => (await loadWeaveApplications()).handleOreCommand(text),
    isEnabled: () => getSetting("weave"),
  });

  Hooks.on("renderCompendiumDirectory", (_directory, element) => {
    if (!getSetting("weave")) element.querySelector(`[data-pack="${SYSTEM_ID}.${WEAVE_PACK_NAME}"]`)?.remove();
  });
}
