import { endExpiredEffects } from "../../workflows/time/effect-expiry.ts";
import { COMMIT_OPTION_KEY } from "../../operations/fencing.ts";
import { isWorldTimeStale } from "../../operations/rollback.ts";
import { onBecomeWriter, runOnLeaderPage } from "../../operations/writer-page.ts";
import { getOperationLog } from "../../operations/rulesets.ts";
import { getVisibleEffects } from "../../workflows/redaction.ts";
import { findAnyActor } from "../../operations/actors.ts";
import { resolveEarthdawnActor, getActorSnapshot } from "../../workflows/actors.ts";
import { createLocalSender } from "../../operations/writer.ts";
import { endSustainedEffects, resumeSustainedEffects } from "../../workflows/ruleset/sustained-effects.ts";
import { unmountCard, rerenderDependentCards } from "../../applications/chat/card-renderer.ts";
import { handleChatCommand } from "../../applications/chat/commands.ts";
import { getEffectSnapshot } from "../../data/effects.ts";
import { runAndNotifyErrors } from "../../platform/notifications.ts";
import { getEffectOrigin } from "../../rules/effect-snapshot.ts";
import { hasIncapacitatingStatus } from "../../rules/changes/effects.ts";
import { refreshActorSheets } from "../../applications/actor/actor-sheet.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { isRepeatClick } from "../../applications/shared/dom.ts";
import { formatEffectLabel } from "../../applications/shared/format.ts";
import { updateTokenSight } from "../../workflows/inventory/token-sight.ts";
import { getCard } from "../../data/message/card.ts";
import { preserveDeletedFirstRoll } from "../../workflows/checks/card-deletion.ts";
import { unequipReplacedArmor } from "../../workflows/inventory/items.ts";
import { addGMTool } from "./scene-controls.ts";

/**
 * The maximum number of cards re-rendered when an effect is created or deleted. A frequently cast spell can have
 * hundreds of cards.
 */
const MAX_RERENDERED_CARDS = 6;

/** Lists each timed effect with its remaining duration on the token HUD, because status icons have no room for text. */
function renderHudEffects(token: unknown, hud: HTMLElement): void {
  const actor = resolveEarthdawnActor(token);
  const timedEffects = actor ? getVisibleEffects(getActorSnapshot(actor)).filter((effect) => effect.timed) : [];
  hud.querySelector(".ed-hud")?.remove();
  if (!timedEffects.length) return;
  const list = Object.assign(document.createElement("ul"), { className: `${SYSTEM_ID} ed-hud` });
  for (const effect of timedEffects) {
    list.append(
      Object.assign(document.createElement("li"), {
        textContent: formatEffectLabel(effect),
      }),
    );
  }
  hud.append(list);
}

/** Stops the second click of a double click on the tracker's round buttons, which would skip a round. */
function preventRepeatedRoundClick(event: MouseEvent): void {
  if (isRepeatClick(event) && (event.target as Element).closest(".combat-controls [data-action$=Round]"))
    event.stopPropagation();
}

export function registerGameplayHooks(): void {
  Hooks.on("chatMessage", (_log, message) => handleChatCommand(message));
  addGMTool("legend", "award", "fa-crown", async () =>
    (await import("../../applications/dialogs/legend-dialogs.ts")).startLegendAward(),
  );
  addGMTool("newDay", "newDay", "fa-bed", async () =>
    (await import("../../applications/dialogs/combat-dialogs.ts")).openNewDayDialog(),
  );
  addGMTool("region", "region", "fa-hurricane", async () =>
    (await import("../../applications/dialogs/magic-dialogs.ts")).openAstralRegionDialog(),
  );
  Hooks.on("renderTokenHUD", (hud, element) => renderHudEffects(hud.object, element));
  // Listen on the tracker element, which v14 can move to another window. `addEventListener` ignores a duplicate
  // listener.
  Hooks.on("renderCombatTracker", (_tracker, element) =>
    element.addEventListener("click", preventRepeatedRoundClick, true),
  );

  Hooks.on("updateActor", (actor) => {
    const latestRecord = findAnyActor(actor.uuid) && getOperationLog(actor).records.at(-1);
    if (latestRecord) rerenderDependentCards(latestRecord.id);
  });
  for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, (effect: ActiveEffect.Implementation) =>
      rerenderDependentCards(getEffectOrigin(getEffectSnapshot(effect)) ?? "", MAX_RERENDERED_CARDS),
    );
  Hooks.on("updateChatMessage", (message) => rerenderDependentCards(message.id ?? ""));
  Hooks.on("deleteChatMessage", (message, _options, userId) => {
    unmountCard(message.id ?? "");
    if (userId === game.user.id) void runAndNotifyErrors(() => preserveDeletedFirstRoll(getCard(message)));
  });

  // Only a GM is guaranteed permission to update a token.
  const handleRaceChange = ({ type, parent }: Item.Implementation) => {
    if (type === "race" && parent) runOnLeaderPage(() => updateTokenSight(parent));
  };
  Hooks.on("createItem", handleRaceChange);
  Hooks.on("deleteItem", handleRaceChange);

  const handleItemWrite = (item: Item.Implementation, userId: string) => {
    if (userId === game.user.id) void runAndNotifyErrors(() => unequipReplacedArmor(item));
  };
  Hooks.on("createItem", (item, _options, userId) => handleItemWrite(item, userId));
  Hooks.on("updateItem", (item, changes, _options, userId) => {
    if (foundry.utils.getProperty(changes, "system.equipped")) handleItemWrite(item, userId);
  });

  const expireEffects = () =>
    void (isWorldTimeStale() || runAndNotifyErrors(() => endExpiredEffects(game.time.worldTime)));
  onBecomeWriter(expireEffects);
  onBecomeWriter(resumeSustainedEffects);
  Hooks.on("updateWorldTime", () => {
    expireEffects();
    refreshActorSheets();
  });
  Hooks.on("canvasReady", () => game.ready && expireEffects());
  Hooks.on("updateCombat", (_combat, changes) => {
    if ("round" in changes) refreshActorSheets();
  });
  Hooks.on("deleteCombat", refreshActorSheets);
  // Ends sustained effects when an actor is marked unconscious or dead manually, outside a commit.
  Hooks.on("createActiveEffect", (effect, options) => {
    const actor = resolveEarthdawnActor(effect.parent);
    if (actor && !(COMMIT_OPTION_KEY in options) && hasIncapacitatingStatus([getEffectSnapshot(effect)]))
      void runAndNotifyErrors(() => endSustainedEffects(actor, effect.id ?? "", createLocalSender()));
  });
}
