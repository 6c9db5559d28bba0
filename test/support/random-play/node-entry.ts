import "../../../src/main.ts";
import { openRequestDialog } from "../../../src/applications/gm/request-dialog.ts";
import { startCardAudit } from "./card-audit.ts";
import { createRandomUser } from "./random-user.ts";
import { startStateAudit } from "./state-audit.ts";
import { startWriteAudit } from "./write-audit.ts";

/** The `systemEntry` of random play in Node. */

export { findSecretNames } from "./card-audit.ts";
export { resetActors, trimChatLog } from "./upkeep.ts";

const extraActions = {
  requestTest: { weight: 2, event: "requestCard", isGMOnly: true, perform: () => openRequestDialog() },
};

export const createUser = (seed) => createRandomUser(seed, { doubleClickRate: 0.2, extraActions });

/** Renders every visible message into a detached element. It costs less than the mock's whole interface. */
function createChatLog() {
  const chatLog = document.createElement("ol");
  const elementsById = new Map();
  function removeMessage({ id }) {
    elementsById.get(id)?.remove();
    elementsById.delete(id);
  }
  async function renderMessage(message) {
    const element = message.visible && (await message.renderHTML());
    removeMessage(message);
    if (element && game.messages.has(message.id)) elementsById.set(message.id, chatLog.appendChild(element));
  }
  Hooks.on("createChatMessage", renderMessage);
  Hooks.on("updateChatMessage", renderMessage);
  Hooks.on("deleteChatMessage", removeMessage);
  return chatLog;
}

export function startAudit() {
  const writeAudit = startWriteAudit();
  startCardAudit(createChatLog(), writeAudit);
  return { ...writeAudit, findStateViolations: startStateAudit(writeAudit.overriddenUuids) };
}
