import { expect } from "vitest";
import { getProjectPath } from "../../tools/paths.ts";
import {
  expectActorData,
  getButton,
  expectCount,
  describeEachGeneration,
  expectText,
  selectTab,
} from "../support/browser-test.ts";

const EFFECT_BUTTON = /^Effect \d+$/;
const getDamage = (client, name) => client.runInPage((actorName) => getActorByName(actorName).system.play.damage, name);

/** Adds a pack spell to Odo as a First Circle wizard spell with no threads, and attunes it. Its rules are unchanged. */
async function addAttunedSpell(gm, name) {
  await gm.runInPage(async (spellName) => {
    const odo = getActorByName("Odo Quill");
    const spells = await game.packs.get("earthdawn1e.spells").getDocuments();
    const spell = spells.find((packSpell) => packSpell.name === spellName).toObject();
    Object.assign(spell.system, { discipline: "wizard", circle: 1, threads: 0 });
    await odo.createEmbeddedDocuments("Item", [spell]);
    await game.system.api.attune(odo, spell.system.contentId);
  }, name);
}

async function prepareCaster({ join, generation }) {
  const gm = await join("gm");
  const caster = await join("player2");
  const sheet = await caster.openSheet("Odo Quill");
  await selectTab(sheet, "Magic");
  async function castSpell(name) {
    await addAttunedSpell(gm, name);
    await caster.queueDice("7/10 5/6");
    await getButton(sheet, new RegExp(`^Roll ${name}, Spellcasting, step`)).click();
    await expectText(caster.getCard(-1), name, "Step");
    return caster.getCard((await caster.cards.count()) - 1);
  }
  const saveScreenshot = (name) =>
    caster.page.screenshot({ path: getProjectPath("screenshots", `v${generation}-spells-${name}.png`) });
  return { gm, caster, castSpell, saveScreenshot };
}

describeEachGeneration((test) => {
  test("the GM applies and undoes a player's healing spell, and applies a timed bonus that expires", async (testWorld) => {
    const { gm, caster, castSpell, saveScreenshot } = await prepareCaster(testWorld);
    await gm.runInPage(() => game.system.api.applyDamage(getActorByName("Kessa Vorn"), { amount: 8, armor: "none" }));
    await caster.targetToken("Kessa Vorn");

    const castingCard = await castSpell("Relax");
    await caster.queueDice("3/8 3/6");
    await getButton(castingCard, EFFECT_BUTTON).click();
    await getButton(gm.getCard(-1), "Apply").click();
    await expectText(caster.getCard(-1), "Applied", "Recovery Test");
    expect(await getDamage(caster, "Kessa Vorn")).toBe(2);
    await getButton(gm.getCard(-1), /^Undo.*Kessa Vorn/).click();
    await expect.poll(() => getDamage(caster, "Kessa Vorn")).toBe(8);

    const getArmor = () => caster.runInPage(() => getActorByName("Kessa Vorn").getRollData().physicalArmor);
    const before = await getArmor();
    await castSpell("Mage Armor");
    await getButton(gm.getCard(-1), "Apply").click();
    await expectActorData(caster, "Kessa Vorn", { effects: ["Mage Armor"], physicalArmor: before + 4 });
    await saveScreenshot("healing");
    await gm.runInPage(() => game.time.advance(3600));
    await expectActorData(caster, "Kessa Vorn", { effects: [], physicalArmor: before });
  });

  test("spells with a duration offer later effects, repeated Spellcasting Tests and damage to their caster", async (testWorld) => {
    const { gm, caster, castSpell, saveScreenshot } = await prepareCaster(testWorld);
    const applyLastCard = async (...texts) => {
      await expectText(gm.getCard(-1), ...texts);
      await getButton(gm.getCard(-1), "Apply").click();
      await expectText(caster.getCard(-1), "Applied");
    };
    await caster.targetToken("Bog Gob 1");

    const manaclesCard = await castSpell("Storm Manacles");
    await applyLastCard("Storm Manacles");
    await expectActorData(gm, "Bog Gob 1", { statuses: ["harried"] });
    expect(await getDamage(gm, "Bog Gob 1")).toBe(0);
    await caster.queueDice("3/10 3/10");
    await getButton(manaclesCard, EFFECT_BUTTON).click();
    await applyLastCard("Mystic");
    expect(await getDamage(gm, "Bog Gob 1")).toBeGreaterThan(0);

    const circleCard = await castSpell("Chilling Circle");
    await caster.targetToken("Bog Gob 2");
    await caster.queueDice("7/10 5/6", "5/6");
    await getButton(circleCard, /^Spellcasting again/)
      .first()
      .click();
    await expectText(caster.getCard(-1), "Bog Gob 2");
    await getButton(caster.getCard(-1), EFFECT_BUTTON).click();
    await applyLastCard("Mystic", "Bog Gob 2");
    await saveScreenshot("lasting");

    const struggleCard = await castSpell("Undead Struggle");
    await caster.queueDice("2/10 2/8");
    await getButton(struggleCard, EFFECT_BUTTON).click();
    await gm.queueDice("6/6 3/6");
    await getButton(gm.getCard(-1), /^Resist/)
      .first()
      .click();
    await expectText(caster.getCard(-1), "Odo Quill");
    await getButton(caster.getCard(-1), "Apply").click();
    await expect.poll(() => getDamage(gm, "Odo Quill")).toBeGreaterThan(0);
    await saveScreenshot("struggle");

    await caster.targetToken("Kessa Vorn", ["Shift"]);
    const fireballCard = await castSpell("Fireball");
    await expectText(fireballCard, "Kessa Vorn", "Bog Gob 2");
    await expectText(gm.getCard(-1), "Kessa Vorn against");
    expect(await fireballCard.textContent()).not.toContain("against");

    await gm.runInPage(() => game.time.advance(3600));
    await expectActorData(caster, "Odo Quill", { effects: [] });
    await expectCount(getButton(circleCard, /^Spellcasting again/), 0);
  });
});
