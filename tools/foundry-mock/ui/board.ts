import type { Actor } from "../client/documents/actor.ts";
import {
  controlledTokens,
  GRID_SIZE,
  type Scene,
  type TokenDocument,
  getViewedScene,
} from "../client/documents/scene.ts";
import { getDocumentClass, session } from "../client/environment.ts";
import { Hooks } from "../client/hooks.ts";
import { fromCompendium } from "../client/packs.ts";
import { fromUuid } from "../client/uuid.ts";
import type { Json } from "../shared/protocol.ts";
import { getDragEventData, trackPointerDrag, createElement, createIconButton, makeDraggable } from "./dom.ts";
import { closeHud, openHud } from "./token-hud.ts";

/** The mock's canvas: click or drag a box to control tokens, click the crosshair to target, right-click for the HUD. */

const board = createElement("div", { id: "board" });
const tokenElements = new Map<TokenDocument, HTMLElement>();
const listTokens = () => getViewedScene()?.tokens.contents ?? [];

function createTokenElement(token: TokenDocument): HTMLElement {
  const { object } = token;
  const button = createElement("button.face", {
    type: "button",
    click: (event: MouseEvent) =>
      event.shiftKey && object.controlled ? object.release() : object.control({ releaseOthers: !event.shiftKey }),
    dblclick: () => token.actor?.visible && token.actor.sheet?.render(true),
    contextmenu(event: MouseEvent) {
      event.preventDefault();
      if (token.isOwner) openHud(token, tokenElement);
    },
  });
  const toggleTarget = (event: MouseEvent) =>
    object.setTarget(!session.user.targets.has(object), { releaseOthers: !event.shiftKey });
  const tokenElement = createElement(
    "div.token",
    {},
    button,
    createIconButton("fa-crosshairs", `Target ${token.name}`, toggleTarget),
  );
  return token.isOwner ? makeDraggable(tokenElement, () => token.toDragData()) : tokenElement;
}

function renderToken(token: TokenDocument): void {
  const tokenElement = tokenElements.get(token) ?? board.appendChild(createTokenElement(token));
  tokenElements.set(token, tokenElement);
  Object.assign(tokenElement.style, { left: `${token.x}px`, top: `${token.y}px` });
  tokenElement.dataset.name = token.name;
  tokenElement.hidden = token.hidden && !session.user.isGM;
  tokenElement.classList.toggle("hidden-token", token.hidden);
  tokenElement.classList.toggle("selected", token.object.controlled);
  tokenElement.classList.toggle("targeted", session.user.targets.has(token.object));

  const bar = token.isOwner ? token.getBarAttribute("bar1") : null;
  const visibleEffects = (token.actor?.allApplicableEffects() ?? []).filter((effect) => effect.isVisibleOnToken);
  const children = [
    createElement("img", { src: token.texture.src ?? "", alt: "", draggable: "false" }),
    createElement(
      "span.effects",
      {},
      ...visibleEffects.map(({ img, name }) => createElement("img", { src: img ?? "", alt: name })),
    ),
    createElement(
      "span.bar",
      {},
      bar?.max ? createElement("i", { style: `width: ${(100 * bar.value) / bar.max}%` }) : null,
    ),
    createElement("span.name", {}, token.name),
  ];
  const button = tokenElement.firstElementChild as HTMLElement;
  if (button.innerHTML !== children.map(({ outerHTML }) => outerHTML).join("")) button.replaceChildren(...children);
}

function renderTokens(): void {
  const scene = getViewedScene();
  board.style.cssText = scene?.background.src
    ? `flex: none; width: ${scene.width}px; height: ${scene.height}px; background: url("${scene.background.src}") 0 0 / 100% 100%`
    : "";
  for (const [token, tokenElement] of tokenElements) {
    if (scene?.tokens.has(token._id)) continue;
    tokenElement.remove();
    tokenElements.delete(token);
    session.user.targets.delete(token.object);
  }
  for (const token of listTokens()) renderToken(token);
}

function startBoxSelection(startEvent: PointerEvent): void {
  if (startEvent.target !== board) return;
  closeHud();
  const box = board.appendChild(createElement("div.selection"));
  const resizeBox = (dx: number, dy: number) =>
    Object.assign(box.style, {
      left: `${startEvent.offsetX + Math.min(0, dx)}px`,
      top: `${startEvent.offsetY + Math.min(0, dy)}px`,
      width: `${Math.abs(dx)}px`,
      height: `${Math.abs(dy)}px`,
    });
  resizeBox(0, 0);
  trackPointerDrag(startEvent, resizeBox, () => {
    const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = box;
    box.remove();
    controlledTokens.clear();
    for (const { object } of listTokens()) {
      const { x, y } = object.center;
      if (x > left && x < left + width && y > top && y < top + height) object.control({ releaseOthers: false });
    }
    renderTokens();
  });
}

/** Moves a dropped token, or creates a token for a dropped actor. */
async function handleDrop(event: DragEvent): Promise<void> {
  event.preventDefault();
  const scene = getViewedScene();
  if (!scene) return;
  const { left, top } = board.getBoundingClientRect();
  const snapToGrid = (offset: number) => Math.floor(offset / GRID_SIZE) * GRID_SIZE;
  const position = { x: snapToGrid(event.clientX - left), y: snapToGrid(event.clientY - top) };
  const droppedDocument = await fromUuid(String(getDragEventData(event).uuid));
  if (droppedDocument?.documentName === "Token") await droppedDocument.update(position);
  if (droppedDocument?.documentName !== "Actor" || !session.user.isGM) return;
  const actor = (
    droppedDocument.pack ? await getDocumentClass("Actor").create(fromCompendium(droppedDocument)) : droppedDocument
  ) as Actor;
  const data = {
    ...actor.prototypeToken,
    ...position,
    name: actor.prototypeToken.name || actor.name,
    actorId: actor.id,
    texture: { src: actor.img },
  };
  await scene.createEmbeddedDocuments("Token", [data]);
}

export function renderBoard(): HTMLElement {
  board.addEventListener("pointerdown", startBoxSelection);
  board.addEventListener("dragover", (event) => event.preventDefault());
  board.addEventListener("drop", (event) => void handleDrop(event));
  Hooks.on("updateScene", (scene: Scene, { active }: Json) => active && scene.view());
  Hooks.on("preview.tokenStateChanged", renderTokens);
  Hooks.on("preview.animationFrame", renderTokens);
  renderTokens();
  return board;
}
