import { expect, test } from "vitest";
import { expectActorState } from "../support/node-commands.ts";
import { createSampleData, startWorld } from "../support/node-world.ts";

const getButtonLabels = async (client, message) =>
  [...(await client.renderMessage(message)).querySelectorAll("button")].map(({ textContent }) => textContent.trim());

test("only a GM undoes a Warping Test, its damage, or the casting that caused them", async () => {
  const world = startWorld();
  const [gm, player] = await world.joinAll("gm", "player1");
  const caster = gm.game.actors.find((actor) => actor.items.some(({ type }) => type === "spell"));
  await world.waitFor(caster.update({ ownership: { default: 3 } }));
  await world.waitFor(gm.window.canvas.scene.setFlag("earthdawn1e", "region", "corrupt"));
  const spell = caster.items.find(({ type, system }) => type === "spell" && system.threads === 0);
  player.window.CONFIG.Dice.randomUniform = () => 0.3;
  const options = { method: "raw", difficulty: 2 };
  await world.waitFor(player.api.cast(player.getActor(caster.name), spell.system.contentId, options));
  const [casting, warping, damage] = player.game.messages.contents.slice(-3);
  await player.clickButton(damage, "Apply");
  const expectedDamage = gm.getActorState(caster.name).damage;
  expect(expectedDamage).toBeGreaterThan(0);

  for (const card of [casting, warping, damage]) {
    expect(await getButtonLabels(player, card)).not.toContain("Undo");
    await expect(player.undo(card)).rejects.toThrow("Only the GM");
  }
  await expect(player.clickButton(damage, /^Undo/)).rejects.toThrow("no button");
  expectActorState(world, caster.name, { damage: expectedDamage });

  await world.waitFor(gm.undo(warping));
  expectActorState(world, caster.name, { damage: 0 });
  expect(await getButtonLabels(player, casting)).not.toContain("Warping Test");
  expect(await getButtonLabels(gm, casting)).toContain("Warping Test");
});

test("the creation of a character offers no undo", async () => {
  const world = startWorld({ data: createSampleData("Kessa Vorn"), systemEntry: "test/support/creation-system.ts" });
  const gm = await world.join("gm");
  const actor = await world.waitFor(gm.window.Actor.create({ name: "Blank", type: "character" }));
  const build = { name: "Ila", attributes: {}, karma: 0, silver: 0, languages: [], legend: 300, items: [] };
  await world.waitFor(gm.exports.applyCharacterBuild(actor, build));
  const { records } = actor.system.snapshot.play;
  expect(records.map(({ id }) => gm.exports.canUndoOperation(actor, id))).toEqual([false, false, false]);
});

test("a format 1 character's creation and Warping Test get the same restrictions", async () => {
  const data = createSampleData("Kessa Vorn");
  const createSlot = (serial, key) =>
    JSON.stringify({ id: key, attempt: 0, serial, undone: false, title: { key }, summary: [], change: { deltas: {} } });
  const { system } = data.Actor[0];
  system.format = 1;
  system.play = { slots: { s1: createSlot(1, "Creation.title"), s2: createSlot(2, "Purpose.warping") }, serial: 2 };
  system.ledger = { spent: { amount: -300, reason: "Before play began", at: 0, undone: false } };
  const world = startWorld({ data, systemEntry: "test/support/creation-system.ts" });
  const getPermissions = (client) =>
    ["Creation.title", "spent", "Purpose.warping"].map((id) =>
      client.exports.canUndoOperation(client.getActor("Kessa Vorn"), id),
    );
  expect((await world.joinAll("gm", "player1")).map(getPermissions)).toEqual([
    [false, false, true],
    [false, false, false],
  ]);
});
