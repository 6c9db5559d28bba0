import { describe, expect, test } from "vitest";
import { getUserId } from "../../tools/foundry-mock/server/host.ts";
import { OWNERSHIP } from "../../tools/foundry-mock/shared/protocol.ts";
import {
  castWeaveSpell,
  dealDamage,
  expectActorState,
  expectConvergence,
  isActorUpdate,
  rollTalent,
} from "../support/node-commands.ts";
import { isRelayRequest, isRelayResponse, matchWrite } from "../support/node-transport.ts";
import { createSampleData, GENERATIONS, NodeWorld, startWorld } from "../support/node-world.ts";

const [KESSA, GOB, CASTER, MOB] = ["Kessa Vorn", "Bog Gob 1", "Ysolde Marrow", "Angry Mob"];
/** More relay timeouts than a request has attempts. */
const LONG_DELAY_MS = 20_000;

describe("concurrent commits", () => {
  test("from three clients to one actor all apply, although the writer's own writes are slow", async () => {
    const world = startWorld({ data: createSampleData(KESSA) });
    const [gm, , player] = await world.joinAll("gm", "gm2", "player1");
    gm.outgoing.delayMs = 40;
    const damageCommits = world.clients.flatMap((client) => [1, 2].map((amount) => dealDamage(client, KESSA, amount)));
    const karmaRoll = rollTalent(player, KESSA, "melee-weapons", { karma: true });
    const award = gm.api.awardLegend(gm.getActor(KESSA), 100, "Rescue");
    await world.waitFor(Promise.all([...damageCommits, karmaRoll, award]));
    expectActorState(world, KESSA, { damage: 9, karma: { value: 7 }, legend: { current: 100 } });
    await expectConvergence(world);
  });

  test("cannot spend the last Karma Point twice, and the refused roll's card is deleted", async () => {
    const data = createSampleData(KESSA);
    data.Actor[0].system.play.karma = 1;
    const world = startWorld({ data });
    const [gm, ...senders] = await world.joinAll("gm", "gm2", "player1");
    const rolls = senders.map((client) => rollTalent(client, KESSA, "melee-weapons", { karma: true }));
    const results = await world.waitFor(Promise.allSettled(rolls));
    expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected"]);
    expect(results[1].reason.message).toContain("Karma");
    expect(gm.game.messages.map(({ id }) => id)).toEqual([results[0].value.id]);
    expectActorState(world, KESSA, { karma: { value: 0 } });
  });

  test("apply one damage card once when two GMs click Apply, and can apply it again after an undo", async () => {
    const world = startWorld({ data: createSampleData(KESSA, "Bog Gob") });
    const [gm, secondGm, player] = await world.joinAll("gm", "gm2", "player1");
    player.setTargets(GOB);
    // The attack of 13 is Armor-Defeating against Physical Defense 6, and the damage is 5.
    player.scriptDice("8/10 5/6 2/10 3/8");
    await player.clickButton(await world.waitFor(rollTalent(player, KESSA, "melee-weapons")), /^Damage/);
    const damageCard = player.lastMessage;
    gm.outgoing.pause();
    for (const client of [secondGm, gm]) await client.clickButton(damageCard, "Apply");
    gm.outgoing.resume();
    await world.settle();
    expectActorState(world, GOB, { damage: 5 });

    const lateRequest = secondGm.outgoing.log.findLast(isRelayRequest);
    await gm.clickButton(damageCard, /^Undo./);
    secondGm.outgoing.replay(lateRequest);
    await world.settle();
    expectActorState(world, GOB, { damage: 0 });

    await secondGm.clickButton(damageCard, "Apply");
    secondGm.outgoing.replay(lateRequest);
    await world.settle();
    expectActorState(world, GOB, { damage: 5 });

    await gm.undo(damageCard);
    secondGm.outgoing.replay(lateRequest);
    await world.settle();
    expectActorState(world, GOB, { damage: 0 });
  });
});

describe.each(GENERATIONS)("unlinked tokens in v%i", (generation) => {
  test("have separate state and undo, and leave the base actor unchanged", async () => {
    const world = startWorld({ generation, data: createSampleData("Bog Gob") });
    const initialBaseActor = structuredClone(world.data.Actor[0]);
    const [gm, secondGm] = await world.joinAll("gm", "gm2");
    const [lethalCard] = await world.waitFor(
      Promise.all([
        dealDamage(secondGm, GOB, 30),
        dealDamage(gm, "Bog Gob 2", 2),
        dealDamage(secondGm, "Bog Gob 2", 3),
      ]),
    );
    expectActorState(world, GOB, { damage: 30, statuses: expect.arrayContaining(["dead"]) });
    await world.waitFor(gm.undo(lethalCard));
    expectActorState(world, GOB, { damage: 0, wounds: 0, statuses: [] });
    expectActorState(world, "Bog Gob 2", { damage: 5 });
    expectActorState(world, "Bog Gob 3", { damage: 0 });
    expect(world.data.Actor[0]).toEqual(initialBaseActor);
    await expectConvergence(world);
  });
});

test("a commit to a token that is deleted while the request is in transit is refused", async () => {
  const data = createSampleData("Bog Gob");
  data.Actor[0].ownership = { [getUserId("player1")]: OWNERSHIP.OWNER };
  const world = startWorld({ data });
  const [gm, player] = await world.joinAll("gm", "player1");
  player.outgoing.pause(isRelayRequest);
  const pendingCommit = dealDamage(player, GOB, 3);
  await gm.getActor(GOB).token.delete();
  player.outgoing.resume();
  await expect(world.waitFor(pendingCommit)).rejects.toThrow("has been deleted");
  expect(gm.outgoing.log.filter(isActorUpdate)).toEqual([]);
});

describe("an interrupted write", () => {
  // Lethal damage to an unconscious actor creates one effect, updates the actor, and deletes another effect.
  test.each([
    ["creates the new effect", matchWrite("create", "ActiveEffect"), 14],
    ["updates the actor", isActorUpdate, 13],
    ["deletes the old effect", matchWrite("delete", "ActiveEffect"), 14],
  ])("is completed once by the next writer if the first leaves before it %s", async (_name, isLost, generation) => {
    const data = createSampleData(KESSA);
    data.Actor[0].system.play.damage = 33;
    const world = startWorld({ generation, data });
    const [gm, player] = await world.joinAll("gm", "player1");
    await world.waitFor(dealDamage(player, KESSA, 1));
    const initialState = player.getActorState(KESSA);
    expect(initialState.effects).toEqual(["Unconscious"]);
    gm.outgoing.pause(isLost);
    const pendingCommit = dealDamage(player, KESSA, 9);
    await world.settle();
    await gm.leave();
    const card = await world.waitFor(pendingCommit);
    expect(player.outgoing.log.filter(isLost)).toHaveLength(1);
    expectActorState(world, KESSA, { damage: 43, effects: ["Dead"] });
    await world.waitFor(player.undo(card));
    expect(player.getActorState(KESSA)).toEqual(initialState);
  });

  test("is refused without a card or a record if a module cancels the update, and later commits still run", async () => {
    const world = startWorld({ data: createSampleData(KESSA) });
    const [gm, player] = await world.joinAll("gm", "player1");
    const initialData = structuredClone(world.data);
    gm.window.Hooks.once("preUpdateActor", () => false);
    await expect(world.waitFor(dealDamage(player, KESSA, 3))).rejects.toThrow("save");
    expect(world.data).toEqual(initialData);
    await world.waitFor(dealDamage(player, KESSA, 2));
    expectActorState(world, KESSA, { damage: 2 });
  });
});

describe("weave magic", () => {
  const getWeavePoints = (client) => client.getActor(CASTER).system.weave.value;
  const getMemberCount = (client) => client.getActor(MOB).system.play.members;

  test("serializes concurrent commits, and applies a resent one once", async () => {
    const world = startWorld({ data: createSampleData(CASTER) });
    const [gm] = await world.joinAll("gm", "gm2", "player1");
    gm.outgoing.delayMs = 40;
    gm.outgoing.drop(isRelayResponse, 2);
    await world.waitFor(
      Promise.all(world.clients.map((client) => client.getActor(CASTER).modifyTokenAttribute("weave", -2, true))),
    );
    await world.advanceClock(LONG_DELAY_MS);
    expect(world.clients.map(getWeavePoints)).toEqual([6, 6, 6]);
  });

  test.each(GENERATIONS)("pays for a spell, applies it to a mob and undoes both in v%i", async (generation) => {
    const world = startWorld({ generation, data: createSampleData(CASTER, MOB) });
    const [gm, player] = await world.joinAll("gm", "player1");
    player.setTargets(MOB);
    player.scriptDice("8/10 8/10 1/10 2/10 3/10 4/10 5/10 7/10 7/10 1/10 2/10 3/10");
    const card = await castWeaveSpell(world, player, CASTER, "Bursting Star");
    await gm.clickButton(card, "Apply");
    expect(world.clients.map(getWeavePoints)).toEqual([10, 10]);
    expect(getMemberCount(player)).toBeLessThan(6);
    await expect(player.undo(card)).rejects.toThrow("You do not own");
    expect(getWeavePoints(gm)).toBe(10);
    for (let undoCount = 0; undoCount < 2; undoCount++) {
      await world.waitFor(gm.undo(card));
      expect([getWeavePoints(player), getMemberCount(player)]).toEqual([12, 6]);
    }
  });
});

test("a console error in any client fails the test", async () => {
  const world = new NodeWorld({ data: createSampleData(KESSA) });
  const player = await world.join("player1");
  player.window.Hooks.on("updateActor", () => player.game.i18n.localize("Missing.key"));
  await dealDamage(player, KESSA, 1);
  await expect(world.close()).rejects.toThrow("console errors");
});
