import { describe, expect, test } from "vitest";
import { getCardText, KESSA, startExchangeWorld } from "../support/exchanges.ts";

const [GOB_1, GOB_2] = ["Bog Gob 1", "Bog Gob 2"];
/** Against a bog gob, whose Physical Armor is 7. */
const ARMOR_DEFEATING = "10/10 4/6 9/10";
const PLAIN_HIT = "5/10 3/6";
const DAMAGE_9 = "5/10 4/8";

describe("a damage card with a new target", () => {
  test("keeps an Armor-Defeating Hit, and moves the attack with it", async () => {
    const { gm, rollAttack, rollDamage, setTargets, applyCard, getDamage } = await startExchangeWorld(["Bog Gob"]);
    const attack = await rollAttack(ARMOR_DEFEATING, GOB_1);
    const damage = await rollDamage(attack, DAMAGE_9);
    await setTargets(damage, GOB_2);
    await applyCard(damage);
    expect([getDamage(GOB_1), getDamage(GOB_2)]).toEqual([0, 9]);
    expect(await getCardText(gm, attack)).toContain(GOB_2);
  });

  test("misses a higher Defense, and does not compare the damage with any Defense", async () => {
    const { gm, rollAttack, rollDamage, setTargets, applyCard, getDamage } = await startExchangeWorld([
      "Bog Gob",
      "Espagra",
    ]);
    const damage = await rollDamage(await rollAttack(PLAIN_HIT, GOB_1), "9/10 7/8");
    await setTargets(damage, "Espagra");
    await applyCard(damage);
    expect(getDamage("Espagra")).toBe(0);
    expect(await getCardText(gm, damage)).toMatch(/Espagra Failure/);

    const weakDamage = await rollDamage(await rollAttack(ARMOR_DEFEATING, GOB_1), "2/10 1/8");
    await setTargets(weakDamage, GOB_1, GOB_2);
    await applyCard(weakDamage);
    expect([getDamage(GOB_1), getDamage(GOB_2)]).toEqual([3, 3]);
  });

  test.each([false, true])("offers a reaction, with the attack's card deleted: %s", async (isDeleted) => {
    const exchange = await startExchangeWorld(["Bog Gob", "Ilvane"]);
    const attack = await exchange.rollAttack("6/10 4/6", GOB_1);
    const damage = await exchange.rollDamage(attack, DAMAGE_9);
    if (isDeleted) await exchange.deleteCard(attack);
    await exchange.setTargets(damage, "Ilvane");
    exchange.player.window.CONFIG.Dice.randomUniform = () => 0.2;
    await exchange.player.clickButton(damage, /^Avoid Blow \d/);
    expect(await getCardText(exchange.player, exchange.player.lastMessage)).toContain("against 10");
    expect(await getCardText(exchange.player, damage)).toContain("Avoided");
    await exchange.applyCard(damage);
    // The Strain of Avoid Blow.
    expect(exchange.getDamage("Ilvane")).toBe(1);
  });

  test("is judged against the attack by Apply to selected", async () => {
    const { gm, rollAttack, rollDamage, getDamage } = await startExchangeWorld(["Bog Gob", "Espagra"]);
    const applyToSelected = async (message, name) => {
      gm.getActor(name).token.object.control();
      await gm.clickButton(message, "Apply to selected");
    };
    const damage = await rollDamage(await rollAttack(ARMOR_DEFEATING), DAMAGE_9);
    await applyToSelected(damage, GOB_1);
    expect(await getCardText(gm, damage)).toContain("Armor-Defeating Hit");
    const secondDamage = await rollDamage(await rollAttack(PLAIN_HIT), DAMAGE_9);
    await applyToSelected(secondDamage, "Espagra");
    await applyToSelected(secondDamage, GOB_2);
    expect([GOB_1, "Espagra", GOB_2].map(getDamage)).toEqual([9, 0, 2]);
    expect(gm.notifications).toEqual([]);
  });

  test("judges an Effect Test by its Spellcasting Test, whose card has been deleted", async () => {
    const { world, gm, setTargets, applyCard, deleteCard, getDamage } = await startExchangeWorld([
      "Bog Gob",
      "Espagra",
      "Odo Quill",
    ]);
    const odo = gm.getActor("Odo Quill");
    await world.waitFor(gm.api.attune(odo, "mind-dagger"));
    gm.setTargets(GOB_1);
    gm.scriptDice("5/10 3/6");
    const casting = await world.waitFor(gm.api.cast(odo, "mind-dagger"));
    gm.scriptDice("7/8 5/6");
    const effect = await world.waitFor(gm.api.rollDamage(casting));
    await deleteCard(casting);
    await setTargets(effect, "Espagra", GOB_2);
    await applyCard(effect);
    expect([GOB_1, "Espagra", GOB_2].map(getDamage)).toEqual([0, 0, 12 - gm.getActorState(GOB_2).mysticArmor]);
  });
});

describe("a damage card whose attack card is deleted", () => {
  test.each([false, true])("applies and undoes, if it was saved with no copy of the attack: %s", async (isLegacy) => {
    const exchange = await startExchangeWorld(["Bog Gob"]);
    const attack = await exchange.rollAttack(ARMOR_DEFEATING, GOB_1);
    const damage = await exchange.rollDamage(attack, DAMAGE_9);
    if (isLegacy) await exchange.world.waitFor(damage.update({ system: { firstRoll: null } }));
    await exchange.deleteCard(attack);
    await exchange.applyCard(damage);
    expect(exchange.getDamage(GOB_1)).toBe(9);
    await exchange.undoCard(damage);
    expect(exchange.getDamage(GOB_1)).toBe(0);
  });
});

describe("Undo", () => {
  test("takes back an attack that cost nothing, with its damage, for good", async () => {
    const exchange = await startExchangeWorld(["Bog Gob"]);
    const { world, gm, player } = exchange;
    const attack = await exchange.rollAttack(ARMOR_DEFEATING, GOB_1);
    expect(await getCardText(player, attack)).toContain("Undo");
    const damage = await exchange.rollDamage(attack, DAMAGE_9);
    await exchange.applyCard(damage);
    await expect(world.waitFor(player.undo(attack))).rejects.toThrow("You do not own");
    await gm.clickButton(attack, "Undo");
    expect(exchange.getDamage(GOB_1)).toBe(0);
    await expect(exchange.rollDamage(attack, DAMAGE_9)).rejects.toThrow();
    await exchange.deleteCard(attack);
    await expect(exchange.setTargets(damage, GOB_2)).rejects.toThrow("cannot be changed");
  });

  test("of a damage card stands when its attack is moved", async () => {
    const { gm, rollAttack, rollDamage, undoCard, setTargets } = await startExchangeWorld(["Bog Gob"]);
    const attack = await rollAttack(ARMOR_DEFEATING, GOB_1);
    const damage = await rollDamage(attack, DAMAGE_9);
    await undoCard(damage);
    await setTargets(attack, GOB_2);
    expect(await getCardText(gm, damage)).toContain("Undone");
  });

  test("takes back a One-Roll pool that cost nothing", async () => {
    const { world, gm } = await startExchangeWorld([]);
    gm.window.Hooks.call("chatMessage", null, "/ore 6d", {});
    await world.advanceClock(100);
    await gm.clickButton(gm.lastMessage, "Undo");
    expect(await getCardText(gm, gm.lastMessage)).toContain("Undone");
  });

  test("leaves a damage roll for another target, unless the damage has been rolled again", async () => {
    const exchange = await startExchangeWorld(["Bog Gob"]);
    const attack = await exchange.rollAttack(ARMOR_DEFEATING, GOB_1);
    const damage = await exchange.rollDamage(attack, DAMAGE_9);
    await exchange.applyCard(damage);
    await exchange.undoCard(damage);
    expect(await getCardText(exchange.gm, damage)).toContain("Use for another target");
    await exchange.setTargets(damage, GOB_2);
    await exchange.applyCard(damage);
    expect([GOB_1, GOB_2].map(exchange.getDamage)).toEqual([0, 9]);
    await expect(exchange.rollDamage(attack, DAMAGE_9)).rejects.toThrow("already been rolled");

    await exchange.undoCard(damage);
    await exchange.rollDamage(attack, DAMAGE_9);
    await expect(exchange.setTargets(damage, GOB_1)).rejects.toThrow("cannot be changed");
  });
});

test("the target list has combatants, then tokens, then other actors, and no base actor of a token", async () => {
  const { world, gm, rollAttack } = await startExchangeWorld(["Bog Gob", "Espagra", "New Adept"]);
  const { id: tokenId, parent: scene, actorId } = gm.getActor("Bog Gob 3").token;
  const combatants = [{ tokenId, sceneId: scene.id, actorId }];
  await world.waitFor(gm.window.Combat.create({ scene: scene.id, combatants }));
  await gm.clickButton(await rollAttack(PLAIN_HIT, GOB_2), "Change");
  await world.advanceClock(100);
  const rows = [...gm.window.document.querySelectorAll(".ed-checklist label")];
  expect(rows.map((row) => row.textContent)).toEqual(["Bog Gob 3", GOB_2, KESSA, GOB_1, "Espagra", "New Adept"]);
  expect(rows[0].querySelector("img").getAttribute("src")).toBe(scene.tokens.get(tokenId).texture.src);
});
