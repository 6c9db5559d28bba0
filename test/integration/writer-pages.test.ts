import { describe, expect, test } from "vitest";
import { dealDamage, expectActorState, isActorUpdate, rollTalent } from "../support/node-commands.ts";
import { isRelayRequest, isRelayResponse, matchWrite } from "../support/node-transport.ts";
import { createSampleData, GENERATIONS, startWorld } from "../support/node-world.ts";
import { getCombat, getRoundCards, stallPage, startCombat } from "../support/page-faults.ts";

const [KESSA, BORRUN, GOB] = ["Kessa Vorn", "Borrun Ashhand", "Bog Gob 1"];
const REQUEST_TIMEOUT_MS = 15_000;

const startActorWorld = (name = KESSA, options = {}) => startWorld({ data: createSampleData(name), ...options });
const rollWithKarma = (client) => rollTalent(client, KESSA, "melee-weapons", { karma: true });
const countActorUpdates = (...clients) => clients.map(({ outgoing }) => outgoing.log.filter(isActorUpdate).length);
const getInitiatives = (client) => getCombat(client).combatants.map(({ initiative }) => initiative);

describe("two pages of one user", () => {
  test("run each round once", async () => {
    const world = startActorWorld();
    const [firstTab, , player] = await world.joinAll("gm", "gm", "player1");
    await startCombat(world, firstTab);
    for (let round = 0; round < 6; round++) await world.waitFor(getCombat(player).nextTurn());
    expect([player.game.time.worldTime, getRoundCards(player).length]).toEqual([60, 7]);
  });

  test("undo a round once, and roll a latecomer's initiative once", async () => {
    const world = startWorld({ data: createSampleData(KESSA) });
    const tabs = await world.joinAll("gm", "gm");
    await startCombat(world, tabs[0]);
    await world.waitFor(getCombat(tabs[0]).nextRound());
    await world.waitFor(Promise.all(tabs.map((tab) => tab.undo(tab.lastMessage))));
    expect([tabs[0].game.time.worldTime, getCombat(tabs[0]).round]).toEqual([0, 1]);
    const latecomer = { actorId: tabs[0].getActor(KESSA).id };
    await world.waitFor(getCombat(tabs[0]).createEmbeddedDocuments("Combatant", [latecomer]));
    expect(getRoundCards(tabs[0]).filter(({ system }) => !system.opens)).toHaveLength(1);
  });

  test("commit a roll that creates an effect once", async () => {
    const world = startActorWorld(BORRUN);
    const [firstTab, secondTab, player] = await world.joinAll("gm", "gm", "player2");
    const karma = player.getActorState(BORRUN).karma.value;
    await world.waitFor(rollTalent(player, BORRUN, "wood-skin", { karma: true }));
    expectActorState(world, BORRUN, { karma: { value: karma - 1 }, effects: ["Wood Skin"] });
    expect([player.game.messages.size, ...countActorUpdates(firstTab, secondTab)]).toEqual([1, 0, 1]);
  });

  test.each([0, 1])("lose no damage if page %i is slow", async (slowIndex) => {
    const world = startActorWorld();
    const [firstTab, secondTab, player] = await world.joinAll("gm", "gm", "player1");
    const [slowTab, fastTab] = slowIndex ? [secondTab, firstTab] : [firstTab, secondTab];
    slowTab.outgoing.delayMs = slowTab.incoming.delayMs = 1500;
    await world.waitFor(Promise.all([rollWithKarma(player), dealDamage(fastTab, KESSA, 7)]));
    await world.advanceClock(REQUEST_TIMEOUT_MS);
    expectActorState(world, KESSA, { damage: 7, karma: { value: 7 } });
    expect(countActorUpdates(firstTab, secondTab)).toEqual([0, 2]);
  });

  test("of a player have one writer while no GM is online", async () => {
    const world = startActorWorld();
    const tabs = await world.joinAll("player1", "player1");
    await world.waitFor(Promise.all(tabs.map((tab, index) => dealDamage(tab, KESSA, index + 1))));
    expectActorState(world, KESSA, { damage: 3 });
    expect(countActorUpdates(...tabs)).toEqual([0, 2]);
  });

  test("hand over after a probe if the writer vanishes, and at once if it announces that it closes", async () => {
    const world = startActorWorld();
    const [firstTab, secondTab, player] = await world.joinAll("gm", "gm", "player1");
    await secondTab.leave();
    await world.waitFor(dealDamage(player, KESSA, 1));
    expect(world.clock.elapsedMs).toBe(4000);
    const thirdTab = await world.join("gm");
    thirdTab.window.dispatchEvent(new thirdTab.window.Event("pagehide"));
    await world.settle();
    await thirdTab.leave();
    await world.waitFor(dealDamage(player, KESSA, 2));
    expect([world.clock.elapsedMs, ...countActorUpdates(firstTab)]).toEqual([4000, 2]);
  });
});

test("with one page per user, a commit is one request, one write and one response", async () => {
  const world = startActorWorld();
  const [gm, player] = await world.joinAll("gm", "player1");
  gm.outgoing.log.length = 0;
  await world.waitFor(rollWithKarma(player));
  expect(gm.outgoing.log.map(({ kind }) => kind)).toEqual(["write", "socket"]);
  expect([player.outgoing.log.length, world.clock.elapsedMs]).toEqual([2, 0]);
});

describe("a stalled writer", () => {
  test("never pays for a roll that was reported as failed", async () => {
    const world = startActorWorld();
    const [gm, player] = await world.joinAll("gm", "player1");
    const resumePage = stallPage(gm);
    await expect(world.waitFor(rollWithKarma(player))).rejects.toThrow("nothing was changed");
    const secondRoll = rollWithKarma(player);
    await world.advanceClock(6000);
    resumePage();
    const { id } = await world.waitFor(secondRoll);
    expectActorState(world, KESSA, { karma: { value: 7 } });
    expect([gm.game.messages.map((message) => message.id), countActorUpdates(gm)]).toEqual([[id], [1]]);
  });

  test.each(GENERATIONS)(
    "rolls back a write that arrives after its request was cancelled in v%i",
    async (generation) => {
      const world = startActorWorld(KESSA, { generation });
      const [gm, player] = await world.joinAll("gm", "player1");
      const initialActor = gm.getActor(KESSA).toObject();
      gm.outgoing.pause(isActorUpdate);
      await expect(world.waitFor(dealDamage(player, KESSA, 50))).rejects.toThrow("nothing was changed");
      gm.outgoing.resume();
      await world.settle();
      const { system, effects } = player.getActor(KESSA).toObject();
      expect({ system, effects }).toEqual({ system: initialActor.system, effects: [] });
    },
  );

  test("does not make a sender fail whose commit it has stored", async () => {
    const world = startActorWorld();
    const [gm, player] = await world.joinAll("gm", "player1");
    gm.outgoing.pause(isRelayResponse);
    const card = await world.waitFor(dealDamage(player, KESSA, 4));
    gm.outgoing.resume();
    await world.settle();
    expectActorState(world, KESSA, { damage: 4 });
    expect(card.system.entries[0].summary).not.toEqual([]);
  });

  test("ignores its backlog after another page has taken over", async () => {
    const world = startActorWorld();
    const [standby, writer, player] = await world.joinAll("gm", "gm", "player1");
    const resumePage = stallPage(writer);
    await world.waitFor(rollWithKarma(player));
    await world.waitFor(dealDamage(standby, KESSA, 7));
    await world.advanceClock(17_000);
    resumePage();
    await world.advanceClock(REQUEST_TIMEOUT_MS);
    expectActorState(world, KESSA, { damage: 7, karma: { value: 7 } });
    expect(countActorUpdates(standby, writer)).toEqual([2, 0]);
  });

  test.each([
    [KESSA, KESSA, 13],
    ["Bog Gob", GOB, 14],
  ])("has its late write to %s rolled back and repeated by the next writer", async (actorName, name, generation) => {
    const world = startActorWorld(actorName, { generation });
    const [standby, writer] = await world.joinAll("gm", "gm");
    writer.outgoing.pause();
    const lateCommit = dealDamage(writer, name, 1);
    await world.waitFor(dealDamage(standby, name, 2));
    const card = await world.waitFor(dealDamage(standby, name, 4));
    writer.outgoing.resume();
    await world.waitFor(lateCommit);
    expectActorState(world, name, { damage: 7 });
    await world.waitFor(standby.undo(card));
    expectActorState(world, name, { damage: 3 });
  });

  test("has its late round rolled back, with the world time", async () => {
    const world = startActorWorld();
    const [standby, writer, player] = await world.joinAll("gm", "gm", "player1");
    await startCombat(world, writer);
    writer.outgoing.pause(matchWrite("update", "Combat"));
    for (let round = 0; round < 2; round++) await world.waitFor(getCombat(player).nextTurn());
    const initiatives = getInitiatives(player);
    writer.outgoing.resume();
    await world.advanceClock(REQUEST_TIMEOUT_MS);
    expect([getCombat(player).round, player.game.time.worldTime, getRoundCards(standby).length]).toEqual([3, 20, 3]);
    expect(getInitiatives(player)).toEqual(initiatives);
  });

  test("drops the request of a page that has closed meanwhile", async () => {
    const world = startActorWorld();
    const [gm, player] = await world.joinAll("gm", "player1");
    const resumePage = stallPage(gm);
    void rollWithKarma(player);
    await world.advanceClock(6000);
    expect(player.outgoing.log.filter(isRelayRequest)).toHaveLength(2);
    await player.leave();
    await world.advanceClock(REQUEST_TIMEOUT_MS);
    resumePage();
    await world.settle();
    expectActorState(world, KESSA, { karma: { value: 8 } });
  });
});

describe("a connection that drops during a commit", () => {
  const writes = {
    create: matchWrite("create", "ActiveEffect"),
    update: isActorUpdate,
    delete: matchWrite("delete", "ActiveEffect"),
  };
  const [UNCONSCIOUS, DEAD] = [
    { damage: 34, effects: ["Unconscious"] },
    { damage: 43, effects: ["Dead"] },
  ];

  test.each([
    ["a lethal hit", "create", UNCONSCIOUS],
    ["a lethal hit", "update", UNCONSCIOUS],
    ["a lethal hit", "delete", DEAD],
    ["the undo of a lethal hit", "create", DEAD],
    ["the undo of a lethal hit", "update", DEAD],
    ["the undo of a lethal hit", "delete", UNCONSCIOUS],
    ["the undo of a knockout", "update", UNCONSCIOUS],
    ["the undo of a knockout", "delete", { damage: 33, effects: [] }],
  ])("leaves %s whole after a reload, if it is cut at its %s", async (action, writeName, expectedState) => {
    const data = createSampleData(KESSA);
    data.Actor[0].system.play.damage = 33;
    const world = startWorld({ data });
    const gm = await world.join("gm");
    await world.waitFor(dealDamage(gm, KESSA, 1));
    if (action === "the undo of a lethal hit") await world.waitFor(dealDamage(gm, KESSA, 9));
    gm.outgoing.pause(writes[writeName]);
    if (action === "a lethal hit") void dealDamage(gm, KESSA, 9);
    else void gm.undo(gm.lastMessage);
    await world.settle();
    await gm.leave();
    await world.join("gm");
    expectActorState(world, KESSA, expectedState);
  });

  test("has the effect of a commit without a record deleted", async () => {
    const world = startActorWorld(BORRUN);
    const gm = await world.join("gm");
    gm.outgoing.pause(isActorUpdate);
    void rollTalent(gm, BORRUN, "wood-skin");
    await world.settle();
    expectActorState(world, BORRUN, { effects: ["Wood Skin"] });
    await gm.leave();
    await world.join("player2");
    expectActorState(world, BORRUN, { effects: [] });
  });

  test("is not assumed when a user recreates a document that the latest commit deleted", async () => {
    const world = startActorWorld(BORRUN);
    const gm = await world.join("gm");
    const card = await world.waitFor(rollTalent(gm, BORRUN, "wood-skin"));
    const source = gm.getActor(BORRUN).effects.contents[0].toObject();
    await world.waitFor(gm.undo(card));
    await world.waitFor(gm.getActor(BORRUN).createEmbeddedDocuments("ActiveEffect", [source], { keepId: true }));
    await world.waitFor(dealDamage(gm, BORRUN, 1));
    expectActorState(world, BORRUN, { effects: ["Wood Skin"] });
  });
});
