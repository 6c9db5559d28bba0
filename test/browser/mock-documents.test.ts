import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createSampleWorld } from "../../tools/preview/sample-world.ts";
import { startTestWorld } from "../support/browser.ts";
import { browser, site } from "../support/browser-test.ts";

const INVALID_ID = "invalidItem00000";
const PACKED_ID = "packedItem000000";

function createWorld() {
  const world = createSampleWorld(site.packs);
  const documents = [{ _id: PACKED_ID, name: "Rope", type: "gear", system: { amount: 4 } }];
  world.Compendium = [{ _id: "extras.gear", label: "Extra gear", type: "Item", documents }];
  return world;
}

/** A mock module whose gear model renames `amount` to `quantity`, and records each lifecycle call in `calls`. */
function installRecorder() {
  globalThis.calls = [];
  Hooks.once("init", () => {
    class RecordingGear extends CONFIG.Item.dataModels.gear {
      static migrateData(source) {
        if ("amount" in source) source.quantity = source.amount;
        delete source.amount;
        return super.migrateData(source);
      }
    }
    for (const method of ["_preCreate", "_onCreate", "_preUpdate", "_onUpdate", "_preDelete", "_onDelete"])
      RecordingGear.prototype[method] = (...args) => {
        calls.push(method);
        return !args.at(-2).cancel;
      };
    CONFIG.Item.dataModels.gear = RecordingGear;
  });
}

describe.each([13, 14])("the mock's documents in v%i mode", (generation) => {
  let testWorld, gm, player;
  beforeAll(async () => {
    testWorld = await startTestWorld(browser, site, generation, createWorld);
    gm = await testWorld.join("gm", { modules: { extras: installRecorder } });
    player = await testWorld.join("player1", { modules: { extras: installRecorder } });
  });
  afterAll(async () => {
    await testWorld.close();
    expect(testWorld.pageErrors).toEqual([]);
  });

  test("_pre methods run on the acting client and can cancel, and _on methods run on every client", async () => {
    const results = await gm.runInPage(async () => {
      const item = await Item.create({ name: "Torch", type: "gear" });
      const cancelledUpdate = await item.update({ name: "Lamp" }, { cancel: true });
      await item.update({ name: "Candle" });
      Hooks.once("preDeleteItem", () => false);
      await item.delete();
      const survivesHook = game.items.has(item.id);
      Hooks.once("preDeleteItem", () => false);
      await item.delete({ noHook: true });
      Hooks.call("preDeleteItem");
      return [cancelledUpdate, item.name, survivesHook, game.items.has(item.id), calls.join(" ")];
    });
    const expectedCalls = "_preCreate _onCreate _preUpdate _preUpdate _onUpdate _preDelete _preDelete _onDelete";
    expect(results).toEqual([undefined, "Candle", true, false, expectedCalls]);
    expect(await player.runInPage(() => calls)).toEqual(["_onCreate", "_onUpdate", "_onDelete"]);
  });

  test("migrateData receives source data and partial updates, and its result is not saved", async () => {
    const results = await gm.runInPage(async () => {
      const actor = getActorByName("Bog Gob 1");
      const [item] = await actor.createEmbeddedDocuments("Item", [{ name: "A", type: "gear", system: { amount: 2 } }]);
      const quantities = [item.system.quantity];
      await item.update({ "system.amount": 3 });
      quantities.push(item.system.quantity);
      const packed = await game.packs.get("extras.gear").getDocuments();
      return [...quantities, packed[0].system.quantity, preview.world().Compendium[0].documents[0].system];
    });
    expect(results).toEqual([2, 3, 4, { amount: 4 }]);
  });

  test("deletion and replacement apply to documents, embedded documents and token deltas", async () => {
    const results = await gm.runInPage(async () => {
      const { token } = getActorByName("Bog Gob 2");
      const actor = getActorByName("Kessa Vorn");
      const updates = [
        [{ "flags.world.-=a": null, "flags.world.==b": { y: 2 } }],
        [{ flags: { world: { b: { y: 2 } } } }, { recursive: false }],
        ...(globalThis._del ? [[{ "flags.world.a": _del, "flags.world.b": _replace({ y: 2 }) }]] : []),
      ];
      const flags = [];
      for (const document of [actor, actor.items.contents[0], token.actor])
        for (const update of updates) {
          await document.update({ "flags.world": { a: 1, b: { x: 1 } } });
          await document.update(...update);
          flags.push(document._source.flags.world);
        }
      await token.update({ "delta.flags.world.-=b": null });
      await actor.unsetFlag("world", "b.y");
      return [flags, token.actor.flags.world, actor.flags.world];
    });
    expect(results).toEqual([
      Array.from({ length: generation === 14 ? 9 : 6 }, () => ({ b: { y: 2 } })),
      {},
      { b: {} },
    ]);
  });

  test("a world compendium is writable until locked, and every client sees it", async () => {
    const [uuid, lockError] = await gm.runInPage(async () => {
      const { CompendiumCollection } = foundry.documents.collections;
      const pack = await CompendiumCollection.createCompendium({ type: "Actor", label: "Foes" });
      const data = ["One", "Two"].map((name) => ({ name, type: "creature" }));
      const [actor, otherActor] = await Actor.createDocuments(data, { pack: pack.collection });
      const [item] = await actor.createEmbeddedDocuments("Item", [{ name: "Net", type: "gear" }]);
      await item.update({ "system.quantity": 5 });
      await Actor.updateDocuments([{ _id: actor.id, name: "First" }], { pack: pack.collection });
      await otherActor.delete();
      await pack.configure({ locked: true });
      return [item.uuid, await getRejectionMessage(item.delete())];
    });
    expect(lockError).toBe('The compendium "world.foes" is locked.');
    const playerResults = await player.runInPage(async (itemUuid) => {
      const { metadata, index, locked } = game.packs.get("world.foes");
      return [metadata.packageType, index.map(({ name }) => name), locked, (await fromUuid(itemUuid)).system.quantity];
    }, uuid);
    expect(playerResults).toEqual(["world", ["First"], true, 5]);
  });

  test("importFromCompendium creates a document, and importFromJSON replaces one", async () => {
    const results = await gm.runInPage(async (id) => {
      const item = await game.items.importFromCompendium(game.packs.get("extras.gear"), id, { "flags.world.a": 1 });
      const source = item._stats.compendiumSource;
      await item.importFromJSON(JSON.stringify({ name: "Chain", type: "gear", system: { amount: 7 } }));
      return [source, item.name, item.system.quantity, item.flags.world];
    }, PACKED_ID);
    expect(results).toEqual([`Compendium.extras.gear.Item.${PACKED_ID}`, "Chain", 7, undefined]);
  });

  test("a stored document that fails validation is listed as invalid until an update repairs it", async () => {
    const results = await gm.runInPage(async (_id) => {
      const data = [{ _id, name: "Bad", type: "gear", img: "x.txt" }];
      await preview.writeUnvalidated({ action: "create", name: "Item", parent: "", data });
      const before = [game.items.has(_id), [...game.items.invalidDocumentIds]];
      await game.items.getInvalid(_id).update({ img: null });
      return [...before, game.items.has(_id), game.items.invalidDocumentIds.size];
    }, INVALID_ID);
    expect(results).toEqual([false, [INVALID_ID], true, 0]);
    await expect.poll(() => testWorld.pageErrors.length).toBe(2);
    expect(testWorld.pageErrors.splice(0).join()).toContain(`invalid Item ${INVALID_ID}`);
  });
});
