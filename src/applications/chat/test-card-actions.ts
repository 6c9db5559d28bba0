import { applyCard, applyCardToTargets, applyCardToControlledActors } from "../../workflows/checks/card-application.ts";
import { getStageOperationId } from "../../workflows/checks/exchange.ts";
import { getOperationState } from "../../operations/operation-state.ts";
import {
  createDamageTests,
  createExtraAttackTests,
  createOpposeTests,
  createReactionTests,
  createReceiveTests,
  createResistTests,
} from "../../workflows/checks/follow-up-tests.ts";
import { applyDeferredIntents } from "../../workflows/checks/deferred-intents.ts";
import { rollPendingTests } from "../../workflows/checks/roll.ts";
import { undoOperations } from "../../operations/undo.ts";
import { startTest } from "../dialogs/roll-dialog.ts";
import type { CardActions } from "../../data/message/card.ts";
import type { TestCardModel } from "../../data/message/test-card.ts";
import { getDatasetValue } from "../shared/dom.ts";
import {
  createEffectTests,
  createRecastTests,
  createRepeatEffectTests,
  rollWarping,
} from "../../workflows/magic/spell-follow-ups.ts";

const isKarmaButton = (button: HTMLElement) => button.hasAttribute("data-karma");

export const TEST_CARD_ACTIONS: CardActions<TestCardModel> = {
  damage: (card, button, event) =>
    startTest(
      card.facts.spell ? createEffectTests(card) : createDamageTests(card, getDatasetValue(button, "ability")),
      event,
      isKarmaButton(button),
    ),
  react: (card, button, event) =>
    startTest(
      createReactionTests(card, getDatasetValue(button, "target"), getDatasetValue(button, "ability")),
      event,
      isKarmaButton(button),
    ),
  extraAttack: (card, button, event) =>
    startTest(createExtraAttackTests(card, getDatasetValue(button, "ability")), event, isKarmaButton(button)),
  resist: (card, button, event) =>
    startTest(
      createResistTests(card, getDatasetValue(button, "target"), getDatasetValue(button, "ability")),
      event,
      isKarmaButton(button),
    ),
  oppose: (card, _button, event) => startTest(createOpposeTests(card), event),
  receive: (card) => rollPendingTests(createReceiveTests(card)),
  repeatEffect: (card, button, event) => startTest(createRepeatEffectTests(card), event, isKarmaButton(button)),
  recast: (card, button, event) => startTest(createRecastTests(card), event, isKarmaButton(button)),
  apply: (card, button) => applyCard(card, getDatasetValue(button, "target")),
  applyAll: (card) => applyCardToTargets(card),
  applyToControlled: applyCardToControlledActors,
  amend: async (card) => (await import("../dialogs/combat-dialogs.ts")).openAmendTestDialog(card),
  rollWarping,
  applyDeferred: applyDeferredIntents,
  rollHorrorMark: async (card) => (await import("../dialogs/magic-dialogs.ts")).openHorrorMarkDialog(card),
  async unapply(card, button) {
    const applyOperation = getOperationState(getDatasetValue(button, "target"), {
      id: getStageOperationId(card, "apply"),
    });
    if (applyOperation?.status === "applied") await undoOperations([applyOperation]);
  },
};
