import { expect } from "vitest";
import { checkAppearance } from "../support/visual-checks.ts";
import {
  expectActorData,
  getButton,
  closeWindow,
  expectCount,
  describeEachGeneration,
  expectText,
  selectTab,
  commitInput,
} from "../support/browser-test.ts";

/** Content that a GM creates through the item sheet works like pack content. */

async function createItem(gm, typeLabel, name) {
  await commitInput((await gm.createDocument("Item", typeLabel)).getByLabel("Name", { exact: true }), name);
  const id = await gm.page.locator(".ed-item").getAttribute("id");
  const sheet = gm.page.locator(`#${id}`);
  await expect.poll(() => gm.runInPage((itemName) => Boolean(game.items.getName(itemName)), name)).toBe(true);
  await sheet.getByText("Automation and source").click();
  return sheet;
}

/** Sets each field in turn, and waits until it is stored. */
async function fillFields(gm, sheet, fields) {
  for (const [path, value] of Object.entries(fields)) {
    const control = sheet.locator(`[data-field="${path}"]`);
    const serializeItems = () => gm.runInPage(() => JSON.stringify(game.items.map((item) => item.toObject())));
    const before = await serializeItems();
    if (value === true) await control.check();
    else if (await control.evaluate(({ localName }) => localName === "select")) await control.selectOption(value);
    else await commitInput(control, String(value));
    await expect.poll(serializeItems, { message: path }).not.toBe(before);
  }
}

const addRule = (sheet) => sheet.locator("[data-action=addRow][data-array-path=rules]").click();
const dragItemToSheet = (gm, name, sheet) =>
  gm.page.locator("#sidebar .entry", { hasText: name }).dragTo(sheet.locator(".ed-tabs"));

describeEachGeneration((test) => {
  test("a talent, Discipline and race created on item sheets work on a character", async ({ join, generation }) => {
    const gm = await join("gm", { theme: generation === 14 ? "dark" : "light" });
    const talent = await createItem(gm, "Talent", "Hex Glare");
    await addRule(talent);
    await fillFields(gm, talent, {
      attribute: "Willpower",
      against: "Spell Defense",
      strain: 1,
      summary: "A <b>look</b> that takes half its result off Physical Defense.",
      automation: "Fully automated",
      "rules.0.kind": "Result",
      "rules.0.on": "Success",
      "rules.0.recipient": "target",
      "rules.0.stat": "Physical Defense",
      "rules.0.amount.times": "−1",
      "rules.0.amount.per": "Point rolled",
      "rules.0.amount.over": 2,
      "rules.0.duration.base": 2,
    });
    await commitInput(talent.getByLabel("Divided by"), "0");
    await gm.waitForWarning("Divided by");
    await expectText(talent.locator(".ed-banner"), "Fully automated");
    await expectText(talent.locator(".ed-callout"), "A <b>look</b>");
    await talent.locator(".ed-array-row").scrollIntoViewIfNeeded();
    await checkAppearance(`v${generation}-build-talent`, talent);
    await closeWindow(talent);

    const discipline = await createItem(gm, "Discipline", "Hexer");
    await getButton(discipline, "Add a Circle").click();
    await fillFields(gm, discipline, {
      "circles.0.talents": "Hex Glare",
      "circles.0.talents.0.discipline": true,
      "circles.0.bonuses.socialDefense": 2,
      "circles.0.karma": "Willpower tests",
      forbiddenRaces: "Troll",
    });
    await fillFields(gm, discipline, { "circles.0.talents": "Karma Ritual" });
    await getButton(discipline, "Add a Circle").click();
    await getButton(discipline, "Remove this Circle").click();
    await expectCount(discipline.locator(".ed-circles > li"), 1);
    await getButton(discipline, "Edit Circle 1").click();
    await discipline.locator(".ed-circle-editor").scrollIntoViewIfNeeded();
    await checkAppearance(`v${generation}-build-discipline`, discipline);
    await closeWindow(discipline);

    const race = await createItem(gm, "Race", "Stoneborn");
    await addRule(race);
    await fillFields(gm, race, { "attributes.wil": 3, "rules.0.stat": "Physical Armor", "rules.0.amount.base": 2 });
    await fillFields(gm, race, { talents: "Hex Glare" });
    await race.locator(".ed-array-row").scrollIntoViewIfNeeded();
    await checkAppearance(`v${generation}-build-race`, race);
    await closeWindow(race);

    const sheet = await gm.createDocument("Actor", "Character");
    await gm.openSidebarTab("Items");
    for (const name of ["Stoneborn", "Hexer"]) await dragItemToSheet(gm, name, sheet);
    const expectedData = { physicalArmor: 2, socialDefense: 8, wil: { value: 13 }, circle: 1 };
    await expectActorData(gm, "New Character", expectedData);
    await gm.runInPage(() => getActorByName("New Character").items.getName("Hex Glare").update({ "system.rank": 1 }));
    const { physicalDefense } = await gm.getActorData("Bog Gob 1");
    await gm.openSidebarTab("Chat");
    await gm.targetToken("Bog Gob 1");
    await selectTab(sheet, "Talents");
    await gm.queueDice("7/12 2/6");
    await getButton(sheet, "Roll Hex Glare with Karma").click();
    await getButton(gm.getCard(0), "Apply").click();
    await expectActorData(gm, "Bog Gob 1", { physicalDefense: physicalDefense - 4, effects: ["Hex Glare"] });
  });

  test("a spell created on its sheet can be cast, and every schema field has a form control", async ({
    join,
    generation,
  }) => {
    const gm = await join("gm");
    const spell = await createItem(gm, "Spell", "Grave Chill");
    await addRule(spell);
    await fillFields(gm, spell, {
      discipline: "Wizard",
      "effect.base": "willforce",
      use: "damage",
      armor: "none",
      "rules.0.outcome": "A condition",
      "rules.0.status": "harried",
      "rules.0.duration.times": 1,
    });
    await spell.locator(".ed-array-row").scrollIntoViewIfNeeded();
    await checkAppearance(`v${generation}-build-spell`, spell);
    await closeWindow(spell);

    const sheet = await gm.openSheet("Odo Quill");
    await dragItemToSheet(gm, "Grave Chill", sheet);
    await gm.openSidebarTab("Chat");
    await selectTab(sheet, "Magic");
    await gm.targetToken("Bog Gob 1");
    // The second roll is the Warping Test.
    await gm.queueDice("5/10 4/6", "1/4");
    await getButton(sheet, "Cast raw: Grave Chill").click();
    await gm.getCard(1).waitFor();
    await gm.queueDice("3/12");
    await getButton(gm.getCard(0), /^Effect \d+$/).click();
    await getButton(gm.cards.filter({ hasText: "Grave Chill" }).last(), "Apply").click();
    await expectActorData(gm, "Bog Gob 1", { damage: 3, statuses: ["harried"] });

    const missingPaths = await gm.runInPage(async () => {
      const { fields } = foundry.data;
      const getLeafPaths = (field, path) => {
        const elementField = field instanceof fields.ArrayField ? field.element : field;
        if (!(elementField instanceof fields.SchemaField)) return [path];
        return Object.entries(elementField.fields).flatMap(([key, childField]) =>
          getLeafPaths(childField, path ? `${path}.${key}` : key),
        );
      };
      const getChoices = (name) =>
        Object.keys(CONFIG.Item.dataModels.talent.schema.fields.rules.element.fields[name].choices);
      const amountData = { times: 1 };
      const rules = [
        ...getChoices("kind").map((kind) => ({ kind })),
        ...getChoices("outcome").map((outcome) => ({
          kind: "result",
          outcome,
          amount: amountData,
          duration: amountData,
        })),
      ];
      const extraDataByType = { discipline: { circles: [{ talents: [{ id: "taunt" }] }] }, spell: { figures: [{}] } };
      const renderedPaths = new Set();
      const expectedPaths = [];
      const talents = ["matrix", "threadWeaving"].map((role) => ({ type: "talent", roleData: { role } }));
      for (const { type, roleData } of [...talents, { type: "spell" }, { type: "race" }, { type: "discipline" }]) {
        const item = await Item.create({ name: type, type, system: { rules, ...extraDataByType[type], ...roleData } });
        item.sheet.editedCircleIndex = 0;
        await item.sheet.render({ force: true });
        const qualifyPath = (path) => (path.startsWith("rules.") ? path : `${type} ${path}`);
        for (const { dataset } of item.sheet.element.querySelectorAll("[data-field]"))
          renderedPaths.add(qualifyPath(dataset.field.replace(/\.\d+/g, "")));
        expectedPaths.push(...getLeafPaths(item.system.schema, "").map(qualifyPath));
      }
      return [...new Set(expectedPaths)].filter(
        (path) => !renderedPaths.has(path) && !/description|format|marks\./.test(path),
      );
    });
    // `switched` is edited on the actor sheet, a talent's id is chosen when it is added, and only packs set a Circle's
    // confidence.
    expect(missingPaths).toEqual([
      "talent switched",
      "discipline circles.talents.id",
      "discipline circles.talents.confidence",
      "discipline circles.confidence",
      "discipline circles.accepted",
    ]);
  });
});
