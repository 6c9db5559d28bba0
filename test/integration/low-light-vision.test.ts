import { expect, test } from "vitest";
import { CURRENT_FORMAT } from "../../src/migrations/format.ts";
import { findByName, readFrozenFile } from "../support/migration-worlds.ts";
import { GENERATIONS, startWorld } from "../support/node-world.ts";

const RACIAL_SIGHT = { enabled: true, visionMode: "lightAmplification", range: 0 };
const CONFIGURED_SIGHT = { ...RACIAL_SIGHT, saturation: -0.5, brightness: 1 };

test.each(GENERATIONS)("format 1's racial night vision becomes low-light vision in v%i", async (generation) => {
  const data = readFrozenFile(`format-1-v${generation}.json`).world;
  const getTokenData = (name) => findByName(data.Scene[0].tokens, name);
  findByName(data.Actor, "Kessa Vorn").prototypeToken.sight = { ...RACIAL_SIGHT };
  for (const name of ["Kessa Vorn", "Bog Gob 2"]) getTokenData(name).sight = { ...RACIAL_SIGHT };
  getTokenData("Odo Quill").sight = { ...CONFIGURED_SIGHT };

  const world = startWorld({ data, generation });
  const gm = await world.join("gm");
  await world.settle();

  expect(world.data.settings["earthdawn1e.format"]).toBe(CURRENT_FORMAT);
  const getSavedSight = (name) => findByName(world.data.Scene[0].tokens, name).sight;
  const expectedSight = { ...RACIAL_SIGHT, visionMode: "lowLight" };
  expect(findByName(world.data.Actor, "Kessa Vorn").prototypeToken.sight).toEqual(expectedSight);
  expect(["Kessa Vorn", "Bog Gob 2", "Odo Quill"].map(getSavedSight)).toEqual([
    expectedSight,
    expectedSight,
    CONFIGURED_SIGHT,
  ]);
  expect(gm.getActor("Bog Gob 2").statuses.has("dead")).toBe(true);
  // Dim light (1) is seen as bright (2), with no shader or tint.
  expect(gm.window.CONFIG.Canvas.visionModes.lowLight.lighting).toEqual({ levels: { 1: 2 } });
});
