import { expect, test } from "vitest";
import { findButton, getWarnings, openSheet, typeText } from "../support/node-forms.ts";
import { createSampleData, startWorld } from "../support/node-world.ts";

const RENDER_MS = 100;
const getField = (root, path) => root.querySelector(`[data-field="${path}"]`);

async function joinAsGM(...actorNames) {
  const world = startWorld({ data: createSampleData(...actorNames) });
  const gm = await world.join("gm");
  const enterText = (input, text) => (typeText(input, text), world.advanceClock(RENDER_MS));
  return { world, gm, enterText };
}

test("a signed number changes coins, quantities, ranks and Circles, with an undoable line in the history", async () => {
  const world = startWorld({ data: createSampleData("Kessa Vorn") });
  const [, player] = await world.joinAll("gm", "player1");
  const actor = player.getActor("Kessa Vorn");
  const [gear, talent, discipline] = ["gear", "talent", "discipline"].map((type) =>
    actor.items.find((item) => item.type === type),
  );
  const itemUpdates = [
    { _id: gear.id, "system.quantity": 20 },
    { _id: talent.id, "system.rank": 5 },
    { _id: discipline.id, "system.circle": 5 },
  ];
  await world.waitFor(actor.updateEmbeddedDocuments("Item", itemUpdates));
  await world.waitFor(actor.update({ "system.purse.silver": 100 }));
  const enterText = (input, text) => (typeText(input, text), world.advanceClock(RENDER_MS));

  const sheet = await openSheet(world, actor, "gear");
  await enterText(getField(sheet, "purse.silver"), "+50");
  expect(actor.system.purse.silver).toBe(150);
  await enterText(getField(sheet, "purse.silver"), "-151");
  expect(getWarnings(player)).toEqual(["Silver is 150, so -151 would make it -1. It cannot be less than 0."]);
  expect(getField(sheet, "purse.silver").value).toBe("150");
  await enterText(getField(sheet, "purse.silver"), "\u2212150");
  await enterText(sheet.querySelector(`[data-item-id="${gear.id}"] [data-field=quantity]`), "+3");
  await enterText(getField(sheet, "circle"), "+1");
  await enterText(getField(await openSheet(world, talent), "rank"), "+1");
  const getAmounts = () => [
    actor.system.purse.silver,
    gear.system.quantity,
    discipline.system.circle,
    talent.system.rank,
  ];
  expect(getAmounts()).toEqual([0, 23, 6, 6]);

  await openSheet(world, actor, "notes");
  for (const line of ["Silver +50", `${gear.name} +3`, `${discipline.name}: Circle +1`, `${talent.name}: rank +1`])
    expect(sheet.textContent).toContain(line);
  for (let count = 0; count < 5; count++) {
    sheet.querySelector("[data-action=undo]").click();
    await world.advanceClock(RENDER_MS);
  }
  expect(getAmounts()).toEqual([100, 20, 5, 5]);
});

test("a sign changes an item's amount, but is part of a modifier", async () => {
  const { world, gm, enterText } = await joinAsGM("Kessa Vorn");
  const system = { quantity: 2, weight: 0.1, damage: 4, forged: 1 };
  const weapon = await world.waitFor(gm.window.Item.create({ name: "Dart", type: "weapon", system }));
  const sheet = await openSheet(world, weapon);
  for (const [path, text] of Object.entries({ quantity: "+3", weight: "+0.2", damage: "-1", forged: "+2" }))
    await enterText(getField(sheet, path), text);
  expect(weapon.system).toMatchObject({ quantity: 5, weight: 0.3, damage: -1, forged: 2 });
});

async function openCreatureEditor() {
  const { world, gm } = await joinAsGM("Kessa Vorn");
  const attacks = ["Bite", "Claw", "Tail"].map((name) => ({ name, step: 5, damage: 5 }));
  const creature = await world.waitFor(
    gm.window.Actor.create({ name: "Beast", type: "creature", system: { attacks } }),
  );
  const sheet = await openSheet(world, creature, "edit");
  const getAttacks = () => creature.system.attacks.map(({ name, step, damage }) => `${name} ${step} ${damage}`);
  gm.incoming.pause();
  const resumeConnection = () => (gm.incoming.resume(), world.advanceClock(RENDER_MS));
  return { world, sheet, getAttacks, resumeConnection };
}

test("edits that are typed before the server answers are all saved, in order", async () => {
  const { world, sheet, getAttacks, resumeConnection } = await openCreatureEditor();
  for (const [name, text] of [
    ["name", "Horn"],
    ["step", "9"],
    ["damage", "+2"],
    ["damage", "+1"],
  ]) {
    typeText(getField(sheet, `attacks.0.${name}`), text);
    await world.advanceClock(RENDER_MS);
  }
  expect(getField(sheet, "attacks.0.damage").value).toBe("8");
  await resumeConnection();
  expect(getAttacks()).toEqual(["Horn 9 8", "Claw 5 5", "Tail 5 5"]);
});

test("an edit goes to its own row while the removal of an earlier row is being saved", async () => {
  const { sheet, getAttacks, resumeConnection } = await openCreatureEditor();
  const clawStepInput = getField(sheet, "attacks.1.step");
  sheet.querySelector('[data-array-path=attacks][data-row="0"]').click();
  typeText(clawStepInput, "9");
  await resumeConnection();
  expect(getAttacks()).toEqual(["Claw 9 5", "Tail 5 5"]);
});

test("an extra ticks its character, an unticked extra is refused, and a sign changes the initial award", async () => {
  const { world, gm, enterText } = await joinAsGM("Kessa Vorn", "Odo Quill");
  const getLegend = () => ["Kessa Vorn", "Odo Quill"].map((name) => gm.getActorState(name).legend.current);
  const initialLegend = getLegend();
  gm.window.Hooks.call("chatMessage", null, "/legend 100 orks slain", {});
  await world.advanceClock(RENDER_MS);
  const form = gm.window.document.querySelector(".ed-prompt");
  const submitForm = () => (findButton(form, "Award").click(), world.advanceClock(RENDER_MS));
  const checkbox = form.elements["selected-1"];
  const expectedAwards = checkbox.parentElement.textContent === "Odo Quill" ? [150, 175] : [175, 150];

  await enterText(form.elements.amount, "+50");
  checkbox.checked = false;
  await enterText(form.elements["extra-1"], "25");
  expect(checkbox.checked).toBe(true);
  checkbox.checked = false;
  await submitForm();
  expect(form.querySelector(".ed-error").textContent).toContain("has an extra but is not ticked");
  checkbox.checked = true;
  await submitForm();
  expect(getLegend().map((legend, index) => legend - initialLegend[index])).toEqual(expectedAwards);
});

test("a renamed home-made spell stays in its matrix, and one that nothing refers to takes its new name's id", async () => {
  const { world, gm, enterText } = await joinAsGM("Odo Quill");
  const wizard = gm.getActor("Odo Quill");
  const spellData = ["Spark", "Smoke"].map((name) => ({ name, type: "spell", system: { discipline: "wizard" } }));
  const spells = await world.waitFor(wizard.createEmbeddedDocuments("Item", spellData));
  await world.waitFor(gm.api.attune(wizard, "spark"));
  for (const spell of spells) await enterText(getField(await openSheet(world, spell), "@name"), `Big ${spell.name}`);

  expect(spells.map(({ system }) => system.contentId)).toEqual(["spark", ""]);
  expect(wizard.system.magic.attuned.flatMap((attunement) => attunement.spells)).toContain("spark");
  await world.waitFor(gm.api.attune(wizard, "big-smoke"));
});

test("weave points above the maximum are refused", async () => {
  const { world, gm, enterText } = await joinAsGM("Kessa Vorn");
  const caster = await world.waitFor(gm.window.Actor.create({ name: "Mage", type: "caster" }));
  const input = (await openSheet(world, caster)).querySelector("[data-counter=points]");
  for (const text of ["99", "-4", "+5", "+1"]) await enterText(input, text);
  expect(caster.system.play.points).toBe(7);
  expect(getWarnings(gm)).toEqual([99, 11].map((value) => expect.stringContaining(`from 0 to 10, not “${value}”`)));
});

test("a roll button loses the focus after a pointer click, and keeps it after a click by keyboard", async () => {
  const { world, gm } = await joinAsGM("Kessa Vorn");
  const { document, MouseEvent } = gm.window;
  const button = (await openSheet(world, gm.getActor("Kessa Vorn"))).querySelector("button[data-action=roll]");
  const hasFocusAfterClick = async (detail) => {
    button.focus();
    button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
    await world.advanceClock(RENDER_MS);
    return document.activeElement === button;
  };
  expect([await hasFocusAfterClick(1), await hasFocusAfterClick(0)]).toEqual([false, true]);
});
