import { expect, test } from "vitest";
import { createSampleData, startWorld } from "../support/node-world.ts";

const KESSA = "Kessa Vorn";

async function startAttackWorld() {
  const world = startWorld({ data: createSampleData(KESSA, "Odo Quill", "Bog Gob") });
  const [gm, player] = await world.joinAll("gm", "player1");
  return { world, gm, player, kessa: player.getActor(KESSA) };
}

test("adds a weapon, attacks with it, rolls damage, moves the card and applies it once", async () => {
  const { world, gm, player, kessa } = await startAttackWorld();
  const weapon = await world.waitFor(player.api.addItem(kessa, "weapon", "short-sword"));
  expect(kessa.items.get(weapon.id).name).toBe("Short Sword");
  player.setTargets("Bog Gob 1");
  player.scriptDice("5/10 5/6");
  const attack = await world.waitFor(player.api.rollAttack(kessa, weapon, { difficulty: 9 }));
  await expect(world.waitFor(gm.api.applyCard(gm.getMessage(attack)))).rejects.toThrow("Roll the Damage");
  player.scriptDice("5/10 5/6");
  const damage = await world.waitFor(player.api.rollDamage(attack));
  await expect(world.waitFor(player.api.setTargets(damage, []))).rejects.toThrow("Only the GM");
  await world.waitFor(gm.api.setTargets(gm.getMessage(damage), [gm.getActor("Bog Gob 2").token]));
  await world.waitFor(gm.api.applyCard(gm.getMessage(damage)));
  await world.waitFor(gm.api.applyCard(gm.getMessage(damage)));
  expect(["Bog Gob 1", "Bog Gob 2"].map((name) => gm.getActorState(name).damage)).toEqual([0, 3]);
});

test("attacks with a stat block's attack by name, and rolls a spell's Effect Test", async () => {
  const { world, gm } = await startAttackWorld();
  const [gob, odo] = ["Bog Gob 1", "Odo Quill"].map((name) => gm.getActor(name));
  const attack = await world.waitFor(gm.api.rollAttack(gob.token, gob.system.snapshot.weapons[0].label.name));
  expect(attack.system.facts.purpose).toBe("attack");
  await world.waitFor(gm.api.attune(odo, "mind-dagger"));
  const casting = await world.waitFor(gm.api.cast(odo, "mind-dagger"));
  expect((await world.waitFor(gm.api.rollDamage(casting))).system.facts.purpose).toBe("effect");
});

test("rejects bad arguments, naming the cause", async () => {
  const { world, player, kessa } = await startAttackWorld();
  const { api } = player;
  const odo = player.getActor("Odo Quill");
  const card = await world.waitFor(api.rollTalent(kessa, "dancing"));
  const cases = [
    [() => api.addItem(kessa, "sword", "dagger"), "Item type must be one of"],
    [() => api.addItem(kessa, "weapon", "spork"), "spork"],
    [() => api.addItem(odo, "weapon", "dagger"), "You do not own Odo Quill"],
    [() => api.rollAttack(kessa, odo.items.getName("Quarterstaff")), "not one of Kessa Vorn's weapons"],
    [() => api.rollAttack(kessa, kessa.items.getName("Buckler")), "not one of Kessa Vorn's weapons"],
    [() => api.rollDamage(card), "no hit"],
    [() => api.applyCard(card), "no targets"],
    [() => api.applyCard(kessa), "not an Earthdawn card"],
  ];
  for (const [callApi, message] of cases) await expect(world.waitFor(callApi())).rejects.toThrow(message);
  expect(player.game.messages.size).toBe(1);
});
