import type { CardActions } from "../../data/message/card.ts";
import { commitIntents } from "../../operations/commit.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { undoOperations } from "../../operations/undo.ts";
import { retargetWeaveCard, assignDiceSet } from "../workflows/roll.ts";
import { applyWeaveAction } from "../workflows/round.ts";
import { getWeaveStageOperation } from "../workflows/stages.ts";
import { getCasterSnapshot } from "../workflows/advancement.ts";
import { openFreeformDialog, openWeaveSpellDialog, startWeaveActionRoll } from "./roll-dialogs.ts";
import {
  openWeaveDamageDialog,
  openLearnSpellDialog,
  openHitLocationDialog,
  openResolveRoundDialog,
  openSpecialtyDialog,
  setWoundBoxes,
} from "./dialogs.ts";
import type { WeaveCardModel } from "../data/card.ts";
import { createLocalizedLabel } from "../../core/terms.ts";
import { getDatasetValue } from "../../applications/shared/dom.ts";
import { getBodyState } from "../rules/hit-locations.ts";
import type { HitLocation } from "../rules/constants.ts";
import { getMaxWeavePoints } from "./actor-views.ts";

/** Handlers for the buttons on weave magic's sheets and chat cards. */

/** Cycles a wound box from empty to shock, to killing, and back to empty. */
function cycleWoundBox(actor: AnyActor, location: HitLocation, boxState: string) {
  const { shock, killing } = getBodyState(getCasterSnapshot(actor))[location];
  const deltas = { empty: [1, 0], shock: [-1, 1], killing: [0, -1] }[boxState] ?? [];
  return setWoundBoxes(actor, location, { shock: shock + (deltas[0] ?? 0), killing: killing + (deltas[1] ?? 0) });
}

type SheetActionHandler = (actor: AnyActor, id: string, event: MouseEvent, button: HTMLElement) => unknown;

export const WEAVE_SHEET_ACTIONS: Partial<Record<string, SheetActionHandler>> = {
  action: startWeaveActionRoll,
  spell: openWeaveSpellDialog,
  freeform: openFreeformDialog,
  learn: openLearnSpellDialog,
  specialise: openSpecialtyDialog,
  takeDamage: openWeaveDamageDialog,
  editLocation: (actor, id) => openHitLocationDialog(actor, id as HitLocation),
  cycleWoundBox: (actor, id, _event, button) =>
    cycleWoundBox(actor, id as HitLocation, getDatasetValue(button, "box-state")),
  endEffect: (actor, id) =>
    commitIntents(actor, createLocalizedLabel("Title.effectsEnd"), [{ kind: "end", effects: [id] }]),
  restorePoints: (actor) =>
    commitIntents(actor, createLocalizedLabel("Weave.restore"), [
      { kind: "set", counter: "points", value: getMaxWeavePoints(actor) },
    ]),
};

const getDatasetNumber = (button: HTMLElement, name: string) => Number(getDatasetValue(button, name));

export const WEAVE_CARD_ACTIONS: CardActions<WeaveCardModel> = {
  retarget: retargetWeaveCard,
  resolveRound: openResolveRoundDialog,
  assignSet: (card, button) =>
    assignDiceSet(
      card,
      getDatasetNumber(button, "throw-index"),
      getDatasetNumber(button, "action-index"),
      getDatasetNumber(button, "height"),
    ),
  apply: (card, button) => applyWeaveAction(card, getDatasetNumber(button, "index"), getDatasetValue(button, "target")),
  unapply(card, button) {
    const operationState = getWeaveStageOperation(
      card,
      getDatasetNumber(button, "index"),
      getDatasetValue(button, "target"),
    );
    return operationState?.status === "applied" && undoOperations([operationState]);
  },
};
