import { startCardAudit } from "./card-audit.ts";
import { startWriteAudit } from "./write-audit.ts";

/** The members of `randomPlay`, a global of a page in Chromium. */

export { createRandomUser } from "./random-user.ts";
export { resetActors, trimChatLog } from "./upkeep.ts";

export function startAudit() {
  const writeAudit = startWriteAudit();
  startCardAudit(document.querySelector("#chat-log"), writeAudit);
  return writeAudit;
}
