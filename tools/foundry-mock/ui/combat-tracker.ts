import { type Combat, type Combatant, getViewedCombat } from "../client/documents/combat.ts";
import { controlledTokens } from "../client/documents/scene.ts";
import { CONFIG, getDocumentClass, session } from "../client/environment.ts";
import { Hooks } from "../client/hooks.ts";
import { createStrictProxy } from "../client/strict.ts";
import { createElement, createIconButton } from "./dom.ts";
import { notifications } from "./overlays.ts";

/** Each button's `data-action` is the Combat method that it calls, as in Draw Steel's templates/sidebar/tabs/combat. */
const COMBAT_CONTROLS = {
  rollAll: { label: "Roll all", icon: "fa-users" },
  rollNPC: { label: "Roll NPCs", icon: "fa-users-gear" },
  resetAll: { label: "Reset initiative", icon: "fa-arrow-rotate-left" },
  previousRound: { label: "Previous round", icon: "fa-backward-step" },
  previousTurn: { label: "Previous turn", icon: "fa-arrow-left" },
  nextTurn: { label: "Next turn", icon: "fa-arrow-right" },
  nextRound: { label: "Next round", icon: "fa-forward-step" },
  endCombat: { label: "End combat", icon: "fa-xmark" },
};

/** With the methods that the system's Combat class supplies. */
type SystemCombat = Combat & Record<"startCombat" | "nextTurn" | "nextRound", () => unknown>;

const tracker = createElement("section", { id: "tracker", "aria-label": "Combat tracker" });
const getCurrentCombat = getViewedCombat<SystemCombat>;

export async function addSelectedToCombat(): Promise<void> {
  if (!controlledTokens.size) return void notifications.warn("Select some tokens first.");
  const combat = getCurrentCombat() ?? ((await getDocumentClass("Combat").create({})) as SystemCombat);
  const tokens = [...controlledTokens]
    .map(({ document }) => document)
    .filter((token) => !combat.combatants.some(({ tokenId }) => tokenId === token.id));
  await combat.createEmbeddedDocuments(
    "Combatant",
    tokens.map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden })),
  );
}

/** Sets both `defeated` and the actor's status. Evidence: the typings, client/applications/sidebar/tabs/combat-tracker. */
async function toggleDefeatedStatus(combatant: Combatant): Promise<void> {
  const active = !combatant.isDefeated;
  await combatant.update({ defeated: active });
  await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active, overlay: true });
}

function renderCombatant(combat: SystemCombat, combatant: Combatant): HTMLElement {
  const { name, img, initiative, hidden, isDefeated } = combatant;
  const createToggleButton = (
    action: string,
    icon: string,
    label: string,
    isPressed: boolean,
    onClick: () => unknown,
  ) =>
    session.user.isGM &&
    createIconButton(icon, `${label} ${name}`, onClick, { "data-action": action, "aria-pressed": String(isPressed) });
  return createElement(
    `li.combatant${combatant === combat.combatant ? ".active" : ""}${isDefeated ? ".defeated" : ""}`,
    { "data-combatant-id": combatant._id },
    createElement("img", { src: img ?? "", alt: "" }),
    createElement("div.token-name", {}, createElement("strong.name", {}, name), createElement("div.token-effects")),
    createToggleButton("toggleHidden", "fa-eye-slash", "Hide", hidden, () => combatant.update({ hidden: !hidden })),
    createToggleButton("toggleDefeated", "fa-skull", "Defeat", isDefeated, () => toggleDefeatedStatus(combatant)),
    initiative === null && combatant.isOwner && !isDefeated
      ? createIconButton("fa-dice-d20", `Roll initiative for ${name}`, () => combat.rollInitiative([combatant._id]), {
          "data-action": "rollInitiative",
        })
      : createElement("b", {}, String(initiative ?? "")),
  );
}

let renderedHtml = "";
let isStale = false;

function refreshTracker(): void {
  const combat = getCurrentCombat();
  tracker.hidden = !combat;
  if (!combat) return;
  const { isGM } = session.user;
  const createActionButton = (action: "startCombat" | "nextTurn", label: string) =>
    createElement("button", { type: "button", "data-action": action, click: () => combat[action]() }, label);
  const renderControls = (...actions: (keyof typeof COMBAT_CONTROLS)[]) =>
    (isGM ? actions : []).map((action) => {
      const { icon, label } = COMBAT_CONTROLS[action];
      return createIconButton(icon, label, () => combat[action](), { "data-action": action });
    });
  const parts = [
    createElement(
      "header.combat-tracker-header",
      {},
      createElement(
        "div.encounter-controls",
        {},
        createElement("h2", {}, combat.started ? `Round ${combat.round}` : "Not started"),
        ...renderControls("rollAll", "rollNPC", "resetAll"),
      ),
    ),
    createElement(
      "ol",
      { tabindex: "0" },
      ...combat.turns.filter(({ visible }) => visible).map((combatant) => renderCombatant(combat, combatant)),
    ),
    createElement(
      "div.combat-controls",
      {},
      isGM && !combat.started && createActionButton("startCombat", "Begin combat"),
      !isGM && combat.started && combat.combatant?.isOwner && createActionButton("nextTurn", "End turn"),
      ...(combat.started ? renderControls("previousRound", "previousTurn", "nextTurn", "nextRound") : []),
      ...renderControls("endCombat"),
    ),
  ];
  const html = combat.id + parts.map(({ outerHTML }) => outerHTML).join("");
  if (html === renderedHtml && !isStale) return;
  [renderedHtml, isStale] = [html, false];
  tracker.replaceChildren(...parts);
  Hooks.callAll("renderCombatTracker", combatTracker, tracker, {}, {});
}

/** `ui.combat`. */
export const combatTracker = createStrictProxy("ui.combat", {
  element: tracker,
  get viewed() {
    return getCurrentCombat() ?? null;
  },
  _onToggleDefeatedStatus: toggleDefeatedStatus,
  render(): void {
    isStale = true;
    refreshTracker();
  },
});

export function renderTracker(): HTMLElement {
  Hooks.on("preview.animationFrame", refreshTracker);
  for (const action of ["create", "update", "delete"]) Hooks.on(`${action}ActiveEffect`, () => void (isStale = true));
  refreshTracker();
  return tracker;
}
