import type { Json } from "../shared/protocol.ts";

type Attributes = Record<string, string | boolean | ((event: never) => unknown)>;
type Child = Node | string | false | null | undefined;

/** Creates an element from a `selector` such as "tag.class.class". A function in `attributes` is an event listener. */
export function createElement(selector: string, attributes: Attributes = {}, ...children: Child[]): HTMLElement {
  const [tag = "div", ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value as EventListener);
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export const createIconButton = (
  icon: string,
  label: string,
  onClick: (event: MouseEvent) => unknown,
  attributes: Attributes = {},
) =>
  createElement(
    "button.icon",
    { type: "button", "aria-label": label, "data-tooltip-text": label, click: onClick, ...attributes },
    createElement(`i.${icon.replaceAll(" ", ".")}.fa-solid`),
  );

/** Foundry's drag payload: JSON under `text/plain`. */
export function makeDraggable(element: HTMLElement, getPayload: () => Json | undefined): HTMLElement {
  element.draggable = true;
  element.ondragstart = (event) => {
    event.stopPropagation();
    event.dataTransfer?.setData("text/plain", JSON.stringify(getPayload() ?? {}));
  };
  return element;
}

export function getDragEventData(event: DragEvent): Json {
  try {
    return { ...(JSON.parse(event.dataTransfer?.getData("text/plain") ?? "") as Json) };
  } catch {
    return {};
  }
}

/** Calls `onMove` with the pointer's offset from `startEvent`, until the pointer is released. */
export function trackPointerDrag(
  startEvent: PointerEvent,
  onMove: (dx: number, dy: number) => void,
  onRelease?: () => void,
): void {
  const abortController = new AbortController();
  const options = { signal: abortController.signal };
  addEventListener(
    "pointermove",
    (event) => onMove(event.clientX - startEvent.clientX, event.clientY - startEvent.clientY),
    options,
  );
  addEventListener(
    "pointerup",
    () => {
      abortController.abort();
      onRelease?.();
    },
    options,
  );
}
