import { describe, expect, test } from "vitest";
import { mountCard } from "../support/mounted-cards.ts";
import { rollTalent } from "../support/node-commands.ts";
import { createSampleData, startWorld } from "../support/node-world.ts";

const [KESSA, BORRUN, ODO, GOB] = ["Kessa Vorn", "Borrun Ashhand", "Odo Quill", "Bog Gob 1"];

function addCombatants(gm, combat, ...names) {
  const { id: sceneId, tokens } = gm.window.canvas.scene;
  const combatants = names
    .map((name) => tokens.getName(name))
    .map(({ id, actorId }) => ({ tokenId: id, sceneId, actorId }));
  return combat.createEmbeddedDocuments("Combatant", combatants);
}

/** Starts a fight against the gob. Borrun's Air Dance costs 1 Strain a round. */
async function startFight(name = BORRUN) {
  const world = startWorld({ data: createSampleData(name, "Bog Gob") });
  const gm = await world.join("gm");
  await gm.getActor(name).items.getName("Air Dance")?.update({ "system.switched": "on" });
  const combat = await gm.window.Combat.create({});
  await addCombatants(gm, combat, name, GOB);
  await world.waitFor(combat.startCombat());
  const getState = () => ({
    round: combat.round,
    turn: combat.turn,
    time: gm.game.time.worldTime,
    initiatives: combat.combatants.map(({ initiative }) => initiative),
    strain: gm.getActorState(name).damage,
  });
  return { world, gm, combat, getState };
}

describe("the tracker", () => {
  test.each(["previousRound", "previousTurn"])("%s undoes the round's card", async (method) => {
    const { world, gm, combat, getState } = await startFight();
    const firstCard = await mountCard(world, gm, gm.lastMessage);
    await world.waitFor(combat.nextTurn());
    const expectedState = getState();
    await world.waitFor(combat.nextTurn());
    const secondCard = await mountCard(world, gm, gm.lastMessage);
    expect(getState()).toMatchObject({ round: 2, time: 10, strain: 2 });
    expect(await firstCard.getActions()).toEqual([]);

    await world.waitFor(Promise.all([combat[method](), combat[method]()]));
    expect(getState()).toEqual(expectedState);
    expect(await secondCard.getText()).toContain("Undone");
    expect(await firstCard.getActions()).toEqual(["undo"]);
    await world.waitFor(combat.nextRound());
    expect(getState()).toMatchObject({ round: 2, time: 10, strain: 2 });
  });

  test("goes back to before the fight, refunding rounds whose cards were deleted", async () => {
    const { world, gm, combat, getState } = await startFight();
    await world.waitFor(combat.nextRound());
    await world.waitFor(gm.lastMessage.delete());
    for (let count = 0; count < 3; count++) await world.waitFor(combat.previousRound());
    expect(getState()).toEqual({ round: 0, turn: null, time: 0, initiatives: [null, null], strain: 0 });
  });

  test("charges a round once, however often initiative is reset or a combatant is added again", async () => {
    const { world, gm, combat, getState } = await startFight();
    await world.waitFor(combat.nextRound());
    await world.waitFor(combat.resetAll());
    await world.waitFor(combat.rollAll());
    const reroll = gm.lastMessage;
    await world.waitFor(combat.combatants.getName(BORRUN).delete());
    await world.waitFor(addCombatants(gm, combat, BORRUN));
    expect(await (await mountCard(world, gm, gm.lastMessage)).getText()).toContain("Air Dance");
    expect(getState()).toMatchObject({ round: 2, time: 10, strain: 2 });
    await expect(world.waitFor(gm.undo(reroll))).rejects.toThrow("rolled again");

    await world.waitFor(combat.previousRound());
    expect(getState()).toMatchObject({ round: 1, time: 0, strain: 1 });
    expect(await (await mountCard(world, gm, reroll)).getText()).toContain("Undone");
  });

  test("lets no player go back a round, and no card refund a fight that has ended", async () => {
    const { world, gm, combat, getState } = await startFight();
    const roundCard = await mountCard(world, gm, gm.lastMessage);
    const player = await world.join("player2");
    await world.waitFor(player.game.combats.get(combat.id).previousRound());
    expect(player.notifications.at(-1).message).toMatch("Only the GM");
    expect(getState()).toMatchObject({ round: 1, strain: 1 });
    await world.waitFor(combat.delete());
    expect(await roundCard.getActions()).toEqual([]);
    await expect(world.waitFor(gm.undo(gm.lastMessage))).rejects.toThrow("has ended");
  });
});

describe("no button is offered for", () => {
  test("an Air Dance extra attack of an earlier round", async () => {
    const { world, gm, combat } = await startFight();
    const setLead = () =>
      combat.update({
        combatants: combat.combatants.map(({ id, name }) => ({ _id: id, initiative: name === GOB ? 1 : 30 })),
      });
    await world.waitFor(setLead());
    gm.setTargets(GOB);
    const attack = await world.waitFor(rollTalent(gm, BORRUN, "melee-weapons", { modifier: 30 }));
    const mountedCard = await mountCard(world, gm, attack);
    expect(await mountedCard.getActions()).toContain("extraAttack");
    await world.waitFor(combat.nextRound());
    expect(await mountedCard.getActions()).not.toContain("extraAttack");
    await world.waitFor(setLead());
    expect(await (await mountCard(world, gm, attack)).getActions()).not.toContain("extraAttack");
  });

  test("a second Avoid Blow in a round, in that round or the next", async () => {
    const { world, gm, combat } = await startFight(KESSA);
    gm.setTargets(KESSA);
    const gob = gm.getActor(GOB);
    const attackKessa = () =>
      world.waitFor(gm.api.rollAttack(gob, gob.system.snapshot.weapons[0].label.name, { modifier: 30 }));
    const [firstAttack, secondAttack] = [await attackKessa(), await attackKessa()];
    const mountedCard = await mountCard(world, gm, secondAttack);
    expect(await mountedCard.getText()).toContain("Avoid Blow");
    await gm.clickButton(firstAttack, /^Avoid Blow/);
    expect(await mountedCard.getText()).not.toContain("Avoid Blow");
    await world.waitFor(combat.nextRound());
    expect(await mountedCard.getText()).not.toContain("Avoid Blow");
    expect(await (await mountCard(world, gm, await attackKessa())).getText()).toContain("Avoid Blow");
  });

  test("a casting whose threads have lapsed, during the fight or after it", async () => {
    const { world, gm, combat } = await startFight(ODO);
    const odo = gm.getActor(ODO);
    await odo.items.getName("Dispel Magic").update({ "system.threads": 1 });
    const castSpell = () => world.waitFor(gm.api.cast(odo, "dispel-magic", { method: "raw", modifier: 60 }));
    await castSpell();
    odo.sheet.viewState.tab = "magic";
    await world.waitFor(odo.sheet.render({ force: true }));
    const isCastOffered = () =>
      world
        .advanceClock(500)
        .then(() => odo.sheet.element.querySelector("[data-kind=casting][data-variant=raw]") !== null);
    await world.waitFor(combat.nextRound());
    expect(await isCastOffered()).toBe(true);
    await world.waitFor(combat.nextRound());
    expect(await isCastOffered()).toBe(false);
    await world.waitFor(combat.delete());
    await expect(castSpell()).rejects.toThrow("round after its last thread");
  });
});
