import { findCircleAnswer, saveCircleAnswers } from "../../workflows/advancement/circle-answers.ts";
import { purchaseAdvancement } from "../../workflows/advancement/purchases.ts";
import { getContentName } from "../../workflows/compendium/content.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { getActorSnapshot } from "../../workflows/actors.ts";
import { parseOptionalInteger, parseInteger } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { t } from "../../core/i18n.ts";
import type { ActorSnapshot } from "../../rules/actor-snapshot.ts";
import { hasCircleGrants, needsCircleConfirmation, getReachedCircles } from "../../rules/character/disciplines.ts";
import { CIRCLE_BONUSES, type CircleGrants } from "../../rules/items/discipline.ts";
import type { ItemSnapshot } from "../../rules/item-snapshot.ts";
import { requireItem } from "../../rules/advancement/requests.ts";
import {
  formatAttributeIncrease,
  getForfeitedIncreases,
  getForfeitedTalents,
  parseInstructorFee,
} from "../../rules/advancement/training.ts";
import { LIMITS } from "../../rules/limits.ts";
import { TRAINING_RULES } from "../../rules/tables/advancement.ts";
import { mapFromKeys, TEST_TAGS } from "../../rules/constants.ts";
import { createSelectOptions, createNumberInput, createSelect, createTextInput } from "../shared/form-controls.ts";
import { getBonusLabelKey, formatCircleGrants } from "../shared/format.ts";
import { openAdvancementDialog } from "./advancement-dialog.ts";
import { openPrompt, type FormValues } from "./prompt.ts";

const KARMA_SELECT_INDEXES = [0, 1];

const createInstructorControls = (circle: number, name = "") => [
  createTextInput("name", "Training.instructor", { value: name, autofocus: true }),
  createNumberInput("circle", "Training.instructorCircle", { value: circle }),
];
const parseInstructor = ({ name = "", circle }: FormValues) => ({
  name,
  circle: parseInteger(circle, "Training.instructorCircle", LIMITS.circle),
});

/**
 * Creates the form that confirms what `circle` grants, prefilled with the later edition's values. It has no controls if
 * the grants are already confirmed.
 */
function createCircleGrantsForm(actor: AnyActor, discipline: ItemSnapshot<"discipline">, circle: number) {
  const listedGrants = discipline.data.circles[circle - 1];
  const item = actor.items.get(discipline.id);
  if (!listedGrants || !item) throw new ActionError("missing.discipline", { id: discipline.name });
  const savedGrants = needsCircleConfirmation(discipline, circle) && findCircleAnswer(discipline.contentId, circle);
  const grants = savedGrants || listedGrants;
  if (savedGrants || !needsCircleConfirmation(discipline, circle)) {
    return {
      text: hasCircleGrants(grants) ? t("Circle.grants", { grants: formatCircleGrants(grants) }) : "",
      controls: [],
      save: () => saveCircleAnswers(item, {}),
    };
  }
  const parseGrants = (values: FormValues): CircleGrants => ({
    bonuses: mapFromKeys(
      CIRCLE_BONUSES,
      (name) => parseOptionalInteger(values[name], getBonusLabelKey(name), LIMITS.modifier) ?? 0,
    ),
    karma: TEST_TAGS.filter((tag) => KARMA_SELECT_INDEXES.some((index) => values[`karma-${index}`] === tag)),
  });
  return {
    text: t("Circle.ask"),
    controls: [
      ...CIRCLE_BONUSES.map((name) =>
        createNumberInput(name, getBonusLabelKey(name), {
          value: listedGrants.bonuses[name] || "",
          placeholder: "0",
          signed: true,
        }),
      ),
      ...KARMA_SELECT_INDEXES.map((index) =>
        createSelect(
          `karma-${index}`,
          "Circle.karmaOn",
          createSelectOptions("Tag", TEST_TAGS, listedGrants.karma[index], "Circle.nothing"),
        ),
      ),
    ],
    save: async (values: FormValues) => saveCircleAnswers(item, { [circle]: parseGrants(values) }),
  };
}

type TrainingActionHandler = (actor: AnyActor, snapshot: ActorSnapshot, id: string) => Promise<unknown>;

const getNextCircleNumber = (snapshot: ActorSnapshot, id: string) =>
  requireItem(snapshot, id, "discipline").data.circle + 1;
const createPledgeCoinHandler =
  (state: "lost" | "held" | "passed"): TrainingActionHandler =>
  (actor, _snapshot, id) =>
    openAdvancementDialog(actor, {
      title: t(`Pledge.coin.${state}`),
      buttonLabelKey: "Card.amendConfirm",
      buildRequest: () => ({ what: "coin", pledge: Number(id), state }),
    });

function openPledgeDialog(actor: AnyActor, discipline: string, circle: number): Promise<void> {
  return openAdvancementDialog(actor, {
    title: t("Training.pledge"),
    text: t("Pledge.hint"),
    buttonLabelKey: "Training.begin",
    grant: "never",
    controls: createInstructorControls(circle),
    buildRequest: (values) => ({ what: "pledge", discipline, instructor: parseInstructor(values) }),
  });
}

const TRAINING_ACTIONS: Record<string, TrainingActionHandler> = {
  hire: (actor, snapshot, id) =>
    openAdvancementDialog(actor, {
      title: t("Training.hire"),
      text: t("Training.feeHint"),
      buttonLabelKey: "Training.begin",
      controls: [
        ...createInstructorControls(getNextCircleNumber(snapshot, id)),
        createNumberInput("fee", "Training.fee", { placeholder: t("Training.usual"), numeric: false }),
      ],
      buildRequest(values) {
        const instructor = parseInstructor(values);
        return {
          what: "hire",
          discipline: id,
          instructor,
          fee: parseInstructorFee(instructor.circle, values.fee ?? ""),
        };
      },
    }),
  pledge: (actor, snapshot, id) => openPledgeDialog(actor, id, getNextCircleNumber(snapshot, id)),
  continue(actor, { growth }, id) {
    const pledge = growth.pledges[Number(id)];
    if (!pledge) throw new ActionError("missing.pledge", { id: Number(id) + 1 });
    const { discipline, instructor } = pledge;
    // Only the GM can record that the instructor has advanced, by granting the training.
    return openAdvancementDialog(actor, {
      title: t("Training.continue"),
      text: t(game.user.isGM ? "Pledge.continueTextGM" : "Pledge.continueText", { ...instructor }),
      buttonLabelKey: "Training.begin",
      grant: game.user.isGM ? undefined : "never",
      controls: game.user.isGM ? createInstructorControls(instructor.circle).slice(1) : [],
      buildRequest: (values) => ({
        what: "pledge",
        discipline,
        instructor: parseInstructor({ circle: String(instructor.circle), ...values, name: instructor.name }),
      }),
    });
  },
  train: (actor, { growth }) =>
    openAdvancementDialog(actor, {
      title: t("Training.log"),
      buttonLabelKey: "Card.amendConfirm",
      controls: [
        createNumberInput("hours", "Training.hours", {
          value: TRAINING_RULES.hours - (growth.training?.hours ?? 0),
          autofocus: true,
        }),
      ],
      buildRequest: ({ hours }) => ({ what: "train", hours: parseInteger(hours, "Training.hours", LIMITS.points) }),
    }),
  advance(actor, snapshot, id) {
    const discipline = requireItem(snapshot, id, "discipline");
    const circle = discipline.data.circle + 1;
    const { text, controls, save } = createCircleGrantsForm(actor, discipline, circle);
    const talentNames = (discipline.data.circles[circle - 1]?.talents ?? [])
      .map((slot) => getContentName("talent", slot.id))
      .join(", ");
    return openAdvancementDialog(actor, {
      title: t("Circle.advanceTo", { circle }),
      text: `${t("Circle.opens", { talents: talentNames })} ${text}`,
      buttonLabelKey: "Circle.advance",
      controls,
      beforeSubmit: save,
      buildRequest: () => ({ what: "advance", discipline: id, circle }),
    });
  },
  /** Confirms the grants of a Circle that was reached without advancement, such as one copied from a paper sheet. */
  confirmGrants(actor, snapshot, id) {
    const discipline = requireItem(snapshot, id, "discipline");
    const circle =
      1 + getReachedCircles(discipline).findIndex((_, index) => needsCircleConfirmation(discipline, index + 1));
    const { text, controls, save } = createCircleGrantsForm(actor, discipline, circle);
    return openPrompt({
      title: t("Circle.answerTitle", { name: discipline.name, circle }),
      text,
      controls,
      buttons: [{ label: t("Card.amendConfirm") }],
      submit: save,
    });
  },
  lose: createPledgeCoinHandler("lost"),
  recover: createPledgeCoinHandler("held"),
  pass: createPledgeCoinHandler("passed"),
  breach(actor, snapshot, id) {
    const pledge = snapshot.growth.pledges[Number(id)];
    if (!pledge) throw new ActionError("missing.pledge", { id: Number(id) + 1 });
    const losses = [
      ...getForfeitedTalents(snapshot, pledge).map(({ name }) => name),
      ...getForfeitedIncreases(snapshot, pledge).map(formatAttributeIncrease),
    ];
    const text = t("Pledge.breachText", {
      name: snapshot.name,
      circle: pledge.circle,
      talents: losses.join(", ") || "–",
    });
    return openAdvancementDialog(actor, {
      title: t("Pledge.breach"),
      text,
      buttonLabelKey: "Pledge.breach",
      grant: "only",
      buildRequest: () => ({ what: "breach", pledge: Number(id) }),
    });
  },
  nameMaster(actor, snapshot, id) {
    const { master } = snapshot.growth;
    return openPrompt({
      title: t("Ghost.name"),
      controls: [
        ...createInstructorControls(master?.circle ?? getNextCircleNumber(snapshot, id), master?.name),
        createNumberInput("spellDefense", "Stat.spellDefense", { value: master?.spellDefense }),
      ],
      buttons: [{ label: t("Card.amendConfirm") }],
      submit(values) {
        const spellDefense = parseInteger(values.spellDefense, "Stat.spellDefense", LIMITS.difficulty);
        return purchaseAdvancement(actor, {
          what: "nameMaster",
          master: { ...parseInstructor(values), discipline: id, spellDefense },
        });
      },
    });
  },
};

export const openTrainingDialog = (actor: AnyActor, action: string, id: string) =>
  TRAINING_ACTIONS[action]?.(actor, getActorSnapshot(actor), id);
