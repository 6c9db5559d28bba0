import { MAX_OPERATION_RECORDS } from "../../../src/core/operation-log.ts";
import { getFencingToken } from "../../../src/operations/writer-page.ts";
import { SYSTEM_ID } from "../../../src/platform/system.ts";
import { getOperationRefs, getAllActors } from "./page-state.ts";

const FENCE_OPTION_KEY = `${SYSTEM_ID}Commit`;
const HEALTH_STATUSES = ["dead", "unconscious"];

const getNumericFields = (play) =>
  Object.fromEntries(Object.entries(play).filter(([, value]) => typeof value === "number"));
const getCurrentLegend = (actor) => actor.getRollData().legend?.current ?? 0;

/** Returns the function that tells whether the writer must roll a write back. It is called in the server's order. */
function createStaleWriteDetector() {
  const requestOutcomes = new Map();
  Hooks.on("updateUser", (user, changes) => {
    const request = changes.flags?.[SYSTEM_ID]?.cancelledRequest;
    if (request && !requestOutcomes.has(`${user.id}/${request}`))
      requestOutcomes.set(`${user.id}/${request}`, "cancelled");
  });
  return (fence, userId) => {
    if (!fence) return false;
    if (fence.token !== getFencingToken(game.users.get(userId))) return true;
    if (requestOutcomes.get(fence.request) === "cancelled") return true;
    if (fence.request) requestOutcomes.set(fence.request, "written");
    return false;
  };
}

/** Whether `record` sets or removes a health status by the sheet's toggle, which changes no counter. */
const isManualStatusChange = ({ title, change: { deltas, added = [], removed = [] } }) =>
  title.key === "Title.edit" &&
  !Object.keys(deltas).length &&
  [...added, ...removed].some(({ statuses }) => HEALTH_STATUSES.some((status) => statuses.includes(status)));

/**
 * Checks every write that this page receives against a model of the counters and of Legend, and counts the writes by
 * event name. The page must not reload.
 */
export function startWriteAudit() {
  const violations = [];
  const eventCounts = {};
  const countEvent = (name, count = 1) => (eventCounts[name] = (eventCounts[name] ?? 0) + count);
  const recordsByKey = new Map();
  /** By actor uuid: the values that follow from its valid writes. */
  const models = new Map(
    getAllActors().map((actor) => [
      actor.uuid,
      { play: getNumericFields(actor._source.system.play), legend: getCurrentLegend(actor), hasStaleWrite: false },
    ]),
  );
  /** The uuids of the actors whose health statuses a user has set or removed manually. */
  const overriddenUuids = new Set();
  const isStaleWrite = createStaleWriteDetector();

  function countRecordEvents({ undone }, { line, growth, magic, levels = {} }, actor) {
    countEvent(undone ? "undo" : "commit");
    if (line?.amount < 0) countEvent(undone ? "refund" : "purchase");
    if (undone) return;
    if (line?.amount > 0) countEvent("award");
    if (growth) countEvent("growth");
    if (magic) countEvent("magic");
    if (Object.keys(levels).some((id) => actor.items.get(id)?.type === "discipline")) countEvent("circleChange");
  }

  function auditCommit(actor, model, play) {
    const record = JSON.parse(play.slots[`s${play.serial % MAX_OPERATION_RECORDS}`]);
    const checkInvariant = (condition, message) =>
      condition || violations.push(`${actor.name}, ${record.title.key || record.title.name}: ${message}`);
    const key = `${actor.uuid} ${record.id} ${record.attempt}`;
    const previousRecord = recordsByKey.get(key);
    checkInvariant(record.serial === model.play.serial + 1, "the serial did not increase by exactly 1");
    checkInvariant(
      record.undone ? previousRecord?.undone === false : !previousRecord,
      "the operation was applied or undone twice",
    );
    recordsByKey.set(key, record);
    const appliedRecord = (record.undone && previousRecord) || record;
    countRecordEvents(record, appliedRecord.change, actor);
    if (isManualStatusChange(appliedRecord)) overriddenUuids.add(actor.uuid);

    const { serial: _serial, horizon: _horizon, ...counters } = getNumericFields(play);
    for (const [counter, value] of Object.entries(counters)) {
      const expectedValue = model.play[counter] + (record.change.deltas[counter] ?? 0);
      checkInvariant(value >= 0, `${counter} is negative`);
      checkInvariant(
        record.undone || value === expectedValue,
        `${counter} is ${String(value)}, but the delta in its operation record gives ${expectedValue}`,
      );
    }
    model.legend += (appliedRecord.change.line?.amount ?? 0) * (record.undone ? -1 : 1);
    checkInvariant(model.legend >= 0, "Current Legend is negative");
    checkInvariant(
      model.hasStaleWrite || getCurrentLegend(actor) === model.legend,
      "Current Legend differs from the sum of the ledger lines",
    );
  }

  Hooks.on("updateActor", (actor, changes, options, userId) => {
    const [model, fence, play] = [models.get(actor.uuid), options[FENCE_OPTION_KEY], changes.system?.play ?? {}];
    if (isStaleWrite(fence, userId)) {
      model.hasStaleWrite = true;
      countEvent("staleWrite");
    } else if (model && !fence?.restores) {
      if ("serial" in play) auditCommit(actor, model, play);
      else if (!fence) countEvent("directUpdate");
      Object.assign(model.play, getNumericFields(play));
    }
  });
  Hooks.on("updateCombat", (_combat, _changes, options, userId) => {
    countEvent(isStaleWrite(options[FENCE_OPTION_KEY], userId) ? "staleWrite" : "combatUpdate");
  });
  for (const hook of ["createActiveEffect", "deleteActiveEffect"])
    Hooks.on(hook, ({ parent, statuses }, options) => {
      if (options[FENCE_OPTION_KEY] || !HEALTH_STATUSES.some((status) => statuses.has(status))) return;
      overriddenUuids.add(parent.uuid);
      countEvent("manualStatus");
    });

  function checkOperationRef({ actor, id, attempt, request }, cardState) {
    const record = recordsByKey.get(`${actor} ${id} ${attempt}`);
    if (!record || (request && request !== record.request))
      violations.push(
        `A ${cardState} card refers to the operation ${id}, which was not committed on ${fromUuidSync(actor).name}.`,
      );
  }
  Hooks.on("createChatMessage", (message) => {
    countEvent("card");
    countEvent("operationRef", getOperationRefs(message).length);
    if (message.blind) countEvent("blindCard");
    if (message.type === "request") countEvent("requestCard");
    for (const operationRef of getOperationRefs(message))
      if (!operationRef.request) checkOperationRef(operationRef, "new");
  });
  Hooks.on("updateChatMessage", () => void countEvent("cardUpdate"));
  Hooks.on("deleteChatMessage", () => void countEvent("cardDeletion"));

  return {
    violations,
    eventCounts,
    overriddenUuids,

    /** A card may render before its operation is committed, so it is checked only if it shows as saved and not undone. */
    auditRenderedMessage(element) {
      if (element.querySelector(".ed-card:not([aria-busy=true]) > article:not(.undone)"))
        for (const operationRef of getOperationRefs(game.messages.get(element.dataset.messageId)))
          checkOperationRef(operationRef, "saved");
    },

    /** Returns a violation for each actor that differs from its model. Call it when no write is pending. */
    findModelMismatches: () =>
      getAllActors().flatMap((actor) => {
        const model = models.get(actor.uuid);
        const actual = JSON.stringify([getNumericFields(actor._source.system.play), getCurrentLegend(actor)]);
        const expected = JSON.stringify([model.play, model.legend]);
        if (actual !== expected) return `${actor.name} has ${actual}, but its valid writes give ${expected}.`;
        model.hasStaleWrite = false;
        return [];
      }),
  };
}
