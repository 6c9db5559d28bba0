import { commitIntents } from "../../operations/commit.ts";
import { createLearningTests, addGrimoireSpell } from "../../workflows/magic/grimoires.ts";
import {
  createCastingTests,
  commitMagicStep,
  findMatrixForSpell,
  createThreadItemTests,
} from "../../workflows/magic/spellcasting.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { getActorSnapshot, requireActor } from "../../workflows/actors.ts";
import { openConfirmPrompt } from "../dialogs/prompt.ts";
import { startTest } from "../dialogs/roll-dialog.ts";
import { getItemSnapshot } from "../../data/item/snapshot.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel } from "../../core/terms.ts";
import { t } from "../../core/i18n.ts";
import { createHorrorMarkIntent } from "../../rules/magic/raw-magic.ts";
import type { MagicCommand } from "../../rules/magic/state.ts";
import { getDatasetValue } from "../shared/dom.ts";

const importMagicDialogs = () => import("../dialogs/magic-dialogs.ts");

const attuneToMatrix = async (actor: AnyActor, assignment: { spell: string; matrix: string }) =>
  (await importMagicDialogs()).startAttunement(actor, assignment);

const confirmMagicChange = (actor: AnyActor, step: MagicCommand) =>
  openConfirmPrompt(t(`Magic.${step.what}`), t(`Magic.${step.what}Text`), `Magic.${step.what}`, () =>
    commitMagicStep(actor, step),
  );

/**
 * Handlers for the chip buttons of the Magic tab. The second argument identifies a spell, matrix, set, item or victim.
 */
export const MAGIC_ACTIONS = {
  attune: (actor, id) => attuneToMatrix(actor, findMatrixForSpell(actor, id)),
  choose: async (actor, matrix) => (await importMagicDialogs()).openAttuneDialog(actor, matrix),
  raw: (actor, id, event) => startTest(createCastingTests(actor, id, "raw"), event),
  read: (actor, id, event) => startTest(createCastingTests(actor, id, "grimoire"), event),
  learn: (actor, id, event) => startTest(createLearningTests(actor, id), event),
  thread: (actor, id, event) => startTest(createThreadItemTests(actor, id), event),
  abandon: (actor) => commitMagicStep(actor, { what: "abandon" }),
  giveUp: (actor) => confirmMagicChange(actor, { what: "giveUp" }),
  destroy: (actor, matrix) => confirmMagicChange(actor, { what: "destroy", matrix }),
  saveSet: async (actor) => (await importMagicDialogs()).openSaveSpellSetDialog(actor),
  attuneSet: async (actor, name) => (await importMagicDialogs()).startSetAttunement(actor, name),
  dropSet: (actor, name) => commitMagicStep(actor, { what: "dropSet", name }),
  renew: (actor, id) =>
    commitIntents(actor, createLocalizedLabel("Magic.renew"), [
      createHorrorMarkIntent(getActorSnapshot(actor), getActorSnapshot(requireActor(id))),
    ]),
} satisfies Record<string, (actor: AnyActor, id: string, event: MouseEvent) => Promise<unknown>>;

export type MagicAction = keyof typeof MAGIC_ACTIONS;

/** Handles a spell dropped on a matrix or a grimoire. Returns null for any other drop. */
export function handleSpellDrop(
  actor: AnyActor,
  item: Item.Implementation,
  { target }: DragEvent,
): Promise<unknown> | null {
  const spell = getItemSnapshot(item);
  const containerId = getDatasetValue(target as HTMLElement, "spell-container-id");
  if (spell?.type !== "spell" || !containerId) return null;
  const container = actor.items.get(containerId);
  if (!container) return Promise.reject(new ActionError("missing.item", { id: containerId }));
  return container.type === "grimoire"
    ? addGrimoireSpell(container, item)
    : attuneToMatrix(actor, { spell: spell.contentId, matrix: containerId });
}
