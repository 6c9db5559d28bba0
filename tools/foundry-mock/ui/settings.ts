import { session } from "../client/environment.ts";
import { i18n } from "../client/i18n.ts";
import { settingDefinitions, settings } from "../client/settings.ts";
import { tours } from "../client/tours.ts";
import { createElement } from "./dom.ts";

/** The sidebar's settings and tours. */
export function renderSettings(): HTMLElement {
  const rows = [...settingDefinitions]
    .filter(([, { config }]) => config)
    .map(([key, { name = "", hint = "" }]) => {
      const [scope = "", setting = ""] = key.split(".");
      const saveSetting = ({ target }: Event) => settings.set(scope, setting, (target as HTMLInputElement).checked);
      const checkbox = createElement("input", {
        type: "checkbox",
        checked: settings.get(scope, setting) === true,
        disabled: !session.user.isGM,
        change: saveSetting,
      });
      return createElement(
        "div.setting",
        {},
        createElement("label", {}, checkbox, i18n.localize(name)),
        createElement("p", {}, i18n.localize(hint)),
      );
    });
  const visibleTours = tours.filter(({ config }) => config.display && (!config.restricted || session.user.isGM));
  const tourButtons = visibleTours.map((tour) =>
    createElement("button", { type: "button", click: () => tour.canStart && tour.start() }, `Tour: ${tour.title}`),
  );
  return createElement("div", {}, ...rows, ...tourButtons);
}
