import type { TokenDocument } from "../client/documents/scene.ts";
import { CONFIG, session } from "../client/environment.ts";
import { Hooks } from "../client/hooks.ts";
import { i18n } from "../client/i18n.ts";
import { createElement, createIconButton } from "./dom.ts";

let hudElement: HTMLElement | null = null;

export const closeHud = (): void => hudElement?.remove();

/** A token's bars, statuses and, for the GM, its visibility. */
export function openHud(token: TokenDocument, tokenElement: HTMLElement): void {
  closeHud();
  // A value with a sign is a delta, unless it starts with "=".
  const barInputs = ["bar1", "bar2"].map((name) => {
    const bar = token.getBarAttribute(name);
    if (!bar) return null;
    const updateBar = ({ target }: Event) => {
      const { value } = target as HTMLInputElement;
      closeHud();
      return token.actor?.modifyTokenAttribute(
        bar.attribute,
        Number(value.replace(/^=/, "")),
        /^[+-]/.test(value),
        true,
      );
    };
    return createElement("input", {
      name,
      "aria-label": bar.attribute,
      value: String(bar.value),
      disabled: !bar.editable,
      change: updateBar,
    });
  });
  const statusButtons = CONFIG.statusEffects.map(({ id, name, img }) => {
    const label = i18n.localize(name);
    return createElement(
      "button",
      { type: "button", "data-tooltip-text": label, click: () => token.actor?.toggleStatusEffect(id) },
      createElement("img", { src: img, alt: label }),
    );
  });
  const visibilityButton =
    session.user.isGM &&
    createIconButton("fa-eye-slash", "Hide or show", () => token.update({ hidden: !token.hidden }));
  hudElement = tokenElement.appendChild(
    createElement("div", { id: "token-hud" }, ...barInputs, visibilityButton, ...statusButtons),
  );
  Hooks.callAll("renderTokenHUD", { object: token.object, document: token }, hudElement, {}, {});
}
