import { describe, expect, test, vi } from "vitest";
import { createSampleData, GENERATIONS, startWorld } from "../support/node-world.ts";

const [KESSA, GOB] = ["Kessa Vorn", "Bog Gob 1"];

/** A mock module that sets a flag, in memory only, on each actor that is not synthetic. It counts its calls. */
function installSourceMarker({ window }) {
  window.initializationCount = 0;
  window.Hooks.once("init", () => {
    window.CONFIG.Actor.documentClass = class extends window.CONFIG.Actor.documentClass {
      _initializeSource(data, context) {
        window.initializationCount++;
        if (!context.parent) data.flags = { world: { isMarked: true } };
        return super._initializeSource(data, context);
      }
    };
  });
}

test("_initializeSource changes a base actor in memory only, and its synthetic actors inherit the change", async () => {
  const world = startWorld({ data: createSampleData("Bog Gob") });
  const gm = await world.join("gm", { modules: { marker: installSourceMarker } });
  const actor = gm.getActor(GOB);
  expect(actor.getFlag("world", "isMarked")).toBe(true);
  await world.waitFor(actor.update({ "flags.world.count": 1 }));
  expect(actor.flags.world).toEqual({ isMarked: true, count: 1 });
  expect(actor.token.delta.toObject().flags.world).toEqual({ count: 1 });
  expect(world.data.Actor[0].flags?.world).toBeUndefined();
});

test("updateSource does not call _initializeSource", async () => {
  const world = startWorld({ data: createSampleData(KESSA) });
  const gm = await world.join("gm", { modules: { marker: installSourceMarker } });
  const actor = gm.getActor(KESSA);
  gm.window.initializationCount = 0;
  actor.updateSource({ name: "Renamed" });
  expect([actor.name, gm.window.initializationCount]).toEqual(["Renamed", 0]);
});

test("userConnected fires when another user's first page opens, and when their last page closes", async () => {
  const world = startWorld({ data: createSampleData(KESSA) });
  const gm = await world.join("gm");
  const calls = [];
  gm.window.Hooks.on("userConnected", (user, isConnected) => calls.push([user.name, isConnected, user.active]));
  const [firstPage, secondPage] = await world.joinAll("player1", "player1");
  await firstPage.leave();
  expect(calls).toEqual([["Player 1", true, true]]);
  await secondPage.leave();
  expect(calls.slice(1)).toEqual([["Player 1", false, false]]);
});

describe.each(GENERATIONS)("in v%i", (generation) => {
  test("toggleStatusEffect creates an effect with all of the status's effect data", async () => {
    const world = startWorld({ generation, data: createSampleData(KESSA) });
    const gm = await world.join("gm");
    const effectData = { _id: "burningStatus000", img: "fire.svg", statuses: ["lit"], flags: { world: { damage: 2 } } };
    gm.window.CONFIG.statusEffects.push({ id: "burning", name: "ED.Status.dead", hud: false, ...effectData });
    await world.waitFor(gm.getActor(KESSA).toggleStatusEffect("burning", { overlay: true }));
    expect(world.data.Actor[0].effects).toMatchObject([
      { ...effectData, statuses: ["burning", "lit"], flags: { world: { damage: 2 }, core: { overlay: true } } },
    ]);
    expect(effectData.flags).toEqual({ world: { damage: 2 } });
  });
});

test.each([
  ["an actor", KESSA, (actor) => actor],
  ["an actor's item", KESSA, (actor) => actor.items.contents[0]],
  ["a synthetic actor", GOB, (actor) => actor],
  ["a synthetic actor's base actor", GOB, (actor, game) => game.actors.get(actor.id)],
])("an update of %s with `render: false` renders no application on any client", async (_title, name, getTarget) => {
  const world = startWorld({ data: createSampleData(KESSA, "Bog Gob") });
  const [gm, secondGm] = await world.joinAll("gm", "gm2");
  const render = vi.fn();
  for (const client of [gm, secondGm]) client.getActor(name).apps.probe = { render };
  const target = getTarget(gm.getActor(name), gm.game);
  await world.waitFor(target.update({ "flags.world.count": 1 }, { render: false }));
  expect(getTarget(secondGm.getActor(name), secondGm.game).getFlag("world", "count")).toBe(1);
  expect(render).not.toHaveBeenCalled();
  await world.waitFor(target.update({ "flags.world.count": 2 }));
  expect(render).toHaveBeenCalledTimes(2);
});

test("a failing assertion prints a mock document, although reading an unknown member throws", async () => {
  const gm = await startWorld({ data: createSampleData(KESSA) }).join("gm");
  const actor = gm.getActor(KESSA);
  expect(() => expect(actor).toBeUndefined()).toThrow("to be undefined");
  expect(() => expect([actor]).toEqual([])).toThrow("to deeply equal []");
  expect(() => actor.itemTypes).toThrow("The mock has no");
});
