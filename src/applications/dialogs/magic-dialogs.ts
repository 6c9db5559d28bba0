import {
  attuneWithoutTest,
  commitMagicStep,
  createReattuneTests,
  isInCombat,
} from "../../workflows/magic/spellcasting.ts";
import { getSceneRegion, rollHorrorMark } from "../../workflows/magic/spell-follow-ups.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { getActorSnapshot, requireActor } from "../../workflows/actors.ts";
import { requireGM } from "../../operations/permissions.ts";
import type { TestCardModel } from "../../data/message/test-card.ts";
import { parseChoice } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { t } from "../../core/i18n.ts";
import { filterByType } from "../../rules/item-snapshot.ts";
import { requireMatrix } from "../../rules/magic/matrices.ts";
import { ASTRAL_REGIONS } from "../../rules/constants.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { createCheckbox, createSelectOptions, createSelect, createTextInput } from "../shared/form-controls.ts";
import { openPrompt } from "./prompt.ts";
import { createTargetChecklist } from "./target-checklist.ts";
import { getCardScene } from "../../data/message/card.ts";
import { startTest } from "./roll-dialog.ts";
import { getNextSetAssignment } from "../../rules/magic/spell-sets.ts";

/** Attunes `spell` to `matrix`. Normal attunement takes ten minutes, so `onTheFly` defaults to true in combat. */
export async function startAttunement(
  actor: AnyActor,
  { spell, matrix }: { spell: string; matrix: string },
  onTheFly = isInCombat(actor),
): Promise<unknown> {
  return onTheFly ? startTest(createReattuneTests(actor, spell, matrix)) : attuneWithoutTest(actor, spell, matrix);
}

/** Attunes the saved set `name`. In combat each call tries its next spell on the fly, unless the GM waives the tests. */
export async function startSetAttunement(actor: AnyActor, name: string): Promise<unknown> {
  if (!isInCombat(actor)) return commitMagicStep(actor, { what: "attuneSet", name });
  const reattuneNextSpell = () => startAttunement(actor, getNextSetAssignment(getActorSnapshot(actor), name));
  if (!game.user.isGM) return reattuneNextSpell();
  return openPrompt({
    title: name,
    text: t("Magic.inCombat"),
    buttons: [{ label: t("Magic.onTheFly") }, { label: t("Magic.waive"), value: "waive" }],
    submit: async (_values, button) =>
      button === "waive" ? commitMagicStep(actor, { what: "attuneSet", name, waived: true }) : reattuneNextSpell(),
  });
}

export function openAttuneDialog(actor: AnyActor, matrix: string): Promise<void> {
  const snapshot = getActorSnapshot(actor);
  const { name, capacity } = requireMatrix(snapshot, matrix);
  const spellOptions = filterByType(snapshot.items, "spell")
    .filter(({ data }) => data.circle <= capacity)
    .map((spell) => ({ value: spell.contentId, label: spell.name }));
  const canSkipTest = game.user.isGM || !isInCombat(actor);
  return openPrompt({
    title: name,
    text: isInCombat(actor) ? t("Magic.inCombat") : "",
    controls: [
      { ...createSelect("spell", "Type.spell", [...spellOptions, { value: "", label: t("Magic.empty") }]), wide: true },
      ...(canSkipTest ? [createCheckbox("onTheFly", "Magic.onTheFly", isInCombat(actor))] : []),
    ],
    buttons: [{ label: t("Magic.attune") }],
    submit: ({ spell, onTheFly }) =>
      spell
        ? startAttunement(actor, { spell, matrix }, Boolean(onTheFly) || !canSkipTest)
        : commitMagicStep(actor, { what: "empty", matrix }),
  });
}

export const openSaveSpellSetDialog = (actor: AnyActor): Promise<void> =>
  openPrompt({
    title: t("Magic.saveSet"),
    controls: [createTextInput("name", "Word.name", { autofocus: true })],
    buttons: [{ label: t("Magic.saveSet") }],
    submit: ({ name = "" }) => commitMagicStep(actor, { what: "saveSet", name }),
  });

export function openAstralRegionDialog(): Promise<void> {
  requireGM();
  const { scene } = canvas;
  if (!scene) throw new ActionError("noScene");
  return openPrompt({
    title: t("Title.region"),
    text: t("Magic.regionText", { name: scene.name }),
    controls: [
      {
        ...createSelect("region", "Title.region", createSelectOptions("Region", ASTRAL_REGIONS, getSceneRegion(scene))),
        wide: true,
      },
    ],
    buttons: [{ label: t("Magic.setRegion") }],
    submit: ({ region }) =>
      scene.update({ flags: { [SYSTEM_ID]: { region: parseChoice(region, "Title.region", ASTRAL_REGIONS) } } }),
  });
}

export function openHorrorMarkDialog(card: TestCardModel): Promise<void> {
  const checklist = createTargetChecklist(
    getCardScene(card),
    [],
    (actor) => getActorSnapshot(actor).spellcasting !== null,
  );
  if (!checklist.options.length) throw new ActionError("noHorror");
  const options = checklist.options.map((option) => ({ ...option, checked: option.index === 0 }));
  return openPrompt({
    title: t("Magic.markTest"),
    checklists: [{ title: t("Magic.horror"), isSingleChoice: true, options }],
    buttons: [{ label: t("Roll.roll") }],
    submit(values) {
      const [horror] = checklist.readSelection(values);
      return rollHorrorMark(card, requireActor(horror?.actor.uuid ?? ""));
    },
  });
}
