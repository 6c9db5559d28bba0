import { loadDefaultTalents } from "../../workflows/compendium/content.ts";
import {
  type TestRequestInput,
  parseTestRequest,
  postTestRequest,
  getDefaultRequestActors,
} from "../../workflows/party/test-requests.ts";
import { getActorSnapshot, getPartyActors } from "../../workflows/actors.ts";
import { requireGM } from "../../operations/permissions.ts";
import { ActionError } from "../../core/action-error.ts";
import { localizeLabel, t } from "../../core/i18n.ts";
import type { ActorSnapshot } from "../../rules/actor-snapshot.ts";
import { calculateOdds } from "../../rules/dice/odds.ts";
import {
  prepareRequestedTest,
  getResponseDifficulty,
  findRequestSubject,
  type TestRequest,
  getRequestSubjects,
} from "../../rules/party/test-request.ts";
import { createTestSetup } from "../../rules/checks/perform.ts";
import { createSelectOptions, createNumberInput, createSelect, createTextInput } from "../shared/form-controls.ts";
import { formatPercent } from "../shared/format.ts";
import { createActorChecklist, renderValueList } from "../dialogs/actor-checklist.ts";
import { openPrompt, type FormValues } from "../dialogs/prompt.ts";

/** Returns the actor's name with its step and probability of success, or the error message if it cannot roll. */
function formatRollPreview(snapshot: ActorSnapshot, request: TestRequest): [string, string] {
  try {
    const { plan, choices, finish } = prepareRequestedTest(snapshot, request);
    const { facts, karmaStep } = createTestSetup(snapshot, plan, choices);
    const { step } = facts;
    const difficulty = getResponseDifficulty(finish(facts), request.difficulty);
    const chance = difficulty === null ? [] : [formatPercent(calculateOdds({ step, karmaStep, difficulty }).success)];
    return [snapshot.name, [t("Card.stepOnly", { step }), ...chance].join(" · ")];
  } catch (error) {
    if (error instanceof ActionError) return [error.message, ""];
    throw error;
  }
}

export async function openRequestDialog(
  initialValues: { test?: string; difficulty?: number | null } & Pick<TestRequestInput, "actors"> = {},
): Promise<void> {
  requireGM();
  await loadDefaultTalents();
  const snapshots = getPartyActors().map(getActorSnapshot);
  const selectedTestId = findRequestSubject(snapshots, initialValues.test ?? "per").id;
  const testOptions = getRequestSubjects(snapshots).map(({ id, title }) => ({
    value: id,
    label: localizeLabel(title),
    selected: id === selectedTestId,
  }));
  const checklist = createActorChecklist(initialValues.actors ?? getDefaultRequestActors(), getPartyActors());
  const readRequestInput = (values: FormValues) => ({
    ...values,
    blind: values.visibility === "blind",
    actors: checklist.readSelection(values).map(({ actor }) => actor),
  });
  return openPrompt({
    title: t("Title.request"),
    controls: [
      createSelect("test", "Request.test", testOptions),
      createNumberInput("difficulty", "Word.difficulty", { value: initialValues.difficulty ?? "", autofocus: true }),
      createSelect("visibility", "Request.who", createSelectOptions("Request", ["open", "blind"], "open")),
      createNumberInput("modifier", "Roll.modifier", { placeholder: "0" }),
      createTextInput("note", "Request.note"),
    ],
    checklists: [{ title: t("Award.present"), options: [...checklist.selected, ...checklist.unselected] }],
    buttons: [{ label: t("Request.ask") }],
    async preview(values) {
      const requestInput = readRequestInput(values);
      const request = parseTestRequest(requestInput, requestInput.actors);
      return renderValueList(requestInput.actors.map((actor) => formatRollPreview(getActorSnapshot(actor), request)));
    },
    submit: (values) => postTestRequest(readRequestInput(values)),
  });
}
