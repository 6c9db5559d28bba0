import { describe, expect, test } from "vitest";
import { dealDamage, expectActorState, isActorUpdate } from "../support/node-commands.ts";
import { createSampleData, startWorld } from "../support/node-world.ts";

/** Kessa falls unconscious at 34 damage, and dies at 43. */
const [KESSA, GOB, CASTER] = ["Kessa Vorn", "Bog Gob 1", "Teodric Vane"];

async function startSampleWorld(actorName, ...logins) {
  const world = startWorld({ data: createSampleData(actorName) });
  return [world, ...(await world.joinAll(...logins))];
}

function expectHealthStatuses(world, actorName, expected) {
  for (const client of world.clients)
    expect([...client.getActor(actorName).statuses].filter((id) => id !== "knockedDown")).toEqual(expected);
}

const toRatings = (unconsciousness, deathRating) => ({ system: { ratings: { unconsciousness, deathRating } } });

describe("unconscious and dead", () => {
  test("follow edited ratings, on an unlinked token and through its base actor", async () => {
    const [world, gm] = await startSampleWorld("Bog Gob", "gm", "gm2");
    await world.waitFor(dealDamage(gm, GOB, 20));
    expectHealthStatuses(world, GOB, ["unconscious"]);
    await world.waitFor(gm.game.actors.getName("Bog Gob").update(toRatings(50, 60)));
    expectHealthStatuses(world, GOB, []);
    await world.waitFor(world.clients[1].getActor(GOB).update(toRatings(10, 15)));
    expectHealthStatuses(world, GOB, ["dead"]);
    expectHealthStatuses(world, "Bog Gob 2", []);
  });

  test("follow a direct update and an Active Effect, with no GM connected", async () => {
    const [world, player] = await startSampleWorld(KESSA, "player1");
    const actor = player.getActor(KESSA);
    await world.waitFor(actor.update({ "system.play.damage": 200 }));
    expectHealthStatuses(world, KESSA, ["dead"]);
    const change = { key: "system.bonuses.deathRating", type: "add", value: 500 };
    const [effect] = await world.waitFor(
      actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Ward", system: { changes: [change] } }]),
    );
    expectHealthStatuses(world, KESSA, ["unconscious"]);
    await world.waitFor(effect.update({ disabled: true }));
    expectHealthStatuses(world, KESSA, ["dead"]);
  });

  test("follow a pledge breach that removes Durability, on its card, and its undo", async () => {
    const [world, gm] = await startSampleWorld(KESSA, "gm");
    const actor = gm.getActor(KESSA);
    const discipline = actor.items.find(({ type }) => type === "discipline").id;
    const pledge = { discipline, circle: 1, instructor: { name: "Orl", circle: 6 }, ghost: false, coin: "held" };
    await actor.update({ "system.growth.pledges": [pledge] });
    await world.waitFor(dealDamage(gm, KESSA, 40));
    const { sheet } = actor;
    await world.waitFor(sheet.render({ force: true }));
    sheet.element.querySelector("[role=tab][data-id=advance]").click();
    await world.advanceClock(100);
    sheet.element.querySelector("[data-command=breach]").click();
    await world.advanceClock(100);
    gm.window.document.querySelector(".ed-prompt [type=submit]").click();
    await world.advanceClock(100);
    expectHealthStatuses(world, KESSA, ["dead"]);
    expect((await gm.renderMessage(gm.lastMessage)).textContent).toContain("Dead");
    await world.waitFor(gm.undo(gm.lastMessage));
    expectHealthStatuses(world, KESSA, ["unconscious"]);
  });

  test("are cleared when two hits are undone oldest first", async () => {
    const [world, gm] = await startSampleWorld(KESSA, "gm");
    const cards = [await dealDamage(gm, KESSA, 34), await dealDamage(gm, KESSA, 9)];
    for (const card of cards) {
      await world.waitFor(gm.undo(card));
      expectHealthStatuses(world, KESSA, []);
    }
  });

  test("are reconciled at start, if the writer left before it could", async () => {
    const [world, gm] = await startSampleWorld(KESSA, "gm");
    gm.outgoing.pause((message) => !isActorUpdate(message) || "serial" in message.write.data[0].system.play);
    await world.waitFor(gm.getActor(KESSA).update({ "system.play.damage": 35 }));
    await gm.leave();
    await world.join("gm");
    expectHealthStatuses(world, KESSA, ["unconscious"]);
  });

  test("outlast a timed effect with the same status", async () => {
    const [world, gm] = await startSampleWorld(KESSA, "gm");
    const timed = { modifiers: [], expires: null, ending: "time", user: "", group: "sleep", rank: 1 };
    const [effect] = await gm
      .getActor(KESSA)
      .createEmbeddedDocuments("ActiveEffect", [
        { name: "Sleep", statuses: ["unconscious"], flags: { earthdawn1e: { timed } } },
      ]);
    await dealDamage(gm, KESSA, 35);
    await world.waitFor(effect.delete());
    expectHealthStatuses(world, KESSA, ["unconscious"]);
  });

  test("keep the GM's override through other changes, a reload and an undo", async () => {
    const [world, gm] = await startSampleWorld(KESSA, "gm");
    await dealDamage(gm, KESSA, 35);
    await world.waitFor(gm.getActor(KESSA).toggleStatusEffect("unconscious"));
    await world.waitFor(gm.getActor(KESSA).modifyTokenAttribute("karma", -1, true));
    await gm.leave();
    const reloadedGM = await world.join("gm");
    expectHealthStatuses(world, KESSA, []);
    const card = await dealDamage(reloadedGM, KESSA, 1);
    expectHealthStatuses(world, KESSA, ["unconscious"]);
    await world.waitFor(reloadedGM.undo(card));
    expectHealthStatuses(world, KESSA, []);
    await reloadedGM.getActor(KESSA).toggleStatusEffect("dead");
    await world.waitFor(reloadedGM.getActor(KESSA).update({ "system.play.damage": 0 }));
    expectHealthStatuses(world, KESSA, ["dead"]);
  });

  test.each([
    ["keep a removed status off", { damage: 35 }, [], [], []],
    ["keep a manual status on", { damage: 1 }, ["dead"], [], ["dead"]],
    ["correct a status that damage added", { damage: 25 }, ["unconscious"], ["unconscious"], []],
  ])("in a world of format 1 %s", async (_name, counters, statuses, statusesFromDamage, expected) => {
    const data = createSampleData(KESSA);
    const [source] = data.Actor;
    const getId = (status) => status.padEnd(16, "0");
    const added = statusesFromDamage.map((status) => ({ id: getId(status), statuses: [status], timed: null }));
    const record = { id: "hit", attempt: 0, serial: 1, summary: [], change: { deltas: counters, added } };
    source.system.format = 1;
    source.system.play = { ...counters, serial: 1, horizon: 0, slots: { s1: JSON.stringify(record) } };
    source.effects = statuses.map((status) => ({ _id: getId(status), name: status, statuses: [status] }));
    const world = startWorld({ data });
    const gm = await world.join("gm");
    await world.advanceClock(1000);
    expectHealthStatuses(world, KESSA, expected);
    await world.waitFor(gm.getActor(KESSA).update({ "system.play.damage": 50 }));
    expectHealthStatuses(world, KESSA, ["dead"]);
  });

  test("follow a weave caster's hit locations, and keep the GM's override", async () => {
    const [world, gm, player] = await startSampleWorld(CASTER, "gm", "player1");
    const updateCounters = (play) => world.waitFor(player.getActor(CASTER).update({ system: { play } }));
    await updateCounters({ head_shock: 9 });
    expectHealthStatuses(world, CASTER, ["unconscious"]);
    await updateCounters({ torso_killing: 20 });
    expectHealthStatuses(world, CASTER, ["dead"]);
    await gm.getActor(CASTER).toggleStatusEffect("dead");
    await updateCounters({ points: 1 });
    expectHealthStatuses(world, CASTER, []);
  });

  test("and Wounds do not apply to a creature whose rating is 0", async () => {
    const [world, gm] = await startSampleWorld("Bog Gob", "gm");
    await gm.getActor(GOB).update({ system: { ratings: { unconsciousness: 0, woundThreshold: 0 } } });
    await world.waitFor(dealDamage(gm, GOB, 1));
    expectActorState(world, GOB, { damage: 1, wounds: 0, statuses: [] });
  });
});
