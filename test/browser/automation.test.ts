import { expect } from "vitest";
import { checkAppearance } from "../support/visual-checks.ts";
import {
  expectActorData,
  getButton,
  expectCount,
  describeEachGeneration,
  expectText,
  selectTab,
} from "../support/browser-test.ts";

/** Adds talents from the pack to an adept, at rank 3. */
const addTalents = (gm, name, ...talents) =>
  gm.runInPage(
    async ([actorName, talentNames]) => {
      const packTalents = await game.packs.get(`${game.system.id}.talents`).getDocuments();
      const copies = packTalents
        .filter((talent) => talentNames.includes(talent.name))
        .map((talent) => talent.toObject());
      await getActorByName(actorName).createEmbeddedDocuments(
        "Item",
        copies.map((talent) => ({ ...talent, system: { ...talent.system, rank: 3 } })),
      );
    },
    [name, talents],
  );

async function openTalentsTab(client, name) {
  const sheet = await client.openSheet(name);
  await selectTab(sheet, "Talents");
  return sheet;
}
const rollTalent = (sheet, talent) => getButton(sheet, new RegExp(`^Roll ${talent}, step`)).click();

describeEachGeneration((test) => {
  test("an ally applies a conditional bonus from a card and uses it to resist, and undo reverts both", async (testWorld) => {
    const [gm, player, ally] = [
      await testWorld.join("gm"),
      await testWorld.join("player1"),
      await testWorld.join("player2"),
    ];
    await addTalents(gm, "Kessa Vorn", "Heartening Laugh", "Stopping Aim");
    await addTalents(gm, "Odo Quill", "Lion Heart");
    const sheet = await openTalentsTab(player, "Kessa Vorn");
    await player.targetToken("Bog Gob 1");
    await player.queueDice("7/8 5/6 3/6");
    await rollTalent(sheet, "Heartening Laugh");
    await ally.selectToken("Odo Quill");
    await getButton(ally.getCard(0), "Apply to my tokens").click();
    await expectActorData(ally, "Odo Quill", { effects: ["Heartening Laugh"] });
    await getButton(ally.getCard(0), "Apply to my tokens").click();
    await ally.waitForWarning("already");

    await player.targetToken("Odo Quill");
    await player.queueDice("7/8 5/6");
    await rollTalent(sheet, "Stopping Aim");
    await getButton(ally.getCard(2), "Apply").click();
    await expectCount(getButton(player.getCard(2), /^Lion Heart/), 0);
    await getButton(ally.getCard(2), /^Lion Heart/).click();
    await ally.prompt.getByLabel("Against fear").check();
    await expectText(ally.prompt, "Heartening Laugh +3");
    await checkAppearance(`v${testWorld.generation}-roll-condition`, ally.prompt);
    await ally.queueDice("9/12 9/10");
    await getButton(ally.prompt, "Roll").click();
    await expectText(gm.getCard(3), "Lion Heart", "Against Stopping Aim", "Step 13", "Against fear");
    await expectActorData(ally, "Odo Quill", { effects: ["Heartening Laugh"] });
    await checkAppearance(`v${testWorld.generation}-cards-automation`, ally.page.locator("#sidebar"));

    for (const index of [2, 0]) await getButton(gm.getCard(index), "Undo").click();
    await expectActorData(gm, "Odo Quill", { effects: [] });
    await expectActorData(gm, "Kessa Vorn", { karma: { value: 8 }, damage: 0 });
  });

  test("talents automate a second attack, forging, a prompted number and an observers' test", async ({
    join,
    generation,
  }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await addTalents(gm, "Kessa Vorn", "Second Weapon", "Forge Blade", "Fire Heal", "Silent Walk");
    const sheet = await player.openSheet("Kessa Vorn");
    await player.targetToken("Bog Gob 1");
    await getButton(sheet, /^Roll Broadsword, Melee Weapons, step/).click();
    await getButton(player.getCard(0), /^Second Weapon \d+$/).click();
    await expectText(gm.getCard(1), "Dagger", "Second Weapon", "Bog Gob 1", "1 Strain");
    await expectCount(getButton(player.getCard(0), /^Second Weapon/), 0);

    const getForgedBonus = () =>
      gm.runInPage(() => getActorByName("Kessa Vorn").items.getName("Broadsword").system.forged);
    await selectTab(sheet, "Talents");
    await rollTalent(sheet, "Forge Blade");
    await player.prompt.getByLabel("Weapon").selectOption("Broadsword");
    await player.queueDice("5/6 5/6");
    await getButton(player.prompt, "Roll").click();
    await expectText(player.getCard(2), "Broadsword: damage +1");
    expect(await getForgedBonus()).toBe(1);
    await getButton(player.getCard(2), "Undo").click();
    await expect.poll(getForgedBonus).toBe(0);

    await rollTalent(sheet, "Fire Heal");
    await player.prompt.getByLabel("Recovery Tests sought").fill("1");
    await getButton(player.prompt, "Roll").click();
    await expectText(player.page.locator("body"), "from 2 to 20");
    await player.prompt.getByLabel("Recovery Tests sought").fill(" 2 ");
    await player.queueDice("5/6 4/6", "2/6 2/6");
    await getButton(player.prompt, "Roll").click();
    await expectActorData(gm, "Kessa Vorn", { damage: 1 + 5, wounds: 1 });

    await player.queueDice("5/10 4/6");
    await rollTalent(sheet, "Silent Walk");
    await gm.selectToken("Bog Gob 2");
    await getButton(gm.getCard(4), "Perception against 9").click();
    await expectText(gm.getCard(5), "Against Silent Walk");
    await checkAppearance(`v${generation}-cards-talents`, gm.page.locator("#sidebar"));
  });
});
