import { expect, test, vi } from "vitest";
import { createSampleData, startWorld } from "../support/node-world.ts";

async function joinWithWizard() {
  const world = startWorld({ data: createSampleData("Odo Quill") });
  const gm = await world.join("gm");
  return { world, gm, wizard: gm.getActor("Odo Quill") };
}

test("a sheet logs the error of an item that it omits", async () => {
  const { world, wizard } = await joinWithWizard();
  const itemData = { name: "Sodden Book", type: "grimoire", system: { spells: [{}] } };
  const [grimoire] = await world.waitFor(wizard.createEmbeddedDocuments("Item", [itemData]));
  wizard.sheet.viewState.tab = "magic";
  const { element } = await world.waitFor(wizard.sheet.render({ force: true }));

  expect(element.querySelector(".ed-invalid-item").textContent).toContain("Sodden Book is damaged");
  expect(world.takeErrors()).toEqual([
    expect.stringContaining(`The sheet of ${wizard.uuid} omits the item "Sodden Book" (${grimoire.id}). TypeError`),
  ]);
});

test("a sheet logs an error that no item causes, and blames no item", async () => {
  const { world, gm, wizard } = await joinWithWizard();
  vi.spyOn(gm.window.foundry.utils, "escapeHTML").mockImplementation(() => {
    throw new RangeError("injected failure");
  });
  const { element } = await world.waitFor(wizard.sheet.render({ force: true }));

  expect(element.querySelector(".ed-callout.warning").textContent).toContain("injected failure");
  expect(element.querySelectorAll("[data-action=openItem]")).toHaveLength(wizard.items.size);
  expect(world.takeErrors()).toEqual([expect.stringMatching(/could not be prepared.*RangeError: injected failure/)]);
});

test("the creature sheet shows and logs an error for an actor whose model is not a creature's", async () => {
  const world = startWorld({ data: createSampleData("Odo Quill", "Espagra") });
  const gm = await world.join("gm");
  const CreatureSheet = gm.getActor("Espagra").sheet.constructor;
  const sheet = new CreatureSheet({ document: gm.getActor("Odo Quill") });
  const { element } = await world.waitFor(sheet.render({ force: true }));

  expect(element.querySelector(".ed-callout.warning").textContent).toContain('the actor type is "character"');
  expect(world.takeErrors()).toEqual([expect.stringContaining("CreatureSheet requires a CreatureModel")]);
});
