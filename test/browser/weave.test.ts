import { expect } from "vitest";
import { checkAppearance } from "../support/visual-checks.ts";
import {
  getButton,
  closeWindow,
  expectCount,
  describeEachGeneration,
  expectText,
  selectTab,
  commitInput,
} from "../support/browser-test.ts";

const [WIZARD, CLERIC, SORCERER] = ["Teodric Vane", "Sister Amsel", "Ysolde Marrow"];
const getRow = (sheet, text) => sheet.locator(".ed-row", { hasText: text }).first();
const getField = (scope, label) => scope.getByLabel(label, { exact: true });
const selectChoice = (scope, name, label) => scope.getByRole("combobox", { name, exact: true }).selectOption({ label });
/** Queues d10 results, one per digit of `digits`; 0 is a ten. */
const queueD10s = (client, digits) => client.queueDice(...Array.from(digits, (digit) => `${Number(digit) || 10}/10`));
const getActorState = (client, name) =>
  client.runInPage((actorName) => getActorByName(actorName).toObject().system.play, name);
const expectActorState = (client, name, expected) =>
  expect.poll(() => getActorState(client, name)).toMatchObject(expected);
const updateActorSystem = (client, name, changes) =>
  client.runInPage(
    ([actorName, system]) =>
      getActorByName(actorName)
        .update({ system })
        .then(() => {}),
    [name, changes],
  );

describeEachGeneration((test) => {
  test("a freeform effect is shaped and used, and a mob's attack reduces its set (Peng Tong's example)", async ({
    join,
    generation,
  }) => {
    const [gm, player] = [await join("gm"), await join("player1", { theme: generation === 13 ? "dark" : "light" })];
    await gm.runInPage(
      async (names) => {
        const scene = game.scenes.contents[0];
        const combat = await Combat.create({});
        const tokens = names.map((name) => scene.tokens.getName(name));
        await combat.createEmbeddedDocuments(
          "Combatant",
          tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId })),
        );
        await combat.startCombat();
      },
      [WIZARD, "Angry Mob"],
    );
    const sheet = await player.openSheet(WIZARD);
    await getButton(sheet, "Shape an effect").click();
    await getField(player.prompt, "Effect").fill("Flight");
    await getField(player.prompt, "Dice (Intensity)").fill("4");
    await expectText(player.prompt, "at most 3 dice");
    await getField(player.prompt, "Dice (Intensity)").fill("3");
    await expectText(player.prompt, "6d", "Difficulty 3", "Weave points: 4", "Chance of a set");
    await checkAppearance(`weave-freeform-v${generation}`, player.prompt);
    await queueD10s(player, "444126");
    await getButton(player.prompt, "Roll").click();
    await expectText(gm.getCard(1), "Flight", "3×4", "Rounds: 3", "Weave points −4");
    await getButton(sheet, "Flight 6d").click();
    await player.waitForWarning("ready in the next");

    await gm.runInPage(() => game.combats.contents[0].nextRound().then(() => {}));
    await expectText(getRow(sheet, "Flight"), "Rounds left: 3");
    await queueD10s(player, "111179");
    await getButton(sheet, "Flight 6d").click();
    await expectText(gm.getCard(3), "3×1", "rolled 4×1");
    await gm.targetToken(WIZARD);
    const mobSheet = await gm.openSheet("Angry Mob");
    await queueD10s(gm, "555238");
    await getButton(mobSheet, "Attack 6d").click();
    await expectText(gm.getCard(4), "3×5", "Right arm · 3 shock");
    await checkAppearance(`weave-mob-v${generation}`, mobSheet);
    await expectCount(getButton(player.getCard(4), "Resolve the round"), 0);
    await getButton(gm.getCard(4), "Resolve the round").click();
    await expectText(gm.prompt, "2×1", "was 3×1", "Right arm · 3 shock");
    await checkAppearance(`weave-round-v${generation}`, gm.prompt);
    await getButton(gm.prompt, "Apply").dblclick();
    await expectText(player.getCard(5), "3×5", "Right arm: shock +3", "2×1");
    await expectActorState(player, WIZARD, { rightArm_shock: 3, points: 8 });
    await checkAppearance(`weave-sheet-v${generation}`, sheet);
    await checkAppearance(`weave-round-card-v${generation}`, player.getCard(5));
    await expectCount(gm.cards, 6);

    await getButton(gm.getCard(5), "Undo").click();
    await expectActorState(player, WIZARD, { rightArm_shock: 0 });
    await getButton(player.getCard(4), "Apply").click();
    await expectActorState(gm, WIZARD, { rightArm_shock: 3 });
    await getButton(player.getCard(1), "Undo").click();
    await expectActorState(gm, WIZARD, { points: 12, shaped: [] });
  });

  test("a sorcerer casts with blood magic, and then with a final sacrifice (Cinnamon's example)", async ({
    join,
    generation,
  }) => {
    const gm = await join("gm");
    await gm.runInPage(async (name) => {
      const power = { dice: { normal: 3 }, qualities: ["attack"], price: 0 };
      await getActorByName(name).createEmbeddedDocuments("Item", [
        { name: "Cindering", type: "weaveSpell", system: { power, fixed: true, rank: 1 } },
      ]);
    }, SORCERER);
    const player = await join("player1", { theme: generation === 14 ? "dark" : "light" });
    await player.targetToken("Angry Mob");
    const sheet = await player.openSheet(SORCERER);
    await commitInput(getField(sheet, "Weave points"), "0");
    await expectActorState(gm, SORCERER, { points: 0 });
    await getButton(sheet, "Cast: Cindering").click();
    await getButton(player.prompt, "Roll").click();
    await expectText(player.prompt, "too few weave points: 0");
    await getField(player.prompt, "Blood: shock").fill("3");
    await expectText(player.prompt, "Difficulty 2", "from blood, spent first: 3");
    await checkAppearance(`weave-blood-v${generation}`, player.prompt);
    await queueD10s(player, "22791" + "884");
    await getButton(player.prompt, "Roll").click();
    await expectText(gm.getCard(0), "2×2", "2×8", "Torso: shock +3");
    await checkAppearance(`weave-spell-card-v${generation}`, gm.getCard(0));
    await getButton(gm.getCard(0), "Apply").click();
    await expectActorState(gm, "Angry Mob", { members: 5 });
    await expectText(player.getCard(0), "Members −1");

    const limbs = { leftArm_killing: 5, rightArm_killing: 5, leftLeg_killing: 5, rightLeg_killing: 5 };
    await updateActorSystem(gm, SORCERER, { play: { ...limbs, torso_killing: 8, torso_shock: 0, head_killing: 2 } });
    await expectActorState(player, SORCERER, limbs);
    await getButton(sheet, "Cast: Cindering").click();
    await getField(player.prompt, "Dice (Intensity)").fill("9d + 1ED");
    await getField(player.prompt, "Final sacrifice").check();
    await expectText(player.prompt, "Difficulty 6", "spent first: 12");
    await getButton(player.prompt, "Roll").click();
    await expectText(player.getWindow("Final sacrifice"), "dies whether or not");
    expect(await gm.getMessageCount()).toBe(1);
    await queueD10s(player, "66123" + "001234567");
    await getButton(player.getWindow("Final sacrifice"), "Cast and die").click();
    await expectText(gm.getCard(1), "2×6", "3×10", "Dead");
    await expect.poll(async () => (await gm.getActorData(SORCERER)).statuses).toEqual(["dead"]);
    await getButton(gm.getCard(1), "Undo").click();
    await expectActorState(player, SORCERER, { torso_killing: 8, head_killing: 2 });
    await expect.poll(async () => (await gm.getActorData(SORCERER)).statuses).toEqual([]);
  });

  test("a wizard builds, names and learns a spell, studies a scroll and specialises, with no GM online", async ({
    join,
    generation,
  }) => {
    const player = await join("player1", { theme: generation === 13 ? "dark" : "light" });
    const sheet = await player.openSheet(WIZARD);
    await getButton(sheet, "New").click();
    const spellSheet = player.page.locator(".ed-item");
    await commitInput(getField(spellSheet, "Name"), "<b>Projectile</b>");
    await getField(spellSheet, "Dice").fill("5");
    await expectText(spellSheet, "5 of 6");
    await commitInput(getField(spellSheet, "Dice"), "4");
    await spellSheet.locator("[data-array-path='power.extras']").click();
    await commitInput(getField(spellSheet, "Extra"), "Area");
    await commitInput(getField(spellSheet, "Price a die"), "6");
    await commitInput(getField(spellSheet, "On how many dice"), "2");
    await expectText(spellSheet, "Build Cost: over the limit", "16 of 15");
    await checkAppearance(`weave-builder-v${generation}`, spellSheet);
    await expectCount(getButton(spellSheet.locator(".ed-page"), "Name this spell"), 0);
    await getButton(spellSheet, "Name this spell").click();
    await player.waitForWarning("Build Cost 16 is over the limit of 15");
    await commitInput(getField(spellSheet, "Dice"), "3");
    await expectText(spellSheet, "3 of 6", "15 of 15", "1/2/4");
    await getButton(spellSheet, "Name this spell").click();
    await getButton(player.prompt, "Name this spell").click();
    await expect.poll(() => getField(spellSheet, "Dice").isDisabled()).toBe(true);
    await closeWindow(spellSheet);

    await getButton(sheet, "Learn: <b>Projectile</b>").click();
    await getButton(player.prompt, "Practise (1)").click();
    await expectText(player.getCard(0), "Experience −1", "<b>Projectile</b>: rank +1");
    await selectTab(sheet, "Gear");
    await getButton(sheet, "Learn: Grasping Roots").click();
    await getButton(player.prompt, "From a scroll, book or teacher (3)").click();
    await expectActorState(player, WIZARD, { experience: 4 });
    await getButton(sheet, "Sleet Wand 6d").click();
    await expectText(getRow(sheet, "Sleet Wand"), "6 of 7 charges");
    await checkAppearance(`weave-gear-v${generation}`, sheet);

    await selectTab(sheet, "Play");
    await getButton(sheet, "Specialise").click();
    for (const [name, school] of Object.entries({ school: "Evocation", first: "Divination", second: "illusion" }))
      await player.prompt.locator(`[name=${name}]`).fill(school);
    await expectText(player.prompt, "Experience +2", "Borrowed Face: rank −2");
    await getButton(player.prompt, "Specialise for good").click();
    await expectActorState(player, WIZARD, { experience: 6 });
    await expectText(sheet, "Student of Evocation", "Barred: Illusion");
    await expectCount(getButton(player.getCard(3), "Undo"), 0);
    await getButton(sheet, "Shape an effect").click();
    await expectText(player.prompt, "which school");
    await selectChoice(player.prompt, "School", "Evocation");
    await expectText(player.prompt, "Specialist −2");
    await getButton(player.prompt, "Cancel").click();
    const gm = await join("gm");
    await getButton(gm.getCard(3), "Undo").click();
    await expectActorState(player, WIZARD, { experience: 4, specialty: null });
    await selectTab(sheet, "Edit");
    await checkAppearance(`weave-edit-v${generation}`, sheet);
  });

  test("a cleric heals with a holy symbol, marks damage by hand and receives a dropped spell", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player2")];
    const sheet = await player.openSheet(CLERIC);
    await getButton(sheet, "Take damage").click();
    await getField(player.prompt, "Shock").fill("6");
    await getButton(player.prompt, "Apply").click();
    await expectActorState(gm, CLERIC, { torso_shock: 3 });
    await sheet.locator("[data-id=torso] [data-box-state=shock]").first().click();
    await expectActorState(gm, CLERIC, { torso_shock: 2, torso_killing: 1 });
    await getButton(sheet, "Cast: Knitting Hands").click();
    await expectText(player.prompt, "Holy symbol −2", "Weave points: 3");
    await queueD10s(player, "5512346" + "27");
    await player.page.keyboard.press("Enter");
    await getButton(player.getCard(1), "Apply").click();
    await expectActorState(gm, CLERIC, { torso_shock: 0, torso_killing: 0, points: 9 });
    await (
      await player.findPackEntry("Weave magic", "Far Ear")
    ).dragTo(sheet.locator(".ed-sidebar"), { targetPosition: { x: 8, y: 8 } });
    await expectText(getRow(sheet, "Far Ear"), "Not learned");
  });

  test("a caster is created from a blank sheet, and a GM's caster's details are hidden from players", async ({
    join,
    generation,
  }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    const label = await gm.runInPage(() => game.i18n.localize("TYPES.Actor.caster"));
    const sheet = await gm.createDocument("Actor", label);
    await gm.openSidebarTab("Chat");
    await checkAppearance(`weave-new-v${generation}`, sheet);
    await commitInput(getField(sheet, "Casting skill"), "3");
    await selectTab(sheet, "Play");
    await getButton(sheet, "Browse").click();
    const entry = gm.getWindow("Weave magic").locator(".entry", { hasText: "Far Ear" });
    await entry.dragTo(sheet.locator(".ed-sidebar"), { targetPosition: { x: 8, y: 8 } });
    await closeWindow(gm.getWindow("Weave magic"));
    await commitInput(getField(sheet, "Experience"), "1");
    await getButton(sheet, "Learn: Far Ear").press("Enter");
    await getButton(gm.prompt, "Practise (1)").click();
    await getButton(sheet, "Cast: Far Ear").press("Enter");
    await expectText(gm.prompt, "Weave points: 3");
    await queueD10s(gm, "551" + "227");
    await gm.page.keyboard.press("Enter");
    await expectText(gm.getCard(1), "Knowledge 2", "Weave points −3");
    await expectText(player.cards.last(), "2×5");
    expect(await player.page.locator("#chat-log").textContent()).not.toMatch(/Learn|Knowledge|Weave points/);

    await gm.runInPage(() =>
      Item.create({ name: "Secret", type: "weaveSpell", ownership: { default: 1 } }).then(() => {}),
    );
    await expect.poll(() => player.runInPage(() => game.items.getName("Secret")?.limited)).toBe(true);
    await player.runInPage(() =>
      game.items
        .getName("Secret")
        .sheet.render({ force: true })
        .then(() => {}),
    );
    expect(await player.page.locator(".ed-item").textContent()).not.toContain("Intensity");
  });

  test("spells, weapons and items work from the hotbar", async ({ join }) => {
    const player = await join("player1");
    const sheet = await player.openSheet(WIZARD);
    await sheet.evaluate((element) => (element.style.top = "0"));
    const dragToHotbar = async (name, slot) => {
      const source = sheet.locator(".ed-row.draggable", { hasText: name }).first();
      await source.dragTo(player.getHotbarSlot(slot), { sourcePosition: { x: 200, y: 4 } });
      await player.getHotbarSlot(slot).locator("img").waitFor();
    };
    await dragToHotbar("Ember Dart", 1);
    await selectTab(sheet, "Gear");
    await dragToHotbar("Walking Staff", 2);
    await dragToHotbar("Sleet Wand", 3);
    await closeWindow(sheet);
    await player.getHotbarSlot(2).click();
    await expectText(player.getCard(0), "Walking Staff");
    await player.getHotbarSlot(3).click();
    await expectText(player.getCard(1), "Sleet Wand");
    await player.getHotbarSlot(1).click();
    await player.getWindow("Ember Dart").waitFor();
  });

  test("a blind casting's result and a hidden token's name are hidden from players", async ({ join, generation }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    const sheet = await player.openSheet(WIZARD);
    await getButton(sheet, "Shape an effect").click();
    await player.prompt.locator("[name=visibility]").selectOption("blind");
    await queueD10s(player, "123456");
    await getButton(player.prompt, "Roll").click();
    await expectText(gm.getCard(0), "No set", "Rolled blind");
    await expectActorState(player, WIZARD, { points: 8 });
    await checkAppearance(`weave-blind-v${generation}`, gm.getCard(0));
    await getButton(gm.getCard(0), "Resolve the round").click();
    await getButton(gm.prompt, "Apply").click();
    await expectActorState(player, WIZARD, { points: 10 });

    await gm.runInPage(
      (name) =>
        game.scenes.contents[0].tokens
          .getName(name)
          .update({ hidden: true })
          .then(() => {}),
      CLERIC,
    );
    await gm.targetToken(CLERIC);
    await queueD10s(gm, "555238");
    await getButton(await gm.openSheet("Angry Mob"), "Attack 6d").click();
    await expectText(gm.getCard(2), CLERIC);
    await getButton(gm.getCard(2), "Resolve the round").click();
    await getButton(gm.prompt, "Apply").click();
    await expectText(player.cards.last(), "3×5", "Resolved");
    await expect.poll(() => player.getMessageCount()).toBe(4);
    expect(await player.page.locator("#chat-log").textContent()).not.toContain(CLERIC);

    await getButton(gm.getWindow("Angry Mob"), "Attack 6d").click({ modifiers: ["Shift"] });
    await gm.prompt.locator("[name=visibility]").selectOption("gm");
    await queueD10s(gm, "555238");
    await getButton(gm.prompt, "Roll").click();
    await getButton(gm.getCard(4), "Apply").click();
    await expect
      .poll(() => gm.runInPage((name) => getLastOperationRecord(getActorByName(name)).title.key, CLERIC))
      .toBe("Weave.unseen");
  });

  test("resolving a round reverts an applied hit that was later dodged, and operations can be undone in any order", async ({
    join,
  }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await gm.targetToken(WIZARD);
    const [mobSheet, sheet] = [await gm.openSheet("Angry Mob"), await player.openSheet(WIZARD)];
    await queueD10s(gm, "551238");
    await getButton(mobSheet, "Attack 6d").click();
    await getButton(player.getCard(0), "Apply").click();
    await expectActorState(gm, WIZARD, { rightArm_shock: 2 });
    await queueD10s(player, "9912");
    await getButton(sheet, "Dodge 4d").click();
    await getButton(gm.getCard(1), "Resolve the round").click();
    await getButton(gm.prompt, "Apply").click();
    await expectText(player.getCard(2), "stopped");
    await expectActorState(player, WIZARD, { rightArm_shock: 0 });

    for (const [index, kind] of ["Shock", "Killing"].entries()) {
      await getButton(sheet, "Take damage").click();
      await getField(player.prompt, kind).fill("2");
      await getButton(player.prompt, "Apply").click();
      await expectText(player.getCard(3 + index), "Torso");
      await expectCount(player.prompt, 0);
    }
    for (const index of [3, 4]) await getButton(player.getCard(index), "Undo").click();
    await expectActorState(player, WIZARD, { torso_shock: 0, torso_killing: 0 });

    await gm.runInPage(
      (name) =>
        getActorByName(name)
          .modifyTokenAttribute("weave", -5, true, true)
          .then(() => {}),
      WIZARD,
    );
    await expect.poll(() => player.runInPage((name) => getActorByName(name).system.weave.value, WIZARD)).toBe(7);
    await getButton(sheet, "Shape an effect").click();
    await player.prompt.locator("[name=atOnce]").check();
    await queueD10s(player, "44499");
    await getButton(player.prompt, "Roll").click();
    await queueD10s(player, "123456");
    await getButton(sheet, "Freeform effect 6d").click();
    await expectActorState(gm, WIZARD, { shaped: [{ rounds: 2 }] });
    await getButton(player.getCard(5).getByRole("group").first(), "2×9").click();
    await expectActorState(gm, WIZARD, { shaped: [{ rounds: 1 }] });

    await player.sendChat("/ore 3d+1md+1ed");
    await expectText(player.prompt, "100%");
  });

  test("/ore sets an expert die before the roll and a master die after it, and is disabled with the weave setting", async ({
    join,
    generation,
  }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await player.sendChat("/ore 6d+1ed");
    await getField(player.prompt, "Expert die’s face").fill("7");
    await expectText(player.prompt, "6d+1ED", "94%");
    await queueD10s(player, "333718");
    await player.page.keyboard.press("Enter");
    await expectText(gm.getCard(0).locator(".ed-outcome"), "3×3");
    await getButton(player.getCard(0), "2×7").click();
    await expectText(gm.getCard(0).locator(".ed-outcome"), "2×7");
    await queueD10s(gm, "22591");
    await gm.sendChat("/ORE 6D + 1 md x2");
    await getButton(gm.getCard(1).getByRole("group").last(), "2×5").click();
    await expectText(player.getCard(1).locator(".ed-outcome").last(), "2×5");
    await expectCount(player.getCard(1).getByRole("button"), 0);
    await checkAppearance(`weave-pool-card-v${generation}`, gm.getCard(1));
    expect(
      await gm.runInPage(
        () => getLastMessage().rolls[0] instanceof game.system.api.OneRoll && getLastMessage().rolls[0].sets,
      ),
    ).toEqual([{ width: 2, height: 2 }]);

    const before = await getActorState(gm, WIZARD);
    await gm.openSidebarTab("Settings");
    await gm.page.getByLabel("Weave magic (One-Roll Engine)").uncheck();
    await gm.openSidebarTab("Compendium");
    await expectCount(gm.page.locator("#sidebar").getByRole("button", { name: "Weave magic" }), 0);
    for (const kind of ["Actor", "Item"]) {
      await gm.openSidebarTab(`${kind}s`);
      await getButton(gm.page, `Create ${kind}`).click();
      expect(await gm.getWindow(`Create ${kind}`).textContent()).not.toMatch(/weave/i);
      await closeWindow(gm.getWindow(`Create ${kind}`));
    }
    expect(await gm.runInPage(() => Hooks.call("chatMessage", ui.chat, "/ore 6d", {}))).toBe(true);
    await expectText(await gm.openSheet(WIZARD), "Ember Dart");
    expect(await getActorState(gm, WIZARD)).toEqual(before);
  });
});
