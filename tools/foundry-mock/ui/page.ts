import { generation, hasCanvas, query, session } from "../client/environment.ts";
import { Hooks } from "../client/hooks.ts";
import { i18n } from "../client/i18n.ts";
import { renderBoard } from "./board.ts";
import { renderChat } from "./chat.ts";
import { directories } from "./directories.ts";
import { createElement, createIconButton } from "./dom.ts";
import { renderHotbar } from "./hotbar.ts";
import { registerKeybindings } from "./keybindings.ts";
import { renderOverlays } from "./overlays.ts";
import { renderSettings } from "./settings.ts";
import { addSelectedToCombat, renderTracker } from "./combat-tracker.ts";
import { installCoreSheets } from "./core-sheets.ts";

interface SceneControlTool {
  title: string;
  icon: string;
  visible: boolean;
  onChange: (event: Event, active: boolean) => void;
}

function renderSceneControls(): HTMLElement {
  const tools: Record<string, SceneControlTool> = {};
  Hooks.callAll("getSceneControlButtons", { tokens: { name: "tokens", tools } });
  const buttons = Object.values(tools)
    .filter(({ visible }) => visible)
    .map((tool) => createIconButton(tool.icon, i18n.localize(tool.title), (event) => tool.onChange(event, true)));
  return createElement(
    "div",
    { id: "tools" },
    ...buttons,
    session.user.isGM && createIconButton("fa-shield-halved", "Add selected tokens to combat", addSelectedToCombat),
  );
}

function setTheme(isDark: boolean): void {
  document.body.className = isDark ? "theme-dark" : "theme-light";
}

function renderBanner(): HTMLElement {
  const createQueryLink = (key: string, value: string, label: string, isCurrent: boolean) =>
    createElement(
      "a",
      {
        href: `?${new URLSearchParams({ ...Object.fromEntries(query), [key]: value })}`,
        "aria-current": isCurrent && "page",
      },
      label,
    );
  const users = Object.entries({ gm: "GM", player1: "Player 1", player2: "Player 2" });
  const persistence = "persistent" in document.documentElement.dataset ? "saves to a world file" : "keeps nothing";
  return createElement(
    "header",
    { id: "banner" },
    createElement(
      "p",
      {},
      createElement("b", {}, "Preview."),
      ` This is a mock of Foundry VTT, and it ${persistence}.`,
    ),
    ...users.map(([login, label]) => createQueryLink("user", login, label, login === (query.get("user") ?? "gm"))),
    ...[13, 14].map((core) => createQueryLink("core", String(core), `v${core}`, core === generation)),
    createIconButton("fa-circle-half-stroke", "Light or dark", () =>
      setTheme(!document.body.classList.contains("theme-dark")),
    ),
  );
}

async function renderSidebar(): Promise<HTMLElement> {
  const tabs: [icon: string, label: string, panel: HTMLElement][] = [
    ["fa-comments", "Chat", await renderChat()],
    ["fa-map", "Scenes", directories.scenes.element],
    ["fa-user", "Actors", directories.actors.element],
    ["fa-suitcase", "Items", directories.items.element],
    ["fa-book-open", "Journal", directories.journal.element],
    ["fa-book-atlas", "Compendium", directories.compendium.element],
    ["fa-gears", "Settings", renderSettings()],
  ];
  const buttons = tabs.map(([icon, label], index) => createIconButton(icon, label, () => activateTab(index)));
  const activateTab = (activeIndex: number) => {
    for (const [index, [, , panel]] of tabs.entries()) {
      panel.hidden = index !== activeIndex;
      buttons[index]?.setAttribute("aria-pressed", String(index === activeIndex));
    }
  };
  activateTab(0);
  return createElement(
    "aside",
    { id: "sidebar" },
    createElement("nav", {}, ...buttons),
    renderTracker(),
    ...tabs.map(([, , panel]) => panel),
  );
}

export async function renderPage(): Promise<void> {
  setTheme(query.has("theme") ? query.get("theme") === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
  // The board and the tracker render at most once per animation frame, however many writes arrive.
  let frameRequestId = 0;
  Hooks.on("preview.worldChanged", () => {
    frameRequestId ||= requestAnimationFrame(() => {
      frameRequestId = 0;
      Hooks.callAll("preview.animationFrame");
    });
  });
  const mainElement = createElement("main", {}, renderSceneControls(), hasCanvas && renderBoard(), renderHotbar());
  document.body.replaceChildren(renderBanner(), mainElement, await renderSidebar(), ...renderOverlays());
  for (const { render } of Object.values(directories)) render();
  installCoreSheets();
  registerKeybindings();
}

export function showDisconnected(reason: string): void {
  document.body.replaceChildren(
    createElement("p", { id: "closed" }, reason || "The preview has stopped. Start it again, then reload."),
  );
}
