import { expect, test } from "vitest";
import { findButton, getWarnings, openSheet, typeText } from "../support/node-forms.ts";
import { createSampleData, startWorld } from "../support/node-world.ts";

const RENDER_MS = 100;

async function joinWithBlankSheet(world = startWorld({ data: createSampleData("New Adept") })) {
  const player = await world.join("player1");
  // jsdom has no layout, and so no scrolling.
  player.window.Element.prototype.scrollTo = () => {};
  const actor = player.getActor("New Adept");
  const sheet = await openSheet(world, actor);
  const query = (selector) => player.window.document.querySelector(selector);
  const clickButtons = async (selector, ...labels) => {
    for (const label of labels) {
      findButton(query(selector), label).click();
      await world.advanceClock(RENDER_MS);
    }
  };
  const addFromBrowser = async (kind, name) => {
    if (!query(".ed-list-window")) sheet.querySelector(`[data-action=browseCompendium][data-kind=${kind}]`).click();
    await world.advanceClock(RENDER_MS);
    query(`.ed-list-window [data-action=addItem][aria-label*="${name}"]`).click();
    await world.advanceClock(RENDER_MS);
  };
  const getItemNames = (type) => actor.items.filter((item) => item.type === type).map(({ name }) => name);
  return { world, player, actor, sheet, query, clickButtons, addFromBrowser, getItemNames };
}

test("a race can be removed with its untrained talents, and creation starts from what is on the sheet", async () => {
  const { world, actor, clickButtons, addFromBrowser, getItemNames } = await joinWithBlankSheet();
  await addFromBrowser("race", "Human");
  expect(getItemNames("talent")).toEqual(["Versatility"]);
  await clickButtons(".ed-character", "Remove Human");
  await clickButtons(".ed-prompt", "Remove");
  expect(actor.items.size).toBe(0);

  await addFromBrowser("race", "Human");
  await world.waitFor(actor.update({ system: { attributes: { cha: 17 }, purse: { gold: 3 } } }));
  await clickButtons(".ed-character", "Create character");
  await clickButtons(".ed-creation", "Thief", "Make one for me", "Finish");
  expect([getItemNames("race"), getItemNames("discipline")]).toEqual([["Human"], ["Thief"]]);
  expect(getItemNames("talent").filter((name) => name === "Versatility")).toHaveLength(1);
  expect(actor.system).toMatchObject({ attributes: { cha: 17 }, purse: { gold: 3 } });
});

test("choices survive a reload, and Make one for me shows them completed before Finish", async () => {
  const first = await joinWithBlankSheet();
  await first.clickButtons(".ed-character", "Create character");
  await first.clickButtons(".ed-creation", "Elf", "Thief", "Attributes");
  typeText(first.query('.ed-creation input[aria-label="Dexterity"]'), "-3");
  await first.clickButtons(".ed-creation", "Talents");
  await first.clickButtons('.ed-creation [role=group][aria-label="Climbing"]', "Rank 3");
  await first.player.leave();

  const { player, actor, query, clickButtons } = await joinWithBlankSheet(first.world);
  for (const entry of Object.entries(first.player.window.localStorage)) player.window.localStorage.setItem(...entry);
  await clickButtons(".ed-character", "Create character");
  await clickButtons(".ed-creation", "Origin", "Make one for me");
  expect(query(".ed-creation .ed-page").textContent).toMatch(/Climbing\s+Rank 3/);
  expect(actor.items.size).toBe(0);
  await clickButtons(".ed-creation", "Finish");
  expect(actor.getRollData().talents.climbing.rank).toBe(3);
  expect(actor.system.attributes.dex).toBe(13);
  expect(Object.keys(player.window.localStorage).filter((key) => key.includes("creation"))).toEqual([]);
});

test("the browser warns when its race is closed to the character's Discipline", async () => {
  const { world, player, actor, addFromBrowser } = await joinWithBlankSheet();
  const disciplineData = { name: "Thief", type: "discipline", system: { forbiddenRaces: ["troll"] } };
  await world.waitFor(actor.createEmbeddedDocuments("Item", [disciplineData]));
  await addFromBrowser("race", "Elf");
  await addFromBrowser("race", "Troll");
  expect(getWarnings(player)).toContainEqual(expect.stringContaining("Thief"));
});
