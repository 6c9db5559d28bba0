import { expect, test } from "vitest";
import { createSampleData, startWorld } from "../support/node-world.ts";

const ODO = "Odo Quill";

/** Renders the sheet of `actor`, and returns a function that clicks its element matching a selector. */
async function openSheet(world, actor, tab) {
  await world.waitFor(actor.sheet.render({ force: true }));
  const clickElement = async (selector) => {
    actor.sheet.element.querySelector(selector).click();
    await world.advanceClock(1000);
  };
  await clickElement(`[data-action=showTab][data-id=${tab}]`);
  return clickElement;
}

test("in combat, the API and a saved set re-attune on the fly, and only the GM can waive it", async () => {
  const world = startWorld({ data: createSampleData(ODO) });
  const [gm, player] = await world.joinAll("gm", "player2");
  const odo = player.getActor(ODO);
  const getAttunedSpells = () => odo.system.magic.attuned.flatMap(({ spells }) => spells);
  await world.waitFor(player.api.attune(odo, "mind-dagger"));
  const sets = [{ name: "War", attuned: odo.system.magic.attuned }];
  await world.waitFor(odo.update({ system: { magic: { sets, attuned: [] } } }));
  const token = gm.game.scenes.contents[0].tokens.getName(ODO);
  const combatants = [{ tokenId: token.id, sceneId: token.parent.id, actorId: odo.id }];
  const combat = await world.waitFor(gm.window.Combat.create({ combatants }));
  await world.waitFor(combat.startCombat());

  await expect(world.waitFor(player.api.attune(odo, "mind-dagger", { onTheFly: false }))).rejects.toThrow("in a fight");
  const waivedCard = await world.waitFor(gm.api.attune(gm.getActor(ODO), "mind-dagger", { onTheFly: false }));
  expect([getAttunedSpells(), player.getActorState(ODO).damage]).toEqual([["mind-dagger"], 0]);
  await world.waitFor(gm.undo(waivedCard));

  player.scriptDice("1/8 2/6");
  expect((await world.waitFor(player.api.attune(odo, "mind-dagger"))).system.facts.purpose).toBe("attunement");
  const clickElement = await openSheet(world, odo, "magic");
  player.scriptDice("8/8 7/8 5/6");
  await clickElement("[data-command=attuneSet]");
  expect([getAttunedSpells(), player.getActorState(ODO).damage]).toEqual([["mind-dagger"], 2]);
  await clickElement("[data-command=attuneSet]");
  expect(player.notifications.at(-1).message).toContain("already in its matrix");
});

test("a last chance salve rolls every remaining Recovery Test, and one undo reverts them all", async () => {
  const world = startWorld({ data: createSampleData(ODO) });
  const [gm, player] = await world.joinAll("gm", "player2");
  const odo = player.getActor(ODO);
  await world.waitFor(odo.update({ "system.attributes.tou": 15 }));
  const salve = await world.waitFor(player.api.addItem(odo, "gear", "last-chance-salve"));
  await world.waitFor(gm.api.applyDamage(gm.getActor(ODO), { amount: 90, armor: "none" }));
  expect(odo.system.snapshot.ratings.recoveryTests.value).toBe(3);
  const getState = () => [odo.system.play.damage, odo.system.play.recoveries, salve.system.quantity];

  player.scriptDice("5/10 1/10 7/10");
  const card = await world.waitFor(player.api.clickItem({ actor: odo.uuid, id: salve.id, type: "gear" }));
  // One Wound comes off each result, and each test heals at least 1.
  expect(getState()).toEqual([90 - 4 - 1 - 6, 3, 0]);
  await world.waitFor(player.undo(card));
  expect(getState()).toEqual([90, 0, 1]);
});

test("a value or an item that the race forbids gets one warning, for the user who entered it", async () => {
  const world = startWorld({ data: createSampleData(ODO) });
  const [gm, player] = await world.joinAll("gm", "player2");
  const odo = player.getActor(ODO);
  await world.waitFor(odo.update({ system: { attributes: { str: 12, tou: 10 } } }));
  await world.waitFor(player.api.addItem(odo, "race", "troll"));
  await world.waitFor(odo.update({ "system.attributes.str": 10 }));
  await world.waitFor(player.api.addItem(odo, "talent", "versatility"));
  await world.waitFor(player.api.addItem(odo, "weapon", "dagger"));
  const getWarnings = ({ notifications }) =>
    notifications.map(({ message }) => message).filter((text) => /racial/.test(text));
  expect(getWarnings(player)).toEqual(
    ["Toughness must be at least 11", "Strength must be at least 11", "Versatility is a racial"].map((text) =>
      expect.stringContaining(text),
    ),
  );
  expect(getWarnings(gm)).toEqual([]);
});

test("a creature starts with all of its Karma, and raising the maximum does not refill what was spent", async () => {
  const world = startWorld({ data: createSampleData(ODO) });
  const gm = await world.join("gm");
  const createCreature = (data) => world.waitFor(gm.window.Actor.create({ name: "Wyrm", type: "creature", ...data }));
  const created = await createCreature({ system: { ratings: { karmaMax: 10 } } });
  const typed = await createCreature();
  await world.waitFor(typed.update({ "system.ratings.karmaMax": 10 }));
  const statBlock =
    "Wyrm\nDEX: 5 STR: 6 TOU: 6\nPER: 4 WIL: 5 CHA: 3\nInitiative: 5\nPhysical Defense: 7\nDeath Rating: 30\nKarma Points: 10";
  const [pasted] = await world.waitFor(gm.api.importStatBlock(statBlock));
  for (const { system } of [created, typed, pasted]) expect(system.karma).toMatchObject({ value: 10, max: 10 });

  await world.waitFor(typed.modifyTokenAttribute("karma", -10, true));
  await world.waitFor(typed.update({ "system.ratings.karmaMax": 12 }));
  const copy = await createCreature({ system: typed.toObject().system });
  for (const { system } of [typed, copy]) expect(system.karma).toMatchObject({ value: 0, max: 12 });
});
