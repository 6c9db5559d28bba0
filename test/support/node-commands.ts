import { expect } from "vitest";
import { matchWrite } from "./node-transport.ts";

/** User actions and assertions that integration tests share. */

export const isActorUpdate = matchWrite("update", "Actor");

export const dealDamage = (client, actorName, amount) =>
  client.api.applyDamage(client.getActor(actorName), { amount, armor: "none" });

export const rollTalent = (client, actorName, talentId, options) =>
  client.api.rollTalent(client.getActor(actorName), talentId, options);

/** Casts a weave spell as its hotbar macro does, with the roll window's defaults. Resolves to the card. */
export async function castWeaveSpell(world, client, actorName, spellName) {
  const actor = client.getActor(actorName);
  const { id, type, name, system } = actor.items.getName(spellName);
  const pendingCast = client.api.clickItem({ actor: actor.uuid, id, type, name, contentId: system.contentId });
  await world.settle();
  client.window.document.querySelector(".ed-prompt [type=submit]").click();
  await world.waitFor(pendingCast);
  return client.lastMessage;
}

/** Asserts that the state of an actor matches `expected` on every connected client. */
export function expectActorState(world, actorName, expected) {
  for (const client of world.clients) expect(client.getActorState(actorName)).toMatchObject(expected);
}

function serializeDocuments({ game }) {
  const tokenActors = game.scenes.contents.flatMap(({ tokens }) => tokens.map(({ actor }) => actor));
  return JSON.stringify([...game.actors, ...tokenActors, ...game.messages].map((document) => document.toObject()));
}

/** Asserts that every client has the documents and derived values that a newly joined client loads from the server. */
export async function expectConvergence(world) {
  const clients = world.clients;
  const reference = await world.join("player2");
  const actorNames = reference.game.scenes.contents[0].tokens.map(({ name }) => name);
  const expectedDocuments = JSON.parse(serializeDocuments(reference));
  for (const client of clients) {
    expect(JSON.parse(serializeDocuments(client))).toEqual(expectedDocuments);
    for (const name of actorNames) expect(client.getActorState(name)).toEqual(reference.getActorState(name));
  }
  await reference.leave();
}
