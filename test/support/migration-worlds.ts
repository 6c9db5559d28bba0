import { readFileSync } from "node:fs";
import { createStableId } from "../../src/core/ids.ts";
import { CURRENT_FORMAT } from "../../src/migrations/format.ts";
import { getProjectPath } from "../../tools/paths.ts";

/** The entry module of the system with the test steps, and the format that it writes. */
export const MIGRATING_SYSTEM = "test/support/migrating-system.ts";
export const TEST_FORMAT = CURRENT_FORMAT + 2;

export const readFrozenFile = (fileName) => JSON.parse(readFileSync(getProjectPath("test/fixtures", fileName), "utf8"));
export const readCurrentWorld = (generation = 14) =>
  readFrozenFile(`format-${CURRENT_FORMAT}-v${generation}.json`).world;
export const findByName = (documents, name) => documents.find((document) => document.name === name);

const copyWithId = (document, name) => ({ ...structuredClone(document), _id: createStableId("copy", name), name });

/** The frozen world of the current format, plus what it lacks: settings, a scene flag and compendiums. */
export function createFullWorld(generation = 14) {
  const world = readCurrentWorld(generation);
  const [odo, borrun] = ["Odo Quill", "Borrun Ashhand"].map((name) => findByName(world.Actor, name));
  const [scene] = world.Scene;
  scene.flags = { earthdawn1e: { region: "tainted" } };
  const { name, img, system } = findByName(odo.items, "Mind Dagger");
  const spell = { type: "spell", id: system.contentId, contentId: system.contentId, name, img, data: system };
  odo.items.find(({ type }) => type === "grimoire").system.spells = [structuredClone(spell)];
  const woodSkin = findByName(borrun.effects, "Wood Skin");
  woodSkin.flags.earthdawn1e.marker = true;
  const [{ karma, bonuses }] = odo.items.find(({ type }) => type === "discipline").system.circles;
  Object.assign(world.settings, {
    "earthdawn1e.corrections": { "spell/mind-dagger": { figures: { circle: 2 }, description: "<p>Ours</p>" } },
    "earthdawn1e.circleAnswers": { wizard: { 2: structuredClone({ karma, bonuses }) } },
    "core.compendiumConfiguration": { "world.heroes": { locked: true } },
  });
  const talent = { ...copyWithId(findByName(world.Item, "Climbing"), "Packed talent"), effects: [woodSkin] };
  const levels = [{ _id: "defaultLevel0000", background: {} }];
  const adventure = {
    _id: createStableId("adventure"),
    name: "Tale",
    actors: [borrun],
    items: [talent],
    scenes: [generation === 14 ? { levels, ...scene } : scene],
  };
  const createPack = (_id, type, document) => ({ _id, label: _id, type, documents: [structuredClone(document)] });
  world.Compendium = [
    createPack("world.heroes", "Actor", copyWithId(borrun, "Packed hero")),
    createPack("world.talents", "Item", talent),
    createPack("world.tales", "Adventure", { ...adventure, actors: world.Actor.slice(0, 7) }),
  ];
  return world;
}

/** A world with `count` each of actors, items, unlinked tokens and cards. */
export function createLargeWorld(count) {
  const world = readCurrentWorld();
  const [scene] = world.Scene;
  const repeat = (document) =>
    Array.from({ length: count }, (_, index) => ({
      ...structuredClone(document),
      _id: createStableId(document._id, index),
    }));
  const actor = { ...findByName(world.Actor, "Bog Gob"), items: [findByName(world.Item, "Climbing")] };
  world.Actor = repeat(actor);
  world.Item = repeat(world.Item[0]);
  world.ChatMessage = repeat(world.ChatMessage.at(-1));
  world.Combat = [];
  scene.tokens = repeat(findByName(scene.tokens, "Bog Gob 2"));
  for (const [index, token] of scene.tokens.entries()) token.actorId = world.Actor[index]._id;
  for (const user of world.User) user.character = null;
  return world;
}

/** Returns a copy of stored data without what a migration adds: format numbers and the runner's settings. */
export function removeBookkeeping(data) {
  const isEmpty = (value) => typeof value === "object" && value && !Object.keys(value).length;
  return JSON.parse(JSON.stringify(data), function removeKey(key, value) {
    if (/^format$|^lease$|^earthdawn1e\.(format|migration)/.test(key)) return undefined;
    if (/^(earthdawn1e|flags)$/.test(key) && isEmpty(value)) return undefined;
    return typeof value === "string" && value.startsWith('{"') ? JSON.parse(value, removeKey) : value;
  });
}

/** Returns `data` without the User flags, which hold the leases of the pages that opened it. */
export function omitLeases(data) {
  return { ...data, User: data.User.map(({ flags: _flags, ...user }) => user) };
}
