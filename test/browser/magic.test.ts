import { expect } from "vitest";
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
import { equipWizard } from "../support/wizard.ts";

const getRow = (sheet, text) => sheet.locator(".ed-row", { hasText: text }).first();
const getRollButton = (sheet, spell, talent) => getButton(sheet, new RegExp(`^Roll ${spell}, ${talent}.*step`));
const dragRow = (source, target) => source.dragTo(target, { sourcePosition: { x: 15, y: 15 } });
const getDamage = (client, name) => client.runInPage((actorName) => getActorByName(actorName).system.play.damage, name);

async function openMagicTab({ join }, user = "player2") {
  const gm = await join("gm");
  await equipWizard(gm);
  const caster = user === "gm" ? gm : await join(user);
  const sheet = await caster.openSheet("Odo Quill");
  await selectTab(sheet, "Magic");
  return { gm, caster, sheet };
}

describeEachGeneration((test) => {
  test("the GM targets and casts a two-thread spell in 4 clicks, and has its damage applied in 6", async (testWorld) => {
    const { gm, sheet } = await openMagicTab(testWorld, "gm");
    await dragRow(getRow(sheet, "Twin Lash"), getRow(sheet, "Spell Matrix"));
    await expectText(gm.getCard(0), "Twin Lash is in Spell Matrix", "ten minutes");
    await gm.queueDice("5/8 4/6", "5/8 4/6", "5/10 4/6", "5/10 3/8");
    await gm.runInPage(() =>
      document.addEventListener("click", () => (globalThis.clicks = (globalThis.clicks ?? 0) + 1), true),
    );

    await gm.targetToken("Bog Gob 1");
    await getRollButton(sheet, "Twin Lash", "Thread Weaving").click();
    await expectText(sheet, "Threads 1 of 2");
    await expectText(gm.getCard(1), "Twin Lash", "Thread Weaving");
    await getRollButton(sheet, "Twin Lash", "Thread Weaving").click();
    await getRollButton(sheet, "Twin Lash", "Spellcasting").click();
    await expectText(gm.getCard(3), "Bog Gob 1", "Spellcasting");
    expect(await gm.runInPage(() => clicks)).toBe(4);
    await getButton(gm.getCard(3), /^Effect \d+$/).click();
    await getButton(gm.getCard(4), "Apply").click();
    await expectText(gm.getCard(4), "Applied");
    expect(await gm.runInPage(() => clicks)).toBe(6);
    expect(await getDamage(gm, "Bog Gob 1")).toBeGreaterThan(0);

    await getButton(gm.getCard(3), "Undo").click();
    await expectText(sheet, "Ready to cast");
    expect(await getDamage(gm, "Bog Gob 1")).toBe(0);
  });

  test("a casting in progress persists across a reload and accepts Karma, and a matrix set can be saved and restored", async (testWorld) => {
    const { caster, sheet } = await openMagicTab(testWorld);
    await getButton(sheet, "Attune: Twin Lash").click();
    await getButton(sheet, "Save set").click();
    await caster.prompt.getByLabel("Name").fill("<b>War</b>");
    await getButton(caster.prompt, "Save set").click();
    await caster.queueDice("5/8 4/6 3/8");
    await sheet.locator("[data-kind=casting] .karma").click();
    await expectActorData(caster, "Odo Quill", { karma: { value: 9 } });

    await caster.reloadPage();
    const reloadedSheet = await caster.openSheet("Odo Quill");
    await selectTab(reloadedSheet, "Magic");
    await expectText(reloadedSheet, "Threads 1 of 2");
    await getButton(reloadedSheet, "Attune: Mind Dagger").click();
    await getRollButton(reloadedSheet, "Mind Dagger", "Spellcasting").waitFor();
    await getButton(reloadedSheet, "Attune: <b>War</b>").click();
    await expectText(reloadedSheet, "Threads 0 of 2");
  });

  test("re-attuning on the fly is retried in one click, and giving up can be undone", async (testWorld) => {
    const { caster, sheet } = await openMagicTab(testWorld);
    await getButton(sheet, "Attune: Twin Lash").click();
    await getButton(sheet, "Change: Spell Matrix").click();
    await caster.prompt.getByLabel("Spell").selectOption("Mind Dagger");
    await caster.prompt.getByLabel("On the fly").check();
    await caster.queueDice("1/8 2/6", "5/8 4/6");
    await getButton(caster.prompt, "Attune").click();
    await getButton(sheet, "Give up").click();
    await expectText(caster.prompt, "empties every one");
    await getButton(caster.prompt, "Give up").click();
    await expectCount(sheet.locator("[data-kind=casting]"), 0);
    await getButton(caster.getCard(2), "Undo").click();
    await getRollButton(sheet, "Mind Dagger", "Thread Weaving").click();
    await getRollButton(sheet, "Mind Dagger", "Spellcasting").waitFor();
    expect(await getDamage(caster, "Odo Quill")).toBe(2);
  });

  for (const user of ["player2", "gm"])
    test(`spells can be dropped on a grimoire, cast from it and learned from it: ${user}`, async (testWorld) => {
      const { caster, sheet } = await openMagicTab(testWorld, user);
      await (await caster.findPackEntry("Spells", "Astral Shield")).dragTo(getRow(sheet, "Grimoire"));
      await closeWindow(caster.getWindow("Spells"));
      await caster.queueDice("7/8 5/6", "5/8 4/6", "5/8 5/6");
      await getButton(sheet, "Cast: Astral Shield").click();
      await expectText(caster.getCard(0), "Attuning", "against 9");
      await caster.targetToken("Odo Quill");
      await caster.queueDice("5/6 4/6", "5/8 5/6");
      await getRollButton(sheet, "Astral Shield", "Spellcasting").click();
      await expectText(caster.getCard(1), "From a grimoire");
      await getButton(caster.getCard(1), "Apply").click();
      await expect
        .poll(() => caster.runInPage(() => getActorByName("Odo Quill").effects.map(({ name }) => name)))
        .toEqual(["Astral Shield"]);
      await caster.queueDice("5/6 5/6");
      await getButton(sheet, "Learn: Astral Shield").click();
      await getButton(sheet, "Attune: Astral Shield").waitFor();

      await getButton(getRow(sheet, "Grimoire"), "Grimoire").click();
      const grimoireSheet = caster.page.locator(".ed-item");
      await (
        await caster.findPackEntry("Spells", "Ignite")
      ).dragTo(grimoireSheet.locator(".ed-banner"), { targetPosition: { x: 520, y: 20 } });
      await closeWindow(caster.getWindow("Spells"));
      await getButton(grimoireSheet, "Remove Astral Shield").click();
      await expectCount(grimoireSheet.locator(".ed-row"), 1);
      await expectText(grimoireSheet, "Ignite");
    });

  test("raw magic triggers a Warping Test, and a Horror Mark is hidden from the player", async (testWorld) => {
    const { gm, caster, sheet } = await openMagicTab(testWorld);
    await getButton(gm.page, "Astral region").click();
    await gm.prompt.getByLabel("Astral region").selectOption("Tainted");
    await getButton(gm.prompt, "Set region").click();
    await caster.page.waitForFunction(() => canvas.scene.flags.earthdawn1e);
    await caster.targetToken("Bog Gob 1");
    await caster.queueDice("5/10 4/6", "7/10 5/8", "4/12 3/10");
    await getButton(sheet, "Cast raw: Mind Dagger").click();
    await expectText(caster.getCard(1), "Warping Test", "Step 11", "Tainted");
    await expectText(caster.getCard(2), "Step 13");
    await getButton(caster.getCard(2), "Apply").click();
    await expect.poll(() => getDamage(caster, "Odo Quill")).toBe(5);

    const sidebarText = await caster.page.locator("#sidebar").innerText();
    await gm.queueDice("9/10");
    await getButton(gm.getCard(0), "Horror Mark Test").click();
    await gm.prompt.getByLabel("Bog Gob 2").check();
    await getButton(gm.prompt, "Roll").click();
    await expectText(gm.getCard(3), "Horror Mark on Odo Quill");
    await expect.poll(() => caster.getMessageCount()).toBe(4);
    expect(await caster.page.locator("#sidebar").innerText()).toBe(sidebarText);
    expect(await caster.page.content()).not.toContain("Horror Mark");
    await getButton(await gm.openSheet("Bog Gob 2"), "Renew").click();

    await getButton(gm.getCard(0), "Undo").click();
    await expect.poll(() => getDamage(caster, "Odo Quill")).toBe(0);
    expect(await gm.runInPage(() => getActorByName("Bog Gob 2").effects.size)).toBe(1);

    await gm.runInPage(async () => {
      await game.time.advance(365.5 * 86400);
      await game.system.api.newDay(getActorByName("Bog Gob 2"));
    });
    expect(await gm.runInPage(() => getActorByName("Bog Gob 2").effects.size)).toBe(0);
    await expectText(caster.getCard(-1), "Bog Gob 2");
    expect(await caster.page.content()).not.toContain("Horror Mark");
  });

  test("a new casting inherits no state from the casting that it replaces", async (testWorld) => {
    const { gm } = await openMagicTab(testWorld, "gm");
    const rounds = await gm.runInPage(async () => {
      const odo = getActorByName("Odo Quill");
      // A late combatant's initiative would consume queued dice, so the difficulties decide: the first weaving
      // succeeds, the second fails.
      await odo.items.getName("Dispel Magic").update({ system: { weaving: 1000 } });
      const combat = await Combat.create({ round: 1 });
      await combat.createEmbeddedDocuments("Combatant", [{ actorId: odo.id }]);
      const castAndGetWovenRound = (spell) =>
        game.system.api.cast(odo, spell, { method: "raw", modifier: 60 }).then(() => odo.system.magic.casting.wovenIn);
      return [await castAndGetWovenRound("twin-lash"), await castAndGetWovenRound("dispel-magic")];
    });
    expect(rounds).toEqual([expect.stringMatching(/\.1$/), ""]);
  });

  test("a spell's missing values are prompted for", async (testWorld) => {
    const { caster, sheet } = await openMagicTab(testWorld);
    await caster.runInPage(() =>
      getActorByName("Odo Quill")
        .items.getName("Twin Lash")
        .update({ system: { threads: null, weaving: null } }),
    );
    await getButton(sheet, "Cast raw: Twin Lash").click();
    await getButton(caster.prompt, "Roll").click();
    await expectText(caster.prompt, "Twin Lash lacks a figure");
    await caster.prompt.getByLabel("Threads", { exact: true }).fill("3");
    await caster.prompt.getByLabel("Threads at once").fill("2");
    await caster.prompt.getByLabel("Spell's difficulty").fill("4");
    await caster.queueDice("5/8 4/6");
    await getButton(caster.prompt, "Roll").click();
    await expectText(sheet, "Raw magic", "Threads 2 of 3");
  });

  test("the caster can choose healing as an effect's use, and which spell Dispel Magic ends", async (testWorld) => {
    const { gm, caster, sheet } = await openMagicTab(testWorld);
    await gm.runInPage(async () => {
      const [{ api }, odo] = [game.system, getActorByName("Odo Quill")];
      const spells = await game.packs.get("earthdawn1e.spells").getDocuments();
      const selectedSpells = spells.filter(({ name }) => ["Astral Shield", "Iron Hand"].includes(name));
      await odo.createEmbeddedDocuments(
        "Item",
        selectedSpells.map((spell) => spell.toObject()),
      );
      await odo.items.getName("Mind Dagger").update({ system: { use: "unknown" } });
      await odo.items.getName("Spell Matrix").update({ system: { rank: 2 } });
      await odo.items.getName("Wizard").update({ system: { circle: 2 } });
      await api.applyDamage(odo, { amount: 7, armor: "none" });
    });
    const castSpell = async (spell, threads) => {
      const count = await caster.cards.count();
      await caster.runInPage(
        async ([id, woven]) => {
          const [{ api }, odo] = [game.system, getActorByName("Odo Quill")];
          await api.attune(odo, id);
          for (let stage = 0; stage <= woven; stage++) await api.cast(odo, id, { modifier: 60, difficulty: 2 });
        },
        [spell, threads],
      );
      return caster.getCard(count + threads + 1);
    };
    await expectText(sheet, "Iron Hand");
    await caster.targetToken("Odo Quill");
    const healingCard = await castSpell("mind-dagger", 0);
    await getButton(healingCard, /^Effect \d+$/).click();
    await caster.prompt.getByLabel("What the effect does").selectOption("Healing");
    await caster.queueDice("2/8 3/6");
    await getButton(caster.prompt, "Roll").click();
    await getButton(caster.getCard(-1), "Apply").click();
    await expect.poll(() => getDamage(caster, "Odo Quill")).toBe(2);

    await getButton(await castSpell("astral-shield", 0), "Apply").click();
    await getButton(await castSpell("iron-hand", 1), "Apply").click();
    await getButton(await castSpell("dispel-magic", 1), /^Effect \d+$/).click();
    await caster.prompt.getByLabel("What to dispel").selectOption("Iron Hand");
    await caster.queueDice("12/12 9/12");
    await getButton(caster.prompt, "Roll").click();
    await getButton(caster.getCard(-1), "Apply").click();
    await expect
      .poll(() => caster.runInPage(() => getActorByName("Odo Quill").effects.map(({ name }) => name)))
      .toEqual(["Astral Shield"]);
  });

  test("a thread item shows a player only the ranks that the GM has revealed", async (testWorld) => {
    const { gm, caster, sheet } = await openMagicTab(testWorld);
    await gm.runInPage(() => game.system.api.awardLegend(getActorByName("Odo Quill"), 900));
    await caster.queueDice("5/8 4/6");
    await getButton(sheet, "Weave for 100: Spell Matrix Object").click();
    await getButton(sheet, "Destroy: Spell Matrix Object").waitFor();

    await getButton(getRow(sheet, "Ash Staff"), "Ash Staff").click();
    await expectText(caster.page.locator(".ed-item"), "Nothing is known");
    expect(await caster.page.content()).not.toMatch(/Its Name|Wards/);
    await gm.runInPage(() => void getActorByName("Odo Quill").items.getName("Ash Staff").sheet.render({ force: true }));
    const itemSheet = gm.page.locator(".ed-item");
    await commitInput(itemSheet.getByLabel("Legend Points"), "300");
    await itemSheet.getByLabel("Revealed").check();
    await expectText(caster.page.locator(".ed-item"), "Rank 1: 300 Legend Points", "Key Knowledge: Its Name");
  });

  test("the API attunes and casts, and invalid arguments change nothing", async (testWorld) => {
    const { caster } = await openMagicTab(testWorld);
    await caster.queueDice("5/8 4/6", "5/10 4/6");
    const outcome = await caster.runInPage(async () => {
      const [{ api }, odo] = [game.system, getActorByName("Odo Quill")];
      const errorMessages = await Promise.all(
        [api.cast(odo, "mind-dagger"), api.cast(odo, "mind-dagger", { method: "song" }), api.attune(odo, "nope")].map(
          (promise) => promise.catch(({ message }) => message),
        ),
      );
      await api.attune(odo, " Mind Dagger ", { onTheFly: true });
      const card = await api.cast(odo, "Mind Dagger", { difficulty: 6 });
      return { errorMessages, purpose: card.system.facts.purpose, cards: game.messages.size };
    });
    expect(outcome).toEqual({
      errorMessages: ["no matrix attuned", "Method", "does not know"].map((text) => expect.stringContaining(text)),
      purpose: "spellcasting",
      cards: 2,
    });
  });
});
