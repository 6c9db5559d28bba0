import { createStableId } from "../../../src/core/ids.ts";
import { getUserId } from "../../../tools/foundry-mock/server/host.ts";
import { createSampleWorld } from "../../../tools/preview/sample-world.ts";
import { DISGUISED_CREATURE_NAME, HIDDEN_CREATURE_NAME } from "./secret-names.ts";

/** The last of these runs the audit. */
export const LOGINS = ["gm", "gm2", "player1", "player2", "player3"];

/**
 * Returns the sample world with a third player who shares characters with the others, a hidden creature, a disguised
 * one, and a second scene.
 */
export function createRandomPlayWorld(packs) {
  const world = createSampleWorld(packs);
  const [scene] = world.Scene;
  const findByName = (documents, name) => documents.find((document) => document.name === name);

  world.User.push({ _id: getUserId("player3"), name: "Player 3", role: 1 });
  for (const actor of world.Actor.filter(({ name }) => /Kessa|Odo|Ysolde/.test(name)))
    actor.ownership[getUserId("player3")] = 3;
  // Instructors' fees are paid in silver.
  for (const { system } of world.Actor) if (system.purse) system.purse.silver = 20_000;
  // Foundry stores an image with each actor. Without one, only a page that has just loaded the actor has the default.
  for (const actor of world.Actor) actor.img ??= world.Actor[0].img;

  findByName(world.Actor, "Espagra").name = HIDDEN_CREATURE_NAME;
  Object.assign(findByName(scene.tokens, "Espagra"), { name: HIDDEN_CREATURE_NAME, hidden: true });

  const actorId = createStableId("sample", DISGUISED_CREATURE_NAME);
  world.Actor.push({
    ...structuredClone(findByName(world.Actor, "Bog Gob")),
    _id: actorId,
    name: DISGUISED_CREATURE_NAME,
  });
  Object.assign(findByName(scene.tokens, "Bog Gob 3"), { name: "Old Beggar", actorId, actorLink: true });

  world.Scene.push({ ...structuredClone(scene), _id: createStableId("sample", "camp"), name: "Camp", tokens: [] });
  return world;
}
