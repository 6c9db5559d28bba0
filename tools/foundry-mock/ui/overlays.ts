import DOMPurify from "dompurify";
import { assertSupportedOptions, createStrictProxy } from "../client/strict.ts";
import { createElement } from "./dom.ts";

const NOTIFICATION_DURATION_MS = 6000;
const TOOLTIP_SELECTOR = "[data-tooltip-html], [data-tooltip-text]";

const notificationList = createElement("div", { id: "notifications", role: "status" });
const tooltipElement = createElement("div", { id: "tooltip", role: "tooltip", hidden: true });

/** `message` is HTML, as in Foundry. A notification with `progress` stays until its `pct` reaches 1. */
const createNotifier =
  (kind: string) =>
  (message: string, options: { progress?: boolean; permanent?: boolean } = {}) => {
    assertSupportedOptions("a notification", options, ["console", "progress", "permanent"]);
    const text = Object.assign(createElement("span"), { innerHTML: DOMPurify.sanitize(message) });
    const bar = options.progress && (createElement("progress", { value: "0" }) as HTMLProgressElement);
    const element = notificationList.appendChild(createElement(`p.notification.${kind}`, {}, text, bar));
    const removeNotification = () => element.remove();
    if (!bar && !options.permanent) setTimeout(removeNotification, NOTIFICATION_DURATION_MS);
    const updateProgress = (changes: { message?: string; pct?: number }) => {
      assertSupportedOptions("a notification's update", changes, ["message", "pct"]);
      if (!bar) throw new Error("Only a progress notification can be updated.");
      if (changes.message) text.innerHTML = DOMPurify.sanitize(changes.message);
      const { pct = bar.value } = changes;
      if (!(pct >= 0 && pct <= 1)) throw new Error(`Progress runs from 0 to 1, not ${pct}.`);
      notification.pct = bar.value = pct;
      if (pct === 1) setTimeout(removeNotification, 500);
    };
    const notification = createStrictProxy("notification", {
      pct: 0,
      update: updateProgress,
      remove: removeNotification,
    });
    return notification;
  };

export const notifications = createStrictProxy("ui.notifications", {
  info: createNotifier("info"),
  success: createNotifier("success"),
  warn: createNotifier("warning"),
  error: createNotifier("error"),
});

export const tooltip = createStrictProxy("game.tooltip", {
  element: null as Element | null,
  activate(element: HTMLElement): void {
    tooltip.element = element;
    const { tooltipHtml, tooltipText = "" } = element.dataset;
    if (tooltipHtml) tooltipElement.innerHTML = DOMPurify.sanitize(tooltipHtml);
    else tooltipElement.textContent = tooltipText;
    tooltipElement.hidden = false;
    const { left, width, top, bottom } = element.getBoundingClientRect();
    tooltipElement.style.left = `${Math.max(4, Math.min(left + width / 2 - tooltipElement.offsetWidth / 2, innerWidth - tooltipElement.offsetWidth - 4))}px`;
    tooltipElement.style.top = `${bottom + tooltipElement.offsetHeight + 6 < innerHeight ? bottom + 6 : top - tooltipElement.offsetHeight - 6}px`;
  },
  deactivate(): void {
    tooltip.element = null;
    // Foundry renders a tour's step in its tooltip.
    document.querySelector("aside.tour")?.remove();
    tooltipElement.hidden = true;
  },
});

export function renderOverlays(): HTMLElement[] {
  let timer = 0;
  const hideTooltip = () => {
    clearTimeout(timer);
    if (!document.querySelector(".tour-overlay")) tooltip.deactivate();
  };
  document.addEventListener("pointerdown", hideTooltip);
  document.addEventListener("pointerover", (event) => {
    hideTooltip();
    const target = (event.target as HTMLElement).closest<HTMLElement>(TOOLTIP_SELECTOR);
    if (target) timer = window.setTimeout(() => target.isConnected && tooltip.activate(target), 400);
  });
  return [notificationList, tooltipElement];
}
