import { expect, test } from "vitest";
import { dealDamage, expectActorState } from "../support/node-commands.ts";
import { createSampleData, GENERATIONS, startWorld } from "../support/node-world.ts";

const [KESSA, GOB, CASTER] = ["Kessa Vorn", "Bog Gob 1", "Teodric Vane"];

test.each(GENERATIONS)("an update of a token bar's path acts as an edit of the bar in v%i", async (generation) => {
  const world = startWorld({ generation, data: createSampleData(KESSA, "Bog Gob", CASTER) });
  const [gm, player] = await world.joinAll("gm", "player1");
  const actor = player.getActor(KESSA);
  await world.waitFor(actor.update({ "system.health.value": 0, "system.karma.value": 3, "system.purse.silver": 7 }));
  await world.waitFor(actor.update({ system: actor.toObject().system }));
  expectActorState(world, KESSA, { damage: 34, karma: { value: 3 }, statuses: ["unconscious"] });
  expect(actor.system.purse.silver).toBe(7);

  await world.waitFor(gm.getActor(GOB).update({ "system.health.value": gm.getActor(GOB).system.health.max - 4 }));
  expectActorState(world, GOB, { damage: 4 });
  await world.waitFor(gm.getActor(CASTER).update({ "system.weave.value": 2 }));
  expect(player.getActor(CASTER).system.play.points).toBe(2);
});

test("an update of Karma is capped at the maximum that results from that update", async () => {
  const world = startWorld({ data: createSampleData(KESSA, "Bog Gob") });
  const gm = await world.join("gm");
  await gm.getActor(KESSA).update({ "system.play.karma": 999 });
  const { value, max } = gm.getActor(KESSA).system.karma;
  expect(value).toBe(max);
  await gm.getActor(GOB).update({ "system.play.karma": 12, "system.ratings.karmaMax": 10 });
  expectActorState(world, GOB, { karma: { value: 10 } });
});

test("one suit of armor counts, whether a second is stored, created or updated as equipped", async () => {
  const data = createSampleData(KESSA);
  const storedSuit = data.Actor[0].items.find(({ type }) => type === "armor");
  const createSuit = (name, armor) => ({ ...storedSuit, name, system: { ...storedSuit.system, armor } });
  const initialArmor = (await startWorld({ data: structuredClone(data) }).join("gm")).getActorState(
    KESSA,
  ).physicalArmor;
  data.Actor[0].items.push({ ...createSuit("Stored", storedSuit.system.armor), _id: "secondSuit000000" });
  const world = startWorld({ data });
  const player = await world.join("player1");
  const actor = player.getActor(KESSA);
  const getWornNames = () =>
    actor.items.filter(({ type, system }) => type === "armor" && system.equipped).map(({ name }) => name);
  expectActorState(world, KESSA, { physicalArmor: initialArmor });

  await world.waitFor(actor.createEmbeddedDocuments("Item", [createSuit("Created", storedSuit.system.armor + 1)]));
  expect(getWornNames()).toEqual(["Created"]);
  expectActorState(world, KESSA, { physicalArmor: initialArmor + 1 });
  await world.waitFor(actor.items.getName("Stored").update({ "system.equipped": true }));
  expect(getWornNames()).toEqual(["Stored"]);
});

test("a combat option switches off the one that it excludes", async () => {
  const world = startWorld({ data: createSampleData(KESSA) });
  const actor = (await world.join("player1")).getActor(KESSA);
  for (const pair of [
    ["attackToStun", "attackToKnockDown"],
    ["aggressiveAttack", "defensiveStance"],
  ])
    for (const [option, excludedOption] of [pair, pair.toReversed(), pair]) {
      await actor.update({ [`system.options.${option}`]: 1 });
      expect(actor.system.options).toMatchObject({ [option]: 1, [excludedOption]: 0 });
    }
});

async function createCombat(client, ...tokenNames) {
  const { id: sceneId, tokens } = client.game.scenes.contents[0];
  const combatants = tokenNames
    .map((name) => tokens.getName(name))
    .map(({ id, actorId }) => ({ tokenId: id, sceneId, actorId }));
  const combat = await client.window.CONFIG.Combat.documentClass.create({});
  await combat.createEmbeddedDocuments("Combatant", combatants);
  return combat;
}

test("surprise ends with the round or with the combat, and returns when the round is undone", async () => {
  const world = startWorld({ data: createSampleData(KESSA, "Bog Gob") });
  const gm = await world.join("gm");
  const combat = await createCombat(gm, KESSA, GOB);
  await gm.getActor(GOB).toggleStatusEffect("surprised");
  await world.waitFor(combat.startCombat());
  expectActorState(world, GOB, { statuses: ["surprised"] });
  await world.waitFor(combat.nextRound());
  expectActorState(world, GOB, { statuses: [] });
  await world.waitFor(gm.undo(gm.lastMessage));
  expectActorState(world, GOB, { statuses: ["surprised"] });
  await world.waitFor(combat.delete());
  expectActorState(world, GOB, { statuses: [] });
});

test("an unconscious combatant takes no turn, and the tracker's defeated button marks it dead", async () => {
  const world = startWorld({ data: createSampleData(KESSA, "Bog Gob") });
  const gm = await world.join("gm", { rendersUi: true });
  const combat = await createCombat(gm, KESSA, GOB);
  await dealDamage(gm, KESSA, 34);
  await world.waitFor(combat.startCombat());
  await world.waitFor(combat.nextTurn());
  const combatant = combat.combatants.getName(KESSA);
  expect([combat.round, combat.combatant.name, combatant.initiative]).toEqual([2, GOB, null]);
  await world.waitFor(gm.window.ui.combat._onToggleDefeatedStatus(combatant));
  expectActorState(world, KESSA, { statuses: ["dead", "unconscious"] });
  await world.waitFor(gm.window.ui.combat._onToggleDefeatedStatus(combatant));
  expectActorState(world, KESSA, { statuses: ["unconscious"] });
});
