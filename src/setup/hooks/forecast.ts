import { t } from "../../core/i18n.ts";
import { runAndNotifyErrors } from "../../platform/notifications.ts";
import { createElement } from "../../applications/shared/dom.ts";
import { addGMTool } from "./scene-controls.ts";

const launchForecast = async (combat?: Combat.Implementation) =>
  (await import("../../applications/gm/forecast-window.ts")).openForecastWindow(combat);

export function registerForecastHooks(): void {
  addGMTool("forecast", "forecast", "fa-scale-balanced", launchForecast);
  Hooks.on("renderCombatTracker", ({ viewed }, element) => {
    element.querySelector(".ed-open-forecast")?.remove();
    if (!viewed || !game.user.isGM) return;
    const button = createElement("button", { type: "button", class: "ed-open-forecast" }, t("Forecast.run"));
    button.addEventListener("click", () => void runAndNotifyErrors(() => launchForecast(viewed)));
    element.querySelector(".combat-tracker-header")?.append(button);
  });
}
