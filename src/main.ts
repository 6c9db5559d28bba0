// A writer must answer this socket service even if its user has opened no card.
import "./workflows/checks/card-application.ts";
import { loadDefaultTalents } from "./workflows/compendium/content.ts";
import { registerWriterHooks } from "./setup/hooks/writer.ts";
import { redactTranslationKey } from "./workflows/redaction.ts";
import { api } from "./setup/api.ts";
import { rerenderAllCards } from "./applications/chat/card-renderer.ts";
import { disableLegacyTransferral } from "./platform/compat.ts";
import { ACTOR_MODELS } from "./data/actor/index.ts";
import { CARD_MODELS } from "./applications/chat/cards.ts";
import { STATUS_EFFECTS } from "./data/effects.ts";
import { ITEM_MODELS } from "./data/item/models.ts";
import { StepRoll } from "./dice/step-roll.ts";
import { EarthdawnActor } from "./setup/documents/actor.ts";
import { EarthdawnCombat, EarthdawnCombatant } from "./setup/documents/combat.ts";
import { EarthdawnEffect } from "./documents/effect.ts";
import { EarthdawnItem } from "./documents/item.ts";
import { EarthdawnMessage } from "./setup/documents/message.ts";
import { registerPartyOverviewHooks } from "./setup/hooks/party-overview.ts";
import { registerForecastHooks } from "./setup/hooks/forecast.ts";
import { registerFormat } from "./setup/hooks/format.ts";
import { registerIntegrationHooks } from "./setup/hooks/integrations.ts";
import { registerCompendiumHooks } from "./setup/hooks/compendium.ts";
import { registerGameplayHooks } from "./setup/hooks/gameplay.ts";
import { registerStatusHooks } from "./setup/hooks/statuses.ts";
import { registerStatisticsHooks } from "./setup/hooks/statistics.ts";
import { registerWeave } from "./weave/setup.ts";
import { setTranslator } from "./core/i18n.ts";
import { runAndNotifyErrors } from "./platform/notifications.ts";
import { ROUND_SECONDS } from "./rules/tables/combat.ts";
import { registerSettings } from "./setup/settings.ts";
import { CharacterSheet, CreatureSheet, refreshActorSheets } from "./applications/actor/actor-sheet.ts";
import { EarthdawnItemSheet } from "./applications/item/item-sheet.ts";
import { registerActorTypes, registerItemTypes } from "./setup/document-types.ts";
import { registerVisionModes } from "./setup/vision.ts";
import { registerRuleset } from "./operations/rulesets.ts";
import { EARTHDAWN_RULESET } from "./workflows/ruleset/earthdawn-ruleset.ts";
import { registerCardHooks } from "./setup/hooks/cards.ts";

function registerDocuments(): void {
  CONFIG.Actor.documentClass = EarthdawnActor;
  CONFIG.Item.documentClass = EarthdawnItem;
  CONFIG.ActiveEffect.documentClass = EarthdawnEffect;
  CONFIG.ChatMessage.documentClass = EarthdawnMessage;
  CONFIG.Combat.documentClass = EarthdawnCombat;
  CONFIG.Combatant.documentClass = EarthdawnCombatant;
  registerActorTypes(ACTOR_MODELS, { character: CharacterSheet, creature: CreatureSheet });
  registerItemTypes(ITEM_MODELS, EarthdawnItemSheet);
  Object.assign(CONFIG.ChatMessage.dataModels, CARD_MODELS);
}

Hooks.once("init", () => {
  setTranslator((key, data) => game.i18n.format(`ED.${redactTranslationKey(key)}`, data));
  Object.assign(game.system, { api });
  CONFIG.Dice.rolls.push(StepRoll);
  CONFIG.statusEffects = STATUS_EFFECTS;
  CONFIG.time.roundTime = ROUND_SECONDS;
  disableLegacyTransferral();
  registerDocuments();
  registerRuleset("earthdawn", EARTHDAWN_RULESET);
  registerSettings();
  registerVisionModes();
  registerWriterHooks();
  registerFormat();
  registerPartyOverviewHooks();
  registerGameplayHooks();
  registerStatusHooks();
  registerStatisticsHooks();
  registerCardHooks();
  registerForecastHooks();
  registerCompendiumHooks();
  registerIntegrationHooks();
  registerWeave(api);
});

Hooks.once("ready", () => {
  // Cards rendered before the default talents load lack the reactions that default to an attribute.
  void runAndNotifyErrors(() => loadDefaultTalents().then(rerenderAllCards).then(refreshActorSheets));
});
