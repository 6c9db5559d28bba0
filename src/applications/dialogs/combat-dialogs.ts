import { amendCard } from "../../workflows/checks/amendment.ts";
import { applyDamage } from "../../workflows/combat/damage.ts";
import { commitAndPostChange } from "../../workflows/chat/change-cards.ts";
import { startNewDay } from "../../workflows/time/new-day.ts";
import { getCardTargets, getFirstRollData } from "../../workflows/checks/exchange.ts";
import { rollPendingTest } from "../../workflows/checks/roll.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { getActorSnapshot, findActor, getPartyActors } from "../../workflows/actors.ts";
import { requireGM } from "../../operations/permissions.ts";
import { type TestCardModel, findTestCard } from "../../data/message/test-card.ts";
import { getCardId, getCardScene } from "../../data/message/card.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel } from "../../core/terms.ts";
import { localizeLabel, t } from "../../core/i18n.ts";
import { DURATION_UNITS } from "../../rules/automation/rule-fields.ts";
import { getDispelDifficulty, planDispelTest, parseCustomEffect } from "../../rules/combat/effects.ts";
import { ARMOR_TYPES, STATS, TEST_TAGS } from "../../rules/constants.ts";
import {
  createCheckbox,
  createSelectOptions,
  createNumberInput,
  createSelect,
  createTextInput,
} from "../shared/form-controls.ts";
import { getSelectedCharactersOrParty } from "./legend-dialogs.ts";
import { createActorChecklist } from "./actor-checklist.ts";
import { createTargetChecklist } from "./target-checklist.ts";
import { getManualDifficulty } from "../../rules/checks/retargeting.ts";
import type { TestData } from "../../rules/checks/test-data.ts";
import { openPrompt } from "./prompt.ts";

export function openDamageDialog(actor: AnyActor): Promise<void> {
  return openPrompt({
    title: t("Sheet.takeDamage"),
    controls: [
      createNumberInput("amount", "Word.amount", { autofocus: true }),
      createSelect("armor", "Word.armor", createSelectOptions("Armor", ARMOR_TYPES, "physical")),
      createCheckbox("stun", "Sheet.stunOnly"),
    ],
    buttons: [{ label: t("Card.apply") }],
    submit: ({ amount, armor, stun }) => applyDamage(actor, { amount, armor, stun: stun !== undefined }),
  });
}

export function openNewEffectDialog(actor: AnyActor): Promise<void> {
  return openPrompt({
    title: t("Sheet.newEffect"),
    controls: [
      createTextInput("name", "Word.name", { autofocus: true }),
      createSelect("stat", "Word.stat", createSelectOptions("Stat", STATS, "step")),
      createNumberInput("value", "Word.amount", { placeholder: "0" }),
      createSelect("tag", "Word.tests", createSelectOptions("Tag", TEST_TAGS, null, "Effect.allTests")),
      createNumberInput("rank", "Effect.rank"),
      createNumberInput("length", "Word.duration", { placeholder: t("Effect.noLimit") }),
      createSelect("unit", "Field.unit", createSelectOptions("Unit", DURATION_UNITS, "rounds")),
    ],
    buttons: [{ label: t("Sheet.add") }],
    submit: (values) =>
      commitAndPostChange(actor, createLocalizedLabel("Sheet.newEffect"), [
        parseCustomEffect(values, foundry.utils.randomID()),
      ]),
  });
}

export function openDispelDialog(actor: AnyActor, effectId: string): Promise<void> {
  const effect = getActorSnapshot(actor).effects.find((candidate) => candidate.id === effectId);
  if (!effect?.timed) throw new ActionError("missing.effect", { id: effectId });
  const { rank } = effect.timed;
  return openPrompt({
    title: t("Effect.dispel", { name: localizeLabel(effect.label) }),
    text: t("Effect.dispelHint", { rank }),
    controls: [
      createNumberInput("step", "Effect.dispelStep", { autofocus: true }),
      createNumberInput("difficulty", "Word.difficulty", { value: getDispelDifficulty(rank) }),
    ],
    buttons: [{ label: t("Roll.roll") }],
    submit: ({ step, difficulty }) =>
      rollPendingTest({ actor, prepare: () => ({ plan: planDispelTest(effect, step) }) }, { difficulty }),
  });
}

export function openNewDayDialog(): Promise<void> {
  requireGM();
  const checklist = createActorChecklist(getSelectedCharactersOrParty(), getPartyActors());
  return openPrompt({
    title: t("Title.newDay"),
    text: t("Sheet.newDayHint"),
    checklists: [{ title: t("Award.present"), options: [...checklist.selected, ...checklist.unselected] }],
    buttons: [{ label: t("Title.newDay") }],
    submit: (values) => startNewDay(checklist.readSelection(values).map(({ actor }) => actor)),
  });
}

const createDifficultyInput = (name: string, labelKey: string, testData: TestData) =>
  createNumberInput(name, labelKey, {
    value: getManualDifficulty(testData) ?? "",
    placeholder: t(`Against.${testData.against}`),
  });

export function openAmendTestDialog(card: TestCardModel): Promise<void> {
  const { harm, title } = card.facts;
  const firstRoll = getFirstRollData(card);
  const checklist = createTargetChecklist(
    getCardScene(card),
    getCardTargets(card).flatMap(({ uuid }) => findActor(uuid) ?? []),
  );
  return openPrompt({
    title: t("Card.amendTitle", { name: localizeLabel(title) }),
    controls: [
      ...(harm
        ? [
            createNumberInput("amount", "Word.amount", { value: harm.amount, autofocus: true }),
            createSelect(
              "armor",
              "Word.armor",
              createSelectOptions("Armor", ARMOR_TYPES, harm.ruling, "Card.asRolled"),
            ),
          ]
        : [{ ...createDifficultyInput("difficulty", "Word.difficulty", card.facts), autofocus: true }]),
      ...(firstRoll ? [createDifficultyInput("firstRollDifficulty", "Card.firstRollDifficulty", firstRoll)] : []),
    ],
    checklists: [{ title: t("Card.targets"), options: checklist.options }],
    buttons: [{ label: t("Card.amendConfirm") }],
    submit(values) {
      const currentCard = findTestCard(getCardId(card));
      if (!currentCard) throw new ActionError("missing.card", { id: getCardId(card) });
      return amendCard(currentCard, { ...values, targets: checklist.readSelection(values) });
    },
  });
}
