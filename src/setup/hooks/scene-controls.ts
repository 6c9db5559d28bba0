import { runAndNotifyErrors } from "../../platform/notifications.ts";

/** Adds a GM-only button, titled `ED.Title.<titleKey>`, to the token controls. */
export function addGMTool(name: string, titleKey: string, iconClass: string, onClick: () => Promise<unknown>): void {
  Hooks.on("getSceneControlButtons", (controls) => {
    const tools = controls.tokens?.tools;
    if (!tools) return;
    tools[name] = {
      name,
      title: `ED.Title.${titleKey}`,
      icon: `fa-solid ${iconClass}`,
      order: Object.keys(tools).length + 1,
      button: true,
      visible: game.user.isGM,
      onChange: () => void runAndNotifyErrors(() => onClick()),
    };
  });
}
