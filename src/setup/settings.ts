import { loadDefaultTalents } from "../workflows/compendium/content.ts";
import { runAndNotifyErrors } from "../platform/notifications.ts";
import { refreshActorSheets } from "../applications/actor/actor-sheet.ts";
import { BOOLEAN_SETTINGS } from "../platform/settings.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { rerenderAllCards } from "../applications/chat/card-renderer.ts";
import { handleFormatChange } from "./hooks/format.ts";

function handleCorrectionsChange(): void {
  void runAndNotifyErrors(() => loadDefaultTalents(true).then(refreshActorSheets));
  Hooks.callAll("earthdawn1e.corrected");
}

function handleOptionChange(): void {
  rerenderAllCards();
  void ui.compendium?.render();
}

/** Registers every setting. Their types are in type-augmentations.ts. */
export function registerSettings(): void {
  for (const name of BOOLEAN_SETTINGS) {
    game.settings.register(SYSTEM_ID, name, {
      name: `ED.Setting.${name}.name`,
      hint: `ED.Setting.${name}.hint`,
      scope: "world",
      config: true,
      type: Boolean,
      default: false,
      onChange: handleOptionChange,
    });
  }

  const hidden = { scope: "world", config: false } as const;
  game.settings.register(SYSTEM_ID, "format", { ...hidden, type: Number, default: 0, onChange: handleFormatChange });
  game.settings.register(SYSTEM_ID, "migration", {
    ...hidden,
    type: Object as never,
    default: {},
    onChange: handleFormatChange,
  });
  game.settings.register(SYSTEM_ID, "migrationPage", { ...hidden, type: String, default: "" });
  game.settings.register(SYSTEM_ID, "circleAnswers", { ...hidden, type: Object, default: {} });
  game.settings.register(SYSTEM_ID, "corrections", {
    ...hidden,
    type: Object,
    default: {},
    onChange: handleCorrectionsChange,
  });
  game.settings.register(SYSTEM_ID, "fights", { ...hidden, type: Array, default: [] });
}
