import { commitAndPostChange } from "../../workflows/chat/change-cards.ts";
import { commitIntents } from "../../operations/commit.ts";
import { type AnyActor, findAnyActor } from "../../operations/actors.ts";
import {
  getVisibleNameByUuid,
  commitWeaveRound,
  previewRoundSteps,
  createStepReport,
  getUnresolvedWeaveCards,
} from "../workflows/round.ts";
import {
  getCasterSnapshot,
  learnWeaveSpell,
  requireNameableSpell,
  chooseSpecialty,
  getSpellToLearn,
} from "../workflows/advancement.ts";
import { prepareRoundStepViews } from "./card-view.ts";
import type { WeaveCardModel } from "../data/card.ts";
import { isBlank, parseAmount, parseOptionalInteger } from "../../core/parsing.ts";
import { createLocalizedLabel } from "../../core/terms.ts";
import { localizeLabel, t } from "../../core/i18n.ts";
import {
  createSelectOptions,
  createNumberInput,
  createSelect,
  createTextInput,
} from "../../applications/shared/form-controls.ts";
import { buildSummaryChips } from "../../applications/shared/format.ts";
import { renderTemplate } from "../../applications/shared/templates.ts";
import { getBodyState } from "../rules/hit-locations.ts";
import { WEAVE_DAMAGE_KINDS } from "../rules/snapshot.ts";
import { resolveWeaveIntents } from "../rules/intents.ts";
import { getRolledActions } from "../rules/round.ts";
import { formatSet } from "../rules/sets.ts";
import { getLearningPrice, canLearnFromText, parseSpecialty } from "../rules/spells.ts";
import { HIT_LOCATION_TABLE, WEAVE_BOUNDS, type HitLocation, HIT_LOCATIONS } from "../rules/constants.ts";
import { openPrompt, openConfirmPrompt, type FormValues } from "../../applications/dialogs/prompt.ts";
import { getSchoolNames } from "./roll-dialogs.ts";

/** Weave magic dialogs that roll no dice. */

export function openLearnSpellDialog(actor: AnyActor, id: string): Promise<void> {
  const spell = getSpellToLearn(actor, id);
  const isTextAvailable = canLearnFromText(getCasterSnapshot(actor), spell);
  const methods = spell.id === id ? (isTextAvailable ? ["study", "text"] : ["study"]) : ["text"];
  const getDefaultPrice = (method: string) => getLearningPrice(spell.power, method === "text");
  return openPrompt({
    title: t("Title.weave.learn", { name: spell.name }),
    text: t("Weave.learnText", { rank: spell.rank + 1, experience: getCasterSnapshot(actor).play.experience }),
    controls: [createNumberInput("price", "Weave.otherPrice", { wide: true })],
    buttons: methods.map((method) => ({
      label: t(`Weave.Way.${method}`, { price: getDefaultPrice(method) }),
      value: method,
    })),
    submit: ({ price }, method) =>
      learnWeaveSpell(
        actor,
        id,
        isBlank(price)
          ? getDefaultPrice(method)
          : parseAmount(price, getDefaultPrice(method), "Weave.otherPrice", WEAVE_BOUNDS.points),
      ),
  });
}

const createSchoolInput = (name: string, labelKey: string) =>
  createTextInput(name, labelKey, { wide: false, suggestions: getSchoolNames() });

/** Previews the ranks that the chosen schools would remove and the experience that would be refunded. */
function renderSpecialtyPreview(actor: AnyActor, { school, first, second }: FormValues): Promise<string> {
  const intent =
    school && first && second && ({ kind: "specialise", specialty: parseSpecialty(school, first, second) } as const);
  const changeTexts = intent
    ? buildSummaryChips(resolveWeaveIntents(getCasterSnapshot(actor), [intent]).summary).map(({ text }) => text)
    : [];
  return Promise.resolve(foundry.utils.escapeHTML(changeTexts.join(" · ")));
}

export const openSpecialtyDialog = (actor: AnyActor): Promise<void> =>
  openPrompt({
    title: t("Title.weave.specialise"),
    text: t("Weave.specialiseText"),
    controls: [
      { ...createSchoolInput("school", "Weave.school"), wide: true, autofocus: true },
      createSchoolInput("first", "Weave.firstBarred"),
      createSchoolInput("second", "Weave.secondBarred"),
    ],
    buttons: [{ label: t("Weave.specialiseConfirm") }],
    preview: (values) => renderSpecialtyPreview(actor, values),
    submit: ({ school, first, second }) => chooseSpecialty(actor, school, first, second),
  });

export function openFinalizeSpellDialog(item: Item.Implementation): Promise<void> {
  requireNameableSpell(item);
  return openConfirmPrompt(item.name, t("Weave.fixText", { name: item.name }), "Weave.fix", async () => {
    requireNameableSpell(item);
    await item.update({ system: { fixed: true } });
  });
}

const createDamageInputs = (values: Partial<Record<string, number>> = {}) =>
  WEAVE_DAMAGE_KINDS.map((kind, index) =>
    createNumberInput(kind, `Weave.${kind}`, { placeholder: "0", value: values[kind], autofocus: !index }),
  );

/** Opens a dialog that applies manually entered damage, reduced by armor. */
export const openWeaveDamageDialog = (actor: AnyActor): Promise<void> =>
  openPrompt({
    title: t("Sheet.takeDamage"),
    controls: [
      ...createDamageInputs(),
      createSelect("location", "Weave.location", createSelectOptions("Weave.Location", HIT_LOCATIONS, "torso")),
    ],
    buttons: [{ label: t("Card.apply") }],
    submit(values) {
      const [shock = 0, killing = 0] = WEAVE_DAMAGE_KINDS.map(
        (kind) => parseOptionalInteger(values[kind], `Weave.${kind}`, WEAVE_BOUNDS.dice) ?? 0,
      );
      const set = { width: 0, height: HIT_LOCATION_TABLE[values.location as HitLocation].from };
      return commitAndPostChange(actor, createLocalizedLabel("Sheet.takeDamage"), [
        { kind: "hit", set, damage: { shock, killing } },
      ]);
    },
  });

export function setWoundBoxes(
  actor: AnyActor,
  location: HitLocation,
  rawInput: { shock?: unknown; killing?: unknown },
) {
  const { boxes } = getBodyState(getCasterSnapshot(actor))[location];
  const killing = parseOptionalInteger(rawInput.killing, "Weave.killing", { min: 0, max: boxes }) ?? 0;
  const shock = parseOptionalInteger(rawInput.shock, "Weave.shock", { min: 0, max: boxes - killing }) ?? 0;
  return commitIntents(actor, createLocalizedLabel("Title.edit"), [
    { kind: "set", counter: `${location}_shock`, value: shock },
    { kind: "set", counter: `${location}_killing`, value: killing },
  ]);
}

export const openHitLocationDialog = (actor: AnyActor, location: HitLocation): Promise<void> =>
  openPrompt({
    title: t(`Weave.Location.${location}`),
    controls: createDamageInputs({ ...getBodyState(getCasterSnapshot(actor))[location] }),
    buttons: [{ label: t("Card.amendConfirm") }],
    submit: (values) => setWoundBoxes(actor, location, values),
  });

/**
 * Opens a dialog to select the rolls that make up a round. Each actor's latest roll in the round of `clickedCard` is
 * preselected.
 */
export function openResolveRoundDialog(clickedCard: WeaveCardModel): Promise<void> {
  const cards = getUnresolvedWeaveCards();
  if (!cards.includes(clickedCard)) cards.unshift(clickedCard);
  const latestCardByActor = new Map(
    [...cards.filter(({ round }) => round === clickedCard.round), clickedCard].map((card) => [card.actor, card]),
  );
  const checklistOptions = cards.map((card, index) => {
    const moves = card.facts ? getRolledActions(card.facts).filter(({ instant }) => !instant) : [];
    const movesText = moves
      .map(({ deed, set }) => `${localizeLabel(deed.title)} ${set ? formatSet(set) : "–"}`)
      .join(", ");
    const name = `${getVisibleNameByUuid(card.actor)}: ${movesText}`;
    return {
      index,
      name,
      img: findAnyActor(card.actor)?.img ?? "",
      checked: latestCardByActor.get(card.actor) === card,
    };
  });
  const getSelectedCards = (values: FormValues) => cards.filter((_, index) => values[`selected-${index}`]);
  return openPrompt({
    title: t("Weave.settle"),
    checklists: [{ title: t("Weave.rolls"), options: checklistOptions }],
    buttons: [{ label: t("Card.apply") }],
    preview: (values) =>
      renderTemplate("weave/round-order", {
        steps: prepareRoundStepViews(previewRoundSteps(getSelectedCards(values)).map(createStepReport)),
      }),
    submit: (values) => commitWeaveRound(getSelectedCards(values)),
  });
}
