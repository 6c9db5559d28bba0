/** Fault injection and queries for the tests of several pages. */

/** Stops a page's messages in both directions. Returns the function that delivers the backlog. */
export function stallPage({ incoming, outgoing }) {
  for (const queue of [incoming, outgoing]) queue.pause();
  return () => [outgoing, incoming].forEach((queue) => queue.resume());
}

export const getCombat = ({ game }) => game.combats.contents[0];

export const getRoundCards = ({ game }) => game.messages.filter(({ type }) => type === "round");

/** Creates a combat of all tokens on the page `gm`, and starts it. */
export async function startCombat(world, gm) {
  const scene = gm.game.scenes.contents[0];
  const combat = await world.waitFor(gm.window.Combat.create({}));
  const combatants = scene.tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
  await world.waitFor(combat.createEmbeddedDocuments("Combatant", combatants));
  await world.waitFor(combat.startCombat());
}
