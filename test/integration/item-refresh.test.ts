import { expect, test } from "vitest";
import { getWieldingViolations } from "../../src/rules/combat/weapons.ts";
import { findByName, readFrozenFile } from "../support/migration-worlds.ts";
import { GENERATIONS, startWorld } from "../support/node-world.ts";

const systemEntry = "test/support/refresh-system.ts";
const readReleasedWorld = (generation = 14) => readFrozenFile(`format-1-v${generation}.json`).world;

function getOwnedValues(client) {
  const getSystem = (actorName, itemName) => client.getActor(actorName).items.getName(itemName).toObject().system;
  return {
    broadswordStrength: getSystem("Kessa Vorn", "Broadsword").minStrength,
    longbowStrength: getSystem("Ilvane", "Longbow").minStrength,
    forbiddenRaces: getSystem("Odo Quill", "Wizard").forbiddenRaces.join(),
    dispelDifficulty: getSystem("Odo Quill", "Dispel Magic").castingDifficulty,
  };
}

test.each(GENERATIONS)("a released v%d world keeps its owned items until each is refreshed", async (generation) => {
  const world = startWorld({ data: readReleasedWorld(generation), generation, systemEntry });
  const gm = await world.join("gm");
  const actors = gm.game.actors.contents;
  const staleItems = await world.waitFor(gm.exports.findStaleItems(actors));
  const releasedValues = { broadswordStrength: 12, longbowStrength: 11, forbiddenRaces: "ork", dispelDifficulty: null };
  expect(getOwnedValues(gm)).toEqual(releasedValues);

  const uuids = staleItems.flatMap(({ item }) => (item.name === "Longbow" ? [] : item.uuid));
  await world.waitFor(gm.exports.refreshItems(actors, uuids));
  expect(getOwnedValues(gm)).toEqual({
    broadswordStrength: 9,
    longbowStrength: 11,
    forbiddenRaces: "",
    dispelDifficulty: 2,
  });
  const remainingItems = await world.waitFor(gm.exports.findStaleItems(actors));
  expect(remainingItems.map(({ item }) => item.name).join()).toBe("Longbow");
});

test("an attack below an owned copy's unconfirmed minimum Strength is rolled with a warning", async () => {
  const data = readReleasedWorld();
  findByName(data.Actor, "Kessa Vorn").system.attributes.str = 10;
  data.Combat = [];
  const world = startWorld({ data });
  const gm = await world.join("gm");
  const kessa = gm.getActor("Kessa Vorn");
  const { id, type, name, system } = kessa.items.getName("Broadsword");
  await world.waitFor(gm.api.clickItem({ actor: kessa.uuid, id, type, name, contentId: system.contentId }));
  expect(gm.lastMessage.system.facts).toMatchObject({ purpose: "attack", title: { name: "Broadsword" } });
  expect(gm.notifications).toContainEqual({
    type: "warn",
    message: expect.stringMatching(/^Broadsword needs Strength 12, and Kessa Vorn has 10\. That is not confirmed/),
  });
});

test("a Discipline purchase enforces only a confirmed ban", async () => {
  const data = readReleasedWorld();
  const releasedWizard = findByName(findByName(data.Actor, "Odo Quill").items, "Wizard");
  data.Item.push({ ...releasedWizard, name: "Sage", system: { ...releasedWizard.system, contentId: "sage" } });
  const world = startWorld({ data, systemEntry });
  const gm = await world.join("gm");
  const getEnforcedBans = async (contentId) => {
    const request = await world.waitFor(gm.exports.createDisciplinePurchase(gm.getActor("Kessa Vorn"), contentId));
    return [request.discipline.stored.system.forbiddenRaces.join(), request.discipline.forbiddenRaces.join()];
  };
  expect(await getEnforcedBans("sage")).toEqual(["ork", ""]);
  expect(await getEnforcedBans("archer")).toEqual(["obsidiman", "obsidiman"]);
});

test("every character of the sample world can wield their weapons", async () => {
  const gm = await startWorld().join("gm");
  const characters = gm.game.actors.filter(({ type }) => type === "character");
  const violations = characters.flatMap(({ system: { snapshot } }) =>
    snapshot.weapons.flatMap((weapon) => getWieldingViolations(snapshot, weapon)),
  );
  expect([characters.length, ...violations]).toEqual([5]);
});
