import { describe, expect, test } from "vitest";
import { convertToLegacy, replaceFormats } from "../support/legacy-format.ts";
import {
  createFullWorld,
  findByName,
  MIGRATING_SYSTEM,
  removeBookkeeping,
  TEST_FORMAT,
} from "../support/migration-worlds.ts";
import { GENERATIONS, startWorld } from "../support/node-world.ts";

const current = createFullWorld();
const legacy = convertToLegacy(current);
const getBorrun = ({ Actor }) => structuredClone(findByName(Actor, "Borrun Ashhand"));
const getOwnData = ({ system, items, effects }) =>
  removeBookkeeping([system, items.map((item) => item.system), effects.map(({ flags }) => flags)]);

/** A migrated world that has a module's compendiums in the older format. */
async function openMigratedWorld(generation = 14) {
  const data = convertToLegacy(createFullWorld(generation));
  for (const pack of data.Compendium) pack._id = pack._id.replace("world", "module");
  const world = startWorld({ data, generation, systemEntry: MIGRATING_SYSTEM });
  return { world, data, gm: await world.join("gm") };
}

describe("data that arrives later", () => {
  test("is migrated once when it is created or imported, with or without a number", async () => {
    const { data, gm } = await openMigratedWorld();
    for (const exported of [getBorrun(legacy), replaceFormats(getBorrun(legacy), undefined), getBorrun(data)]) {
      await gm.window.Actor.create(structuredClone(exported));
      expect(getOwnData(data.Actor.at(-1))).toEqual(getOwnData(getBorrun(current)));
      const target = await gm.window.Actor.create({ name: "Target", type: "character" });
      await target.importFromJSON(JSON.stringify(exported));
      expect(getOwnData(data.Actor.at(-1))).toEqual(getOwnData(getBorrun(current)));
    }
  });

  test("is refused if a step throws on it", async () => {
    const { data, gm } = await openMigratedWorld();
    const before = structuredClone(data);
    const exported = getBorrun(legacy);
    // The mock rejects unknown keys, which Foundry would drop.
    exported.items[0] = { ...getBorrun(current).items[0], name: "Throws" };
    await gm.window.Actor.create(structuredClone(exported));
    await gm.getActor("Kessa Vorn").importFromJSON(JSON.stringify(exported));
    await gm.getActor("Kessa Vorn").createEmbeddedDocuments("Item", [exported.items[0]]);
    expect(data).toEqual(before);
    expect(gm.notifications.filter(({ message }) => message.includes("could not be updated"))).toHaveLength(3);
  });

  test("an update is migrated only if it names an older format", async () => {
    const { gm } = await openMigratedWorld();
    const item = gm.game.items.getName("Climbing");
    await item.update({ system: { rank: 5 } });
    expect(item.system.rank).toBe(5);
    await item.update({ system: { format: TEST_FORMAT - 2, rank: 6, blurb: "Old" } });
    expect(item.system).toMatchObject({ format: TEST_FORMAT, rank: 7, summary: "Old" });
  });

  test("a module's compendium is migrated as it is read, and is written only when a GM edits it", async () => {
    const { data, gm } = await openMigratedWorld();
    expect(data.Compendium.map(({ documents }) => documents)).toEqual(
      legacy.Compendium.map(({ documents }) => documents),
    );
    const pack = gm.game.packs.get("module.heroes");
    const [hero] = await pack.getDocuments();
    await gm.game.actors.importFromCompendium(pack, hero.id);
    expect(getOwnData(data.Actor.at(-1))).toEqual(getOwnData(getBorrun(current)));

    await pack.configure({ locked: false });
    await hero.update({ "system.play.damage": 9 });
    const { play } = data.Compendium[0].documents[0].system;
    expect(removeBookkeeping(play)).toEqual(removeBookkeeping({ ...getBorrun(current).system.play, damage: 9 }));
  });

  test("a module's adventure brings its actors and its tokens' deltas migrated", async () => {
    const { data, gm } = await openMigratedWorld();
    const [adventure] = await gm.game.packs.get("module.tales").getDocuments();
    await adventure.import({ dialog: false });
    const getDeltas = ({ Scene }) => removeBookkeeping(Scene[0].tokens.map(({ delta }) => delta ?? {}));
    expect(getDeltas(data)).toEqual(getDeltas(current));
    // The import replaces the actor, so `horizon` rises above the `since` of each existing card.
    const expectedActor = getBorrun(current);
    expectedActor.system.play.horizon = 2;
    expect(getOwnData(getBorrun(data))).toEqual(getOwnData(expectedActor));
  });
});

describe.each(GENERATIONS)("v%i", (generation) => {
  test("what the system creates passes through no step, then or after a reload", async () => {
    const { world, gm } = await openMigratedWorld(generation);
    const { api, window } = gm;
    window.stepCalls.length = 0;
    const borrun = gm.getActor("Borrun Ashhand");
    await window.Actor.create({ name: "Blank", type: "character" });
    await borrun.createEmbeddedDocuments("Item", [{ name: "Blank", type: "talent" }]);
    await api.createCharacter({
      name: "Paper",
      race: "dwarf",
      discipline: "warrior",
      attributes: { dex: 12, str: 12, tou: 12, per: 12, wil: 12, cha: 12 },
    });
    await api.importStatBlock(
      "Gate Hound\nDEX: 6 STR: 7 TOU: 6\nPER: 4 WIL: 4 CHA: 3\nInitiative: 6 Physical Defense: 8\nDeath Rating: 30",
    );
    const base = gm.game.actors.getName("Bog Gob");
    const [token] = await gm.game.scenes.contents[0].createEmbeddedDocuments("Token", [
      { name: "New", actorId: base.id },
    ]);
    await world.waitFor(api.applyDamage(token.actor, { amount: 60 }));
    await world.waitFor(api.newDay([borrun]));
    await world.waitFor(api.rollTalent(borrun, "wood-skin"));
    for (const pack of gm.game.packs.filter(({ metadata }) => metadata.packageType === "system"))
      await pack.getDocuments();
    expect(window.stepCalls).toEqual([]);

    await gm.leave();
    const nextPage = await world.join("gm");
    expect(nextPage.window.stepCalls).toEqual([]);
    const leaseClaim = { _id: nextPage.game.user.id, flags: { earthdawn1e: { lease: expect.any(String) } } };
    expect(nextPage.outgoing.log.map(({ write }) => [write?.name, write?.data])).toEqual([["User", [leaseClaim]]]);
  });
});

test("undo restores an effect that was removed before the migration, converted exactly once", async () => {
  const before = startWorld({ data: createFullWorld() });
  const oldPage = await before.join("gm");
  await before.waitFor(oldPage.api.newDay([oldPage.getActor("Borrun Ashhand")]));
  expect(oldPage.getActorState("Borrun Ashhand").effects).toEqual([]);

  const world = startWorld({ data: convertToLegacy(before.data), systemEntry: MIGRATING_SYSTEM });
  const gm = await world.join("gm");
  await world.waitFor(gm.undo(gm.lastMessage));
  // The restored effect is tagged with the operation record of the undo.
  const [actor, expectedActor] = [getBorrun(world.data), getBorrun(current)];
  expectedActor.effects[0].flags.earthdawn1e.record = `Actor.${actor._id}/${actor.system.play.serial}`;
  expect(getOwnData(actor)[2]).toEqual(getOwnData(expectedActor)[2]);
});
