import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dealDamage, expectActorState, expectConvergence, rollTalent } from "../support/node-commands.ts";
import { isRelayRequest, isRelayResponse } from "../support/node-transport.ts";
import { createSampleData, GENERATIONS, NodeWorld, startWorld } from "../support/node-world.ts";

const [KESSA, BORRUN, GOB] = ["Kessa Vorn", "Borrun Ashhand", "Bog Gob 1"];
/** The number of operation records that an actor keeps. */
const RECORD_CAPACITY = 60;

async function startKessaWorld(...logins) {
  const world = startWorld({ data: createSampleData(KESSA) });
  return [world, ...(await world.joinAll(...logins))];
}

describe("undo", () => {
  test("applies once, whether it is concurrent, resent or repeated", async () => {
    const [world, gm, player] = await startKessaWorld("gm", "player1");
    await dealDamage(player, KESSA, 5);
    const card = await world.waitFor(dealDamage(player, KESSA, 3));
    gm.outgoing.delayMs = 40;
    gm.outgoing.drop(isRelayResponse);
    await world.waitFor(Promise.all([player.undo(card), gm.undo(card)]));
    await world.waitFor(player.undo(card));
    expectActorState(world, KESSA, { damage: 5 });
  });

  test("out of order keeps the later commits, and recomputes unconsciousness", async () => {
    const [world, gm] = await startKessaWorld("gm");
    const cards = [];
    for (const amount of [7, 9, 9, 9]) cards.push(await dealDamage(gm, KESSA, amount));
    expectActorState(world, KESSA, { damage: 34, statuses: expect.arrayContaining(["unconscious"]) });
    await gm.undo(cards[0]);
    expectActorState(world, KESSA, { damage: 27, statuses: expect.not.arrayContaining(["unconscious"]) });
    for (const index of [2, 3, 1]) await gm.undo(cards[index]);
    expectActorState(world, KESSA, { damage: 0, statuses: [] });
  });

  test("of a hit that made a caster unconscious restores the sustained effects that it ended", async () => {
    const world = startWorld({ data: createSampleData(KESSA, BORRUN) });
    const gm = await world.join("gm");
    const user = gm.getActor(KESSA).uuid;
    const createEffectData = (ending) => ({
      name: ending,
      flags: { earthdawn1e: { timed: { modifiers: [], expires: null, ending, user, group: ending, rank: 1 } } },
    });
    const effects = ["collapse", "time"].map(createEffectData);
    await world.waitFor(gm.getActor(BORRUN).createEmbeddedDocuments("ActiveEffect", effects));
    const getEffectNames = () => new Set(gm.getActor(BORRUN).effects.map(({ name }) => name));

    await dealDamage(gm, KESSA, 1);
    expect(getEffectNames()).toEqual(new Set(["collapse", "time"]));
    const card = await dealDamage(gm, KESSA, 33);
    expect(getEffectNames()).toEqual(new Set(["time"]));
    await gm.undo(card);
    expect(getEffectNames()).toEqual(new Set(["collapse", "time"]));
  });

  test("works after a reload, and a late duplicate of the request does not repeat the commit", async () => {
    const [world, gm, player] = await startKessaWorld("gm", "player1");
    const card = await world.waitFor(dealDamage(player, KESSA, 3));
    const lateRequest = player.outgoing.log.find(isRelayRequest);
    await gm.leave();
    await (await world.join("gm")).undo(card);
    player.outgoing.replay(lateRequest);
    await world.settle();
    expectActorState(world, KESSA, { damage: 0 });
  });

  test("of an award is for the GM only, and waits until the Legend spent from it is refunded", async () => {
    const [world, gm, player] = await startKessaWorld("gm", "player1");
    const award = await world.waitFor(gm.api.awardLegend(gm.getActor(KESSA), 300, "Rescue"));
    await expect(player.undo(award)).rejects.toThrow("Only the GM");
    const purchase = await world.waitFor(player.api.raiseTalent(player.getActor(KESSA), "avoid-blow"));
    await expect(gm.undo(award)).rejects.toThrow("Legend");
    expectActorState(world, KESSA, { legend: { current: 0, total: 300 }, talents: { "avoid-blow": { rank: 3 } } });
    await player.undo(purchase);
    await world.waitFor(gm.undo(award));
    expectActorState(world, KESSA, { legend: { current: 0, total: 0 }, talents: { "avoid-blow": { rank: 2 } } });
  });

  test("of an expired record is refused, as is its late duplicate, but Legend never expires", async () => {
    const [world, gm, player] = await startKessaWorld("gm", "player1");
    const award = await gm.api.awardLegend(gm.getActor(KESSA), 100, "Rescue");
    const expiredCard = await dealDamage(player, KESSA, 1);
    const lateRequest = player.outgoing.log.find(isRelayRequest);
    const oldestCard = await dealDamage(player, KESSA, 2);
    for (let count = 1; count < RECORD_CAPACITY; count++)
      await gm.getActor(KESSA).modifyTokenAttribute("karma", count % 2 ? 1 : -1, true);
    player.outgoing.replay(lateRequest);
    await expect(world.waitFor(gm.undo(expiredCard))).rejects.toThrow("too old");
    await gm.undo(oldestCard);
    await world.waitFor(gm.undo(award));
    expectActorState(world, KESSA, { damage: 1, legend: { total: 0 } });
  });
});

describe.each(GENERATIONS)("random commits and undos in v%i", (generation) => {
  const ACTOR_NAMES = [KESSA, BORRUN, GOB];
  const OWNER_LOGINS = { [KESSA]: "player1", [BORRUN]: "player2", [GOB]: "gm2" };
  const LOGINS = ["gm", "gm2", "player1", "player2"];

  const arbitraryCommand = fc.record({
    type: fc.constantFrom("damage", "damage", "damage", "talent", "award", "undo", "undo"),
    actorName: fc.constantFrom(...ACTOR_NAMES),
    sender: fc.constantFrom("gm", "gm2", "owner"),
    amount: fc.integer({ min: 1, max: 14 }),
    cardIndex: fc.nat(),
    loss: fc.constantFrom(null, null, "request", "response"),
    /** Most delays are shorter than a round trip, so commands overlap. */
    delayMs: fc.constantFrom(0, 0, 30, 400),
  });
  const arbitraryScenario = fc.record({
    seed: fc.nat(),
    latenciesMs: fc.array(fc.nat(60), { minLength: LOGINS.length, maxLength: LOGINS.length }),
    commands: fc.array(arbitraryCommand, { minLength: 25, maxLength: 45 }),
  });

  /** Drops a message only on its first transmission, so that every request succeeds within its three attempts. */
  function dropOnce(queue, predicate) {
    const countTransmissions = ({ data }) => queue.log.filter((each) => each.data?.request === data.request).length;
    queue.drop((message) => predicate(message) && countTransmissions(message) === 1);
  }

  /** Runs one command, and updates `commits`: the model of what has been committed and undone. */
  async function runCommand(clients, commits, { type, actorName, sender, amount, cardIndex, loss }) {
    const client = clients[sender === "owner" ? OWNER_LOGINS[actorName] : sender];
    if (loss === "request") dropOnce(client.outgoing, isRelayRequest);
    if (loss === "response") dropOnce(clients.gm.outgoing, isRelayResponse);
    const commit = { actorName, damage: 0, legend: 0, karma: 0, isUndone: false };
    if (type === "undo") {
      const undoable = commits.filter(
        (each) => each.actorName === actorName && (client.game.user.isGM || !each.legend),
      );
      const target = undoable[cardIndex % undoable.length];
      if (!target || !client.getMessage(target.card)) return;
      await client.undo(target.card);
      target.isUndone = true;
    } else if (type === "damage" || actorName === GOB) {
      commits.push({ ...commit, damage: amount, card: await dealDamage(client, actorName, amount) });
    } else if (type === "award") {
      const card = await clients.gm2.api.awardLegend(clients.gm2.getActor(actorName), amount, "Rescue");
      commits.push({ ...commit, legend: amount, card });
    } else if (actorName === KESSA) {
      commits.push({ ...commit, karma: 1, card: await rollTalent(client, KESSA, "melee-weapons", { karma: true }) });
    } else commits.push({ ...commit, card: await rollTalent(client, BORRUN, "wood-skin") });
  }

  async function runScenario({ seed, latenciesMs, commands }) {
    await using world = new NodeWorld({ generation, seed, data: createSampleData(KESSA, BORRUN, "Bog Gob") });
    const clients = {};
    for (const login of LOGINS) clients[login] = await world.join(login);
    for (const [index, client] of world.clients.entries()) client.outgoing.delayMs = latenciesMs[index];
    const initialStates = ACTOR_NAMES.map((name) => clients.gm.getActorState(name));

    const commits = [];
    const pendingResults = [];
    for (const command of commands) {
      pendingResults.push(runCommand(clients, commits, command).catch((error) => error));
      await world.advanceClock(command.delayMs);
    }
    const errors = (await world.waitFor(Promise.all(pendingResults))).filter(Boolean);
    for (const { message } of errors) expect(message).toMatch(/Karma|again today|while Unconscious|while Dead/);

    for (const [index, name] of ACTOR_NAMES.entries()) {
      const applied = commits.filter(({ actorName, isUndone }) => actorName === name && !isUndone);
      const sumField = (field) => applied.reduce((sum, commit) => sum + commit[field], 0);
      expectActorState(world, name, {
        damage: sumField("damage"),
        legend: { total: sumField("legend") },
        karma: { value: initialStates[index].karma.value - sumField("karma") },
      });
    }
    await expectConvergence(world);

    for (const { card } of commits.toReversed()) await world.waitFor(clients.gm.undo(card));
    for (const client of world.clients)
      expect(ACTOR_NAMES.map((name) => client.getActorState(name))).toEqual(initialStates);
  }

  test("match a model, converge on all clients, and undo back to the initial state", async () => {
    await fc.assert(fc.property(arbitraryScenario, runScenario), {
      seed: generation,
      numRuns: 3,
      endOnFailure: true,
    });
  });
});
