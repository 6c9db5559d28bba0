import { commitAndPostChange } from "../../workflows/chat/change-cards.ts";
import { editCounter } from "../../workflows/combat/counters.ts";
import { healWound } from "../../workflows/combat/damage.ts";
import { startNewDay } from "../../workflows/time/new-day.ts";
import { useItem } from "../../workflows/inventory/item-use.ts";
import { commitIntents } from "../../operations/commit.ts";
import { getOperationState } from "../../operations/operation-state.ts";
import { equipItem, removeItem } from "../../workflows/inventory/items.ts";
import { type AnyActor, getInvalidItems } from "../../operations/actors.ts";
import { getActorSnapshot } from "../../workflows/actors.ts";
import {
  createAbilityTests,
  createAstralSightTests,
  createAttackTests,
  createAttributeTests,
  createPowerTests,
  createRecoveryTests,
  createRitualTests,
  type PendingTests,
} from "../../workflows/checks/actor-tests.ts";
import { undoOperations } from "../../operations/undo.ts";
import { openConfirmPrompt } from "../dialogs/prompt.ts";
import { startTest } from "../dialogs/roll-dialog.ts";
import { isBlank, parseAmount, parseChoice } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel } from "../../core/terms.ts";
import { t } from "../../core/i18n.ts";
import { hasStatus } from "../../rules/actor-snapshot.ts";
import { getStandUpIntents } from "../../rules/combat/effects.ts";
import { validateGivingGround } from "../../rules/combat/weapons.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { EditableCounter } from "../../rules/changes/intents/edit-counter.ts";
import { ATTRIBUTES, type CombatOption, STATUSES } from "../../rules/constants.ts";
import { type FormControlElement, getDatasetValue } from "../shared/dom.ts";
import { DOCUMENT_ACTIONS, type ActionHandler, type DocumentSheetLike } from "../shared/actions.ts";
import { enqueueEdit, saveFieldInput } from "../shared/document-fields.ts";
import { startTour } from "./tour.ts";
import type { SheetViewState } from "./views/common.ts";
import { createCastingTests, createReattuneTests } from "../../workflows/magic/spellcasting.ts";
import { CASTING_METHODS } from "../../rules/magic/state.ts";
import { MAGIC_ACTIONS, type MagicAction } from "./magic-actions.ts";
import { getCards } from "../../data/message/card.ts";
import { TestCardModel } from "../../data/message/test-card.ts";

/** Handlers for the buttons and inputs of an actor sheet. */

interface ActorSheetLike extends DocumentSheetLike {
  actor: AnyActor;
  document: AnyActor;
  isEditable: boolean;
  viewState: SheetViewState;
  render(options: { force: true }): unknown;
}

function requireItemForElement(actor: AnyActor, element: HTMLElement): Item.Implementation {
  const item = actor.items.get(getDatasetValue(element, "item-id"));
  if (!item) throw new ActionError("missing.item", { id: getDatasetValue(element, "item-id") });
  return item;
}

export function openDocumentSheet(document: { sheet: unknown } | undefined): Promise<unknown> | undefined {
  const sheet = document?.sheet;
  return sheet instanceof foundry.applications.api.ApplicationV2 ? sheet.render({ force: true }) : undefined;
}

const TEST_FACTORIES: Record<string, (actor: AnyActor, id: string, variant: string) => PendingTests> = {
  attribute: (actor, id) => createAttributeTests(actor, parseChoice(id, "Word.attribute", ATTRIBUTES)),
  ability: createAbilityTests,
  attack: (actor, id, variant) => createAttackTests(actor, id, variant),
  power: (actor, id) => createPowerTests(actor, Number(id)),
  recovery: (actor) => createRecoveryTests(actor),
  ritual: createRitualTests,
  astralSight: createAstralSightTests,
  casting: (actor, id, variant) => createCastingTests(actor, id, parseChoice(variant, "Magic.method", CASTING_METHODS)),
  reattune: createReattuneTests,
};

export const startPurchase = async (actor: AnyActor, purchaseType: string, id?: string): Promise<unknown> =>
  (await import("../dialogs/purchase-dialogs.ts")).openPurchaseDialog(actor, purchaseType, id);

const importCombatDialogs = () => import("../dialogs/combat-dialogs.ts");

const setCombatOption = (actor: AnyActor, option: string, value: number) =>
  actor.update({ system: { options: { [option]: value } } });

/** Actions that require an editable sheet, by `data-action` value. */
export const EDIT_ACTIONS: Record<string, ActionHandler<ActorSheetLike>> = {
  ...DOCUMENT_ACTIONS,
  roll({ actor }, target, event) {
    const kind = getDatasetValue(target, "kind");
    if (kind === "karmaRitual") return startPurchase(actor, "karma");
    const woundHealing = kind === "recovery" && healWound(actor);
    const tests = TEST_FACTORIES[kind]?.(actor, getDatasetValue(target, "id"), getDatasetValue(target, "variant"));
    return woundHealing || (tests && startTest(tests, event, target.hasAttribute("data-karma")));
  },
  runMagicCommand: ({ actor }, target, event) =>
    MAGIC_ACTIONS[getDatasetValue(target, "command") as MagicAction](actor, getDatasetValue(target, "id"), event),
  adjustCounter: ({ actor }, target) =>
    editCounter(actor, getDatasetValue(target, "counter-name") as EditableCounter, getDatasetValue(target, "delta")),
  takeDamage: async ({ actor }) => (await importCombatDialogs()).openDamageDialog(actor),
  startNewDay: ({ actor }) => startNewDay([actor]),
  standUp: ({ actor }) =>
    commitAndPostChange(actor, createLocalizedLabel("Sheet.standUp"), getStandUpIntents(getActorSnapshot(actor))),
  toggleOption: ({ actor }, target) =>
    setCombatOption(
      actor,
      getDatasetValue(target, "id"),
      Number(!getActorSnapshot(actor).options[getDatasetValue(target, "id") as CombatOption]),
    ),
  toggleStatus({ actor }, target) {
    const status = parseChoice(getDatasetValue(target, "id"), "Sheet.conditions", STATUSES);
    return commitIntents(actor, createLocalizedLabel("Title.edit"), [
      { kind: "status", status, active: !hasStatus(getActorSnapshot(actor), status) },
    ]);
  },
  createEffect: async ({ actor }) => (await importCombatDialogs()).openNewEffectDialog(actor),
  endEffect: ({ actor }, target) =>
    commitIntents(actor, createLocalizedLabel("Title.effectsEnd"), [
      { kind: "end", effects: [getDatasetValue(target, "id")] },
    ]),
  async dispel({ actor }, target) {
    const id = getDatasetValue(target, "id");
    return (await importCombatDialogs()).openDispelDialog(actor, id);
  },
  openEffect: ({ actor }, target) => openDocumentSheet(actor.effects.get(getDatasetValue(target, "id"))),
  toggleEquipped: ({ actor }, target) =>
    equipItem(actor, getDatasetValue(target, "item-id"), target.getAttribute("aria-pressed") !== "true"),
  useItem: ({ actor }, target) => useItem(actor, getDatasetValue(target, "item-id")),
  removeItem({ actor }, target) {
    const id = getDatasetValue(target, "item-id");
    const findItem = () => actor.items.get(id) ?? getInvalidItems(actor).find((item) => item.id === id);
    const { name } = findItem() ?? requireItemForElement(actor, target);
    const text = t("Sheet.removeText", { item: name, name: actor.name });
    return openConfirmPrompt(
      t("Sheet.remove", { name }),
      text,
      "Sheet.removeConfirm",
      async () => findItem() && removeItem(actor, id),
    );
  },
  async createItem({ actor }, target) {
    const type = getDatasetValue(target, "type") as Item.SubType;
    const [item] = await actor.createEmbeddedDocuments("Item", [
      { name: t("Sheet.newItem", { type: createLocalizedLabel(`Type.${type}`) }), type },
    ]);
    await openDocumentSheet(item);
  },
  createCharacter: async ({ actor }) => (await import("./creation-window.ts")).openCreationWindow(actor),
  purchase: ({ actor }, target) =>
    startPurchase(actor, getDatasetValue(target, "purchase-type"), getDatasetValue(target, "id")),
  async runTrainingCommand({ actor }, target) {
    const [command, id] = [getDatasetValue(target, "command"), getDatasetValue(target, "id")];
    return (await import("../dialogs/training-dialogs.ts")).openTrainingDialog(actor, command, id);
  },
  awardLegend: async ({ actor }) =>
    (await import("../dialogs/legend-dialogs.ts")).startLegendAward({ actors: [actor] }),
  spendLegend: async ({ actor }) => (await import("../dialogs/legend-dialogs.ts")).openSpendLegendDialog(actor),
  refreshItems: async ({ actor }) => (await import("../dialogs/refresh-window.ts")).openRefreshWindow([actor]),
  startTour: ({ actor }) => startTour(actor),
  async undo({ actor }, target) {
    const id = getDatasetValue(target, "id");
    const operation = getOperationState(actor.uuid, { id });
    if (operation?.status !== "applied") return;
    // A test is undone through its card, so that what followed from it is undone too.
    const card = getCards(TestCardModel).find(
      ({ entry }) => entry?.id === id && entry.actor === actor.uuid && entry.attempt === operation.operation.attempt,
    );
    await (card ? card.undo() : undoOperations([operation]));
  },
};

export function updateViewState(sheet: ActorSheetLike, state: Partial<SheetViewState>): unknown {
  Object.assign(sheet.viewState, state);
  return sheet.render({ force: true });
}

/** Actions available to every user who can view the sheet, by `data-action` value. */
export const VIEW_ACTIONS: Record<string, ActionHandler<ActorSheetLike>> = {
  showTab: (sheet, target) => updateViewState(sheet, { tab: getDatasetValue(target, "id"), filter: "" }),
  editAttributes: (sheet, target) =>
    updateViewState(sheet, { editing: target.getAttribute("aria-pressed") !== "true" }),
  showMoreLedger: (sheet) => updateViewState(sheet, { ledgerPages: sheet.viewState.ledgerPages * 2 }),
  openItem: ({ actor }, target) => openDocumentSheet(requireItemForElement(actor, target)),
  async browseCompendium({ actor, isEditable }, target) {
    const kind = getDatasetValue(target, "kind");
    return isEditable && (await import("../dialogs/compendium-browser.ts")).openCompendiumBrowser({ actor, kind });
  },
};

export function saveActorInput(actor: AnyActor, input: FormControlElement): Promise<unknown> {
  const { counter, option, field = "" } = input.dataset;
  if (counter) return editCounter(actor, counter as EditableCounter, input.value);
  if (!option)
    return saveFieldInput(
      getDatasetValue(input, "item-id") ? requireItemForElement(actor, input) : actor,
      field,
      input,
    );
  const text = isBlank(input.value) ? "0" : input.value;
  return enqueueEdit(actor, () => {
    const snapshot = getActorSnapshot(actor);
    const bounds = { ...LIMITS.modifier, min: 0 };
    const value = parseAmount(text, snapshot.options[option as CombatOption], `Option.${option}`, bounds);
    if (option === "givingGround") validateGivingGround(snapshot, value);
    return setCombatOption(actor, option, value);
  });
}
