/** Document lookups for the modules that run in a page. They do not depend on the viewed scene. */

export const getTableScene = () => game.scenes.getName("Table");

export const getVisibleTokens = () => getTableScene().tokens.filter(({ hidden }) => game.user.isGM || !hidden);

export const getTokenActors = () => getTableScene().tokens.map(({ actor }) => actor);

export const getAllActors = () => [...new Set([...game.actors, ...getTokenActors()])];

export const isWeaveActor = ({ type }) => type === "caster" || type === "mob";

export const getCombat = () => game.combats.contents[0];

export function getOperationRefs(message) {
  const { entry, entries = [] } = message?._source.system ?? {};
  return entry ? [entry] : entries;
}

/** Resolves when this page has no pending request to the server. Polls with exponential backoff. */
export async function waitForPendingRequests() {
  let delayMs = 1;
  do {
    await new Promise((resolve) => setTimeout(resolve, delayMs));
    delayMs = Math.min(delayMs * 2, 250);
  } while (preview.pendingCount);
}
