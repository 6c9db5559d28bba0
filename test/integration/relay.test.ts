import { describe, expect, test } from "vitest";
import { getUserId } from "../../tools/foundry-mock/server/host.ts";
import { OWNERSHIP } from "../../tools/foundry-mock/shared/protocol.ts";
import { isRelayRequest, isRelayResponse, matchWrite } from "../support/node-transport.ts";
import { createSampleData, startWorld } from "../support/node-world.ts";

const KESSA = "Kessa Vorn";
const RELAY_TIMEOUT_MS = 5000;
const isActorUpdate = matchWrite("update", "Actor");

const startKessaWorld = () => startWorld({ data: createSampleData(KESSA) });
const dealDamage = (client, amount) => client.api.applyDamage(client.getActor(KESSA), { amount, armor: "none" });
const getDamage = (client) => client.getActorState(KESSA).damage;
const countSent = (client, predicate) => client.outgoing.log.filter(predicate).length;
const countActorUpdates = (...clients) => clients.map((client) => countSent(client, isActorUpdate));

describe("writer election", () => {
  test("the active GM writes for a player, and writes its own commits without the relay", async () => {
    const world = startKessaWorld();
    const [player, gm] = await world.joinAll("player1", "gm");
    await dealDamage(player, 3);
    await world.waitFor(dealDamage(gm, 2));
    expect(countActorUpdates(gm, player)).toEqual([2, 0]);
    expect(countSent(gm, isRelayRequest)).toBe(0);
    expect(world.clients.map(getDamage)).toEqual([5, 5]);
  });

  test("of two GMs only the active one writes, and the other takes over when it leaves", async () => {
    const world = startKessaWorld();
    const [secondGm, gm, player] = await world.joinAll("gm2", "gm", "player1");
    await dealDamage(secondGm, 1);
    await dealDamage(player, 2);
    expect(countActorUpdates(gm, secondGm, player)).toEqual([2, 0, 0]);
    await gm.leave();
    await world.waitFor(dealDamage(player, 4));
    expect(countActorUpdates(secondGm, player)).toEqual([1, 0]);
    expect(world.clients.map(getDamage)).toEqual([7, 7]);
  });

  test("with no GM a connected owner writes, until a GM joins", async () => {
    const world = startKessaWorld();
    const [nonOwner, owner] = await world.joinAll("player2", "player1");
    await dealDamage(owner, 3);
    const gm = await world.join("gm");
    await world.waitFor(dealDamage(owner, 2));
    expect(countActorUpdates(owner, nonOwner, gm)).toEqual([1, 0, 1]);
    expect(world.clients.map(getDamage)).toEqual([5, 5, 5]);
  });

  test("with no GM two owners elect the same writer, whichever joined first", async () => {
    const data = createSampleData(KESSA);
    data.Actor[0].ownership[getUserId("player2")] = OWNERSHIP.OWNER;
    const world = startWorld({ data });
    const [second, first] = await world.joinAll("player2", "player1");
    await world.waitFor(Promise.all([dealDamage(first, 1), dealDamage(second, 2)]));
    expect(countActorUpdates(first, second)).toEqual([2, 0]);
    expect(world.clients.map(getDamage)).toEqual([3, 3]);
  });

  test("a request is resent to the next writer if the first leaves before it writes", async () => {
    const world = startKessaWorld();
    const [gm, secondGm, player] = await world.joinAll("gm", "gm2", "player1");
    gm.outgoing.pause(isActorUpdate);
    const pendingCommit = dealDamage(player, 4);
    await world.settle();
    await gm.leave();
    await world.waitFor(pendingCommit);
    expect(countActorUpdates(secondGm)).toEqual([1]);
    expect(world.clients.map(getDamage)).toEqual([4, 4]);
  });

  test("the sender takes over without a second write if the writer leaves between its write and its response", async () => {
    const world = startKessaWorld();
    const [gm, player] = await world.joinAll("gm", "player1");
    gm.outgoing.pause(isRelayResponse);
    const pendingCommit = dealDamage(player, 4);
    await world.settle();
    await gm.leave();
    const message = await world.waitFor(pendingCommit);
    expect(countActorUpdates(gm, player)).toEqual([1, 0]);
    expect(getDamage(player)).toBe(4);
    await player.undo(message);
    expect(getDamage(player)).toBe(0);
  });

  test("a client that is no longer the writer ignores a request that arrives late", async () => {
    const world = startKessaWorld();
    const [secondGm, player] = await world.joinAll("gm2", "player1");
    player.outgoing.pause(isRelayRequest);
    const pendingCommit = dealDamage(player, 4);
    const gm = await world.join("gm");
    player.outgoing.resume();
    await world.waitFor(pendingCommit);
    expect(countActorUpdates(gm, secondGm)).toEqual([1, 0]);
    expect(getDamage(player)).toBe(4);
  });
});

describe("relay", () => {
  test("a lost request is resent after the timeout, and not before", async () => {
    const world = startKessaWorld();
    const [gm, player] = await world.joinAll("gm", "player1");
    player.outgoing.drop(isRelayRequest);
    const pendingCommit = dealDamage(player, 4);
    await world.advanceClock(RELAY_TIMEOUT_MS - 1);
    expect([countSent(player, isRelayRequest), getDamage(gm)]).toEqual([1, 0]);
    await world.advanceClock(1);
    await pendingCommit;
    await world.advanceClock(3 * RELAY_TIMEOUT_MS);
    expect([countSent(player, isRelayRequest), getDamage(gm)]).toEqual([2, 4]);
  });

  test("after two lost responses a roll is paid once and keeps its one card", async () => {
    const world = startKessaWorld();
    const [gm, player] = await world.joinAll("gm", "player1");
    gm.outgoing.drop(isRelayResponse, 2);
    await world.waitFor(player.api.rollTalent(player.getActor(KESSA), "melee-weapons", { karma: true }));
    expect(countSent(player, isRelayRequest)).toBe(3);
    expect(gm.getActorState(KESSA).karma.value).toBe(7);
    expect(gm.game.messages.size).toBe(1);
  });

  test("resends that arrive together at a stalled writer are applied once", async () => {
    const world = startKessaWorld();
    const [gm, player] = await world.joinAll("gm", "player1");
    gm.incoming.pause();
    gm.outgoing.delayMs = 50;
    const pendingCommit = dealDamage(player, 4);
    await world.advanceClock(2 * RELAY_TIMEOUT_MS);
    expect(countSent(player, isRelayRequest)).toBe(3);
    gm.incoming.resume();
    await world.waitFor(pendingCommit);
    expect(countActorUpdates(gm)).toEqual([1]);
    expect(world.clients.map(getDamage)).toEqual([4, 4]);
  });

  test("three lost requests reject with a timeout error, and change nothing", async () => {
    const world = startKessaWorld();
    const [, player] = await world.joinAll("gm", "player1");
    const initialData = { ...structuredClone(world.data), User: expect.any(Array) };
    player.outgoing.drop(isRelayRequest, Infinity);
    await expect(world.waitFor(dealDamage(player, 4))).rejects.toThrow("did not answer");
    expect(world.clock.elapsedMs).toBe(3 * RELAY_TIMEOUT_MS);
    expect(world.data).toEqual(initialData);
  });

  test("a roll's card is marked as unsaved until its commit arrives", async () => {
    const world = startKessaWorld();
    const [gm, player] = await world.joinAll("gm", "player1");
    const isUnsaved = async () =>
      (await player.renderMessage(player.lastMessage)).querySelector("[aria-busy]") !== null;
    gm.incoming.delayMs = 1000;
    const pendingRoll = player.api.rollTalent(player.getActor(KESSA), "melee-weapons", { karma: true });
    await world.advanceClock(999);
    expect(await isUnsaved()).toBe(true);
    await world.waitFor(pendingRoll);
    expect(await isUnsaved()).toBe(false);
  });

  test("a non-owner is refused on its own client, and sends nothing", async () => {
    const world = startKessaWorld();
    const [, nonOwner] = await world.joinAll("gm", "player2");
    await expect(dealDamage(nonOwner, 4)).rejects.toThrow(`You do not own ${KESSA}.`);
    expect(nonOwner.outgoing.log).toEqual([]);
  });

  test.each([
    ["commit", (player) => dealDamage(player, 4)],
    ["undo", (player) => player.undo(player.lastMessage)],
  ])("the writer refuses the %s of a sender who lost ownership while it was in transit", async (_name, sendRequest) => {
    const world = startKessaWorld();
    const [gm, player] = await world.joinAll("gm", "player1");
    await world.waitFor(dealDamage(player, 2));
    player.outgoing.pause(isRelayRequest);
    const pendingRequest = sendRequest(player);
    await gm.getActor(KESSA).update({ ownership: { [getUserId("player1")]: OWNERSHIP.OBSERVER } });
    player.outgoing.resume();
    await expect(world.waitFor(pendingRequest)).rejects.toThrow(`You do not own ${KESSA}.`);
    expect(world.clients.map(getDamage)).toEqual([2, 2]);
  });

  test("the writer refuses an award from a GM who became a player while it was in transit", async () => {
    const data = createSampleData(KESSA);
    data.Actor[0].ownership[getUserId("gm2")] = OWNERSHIP.OWNER;
    const world = startWorld({ data });
    const [gm, secondGm] = await world.joinAll("gm", "gm2");
    secondGm.outgoing.pause(isRelayRequest);
    const pendingAward = secondGm.api.awardLegend(secondGm.getActor(KESSA), 100, "Rescue");
    await gm.game.users.get(getUserId("gm2")).update({ role: 1 });
    secondGm.outgoing.resume();
    await expect(world.waitFor(pendingAward)).rejects.toThrow("Only the GM");
    expect(gm.getActorState(KESSA).legend.total).toBe(0);
  });

  test("two pages of one player each receive the response to their own request", async () => {
    const world = startKessaWorld();
    const [, firstPage, secondPage] = await world.joinAll("gm", "player1", "player1");
    const [firstMessage] = await world.waitFor(Promise.all([dealDamage(firstPage, 1), dealDamage(secondPage, 2)]));
    expect(world.clock.elapsedMs).toBe(0);
    await world.waitFor(secondPage.undo(firstMessage));
    expect(world.clients.map(getDamage)).toEqual([2, 2, 2]);
  });
});
