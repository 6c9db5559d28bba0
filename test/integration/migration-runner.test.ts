import { describe, expect, test } from "vitest";
import { convertToLegacy, replaceFormats } from "../support/legacy-format.ts";
import {
  createFullWorld,
  createLargeWorld,
  findByName,
  MIGRATING_SYSTEM,
  omitLeases,
  removeBookkeeping,
  TEST_FORMAT,
} from "../support/migration-worlds.ts";
import { matchWrite } from "../support/node-transport.ts";
import { GENERATIONS, NodeWorld, startWorld } from "../support/node-world.ts";

const KESSA = "Kessa Vorn";
const STALL_TIMEOUT_MS = 10_000;

const createLegacyWorld = (generation) => convertToLegacy(createFullWorld(generation));
const openWorld = (data, generation) => startWorld({ data, generation, systemEntry: MIGRATING_SYSTEM });
/** Ignores the writer's lease, which every page may claim. */
const isWrite = ({ kind, write }) => (kind === "write" && write.name !== "User") || kind === "setting";
const listWrites = (client) => client.outgoing.log.filter(isWrite);
const getWorldFormat = ({ data }) => data.settings["earthdawn1e.format"];
const getMessages = (client) => client.notifications.map(({ message }) => message).join("\n");
const dealDamage = (client, name = KESSA) =>
  client.api.applyDamage(client.getActor(name), { amount: 3, armor: "none" });

/** Joins with a connection that stops at the first write that matches `predicate`. */
const joinPaused = (world, login, predicate) =>
  world.join(login, {
    modules: { pause: ({ outgoing }) => outgoing.pause((message) => isWrite(message) && predicate(message)) },
  });

/** The stored data after one uninterrupted run, without the id of the page that made it. */
const omitPageId = (data) => ({ ...omitLeases(data), settings: { ...data.settings, "earthdawn1e.migrationPage": "" } });
async function runCleanly(data = createLegacyWorld()) {
  await using world = new NodeWorld({ data, systemEntry: MIGRATING_SYSTEM });
  const writeCount = listWrites(await world.join("gm")).length;
  return { expected: omitPageId(data), writeCount };
}

/** The smallest world that has every kind of write. */
function createSmallLegacyWorld() {
  const data = createLegacyWorld();
  data.Actor = data.Actor.filter(({ name }) => ["Borrun Ashhand", "Bog Gob"].includes(name));
  data.Scene[0].tokens = data.Scene[0].tokens.filter(({ name }) => name === "Bog Gob 2");
  data.Compendium.length = 1;
  for (const actor of [...data.Actor, ...data.Compendium[0].documents]) actor.items = actor.items.slice(0, 2);
  for (const user of data.User) user.character = null;
  return { ...data, Combat: [], ChatMessage: data.ChatMessage.slice(-1) };
}

describe.each(GENERATIONS)("v%i", (generation) => {
  test("a run converts all that is stored, removes old keys, and relocks compendiums", async () => {
    const world = openWorld(createLegacyWorld(generation), generation);
    const gm = await world.join("gm");
    expect(removeBookkeeping(world.data)).toEqual(removeBookkeeping(createFullWorld(generation)));
    expect(new Set(JSON.stringify(world.data).match(/(?<=format\\?":)\d+/g))).toEqual(new Set([String(TEST_FORMAT)]));
    expect(getMessages(gm)).toMatch(/^Updating this world.*\n.*up to date\.$/);

    await gm.leave();
    const nextPage = await world.join("gm");
    expect([listWrites(nextPage), nextPage.notifications, nextPage.window.stepCalls]).toEqual([[], [], []]);
  });
});

test("unnumbered data is migrated as format 1", async () => {
  const data = replaceFormats(createLegacyWorld(), undefined);
  delete data.settings["earthdawn1e.format"];
  const world = openWorld(data);
  await world.join("gm");
  expect(removeBookkeeping(data)).toEqual(removeBookkeeping(createFullWorld()));
});

test("a new world gets the current number with no notification", async () => {
  const { User } = createFullWorld();
  const world = openWorld({
    User: User.map((user) => ({ ...user, character: null })),
    Actor: [],
    settings: {},
    time: 0,
  });
  const gm = await world.join("gm");
  expect([getWorldFormat(world), gm.notifications]).toEqual([TEST_FORMAT, []]);
});

describe("interruption", () => {
  test(
    "closing the page at any write and opening it again gives the result of one clean run",
    { timeout: 120_000 },
    async () => {
      const { expected, writeCount } = await runCleanly(createSmallLegacyWorld());
      expect(writeCount).toBeGreaterThan(15);
      for (let writeIndex = 0; writeIndex < writeCount; writeIndex++) {
        await using world = new NodeWorld({ data: createSmallLegacyWorld(), systemEntry: MIGRATING_SYSTEM });
        const seenRequestIds = new Set();
        const gm = await joinPaused(world, "gm", ({ requestId }) => seenRequestIds.add(requestId).size > writeIndex);
        await gm.leave();
        expect(getWorldFormat(world)).toBeLessThan(TEST_FORMAT);
        await world.join("gm");
        expect(omitPageId(world.data), `interrupted at write ${writeIndex}`).toEqual(expected);
      }
    },
  );

  test("only the active GM runs it, and the other GM takes over when that one leaves", async () => {
    const { expected } = await runCleanly(createSmallLegacyWorld());
    const world = openWorld(createSmallLegacyWorld());
    const gm = await joinPaused(world, "gm", matchWrite("update", "Token"));
    const secondGm = await world.join("gm2");
    expect(listWrites(secondGm)).toEqual([]);
    await gm.leave();
    await world.settle();
    expect(omitPageId(world.data)).toEqual(expected);
    expect(listWrites(secondGm).filter(matchWrite("update", "Actor"))).toHaveLength(1);
  });

  test.each([
    ["a document", matchWrite("update", "Actor")],
    ["a setting", ({ key }) => key === "earthdawn1e.fights"],
  ])("a second tab takes over while the first is saving %s, and the first then stops", async (_subject, predicate) => {
    const { expected } = await runCleanly(createSmallLegacyWorld());
    const world = openWorld(createSmallLegacyWorld());
    const firstTab = await joinPaused(world, "gm", predicate);
    const firstTabWriteCount = listWrites(firstTab).length;
    await world.join("gm");
    firstTab.outgoing.resume();
    await world.advanceClock(10 * STALL_TIMEOUT_MS);
    expect(omitPageId(world.data)).toEqual(expected);
    expect(listWrites(firstTab)).toHaveLength(firstTabWriteCount);
  });

  test("the first tab resumes if the second one closes halfway", async () => {
    const { expected } = await runCleanly(createSmallLegacyWorld());
    const world = openWorld(createSmallLegacyWorld());
    const firstTab = await joinPaused(world, "gm", matchWrite("update", "Actor"));
    const secondTab = await joinPaused(world, "gm", matchWrite("update", "Token"));
    firstTab.outgoing.resume();
    await world.settle();
    await secondTab.leave();
    expect(getWorldFormat(world)).toBeLessThan(TEST_FORMAT);
    await world.advanceClock(STALL_TIMEOUT_MS);
    expect(omitPageId(world.data)).toEqual(expected);
  });

  test("a document that is deleted during the run is no failure", async () => {
    const world = openWorld(createSmallLegacyWorld());
    const gm = await joinPaused(world, "gm", matchWrite("update", "Actor"));
    await (await world.join("gm2")).game.actors.getName("Borrun Ashhand").items.contents[0].delete();
    gm.outgoing.resume();
    await world.settle();
    expect(getWorldFormat(world)).toBe(TEST_FORMAT);
  });
});

describe("waiting", () => {
  test("a player can write nothing until a GM has finished, and then plays without a reload", async () => {
    const world = openWorld(createLegacyWorld());
    const player = await world.join("player1");
    expect(getMessages(player)).toMatch("Play is paused");
    const kessa = player.getActor(KESSA);
    const expectNoWrites = async () => {
      await expect(dealDamage(player)).rejects.toThrow("waiting to be updated");
      await kessa.update({ "system.purse.silver": 1 });
      await kessa.items.contents[0].update({ name: "Renamed" }, { noHook: true });
      await kessa.createEmbeddedDocuments("Item", [{ name: "Rope", type: "gear" }]);
      await kessa.toggleStatusEffect("harried");
      await player.game.combats.contents[0].update({ turn: 1 });
      expect(listWrites(player)).toEqual([]);
    };
    await expectNoWrites();
    const gm = await joinPaused(world, "gm", ({ key }) => key === "earthdawn1e.format");
    await expectNoWrites();

    gm.outgoing.resume();
    await world.settle();
    const { damage } = player.getActorState(KESSA);
    await world.waitFor(dealDamage(player));
    expect(world.clients.map((client) => client.getActorState(KESSA).damage)).toEqual([damage + 3, damage + 3]);
  });

  test("a world that a newer release has partly migrated is refused", async () => {
    const data = createLegacyWorld();
    data.settings["earthdawn1e.migration"] = { settingsFormat: TEST_FORMAT + 1 };
    const gm = await openWorld(data).join("gm");
    await expect(dealDamage(gm)).rejects.toThrow("newer version");
    expect(listWrites(gm)).toEqual([]);
  });
});

describe("failures", () => {
  test("each failed document is untouched and named, the rest is playable, and a later run finishes", async () => {
    const data = createLegacyWorld();
    const throwingItem = { _id: "throwingItem0000", name: "Throws", type: "gear", system: { quantity: 2 } };
    findByName(data.Actor, "Odo Quill").items.push(throwingItem);
    const invalidItem = findByName(data.Item, "Climbing");
    invalidItem.system.action = "no such action";
    const damagedToken = findByName(data.Scene[0].tokens, "Bog Gob 3");
    damagedToken.delta.items = [structuredClone(throwingItem)];
    const vetoedActor = findByName(data.Actor, "Ilvane");
    const listFailed = () => [throwingItem, invalidItem, damagedToken, vetoedActor.system];
    const before = structuredClone(listFailed());
    const world = openWorld(data);
    const veto = ({ window }) => window.Hooks.on("preUpdateActor", ({ name }) => name !== "Ilvane");
    const player = await world.join("player1");
    const gm = await world.join("gm", { modules: { veto } });

    for (const text of [
      "(4)",
      "Throws, Odo Quill (planted failure)",
      "Climbing (its data",
      "Bog Gob 3, Table",
      "Ilvane (the",
    ])
      expect(getMessages(gm)).toContain(text);
    expect(world.takeErrors().filter((text) => text.includes("Not migrated"))).toHaveLength(4);
    expect(getWorldFormat(world)).toBeLessThan(TEST_FORMAT);
    for (const name of ["Odo Quill", "Bog Gob 3", "Ilvane"])
      await expect(dealDamage(gm, name)).rejects.toThrow("could not be updated");
    await gm.window.Actor.create(gm.getActor("Odo Quill").toObject());
    expect(data.Actor.filter(({ name }) => name === "Odo Quill")).toHaveLength(1);
    await world.waitFor(dealDamage(player));
    await world.waitFor(dealDamage(gm, "Bog Gob 1"));
    expect(listFailed()).toEqual(before);

    await gm.getActor("Odo Quill").items.get(throwingItem._id).delete();
    await world.waitFor(dealDamage(gm, "Odo Quill"));
    await gm.game.items.getInvalid(invalidItem._id).delete();
    await gm.game.scenes.contents[0].tokens.get(damagedToken._id).delete();
    await gm.leave();
    const fights = structuredClone(data.settings["earthdawn1e.fights"]);
    const nextPage = await world.join("gm");
    expect(listWrites(nextPage).flatMap(({ write }) => write?.data ?? [])).toMatchObject([{ _id: vetoedActor._id }]);
    expect([getWorldFormat(world), data.settings["earthdawn1e.fights"]]).toEqual([TEST_FORMAT, fights]);
    world.takeErrors();
  });

  test("commit recovery deletes nothing from a failed actor", async () => {
    const data = createLegacyWorld();
    const actor = findByName(data.Actor, "Borrun Ashhand");
    const record = `Actor.${actor._id}/${actor.system.play.serial + 1}`;
    actor.effects[0].flags.earthdawn1e.record = record;
    actor.items.push({ _id: "throwingItem0000", name: "Throws", type: "gear", system: { quantity: 2 } });
    const world = openWorld(data);
    const gm = await world.join("gm");
    await expect(dealDamage(gm, actor.name)).rejects.toThrow("could not be updated");
    await world.waitFor(gm.game.time.advance(7 * 86_400));
    await world.settle();
    expect(findByName(data.Actor, actor.name).effects).toMatchObject([{ flags: { earthdawn1e: { record } } }]);
    expect(world.takeErrors()).toEqual([expect.stringContaining("Not migrated")]);
  });

  test("settings on which a step throws are untouched and named, and play goes on", async () => {
    const data = createLegacyWorld();
    data.settings["earthdawn1e.fights"] = [{ id: "no foes" }];
    const before = structuredClone(data.settings);
    const world = openWorld(data);
    const gm = await world.join("gm");
    expect(world.takeErrors()).toEqual([expect.stringContaining("World settings")]);
    await world.waitFor(dealDamage(gm));
    expect(data.settings).toMatchObject(before);
  });
});

test(
  "ten times the documents take at most twelve times the step calls, requests and bytes",
  { timeout: 120_000 },
  async () => {
    const measure = async (count) => {
      await using world = new NodeWorld({
        data: convertToLegacy(createLargeWorld(count)),
        systemEntry: MIGRATING_SYSTEM,
      });
      const gm = await world.join("gm");
      expect(getWorldFormat(world)).toBe(TEST_FORMAT);
      const writes = listWrites(gm);
      expect(writes.filter(matchWrite("update", "ChatMessage"))).toHaveLength(Math.ceil(count / 100));
      return [gm.window.stepCalls.length, writes.length, JSON.stringify(writes).length];
    };
    const [small, large] = [await measure(12), await measure(120)];
    for (const [index, work] of large.entries()) expect(work).toBeLessThanOrEqual(12 * small[index]);
  },
);
