import { describe, expect, test } from "vitest";
import { createSampleData, GENERATIONS, startWorld } from "../support/node-world.ts";

const KESSA = "Kessa Vorn";

describe("Dice So Nice", () => {
  test("a round card is flagged as initiative, and other cards are not", async () => {
    const world = startWorld({ data: createSampleData(KESSA) });
    const gm = await world.join("gm");
    const { id: tokenId, actorId, parent } = gm.game.scenes.contents[0].tokens.getName(KESSA);
    const combat = await world.waitFor(gm.window.Combat.create({}));
    await world.waitFor(combat.createEmbeddedDocuments("Combatant", [{ tokenId, actorId, sceneId: parent.id }]));
    await world.waitFor(combat.startCombat());
    await world.waitFor(gm.api.rollTalent(gm.getActor(KESSA), "melee-weapons"));
    const flags = gm.game.messages.map((message) => [message.type, message.getFlag("core", "initiativeRoll")]);
    expect(flags).toEqual([
      ["round", true],
      ["test", undefined],
    ]);
  });

  test("a request card shows an answer only after its dice have been animated", async () => {
    const world = startWorld({ data: createSampleData(KESSA), systemEntry: "test/support/request-entry.ts" });
    const [gm, player] = await world.joinAll("gm", "player1");
    const animation = Promise.withResolvers();
    gm.game.dice3d = { waitFor3DAnimationByMessageID: () => animation.promise };
    const request = await world.waitFor(gm.exports.postTestRequest({ test: "per", difficulty: 1 }));
    const element = await gm.renderMessage(request);

    player.scriptDice("3/8 3/8");
    await player.clickButton(request, /^Roll/);
    await world.advanceClock(100);
    expect(element.textContent).toContain("Rolled");
    expect(element.textContent).not.toContain("Step");

    animation.resolve(true);
    await world.advanceClock(100);
    expect(element.textContent).toContain("Step");
  });
});

test.each(GENERATIONS)("the adventure's tokens keep their names under Babele in v%i", async (generation) => {
  const world = startWorld({ generation, data: createSampleData(KESSA) });
  const gm = await world.join("gm");
  const [adventure] = await world.waitFor(gm.game.packs.get("earthdawn1e.adventures").getDocuments());
  await world.waitFor(adventure.import({ dialog: false }));
  const tokens = adventure.toObject().scenes.flatMap(({ _id }) => gm.game.scenes.get(_id).tokens.contents);

  // After an import, Babele gives each token whose delta has no name the name of its actor's prototype token.
  const getNameUnderBabele = ({ name, delta, actorId }) =>
    delta.name ? name : gm.game.actors.get(actorId).prototypeToken.name;
  expect(tokens.some(({ name }) => /\d$/.test(name))).toBe(true);
  expect(tokens.map(getNameUnderBabele)).toEqual(tokens.map(({ name }) => name));
  expect(tokens.map(({ actor }) => [actor.id, actor.type])).toEqual(tokens.map(({ actorId }) => [actorId, "creature"]));
});
