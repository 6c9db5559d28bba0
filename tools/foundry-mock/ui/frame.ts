import { trackPointerDrag, createElement, createIconButton } from "./dom.ts";

export interface Frame {
  element: HTMLElement;
  title: HTMLElement;
  content: HTMLElement;
}

const SIDEBAR_CLEARANCE_PX = 340;
let maxZIndex = 100;

/** Moves `element`, and keeps it within the viewport, as `setPosition` does (foundryvtt/foundryvtt#8627). */
export function setPosition(element: HTMLElement, x: number, y: number): void {
  element.style.left = `${Math.max(0, Math.min(x, innerWidth - element.offsetWidth))}px`;
  element.style.top = `${Math.max(0, Math.min(y, innerHeight - element.offsetHeight))}px`;
}

/** A window with Foundry's structure: `.application`, `.window-header` and `.window-content`. */
export function createFrame(
  id: string,
  options: { tag: string; classes: string[]; window: { resizable?: boolean } },
  onClose: () => void,
): Frame {
  const title = createElement("h2.window-title");
  const content = createElement("section.window-content");
  const startDrag = (event: PointerEvent) => {
    const { offsetLeft, offsetTop } = element;
    trackPointerDrag(event, (dx, dy) => setPosition(element, offsetLeft + dx, offsetTop + dy));
  };
  const header = createElement(
    "div.window-header",
    { pointerdown: startDrag, dblclick: () => element.classList.toggle("minimized") },
    title,
    createIconButton("fa-xmark", "Close window", onClose, { "data-tooltip-text": false }),
  );
  const bringToFront = () => (element.style.zIndex = String(++maxZIndex));
  const element = createElement(
    [options.tag, "application", ...options.classes].join("."),
    { id, pointerdown: bringToFront },
    header,
    content,
  );
  element.classList.toggle("resizable", options.window.resizable === true);
  return { element, title, content };
}

/**
 * Shows a frame in front. It is centred vertically once, so content that grows later can leave the viewport.
 * Foundry also centres it horizontally; the mock opens sheets at the left and packs at the right, so that both show.
 */
export function showFrame({ element }: Frame, { width = 400, height }: { width?: number; height?: number }): void {
  element.style.zIndex = String(++maxZIndex);
  if (element.isConnected) return;
  const availableWidth = Math.max(0, innerWidth - SIDEBAR_CLEARANCE_PX - width);
  const isSheet = element.classList.contains("sheet");
  const offset = isSheet ? document.querySelectorAll(".application.sheet").length * 32 : 0;
  const left = isSheet
    ? Math.min(availableWidth, 64 + offset)
    : element.classList.contains("compendium")
      ? availableWidth - 8
      : availableWidth / 2;
  Object.assign(element.style, { width: `${width}px`, height: height ? `${height}px` : "" });
  document.body.append(element);
  setPosition(element, left, (innerHeight - element.offsetHeight) / 2);
}
